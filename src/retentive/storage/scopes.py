"""Scopes, and the readers and writers through which all their rows are read and written."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from retentive.policy import Policy
from retentive.records import LABELS, Labels
from retentive.storage import index_jobs
from retentive.storage.database import Row, Sql, ticks

TABLES = {  # every table whose rows belong to a scope, with the rest of its primary key
    "threads": ("thread",),
    "messages": ("seq",),
    "memories": ("id",),
    "versions": ("memory", "version"),
    "sources": ("memory", "position"),
    "relations": ("memory", "other"),
    "mentions": ("memory", "entity"),
    "passages": ("seq",),
    "jobs": ("message",),
    "tombstones": ("hash",),
    "events": ("seq",),
    "requests": ("digest",),
}
LABEL_COLUMNS = {name: f"{name}_label" for name in LABELS if name != "tenant"}
_EXACTLY = "tenant = :tenant AND " + " AND ".join(f"{column} = :{name}" for name, column in LABEL_COLUMNS.items())
_SUBSETS = "tenant = :tenant AND " + " AND ".join(
    f"{column} IN ('', :{name})" for name, column in LABEL_COLUMNS.items()
)
_EMPTY = {"id": -1, "salts": "", "revision": 0, "purged_revision": 0, "maintained_seq": 0, "last_seq": 0, "paused": 0}


@dataclass(frozen=True)
class Transaction:
    """An open transaction, with the one time and the one policy that hold throughout it."""

    sql: Sql
    now: datetime
    policy: Policy

    def scope(self, labels: Labels) -> "ScopeReader":
        return ScopeReader(self, labels, _row(self.sql, labels))

    def visible(self, labels: Labels) -> list["ScopeReader"]:
        """The scopes whose labels are a subset of these, narrowest first."""
        return sorted(self._select(_SUBSETS, **_parameters(labels)), key=lambda scope: breadth(scope.labels))

    def by_id(self, id: int) -> "ScopeReader | None":
        return next(iter(self._select("id = :id", id=id)), None)

    def carrying(self, labels: Mapping[str, str], *, least_records: int = 0) -> list["ScopeReader"]:
        """The scopes that have all these labels, and perhaps more. No labels at all match the whole store."""
        tests = [f"{LABEL_COLUMNS.get(name, 'tenant')} = :{name} AND " for name in LABELS if name in labels]
        return self._select(f"{''.join(tests)}last_seq >= {least_records:d} ORDER BY 1, 2, 3, 4, 5", **labels)

    def with_jobs(self, labels: Mapping[str, str]) -> list["ScopeReader"]:
        """Those that have a job due or a passage to embed. The cost follows the work, not the store."""
        working = "SELECT scope FROM jobs WHERE run_after <= :now UNION SELECT scope FROM passages WHERE generation = 0"
        return self._few(labels, f"id IN ({working})")

    def due(self, labels: Mapping[str, str]) -> list["ScopeReader"]:
        """Those in which maintenance may find something to do."""
        return self._few(labels, "due_at <= :now")

    def _few(self, labels: Mapping[str, str], condition: str) -> list["ScopeReader"]:
        """Labels and order are left to Python, or a planner would walk every scope for their sake."""
        found = self._select(condition, now=ticks(self.now))
        chosen = (scope for scope in found if labels.items() <= scope.labels.as_dict().items())
        return sorted(chosen, key=lambda scope: list(_parameters(scope.labels).values()))

    def _select(self, condition: str, **parameters: object) -> list["ScopeReader"]:
        found = self.sql.all(f"SELECT * FROM scopes WHERE {condition}", **parameters)
        return [ScopeReader(self, _labels(row), row) for row in found]


class ScopeReader:
    """One scope within a transaction. Its queries get `:scope` and `:now` for free.

    A scope that was never written to, or has been erased, reads as an empty one.
    """

    def __init__(self, transaction: Transaction, labels: Labels, row: Row) -> None:
        self.transaction, self.labels, self.exists = transaction, labels, row is not _EMPTY
        self.sql, self.now, self.policy = transaction.sql, transaction.now, transaction.policy
        self.id: int = row["id"]
        self.revision: int = row["revision"]
        self.purged_revision: int = row["purged_revision"]
        self.maintained_seq: int = row["maintained_seq"]
        self.last_seq: int = row["last_seq"]
        self.paused = bool(row["paused"])
        self.salts: list[str] = row["salts"].split()
        self._given = {"scope": self.id, "now": ticks(self.now)}

    def all(self, query: str, /, **parameters: Any) -> list[Row]:
        return self.sql.all(query, **self._given, **parameters)

    def tuples(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]:
        return self.sql.tuples(query, **self._given, **parameters)

    def column(self, query: str, /, **parameters: Any) -> list[Any]:
        return [value for (value,) in self.tuples(query, **parameters)]

    def pages(self, query: str, /, **after: object) -> Iterator[list[tuple[Any, ...]]]:
        """`after` gives the starting values of the query's first columns, which it is ordered by."""
        while page := self.tuples(f"{query} LIMIT 500", **after):
            yield page
            after = dict(zip(after, page[-1], strict=False))


class ScopeWriter(ScopeReader):
    """One scope within a write transaction, locked against other writers.

    A scope comes to exist with its first row, so work that finds nothing to change never brings back an erased one.
    `revision` stays the last committed one until `finish`, so an index refreshed from here before any write never
    learns of a revision that may yet be rolled back.
    """

    def __init__(self, transaction: Transaction, labels: Labels) -> None:
        transaction.sql.lock(repr(labels))
        super().__init__(transaction, labels, _row(transaction.sql, labels))
        if not self.exists:
            self.id, self.salts = secrets.randbits(47), [secrets.token_hex(16)]
        self.changes_vectors = False
        self._given |= {"scope": self.id, "revision": self.revision + 1}

    def next_seq(self) -> int:
        self.last_seq += 1
        return self.last_seq

    def create(self) -> None:
        if not self.exists:
            self.all(
                """INSERT INTO scopes (tenant, user_label, team_label, project_label, agent_label, id, salts)
                   VALUES (:tenant, :user, :team, :project, :agent, :scope, :salts)""",
                **_parameters(self.labels),
                salts=" ".join(self.salts),
            )
            self.exists = True

    def many(self, query: str, parameters: Iterable[Row], /) -> None:
        self.sql.many(query, [{**self._given, **row} for row in parameters])

    def insert(self, table: str, rows: list[dict[str, Any]], *, otherwise: str = "") -> None:
        """`table` and the rows' keys are names from the schema, never a user's text."""
        if rows:
            self.create()
            names, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
            self.many(f"INSERT INTO {table} (scope, {names}) VALUES (:scope, {values}) {otherwise}", rows)

    def finish(self) -> None:
        if self.changes_vectors:
            index_jobs.want(self.sql, self.id, self.revision + 1)
        self.all(
            f"""UPDATE scopes SET revision = :revision, last_seq = :last_seq, paused = :paused, salts = :salts,
                    purged_revision = :purged, maintained_seq = :maintained, due_at = 0 WHERE {_EXACTLY}""",
            **_parameters(self.labels),
            last_seq=self.last_seq,
            paused=int(self.paused),
            salts=" ".join(self.salts),
            purged=self.purged_revision,
            maintained=self.maintained_seq,
        )

    def erase(self) -> None:
        index_jobs.want(self.sql, self.id)
        delete(self.sql, self.id)


def delete(sql: Sql, id: int) -> None:
    for table in TABLES:
        sql.all(f"DELETE FROM {table} WHERE scope = :id", id=id)
    sql.all("DELETE FROM scopes WHERE id = :id", id=id)


def breadth(labels: Labels) -> tuple[int, ...]:
    """Sorts narrow scopes first. Between equals: user, then project, then agent, then team."""
    unset = [label is None for label in (labels.user, labels.project, labels.agent, labels.team)]
    return sum(unset), *unset


def _row(sql: Sql, labels: Labels) -> Row:
    return next(iter(sql.all(f"SELECT * FROM scopes WHERE {_EXACTLY}", **_parameters(labels))), _EMPTY)


def _parameters(labels: Labels) -> dict[str, str]:
    return {name: value or "" for name, value in vars(labels).items()}


def _labels(row: Row) -> Labels:
    return Labels(row["tenant"], *(row[column] or None for column in LABEL_COLUMNS.values()))
