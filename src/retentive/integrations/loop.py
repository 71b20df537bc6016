"""Memory around one model call, for any loop.

`model` is the application's own call. It gets a copy of the messages that holds the context, and returns text or
OpenAI's or Anthropic's response, which is handed back unchanged.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Generator, Iterable, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    aclosing,
    closing,
    nullcontext,
)
from inspect import isawaitable
from typing import Any, TypeVar

from retentive import checks
from retentive.errors import InputError
from retentive.integrations import _wire
from retentive.integrations._turns import AnyScope, Hook, Line
from retentive.records import Curate

__all__ = ["acomplete", "astream", "complete", "stream"]

_T = TypeVar("_T")
_Stream = Iterable[_T] | AbstractContextManager[Iterable[_T]]
_AsyncStream = AsyncIterable[_T] | AbstractAsyncContextManager[AsyncIterable[_T]]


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
        self._history = _wire.lines(self._messages)
        self.reply = _wire.Reply()
        if not any(line.role == "user" for line in self._history):
            raise InputError('messages must be a list that has one from the user: {"role": "user", "content": "Hi"}.')

    def prompt(self) -> list[Any]:
        return _wire.with_context(self._messages, self._hook.recall(self._history))

    def finish(self) -> None:
        if self.reply.ending != "tool call":
            whole = [Line("assistant", self.reply.text)] if self.reply.ending == "complete" else []
            self._hook.observe(self._history + whole, self._thread)


def _opened(events: _Stream[_T]) -> AbstractContextManager[Iterable[_T]]:
    """Closing a stream is what stops the model."""
    if isinstance(events, AbstractContextManager):
        return events
    return closing(events) if isinstance(events, Generator) else nullcontext(events)


def _aopened(events: _AsyncStream[_T]) -> AbstractAsyncContextManager[AsyncIterable[_T]]:
    if isinstance(events, AbstractAsyncContextManager):
        return events
    return aclosing(events) if isinstance(events, AsyncGenerator) else nullcontext(events)
