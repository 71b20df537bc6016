"""What every hook does: recall for the user's latest words, and observe the turn once it is over."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Any, get_args

from retentive import checks
from retentive.aio import AsyncScope
from retentive.errors import InputError
from retentive.messages import parser
from retentive.messages.parser import ParsedMessage
from retentive.records import Curate
from retentive.scope import Scope

_LATEST = 60  # messages that a turn is compared with
AnyScope = Scope | AsyncScope
ScopeSource = AnyScope | Callable[[Any], AnyScope]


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

    def recall(self, history: Sequence[ParsedMessage], run: object = None) -> str:
        return self.scope(run).context(task(history), budget=self.budget).text

    def observe(self, history: Sequence[ParsedMessage], thread: str | None, run: object = None) -> None:
        """Earlier turns are not sent again: they may have been erased since, or be another user's."""
        scope = self.scope(run)
        earlier, turn = _split(history)
        if thread is not None and turn:
            turn = _unrecorded(scope, thread, earlier, turn)
        messages = [{"role": line.role, "content": line.text, "id": line.id, "name": line.speaker} for line in turn]
        if messages:
            scope.observe(messages, thread=thread, curate=self.curate)


def task(history: Sequence[ParsedMessage]) -> str:
    return "\n".join(line.text for line in _split(history)[1] if line.role == "user")


def dialogue(messages: Iterable[object]) -> list[ParsedMessage]:
    """What the user and the assistant said. Prompts and tool output are left out: they may hold recalled text."""
    return [line for message in messages if (line := parser.spoken(message))]


def with_context(messages: Sequence[Any], block: str) -> list[Any]:
    """A copy with the block in the user's last message, the one place that every API has and none has cached."""
    copy = list(messages)
    asking = [at for at, message in enumerate(copy) if (line := parser.spoken(message)) and line.role == "user"]
    if block and asking:
        last = copy[asking[-1]]
        fields = last if isinstance(last, Mapping) else last.model_dump(exclude_none=True)
        copy[asking[-1]] = {**fields, "content": parser.with_prefix(fields.get("content"), block)}
    elif block:  # a handoff may have folded it into a summary
        copy.append({"role": "user", "content": block})
    return copy


def _split(history: Sequence[ParsedMessage]) -> tuple[list[ParsedMessage], list[ParsedMessage]]:
    """The earlier turns, and the last: the user's latest messages and the replies to them."""
    replies = list(takewhile(lambda line: line.role != "user", reversed(history)))
    asked = list(takewhile(lambda line: line.role == "user", reversed(history[: len(history) - len(replies)])))
    start = len(history) - len(replies) - len(asked) if asked else len(history)
    return list(history[:start]), list(history[start:])


def _unrecorded(
    scope: Scope, thread: str, earlier: list[ParsedMessage], turn: list[ParsedMessage]
) -> list[ParsedMessage]:
    """A turn that is run again adds only its new replies. The same words in answer to a later reply are new.

    Given the turn alone, the store could tell neither. Any other case is left to its alignment.
    """
    latest = islice(scope.messages(thread=thread, newest_first=True), _LATEST)
    stored = [ParsedMessage(message.role, message.text) for message in latest][::-1]
    before, last = _split(stored)
    if task(last) == task(turn) and (not earlier or _end_alike(earlier, before)):
        recorded = {line.text for line in last}
        return [line for line in turn if line.role != "user" and line.text not in recorded]
    if _end_alike(earlier, stored) and (len(stored) == _LATEST or ParsedMessage("user", turn[0].text) in stored):
        return [replace(line, id=line.id or secrets.token_hex(8)) for line in turn]
    return turn


def _end_alike(first: list[ParsedMessage], second: list[ParsedMessage]) -> bool:
    return bool(first and second) and first[-1].text == second[-1].text
