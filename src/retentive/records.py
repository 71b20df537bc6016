"""The plain data that calls take and return."""

import os
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal, NamedTuple

LABELS = ("tenant", "user", "team", "project", "agent")  # the fields of `Labels`
Curate = Literal["now", "later", "never"]
Location = str | os.PathLike[str]
Names = str | Iterable[str]


def new_id() -> str:
    return secrets.token_hex(8)


class Kind(StrEnum):
    PREFERENCE = "preference"
    FACT = "fact"
    EVENT = "event"
    DECISION = "decision"
    TASK = "task"
    LESSON = "lesson"
    PROCEDURE = "procedure"
    SUMMARY = "summary"


class Status(StrEnum):
    ACTIVE = "active"
    PENDING = "pending"
    SUPERSEDED = "superseded"
    ARCHIVED = "archived"
    EXPIRED = "expired"


class Reason(StrEnum):
    """Why a memory went out of use. Stores hold these words, so they never change."""

    BY_KEY = "a later memory has the same key"
    BY_JUDGE = "a later statement replaced it"
    BY_CALLER = "the caller replaced it"
    MERGED = "merged into a memory that says the same"
    REJECTED = "rejected"
    ARCHIVED = "archived on request"
    EDITED = "its message was edited"
    REVISED = "a new version of its document no longer says it"
    EXPIRED = "its expiry time has passed"
    FADED = "it faded from lack of use"
    OVER_CAP = "the scope holds more than max_memories"


class SkipReason(StrEnum):
    """Why something that was said left nothing. A curator or the policy may give a reason of its own."""

    NO_TEXT = "it holds no text of its own"
    PRIVATE = "the speaker asked for it not to be remembered"
    ERASED = "it was erased earlier"
    PAUSED = "memory is paused"
    REPLY = "it replies to something that is not kept"
    HELD = "the policy holds it back until it is curated"
    UNSUPPORTED = "unsupported: the message does not say this"


class Origin(StrEnum):
    STATED = "stated"
    VERIFIED = "verified"
    INFERRED = "inferred"


class Part(StrEnum):
    """The parts of a briefing, in order."""

    STANDING = "standing"
    OPEN = "open"
    EVIDENCE = "evidence"


@dataclass(frozen=True)
class Labels:
    """Names a scope. The more labels are set, the narrower it is."""

    tenant: str = "default"
    user: str | None = None
    team: str | None = None
    project: str | None = None
    agent: str | None = None

    def as_dict(self) -> dict[str, str]:
        """The labels that are set, as `Retentive.scope` takes them."""
        return {name: value for name, value in vars(self).items() if value is not None}

    def __str__(self) -> str:
        return " ".join(f"{name}={value}" for name, value in self.as_dict().items())


@dataclass(frozen=True)
class Message:
    id: str
    thread: str
    role: str
    speaker: str | None
    text: str
    at: datetime


@dataclass(frozen=True, kw_only=True)
class Source:
    """Where a memory came from: characters `start` to `end` of a message, or an outside `reference`."""

    at: datetime
    message_id: str | None = None
    thread: str | None = None
    start: int = 0
    end: int = 0
    quote: str | None = None
    reference: str | None = None
    outdated: bool = False  # the memory was corrected after this was said

    @property
    def place(self) -> "Source":
        """What it has in common with its copy on the survivor of a merge."""
        return replace(self, quote=None, outdated=False)


class Link(NamedTuple):
    """A typed link between two entities, such as ("billing", "depends on", "ledger")."""

    subject: str
    relation: str
    object: str


def link_within(link: Link | None, text: str) -> Link | None:
    """The link, if the text names both of its ends."""
    return link if link and all(end.casefold() in text.casefold() for end in (link.subject, link.object)) else None


@dataclass(frozen=True, kw_only=True)
class Memory:
    id: str
    scope: Labels
    text: str
    kind: Kind = Kind.FACT
    status: Status = Status.ACTIVE
    reason: str | None = None  # why it has that status
    origin: Origin = Origin.STATED
    confidence: float = 1.0
    importance: float = 0.5
    sensitivity: str | None = None  # the sensitive category that it falls in
    key: str | None = None
    speaker: str | None = None
    entities: tuple[str, ...] = ()
    link: Link | None = None
    sources: tuple[Source, ...] = ()
    replaces: tuple[str, ...] = ()
    conflicts: tuple[str, ...] = ()
    readers: tuple[str, ...] = ()
    pinned: bool = False
    deliberate: bool = False  # written by a call, so it does not depend on its source messages
    reconcile: bool = True
    withheld: bool = False  # its source spans are kept out of recall and history
    metadata: dict[str, Any] = field(default_factory=dict, hash=False)
    version: int = 1
    uses: int = 0
    feedback: int = 0  # times it helped, less times it did not
    valid_from: datetime
    confirmed_at: datetime  # when it was last said
    valid_until: datetime | None = None
    happened_at: datetime | None = None
    done_at: datetime | None = None
    created_at: datetime
    updated_at: datetime
    recalled_at: datetime | None = None
    expires_at: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class Hit:
    text: str
    memory: Memory | None
    message_ids: tuple[str, ...]
    scope: Labels
    thread: str | None
    role: str | None
    speaker: str | None
    at: datetime
    score: float
    relevance: float
    outdated: bool = False
    position: int = 0  # orders a scope's messages that share a time
    why: dict[str, float] = field(default_factory=dict, hash=False)
    part: Part | None = None  # for a line of a briefing


@dataclass(frozen=True)
class Context:
    """The block for a prompt. It has a hit for each line, and is empty, and false, when there is nothing to say."""

    text: str = ""
    tokens: int = 0
    hits: list[Hit] = field(default_factory=list)

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return bool(self.text)


@dataclass(frozen=True)
class Skipped:
    """A message, or something proposed from it, that left no memory. It never repeats the text."""

    message_id: str | None
    reason: str


@dataclass
class Outcome:
    thread: str
    new_messages: int = 0
    added: list[Memory] = field(default_factory=list)
    superseded: list[Memory] = field(default_factory=list)
    merged: list[Memory] = field(default_factory=list)
    pending: list[Memory] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


@dataclass
class Erasure:
    """What was erased, or what would be."""

    memories: int = 0
    messages: int = 0
    spans: int = 0  # cut out of messages that remain
    scopes: int = 0
    repeats: list[Message] = field(default_factory=list)  # other messages that still say the same
    scrubbed: bool = True  # false while its bytes may linger in the file or a vector index; `maintain` finishes the job
    dry_run: bool = False


@dataclass(frozen=True)
class Event:
    """One line of the audit log or of a maintenance report. It holds ids, never a memory's text."""

    at: datetime
    scope: Labels
    actor: str
    action: str
    subject: str | None
    reason: str | None


@dataclass(frozen=True)
class Explanation:
    """A memory with its whole story."""

    memory: Memory
    messages: list[Message]
    versions: list[Memory]
    replaced: list[Memory]
    replaced_by: list[Memory]
    absorbed: list[Memory]
    conflicts: list[Memory]
    events: list[Event]


@dataclass(frozen=True)
class Related:
    """What is known around an entity."""

    entities: dict[str, int]  # each name, with its number of steps from the start
    links: list[Link]
    memories: list[Memory]
    timeline: list[Memory]  # all that named the entity itself, superseded ones too, oldest first


@dataclass(frozen=True)
class FailedJob:
    scope: Labels
    thread: str
    message_id: str
    attempts: int
    error: str
    retry_at: datetime | None  # None once it has stopped retrying


@dataclass(frozen=True)
class Health:
    """A store's or a scope's counts, and any work that is unfinished."""

    embedder: str | None
    scopes: int
    messages: int
    memories: dict[str, int]
    queued_jobs: int
    failed_jobs: list[FailedJob]
    unembedded: int
    index_jobs: int  # scopes with changes that a vector index has yet to be sent
    index_error: str | None
    scrubbed: bool
    llm_tokens: dict[str, int]
    upgradable: bool = False  # `reindex` would give it the default embedder, which is better than its own


@dataclass(frozen=True, kw_only=True)
class Key:
    """What a server's key allows. It does not hold the secret."""

    id: str
    name: str
    tenant: str | None  # None for an operator's key, which covers the whole store
    labels: dict[str, str] = field(hash=False)  # apart from the tenant
    roles: tuple[str, ...]
    access: str  # read, write or admin
    is_link: bool = False
    parent: str | None = None  # the key that minted this link
    created_at: datetime
    expires_at: datetime | None = None


@dataclass(frozen=True)
class NewKey:
    key: Key
    secret: str = field(repr=False)
    url: str = field(repr=False)  # signs in to the page; it is only a path unless a server made it


@dataclass
class ImportReport:
    conversations: int = 0
    messages: int = 0
    memories: int = 0
    pending: int = 0
    known: int = 0  # records that were there already, or had been forgotten
    problems: list[str] = field(default_factory=list)
