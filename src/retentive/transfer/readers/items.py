"""What the readers yield."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeVar

from retentive.transfer.export_format import Record

T = TypeVar("T")
Json = dict[str, Any]
DateOrder = Literal["dmy", "mdy"]
_MOST_PROBLEMS_RUNNING = 10_000


@dataclass(frozen=True)
class Conversation:
    """Messages of one thread, in the shape that `Scope.observe` takes."""

    position: str
    thread: str
    messages: list[dict[str, Any]]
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
class Entry:
    """One record of Retentive's own export, with the labels of its scope."""

    position: str
    labels: dict[str, str]
    record: Record


@dataclass(frozen=True)
class Problem:
    """A record that was left out. The reason never quotes it, because it may hold secrets."""

    position: str
    reason: str


Item = Conversation | Note | Entry | Problem


class BadRecord(Exception):
    """One record cannot be used. The message becomes a `Problem`'s reason."""


def until_hopeless(items: Iterable[Item]) -> Iterator[Item]:
    """A file of nothing but bad records would otherwise fill the memory with their reports."""
    running = 0
    for item in items:
        yield item
        running = running + 1 if isinstance(item, Problem) else 0
        if running == _MOST_PROBLEMS_RUNNING:
            yield Problem(f"after {item.position}", f"is not read, since {running:,} bad records came before it")
            return


def attempt(position: str, parse: Callable[..., T | None], *arguments: Any) -> Iterator[T | Problem]:
    """Yield what `parse` makes of a record: its result, nothing for None, or its problem."""
    try:
        result = parse(*arguments)
    except BadRecord as error:
        yield Problem(position, str(error))
    else:
        if result is not None:
            yield result
