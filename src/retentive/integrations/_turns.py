"""What every hook does: recall for the user's latest words, and observe the turn once it is over."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any, NamedTuple, get_args

from retentive import checks
from retentive.aio import AsyncScope
from retentive.errors import InputError
from retentive.records import Curate
from retentive.scope import Scope

_LATEST = 60  # messages that a turn is compared with
AnyScope = Scope | AsyncScope
ScopeSource = AnyScope | Callable[[Any], AnyScope]


class Line(NamedTuple):
    """What the user or the assistant said. Prompts and tool output are left out: they may hold recalled text."""

    role: str
    text: str
    id: str | None = None
    name: str | None = None


@dataclass(frozen=True)
class Hook:
    """Its calls block, so async code runs them in a thread. `run` is what a scope function is given."""

    source: ScopeSource
    budget: int = 1000
    curate: Curate = "now"

    def __post_init__(self) -> None:
        checks.count("budget", self.budget)
        checks.choice("curate", self.curate, get_args(Curate))
        if not callable(self.source):
            self.scope()

    def scope(self, run: object = None) -> Scope:
        found = self.source(run) if callable(self.source) else self.source
        if not hasattr(found, "observe"):
            raise InputError(f"Memory needs a scope, such as db.scope(user='ada'), not {type(found).__name__}.")
        return found.sync if isinstance(found, AsyncScope) else found

    def recall(self, history: Sequence[Line], run: object = None) -> str:
        return self.scope(run).context(task(history), budget=self.budget).text

    def observe(self, history: Sequence[Line], thread: str | None, run: object = None) -> None:
        """Earlier turns are not sent again: they may have been erased since, or be another user's."""
        scope = self.scope(run)
        earlier, turn = _split(history)
        if thread is not None and turn:
            turn = _unrecorded(scope, thread, earlier, turn)
        messages = [{"role": line.role, "content": line.text, "id": line.id, "name": line.name} for line in turn]
        if messages:
            scope.observe(messages, thread=thread, curate=self.curate)


def task(history: Sequence[Line]) -> str:
    return "\n".join(line.text for line in _split(history)[1] if line.role == "user")


def joined(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def _split(history: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """The earlier turns, and the last: the user's latest messages and the replies to them."""
    replies = list(takewhile(lambda line: line.role != "user", reversed(history)))
    asked = list(takewhile(lambda line: line.role == "user", reversed(history[: len(history) - len(replies)])))
    start = len(history) - len(replies) - len(asked) if asked else len(history)
    return list(history[:start]), list(history[start:])


def _unrecorded(scope: Scope, thread: str, earlier: list[Line], turn: list[Line]) -> list[Line]:
    """A turn that is run again adds only its new replies. The same words in answer to a later reply are new.

    Given the turn alone, the store could tell neither. Any other case is left to its alignment.
    """
    latest = islice(scope.messages(thread=thread, newest_first=True), _LATEST)
    stored = [Line(message.role, message.text) for message in latest][::-1]
    before, last = _split(stored)
    if task(last) == task(turn) and (not earlier or _end_alike(earlier, before)):
        recorded = {line.text for line in last}
        return [line for line in turn if line.role != "user" and line.text not in recorded]
    if _end_alike(earlier, stored) and (len(stored) == _LATEST or Line("user", turn[0].text) in stored):
        return [line._replace(id=line.id or secrets.token_hex(8)) for line in turn]
    return turn


def _end_alike(first: list[Line], second: list[Line]) -> bool:
    return bool(first and second) and first[-1].text == second[-1].text
