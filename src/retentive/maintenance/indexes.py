"""Looks after the vector indexes: sends what writers left unsent, and notices vectors that have gone missing."""

from collections.abc import Callable, Iterable, Iterator

from retentive.engine import Engine, Handle
from retentive.errors import StoreError
from retentive.index import embedding
from retentive.index.vector_index import Partition
from retentive.index.vector_sync import Feed
from retentive.models.embedders import Embedder
from retentive.records import Labels
from retentive.storage import index_jobs, passages


def catch_up(engine: Engine, audited: Iterable[Labels] = ()) -> list[str]:
    """Run every job, after making sure that the index holds these scopes. Returns each index's failure."""
    failures = []
    for feed in engine.feeds:
        feed.wake()
        try:
            for labels in audited if feed is engine.feeds[0] else ():
                _audit(Handle(engine, labels), feed)
            with engine.database.read() as sql:
                waiting = [job.scope for job in index_jobs.due(sql) if job.target == feed.index.name]
            for scope in waiting:
                feed.send(scope, engine.now)
        except StoreError as error:
            failures.append(str(error))
    return failures


def rebuild(engine: Engine) -> None:
    """Fill the index that is in use, and stop expecting anything of earlier ones."""
    with engine.database.write() as sql:
        index_jobs.abandon_others(sql, [feed.index.name for feed in engine.feeds])
    if failures := catch_up(engine, engine.scopes()):
        raise StoreError(f"{failures[0]} The vectors are saved, and maintain() or a worker will send them.")


def problems(handle: Handle) -> Iterator[str]:
    for feed in handle.engine.feeds[:1]:
        if excess := _excess(handle, feed):
            yield f"the vector index holds {abs(excess)} vectors too {'many' if excess > 0 else 'few'}"


def _audit(handle: Handle, feed: Feed) -> None:
    with handle.own() as rows:
        if rows is None or rows.last_seq < feed.smallest:
            return
        job = index_jobs.get(rows.sql, rows.id, feed.index.name)
    if (job is None and rows.last_seq) or _excess(handle, feed):
        with handle.change_existing() as change:
            if change:
                index_jobs.enrol(change.sql, change.id, feed.index.name, change.revision)
                index_jobs.start_over(change.sql, change.id)


def _excess(handle: Handle, feed: Feed) -> int:
    """How many more vectors the index holds than it should. It is 0 while either side is on the move."""
    with handle.own() as rows:
        job = rows and index_jobs.get(rows.sql, rows.id, feed.index.name)
        if not rows or not job or index_jobs.due(rows.sql, [rows.id]) or job.is_settling(rows.now, feed.index.lag):
            return 0
        expected = passages.count_vectors(rows, job.generation)
    held = feed.index.count(Partition(job.scope, job.dimensions)) if job.dimensions else 0
    with handle.engine.database.read() as sql:
        return held - expected if index_jobs.get(sql, job.scope, job.target) == job else 0


def reindex(engine: Engine, embedder: Embedder | None, on_progress: Callable[[int], None] | None) -> int:
    engine.spaces.switch(embedder)
    space = engine.spaces.current()
    done = sum(embedding.embed_missing(Handle(engine, labels), on_progress) for labels in engine.scopes())
    engine.spaces.finish_switch(space)
    rebuild(engine)
    return done
