"""The memory tools as an MCP server, over streamable HTTP for any ASGI application. `retentive mcp` uses stdio."""

# ruff: noqa: E402
from retentive.checks import require

require("mcp")

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import mcp_types as types
from anyio import to_thread
from mcp import MCPError
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette import types as asgi
from starlette.datastructures import Headers
from starlette.responses import JSONResponse

from retentive.errors import AccessError, InputError, RetentiveError
from retentive.integrations import _mcp_catalog
from retentive.integrations.tools import ERROR, MemoryTools
from retentive.scope import Scope

__all__ = ["HttpApp", "http_app"]

Resolve = Callable[[Mapping[str, str]], tuple[Scope, bool]]
_Request = ServerRequestContext[Any, Any]
_CALLER = "retentive.caller"


def http_app(resolve: Resolve) -> "HttpApp":
    """A stateless MCP endpoint. The host checks Host and Origin.

    `resolve(headers)` is called in a thread for each request. It returns the caller's scope and whether they may
    only read, or raises `AccessError`, which is answered with 403. Header names match in any case.

    Add it as a route, since a mount would redirect /mcp to /mcp/, and enter its lifespan within the host's:

        mcp = http_app(resolve)
        app = FastAPI(lifespan=mcp.lifespan)  # or, inside your own: async with mcp.lifespan(): ...
        app.add_route("/mcp", mcp, include_in_schema=False)
    """
    return HttpApp(resolve)


class HttpApp:
    """The ASGI application that `http_app` returns."""

    def __init__(self, resolve: Resolve) -> None:
        self._resolve = resolve
        self._server = build_server(lambda request: request.request.scope[_CALLER])
        self._sessions: StreamableHTTPSessionManager | None = None

    @asynccontextmanager
    async def lifespan(self, _host: object = None) -> AsyncIterator[None]:
        self._sessions = StreamableHTTPSessionManager(self._server, json_response=True, stateless=True)
        async with self._sessions.run():
            yield

    async def __call__(self, connection: asgi.Scope, receive: asgi.Receive, send: asgi.Send) -> None:
        if self._sessions is None:
            raise RetentiveError("The MCP endpoint has not started. Enter its lifespan() within your application's.")
        try:
            scope, read_only = await to_thread.run_sync(self._resolve, Headers(scope=connection))
        except RetentiveError as error:
            await _refusal(error)(connection, receive, send)
        else:
            caller = McpCaller(lambda: scope, read_only)
            await self._sessions.handle_request({**connection, _CALLER: caller}, receive, send)


@dataclass(frozen=True)
class McpCaller:
    open_scope: Callable[[], Scope]  # it may wait, or raise a RetentiveError
    read_only: bool

    def call(self, tool: str, arguments: dict[str, Any] | None) -> str:
        try:
            scope = self.open_scope()
        except RetentiveError as error:
            return f"{ERROR}{error}"
        return MemoryTools(scope, read_only=self.read_only).call(tool, arguments)

    def read(self, uri: str) -> str:
        if uri not in _mcp_catalog.READERS:
            raise MCPError(types.INVALID_PARAMS, f"There is no such resource. Use {' or '.join(_mcp_catalog.READERS)}.")
        try:
            return _mcp_catalog.READERS[uri](self.open_scope())
        except RetentiveError as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from error


def _refusal(error: RetentiveError) -> JSONResponse:
    status = 403 if isinstance(error, AccessError) else 400 if isinstance(error, InputError) else 503
    problem = {"code": types.INTERNAL_ERROR if status == 503 else types.INVALID_REQUEST, "message": str(error)}
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": problem}, status)


def build_server(caller_of: Callable[[Any], McpCaller]) -> Server[Any]:
    """A call that is cancelled runs on unwatched, so that a client which leaves never waits for a model."""

    def listing(method: str, shape: type[types.Result]) -> Callable[..., Any]:
        async def handle(request: _Request, _: object) -> types.Result:
            return shape.model_validate(_mcp_catalog.listings(read_only=caller_of(request).read_only)[method])

        return handle

    async def call_tool(request: _Request, asked: types.CallToolRequestParams) -> types.CallToolResult:
        text = await to_thread.run_sync(caller_of(request).call, asked.name, asked.arguments, abandon_on_cancel=True)
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=text.startswith(ERROR))

    async def read_resource(request: _Request, asked: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        text = await to_thread.run_sync(caller_of(request).read, asked.uri, abandon_on_cancel=True)
        content = types.TextResourceContents(uri=asked.uri, text=text, mime_type="text/plain")
        return types.ReadResourceResult(contents=[content])

    return Server(
        _mcp_catalog.IDENTITY["name"],
        version=_mcp_catalog.IDENTITY["version"],
        instructions=_mcp_catalog.INSTRUCTIONS,
        get_tool_input_schema=lambda name: None,  # no argument travels in a header
        on_list_tools=listing("tools/list", types.ListToolsResult),
        on_call_tool=call_tool,
        on_list_resources=listing("resources/list", types.ListResourcesResult),
        on_list_resource_templates=listing("resources/templates/list", types.ListResourceTemplatesResult),
        on_read_resource=read_resource,
    )
