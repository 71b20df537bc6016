"""The records of Retentive's own export, as docs/exporting.md specifies them."""

from dataclasses import dataclass
from datetime import datetime

from retentive.records import Memory

FORMAT = "retentive"
VERSION = 1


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
class ThreadRecord:
    thread: str
    paused: bool = False
    summary: str | None = None
    summary_stale: bool = False
    muted: bool = False


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Drawn(Span):
    memory: str


@dataclass(frozen=True)
class Job:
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
    drawn: tuple[Drawn, ...] = ()
    job: Job | None = None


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


Record = ScopeRecord | MemoryRecord | RelationRecord | ThreadRecord | MessageRecord | EventRecord | TombstonesRecord
RECORDS: dict[str, type[Record]] = {
    "scope": ScopeRecord,
    "memory": MemoryRecord,
    "relation": RelationRecord,
    "thread": ThreadRecord,
    "message": MessageRecord,
    "event": EventRecord,
    "tombstones": TombstonesRecord,
}
