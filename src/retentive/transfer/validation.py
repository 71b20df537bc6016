"""An export may have been edited, so its records face the same limits and redaction as any other input."""

import re
from dataclasses import replace
from typing import get_args

from retentive import arguments, checks
from retentive.errors import InputError
from retentive.records import Memory, Source
from retentive.storage import threads
from retentive.storage.relations import Relation
from retentive.text import chunks
from retentive.text.secrets import redact
from retentive.transfer import export_format

_LARGEST = 2**31 - 1
_HASH = re.compile(r"[0-9a-f]{32}")
_ROLES = ("user", "assistant", "system", "tool")
_AS_ARGUMENTS = ("entities", "metadata", "key", "link", "readers", "importance", "confidence")


def vet(record: export_format.Record) -> export_format.Record:
    """The record as it may be stored. Raises `InputError` if it may not."""
    match record:
        case export_format.ScopeRecord(salts=hashes) | export_format.TombstonesRecord(hashes=hashes):
            if not hashes or not all(map(_HASH.fullmatch, hashes)):
                raise InputError("Salts and hashes must each be 32 hexadecimal digits.")
        case export_format.MemoryRecord():
            versions = {version.version: _memory(version) for version in record.versions}
            if any(version.id != record.memory.id for version in versions.values()):
                raise InputError("Each version must have its memory's id.")
            return replace(record, memory=_memory(record.memory), versions=tuple(versions.values()))
        case export_format.RelationRecord():
            _names(memory=record.memory, other=record.other)
            if record.relation not in get_args(Relation):
                raise InputError(f"relation must be one of: {', '.join(get_args(Relation))}.")
        case threads.Thread():
            _names(thread=record.thread, summary=record.summary)
        case export_format.MessageRecord():
            return _message(record)
        case export_format.EventRecord():
            _names(actor=record.actor, action=record.action, subject=record.subject)
            return replace(record, reason=_text("reason", record.reason))
    return record


def _memory(memory: Memory) -> Memory:
    _names(id=memory.id)
    _counts(version=memory.version, uses=memory.uses, feedback=abs(memory.feedback))
    fields = arguments.fields(**{name: getattr(memory, name) for name in _AS_ARGUMENTS})
    fields |= {name: _text(name, getattr(memory, name)) for name in ("reason", "sensitivity", "speaker")}
    text = arguments.memory_text(memory.text, memory.key)
    return replace(memory, text=text, sources=tuple(map(_source, memory.sources)), **fields)


def _source(source: Source) -> Source:
    _names(thread=source.thread, message_id=source.message_id)
    _span(source)
    return replace(source, quote=_text("quote", source.quote), reference=_text("reference", source.reference))


def _message(message: export_format.MessageRecord) -> export_format.MessageRecord:
    """Its text comes back with the erased spans blanked, as it is stored."""
    _names(thread=message.thread, id=message.id)
    if message.role not in _ROLES:
        raise InputError(f"role must be one of: {', '.join(_ROLES)}.")
    for span in (*message.erased, *message.withheld, *message.drawn):
        _span(span)
    if job := message.job:
        _counts(attempts=job.attempts)
        job = replace(job, error=_text("error", job.error))
    text = checks.text("text", message.text, 2 * checks.MESSAGE_LENGTH, blank=bool(message.erased))
    text = chunks.blank(text, [(span.start, span.end) for span in message.erased])
    text = _redact_in_place(text) if message.erased or message.withheld or message.drawn else redact(text)
    return replace(message, text=text, speaker=_text("speaker", message.speaker), job=job)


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


def _span(span: export_format.Span | Source) -> None:
    _counts(start=span.start)
    checks.count("end", span.end, least=span.start, most=_LARGEST)


def _text(what: str, value: str | None) -> str | None:
    return value and redact(checks.text(what, value, checks.MEMORY_LENGTH, blank=True))


def _names(**values: str | None) -> None:
    for what, value in values.items():
        checks.optional_name(what, value)


def _counts(**values: int) -> None:
    for what, value in values.items():
        checks.count(what, value, most=_LARGEST)
