"""Records which memories were of use, which slows their decay. A read never waits for it."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from retentive.engine import Engine, Handle
from retentive.errors import StoreError
from retentive.records import Hit
from retentive.search.relevance import RELEVANT
from retentive.storage import memories, scopes

_ONE_USE = timedelta(hours=1)  # recalls closer together than this count once


def record(handle: Handle, hits: Iterable[Hit]) -> None:
    engine, now = handle.engine, handle.engine.now()
    for hit in hits:
        memory = hit.memory
        if memory and hit.relevance >= RELEVANT and (not memory.recalled_at or now - memory.recalled_at > _ONE_USE):
            engine.unrecorded_uses[memory.scope, memory.id] = now
    with suppress(StoreError):  # someone is writing; a later call, maintenance or closing will record it
        flush(engine, casual=True)


def flush(engine: Engine, *, casual: bool = False) -> None:
    uses, ids = dict(engine.unrecorded_uses), defaultdict(list)
    for labels, id in uses:
        ids[labels].append(id)
    for labels in ids:
        with engine.database.write(casual=casual) as sql:
            if rows := scopes.locked(sql, labels, engine.now()):
                used = memories.by_id(rows, ids[labels]).values()
                memories.record_use(rows, [replace(m, uses=m.uses + 1, recalled_at=uses[labels, m.id]) for m in used])
        for id in ids[labels]:
            engine.unrecorded_uses.pop((labels, id), None)
