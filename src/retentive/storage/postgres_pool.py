"""Connections to PostgreSQL. They survive a restart of the server and a fork, and no error shows the password."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import unquote
from weakref import WeakSet

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from retentive.errors import InputError, StoreError
from retentive.storage.database import CLOSED, PATIENCE
from retentive.storage.sqlite_pool import holding_off_forks

Connection = psycopg.Connection[tuple[Any, ...]]

_DEFAULTS = {
    "application_name": "retentive",
    "connect_timeout": 5,
    "keepalives_idle": 30,
    "tcp_user_timeout": 60_000,
}
_OWN_OPTIONS = r"(?<=[?&])(schema|pool_size|hnsw_from)=([^&]*)&?"
_ADVICE = {  # by what the error says, since one met while connecting has no code
    "password|authentication|pg_hba": "Check the user and the password in the URL.",
    "database .* does not exist": "Create that database, or correct its name in the URL.",
    "permission denied": "Grant the user that right, or give it a schema of its own and name that with ?schema=.",
    "lock timeout|deadlock": "Another writer is holding this scope. Try again.",
    "idle-in-transaction": "This process stalled for ten minutes within a write, which was undone. Try again.",
    "read-only": "Connect to the primary, not to a replica.",
    "no space|disk": "Free some disk space on the server and try again.",
    "connect|resolve|server closed|shutting down|starting up": "Check that the server is running and reachable.",
    "": "Look in the server's log, then run `retentive check`.",
}


@dataclass(frozen=True)
class PostgresUrl:
    """A URL taken apart: what libpq reads, and Retentive's own options."""

    connection: dict[str, Any] = field(repr=False)
    schema: str = "retentive"
    pool_size: int = 10
    hnsw_from: int = 50_000  # a scope with fewer records than this is searched exactly

    @classmethod
    def of(cls, url: str) -> Self:
        own: dict[str, Any] = {name: unquote(value) for name, value in re.findall(_OWN_OPTIONS, url)}
        if not re.fullmatch(r"[a-z_][a-z0-9_]{0,62}", own.get("schema", cls.schema)):
            raise InputError("schema= takes up to 63 lower-case letters, digits and underscores.")
        for name in own.keys() - {"schema"}:
            if not re.fullmatch(r"[1-9][0-9]{0,14}", own[name]):
                raise InputError(f"{name}= takes a whole number above 0.")
            own[name] = int(own[name])
        rest = re.sub(_OWN_OPTIONS, "", url).rstrip("?&")
        with suppress(psycopg.Error, UnicodeError):  # its words would quote the URL
            given = conninfo_to_dict(re.sub(r"^postgres\w*(\+\w+)?:", "postgresql:", rest))
            pieces = " ".join(str(given.get(part, "")) for part in ("host", "dbname"))
            if "@" not in pieces and re.fullmatch(r"[0-9,]*", str(given.get("port", ""))):
                return cls(_DEFAULTS | given | {"client_encoding": "utf8"}, **own)
        raise InputError(
            "That PostgreSQL URL is malformed, or has an unknown option. Write it as "
            "postgresql://user:password@host:5432/database, with any of @ / ? % in the password percent-encoded."
        )

    def __str__(self) -> str:
        host, port, name = (self.connection.get(part, "") for part in ("host", "port", "dbname"))
        return f"postgresql://{host}{port and ':'}{port}/{name}?schema={self.schema}"

    @property
    def arguments(self) -> dict[str, Any]:
        return self.connection | {"autocommit": True, "prepare_threshold": None}

    def connect(self) -> Connection:
        return psycopg.connect(**self.arguments)

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """The driver's error is not chained: its details may quote a row."""
        try:
            yield
        except PoolClosed:
            raise StoreError(CLOSED) from None
        except psycopg.Error as error:
            said = " ".join((error.diag.message_primary or str(error).partition("\n")[0]).split()).rstrip(".")
            advice = next(advice for signs, advice in _ADVICE.items() if re.search(signs, said, re.IGNORECASE))
            raise StoreError(f"Cannot use {self}: {said}. {advice}") from None


class PostgresPool:
    def __init__(self, address: PostgresUrl) -> None:
        self._address, self._closed = address, False
        self._pools: dict[int, ConnectionPool[Connection]] = {}  # a forked child must leave its parent's alone

    @contextmanager
    def transaction(self, begin: str, *, commit: bool) -> Iterator[tuple[Connection, str]]:
        """Its connection, and when the server behind that was started."""
        with holding_off_forks(), self._address.translating_errors():
            pool = self._own()
            connection, started = self._begun(pool, begin)
            try:
                yield connection, started
                if commit:
                    connection.commit()
            finally:
                with suppress(psycopg.Error):  # the pool replaces a broken connection
                    connection.rollback()
                pool.putconn(connection)

    def close(self) -> None:
        self._closed = True
        if pool := self._pools.get(os.getpid()):
            pool.close()

    def _own(self) -> ConnectionPool[Connection]:
        if self._closed:
            raise StoreError(CLOSED)
        if (process := os.getpid()) not in self._pools:
            options: dict[str, Any] = {"min_size": 1, "max_size": self._address.pool_size, "num_workers": 1}
            options["configure"] = _connections.add
            # With no retries of its own, it connects as soon as it is next asked, however long the server was down.
            pool = ConnectionPool(kwargs=self._address.arguments, reconnect_timeout=0, open=False, **options)
            self._pools.setdefault(process, pool)
        self._pools[process].open()
        return self._pools[process]

    def _begun(self, pool: ConnectionPool[Connection], begin: str) -> tuple[Connection, str]:
        """Beginning also tests the connection. Those that a restart has broken are passed over."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                connection = pool.getconn(timeout=1)
            except PoolTimeout:
                if pool.get_stats()["pool_size"] < pool.max_size:
                    self._address.connect().close()  # raises the cause, unless the server was only slow
                continue
            try:
                cursor = connection.execute(f"{begin}; SELECT CAST(pg_postmaster_start_time() AS text)")
            except BaseException as error:
                passed_over = connection.broken and isinstance(error, psycopg.Error)
                pool.putconn(connection)
                if not passed_over:
                    raise
            else:
                return connection, cursor.set_result(-1).fetchall()[0][0]
        raise StoreError(f"Every connection to {self._address} is busy. Try again, or raise ?pool_size= in the URL.")


def _leave_parents_sockets() -> None:
    """While a child holds a copy of a socket, the server cannot tell that the parent has died, and keeps its locks."""
    if inherited := [connection.fileno() for connection in _connections if not connection.closed]:
        with open(os.devnull, "rb") as nothing:  # noqa: PTH123
            for socket in inherited:
                os.dup2(nothing.fileno(), socket, inheritable=False)
    _connections.clear()


_connections: WeakSet[Connection] = WeakSet()
if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=_leave_parents_sockets)
