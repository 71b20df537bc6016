"""An inverted index held in two sorted arrays."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

_Pairs = NDArray[np.uint64]  # a term's id in the high half and a row in the low half, once per occurrence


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
