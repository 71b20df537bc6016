"""LangGraph: a store, and memory around a model or an agent.

`scope` is a scope, or a function that gives one for the run's config. The thread is the config's `thread_id`.
"""

# ruff: noqa: E402
from retentive.checks import require

require("langgraph")

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.config import get_config

from retentive.integrations._langgraph_store import RetentiveStore
from retentive.integrations.loop import Hook, ScopeSource
from retentive.messages.parser import ParsedMessage, calls_a_tool, with_prefix
from retentive.records import Curate

if TYPE_CHECKING:
    from langchain.agents.middleware import AgentMiddleware

__all__ = ["RetentiveStore", "memory_middleware", "with_memory"]

_T = TypeVar("_T")
_Message = TypeVar("_Message", bound=BaseMessage)


def with_memory(
    model: Runnable[Any, _T], scope: ScopeSource, *, budget: int = 1000, curate: Curate = "now"
) -> Runnable[Any, _T]:
    """The model, for a graph's own node. It recalls before each call, and observes once it calls no more tools."""
    hook = Hook(scope, budget, curate)

    def prompt(given: Any, config: RunnableConfig) -> list[BaseMessage]:
        return _informed(hook, _messages(given), config)

    def finish(given: Any, reply: _T, config: RunnableConfig) -> _T:
        if not calls_a_tool(reply):
            _observe(hook, [*_messages(given), reply], config)
        return reply

    def call(given: Any, config: RunnableConfig, **options: Any) -> _T:
        return finish(given, model.invoke(prompt(given, config), config, **options), config)

    async def acall(given: Any, config: RunnableConfig, **options: Any) -> _T:
        reply = await model.ainvoke(await asyncio.to_thread(prompt, given, config), config, **options)
        return await asyncio.to_thread(finish, given, reply, config)

    return RunnableLambda(call, acall, name="with_memory")


def memory_middleware(scope: ScopeSource, *, budget: int = 1000, curate: Curate = "now") -> "AgentMiddleware[Any, Any]":
    """For LangChain's `create_agent`. It recalls before each model call, and observes when the agent has finished."""
    from langchain.agents.middleware import AgentMiddleware, ModelRequest

    hook = Hook(scope, budget, curate)

    def informed(request: ModelRequest[Any]) -> ModelRequest[Any]:
        return request.override(messages=_informed(hook, request.messages, get_config()))

    class RetentiveMiddleware(AgentMiddleware[Any, Any]):
        def wrap_model_call(self, request: ModelRequest[Any], handler: Callable[[Any], _T]) -> _T:
            return handler(informed(request))

        async def awrap_model_call(self, request: ModelRequest[Any], handler: Callable[[Any], Awaitable[_T]]) -> _T:
            return await handler(await asyncio.to_thread(informed, request))

        def after_agent(self, state: Any, runtime: Any) -> None:
            _observe(hook, state["messages"], get_config())

        async def aafter_agent(self, state: Any, runtime: Any) -> None:
            await asyncio.to_thread(self.after_agent, state, runtime)

    return RetentiveMiddleware()


def _messages(given: Any) -> list[BaseMessage]:
    if isinstance(given, PromptValue):
        return given.to_messages()
    return convert_to_messages([given] if isinstance(given, str) else given)


def _informed(hook: Hook, messages: Sequence[_Message], config: RunnableConfig) -> list[_Message]:
    """A copy in which the user's last message opens with the briefing."""
    copy = list(messages)
    asking = [at for at, message in enumerate(copy) if isinstance(message, HumanMessage)]
    if asking and (block := hook.recall(_lines(messages), config)):
        last = copy[asking[-1]]
        copy[asking[-1]] = last.model_copy(update={"content": with_prefix(last.content, block)})
    return copy


def _observe(hook: Hook, messages: Sequence[object], config: RunnableConfig) -> None:
    thread = config.get("configurable", {}).get("thread_id")
    hook.observe(_lines(messages), None if thread is None else str(thread), config)


def _lines(messages: Sequence[object]) -> list[ParsedMessage]:
    """LangChain passes off its summary of a long conversation as the user's message.

    The text is LangChain's own, which joins blocks without a line break, since its models split a sentence to cite it.
    """
    lines = []
    for message in messages:
        if isinstance(message, HumanMessage) and message.additional_kwargs.get("lc_source") != "summarization":
            lines.append(ParsedMessage("user", str(message.text), message.name, message.id))
        elif isinstance(message, AIMessage) and message.text:
            lines.append(ParsedMessage("assistant", str(message.text), message.name, message.id))
    return lines
