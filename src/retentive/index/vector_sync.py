"""Keeps a vector index in step with the database, which stays the truth."""

import itertools
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import numpy as np

from retentive.errors import StoreError
from retentive.index.vector_index import BATCH, Partition, VectorIndex
from retentive.models.encoder import Floats
from retentive.models.space import unpack
from retentive.storage import embedders, index_jobs, passages
from retentive.storage.database import FOREVER, Database, Sql, ticks
from retentive.storage.index_jobs import IndexJob
from retentive.storage.scopes import ScopeReader, Transaction

BeginRead = Callable[[], AbstractContextManager[Transaction]]

_BRIEF_BATCH = 300
_REST = 5.0  # seconds that a failed index is left alone, so that each call does not wait for it in turn


class VectorSync:
    def __init__(self, database: Database, index: VectorIndex, *, smallest: int = 0) -> None:
        self.index, self.smallest = index, smallest  # a scope with fewer records is not sent
        self._database = database
        self._failure, self._rests_until = "", 0.0

    @contextmanager
    def calling(self) -> Iterator[VectorIndex]:
        if time.monotonic() < self._rests_until:
            raise StoreError(self._failure)
        try:
            yield self.index
        except StoreError as error:
            self._failure, self._rests_until = str(error), time.monotonic() + _REST
            raise

    def nearest(self, sql: Sql, partition: Partition, vector: Floats, limit: int) -> list[int]:
        """The database's own index answers in the caller's transaction: a pooler may have no second connection."""
        if search_in := getattr(type(self.index), "search_in", None):
            return list(search_in(self.index, sql, partition, vector, limit))
        with self.calling() as index:
            return index.search(partition, vector, limit)

    def wake(self) -> None:
        self._rests_until = 0.0

    def send(self, scope: int, read: BeginRead, *, briefly: bool = False) -> None:
        """Work on the scope's job until it is done or someone else has it. A failure stays on the job, and raises.

        A writer sends `briefly`: enough for its own changes, and little of any backlog.
        """
        size = _BRIEF_BATCH if briefly else BATCH
        for _ in range(2) if briefly else itertools.count():
            with read() as transaction:
                if all(job.target != self.index.name for job in index_jobs.due(transaction.sql, [scope])):
                    return
            with self._database.write() as sql:
                job = index_jobs.claim(sql, scope, self.index.name, transaction.now)
            if job is None:
                return
            progress: dict[str, object] | None = {}
            try:
                progress = self._step(job, read, size)
            except StoreError as error:
                progress = {"error": str(error)}
                raise
            finally:
                with self._database.write() as sql:
                    if progress is None:
                        index_jobs.finish(sql, job)
                    else:
                        index_jobs.release(sql, job, **progress)

    def _step(self, job: IndexJob, read: BeginRead, size: int) -> dict[str, object] | None:
        """One call's worth of work. Returns the job's new state, or None if its scope is gone."""
        with read() as transaction:
            scope, record = transaction.by_id(job.scope), embedders.record(transaction.sql)
            current = (job.generation, job.dimensions) == (record.generation, record.dimensions)
            changed = passages.changed(scope, job.generation, _position(job), size) if scope and current else []
        with self.calling() as index:
            if scope is None or not current:
                for dimensions in {job.dimensions, record.dimensions} - {0}:
                    index.drop(Partition(job.scope, dimensions))
                fresh = {"generation": record.generation, "dimensions": record.dimensions, "revision": -1, "seq": 0}
                return None if scope is None else fresh | {"error": None}
            partition = Partition(job.scope, job.dimensions)
            if removed := [one.seq for one in changed if one.removed]:
                index.delete(partition, removed)
            if vectors := {one.seq: unpack(one.vector) for one in changed if one.vector}:
                index.upsert(partition, list(vectors), np.array(list(vectors.values())))
        return _reached(scope, changed, size) | {"sent_at": ticks(transaction.now), "error": None}


def _position(job: IndexJob) -> tuple[int, int]:
    return (job.revision + 1, job.seq) if job.seq else (job.revision, FOREVER)


def _reached(scope: ScopeReader, changed: list[passages.ChangedPassage], size: int) -> dict[str, object]:
    if len(changed) < size:
        return {"revision": scope.revision, "seq": 0}
    return {"revision": changed[-1].revision - 1, "seq": changed[-1].seq}
