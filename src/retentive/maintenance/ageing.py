"""What time does to a scope: expiry, decay, the cap on its size, and the retention of raw messages."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from retentive.engine import Engine
from retentive.maintenance.caretaker import Caretaker, batches
from retentive.policy import Policy, messages_cutoff
from retentive.privacy import scrubbing
from retentive.records import Memory, Status
from retentive.storage import events, history, memories, messages, settings, unit_of_work
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change
from retentive.storage.times import DAY, ticks
from retentive.text import chunks

EXPIRED = "its expiry time has passed"
FADED = "it faded from lack of use"
OVER_CAP = "the scope holds more than max_memories"
_LAPSED = "status IN ('active', 'pending') AND expires_at <= :now"
_FADED = f"{memories.LIVE} AND fades_at <= :now"
_MAY_FADE = f"{memories.LIVE} AND fades_at IS NOT NULL"
_IDS = "SELECT id FROM memories WHERE scope = :scope AND"

DOUBTED = "the clock is over five years past the last maintenance; check it, or wait a day for upkeep to resume"
_LEAP = 5 * 365 * DAY  # anything shorter may be a store that lay unused


def expire(caretaker: Caretaker) -> None:
    _retire(caretaker, caretaker.due(f"{_IDS} {_LAPSED} ORDER BY status, expires_at"), _LAPSED, _expire)


def fade(caretaker: Caretaker) -> None:
    due = caretaker.due(f"{_IDS} {_FADED} ORDER BY fades_at")
    unused = [id for id in due if (caretaker.labels, id) not in caretaker.engine.unrecorded_uses]
    _retire(caretaker, unused, _FADED, partial(_archive, FADED))


def cap(caretaker: Caretaker) -> None:
    """Those that would fade soonest go first. What never fades stays, even above the cap."""
    if (most := caretaker.engine.policy.max_memories) is None:
        return
    remains, retired = "id NOT IN :retired", list(caretaker.retired)
    count = f"SELECT count(*) FROM memories WHERE scope = :scope AND {memories.LIVE} AND {remains}"
    if (excess := sum(caretaker.due(count, retired=retired)) - most) > 0:
        weakest = f"{_IDS} {_MAY_FADE} AND {remains} ORDER BY fades_at, seq LIMIT :excess"
        _retire(
            caretaker, caretaker.due(weakest, retired=retired, excess=excess), _MAY_FADE, partial(_archive, OVER_CAP)
        )


def discard_messages(caretaker: Caretaker) -> None:
    """A message that has yet to be curated waits for that."""
    policy, after = caretaker.engine.policy, messages.START
    if (cutoff := messages_cutoff(policy, caretaker.engine.now())) is None:
        return
    while True:
        with caretaker.own() as rows:
            if rows is None or not messages.curated_before(rows, cutoff, after):
                return
        with caretaker.change_existing() as change:
            if change is None or not (doomed := messages.curated_before(change, cutoff, after)):
                return
            for message in doomed:
                _cut_echoes(change, policy, message, cutoff)
            scrubbing.discard(change, doomed)
            events.log(change, "discard", reason=f"messages past their retention: {len(doomed)}")
        after = messages.cursor(doomed[-1])


def _retire(
    caretaker: Caretaker, ids: Sequence[str], condition: str, retire: Callable[[Change, Policy, Memory], None]
) -> None:
    """The condition is tested again under the lock, since someone may have used or changed a memory meanwhile."""
    for batch in batches(ids):
        with caretaker.change_existing() as change:
            if change is None:
                return
            still_due = set(change.column(f"{_IDS} id IN :ids AND {condition}", ids=batch))
            found = memories.by_id(change, still_due)
            for id in filter(still_due.__contains__, batch):
                retire(change, caretaker.engine.policy, found[id])


def _expire(change: Change, policy: Policy, memory: Memory) -> None:
    """One that was never approved was never valid, so no `as_of` search may find it."""
    [stored] = change.column("SELECT status FROM memories WHERE scope = :scope AND id = :id", id=memory.id)
    until = memory.valid_from if stored == Status.PENDING else memory.valid_until
    before = replace(memory, status=Status(stored))
    unit_of_work.revise(change, policy, before, "expire", status=Status.EXPIRED, reason=EXPIRED, valid_until=until)


def _archive(reason: str, change: Change, policy: Policy, memory: Memory) -> None:
    unit_of_work.revise(change, policy, memory, "archive", status=Status.ARCHIVED, reason=reason)


def _cut_echoes(change: Change, policy: Policy, message: StoredMessage, cutoff: datetime) -> None:
    """A reply's echo of held words is hidden by way of the message, so it would show once that has gone."""
    reply = history.reply_to(change, message) if message.role == "user" else None
    if reply and reply.at >= cutoff:
        shown = history.without(change, reply)
        hidden = [span for span in chunks.sentences(reply.text) if shown[slice(*span)] != reply.text[slice(*span)]]
        scrubbing.cut(change, policy, reply, hidden)


def is_doubted(engine: Engine, *, dry_run: bool) -> bool:
    """A leap is believed once the clock has run on from there for a day."""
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
