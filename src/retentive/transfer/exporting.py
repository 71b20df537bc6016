"""Writes scopes out, all from one snapshot."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from retentive import checks, files
from retentive.access import rights
from retentive.engine import Engine
from retentive.errors import InputError
from retentive.records import Location, Memory, Message
from retentive.storage import events, history, jobs, memories, messages, relations, threads, tombstones
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.text import chunks
from retentive.text.chunks import FILLER
from retentive.transfer import export_format, readable

Shows = Callable[[Memory], bool]
_BLANKED = re.compile(f"{FILLER}+")


def export(engine: Engine, target: Location | TextIO, *, format: str, labels: Mapping[str, object]) -> int:
    """For a server's key, memories whose readers leave it out are left out, with the words that they came from."""
    checks.choice("format", format, ("jsonl", "markdown", "csv"))
    within = checks.labels(labels) and checks.in_tenant(labels)

    def shows(memory: Memory) -> bool:
        return rights.may_read(engine.key, memory.readers)

    with opened(target, getattr(engine.database, "path", None)) as out, engine.read() as transaction:
        chosen = transaction.carrying(within)
        if format == "jsonl":
            every = ((scope.labels, record) for scope in chosen for record in records(scope, shows))
            return export_format.write(out, every, transaction.now)
        if format == "csv":
            return readable.write_csv(out, filter(shows, (one for scope in chosen for one in memories.every(scope))))
        return sum(
            readable.write_markdown(out, scope.labels, filter(shows, memories.every(scope)), _history(scope))
            for scope in chosen
        )


@contextmanager
def opened(target: Location | TextIO, store: Path | None = None) -> Iterator[TextIO]:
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


def _history(scope: ScopeReader) -> Iterator[Message]:
    for message in messages.by_thread(scope):
        if not message.hidden:
            yield message.showing(chunks.show(history.without(scope, message)))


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
    """A pipe or device is written as it is."""
    is_special = path.exists() and not path.is_file()
    with (
        nullcontext(path) if is_special else files.replacing(path.resolve()) as draft,
        draft.open("w", encoding="utf-8", newline="") as out,
    ):
        yield out


def records(scope: ScopeReader, shows: Shows) -> Iterator[export_format.Record]:
    """In the order that an import needs. Tombstones are last, since one may match a message that remains."""
    yield export_format.ScopeRecord(tuple(scope.salts), scope.paused)
    left_out = set()
    for memory in memories.every(scope):
        if shows(memory):
            yield _memory(scope, memory, shows)
        else:
            left_out.add(memory.id)
    for id, other, relation in relations.every(scope):
        if left_out.isdisjoint((id, other)):
            yield export_format.RelationRecord(id, relation, other)
    yield from (export_format.ThreadRecord(**vars(thread)) for thread in threads.every(scope))
    for message in messages.every(scope):
        text = history.without(scope, message, lambda memory: not shows(memory)) if left_out else message.text
        yield _message(scope, replace(message, text=text))
    for event, number in events.numbered(scope):
        yield export_format.EventRecord(event.at, event.actor, event.action, event.subject, event.reason, number)
    yield from map(export_format.TombstonesRecord, tombstones.pages(scope))


def _memory(scope: ScopeReader, memory: Memory, shows: Shows) -> export_format.MemoryRecord:
    stored, unjudged, said_at = memories.as_stored(scope, memory)
    versions = tuple(filter(shows, memories.earlier_versions(scope, memory.id)))
    return export_format.MemoryRecord(stored, versions, unjudged, said_at)


def _message(scope: ScopeReader, message: StoredMessage) -> export_format.MessageRecord:
    shown = history.without(scope, message)
    drawn = sorted((*span, memory.id) for memory, span in history.spans_of(scope, message))
    return export_format.MessageRecord(
        **{name: value for name, value in vars(message).items() if name not in ("seq", "digest", "text")},
        text=message.text.replace(FILLER, " "),
        erased=_blanked(message.text),
        withheld=_blanked(shown) if shown != message.text else (),
        drawn=tuple(export_format.Drawn(*span) for span in drawn),
        job=export_format.QueuedJob(*job) if (job := jobs.state(scope, message.seq)) else None,
    )


def _blanked(text: str) -> tuple[export_format.Span, ...]:
    return tuple(export_format.Span(*match.span()) for match in _BLANKED.finditer(text))
