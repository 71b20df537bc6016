"""Looks after the vectors: re-embeds them, sends what was left unsent, and notices any that are missing."""

from collections.abc import Callable, Iterator, Mapping

from retentive.engine import Engine, Handle
from retentive.errors import StoreError
from retentive.index.vector_index import Partition
from retentive.index.vector_sync import VectorSync
from retentive.models.embedders import Embedder, embedder_from
from retentive.search import embedding
from retentive.storage import index_jobs, passages


def catch_up(engine: Engine, audited: Mapping[str, str] | None = None) -> list[str]:
    """Run every job, after auditing the scopes that have these labels. Returns the failure of each index."""
    failures = []
    for sync in engine.syncs:
        sync.wake()
        try:
            if audited is not None and sync is engine.syncs[0]:
                _audit(engine, audited, sync)
            with engine.database.read() as sql:
                waiting = [job.scope for job in index_jobs.due(sql) if job.target == sync.index.name]
            for scope in waiting:
                sync.send(scope, engine.read)
        except StoreError as error:
            failures.append(str(error))
    return failures


def _rebuild(engine: Engine) -> None:
    """Fill the index that is in use, and stop expecting anything of earlier ones."""
    with engine.database.write() as sql:
        index_jobs.abandon_others(sql, [sync.index.name for sync in engine.syncs])
    if failures := catch_up(engine, {}):
        raise StoreError(f"{failures[0]} The vectors are saved, and maintain() or a worker will send them.")


def problems(handle: Handle) -> Iterator[str]:
    for sync in handle.engine.syncs[:1]:
        if excess := _excess(handle, sync):
            yield f"the vector index holds {abs(excess)} vectors too {'many' if excess > 0 else 'few'}"


def _audit(engine: Engine, labels: Mapping[str, str], sync: VectorSync) -> None:
    with engine.read() as transaction:
        served = transaction.carrying(labels, least_records=max(sync.smallest, 1))
        enrolled = [index_jobs.get(transaction.sql, scope.id, sync.index.name) for scope in served]
    for scope, job in zip(served, enrolled, strict=True):
        handle = Handle(engine, scope.labels, follows_up=False)
        if job is None or _excess(handle, sync):
            with handle.write() as unit:
                index_jobs.enrol(unit.sql, unit.id, sync.index.name, unit.revision)
                index_jobs.start_over(unit.sql, unit.id)


def _excess(handle: Handle, sync: VectorSync) -> int:
    """How many more vectors the index holds than it should. It is 0 while either side is on the move."""
    with handle.read() as scope:
        job = index_jobs.get(scope.sql, scope.id, sync.index.name)
        if not job or index_jobs.due(scope.sql, [scope.id]) or job.is_settling(scope.now, sync.index.lag):
            return 0
        expected = passages.count_vectors(scope, job.generation)
    held = sync.index.count(Partition(job.scope, job.dimensions)) if job.dimensions else 0
    with handle.engine.database.read() as sql:
        return held - expected if index_jobs.get(sql, job.scope, job.target) == job else 0


def reindex(engine: Engine, *, embedder: Embedder | str | None, on_progress: Callable[[int], None] | None) -> int:
    """Progress is committed batch by batch, so a second call resumes."""
    engine.spaces.switch(None if embedder is None else embedder_from(embedder))
    space = engine.spaces.current()
    done = sum(embedding.embed_missing(Handle(engine, labels), on_progress) for labels in engine.scopes())
    engine.spaces.finish_switch(space)
    _rebuild(engine)
    return done
