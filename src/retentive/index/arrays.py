"""Vectors in memory, one byte for each dimension."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from retentive.models.encoder import Floats

_BLOCK = 256  # rows widened to floats at a time, so that they stay in the cache

_Pairs = NDArray[np.uint64]  # a term's id in the high half and a row in the low half, once per occurrence


@dataclass(frozen=True)
class Matrix:
    """The vectors of some of an index's rows."""

    rows: NDArray[np.intp]  # ascending
    values: NDArray[np.int8]
    scale: Floats  # what gives each unit length

    @classmethod
    def of(cls, rows: Iterable[int], packed: Iterable[bytes], dimensions: int) -> Self:
        values = np.frombuffer(b"".join(packed), np.int8).reshape(-1, dimensions)
        norms = np.sqrt(np.einsum("ij,ij->i", values, values, dtype=np.int32), dtype=np.float32)
        return cls(np.fromiter(rows, np.intp), values, 1 / np.maximum(norms, 1))

    def vectors(self, rows: NDArray[np.intp]) -> Floats:
        """Zeros for a row that it lacks."""
        if not len(self.rows):
            return np.zeros((len(rows), self.values.shape[1]), np.float32)
        at = np.minimum(self.rows.searchsorted(rows), len(self.rows) - 1)
        vectors: Floats = self.values[at] * (self.scale[at] * (self.rows[at] == rows))[:, None]
        return vectors

    def cosines(self, vector: Floats, size: int) -> Floats:
        """For each of the index's `size` rows, its similarity to a unit vector, or 0 if it is not here."""
        dots, wide = np.empty(len(self.values), np.float32), np.empty((_BLOCK, len(vector)), np.float32)
        for start in range(0, len(dots), _BLOCK):
            block = self.values[start : start + _BLOCK]
            np.copyto(wide[: len(block)], block)
            np.dot(wide[: len(block)], vector, out=dots[start : start + _BLOCK])
        dots *= self.scale
        if len(dots) == size:
            return dots
        cosines = np.zeros(size, np.float32)
        cosines[self.rows] = dots
        return cosines


@dataclass(frozen=True)
class Postings:
    """Immutable. New rows go to the small array, so that a write doesn't sort the whole scope."""

    settled: _Pairs = field(default_factory=lambda: np.empty(0, np.uint64))
    recent: _Pairs = field(default_factory=lambda: np.empty(0, np.uint64))

    def plus(self, pairs: list[_Pairs]) -> "Postings":
        settle = len(self.recent) + sum(map(len, pairs)) > 10_000 + len(self.settled) // 64
        merged = np.concatenate([*([self.settled] if settle else []), self.recent, *pairs])
        merged.sort()
        return Postings(merged) if settle else Postings(self.settled, merged)

    def find(self, term: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows that hold a term, in order, and how often each does."""
        low, high = np.uint64(term << 32), np.uint64(term << 32 | 0xFFFFFFFF)
        runs = [pairs[pairs.searchsorted(low) : pairs.searchsorted(high)] for pairs in (self.settled, self.recent)]
        rows = np.concatenate([[-1], (np.concatenate(runs) - low).astype(np.intp), [-1]])
        edges = np.flatnonzero(rows[1:] != rows[:-1])
        return rows[edges[:-1] + 1], edges[1:] - edges[:-1]


def pairs_of(term_ids: NDArray[np.uint32], counts: NDArray[np.int32], first_row: int) -> _Pairs:
    rows = np.repeat(np.arange(first_row, first_row + len(counts), dtype=np.uint64), counts)
    return term_ids.astype(np.uint64) << np.uint64(32) | rows
