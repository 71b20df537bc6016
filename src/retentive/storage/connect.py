"""From a store's URL to its database, and to the vector indexes that follow it."""

import os
from pathlib import Path

from retentive.checks import require
from retentive.errors import InputError
from retentive.index.vector_index import VectorIndex
from retentive.index.vector_sync import Feed
from retentive.storage.database import Database
from retentive.storage.sqlite import Sqlite


def connect(url: str | os.PathLike[str] | None) -> Database:
    if url is not None and not isinstance(url, str | os.PathLike):
        raise InputError(f"A store's URL must be text or a path, not {type(url).__name__}.")
    location = default_url() if url is None else os.fspath(url).removeprefix("sqlite:///")
    scheme, is_url, _ = location.partition("://")
    if is_url and scheme.partition("+")[0] in ("postgresql", "postgres"):
        require("postgres", "psycopg", "psycopg_pool")
        from retentive.storage.postgres import Postgres
        from retentive.storage.postgres_pool import Address

        return Postgres(Address.of(location))
    if is_url:
        raise InputError(f"Cannot open a {scheme[:20]}:// URL here. Give a file's path or a postgresql:// URL.")
    if location.strip() in ("", ":memory:"):
        raise InputError("A store is a file. Give its path; for a throwaway store, use a temporary folder.")
    return Sqlite(Path(location).expanduser())


def chosen_index(choice: VectorIndex | str | None) -> VectorIndex | None:
    if not (choice := os.environ.get("RETENTIVE_INDEX") if choice is None else choice):
        return None
    from retentive.index.vector_index import index_from

    return index_from(choice)


def feeds(database: Database, chosen: VectorIndex | None) -> list[Feed]:
    """The chosen index, and then the database's own."""
    found = [Feed(database, chosen)] if chosen else []
    if not isinstance(database, Sqlite):
        from retentive.storage.pgvector import PgVector
        from retentive.storage.postgres import Postgres

        if isinstance(database, Postgres):
            found.append(Feed(database, PgVector(database.address), smallest=database.address.hnsw_from))
    return found


def default_url() -> str:
    from platformdirs import user_data_path

    return os.environ.get("RETENTIVE_URL") or str(user_data_path("retentive") / "memory.db")
