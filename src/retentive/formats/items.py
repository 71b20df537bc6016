"""What the readers yield."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeVar

T = TypeVar("T")
Json = dict[str, Any]
DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True)
class Conversation:
    """Messages of one thread, in the shape that `Scope.observe` takes."""

    position: str
    thread: str
    messages: list[dict[str, Any]]
    at: datetime | None = None


@dataclass(frozen=True)
class Note:
    """A ready-made memory: `arguments` are for `Scope.remember`, and `labels` name its owner."""

    position: str
    text: str
    arguments: dict[str, Any] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Problem:
    """A record that was left out. The reason never quotes it, because it may hold secrets."""

    position: str
    reason: str


Item = Conversation | Note | Problem


class BadRecord(Exception):
    """One record cannot be used. The message becomes a `Problem`'s reason."""


def attempt(position: str, parse: Callable[..., T | None], *arguments: Any) -> Iterator[T | Problem]:
    """Yield what `parse` makes of a record: its result, nothing for None, or its problem."""
    try:
        result = parse(*arguments)
    except BadRecord as error:
        yield Problem(position, str(error))
    else:
        if result is not None:
            yield result
