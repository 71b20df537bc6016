"""A schema in PostgreSQL, shared by any number of processes.

Nothing outlives a transaction: no session setting, prepared statement or lock. So a pooler may sit in between.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.resources import files
from typing import Any

import psycopg
from psycopg.rows import dict_row, tuple_row

from retentive.errors import StoreError
from retentive.storage.database import PATIENCE, Row, Sql, migrations, pending_migrations
from retentive.storage.postgres_pool import Connection, PostgresPool, PostgresUrl

_TYPES = {"TEXT": 'TEXT COLLATE "C"', "BLOB": "BYTEA"}  # "C" sorts text as SQLite does
_SYNTAX = {r"\bNOT IN (:\w+)": r"!= ALL(\1)", r"\bIN (:\w+)": r"= ANY(\1)", r":([a-z_]\w*)": r"%(\1)s"}
_LEAST_PGVECTOR = (0, 8)  # it brought iterative scans
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# A writer that is frozen, or whose machine has vanished, would otherwise hold its scope for hours.
_CHANGE = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '10min'"
_WRITE = f"{_CHANGE}; SET LOCAL lock_timeout = {PATIENCE * 1000:.0f}"
_BEST_EFFORT = f"{_CHANGE}; SET LOCAL lock_timeout = 1; SET LOCAL synchronous_commit = off"


class Postgres:
    def __init__(self, address: PostgresUrl) -> None:
        self.address, self._pool = address, PostgresPool(address)
        with address.translating_errors(), address.connect() as connection:
            sql = _PostgresSql(connection, address.schema)
            if self._pending(sql):
                with connection.transaction():
                    self._migrate(sql)
            self._settings = f"SET LOCAL jit = off; {self._search_path(sql)}"

    def __str__(self) -> str:
        return str(self.address)

    @contextmanager
    def read(self) -> Iterator[Sql]:
        with self._pool.transaction(f"{_READ}; {self._settings}", commit=False) as (connection, started):
            yield _PostgresSql(connection, self.address.schema, started)

    @contextmanager
    def write(self, *, dry_run: bool = False, best_effort: bool = False) -> Iterator[Sql]:
        begin = f"{_BEST_EFFORT if best_effort else _WRITE}; {self._settings}"
        with self._pool.transaction(begin, commit=not dry_run) as (connection, started):
            yield _PostgresSql(connection, self.address.schema, started)

    def scrub(self, *, rewrite_up_to: float) -> bool:
        """The server's files are the server's: it vacuums them itself."""
        return True

    def problems(self) -> list[str]:
        """The server checks each page as it reads it."""
        return []

    def close(self) -> None:
        self._pool.close()

    def _pending(self, sql: Sql) -> list[str]:
        schema = self.address.schema
        tables = {name for (name,) in sql.tuples("SELECT tablename FROM pg_tables WHERE schemaname = :s", s=schema)}
        if tables and "retentive_format" not in tables:
            raise StoreError(f"The schema {schema} holds another program's tables. Name another with ?schema=.")
        version = sql.tuples(f'SELECT version FROM "{schema}".retentive_format')[0][0] if tables else 0
        return pending_migrations(version, self)

    def _migrate(self, sql: "_PostgresSql") -> None:
        sql.script("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        sql.lock_everywhere("retentive migrations")  # the extension belongs to the whole database
        if not (pending := self._pending(sql)):  # another process has run them meanwhile
            return
        if sql.tuples("SHOW server_encoding") != [("UTF8",)]:
            raise StoreError(f"{self} is not encoded in UTF-8. Make a database with ENCODING 'UTF8'.")
        if not sql.tuples("SELECT 1 FROM pg_namespace WHERE nspname = :name", name=self.address.schema):
            sql.script(f'CREATE SCHEMA "{self.address.schema}"')
        self._install_pgvector(sql)
        sql.script(self._search_path(sql))
        if len(pending) == len(migrations()):
            sql.script((files(__package__) / "postgres.sql").read_text(encoding="utf-8"))
        for script in pending:
            sql.script(re.sub(rf"\b({'|'.join(_TYPES)})\b", lambda found: _TYPES[found[1]], script))
        sql.all("UPDATE retentive_format SET version = :version", version=len(migrations()))

    def _install_pgvector(self, sql: Sql) -> None:
        try:
            sql.script("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
        except psycopg.DatabaseError as error:
            if error.sqlstate is None:
                raise
            raise self._lacks_pgvector(f"cannot add it: {error.diag.message_primary}") from None

    def _search_path(self, sql: Sql) -> str:
        found = sql.tuples(
            "SELECT CAST(CAST(extnamespace AS regnamespace) AS text), extversion FROM pg_extension "
            "WHERE extname = 'vector'"
        )
        if not found or tuple(map(int, found[0][1].split(".")[:2])) < _LEAST_PGVECTOR:
            raise self._lacks_pgvector(f"has {found[0][1] if found else 'none'}")
        return f'SET LOCAL search_path = "{self.address.schema}", {found[0][0]}'

    def _lacks_pgvector(self, state: str) -> StoreError:
        return StoreError(
            f"Retentive needs pgvector 0.8 or later, and {self} {state}. Install it on the server, then have a "
            "superuser run CREATE EXTENSION vector (or ALTER EXTENSION vector UPDATE) in this database."
        )


class _PostgresSql:
    leaves_bytes = False

    def __init__(self, connection: Connection, schema: str, epoch: object = None) -> None:
        self._connection, self._schema, self.epoch = connection, schema, epoch

    def all(self, query: str, /, **parameters: Any) -> list[Row]:
        return self._fetch(dict_row, query, parameters)

    def tuples(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]:
        return self._fetch(tuple_row, query, parameters)

    def many(self, query: str, parameters: Iterable[Row], /) -> None:
        self._connection.cursor().executemany(_translated(query)[0], parameters)

    def script(self, statements: str, /) -> None:
        self._connection.execute(statements)

    def lock(self, name: str, /) -> None:
        self.lock_everywhere(f"{self._schema} {name}")

    def lock_everywhere(self, name: str) -> None:
        key = int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)
        self.all("SELECT 1 FROM pg_advisory_xact_lock(CAST(:key AS BIGINT))", key=key)

    def _fetch(self, shape: Any, query: str, parameters: dict[str, Any]) -> list[Any]:
        query, lists = _translated(query)
        cursor = self._connection.cursor(row_factory=shape, binary=True)
        cursor.execute(query, parameters | {name: list(parameters[name]) for name in lists})
        return cursor.fetchall() if cursor.rownumber is not None else []


@lru_cache(maxsize=500)
def _translated(query: str) -> tuple[str, list[str]]:
    translated = query.replace("%", "%%")
    for pattern, replacement in _SYNTAX.items():
        translated = re.sub(pattern, replacement, translated)
    return translated, re.findall(r"\bIN :(\w+)", query)
