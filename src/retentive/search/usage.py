"""Records which memories were of use, which slows their decay. A read never waits for it."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from retentive.engine import Engine, Handle
from retentive.errors import StoreError
from retentive.records import Hit, Labels
from retentive.search.relevance import RELEVANT
from retentive.storage.unit_of_work import UnitOfWork

_ONE_USE = timedelta(hours=1)  # recalls closer together than this count once


def record(handle: Handle, hits: Iterable[Hit]) -> None:
    engine, now = handle.engine, handle.engine.now()
    for hit in hits:
        memory = hit.memory
        if memory and hit.relevance >= RELEVANT and (not memory.recalled_at or now - memory.recalled_at > _ONE_USE):
            engine.unrecorded_uses[memory.scope, memory.id] = now
    with suppress(StoreError):  # someone is writing; a later call, maintenance or closing will record it
        flush(engine, best_effort=True)


def flush(engine: Engine, *, best_effort: bool = False) -> None:
    """A use changes nothing that an index or a copy has to follow, so the scope keeps its revision."""
    uses: dict[Labels, dict[str, datetime]] = defaultdict(dict)
    for (labels, id), time in dict(engine.unrecorded_uses).items():
        uses[labels][id] = time
    for labels, times in uses.items():
        with engine.write(best_effort=best_effort) as transaction:
            UnitOfWork(transaction, labels, "recall").record_uses(times)
        for id in times:
            engine.unrecorded_uses.pop((labels, id), None)
