"""The SDK's server, with the memory tools and resources as its handlers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import mcp_types as types
from anyio import to_thread
from mcp import MCPError
from mcp.server import Server, ServerRequestContext

from retentive.errors import RetentiveError
from retentive.integrations._mcp import catalog
from retentive.integrations.tools import ERROR, MemoryTools
from retentive.scope import Scope

Request = ServerRequestContext[Any, Any]


@dataclass(frozen=True)
class Caller:
    open_scope: Callable[[], Scope]  # it may wait, or raise a RetentiveError
    read_only: bool

    def call(self, tool: str, arguments: dict[str, Any] | None) -> str:
        try:
            scope = self.open_scope()
        except RetentiveError as error:
            return f"{ERROR}{error}"
        return MemoryTools(scope, read_only=self.read_only).call(tool, arguments)

    def read(self, uri: str) -> str:
        if uri not in catalog.READERS:
            raise MCPError(types.INVALID_PARAMS, f"There is no such resource. Use {' or '.join(catalog.READERS)}.")
        try:
            return catalog.READERS[uri](self.open_scope())
        except RetentiveError as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from error


def build(caller_of: Callable[[Request], Caller]) -> Server[Any]:
    """A call that is cancelled runs on unwatched, so that a client which leaves never waits for a model."""

    async def list_tools(request: Request, _: object) -> types.ListToolsResult:
        return types.ListToolsResult.model_validate(catalog.tools(read_only=caller_of(request).read_only))

    async def call_tool(request: Request, asked: types.CallToolRequestParams) -> types.CallToolResult:
        text = await to_thread.run_sync(caller_of(request).call, asked.name, asked.arguments, abandon_on_cancel=True)
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=text.startswith(ERROR))

    async def read_resource(request: Request, asked: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        text = await to_thread.run_sync(caller_of(request).read, asked.uri, abandon_on_cancel=True)
        content = types.TextResourceContents(uri=asked.uri, text=text, mime_type="text/plain")
        return types.ReadResourceResult(contents=[content])

    return Server(
        catalog.NAME,
        version=catalog.version(),
        instructions=catalog.INSTRUCTIONS,
        get_tool_input_schema=lambda name: None,  # no argument travels in a header
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=_list_resources,
        on_list_resource_templates=_list_templates,
        on_read_resource=read_resource,
    )


async def _list_resources(*_: object) -> types.ListResourcesResult:
    return types.ListResourcesResult.model_validate(catalog.resources())


async def _list_templates(*_: object) -> types.ListResourceTemplatesResult:
    return types.ListResourceTemplatesResult(resource_templates=[])
