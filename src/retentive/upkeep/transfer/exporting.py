"""Writes scopes out, all from one snapshot."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from retentive import checks, rights
from retentive.engine import Engine
from retentive.errors import InputError
from retentive.formats import own, readable
from retentive.records import Key, Labels, Memory, Message
from retentive.storage import history, memories, scopes
from retentive.storage.scopes import Rows
from retentive.text import chunks
from retentive.upkeep.transfer import snapshot


def export(
    engine: Engine,
    target: str | os.PathLike[str] | TextIO,
    format: str,
    labels: Mapping[str, str],
    key: Key | None = None,
) -> int:
    """For a server's `key`, memories whose readers leave it out are left out, with the words that they came from."""
    checks.choice("format", format, ("jsonl", "markdown", "csv"))
    labels = labels and Labels(**labels).as_dict()

    def shows(memory: Memory) -> bool:
        return key is None or rights.may_read(key, memory.readers)

    with opened(target, getattr(engine.database, "path", None)) as out:
        return _write(engine, out, format, labels, shows)


@contextmanager
def opened(target: str | os.PathLike[str] | TextIO, store: Path | None = None) -> Iterator[TextIO]:
    if not isinstance(target, str | os.PathLike):
        yield _text_stream(target)
        return
    path = Path(target)
    try:
        _refuse_the_store(store, path)
        with _replacing(path) as out:
            yield out
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose a file in a writable folder.") from error


def _write(engine: Engine, out: TextIO, format: str, labels: Mapping[str, str], shows: snapshot.Shows) -> int:
    now = engine.now()
    with engine.database.read() as sql:
        chosen = scopes.with_labels(sql, labels, now)
        if format == "jsonl":
            return own.write(out, ((rows.labels, one) for rows in chosen for one in snapshot.records(rows, shows)), now)
        if format == "csv":
            return readable.write_csv(out, filter(shows, (one for rows in chosen for one in memories.every(rows))))
        return sum(
            readable.write_markdown(out, rows.labels, filter(shows, memories.every(rows)), _history(rows))
            for rows in chosen
        )


def _history(rows: Rows) -> Iterator[Message]:
    for message in snapshot.by_thread(rows):
        if not message.hidden:
            yield message.showing(chunks.show(history.without(rows, message)))


def _text_stream(target: TextIO) -> TextIO:
    try:
        target.write("")
    except (AttributeError, TypeError, ValueError):
        raise InputError("Give a path, or a file opened for writing text, such as open(path, 'w').") from None
    return target


def _refuse_the_store(store: Path | None, path: Path) -> None:
    if store and str(path.resolve()) in (f"{store.resolve()}{ending}" for ending in ("", "-wal", "-shm")):
        raise InputError(f"{path} is the store itself. Choose another path for the export.")


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    """A private file that takes the path's place only once it is whole. A pipe or device is written as it is."""
    if path.exists() and not path.is_file():
        with path.open("w", encoding="utf-8", newline="") as out:
            yield out
        return
    path = path.resolve()
    descriptor, draft = tempfile.mkstemp(prefix=".export-", suffix=".partial", dir=path.parent)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8", newline="") as out:
            yield out
            out.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
