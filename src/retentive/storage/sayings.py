"""Each time that a memory was said. A contradiction that is imported late may fall between two of them."""

import json
from collections.abc import Iterable
from datetime import datetime

from retentive.records import Memory
from retentive.storage.scopes import Change, Rows


def of(rows: Rows, memory: Memory) -> list[datetime]:
    """Oldest first."""
    stored = rows.column("SELECT sayings FROM memories WHERE scope = :scope AND id = :id", id=memory.id)
    times = {datetime.fromisoformat(time) for listed in stored for time in json.loads(listed)}
    times |= {memory.valid_from, memory.confirmed_at, *(source.at for source in memory.sources)}
    return sorted(time for time in times if memory.valid_from <= time <= memory.confirmed_at)


def save(change: Change, id: str, times: Iterable[datetime]) -> None:
    listed = json.dumps([time.isoformat() for time in sorted(set(times))])
    change.all("UPDATE memories SET sayings = :listed WHERE scope = :scope AND id = :id", listed=listed, id=id)
