"""Retentive's own export, as docs/exporting.md specifies it: a header, a record a line, and an end with the counts."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TextIO

from retentive import serialization
from retentive.records import Labels, Memory
from retentive.storage.threads import Thread

FORMAT = "retentive"
VERSION = 1

_SAID_ELSEWHERE = ("scope", "replaces", "conflicts")


@dataclass(frozen=True)
class ScopeRecord:
    salts: tuple[str, ...]
    paused: bool = False


@dataclass(frozen=True)
class MemoryRecord:
    memory: Memory
    versions: tuple[Memory, ...] = ()
    unjudged: bool = False
    sayings: tuple[datetime, ...] = ()


@dataclass(frozen=True)
class RelationRecord:
    memory: str
    relation: str
    other: str


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class DrawnSpan(Span):
    memory: str


@dataclass(frozen=True)
class QueuedJob:
    attempts: int = 0
    run_after: datetime | None = None
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class MessageRecord:
    thread: str
    id: str
    id_given: bool = True
    role: str
    speaker: str | None = None
    at: datetime
    text: str
    hidden: bool = False
    erased: tuple[Span, ...] = ()
    withheld: tuple[Span, ...] = ()
    drawn: tuple[DrawnSpan, ...] = ()
    job: QueuedJob | None = None


@dataclass(frozen=True)
class EventRecord:
    at: datetime
    actor: str
    action: str
    subject: str | None = None
    reason: str | None = None
    occurrence: int = 1  # tells apart events that are alike in every other field


@dataclass(frozen=True)
class TombstonesRecord:
    hashes: tuple[str, ...]


Record = ScopeRecord | MemoryRecord | RelationRecord | Thread | MessageRecord | EventRecord | TombstonesRecord
RECORDS: dict[str, type[Record]] = {
    "scope": ScopeRecord,
    "memory": MemoryRecord,
    "relation": RelationRecord,
    "thread": Thread,
    "message": MessageRecord,
    "event": EventRecord,
    "tombstones": TombstonesRecord,
}
_NAMES = {shape: name for name, shape in RECORDS.items()}


def write(out: TextIO, records: Iterable[tuple[Labels, Record]], now: datetime) -> int:
    """Every line names its scope, so that a lost line cannot hand the next ones to another owner."""
    counts: Counter[str] = Counter()
    _write_line(out, {"format": FORMAT, "version": VERSION, "exported_at": now.isoformat()})
    for labels, record in records:
        name = _NAMES[type(record)]
        counts[name] += 1
        _write_line(out, {"record": name, "scope": labels.as_dict()} | _fields(record))
    _write_line(out, {"record": "end", "counts": counts})
    return counts.total()


def _write_line(out: TextIO, value: dict[str, Any]) -> None:
    line = json.dumps(value, ensure_ascii=False)
    for separator in "\x85\u2028\u2029":  # some readers would end the line there
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    out.write(f"{line}\n")


def _fields(record: Record) -> dict[str, Any]:
    dumped: dict[str, Any] = serialization.dump(record)
    if not isinstance(record, MemoryRecord):
        return dumped
    for memory in [dumped["memory"], *dumped["versions"]]:
        for name in _SAID_ELSEWHERE:
            del memory[name]
    return {**dumped.pop("memory"), **dumped}
