"""Importing a file of any known format. Each step is safe to repeat, so a second run resumes."""

import json
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import BinaryIO, get_args

from retentive import arguments, checks, serialization
from retentive.curation import admission, remember
from retentive.engine import Engine, Handle
from retentive.errors import InputError, ModelError, StoreError
from retentive.privacy import pauses
from retentive.records import Curate, ImportReport, Status
from retentive.storage import memories, tombstones
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.transfer.conversations import import_conversation
from retentive.transfer.owners import Progress, Routing
from retentive.transfer.readers import DateOrder, ExportEntry, Note, Problem, Transcript, sources
from retentive.transfer.restoring import Restorer

OnProgress = Callable[[ImportReport, float | None], None]
FOREIGN_SCOPE = "into and fallback must be scopes of this store. Get one from its scope()."
_READ_AHEAD = 1 << 18  # bytes that the reader may have taken beyond the record that it yields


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
    owners = Routing(engine, into, fallback)
    run = _Run(owners, curate, on_progress)
    try:
        for step in owners.kept_apart(_steps(readable(source), date_order)):
            run.take(step)
        run.finish()
    except (ModelError, StoreError) as error:
        raise type(error)(f"{error} What was imported is kept: import the file again to resume.") from error
    return run.report


def readable(source: str | PathLike[str] | BinaryIO) -> Path | BinaryIO:
    if isinstance(source, str | PathLike):
        return Path(source)
    if not hasattr(source, "read") or not isinstance(source.read(0), bytes):
        raise InputError("Give a path, or a file opened in binary mode, such as open(path, 'rb').")
    return source


def _steps(source: Path | BinaryIO, date_order: DateOrder | None) -> Iterator[Progress]:
    """The reader runs ahead, so an item's own size says where within that lead it ends."""
    count, reached = sources.ByteCount(), 0
    for item in sources.read(source, count=count, date_order=date_order):
        if count.total and count.read:
            content = item.messages if isinstance(item, Transcript) else getattr(item, "text", item)
            reached = min(count.read, count.total, max(reached + len(str(content)), count.read - _READ_AHEAD))
            yield item, reached / count.total
        else:
            yield item, None


class _Run:
    def __init__(self, owners: Routing, curate: Curate, on_progress: OnProgress | None) -> None:
        self.report = ImportReport()
        self._owners, self._curate, self._on_progress = owners, curate, on_progress
        self._restorer = Restorer(self.report)
        self._done = 0.0

    def take(self, step: Progress) -> None:
        item, fraction = step

        def on_share(share: float) -> None:
            self._tell(fraction and self._done + share * (fraction - self._done))

        if isinstance(item, Problem):
            self.report.problems.append(f"{item.position}: {item.reason}")
        else:
            self._owners.require_one(item)
            try:
                self._store(item, on_share)
            except (InputError, admission.Dropped) as error:
                self.report.problems.append(f"{item.position}: {error}")
        self._done = fraction or 0.0
        self._tell(fraction)

    def finish(self) -> None:
        self._restorer.flush()
        self._tell(1.0)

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
            import_conversation(handle, item, self._curate, self.report, on_share)
        else:
            _import_note(handle, item, self.report)

    def _tell(self, fraction: float | None) -> None:
        if self._on_progress:
            self._on_progress(self.report, fraction)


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
    """Its words and its source. ScopeReader of a table have no source, and may differ only in their other cells."""
    given = note.arguments
    details = arguments.fields(**{name: given.get(name) for name in ("key", "readers", "metadata")})
    text = " ".join(arguments.memory_text(note.text, details.get("key")).split())
    at = checks.optional_moment("at", given.get("at"))
    origin = given.get("source") or [at and at.timestamp(), serialization.dump(details)]
    return "note", text, json.dumps(origin, sort_keys=True)


def _is_known(scope: ScopeReader, note: Note, identity: tuple[str, ...]) -> bool:
    id = checks.optional_name("memory_id", note.id)
    return bool(tombstones.among(scope, [identity, ("memory", id or "")]) or (id and memories.exists(scope, id)))
