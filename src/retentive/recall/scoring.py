"""Scores rows in full, and keeps the best passage of each message or memory."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from retentive.recall import relevance, signals
from retentive.recall.query import Query
from retentive.recall.scan import Rows, Scan


@dataclass(frozen=True)
class Scored:
    row: int
    passage: int  # the passage's seq
    owner: int  # and its message's or memory's
    why: dict[str, float]
    relevance: float


class Scores:
    def __init__(self, query: Query, scan: Scan, rows: Rows) -> None:
        shares = signals.shares(query, scan, rows)
        self._names, self._shares = list(shares), np.array(list(shares.values())).T
        self._rows, self._passages, self._owners = rows, scan.index["seq"][rows], scan.index["owner"][rows]
        self._relevance, self._is_memory = relevance.of(query, scan, rows), scan.index.is_memory(rows)
        self._order = np.lexsort([-self._owners, -self._shares.sum(axis=1).round(4)])  # the newer of equals first

    def best(self, *, memories: bool, min_relevance: float = 0) -> Iterator[Scored]:
        wanted = (self._is_memory == memories) & (self._relevance >= min_relevance)
        seen = set()
        for at in self._order[wanted[self._order]].tolist():
            if (owner := int(self._owners[at])) not in seen:
                seen.add(owner)
                why = dict(zip(self._names, self._shares[at].tolist(), strict=True))
                yield Scored(int(self._rows[at]), int(self._passages[at]), owner, why, float(self._relevance[at]))
