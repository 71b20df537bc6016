"""Counts over any number of scopes."""

from collections.abc import Sequence
from typing import Any

from retentive.storage.database import DAY, ticks
from retentive.storage.memories import STATUS
from retentive.storage.scopes import ScopeReader, Transaction


class Counts:
    def __init__(self, transaction: Transaction, scopes: Sequence[ScopeReader]) -> None:
        self._sql, self._given = transaction.sql, {"ids": [scope.id for scope in scopes], "now": ticks(transaction.now)}

    def messages(self) -> int:
        return self._count("messages")

    def memories(self) -> dict[str, int]:
        """By status."""
        return dict(self._select(f"{STATUS}, count(*) FROM memories WHERE scope IN :ids GROUP BY 1"))

    def queued_jobs(self) -> int:
        return self._count("jobs", "AND error IS NULL")

    def unembedded(self, generation: int) -> int:
        return self._count("passages", f"AND generation < {generation:d}")

    def failing(self) -> set[int]:
        """The scopes that have a failed job."""
        return {id for (id,) in self._select("DISTINCT scope FROM jobs WHERE error IS NOT NULL AND scope IN :ids")}

    def actions(self, days: range) -> list[tuple[int, str, int]]:
        """Each day, action and count. Days are numbered from 1970."""
        within = f"at >= {days.start * DAY:d} AND at < {days.stop * DAY:d}"
        return self._select(f"at / {DAY}, action, count(*) FROM events WHERE scope IN :ids AND {within} GROUP BY 1, 2")

    def _count(self, table: str, condition: str = "") -> int:
        return int(self._select(f"count(*) FROM {table} WHERE scope IN :ids {condition}")[0][0])

    def _select(self, query: str) -> list[Any]:
        return self._sql.tuples(f"SELECT {query}", **self._given)
