"""Times as the database holds them."""

from datetime import UTC, datetime, timedelta, timezone
from typing import overload

FOREVER = 2**62
DAY = 86_400_000_000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


@overload
def ticks(time: datetime) -> int: ...
@overload
def ticks(time: None) -> None: ...
def ticks(time: datetime | None) -> int | None:
    return None if time is None else (time - _EPOCH) // _TICK


def offset(time: datetime | None) -> int | None:
    return None if time is None else int((time.utcoffset() or timedelta()).total_seconds())


def moment(count: int, seconds_east: int | None = 0) -> datetime:
    time = _EPOCH + timedelta(microseconds=count)
    return time.astimezone(timezone(timedelta(seconds=seconds_east))) if seconds_east else time
