"""The memory tools over MCP's streamable HTTP, for any ASGI application. `retentive mcp` serves them over stdio."""

# ruff: noqa: E402
from retentive.checks import require

require("mcp")

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from anyio import to_thread
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp_types import INTERNAL_ERROR, INVALID_REQUEST
from starlette import types as asgi
from starlette.datastructures import Headers
from starlette.responses import JSONResponse

from retentive.errors import AccessError, InputError, RetentiveError
from retentive.integrations._mcp import server
from retentive.scope import Scope

__all__ = ["HttpApp", "http_app"]

Resolve = Callable[[Mapping[str, str]], tuple[Scope, bool]]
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
        self._server = server.build(_caller_of)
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
            caller = server.Caller(lambda: scope, read_only)
            await self._sessions.handle_request({**connection, _CALLER: caller}, receive, send)


def _caller_of(request: server.Request) -> server.Caller:
    assert request.request is not None
    caller: server.Caller = request.request.scope[_CALLER]
    return caller


def _refusal(error: RetentiveError) -> JSONResponse:
    status = 403 if isinstance(error, AccessError) else 400 if isinstance(error, InputError) else 503
    problem = {"code": INTERNAL_ERROR if status == 503 else INVALID_REQUEST, "message": str(error)}
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": problem}, status)
