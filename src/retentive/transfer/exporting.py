"""Writes scopes out, all from one snapshot."""

import json
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, TextIO

from retentive import checks
from retentive.access import rights
from retentive.engine import Engine
from retentive.errors import InputError
from retentive.records import Key, Labels, Memory, Message, Status
from retentive.storage import history, memories, messages, scopes, threads
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Rows
from retentive.storage.times import moment
from retentive.text import chunks
from retentive.text.chunks import FILLER
from retentive.transfer import export_format, readable

Shows = Callable[[Memory], bool]
_BLANKED = re.compile(f"{FILLER}+")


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


def _write(engine: Engine, out: TextIO, format: str, labels: Mapping[str, str], shows: Shows) -> int:
    now = engine.now()
    with engine.database.read() as sql:
        chosen = scopes.with_labels(sql, labels, now)
        if format == "jsonl":
            return export_format.write(
                out, ((rows.labels, one) for rows in chosen for one in records(rows, shows)), now
            )
        if format == "csv":
            return readable.write_csv(out, filter(shows, (one for rows in chosen for one in memories.every(rows))))
        return sum(
            readable.write_markdown(out, rows.labels, filter(shows, memories.every(rows)), _history(rows))
            for rows in chosen
        )


def _history(rows: Rows) -> Iterator[Message]:
    for message in by_thread(rows):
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


def records(rows: Rows, shows: Shows) -> Iterator[export_format.Record]:
    """In the order that an import needs. Tombstones are last, since one may match a message that remains."""
    yield export_format.ScopeRecord(tuple(rows.salts), rows.paused)
    left_out = set()
    for memory in memories.every(rows):
        if shows(memory):
            yield _memory(rows, memory, shows)
        else:
            left_out.add(memory.id)
    yield from (record for record in _relations(rows) if left_out.isdisjoint((record.memory, record.other)))
    yield from (export_format.ThreadRecord(**vars(thread)) for thread in threads.every(rows))
    for message in messages.every(rows):
        text = history.without(rows, message, lambda memory: not shows(memory)) if left_out else message.text
        yield _message(rows, replace(message, text=text))
    yield from _events(rows)
    yield from _tombstones(rows)


def by_thread(rows: Rows) -> Iterator[StoredMessage]:
    query = "SELECT DISTINCT thread FROM messages WHERE scope = :scope AND thread > :a ORDER BY 1"
    for page in _pages(rows, query, a=""):
        for (thread,) in page:
            yield from messages.every(rows, thread=thread)


def _pages(rows: Rows, query: str, **after: object) -> Iterator[list[tuple[Any, ...]]]:
    """`after` gives the starting values of the query's first columns, which it is ordered by."""
    while page := rows.tuples(f"{query} LIMIT 500", **after):
        yield page
        after = dict(zip(after, page[-1], strict=False))


def _memory(rows: Rows, memory: Memory, shows: Shows) -> export_format.MemoryRecord:
    """As it is stored: a read would show a lapsed one as expired, and fill in its quotes from messages."""
    id = memory.id
    query = "SELECT status, unjudged, sayings FROM memories WHERE scope = :scope AND id = :id"
    [(status, unjudged, sayings)] = rows.tuples(query, id=id)
    quotes = rows.column("SELECT quote FROM sources WHERE scope = :scope AND memory = :id ORDER BY position", id=id)
    sources = tuple(replace(source, quote=quote) for source, quote in zip(memory.sources, quotes, strict=True))
    stored = replace(memory, status=Status(status), sources=sources)
    said_at = tuple(map(datetime.fromisoformat, json.loads(sayings)))
    versions = tuple(filter(shows, memories.earlier_versions(rows, id)))
    return export_format.MemoryRecord(stored, versions, bool(unjudged), said_at)


def _relations(rows: Rows) -> Iterator[export_format.RelationRecord]:
    query = """SELECT memory, other, relation FROM relations
        WHERE scope = :scope AND (memory, other) > (:a, :b) ORDER BY memory, other"""
    for page in _pages(rows, query, a="", b=""):
        yield from (export_format.RelationRecord(memory, relation, other) for memory, other, relation in page)


def _message(rows: Rows, message: StoredMessage) -> export_format.MessageRecord:
    shown = history.without(rows, message)
    drawn = sorted((*span, memory.id) for memory, span in history.spans_of(rows, message))
    return export_format.MessageRecord(
        **{name: value for name, value in vars(message).items() if name not in ("seq", "digest", "text")},
        text=message.text.replace(FILLER, " "),
        erased=_blanked(message.text),
        withheld=_blanked(shown) if shown != message.text else (),
        drawn=tuple(export_format.Drawn(*span) for span in drawn),
        job=_job(rows, message.seq),
    )


def _blanked(text: str) -> tuple[export_format.Span, ...]:
    return tuple(export_format.Span(*match.span()) for match in _BLANKED.finditer(text))


def _job(rows: Rows, seq: int) -> export_format.Job | None:
    query = "SELECT attempts, run_after, error FROM jobs WHERE scope = :scope AND message = :seq"
    for attempts, run_after, error in rows.tuples(query, seq=seq):
        return export_format.Job(attempts, None if run_after is None else moment(run_after), error)
    return None


def _events(rows: Rows) -> Iterator[export_format.EventRecord]:
    query = """SELECT seq, at, actor, action, subject, reason, (
            SELECT count(*) FROM events twin WHERE twin.scope = :scope AND twin.subject IS NOT DISTINCT FROM e.subject
            AND (twin.at, twin.actor, twin.action) = (e.at, e.actor, e.action)
            AND twin.reason IS NOT DISTINCT FROM e.reason AND twin.seq - e.seq <= 0  -- so the subject's index is used
        ) FROM events e WHERE scope = :scope AND seq > :a ORDER BY seq"""
    for page in _pages(rows, query, a=0):
        yield from (export_format.EventRecord(moment(at), *rest) for _, at, *rest in page)


def _tombstones(rows: Rows) -> Iterator[export_format.TombstonesRecord]:
    for page in _pages(rows, "SELECT hash FROM tombstones WHERE scope = :scope AND hash > :a ORDER BY hash", a=""):
        yield export_format.TombstonesRecord(tuple(hash for (hash,) in page))
