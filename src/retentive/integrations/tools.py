"""Memory tools for any model that can call tools."""

import logging
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from retentive.aio import AsyncScope
from retentive.errors import AccessError, InputError, ModelError, RetentiveError, StoreError
from retentive.integrations import _actions, _definitions, _entries
from retentive.integrations._definitions import ToolDefinition
from retentive.scope import Scope

__all__ = ["MemoryTools", "ToolDefinition"]

ERROR = "Error: "
_log = logging.getLogger(__name__)


class MemoryTools:
    """remember, context, recall, correct, forget, reflect and list, within one scope that the model cannot change.

    With `read_only`, only context, recall and list exist.
    """

    def __init__(self, scope: Scope | AsyncScope, *, read_only: bool = False) -> None:
        self._scope = scope.sync if isinstance(scope, AsyncScope) else scope
        self._tools = {tool.name: tool for tool in _definitions.offered(read_only=read_only)}

    def __contains__(self, name: object) -> bool:
        return name in self._tools

    @property
    def definitions(self) -> list[ToolDefinition]:
        """Each tool's `name`, `description`, JSON `schema`, and whether it is `read_only`."""
        return deepcopy(list(self._tools.values()))  # SDKs edit schemas in place

    def openai(self, *, responses: bool = False) -> list[Any]:
        """`tools=` for Chat Completions, or for the Responses API."""
        functions = [
            {"name": tool.name, "description": tool.description, "parameters": tool.schema} for tool in self.definitions
        ]
        if responses:  # whose strict mode would make every argument required
            return [{"type": "function", **function, "strict": False} for function in functions]
        return [{"type": "function", "function": function} for function in functions]

    def anthropic(self) -> list[Any]:
        """`tools=` for Anthropic's Messages API."""
        return [
            {"name": tool.name, "description": tool.description, "input_schema": tool.schema}
            for tool in self.definitions
        ]

    def call(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> str:
        """Run a tool, and return its answer for the model. A failure is an answer that starts with "Error: "."""
        try:
            tool = self._named(name)
            return _actions.ACTIONS[tool.name](self._scope, **_definitions.checked(tool, arguments))
        except RetentiveError as error:
            if isinstance(error, StoreError | ModelError | AccessError):  # nothing that the model can put right
                _log.warning("The memory tool %s failed: %s", name, error)
            return ERROR + _entries.clip(" ".join(str(error).split()), 1000)

    def reply(self, tool_call: object) -> Any:
        """Run an SDK's tool call, given as its object or a dict, and return what that SDK expects back.

        That is a tool message for Chat Completions, an output item for Responses, or Anthropic's `tool_result` block.
        """
        match tool_call.model_dump() if hasattr(tool_call, "model_dump") else tool_call:
            case {"type": "tool_use", "id": id, "name": name, "input": arguments}:
                text = self.call(name, arguments)
                return {"type": "tool_result", "tool_use_id": id, "content": text, "is_error": text.startswith(ERROR)}
            case {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}:
                return {"type": "function_call_output", "call_id": id, "output": self.call(name, arguments)}
            case {"id": id, "function": {"name": name, "arguments": arguments}}:
                return {"role": "tool", "tool_call_id": id, "content": self.call(name, arguments)}
        raise InputError("That is not a tool call. Pass one of message.tool_calls, a function_call or a tool_use.")

    async def acall(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> str:
        """`call`, in a thread."""
        import asyncio

        return await asyncio.to_thread(self.call, name, arguments)

    async def areply(self, tool_call: object) -> Any:
        """`reply`, in a thread."""
        import asyncio

        return await asyncio.to_thread(self.reply, tool_call)

    def _named(self, name: object) -> ToolDefinition:
        if isinstance(name, str) and name in self._tools:
            return self._tools[name]
        known = isinstance(name, str) and name in _actions.ACTIONS
        problem = "Memory is read-only here." if known else f"There is no tool {str(name)[:40]!r}."
        raise InputError(f"{problem} The memory tools are: {', '.join(self._tools)}.")
