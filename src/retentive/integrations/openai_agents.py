"""The OpenAI Agents SDK: a briefing before each model call, the turn observed after a run, and memory tools."""

# ruff: noqa: E402
from retentive.checks import require

require("openai-agents", "agents")

import asyncio
from collections.abc import Awaitable, Callable
from copy import deepcopy
from inspect import isawaitable
from typing import Any
from weakref import WeakKeyDictionary

from agents import Agent, AgentHooks, FunctionTool, ItemHelpers, RunContextWrapper, RunResultStreaming, Tool
from agents.lifecycle import AgentHooksBase
from agents.result import RunResultBase

from retentive.errors import InputError
from retentive.integrations.loop import Hook, ScopeSource, dialogue, with_context
from retentive.integrations.tools import MemoryTools, ToolDefinition, offered
from retentive.messages.parser import ParsedMessage
from retentive.records import Curate

__all__ = ["RetentiveMemory"]

_Instructions = Callable[[RunContextWrapper[Any], Agent[Any]], Awaitable[str] | str]


class _BriefingHooks(AgentHooksBase[Any, Agent[Any]]):
    """Carries a briefing into the model's input, which an agent sees only in a hook. Its own hooks run as before."""

    def __init__(self, own: AgentHooks[Any]) -> None:
        self._own = own
        self.waiting: WeakKeyDictionary[RunContextWrapper[Any], str] = WeakKeyDictionary()
        for name in vars(AgentHooksBase):
            if name.startswith("on_") and name != "on_llm_start":
                setattr(self, name, getattr(own, name))

    async def on_llm_start(
        self, context: RunContextWrapper[Any], agent: Agent[Any], system_prompt: str | None, input_items: list[Any]
    ) -> None:
        input_items[:] = with_context(input_items, self.waiting.pop(context, ""))
        await self._own.on_llm_start(context, agent, system_prompt, input_items)


class RetentiveMemory:
    """`scope` is a scope, or a function that gives one for the `context=` of a run. A `Session` is left alone."""

    def __init__(self, scope: ScopeSource, *, budget: int = 1000, curate: Curate = "now") -> None:
        self._hook = Hook(scope, budget, curate)
        self._inputs: WeakKeyDictionary[RunContextWrapper[Any], list[ParsedMessage]] = WeakKeyDictionary()

    def instructions(self, own: str | _Instructions = "") -> _Instructions:
        """For `Agent(instructions=...)`. They stay as they are, and each model call gets a briefing in its input."""

        async def informed(run: RunContextWrapper[Any], agent: Agent[Any]) -> str:
            text = own(run, agent) if callable(own) else own
            if not isinstance(agent.hooks, _BriefingHooks):
                agent.hooks = _BriefingHooks(agent.hooks or AgentHooks())
            hooks, history = agent.hooks, self._input(run, run.turn_input)
            hooks.waiting[run] = await asyncio.to_thread(self._hook.recall, history, run.context)
            return await text if isawaitable(text) else text

        return informed

    def tools(self, *, read_only: bool = False) -> list[Tool]:
        """For `Agent(tools=...)`: those of `MemoryTools`."""
        return [self._tool(definition) for definition in offered(read_only=read_only)]

    def observe(self, result: RunResultBase, *, thread: str | None = None) -> None:
        """Record a run's turn. One that was cancelled, failed or awaits approval leaves nothing.

        This is not a run hook, because those fire before the guardrails have had their say.
        """
        if isinstance(result, RunResultStreaming) and not result.is_complete:
            raise InputError("The run is still streaming. Call observe() after the last of stream_events().")
        if result.final_output is not None:
            replies = [item.raw_item for item in result.new_items if item.type == "message_output_item"]
            history = self._input(result.context_wrapper, ItemHelpers.input_to_new_input_list(result.input))
            self._hook.observe(history + dialogue(replies), thread, result.context_wrapper.context)

    async def aobserve(self, result: RunResultBase, *, thread: str | None = None) -> None:
        """`observe`, awaited."""
        await asyncio.to_thread(self.observe, result, thread=thread)

    def _input(self, run: RunContextWrapper[Any], items: list[Any]) -> list[ParsedMessage]:
        """A handoff may fold the input into a summary, and then the user's words are those seen before it."""
        lines = dialogue(items)
        if any(line.role == "user" for line in lines):
            self._inputs[run] = lines
        return self._inputs.get(run, [])

    def _tool(self, definition: ToolDefinition) -> FunctionTool:
        def call(context: object, arguments: str) -> str:
            return MemoryTools(self._hook.scope(context)).call(definition.name, arguments)

        return FunctionTool(
            name=definition.name,
            description=definition.description,
            params_json_schema=deepcopy(definition.schema),
            on_invoke_tool=lambda run, arguments: asyncio.to_thread(call, run.context, arguments),
            strict_json_schema=False,  # which would make every argument required
        )
