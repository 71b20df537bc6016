"""The narrow contract between the SQL, which is written once, and a database, and how it holds times."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from datetime import UTC, datetime, timedelta, timezone
from importlib.resources import files
from typing import Any, Protocol, overload

from retentive.errors import StoreError

Row = Mapping[str, Any]

PATIENCE = 60.0  # seconds to wait for another writer
CLOSED = "This store is closed. Open it again with Retentive(...)."
FOREVER = 2**62
DAY = 86_400_000_000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


class Sql(Protocol):
    """An open transaction. Parameters are written `:name`, and `IN :name` takes a list.

    `FOR UPDATE SKIP LOCKED` means nothing where a writer has the whole database.
    """

    epoch: object  # it changes whenever the database may have gone back in time, as after a failover
    leaves_bytes: bool  # whether deleted rows linger until `Database.scrub`

    def all(self, query: str, /, **parameters: Any) -> list[Row]: ...
    def tuples(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]: ...
    def many(self, query: str, parameters: Iterable[Row], /) -> None: ...
    def script(self, statements: str, /) -> None: ...
    def lock(self, name: str, /) -> None:
        """Keep out, until the transaction ends, every other writer that locks the same name."""


class Database(Protocol):
    def read(self) -> AbstractContextManager[Sql]:
        """A transaction that sees one snapshot and waits for nobody."""

    def write(self, *, dry_run: bool = False, best_effort: bool = False) -> AbstractContextManager[Sql]:
        """A durable transaction. A dry run is rolled back. A best-effort one neither waits nor syncs."""

    def scrub(self, *, rewrite_up_to: float) -> bool:
        """Remove the bytes of deleted rows, and rewrite a file up to that size. False if some may linger."""

    def problems(self) -> list[str]:
        """Damage that the database itself can find."""

    def close(self) -> None: ...


def migrations() -> list[str]:
    """The numbered scripts in order. A store's format version is the count that it has run."""
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def pending_migrations(version: int, where: object) -> list[str]:
    scripts = migrations()
    if version > len(scripts):
        raise StoreError(
            f"{where} has format {version}, from a newer Retentive; this one reads up to {len(scripts)}. "
            "Upgrade Retentive. Nothing was changed."
        )
    return scripts[version:]


@overload
def ticks(time: datetime) -> int: ...
@overload
def ticks(time: None) -> None: ...
def ticks(time: datetime | None) -> int | None:
    return None if time is None else (time - _EPOCH) // _TICK


def offset(time: datetime | None) -> int | None:
    return None if time is None else int((time.utcoffset() or timedelta()).total_seconds())


def moment(count: int, seconds_east: int | None = 0) -> datetime:
    time = _EPOCH + timedelta(microseconds=count)
    return time.astimezone(timezone(timedelta(seconds=seconds_east))) if seconds_east else time
