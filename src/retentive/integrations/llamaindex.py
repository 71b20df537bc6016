"""LlamaIndex: a `Memory` that records each message as it is put, and supplies the long-term block."""

# ruff: noqa: E402
from retentive.extras import require

require("llamaindex", "llama_index")

import asyncio
from collections.abc import Sequence
from typing import Any

from llama_index.core.llms import ChatMessage
from llama_index.core.memory import BaseMemoryBlock, Memory
from pydantic import PrivateAttr

from retentive.errors import InputError
from retentive.integrations._turns import AnyScope, Hook, Line, task
from retentive.write.observe import Curate

__all__ = ["RetentiveMemory"]


class _LongTerm(BaseMemoryBlock[list[ChatMessage]]):
    """It gives a message and not text, which LlamaIndex would read as part of a template."""

    name: str = "retentive"
    accept_short_term_memory: bool = False  # that comes only on overflow, and has been recorded by then
    _hook: Hook = PrivateAttr()
    _for_turn: dict[str, str] = PrivateAttr(default_factory=dict)

    async def _aget(self, messages: list[ChatMessage] | None = None, **block_kwargs: Any) -> list[ChatMessage]:
        history = _lines(messages or [])
        block = self._for_turn.get(task(history))
        if block is None:
            block = await asyncio.to_thread(self._hook.recall, history)
        return [ChatMessage(role="system", content=block)] if block else []

    async def _aput(self, messages: list[ChatMessage]) -> None:
        await self.record(_lines(messages), None)

    async def record(self, history: list[Line], thread: str | None) -> None:
        """The turn's context is recalled first, or the best match for the user's words would be themselves."""
        self._for_turn = {}
        if history and history[-1].role == "user":
            self._for_turn = {task(history): await asyncio.to_thread(self._hook.recall, history)}
        await asyncio.to_thread(self._hook.observe, history, thread)


class RetentiveMemory(Memory):
    """Make one with `from_defaults(scope=...)`. Short-term history works as in `Memory`; `session_id` is the thread."""

    @classmethod
    def from_defaults(
        cls, *args: Any, scope: AnyScope | None = None, budget: int = 1000, curate: Curate = "now", **options: Any
    ) -> "RetentiveMemory":
        """The other arguments are those of `Memory.from_defaults`."""
        if scope is None:
            raise _no_scope()
        block = _LongTerm()
        block._hook = Hook(scope, budget, curate)
        memory = super().from_defaults(*args, **options)
        assert isinstance(memory, cls)
        memory.memory_blocks = [*memory.memory_blocks, block]
        return memory

    async def aput(self, message: ChatMessage) -> None:
        await self.aput_messages([message])

    async def aput_messages(self, messages: list[ChatMessage]) -> None:
        block = next((block for block in self.memory_blocks if isinstance(block, _LongTerm)), None)
        if block is None:
            raise _no_scope()
        history = _lines(await self.aget_all())
        await super().aput_messages(messages)
        for line in _lines(messages):
            history.append(line)
            await block.record(history, self.session_id)


def _no_scope() -> InputError:
    return InputError("This memory has no scope. Make it with RetentiveMemory.from_defaults(scope=db.scope(user=...)).")


def _lines(messages: Sequence[ChatMessage]) -> list[Line]:
    lines = [Line(message.role.value, _spoken(message)) for message in messages]
    return [line for line in lines if line.role == "user" or (line.role == "assistant" and line.text)]


def _spoken(message: ChatMessage) -> str:
    """A ReAct agent puts its whole reasoning, with its tools' output, in front of its answer."""
    text = message.content or ""
    reasoned = message.role == "assistant" and text.startswith("Thought:")
    return text.rpartition("\nAnswer:")[2].strip() if reasoned else text
