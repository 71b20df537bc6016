"""Retention is the one thing that a wrong clock can do for good, so it waits when the clock has leapt far ahead."""

from retentive.engine import Engine
from retentive.storage import settings
from retentive.storage.times import DAY, ticks

DOUBTED = "the clock is over five years past the last maintenance; check it, or wait a day for upkeep to resume"
_LEAP = 5 * 365 * DAY  # anything shorter may be a store that lay unused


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
