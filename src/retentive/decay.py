"""How long a memory lasts without being used or said again."""

import math
from datetime import datetime, timedelta

from retentive.records import Kind, Memory

VITAL = 0.8  # from this importance up, a memory never fades
_DAYS = {
    Kind.PREFERENCE: 1095,
    Kind.FACT: 730,
    Kind.DECISION: 730,
    Kind.LESSON: 730,
    Kind.PROCEDURE: 730,
    Kind.SUMMARY: 365,
    Kind.EVENT: 180,
    Kind.TASK: 90,
}


def lifetime(memory: Memory) -> timedelta:
    """It doubles with each 0.25 of importance, and grows with use."""
    uses = max(0, memory.uses + 2 * memory.feedback)
    return timedelta(days=_DAYS[memory.kind] * 16 ** (memory.importance - 0.5) * (1 + math.log1p(uses)))


def last_touched(memory: Memory) -> datetime:
    """A planned event starts to age once it has happened."""
    return max(time for time in (memory.updated_at, memory.recalled_at, memory.happened_at) if time)


def fades_at(memory: Memory) -> datetime | None:
    """When maintenance will archive it, if ever."""
    open_task = memory.kind == Kind.TASK and memory.done_at is None
    if memory.pinned or open_task or memory.key or not memory.reconcile or memory.importance >= VITAL:
        return None
    since = last_touched(memory)
    return since + lifetime(memory) if since.year < 9000 else None


def faded(memory: Memory, now: datetime) -> float:
    """The share of its lifetime that has passed, from 0 to 1."""
    if fades_at(memory) is None:
        return 0.0
    return min(1.0, max(0.0, (now - last_touched(memory)) / lifetime(memory)))
