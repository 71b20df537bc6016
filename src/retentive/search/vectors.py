"""How near a scope's rows are to a query: through a vector index if one is ready, and otherwise exactly.

An index only suggests rows. Whatever it says, they are filtered, scored and read from the database.
"""

import warnings
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retentive.engine import Engine, Handle
from retentive.errors import StoreError
from retentive.index.cache import Index, Matrix
from retentive.index.vector_index import MOST_NEAREST, Partition
from retentive.index.vector_sync import VectorSync
from retentive.models.encoder import Floats
from retentive.search.filters import Filter
from retentive.search.query import Query
from retentive.storage import index_jobs, passages
from retentive.storage.index_jobs import IndexJob
from retentive.storage.index_rows import Extent
from retentive.storage.scopes import ScopeReader

PRIOR_ROWS = 20  # a small scope's statistics lean on this many imagined, unrelated rows
_SAMPLE, _FETCHED_SAMPLE = 20_000, 200  # the rows that statistics are taken from

_FETCHED = 5_000  # so many vectors are read for one query; beyond that, the scope's are kept in memory
_NEWEST = 32  # rows that are compared exactly in any case


class Meanings:
    """A row's meaning is its cosine, in standard deviations above the mean of all that the search may see."""

    def __init__(
        self, scope: ScopeReader, query: Query, index: Index, allowed: NDArray[np.bool_], *, complete: bool
    ) -> None:
        self.index, self.allowed, self.count = index, allowed, int(np.count_nonzero(allowed))
        self.complete = complete  # whether every vector is at hand
        self.usable: NDArray[np.bool_] = allowed & (index["embedded"] > 0)
        self.mean, self.spread = 0.0, 1.0
        self._scope, self._query, self._matrices = scope, query, [index.matrix]
        self._cosines = index.matrix.cosines(query.vector, len(index))
        self._at_hand = self.usable if complete else self.usable & index.is_memory()

    def of(self, rows: NDArray[np.intp]) -> Floats:
        self.fetch(rows)
        meanings: Floats = (self._cosines[rows] - self.mean) / self.spread * self.usable[rows]
        return meanings

    def known(self) -> Floats:
        """Every row's meaning, with 0 for those that have not been fetched."""
        meanings: Floats = self._cosines - np.float32(self.mean)
        meanings *= self._at_hand
        meanings /= np.float32(self.spread)
        return meanings

    def vectors(self, rows: NDArray[np.intp]) -> Floats:
        self.fetch(rows)
        first, *rest = (matrix.vectors(rows) for matrix in self._matrices)
        return sum(rest, first)

    def fetch(self, rows: NDArray[np.intp]) -> None:
        if self.complete or not len(lacking := rows[self.usable[rows] > self._at_hand[rows]]):
            return
        missing = np.unique(lacking % len(self.index))
        space, seqs = self._query.space, self.index["seq"][missing].tolist()
        stored = passages.vectors(self._scope, seqs, space.generation)
        packed = [stored.get(seq) or bytes(space.dimensions) for seq in seqs]
        self._matrices.append(matrix := Matrix.of(missing, packed, space.dimensions))
        self._cosines[missing], self._at_hand[missing] = matrix.cosines(self._query.vector, len(missing)), True

    def sample(self) -> tuple[Floats, int]:
        """Evenly spaced rows' cosines, and how many rows they stand for."""
        count = int(np.count_nonzero(self.usable))
        step = 1 + count // (_SAMPLE if self.complete else _FETCHED_SAMPLE)
        rows = np.flatnonzero(self.usable)[::step]
        self.fetch(rows)
        return self._cosines[rows], count


def standardize(query: Query, scopes: Sequence[Meanings]) -> None:
    """Put the visible scopes on one scale."""
    usual = float(query.vector @ query.space.document_centre)
    samples = [(cosines, count) for cosines, count in map(Meanings.sample, scopes) if count]
    total = PRIOR_ROWS + sum(count for _, count in samples)
    mean = (PRIOR_ROWS * usual + sum(float(cosines.mean()) * count for cosines, count in samples)) / total
    squares = sum(float(np.square(cosines - mean).mean()) * count for cosines, count in samples)
    for meanings in scopes:
        meanings.mean, meanings.spread = mean, ((squares + PRIOR_ROWS * query.space.spread**2) / total) ** 0.5


def extent(engine: Engine, scope: ScopeReader) -> Extent:
    """The index in memory that searches of this scope are likely to be using."""
    return "lean" if engine.sync_for(scope) else "whole"


def meanings(handle: Handle, scope: ScopeReader, query: Query, filter: Filter, limit: int) -> Meanings:
    def compared(extent: Extent) -> Meanings:
        index = handle.engine.index(scope, query.space, extent)
        return Meanings(scope, query, index, filter.allowed(handle, index, scope.now), complete=extent != "lean")

    if sync := handle.engine.sync_for(scope):
        job = index_jobs.get(scope.sql, scope.id, sync.index.name)
        if job and job.generation == query.space.generation:
            lean = compared("lean")
            if len(wanted := _worth_comparing(sync, job, scope, query, lean, limit)) <= _FETCHED:
                lean.fetch(wanted)
                return lean
        elif job and job.error:
            _warn(job.error)
    return compared("whole")


def _worth_comparing(
    sync: VectorSync, job: IndexJob, scope: ScopeReader, query: Query, lean: Meanings, limit: int
) -> np.ndarray:
    """The index's nearest, and what it may not have yet. All the allowed rows, if it would come back short."""
    index, allowed = lean.index, np.flatnonzero(lean.usable & ~lean.index.is_memory())
    sent = index.alive & (index["embedded"] > 0) & (index["revision"] <= job.revision)
    held, enough = int(np.count_nonzero(sent)), 100 + 2 * limit
    asked = 3 * enough * held // (2 * max(len(allowed), 1))  # a filter will turn some away
    if not 0 < asked <= MOST_NEAREST:
        return allowed
    try:
        found = sync.nearest(scope.sql, Partition(scope.id, job.dimensions), query.vector, asked)
    except StoreError as error:
        _warn(str(error))
        return allowed
    settling = job.is_settling(scope.now, sync.index.lag)
    if len(found) < min(asked, held) / 2 and not settling:
        _warn("The vector index has lost vectors. Run maintain() to send them again.")
    nearest = allowed[np.isin(index["seq"][allowed], found)]
    if len(nearest) < min(enough, len(allowed)) / 2:
        return allowed
    unsent = allowed[~sent[allowed]]
    return np.concatenate([nearest, unsent, allowed[-(_FETCHED // 2 if settling else _NEWEST) :]])


def _warn(cause: str) -> None:
    warnings.warn(f"Recall is degraded: it reads vectors from the database, which is slower. {cause}", stacklevel=1)
