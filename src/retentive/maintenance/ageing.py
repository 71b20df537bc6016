"""What time does to a scope: expiry, decay, the cap on its size, and the retention of raw messages."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from retentive.engine import Engine
from retentive.maintenance.caretaker import Caretaker, batches
from retentive.policy import messages_cutoff
from retentive.records import Memory, Reason, Status
from retentive.storage import memories, messages, schedule, settings, visibility
from retentive.storage.database import DAY, ticks
from retentive.storage.messages import StoredMessage
from retentive.storage.schedule import Due
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks

DOUBTED = "the clock is over five years past the last maintenance; check it, or wait a day for upkeep to resume"
_LEAP = 5 * 365 * DAY  # anything shorter may be a store that lay unused


def expire(caretaker: Caretaker) -> None:
    _retire(caretaker, caretaker.due(Due.EXPIRY), Due.EXPIRY, _expire)


def fade(caretaker: Caretaker) -> None:
    unused = [id for id in caretaker.due(Due.FADING) if (caretaker.labels, id) not in caretaker.engine.unrecorded_uses]
    _retire(caretaker, unused, Due.FADING, partial(UnitOfWork.archive, reason=Reason.FADED))


def cap(caretaker: Caretaker) -> None:
    with caretaker.read() as scope:
        weakest = schedule.over_cap(scope, caretaker.retired)
    _retire(caretaker, weakest, Due.EVICTION, partial(UnitOfWork.archive, reason=Reason.OVER_CAP))


def discard_messages(caretaker: Caretaker) -> None:
    """A message that has yet to be curated waits for that."""
    policy, after = caretaker.engine.policy, messages.START
    if (cutoff := messages_cutoff(policy, caretaker.engine.now())) is None:
        return
    while True:
        with caretaker.read() as scope:
            if not messages.curated_before(scope, cutoff, after):
                return
        with caretaker.write() as unit:
            if not (doomed := messages.curated_before(unit, cutoff, after)):
                return
            for message in doomed:
                _cut_echoes(unit, message, cutoff)
            unit.discard(doomed)
            unit.log("discard", reason=f"messages past their retention: {len(doomed)}")
        after = messages.cursor(doomed[-1])


def _retire(caretaker: Caretaker, ids: Sequence[str], due: Due, retire: Callable[[UnitOfWork, Memory], object]) -> None:
    """Each is tested again under the lock, since someone may have used or changed it meanwhile."""
    for batch in batches(ids):
        with caretaker.write() as unit:
            found = memories.by_id(unit, schedule.memories(unit, due, among=batch))
            for id in filter(found.__contains__, batch):
                retire(unit, found[id])


def _expire(unit: UnitOfWork, memory: Memory) -> None:
    """One that was never approved was never valid, so no `as_of` search may find it."""
    stored = replace(memory, status=memories.as_stored(unit, memory)[0].status)
    until = memory.valid_from if stored.status == Status.PENDING else memory.valid_until
    unit.revise(stored, "expire", status=Status.EXPIRED, reason=Reason.EXPIRED, valid_until=until)


def _cut_echoes(unit: UnitOfWork, message: StoredMessage, cutoff: datetime) -> None:
    """A reply's echo of held words is hidden by way of the message, so it would show once that has gone."""
    reply = visibility.reply_to(unit, message) if message.role == "user" else None
    if reply and reply.at >= cutoff:
        shown = visibility.visible_text(unit, reply)
        hidden = [span for span in chunks.sentences(reply.text) if shown[slice(*span)] != reply.text[slice(*span)]]
        unit.cut(reply, hidden)


def clock_has_leapt(engine: Engine, *, dry_run: bool) -> bool:
    """Retention is the one thing that a wrong clock does for good. A leap is believed once it has lasted a day."""
    if isinstance(engine.policy.keep_messages, bool):
        return False
    now = ticks(engine.now())
    with engine.database.read() as sql:
        known = settings.get(sql, "clock") or {}
    since_leap = now - known.get("leapt_to", now + 1)
    if now - known.get("believed", now) < _LEAP or DAY <= since_leap < _LEAP:
        seen = {"believed": now - now % DAY}
    else:
        seen = known if 0 <= since_leap < DAY else known | {"leapt_to": now}
    if seen != known and not dry_run:
        with engine.database.write() as sql:
            settings.put(sql, "clock", seen)
    return "leapt_to" in seen
