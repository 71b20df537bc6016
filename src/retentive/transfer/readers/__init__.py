"""Readers of other programs' files, and the items that they yield. None touches a store.

To add an importer, write a reader that yields these items, and give it a case in `registry.py`.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from retentive.messages.parser import ParsedMessage
from retentive.transfer.export_format import Record

Json = dict[str, Any]
DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True)
class Transcript:
    """Messages of one thread."""

    position: str
    thread: str
    messages: list[ParsedMessage]
    at: datetime | None = None
    places: list[str] = field(default_factory=list, compare=False)  # each message's position
    named: bool = True  # false if the file gave no id, and `thread` is a hash of the opening


@dataclass(frozen=True)
class Note:
    """A ready-made memory: `arguments` are for `Scope.remember`, and `labels` name its owner."""

    position: str
    text: str
    arguments: dict[str, Any] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    id: str | None = None  # in the store that it was exported from


@dataclass(frozen=True)
class ExportEntry:
    """One record of Retentive's own export, with the labels of its scope."""

    position: str
    labels: dict[str, str]
    record: Record


@dataclass(frozen=True)
class Problem:
    """A record that was left out. The reason never quotes it, because it may hold secrets."""

    position: str
    reason: str


Item = Transcript | Note | ExportEntry | Problem


class BadRecord(Exception):
    """One record cannot be used. The message becomes a `Problem`'s reason."""


def without_blanks(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}
