"""Memory around one model call, for any loop.

`model` is the application's own call. It gets a copy of the messages that holds the context, and returns text or
OpenAI's or Anthropic's response, which is handed back unchanged.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Generator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager, aclosing, closing, nullcontext
from dataclasses import dataclass
from inspect import isawaitable
from typing import Any, Literal, TypeVar

from retentive import checks
from retentive.errors import InputError
from retentive.integrations._hooks import AnyScope, Hook, dialogue, with_context
from retentive.messages.parser import ParsedMessage, calls_a_tool, get, spoken_text
from retentive.records import Curate

__all__ = ["acomplete", "astream", "complete", "stream"]

_T = TypeVar("_T")
_Stream = Iterable[_T] | AbstractContextManager[Iterable[_T]]
_AsyncStream = AsyncIterable[_T] | AbstractAsyncContextManager[AsyncIterable[_T]]
_Ending = Literal["complete", "cut off", "tool call"]
_ENDINGS: dict[str, _Ending] = {
    "stop": "complete",
    "end_turn": "complete",
    "stop_sequence": "complete",
    "completed": "complete",
    "tool_calls": "tool call",
    "function_call": "tool call",
    "tool_use": "tool call",
    "pause_turn": "tool call",
}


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
    exchange.reply.read(response)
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
    exchange.reply.read(response)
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
            exchange.reply.add(event)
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
            exchange.reply.add(event)
            yield event
    await asyncio.to_thread(exchange.finish)


class _Exchange:
    def __init__(self, hook: Hook, messages: Sequence[Any], thread: str | None) -> None:
        self._hook, self._thread = hook, checks.optional_name("thread", thread)
        self._messages = list(messages)
        self._history = dialogue(self._messages)
        self.reply = _ModelReply()
        if not any(line.role == "user" for line in self._history):
            raise InputError('messages must be a list that has one from the user: {"role": "user", "content": "Hi"}.')

    def prompt(self) -> list[Any]:
        return with_context(self._messages, self._hook.recall(self._history))

    def finish(self) -> None:
        if self.reply.ending != "tool call":
            whole = [ParsedMessage("assistant", self.reply.text)] if self.reply.ending == "complete" else []
            self._hook.observe(self._history + whole, self._thread)


@dataclass
class _ModelReply:
    """Until the model says why it stopped, a reply counts as cut off."""

    text: str = ""
    ending: _Ending = "cut off"

    def read(self, response: Any) -> None:
        if isinstance(response, str):
            self.text, self.ending = response, "complete"
        elif choices := get(response, "choices"):
            message = get(choices[0], "message")
            self.text = spoken_text(message)
            self._end("tool_calls" if calls_a_tool(message) else get(choices[0], "finish_reason"))
        elif (output := get(response, "output")) is not None:
            self.text = "\n\n".join(line.text for line in dialogue(output) if line.text)
            self._end("tool_calls" if any(map(calls_a_tool, output)) else get(response, "status"))
        elif reason := get(response, "stop_reason"):
            self.text = spoken_text(response)
            self._end(reason)
        else:
            raise InputError(
                f"The model's reply is a {type(response).__name__}. Return text, or OpenAI's or Anthropic's "
                "response. For a stream, call stream() or astream()."
            )

    def add(self, event: Any) -> None:
        event = get(event, "chunk") or event
        kind, delta = get(event, "type"), get(event, "delta")
        if isinstance(event, str):  # bare text has no end marker, so running out is its end
            self.text, self.ending = self.text + event, "complete"
        elif kind in ("response.completed", "response.incomplete"):
            self.read(get(event, "response"))
        elif kind in ("content_block_delta", "message_delta"):
            self.text += get(delta, "text") or ""
            self._end(get(delta, "stop_reason"))
        for choice in get(event, "choices") or ():
            if not get(choice, "index"):
                self.text += get(get(choice, "delta"), "content") or ""
                self._end(get(choice, "finish_reason"))

    def _end(self, reason: str | None) -> None:
        if reason:
            self.ending = _ENDINGS.get(reason, "cut off")


def _opened(events: _Stream[_T]) -> AbstractContextManager[Iterable[_T]]:
    """Closing a stream is what stops the model."""
    if isinstance(events, AbstractContextManager):
        return events
    return closing(events) if isinstance(events, Generator) else nullcontext(events)


def _aopened(events: _AsyncStream[_T]) -> AbstractAsyncContextManager[AsyncIterable[_T]]:
    if isinstance(events, AbstractAsyncContextManager):
        return events
    return aclosing(events) if isinstance(events, AsyncGenerator) else nullcontext(events)
