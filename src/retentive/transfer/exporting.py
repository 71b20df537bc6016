"""Writes scopes out as JSON Lines, CSV or Markdown, all from one snapshot."""

import csv
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TextIO

from retentive import checks, files
from retentive.access import rights
from retentive.engine import Engine
from retentive.errors import InputError
from retentive.records import Labels, Location, Memory, Message, Status
from retentive.storage import events, jobs, memories, messages, relations, threads, tombstones, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.text import chunks
from retentive.text.chunks import FILLER
from retentive.transfer import export_format
from retentive.transfer.readers.spreadsheet import escape_formula

Shows = Callable[[Memory], bool]
_BLANKED = re.compile(f"{FILLER}+")
_COLUMNS = (
    "text", "kind", "status", "key", "speaker", "valid_from", "expires_at", "origin", "importance", "confidence",
    "pinned", "readers", "metadata", "user", "scope_tenant", "scope_team", "scope_project", "scope_agent", "memory_id",
)  # fmt: skip
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~&$@]|:(?=\S)(?!\d)|(?<=www)\.|^[-+=:]|(?<=\d)[.)](?=\s|$)", re.IGNORECASE)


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
            return write_csv(out, filter(shows, (one for scope in chosen for one in memories.every(scope))))
        return sum(
            write_markdown(out, scope.labels, filter(shows, memories.every(scope)), _history(scope)) for scope in chosen
        )


@contextmanager
def opened(target: Location | TextIO, store: Path | None = None) -> Iterator[TextIO]:
    """A file appears whole or not at all. A stream, pipe or device is written as it is."""
    if not isinstance(target, str | os.PathLike):
        try:
            target.write("")
        except (AttributeError, TypeError, ValueError):
            raise InputError("Give a path, or a file opened for writing text, such as open(path, 'w').") from None
        yield target
        return
    path = Path(target)
    try:
        if store and str(path.resolve()) in (f"{store.resolve()}{ending}" for ending in ("", "-wal", "-shm")):
            raise InputError(f"{path} is the store itself. Choose another path for the export.")
        is_special = path.exists() and not path.is_file()
        with (
            nullcontext(path) if is_special else files.replacing(path.resolve()) as draft,
            draft.open("w", encoding="utf-8", newline="") as out,
        ):
            yield out
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose a file in a writable folder.") from error


# JSON Lines, which an import reads back without loss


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
    yield from threads.every(scope)
    for message in messages.every(scope):
        text = visibility.visible_text(scope, message, lambda memory: not shows(memory)) if left_out else message.text
        yield _message(scope, replace(message, text=text))
    for event, number in events.numbered(scope):
        yield export_format.EventRecord(event.at, event.actor, event.action, event.subject, event.reason, number)
    yield from map(export_format.TombstonesRecord, tombstones.pages(scope))


def _memory(scope: ScopeReader, memory: Memory, shows: Shows) -> export_format.MemoryRecord:
    stored, unjudged, said_at = memories.as_stored(scope, memory)
    versions = tuple(filter(shows, memories.earlier_versions(scope, memory.id)))
    return export_format.MemoryRecord(stored, versions, unjudged, said_at)


def _message(scope: ScopeReader, message: StoredMessage) -> export_format.MessageRecord:
    shown = visibility.visible_text(scope, message)
    drawn = sorted((*span, memory.id) for memory, span in visibility.spans_of(scope, message))
    return export_format.MessageRecord(
        **{name: value for name, value in vars(message).items() if name not in ("seq", "digest", "text")},
        text=message.text.replace(FILLER, " "),
        erased=_blanked(message.text),
        withheld=_blanked(shown) if shown != message.text else (),
        drawn=tuple(export_format.DrawnSpan(*span) for span in drawn),
        job=export_format.QueuedJob(*job) if (job := jobs.state(scope, message.seq)) else None,
    )


def _blanked(text: str) -> tuple[export_format.Span, ...]:
    return tuple(export_format.Span(*match.span()) for match in _BLANKED.finditer(text))


# CSV and Markdown, for people. Stored text stays text in both.


def write_csv(out: TextIO, shown: Iterable[Memory]) -> int:
    out.write("\ufeff")  # without it, Excel does not read UTF-8
    rows = csv.writer(out, quoting=csv.QUOTE_ALL)  # quoted, since some locales split cells at semicolons
    rows.writerow(_COLUMNS)
    count = 0
    for memory in shown:
        cells = _cells(memory)
        rows.writerow("" if cells[name] is None else escape_formula(str(cells[name])) for name in _COLUMNS)
        count += 1
    return count


def _cells(memory: Memory) -> dict[str, object]:
    return {
        **vars(memory),
        **{f"scope_{name}": label for name, label in vars(memory.scope).items()},
        "user": memory.scope.user,
        "memory_id": memory.id,
        "status": _status(memory),
        "valid_from": memory.valid_from.isoformat(),
        "expires_at": memory.expires_at and memory.expires_at.isoformat(),
        "readers": json.dumps(memory.readers, ensure_ascii=False) if memory.readers else None,
        "metadata": json.dumps(memory.metadata, ensure_ascii=False) if memory.metadata else None,
    }


def _status(memory: Memory) -> str:
    return "done" if memory.done_at and memory.status == Status.ACTIVE else memory.status


def write_markdown(out: TextIO, labels: Labels, shown: Iterable[Memory], dialogue: Iterable[Message]) -> int:
    """One scope. Its messages must come thread by thread."""
    count = 0
    out.write(f"# {_inline(str(labels))}\n\n## Memories\n\n")
    for memory in shown:
        details = [_status(memory), memory.reason, memory.speaker, memory.key and f"key {memory.key}", memory.id]
        _write_entry(out, memory.kind, [f"{memory.valid_from:%Y-%m-%d}", *details], memory.text)
        count += 1
    for thread, said in groupby(dialogue, key=lambda message: message.thread):
        out.write(f"## Thread {_inline(thread)}\n\n")
        for message in said:
            _write_entry(out, message.role, [message.speaker, f"{message.at:%Y-%m-%d %H:%M %z}"], message.text)
            count += 1
    return count


def _history(scope: ScopeReader) -> Iterator[Message]:
    for message in messages.by_thread(scope):
        if not message.hidden:
            yield message.showing(chunks.show(visibility.visible_text(scope, message)))


def _write_entry(out: TextIO, title: str, details: list[str | None], text: str) -> None:
    quoted = "".join(f"> {_inline(line)}  \n" for line in text.strip().splitlines())
    out.write(f"**{title}** · {' · '.join(_inline(detail) for detail in details if detail)}\n\n{quoted}\n")


def _inline(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(_CONTROLS.sub("\ufffd", text).split()))
