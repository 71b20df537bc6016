"""LlamaIndex: a `Memory` that records each message as it is put, and adds the briefing."""

# ruff: noqa: E402
from retentive.checks import require

require("llamaindex", "llama_index")

import asyncio
from collections.abc import Sequence
from typing import Any

from llama_index.core.llms import ChatMessage, TextBlock
from llama_index.core.memory import Memory
from pydantic import PrivateAttr

from retentive.errors import InputError
from retentive.integrations.loop import AnyScope, Hook, task
from retentive.messages.parser import ParsedMessage
from retentive.records import Curate

__all__ = ["RetentiveMemory"]


class RetentiveMemory(Memory):
    """Make one with `from_defaults(scope=...)`. Short-term history works as in `Memory`; `session_id` is the thread."""

    _hook: Hook | None = PrivateAttr(default=None)
    _for_turn: dict[str, str] = PrivateAttr(default_factory=dict)

    @classmethod
    def from_defaults(
        cls, *args: Any, scope: AnyScope | None = None, budget: int = 1000, curate: Curate = "now", **options: Any
    ) -> "RetentiveMemory":
        """The other arguments are those of `Memory.from_defaults`."""
        if scope is None:
            raise _no_scope()
        memory = super().from_defaults(*args, **options)
        assert isinstance(memory, cls)
        memory._hook = Hook(scope, budget, curate)
        return memory

    async def aget(self, input: str | ChatMessage | None = None, **block_kwargs: Any) -> list[ChatMessage]:
        """The briefing opens the user's last message. If `input` has yet to be put, it goes just before that."""
        messages = await super().aget(input, **block_kwargs)
        history = _lines(messages)
        asked = _lines([ChatMessage(input) if isinstance(input, str) else input] if input else [])
        is_new = bool(asked) and not task(history).endswith(asked[0].text)
        if not (block := await self._recall(asked if is_new else history)):
            return messages
        asking = [at for at, message in enumerate(messages) if message.role == "user"]
        if is_new or not asking:
            return [*messages, ChatMessage(block)]
        at, said = asking[-1], messages[asking[-1]]
        informed = said.model_copy(update={"blocks": [TextBlock(text=f"{block}\n"), *said.blocks]})
        return [*messages[:at], informed, *messages[at + 1 :]]

    async def aput(self, message: ChatMessage) -> None:
        await self.aput_messages([message])

    async def aput_messages(self, messages: list[ChatMessage]) -> None:
        """A turn's briefing is recalled first, or the best match for the user's words would be themselves."""
        hook, history = self._scoped(), _lines(await self.aget_all())
        await super().aput_messages(messages)
        for line in _lines(messages):
            history.append(line)
            self._for_turn = {}
            if line.role == "user":
                self._for_turn = {task(history): await self._recall(history)}
            await asyncio.to_thread(hook.observe, history, self.session_id)

    async def _recall(self, history: list[ParsedMessage]) -> str:
        block = self._for_turn.get(task(history))
        return await asyncio.to_thread(self._scoped().recall, history) if block is None else block

    def _scoped(self) -> Hook:
        if self._hook is None:
            raise _no_scope()
        return self._hook


def _no_scope() -> InputError:
    return InputError("This memory has no scope. Make it with RetentiveMemory.from_defaults(scope=db.scope(user=...)).")


def _lines(messages: Sequence[ChatMessage]) -> list[ParsedMessage]:
    lines = [ParsedMessage(message.role.value, _spoken(message)) for message in messages]
    return [line for line in lines if line.role == "user" or (line.role == "assistant" and line.text)]


def _spoken(message: ChatMessage) -> str:
    """A ReAct agent puts its whole reasoning, with its tools' output, in front of its answer."""
    text = message.content or ""
    reasoned = message.role == "assistant" and text.startswith("Thought:")
    return text.rpartition("\nAnswer:")[2].strip() if reasoned else text
