"""Puts the records of Retentive's own export into a store. It only adds: what is there, or was forgotten, wins."""

import re
from dataclasses import replace
from typing import cast, get_args

from retentive import checks, memory_fields
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.records import Event, ImportReport, Kind, Memory, Source, Status
from retentive.search import embedding
from retentive.storage import events, jobs, memories, messages, relations, threads, tombstones, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.secrets import redact
from retentive.transfer import export_format
from retentive.transfer.readers import ExportEntry

_BATCH = 500
_BATCH_LENGTH = 8_000_000
_LARGEST = 2**31 - 1
_HASH = re.compile(r"[0-9a-f]{32}")
_ROLES = ("user", "assistant", "system", "tool")
_AS_ARGUMENTS = ("entities", "metadata", "key", "link", "readers", "importance", "confidence")


class Restorer:
    """Gathers one scope's records, and stores each batch in one transaction."""

    def __init__(self, report: ImportReport) -> None:
        self._report = report
        self._handle: Handle | None = None
        self._batch: list[ExportEntry] = []
        self._length = 0
        self._merging = False  # whether the scope has a past of its own, apart from the export's

    def add(self, handle: Handle, entry: ExportEntry) -> None:
        record = _validate(entry.record)
        elsewhere = self._handle is None or handle.labels != self._handle.labels
        if elsewhere or len(self._batch) >= _BATCH or self._length > _BATCH_LENGTH:
            self.flush()
        self._handle = handle
        self._batch.append(replace(entry, record=record))
        self._length += len(str(record))

    def flush(self) -> None:
        batch, self._batch, self._length = self._batch, [], 0
        if not (self._handle and batch):
            return
        with self._handle.in_bulk().write() as unit:
            for entry in batch:
                try:
                    self._put(unit, entry.record)
                except InputError as error:
                    self._report.problems.append(f"{entry.position}: {error}")
        embedding.embed_missing(self._handle)

    def _put(self, unit: UnitOfWork, record: export_format.Record) -> None:
        report = self._report
        match record:
            case export_format.ScopeRecord():
                _put_scope(unit, record)
                self._merging = unit.salts[0] not in record.salts
            case export_format.MemoryRecord() if _knows_memory(unit, record.memory):
                report.known += 1
            case export_format.MemoryRecord():
                _put_memory(unit, record, unjudged=record.unjudged or self._merging)
                report.pending += record.memory.status == Status.PENDING
                report.memories += record.memory.status != Status.PENDING
            case export_format.MessageRecord() if _knows_message(unit, _as_stored(record)):
                report.known += 1
            case export_format.MessageRecord():
                opens_thread = not messages.page(unit, thread=record.thread, limit=1)
                _put_message(unit, record)
                report.messages += 1
                report.conversations += opens_thread
            case export_format.RelationRecord():
                _put_relation(unit, record)
            case threads.Thread():
                _put_thread(unit, record)
            case export_format.EventRecord():
                _put_event(unit, record)
            case export_format.TombstonesRecord():
                tombstones.add_hashes(unit, record.hashes)


def _put_scope(unit: UnitOfWork, record: export_format.ScopeRecord) -> None:
    if unit.revision == 0 and unit.last_seq == 0:
        unit.salts, unit.paused = [], record.paused
    unit.salts = list(dict.fromkeys([*unit.salts, *record.salts]))
    unit.create()


def _was_forgotten(scope: ScopeReader, id: str) -> bool:
    return bool(tombstones.among(scope, [("memory", id)]) or events.records_erasure(scope, id))


def _knows_memory(scope: ScopeReader, memory: Memory) -> bool:
    if memories.exists(scope, memory.id):
        return True
    # A summary goes without a tombstone whenever words that it may repeat are erased or withheld.
    is_summary = memory.kind == Kind.SUMMARY and any(source.thread for source in memory.sources)
    if is_summary and (events.page(scope, subject=memory.id, limit=1) or events.records_erasure(scope)):
        return True
    return _was_forgotten(scope, memory.id)


def _put_memory(unit: UnitOfWork, record: export_format.MemoryRecord, *, unjudged: bool) -> None:
    memory = record.memory
    unit.restore(memory)
    for version in record.versions:
        memories.keep_version(unit, version)
    if record.sayings:
        memories.save_assertion_times(unit, memory.id, record.sayings)
    if unjudged:
        memories.mark_unjudged(unit, [memory.id])


def _put_relation(unit: UnitOfWork, record: export_format.RelationRecord) -> None:
    """Only a conflict may point into a wider scope."""
    id, other = record.memory, record.other
    reaches = memories.exists(unit, other) or (record.relation == "conflicts" and not _was_forgotten(unit, other))
    if reaches and memories.exists(unit, id) and other not in relations.ever_related(unit, id):
        relations.add(unit, id, cast(relations.Relation, record.relation), other)


def _put_thread(unit: UnitOfWork, record: threads.Thread) -> None:
    if threads.get(unit, record.thread) != threads.Thread(record.thread):
        return
    if not messages.page(unit, thread=record.thread, limit=1):
        summarized = record.summary and (record.summary_stale or memories.exists(unit, record.summary))
        threads.save(unit, record if summarized else replace(record, summary=None))


def _as_stored(record: export_format.MessageRecord) -> StoredMessage:
    whole = chunks.FILLER not in record.text
    return StoredMessage(
        **{name: getattr(record, name) for name in ("thread", "id", "id_given", "role", "speaker", "at", "hidden")},
        digest=messages.content_digest(record.role, record.speaker, record.text) if whole else None,
        text=record.text,
    )


def _knows_message(scope: ScopeReader, message: StoredMessage) -> bool:
    identities = [message.identity, ("message", message.thread, message.id)]
    return bool(messages.by_id(scope, message.thread, [message.id]) or tombstones.among(scope, identities))


def _put_message(unit: UnitOfWork, record: export_format.MessageRecord) -> None:
    """Memories come first in an export, so a span is withheld from the moment that its message is stored."""
    lost = [
        span for span in record.drawn if not memories.exists(unit, span.memory) and _was_forgotten(unit, span.memory)
    ]
    text = chunks.blank(record.text, [(span.start, span.end) for span in lost])
    message = replace(_as_stored(replace(record, text=text)), seq=unit.next_seq())
    shown = visibility.visible_text(unit, message) if record.withheld else ""
    if any(shown[span.start : span.end].strip(chunks.FILLER) for span in record.withheld):
        raise InputError("It holds words that must stay withheld, but the record that withholds them is missing.")
    if lost:
        tombstones.add(unit, [_as_stored(record).identity])
    messages.save(unit, [message])
    unit.reindex([message])
    if job := record.job:
        jobs.restore(unit, message.seq, job.attempts, job.run_after, job.error)


def _put_event(unit: UnitOfWork, record: export_format.EventRecord) -> None:
    event = Event(record.at, unit.labels, record.actor, record.action, record.subject, record.reason)
    if events.count_like(unit, event) < record.occurrence:
        events.add(unit, event)


# An export may have been edited, so its records face the same limits and redaction as any other input.


def _validate(record: export_format.Record) -> export_format.Record:
    """The record as it may be stored. Raises `InputError` if it may not."""
    match record:
        case export_format.ScopeRecord(salts=hashes) | export_format.TombstonesRecord(hashes=hashes):
            if not hashes or not all(map(_HASH.fullmatch, hashes)):
                raise InputError("Salts and hashes must each be 32 hexadecimal digits.")
        case export_format.MemoryRecord():
            versions = {version.version: _valid_memory(version) for version in record.versions}
            if any(version.id != record.memory.id for version in versions.values()):
                raise InputError("Each version must have its memory's id.")
            return replace(record, memory=_valid_memory(record.memory), versions=tuple(versions.values()))
        case export_format.RelationRecord():
            _check_names(memory=record.memory, other=record.other)
            if record.relation not in get_args(relations.Relation):
                raise InputError(f"relation must be one of: {', '.join(get_args(relations.Relation))}.")
        case threads.Thread():
            _check_names(thread=record.thread, summary=record.summary)
        case export_format.MessageRecord():
            return _valid_message(record)
        case export_format.EventRecord():
            _check_names(actor=record.actor, action=record.action, subject=record.subject)
            return replace(record, reason=_valid_text("reason", record.reason))
    return record


def _valid_memory(memory: Memory) -> Memory:
    _check_names(id=memory.id)
    _check_counts(version=memory.version, uses=memory.uses, feedback=abs(memory.feedback))
    fields = memory_fields.fields(**{name: getattr(memory, name) for name in _AS_ARGUMENTS})
    fields |= {name: _valid_text(name, getattr(memory, name)) for name in ("reason", "sensitivity", "speaker")}
    text = memory_fields.memory_text(memory.text, memory.key)
    return replace(memory, text=text, sources=tuple(map(_valid_source, memory.sources)), **fields)


def _valid_source(source: Source) -> Source:
    _check_names(thread=source.thread, message_id=source.message_id)
    _check_span(source)
    return replace(
        source, quote=_valid_text("quote", source.quote), reference=_valid_text("reference", source.reference)
    )


def _valid_message(message: export_format.MessageRecord) -> export_format.MessageRecord:
    """Its text comes back with the erased spans blanked, as it is stored."""
    _check_names(thread=message.thread, id=message.id)
    if message.role not in _ROLES:
        raise InputError(f"role must be one of: {', '.join(_ROLES)}.")
    for span in (*message.erased, *message.withheld, *message.drawn):
        _check_span(span)
    if job := message.job:
        _check_counts(attempts=job.attempts)
        job = replace(job, error=_valid_text("error", job.error))
    text = checks.text("text", message.text, 2 * checks.MESSAGE_LENGTH, blank=bool(message.erased))
    text = chunks.blank(text, [(span.start, span.end) for span in message.erased])
    text = _redact_in_place(text) if message.erased or message.withheld or message.drawn else redact(text)
    return replace(message, text=text, speaker=_valid_text("speaker", message.speaker), job=job)


def _redact_in_place(text: str) -> str:
    """Spans point into this text, so whatever redaction would change is blanked, and the length stays."""
    if (clean := redact(text)) == text:
        return text
    start = _shared_start(text, clean)
    end = len(text) - _shared_start(text[start:][::-1], clean[start:][::-1])
    return chunks.blank(text, [(start, end)])


def _shared_start(first: str, second: str) -> int:
    differing = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


def _check_span(span: export_format.Span | Source) -> None:
    _check_counts(start=span.start)
    checks.count("end", span.end, least=span.start, most=_LARGEST)


def _valid_text(what: str, value: str | None) -> str | None:
    return value and redact(checks.text(what, value, checks.MEMORY_LENGTH, blank=True))


def _check_names(**values: str | None) -> None:
    for what, value in values.items():
        checks.optional_name(what, value)


def _check_counts(**values: int) -> None:
    for what, value in values.items():
        checks.count(what, value, most=_LARGEST)
