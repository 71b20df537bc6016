"""Puts the service together."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.routing import Route

from retentive import checks
from retentive.access.caller import authenticate
from retentive.client import Retentive
from retentive.errors import InputError, StoreError
from retentive.integrations.mcp import http_app
from retentive.local import LocalStore
from retentive.records import LABELS
from retentive.scope import Scope
from retentive.server import openapi, rest
from retentive.server.middleware import Guard, HttpError, RateLimit, RequestLog, error_response, hostname, secret_in
from retentive.server.page import routes as page_routes

__all__ = ["create_app"]


def create_app(
    db: Retentive,
    *,
    allow_hosts: str | Iterable[str] = (),
    rate_limit: float = 500,
    max_body: int = 16 << 20,
    max_upload: int = 1 << 30,
    is_ready: Callable[[], bool] = lambda: True,
) -> FastAPI:
    """The REST API, MCP and the page, as an ASGI application. It runs no worker, and does not close `db`.

    `rate_limit` is requests a second for each key, or 0 for no limit. The sizes are in bytes.
    """
    if not isinstance(db._backend, LocalStore):
        raise InputError("A server needs the database itself. Give a path or a postgresql:// URL.")
    mcp, requests = http_app(partial(_mcp_caller, db)), RequestLog()
    app = FastAPI(lifespan=mcp.lifespan, docs_url=None, redoc_url=None, redirect_slashes=False)
    app.openapi = openapi.document  # type: ignore[method-assign]
    app.add_exception_handler(HTTPException, _unrouted)
    rest.install(app)
    app.router.routes.append(Route("/mcp", mcp))
    page_routes.install(app, db)
    hosts = {hostname(name) or name for name in checks.names("allow_hosts", allow_hosts)}
    app.add_middleware(Guard, db, hosts, RateLimit(rate_limit), max_body, max_upload, requests)

    @app.get("/health")
    async def health() -> Response:
        return JSONResponse({"status": "ok"})

    @app.get("/ready")
    def ready() -> Response:
        try:
            db.scopes(user="readiness probe")
        except StoreError:
            raise StoreError("The store does not answer. Check the database.") from None
        if not is_ready():
            raise StoreError("The models are loading, or the worker has stopped. If this lasts, see the server's log.")
        return JSONResponse({"status": "ready"})

    @app.get("/metrics")
    def metrics(request: Request) -> Response:
        request.scope["retentive.api_caller"].require_metrics()
        return Response(generate_latest(requests.registry), media_type=CONTENT_TYPE_LATEST)

    return app


def _mcp_caller(db: Retentive, headers: Mapping[str, str]) -> tuple[Scope, bool]:
    """The key gives the scope. Headers, which a client's settings fix and no model can, may narrow it."""
    caller = authenticate(db, secret_in(headers))
    labels = {name: headers.get(f"retentive-{name}") for name in LABELS}
    if not caller.is_bound and not any(labels.values()):
        raise InputError("This key names nobody. Use one made with --user, or send the header Retentive-User.")
    return caller.scope(**labels), not caller.may("write")


async def _unrouted(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    code = {404: "not_found", 405: "wrong_method"}.get(error.status_code, "input")
    return error_response(HttpError(code, f"{error.detail}. The routes are in /openapi.json.", error.headers))
