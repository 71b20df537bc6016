"""Imports a file of any known format. Each step is safe to repeat, so a second run resumes."""

import json
import pickle
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import BinaryIO, get_args

from retentive import checks, memory_fields, serialization
from retentive.curation import admission, remember, worker
from retentive.engine import Engine, Handle
from retentive.errors import InputError, ModelError, StoreError
from retentive.messages import parser
from retentive.messages.observe import observe
from retentive.messages.parser import ParsedMessage
from retentive.privacy import pauses
from retentive.records import Curate, ImportReport, Labels, Outcome, SkipReason, Status
from retentive.storage import memories, tombstones
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.transfer.readers import DateOrder, ExportEntry, Item, Note, Problem, Transcript, sources
from retentive.transfer.readers.transcripts import with_ids
from retentive.transfer.restoring import Restorer

OnProgress = Callable[[ImportReport, float | None], None]
_Step = tuple[Item, float | None]  # an item, and the fraction of the file that is done once it is stored

FOREIGN_SCOPE = "into and fallback must be scopes of this store. Get one from its scope()."
_READ_AHEAD = 1 << 18  # bytes that the reader may have taken beyond the record that it yields
_DEFAULT_TENANT = Labels().tenant
_BATCH = 500
_BLANK = {"role": "system", "content": ""}  # stored nowhere; without it, a lone message would count as new each time


def import_file(
    engine: Engine,
    source: str | PathLike[str] | BinaryIO,
    *,
    into: object,
    fallback: object,
    curate: Curate,
    date_order: DateOrder | None,
    on_progress: OnProgress | None,
) -> ImportReport:
    checks.choice("curate", curate, get_args(Curate))
    checks.choice("date_order", date_order or "dmy", get_args(DateOrder))
    if not isinstance(into, Handle | None) or not isinstance(fallback, Handle | None):
        raise InputError(FOREIGN_SCOPE)
    importer = _Importer(_Owners(engine, into, fallback), curate, on_progress)
    try:
        return importer.run(_steps(readable(source), date_order))
    except (ModelError, StoreError) as error:
        raise type(error)(f"{error} What was imported is kept: import the file again to resume.") from error


def readable(source: str | PathLike[str] | BinaryIO) -> Path | BinaryIO:
    if isinstance(source, str | PathLike):
        return Path(source)
    if not hasattr(source, "read") or not isinstance(source.read(0), bytes):
        raise InputError("Give a path, or a file opened in binary mode, such as open(path, 'rb').")
    return source


def _steps(source: Path | BinaryIO, date_order: DateOrder | None) -> Iterator[_Step]:
    """The reader runs ahead, so an item's own size says where within that lead it ends."""
    count, reached = sources.ByteCount(), 0
    for item in sources.read(source, count=count, date_order=date_order):
        if count.total and count.read:
            content = item.messages if isinstance(item, Transcript) else getattr(item, "text", item)
            reached = min(count.read, count.total, max(reached + len(str(content)), count.read - _READ_AHEAD))
            yield item, reached / count.total
        else:
            yield item, None


@dataclass(frozen=True)
class _Owners:
    """Which scope each record goes to. Two owners' records never end up in one."""

    engine: Engine
    into: Handle | None
    fallback: Handle | None

    def require_one(self, item: Item) -> None:
        if not (self.into or self.fallback or _labels(item)):
            raise InputError(f"The file names no owner ({item.position}). Say whose it is, with into= or --user.")

    def of(self, item: Item) -> Handle:
        if self.into:
            return self.into
        labels = {name: checks.name(name, value) for name, value in _labels(item).items()}
        base = self.fallback or Handle(self.engine, Labels())
        return replace(base, labels=Labels(**labels | self._tenant())) if labels else base

    def kept_apart(self, steps: Iterator[_Step]) -> Iterator[_Step]:
        """From the first record whose owner is overridden, the file is read to its end before any is stored."""
        for step in steps:
            if self._overridden(step[0]):
                yield from self._of_one_owner(chain([step], steps))
            else:
                yield step

    def _of_one_owner(self, steps: Iterator[_Step]) -> Iterator[_Step]:
        first, count = None, 0
        with tempfile.TemporaryFile() as held:  # a stream cannot be read twice
            for step in steps:
                if owner := self._overridden(step[0]):
                    first = first or (owner, step[0].position)
                    if owner != first[0]:
                        raise self._mixed(first[1], step[0].position)
                pickle.dump(step, held)
                count += 1
            held.seek(0)
            for _ in range(count):
                yield pickle.load(held)

    def _overridden(self, item: Item) -> dict[str, str]:
        """The labels of the item that the caller's choice would replace."""
        labels = _labels(item)
        if not self.into:
            return {name: labels[name] for name in self._tenant() if name in labels}
        if isinstance(item, Note) and "user" in labels:  # what one user told several agents is still theirs
            return {name: label for name, label in labels.items() if name != "agent"}
        return labels

    def _tenant(self) -> dict[str, str]:
        tenant = self.fallback.labels.tenant if self.fallback else _DEFAULT_TENANT
        return {} if tenant == _DEFAULT_TENANT else {"tenant": tenant}

    def _mixed(self, first: str, second: str) -> InputError:
        what, target = ("owners", "scope") if self.into else ("tenants", "tenant")
        return InputError(
            f"The file names several {what} (see {first} and {second}), and they must not be mixed in one {target}. "
            f"None of their records was imported. Import it without choosing a {target}, and each keeps its own."
        )


def _labels(item: Item) -> dict[str, str]:
    return item.labels if isinstance(item, Note | ExportEntry) else {}


class _Importer:
    def __init__(self, owners: _Owners, curate: Curate, on_progress: OnProgress | None) -> None:
        self._owners, self._curate, self._on_progress = owners, curate, on_progress
        self._report = ImportReport()
        self._restorer = Restorer(self._report)

    def run(self, steps: Iterator[_Step]) -> ImportReport:
        done = 0.0
        for item, fraction in self._owners.kept_apart(steps):
            if isinstance(item, Problem):
                self._report.problems.append(f"{item.position}: {item.reason}")
            else:
                self._owners.require_one(item)
                try:
                    self._store(item, partial(self._tell_between, done, fraction))
                except (InputError, admission.Dropped) as error:
                    self._report.problems.append(f"{item.position}: {error}")
            done = fraction or 0.0
            self._tell(fraction)
        self._restorer.flush()
        self._tell(1.0)
        return self._report

    def _tell(self, fraction: float | None) -> None:
        if self._on_progress:
            self._on_progress(self._report, fraction)

    def _tell_between(self, start: float, end: float | None, share: float) -> None:
        self._tell(end and start + share * (end - start))

    def _store(self, item: Transcript | Note | ExportEntry, on_share: Callable[[float], None]) -> None:
        handle = self._owners.of(item)
        if isinstance(item, ExportEntry):
            self._restorer.add(handle, item)
            return
        self._restorer.flush()
        with handle.read() as scope:
            # A paused `observe` would mark every message as never to be added, even by a later import.
            pauses.refuse_if_paused(scope)
        if isinstance(item, Transcript):
            _import_conversation(handle, item, self._curate, self._report, on_share)
        else:
            _import_note(handle, item, self._report)


# Conversations


def _import_conversation(
    handle: Handle, conversation: Transcript, curate: Curate, report: ImportReport, on_share: Callable[[float], None]
) -> None:
    """Of any length, through `observe`. `on_share` hears how much of the conversation is done."""
    checks.name("Its id", conversation.thread)
    checks.optional_moment("Its time", conversation.at)

    def on_count(start: int, count: float) -> None:
        on_share((start + count) / len(conversation.messages))

    for start, batch in _batches(conversation):
        outcome = _observe(handle, batch, "later" if curate == "now" else curate, report)
        if curate == "now":
            _curate(handle, outcome, batch, report, partial(on_count, start))
        on_count(start, len(batch.messages))
    report.conversations += 1


def _batches(conversation: Transcript) -> Iterator[tuple[int, Transcript]]:
    """Messages without ids are aligned with the stored thread, which works only whole and in a thread of their own."""
    sizes = [len(str(message.content)) for message in conversation.messages]
    fits = len(sizes) < checks.BATCH_SIZE and sum(sizes) < checks.BATCH_LENGTH
    if fits and conversation.named and not all(message.id for message in conversation.messages):
        yield 0, conversation
        return
    said, start = with_ids(conversation.messages, trust_numbers=conversation.named), 0
    while start < len(said):
        end = _end_of_batch(said, sizes, start)
        yield start, replace(conversation, messages=said[start:end], places=conversation.places[start:end])
        start = end


def _end_of_batch(said: list[ParsedMessage], sizes: list[int], start: int) -> int:
    """Before a user's turn if it can be, since a reply or a tool's result is read with what led to it."""
    end, size = start + 1, sizes[start]
    while end < min(len(said), start + _BATCH) and (size := size + sizes[end]) < checks.BATCH_LENGTH:
        end += 1
    return next((at for at in range(end, start, -1) if at == len(said) or _opens_a_turn(said[at])), end)


def _opens_a_turn(message: ParsedMessage) -> bool:
    return message.role == "user" and not message.results


def _observe(handle: Handle, batch: Transcript, curate: Curate, report: ImportReport) -> Outcome:
    def record(said: list[ParsedMessage]) -> Outcome:
        outcome = observe(handle, [*said, _BLANK], thread=batch.thread, at=batch.at, curate=curate)
        unstorable = sum(skipped.reason in (SkipReason.PRIVATE, SkipReason.NO_TEXT) for skipped in outcome.skipped) - 1
        report.messages += outcome.new_messages
        report.known += max(0, len(said) - outcome.new_messages - unstorable)
        return outcome

    try:
        return record(batch.messages)
    except InputError:
        return record(list(_sound_messages(batch, report)))


def _sound_messages(batch: Transcript, report: ImportReport) -> Iterator[ParsedMessage]:
    for place, message in zip(batch.places, batch.messages, strict=True):
        try:
            parser.storable(message, tools={})
        except InputError as error:
            report.problems.append(f"{place}: {error}")
        else:
            yield message


def _curate(
    handle: Handle, outcome: Outcome, batch: Transcript, report: ImportReport, on_count: Callable[[float], None]
) -> None:
    """This also finishes what an earlier run left waiting in the thread."""
    expected, done = max(1, sum(message.role == "user" for message in batch.messages)), 0
    memories, pending = report.memories, report.pending

    def on_curated(count: int) -> None:
        nonlocal done
        done += count
        report.memories, report.pending = memories + len(outcome.added), pending + len(outcome.pending)
        on_count(len(batch.messages) * min(1, done / expected))

    worker.curate_thread(handle, outcome, on_curated)


# Ready-made memories


class _AlreadyImported(Exception):
    """Another import stored the note while this one was judging it."""


def _import_note(handle: Handle, note: Note, report: ImportReport) -> None:
    """A tombstone marks the note as seen, so it is neither added twice nor brought back once forgotten."""
    identity = _identity(note)

    def mark_seen(unit: UnitOfWork) -> None:
        if _is_known(unit, note, identity):
            raise _AlreadyImported
        tombstones.add(unit, [identity])

    with handle.read() as scope:
        if _is_known(scope, note, identity):
            report.known += 1
            return
    draft = remember.admitted(handle, note.text, **note.arguments)
    try:
        kept = remember.keep(handle, draft, check=mark_seen)
    except _AlreadyImported:
        kept = None
    if kept is None or kept.id != draft.id:
        report.known += 1
    elif kept.status == Status.PENDING:
        report.pending += 1
    else:
        report.memories += 1


def _identity(note: Note) -> tuple[str, ...]:
    """Its words and its source. Rows of a table have no source, and may differ only in their other cells."""
    given = note.arguments
    details = memory_fields.fields(**{name: given.get(name) for name in ("key", "readers", "metadata")})
    text = " ".join(memory_fields.memory_text(note.text, details.get("key")).split())
    at = checks.optional_moment("at", given.get("at"))
    origin = given.get("source") or [at and at.timestamp(), serialization.dump(details)]
    return "note", text, json.dumps(origin, sort_keys=True)


def _is_known(scope: ScopeReader, note: Note, identity: tuple[str, ...]) -> bool:
    id = checks.optional_name("memory_id", note.id)
    return bool(tombstones.among(scope, [identity, ("memory", id or "")]) or (id and memories.exists(scope, id)))
