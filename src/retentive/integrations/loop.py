"""Memory around a model call: recall for the user's latest words, and observe the turn once it is over.

`model` is the application's own call. It gets a copy of the messages that holds the context, and returns text or
OpenAI's or Anthropic's response, which is handed back unchanged. The frameworks' adapters do the same through `Hook`.
"""

import asyncio
import secrets
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Generator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager, aclosing, closing, nullcontext
from dataclasses import dataclass, replace
from inspect import isawaitable
from itertools import islice, takewhile
from typing import Any, TypeVar, get_args

from retentive import checks
from retentive.aio import AsyncScope
from retentive.errors import InputError
from retentive.messages.parser import ParsedMessage, calls_a_tool, get, spoken, spoken_text, with_prefix
from retentive.records import Curate
from retentive.scope import Scope

__all__ = ["acomplete", "astream", "complete", "stream"]

_T = TypeVar("_T")
_Stream = Iterable[_T] | AbstractContextManager[Iterable[_T]]
_AsyncStream = AsyncIterable[_T] | AbstractAsyncContextManager[AsyncIterable[_T]]
AnyScope = Scope | AsyncScope
ScopeSource = AnyScope | Callable[[Any], AnyScope]

_LATEST = 60  # messages that a turn is compared with
_COMPLETE = ("stop", "end_turn", "stop_sequence", "completed")  # why a model stops; for any other reason, it is cut off
_TOOL_CALL = ("tool_calls", "function_call", "tool_use", "pause_turn")


def complete(
    scope: AnyScope,
    messages: Sequence[Any],
    model: Callable[[list[Any]], _T],
    *,
    thread: str | None = None,
    budget: int = 1000,
    curate: Curate = "now",
) -> _T:
    """Recall, call the model, and observe the turn unless the model asks for a tool."""
    exchange = _Exchange(Hook(scope, budget, curate), messages, thread)
    response = model(exchange.prompt())
    exchange.read(response)
    exchange.finish()
    return response


async def acomplete(
    scope: AnyScope,
    messages: Sequence[Any],
    model: Callable[[list[Any]], Awaitable[_T]],
    *,
    thread: str | None = None,
    budget: int = 1000,
    curate: Curate = "now",
) -> _T:
    """`complete`, awaited."""
    exchange = _Exchange(Hook(scope, budget, curate), messages, thread)
    response = await model(await asyncio.to_thread(exchange.prompt))
    exchange.read(response)
    await asyncio.to_thread(exchange.finish)
    return response


def stream(
    scope: AnyScope,
    messages: Sequence[Any],
    model: Callable[[list[Any]], _Stream[_T]],
    *,
    thread: str | None = None,
    budget: int = 1000,
    curate: Curate = "now",
) -> Generator[_T, None, None]:
    """Pass on the model's events, and observe the turn after the last. A failed or abandoned stream leaves nothing."""
    exchange = _Exchange(Hook(scope, budget, curate), messages, thread)
    with _opened(model(exchange.prompt())) as events:
        for event in events:
            exchange.add(event)
            yield event
    exchange.finish()


async def astream(
    scope: AnyScope,
    messages: Sequence[Any],
    model: Callable[[list[Any]], _AsyncStream[_T] | Awaitable[_AsyncStream[_T]]],
    *,
    thread: str | None = None,
    budget: int = 1000,
    curate: Curate = "now",
) -> AsyncGenerator[_T, None]:
    """`stream`, for `async for`."""
    exchange = _Exchange(Hook(scope, budget, curate), messages, thread)
    started = model(await asyncio.to_thread(exchange.prompt))
    async with _aopened(await started if isawaitable(started) else started) as events:
        async for event in events:
            exchange.add(event)
            yield event
    await asyncio.to_thread(exchange.finish)


# What every adapter shares


@dataclass(frozen=True)
class Hook:
    """Its calls block, so async code runs them in a thread. `run` is what a scope function is given."""

    source: ScopeSource
    budget: int
    curate: Curate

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
    return [line for message in messages if (line := spoken(message))]


def with_context(messages: Sequence[Any], block: str) -> list[Any]:
    """A copy with the block in the user's last message, the one place that every API has and none has cached."""
    copy = list(messages)
    asking = [at for at, message in enumerate(copy) if (line := spoken(message)) and line.role == "user"]
    if block and asking:
        last = copy[asking[-1]]
        fields = last if isinstance(last, Mapping) else last.model_dump(exclude_none=True)
        copy[asking[-1]] = {**fields, "content": with_prefix(fields.get("content"), block)}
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


# One call of a model, and its reply


class _Exchange:
    def __init__(self, hook: Hook, messages: Sequence[Any], thread: str | None) -> None:
        self._hook, self._thread = hook, checks.optional_name("thread", thread)
        self._messages = list(messages)
        self._history = dialogue(self._messages)
        self._reply = ""
        self._stop_reason: str | None = None
        if not any(line.role == "user" for line in self._history):
            raise InputError('messages must be a list that has one from the user: {"role": "user", "content": "Hi"}.')

    def prompt(self) -> list[Any]:
        return with_context(self._messages, self._hook.recall(self._history))

    def finish(self) -> None:
        if self._stop_reason not in _TOOL_CALL:
            whole = [ParsedMessage("assistant", self._reply)] if self._stop_reason in _COMPLETE else []
            self._hook.observe(self._history + whole, self._thread)

    def read(self, response: Any) -> None:
        if isinstance(response, str):
            self._reply, self._stop_reason = response, "stop"
        elif choices := get(response, "choices"):
            message = get(choices[0], "message")
            self._reply = spoken_text(message)
            self._stop_reason = "tool_calls" if calls_a_tool(message) else get(choices[0], "finish_reason")
        elif (output := get(response, "output")) is not None:
            self._reply = "\n\n".join(line.text for line in dialogue(output) if line.text)
            self._stop_reason = "tool_calls" if any(map(calls_a_tool, output)) else get(response, "status")
        elif reason := get(response, "stop_reason"):
            self._reply, self._stop_reason = spoken_text(response), reason
        else:
            raise InputError(
                f"The model's reply is a {type(response).__name__}. Return text, or OpenAI's or Anthropic's "
                "response. For a stream, call stream() or astream()."
            )

    def add(self, event: Any) -> None:
        event = get(event, "chunk") or event
        kind, delta = get(event, "type"), get(event, "delta")
        if isinstance(event, str):  # bare text has no end marker, so running out is its end
            self._extend(event, "stop")
        elif kind in ("response.completed", "response.incomplete"):
            self.read(get(event, "response"))
        elif kind in ("content_block_delta", "message_delta"):
            self._extend(get(delta, "text"), get(delta, "stop_reason"))
        for choice in get(event, "choices") or ():
            if not get(choice, "index"):
                self._extend(get(get(choice, "delta"), "content"), get(choice, "finish_reason"))

    def _extend(self, text: str | None, stop_reason: str | None) -> None:
        self._reply += text or ""
        self._stop_reason = stop_reason or self._stop_reason


def _opened(events: _Stream[_T]) -> AbstractContextManager[Iterable[_T]]:
    """Closing a stream is what stops the model."""
    if isinstance(events, AbstractContextManager):
        return events
    return closing(events) if isinstance(events, Generator) else nullcontext(events)


def _aopened(events: _AsyncStream[_T]) -> AbstractAsyncContextManager[AsyncIterable[_T]]:
    if isinstance(events, AbstractAsyncContextManager):
        return events
    return aclosing(events) if isinstance(events, AsyncGenerator) else nullcontext(events)
