"""Scopes, and the handles through which all their rows are read and written."""

import secrets
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from retentive.records import Labels
from retentive.storage import index_jobs
from retentive.storage.database import Row, Sql
from retentive.storage.times import ticks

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
_NAMES = ("user", "team", "project", "agent")
_EXACTLY = "tenant = :tenant AND " + " AND ".join(f"{name}_label = :{name}" for name in _NAMES)
_SUBSETS = "tenant = :tenant AND " + " AND ".join(f"{name}_label IN ('', :{name})" for name in _NAMES)


class Rows:
    """One scope within a transaction. Its queries get `:scope` and `:now` for free."""

    def __init__(self, sql: Sql, row: Row, now: datetime) -> None:
        self.sql, self.now = sql, now
        self.labels = _labels(row)
        self.id: int = row["id"]
        self.revision: int = row["revision"]
        self.purged_revision: int = row["purged_revision"]
        self.maintained_seq: int = row["maintained_seq"]
        self.last_seq: int = row["last_seq"]
        self.paused = bool(row["paused"])
        self.salts: list[str] = row["salts"].split()
        self._given = {"scope": self.id, "now": ticks(now)}

    def all(self, query: str, /, **parameters: Any) -> list[Row]:
        return self.sql.all(query, **self._given, **parameters)

    def tuples(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]:
        return self.sql.tuples(query, **self._given, **parameters)

    def column(self, query: str, /, **parameters: Any) -> list[Any]:
        return [value for (value,) in self.tuples(query, **parameters)]

    def many(self, query: str, parameters: Iterable[Row], /) -> None:
        self.sql.many(query, [{**self._given, **row} for row in parameters])


class Change(Rows):
    """One scope within a write transaction, locked against other writers. It creates the scope if need be.

    `revision` stays the last committed one until `finish`, so an index refreshed from here before any
    write never learns of a revision that may yet be rolled back.
    """

    def __init__(self, sql: Sql, labels: Labels, now: datetime, actor: str) -> None:
        sql.lock(repr(labels))
        self._key = _parameters(labels)
        found = sql.all(f"SELECT * FROM scopes WHERE {_EXACTLY}", **self._key) or sql.all(
            """INSERT INTO scopes (tenant, user_label, team_label, project_label, agent_label, id, salts)
               VALUES (:tenant, :user, :team, :project, :agent, :id, :salt) RETURNING *""",
            **self._key,
            id=secrets.randbits(47),
            salt=secrets.token_hex(16),
        )
        super().__init__(sql, found[0], now)
        self.actor = actor
        self.changes_vectors = False
        self._given["revision"] = self.revision + 1

    def next_seq(self) -> int:
        self.last_seq += 1
        return self.last_seq

    def insert(self, table: str, rows: list[dict[str, Any]], *, otherwise: str = "") -> None:
        """`table` and the rows' keys are names from the schema, never a user's text."""
        if rows:
            names, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
            self.many(f"INSERT INTO {table} (scope, {names}) VALUES (:scope, {values}) {otherwise}", rows)

    def finish(self) -> None:
        if self.changes_vectors:
            index_jobs.want(self.sql, self.id, self.revision + 1)
        self.all(
            f"""UPDATE scopes SET revision = :revision, last_seq = :last_seq, paused = :paused, salts = :salts,
                    purged_revision = :purged, maintained_seq = :maintained WHERE {_EXACTLY}""",
            **self._key,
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


def visible(sql: Sql, labels: Labels, now: datetime) -> list[Rows]:
    """The scopes whose labels are a subset of these, narrowest first."""
    scopes = [Rows(sql, row, now) for row in sql.all(f"SELECT * FROM scopes WHERE {_SUBSETS}", **_parameters(labels))]
    return sorted(scopes, key=lambda scope: breadth(scope.labels))


def exactly(sql: Sql, labels: Labels, now: datetime) -> Rows | None:
    rows = sql.all(f"SELECT * FROM scopes WHERE {_EXACTLY}", **_parameters(labels))
    return Rows(sql, rows[0], now) if rows else None


def locked(sql: Sql, labels: Labels, now: datetime) -> Rows | None:
    """The scope, if it exists, with its other writers kept out until the transaction ends."""
    sql.lock(repr(labels))
    return exactly(sql, labels, now)


def by_id(sql: Sql, id: int, now: datetime) -> Rows | None:
    rows = sql.all("SELECT * FROM scopes WHERE id = :id", id=id)
    return Rows(sql, rows[0], now) if rows else None


def with_work(sql: Sql, now: datetime) -> list[Labels]:
    """The scopes that have a job due or a passage to embed. The cost follows the work, not the store."""
    query = """SELECT * FROM scopes WHERE id IN (
        SELECT scope FROM jobs WHERE run_after <= :now UNION SELECT scope FROM passages WHERE generation = 0)"""
    return [_labels(row) for row in sql.all(query, now=ticks(now))]


def carrying(sql: Sql, labels: Mapping[str, str]) -> list[Labels]:
    return [_labels(row) for row in _carrying(sql, labels)]


def with_labels(sql: Sql, labels: Mapping[str, str], now: datetime) -> list[Rows]:
    return [Rows(sql, row, now) for row in _carrying(sql, labels)]


def _carrying(sql: Sql, labels: Mapping[str, str]) -> list[Row]:
    """The scopes that have all these labels, and perhaps more. No labels at all match the whole store."""
    tests = [f"{name}_label = :{name}" for name in _NAMES if name in labels]
    where = " AND ".join([*tests, "tenant = :tenant" if "tenant" in labels else "1 = 1"])
    return sql.all(f"SELECT * FROM scopes WHERE {where} ORDER BY 1, 2, 3, 4, 5", **labels)


def breadth(labels: Labels) -> tuple[int, ...]:
    """Sorts narrow scopes first. Between equals: user, then project, then agent, then team."""
    unset = [label is None for label in (labels.user, labels.project, labels.agent, labels.team)]
    return sum(unset), *unset


def _parameters(labels: Labels) -> dict[str, str]:
    return {name: value or "" for name, value in vars(labels).items()}


def _labels(row: Row) -> Labels:
    return Labels(row["tenant"], *(row[f"{name}_label"] or None for name in _NAMES))
