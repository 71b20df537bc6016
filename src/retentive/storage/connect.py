"""From a store's URL to its database."""

import os
from pathlib import Path

from retentive.errors import InputError
from retentive.storage.database import Database
from retentive.storage.sqlite import Sqlite


def connect(url: str | os.PathLike[str] | None) -> Database:
    if url is not None and not isinstance(url, str | os.PathLike):
        raise InputError(f"A store's URL must be text or a path, not {type(url).__name__}.")
    location = default_url() if url is None else os.fspath(url).removeprefix("sqlite:///")
    if "://" in location:
        raise InputError(f"Cannot open a {location.partition('://')[0]}:// URL. Give the path of a file.")
    if location.strip() in ("", ":memory:"):
        raise InputError("A store is a file. Give its path; for a throwaway store, use a temporary folder.")
    return Sqlite(Path(location).expanduser())


def default_url() -> str:
    from platformdirs import user_data_path

    return os.environ.get("RETENTIVE_URL") or str(user_data_path("retentive") / "memory.db")
