"""Every address of the page, with the access that it needs."""

from fastapi import FastAPI, Response

from retentive import NotFoundError, Retentive
from retentive.server.page import admin, browsing, changes, connections, privacy, reading, signing, templating
from retentive.server.page.guard import Route, endpoint
from retentive.server.page.visit import Visit

_MEMORY = "/memories/{place}/{id}"


def _asset(visit: Visit) -> Response:
    if (asset := templating.assets().get(visit.request.path_params["name"])) is None:
        raise NotFoundError("There is no such file.")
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
    Route("POST", "/forget", changes.forget, "write"),
    Route("GET", "/privacy", privacy.settings, "read", reach="all"),
    Route("POST", "/export", privacy.export, "read", reach="all"),
    Route("POST", "/pause", privacy.pause, "write", reach="all"),
    Route("POST", "/resume", privacy.resume, "write", reach="all"),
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
