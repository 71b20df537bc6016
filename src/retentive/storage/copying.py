"""Copies a store row for row, between any two databases.

Each scope is read in one snapshot, written in one transaction and read back. A second run skips the scopes that
are the same, so it resumes an interrupted copy, or brings a finished one up to date.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from retentive import files
from retentive.errors import InputError, StoreError
from retentive.storage import index_jobs, scopes, scrubbing, settings
from retentive.storage.database import Database, Row, Sql
from retentive.storage.sqlite import Sqlite

_PAGE = 2000
_OWN_SETTINGS = ("identity", "copy", *scrubbing.DEBTS)
_SHARED = {"api_keys": "tenant, id"}  # tables that belong to no scope, with their keys


def copy(source: Database, target: Database, on_progress: Callable[[int, int], None] | None = None) -> int:
    """Returns how many scopes it wrote."""
    identity = _identity(source)
    _begin(target, identity)
    with source.read() as sql, target.read() as other:
        wanted, present = _revisions(sql), _revisions(other)
    with target.write() as sql:
        for id in present.keys() - wanted.keys():  # first, since a newer scope may have the same labels
            _clear(sql, id)
    written = 0
    for done, id in enumerate(wanted, 1):
        written += _copy_scope(source, target, id)
        if on_progress:
            on_progress(done, len(wanted))
    with source.read() as sql, target.write() as other:
        _copy_shared(sql, other)
        settings.put(other, "copy", {"of": identity, "finished_as": _fingerprint(other)})
    if present:
        target.scrub(rewrite_up_to=float("inf"))  # what it replaced may since have been erased
    return written


def refuse_unfinished(database: Database) -> None:
    with database.read() as sql:
        if (record := settings.get(sql, "copy")) and not record["finished_as"]:
            raise StoreError(f"{database} is an unfinished copy. Run the same `retentive copy` again to finish it.")


def backup(database: Database, target: Path) -> None:
    """A SQLite file, which appears only once it is whole."""
    if target.exists():
        raise InputError(f"{target} exists already. Choose a new path for the backup.")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with files.replacing(target) as draft:
            if isinstance(database, Sqlite):
                database.copy_file(draft)
            else:
                with closing(Sqlite(draft)) as file:
                    copy(database, file)
    except OSError as error:
        raise StoreError(f"Cannot create {target}: {error}. Choose a path in a writable folder.") from error


def _identity(database: Database) -> str:
    """Says which store a copy is of, wherever that has moved to."""
    with database.read() as sql:
        if known := settings.get(sql, "identity"):
            return str(known)
    with database.write() as sql:
        sql.lock("identity")
        settings.put(sql, "identity", made := settings.get(sql, "identity") or secrets.token_hex(16))
    return str(made)


def _begin(target: Database, identity: str) -> None:
    with target.write() as sql:
        sql.lock("copy")
        record = settings.get(sql, "copy") or {"of": None}
        if settings.get(sql, "identity") == identity:
            raise InputError("That is the same store, or a backup of it. Give an empty one as the destination.")
        if record["of"] != identity and (_revisions(sql) or _shared_rows(sql)):
            raise InputError(f"{target} holds another store. Copy to an empty one, or merge with export and import.")
        if record["of"] == identity and record["finished_as"] not in (None, _fingerprint(sql)):
            raise InputError(f"{target} has been written to since it was copied. Copy to an empty store instead.")
        settings.put(sql, "copy", {"of": identity, "finished_as": None})


def _copy_scope(source: Database, target: Database, id: int) -> bool:
    with source.read() as sql:
        wanted = _digest(sql, id)
        with target.read() as other:
            if _digest(other, id) == wanted:
                return False
        with target.write() as other:
            _clear(other, id)
            for table, page in _pages(sql, id):
                _insert(other, table, page)
            if _digest(other, id) != wanted:
                raise StoreError(f"A scope read back differently from {target}. Run `retentive check` on both stores.")
    return True


def _copy_shared(sql: Sql, other: Sql) -> None:
    for name, value in sql.tuples("SELECT name, value FROM settings"):
        if name not in _OWN_SETTINGS:
            other.all("DELETE FROM settings WHERE name = :name", name=name)
            _insert(other, "settings", [{"name": name, "value": value}])
    for table in _SHARED:
        other.all(f"DELETE FROM {table}")
        _insert(other, table, sql.all(f"SELECT * FROM {table}"))
    if _shared_rows(sql) != _shared_rows(other):
        raise StoreError("The keys read back differently from the copy. Run `retentive check` on both stores.")


def _pages(sql: Sql, id: int) -> Iterator[tuple[str, list[Row]]]:
    yield "scopes", sql.all("SELECT * FROM scopes WHERE id = :id", id=id)
    for table, key in scopes.TABLES.items():
        first = f"SELECT * FROM {table} WHERE scope = :scope {{}} ORDER BY {', '.join(key)} LIMIT {_PAGE}"
        later = first.format(f"AND ({', '.join(key)}) > ({', '.join(f':{column}' for column in key)})")
        page = sql.all(first.format(""), scope=id)
        yield table, page
        while len(page) == _PAGE:
            yield table, (page := sql.all(later, scope=id, **{column: page[-1][column] for column in key}))


def _digest(sql: Sql, id: int) -> bytes:
    digest = hashlib.sha256()
    for table, page in _pages(sql, id):
        digest.update(repr((table, [tuple(row.values()) for row in page])).encode())
    return digest.digest()


def _insert(sql: Sql, table: str, rows: list[Row]) -> None:
    if rows:
        names, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
        sql.many(f"INSERT INTO {table} ({names}) VALUES ({values})", rows)


def _clear(sql: Sql, id: int) -> None:
    index_jobs.start_over(sql, id)
    scopes.delete(sql, id)


def _revisions(sql: Sql) -> dict[int, int]:
    return dict(sql.tuples("SELECT id, revision FROM scopes ORDER BY id"))


def _shared_rows(sql: Sql) -> list[Row]:
    return [row for table, key in _SHARED.items() for row in sql.all(f"SELECT * FROM {table} ORDER BY {key}")]


def _fingerprint(sql: Sql) -> str:
    """It changes with any write."""
    return hashlib.sha256(repr((_revisions(sql), _shared_rows(sql))).encode()).hexdigest()
