"""The narrow contract between the SQL, which is written once, and a database."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from importlib.resources import files
from typing import Any, Protocol

from retentive.errors import StoreError

Row = Mapping[str, Any]

PATIENCE = 60.0  # seconds to wait for another writer
CLOSED = "This store is closed. Open it again with Retentive(...)."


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
