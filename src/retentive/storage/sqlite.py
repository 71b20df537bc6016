"""One SQLite file, shared safely by threads and processes."""

import json
import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import apsw

from retentive.errors import StoreError
from retentive.storage.database import PATIENCE, Row, Sql, migrations, pending_migrations
from retentive.storage.sqlite_pool import SqlitePool

APPLICATION_ID = 0x52544E56  # "RTNV"
_SCRUB_PATIENCE = 2.0
_PAGE_SIZE = 8192  # a passage takes nearly 2 KB, so smaller pages would be left a fifth empty
_LEAVES_STALE_COPIES = apsw.SQLITE_VERSION_NUMBER < 3_055_000
_SMALLEST_DATABASE = 512  # bytes; SQLite takes a file of one byte for an empty one, and overwrites it
_ADVICE: dict[type[apsw.Error], str] = {
    apsw.BusyError: "Another process is holding it. Try again, or end that process.",
    apsw.FullError: "Free some disk space and try again.",
    apsw.IOError: "Free some disk space or quota. If there is enough, check the disk, then run `retentive check`.",
    apsw.ReadOnlyError: "Make the file, any -wal and -shm file beside it, and its folder writable.",
    apsw.CantOpenError: "Check the path, and that the file and its folder are writable.",
    apsw.CorruptError: "The file is damaged. Restore a backup.",
    apsw.NotADBError: "It is not a Retentive store. Choose another path.",
}


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._pool = SqlitePool(self._connect)
        _create_private(self.path)
        _free_journal(self.path)
        try:
            self._migrate()
        except StoreError:
            self.close()
            raise

    def __str__(self) -> str:
        return str(self.path)

    @contextmanager
    def read(self) -> Iterator[Sql]:
        with self._connection() as connection, _transaction(connection, "BEGIN", "ROLLBACK"):
            yield _SqliteSql(connection)

    @contextmanager
    def write(self, *, dry_run: bool = False, best_effort: bool = False) -> Iterator[Sql]:
        with self._writer(0 if best_effort else PATIENCE) as connection:
            connection.execute(f"PRAGMA synchronous = {'NORMAL' if best_effort else 'FULL'}")
            with _transaction(connection, "BEGIN IMMEDIATE", "ROLLBACK" if dry_run else "COMMIT"):
                yield _SqliteSql(connection)

    def scrub(self, *, rewrite_up_to: float) -> bool:
        """Deleted rows are zeroed as they go, but the journal still holds the pages as they were.

        Before SQLite 3.55, rebalancing also left stale copies of rows in a page's free space. Only VACUUM clears those.
        """
        with self._writer(PATIENCE) as connection:
            if rewriting := self.path.stat().st_size <= rewrite_up_to:
                connection.execute("VACUUM")
            _wait_up_to(connection, _SCRUB_PATIENCE)
            blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0]
        return not blocked and (rewriting or not _LEAVES_STALE_COPIES)

    def problems(self) -> list[str]:
        with self.read() as sql:
            return [found for (found,) in sql.tuples("PRAGMA integrity_check") if found != "ok"]

    def copy_file(self, target: Path) -> None:
        with self._connection() as connection:
            connection.execute("VACUUM INTO ?", (str(target),))

    def close(self) -> None:
        self._pool.close()

    def _migrate(self) -> None:
        behind = self._inspect()
        with self._connection() as connection:
            connection.pragma("page_size", _PAGE_SIZE)  # it affects only a new file
            _use_wal(connection)
        if behind:
            with self.write() as sql:
                for script in self._pending(sql):  # another process may have run them meanwhile
                    sql.script(script)
                sql.script(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(migrations())}")
            with suppress(OSError):  # the file may have been made, empty, by someone else
                self.path.chmod(0o600)

    def _inspect(self) -> list[str]:
        """The migrations that are due. It only looks, so that a file that is refused stays untouched."""
        if 0 < self.path.stat().st_size < _SMALLEST_DATABASE and self.path.is_file():
            raise StoreError(f"Cannot use {self.path}. {_ADVICE[apsw.NotADBError]}")
        has_journal = Path(f"{self.path}-wal").exists()
        with self._connection() as connection:
            connection.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, int(has_journal))
            pending = self._pending(_SqliteSql(connection))
            connection.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0)
        return pending

    def _pending(self, sql: Sql) -> list[str]:
        [(application, version, tables)] = sql.tuples(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        )
        if application != APPLICATION_ID and (application or version or tables):
            raise StoreError(f"{self.path} is another program's database, not a Retentive store. Choose another path.")
        return pending_migrations(version, self.path)

    @contextmanager
    def _writer(self, patience: float) -> Iterator[apsw.Connection]:
        with self._connection() as connection:
            if not self._pool.writing.acquire(timeout=patience):
                raise StoreError(f"{self.path} is busy with a long write in this process. Try again.")
            try:
                _wait_up_to(connection, patience)
                yield connection
            finally:
                self._pool.writing.release()
                _wait_up_to(connection, PATIENCE)

    @contextmanager
    def _connection(self) -> Iterator[apsw.Connection]:
        try:
            with self._pool.borrow() as connection:
                yield connection
        except apsw.Error as error:
            advice = _ADVICE.get(type(error), "Check the disk, then run `retentive check`.")
            raise StoreError(f"Cannot use {self.path}: {error}. {advice}") from error

    def _connect(self) -> apsw.Connection:
        connection = apsw.Connection(str(self.path), apsw.SQLITE_OPEN_READWRITE, statementcachesize=250)
        _wait_up_to(connection, PATIENCE)
        connection.execute(
            "PRAGMA secure_delete = ON; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 67108864"
        ).fetchall()
        return connection


class _SqliteSql:
    epoch: object = None
    leaves_bytes = True

    def __init__(self, connection: apsw.Connection) -> None:
        self._connection = connection

    def all(self, query: str, /, **parameters: Any) -> list[Row]:
        cursor = self._execute(query, parameters)
        try:
            names = [name for name, _ in cursor.get_description()]
        except apsw.ExecutionCompleteError:
            return []
        return [dict(zip(names, row, strict=True)) for row in cursor]

    def tuples(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]:
        return self._execute(query, parameters).fetchall()

    def many(self, query: str, parameters: Iterable[Row], /) -> None:
        self._connection.executemany(query, parameters)

    def script(self, statements: str, /) -> None:
        self._connection.execute(statements).fetchall()

    def lock(self, name: str, /) -> None:
        """A write transaction already holds the whole file."""

    def _execute(self, query: str, parameters: dict[str, Any]) -> apsw.Cursor:
        query, lists = _translated(query)
        return self._connection.execute(
            query, parameters | {name: json.dumps(list(parameters[name])) for name in lists}
        )


@lru_cache(maxsize=500)
def _translated(query: str) -> tuple[str, list[str]]:
    pattern = r"\bIN :(\w+)"
    unlocked = query.replace("FOR UPDATE SKIP LOCKED", "")
    return re.sub(pattern, r"IN (SELECT value FROM json_each(:\1))", unlocked), re.findall(pattern, query)


@contextmanager
def _transaction(connection: apsw.Connection, begin: str, end: str) -> Iterator[None]:
    connection.execute(begin)
    try:
        yield
        connection.execute(end)
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def _wait_up_to(connection: apsw.Connection, seconds: float) -> None:
    """Poll briskly. SQLite's own back-off reaches 100 ms, which lets a busy writer starve the others."""

    def keep_waiting(tries: int) -> bool:
        if tries * 0.002 >= seconds:
            return False
        time.sleep(0.002)
        return True

    connection.set_busy_handler(keep_waiting)


def _use_wal(connection: apsw.Connection) -> None:
    """The switch skips the busy handler when two processes open a new file at once."""
    for _ in range(500):
        with suppress(apsw.BusyError):
            with suppress(apsw.ReadOnlyError):  # a read-only copy can still be read as it is
                connection.pragma("journal_mode", "wal")
            return
        time.sleep(0.01)
    connection.pragma("journal_mode", "wal")


def _free_journal(path: Path) -> None:
    """Reading a read-only store leaves read-only journal files, which would go on refusing writes once it is not."""
    for journal in (Path(f"{path}-wal"), Path(f"{path}-shm")):
        if os.access(path, os.W_OK) and not os.access(journal, os.W_OK):
            with suppress(OSError):  # there is none, or it is someone else's
                journal.chmod(path.stat().st_mode)


def _create_private(path: Path) -> None:
    """Never opens a file that exists: closing it would drop this process's SQLite locks on it."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        path.stat()  # a link may lead nowhere
    except (OSError, ValueError) as error:
        raise StoreError(f"Cannot create {path}: {error}. Choose a path in a writable folder.") from error
