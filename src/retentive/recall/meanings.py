"""How near a scope's rows are to a query. Vectors that are not in memory are read from the database on demand."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retentive.models.encoder import Floats
from retentive.recall.query import Query
from retentive.storage import passages
from retentive.storage.matrix import Matrix
from retentive.storage.resident import Index
from retentive.storage.scopes import Rows

PRIOR_ROWS = 20  # a small scope's statistics lean on this many imagined, unrelated rows
_SAMPLE, _FETCHED_SAMPLE = 20_000, 200  # the rows that statistics are taken from


class Meanings:
    """A row's meaning is its cosine, in standard deviations above the mean of all that the search may see."""

    def __init__(self, rows: Rows, query: Query, index: Index, allowed: NDArray[np.bool_], *, complete: bool) -> None:
        self.index, self.allowed, self.count = index, allowed, int(np.count_nonzero(allowed))
        self.complete = complete  # whether every vector is at hand
        self.usable: NDArray[np.bool_] = allowed & (index["embedded"] > 0)
        self.mean, self.spread = 0.0, 1.0
        self._rows, self._query, self._matrices = rows, query, [index.matrix]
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
        if self.complete or not len(
            missing := np.unique(rows[self.usable[rows] > self._at_hand[rows]] % len(self.index))
        ):
            return
        space, seqs = self._query.space, self.index["seq"][missing].tolist()
        stored = passages.vectors(self._rows, seqs, space.generation)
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
