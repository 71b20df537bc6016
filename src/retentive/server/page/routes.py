"""Every address of the page, with the access that it needs."""

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from retentive import NotFoundError, Retentive
from retentive.server.page import admin, browsing, changes, connections, privacy, reading, signing, templating
from retentive.server.page.guard import Route, endpoint
from retentive.server.page.visit import Visit

_MEMORY = "/memories/{place}/{id}"


def _home(visit: Visit) -> Response:
    """For a confirmation that is reloaded, and so has lost what it was about."""
    return visit.go(visit.url("/"))


def _lost(_: Visit) -> Response:
    raise NotFoundError("There is no such page.")


def _asset(visit: Visit) -> Response:
    if (asset := templating.assets().get(visit.request.path_params["name"])) is None:
        return _lost(visit)
    lasting = {"Cache-Control": "public, max-age=31536000, immutable"} if visit.query("v") == asset.version else {}
    return Response(asset.content, media_type=asset.media_type, headers=lasting)


ROUTES = (
    Route("GET", "/static/{name}", _asset, "anyone"),
    Route("GET", "/sign-in", signing.form, "anyone"),
    Route("POST", "/sign-in", signing.sign_in, "anyone"),
    Route("POST", "/sign-out", signing.sign_out, "anyone"),
    Route("GET", "/", browsing.memories, "read"),
    Route("GET", "/search", browsing.results, "read"),
    Route("POST", "/search", browsing.search, "read"),
    Route("GET", "/scopes", browsing.scopes, "read", reach="all"),
    Route("GET", "/review", reading.review, "read"),
    Route("GET", "/context", reading.context, "read"),
    Route("POST", "/context", reading.context, "read"),
    Route("GET", "/connections", connections.overview, "read"),
    Route("POST", "/connections", connections.find, "read"),
    Route("GET", _MEMORY, reading.memory, "read"),
    Route("GET", _MEMORY + "/connections/{position}", connections.around, "read"),
    Route("GET", _MEMORY + "/correct", changes.correction_form, "write"),
    Route("POST", _MEMORY + "/correct", changes.correct, "write"),
    Route("POST", _MEMORY + "/{action}", changes.act, "write"),
    Route("GET", "/forget", _home, "write", reach="any"),
    Route("POST", "/forget", changes.forget, "write"),
    Route("GET", "/privacy", privacy.settings, "read", reach="all"),
    Route("POST", "/export", privacy.export, "read", reach="all"),
    Route("POST", "/pause", privacy.pause, "write", reach="all"),
    Route("POST", "/resume", privacy.resume, "write", reach="all"),
    Route("GET", "/forget-phrase", _home, "write", reach="any"),
    Route("POST", "/forget-phrase", privacy.forget_phrase, "write", reach="all"),
    Route("GET", "/erase", privacy.erase, "write", reach="all"),
    Route("POST", "/erase", privacy.erase, "write", reach="all"),
    Route("GET", "/admin", admin.overview, "admin", reach="any"),
    Route("GET", "/admin/log", admin.log, "admin", reach="any"),
    Route("POST", "/admin/retry", admin.retry, "admin", reach="any"),
)


def install(app: FastAPI, db: Retentive) -> None:
    """Add the page's routes to an app, outside its OpenAPI description."""
    for route in ROUTES:
        app.add_api_route(route.path, endpoint(db, route), methods=[route.method], include_in_schema=False)
    app.router.default = _with_a_page_for_browsers(app.router.default, db)


def _with_a_page_for_browsers(not_found: ASGIApp, db: Retentive) -> ASGIApp:
    lost = endpoint(db, Route("GET", "", _lost, "anyone"))

    async def respond(connection: Scope, receive: Receive, send: Send) -> None:
        if connection.get("method") == "GET" and "text/html" in Request(connection).headers.get("accept", ""):
            await (await lost(Request(connection, receive)))(connection, receive, send)
        else:
            await not_found(connection, receive, send)

    return respond
