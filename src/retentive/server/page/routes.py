"""Every address of the page with the access that it needs, signing in, and the checks that come before every view."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send

from retentive import AccessError, ConflictError, InputError, NotFoundError, PolicyError, Retentive, RetentiveError
from retentive.access.caller import authenticate
from retentive.server.page import browsing, connections, memory, privacy, templating
from retentive.server.page.request import PageRequest

_MEMORY = "/memories/{place}/{id}"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "form-action 'self'; frame-ancestors 'none'; base-uri 'none'; require-trusted-types-for 'script'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # under no-referrer, browsers post forms with `Origin: null`
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_PROBLEMS: tuple[tuple[type[RetentiveError], int, str, str], ...] = (
    (AccessError, 403, "That is not allowed", "The key or link that you signed in with does not cover this."),
    (NotFoundError, 404, "That is not here", "It may have been forgotten, or the address may be mistyped."),
    (ConflictError, 409, "That has changed meanwhile", "Nothing was done. Look at it again, then decide."),
    (PolicyError, 422, "That cannot be kept", "The application's rules do not allow it. Nothing was changed."),
    (InputError, 400, "That did not work", "Nothing was changed. Go back, and check what you entered."),
    (RetentiveError, 503, "Memory is unavailable", "Try again in a moment. If it lasts, tell whoever runs this."),
)


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST"]
    path: str
    view: Callable[[PageRequest], Response]
    access: Literal["anyone", "read", "write", "admin"]
    # The scopes that it handles: a few at once, any number, or always all that carry the labels.
    reach: Literal["few", "any", "all"] = "few"


def _sign_in_form(request: PageRequest) -> Response:
    if not request.session.get("session"):
        request.session.start()
    return request.page("sign_in", problem=None)


def _sign_in(request: PageRequest) -> Response:
    """Whoever was signed in before is signed out, even if this fails."""
    secret = request.field("key").rpartition("#")[2].strip()
    try:
        authenticate(request.db, secret)
    except AccessError:
        request.session.start()
        return request.page("sign_in", 401, problem="That key or link is unknown, has expired or was revoked.")
    request.session.start(secret)
    return request.redirect("/", keep_scopes=False)


def _home(request: PageRequest) -> Response:
    """For a confirmation that is reloaded, and so has lost what it was about."""
    return request.redirect("/")


def _lost(_: PageRequest) -> Response:
    raise NotFoundError("There is no such page.")


def _asset(request: PageRequest) -> Response:
    if (name := request.path_params["name"]) not in templating.MEDIA_TYPES:
        return _lost(request)
    is_current = request.query("v") == templating.asset_version(name)
    lasting = {"Cache-Control": "public, max-age=31536000, immutable"} if is_current else {}
    return Response(templating.asset(name), media_type=templating.MEDIA_TYPES[name], headers=lasting)


ROUTES = (
    Route("GET", "/static/{name}", _asset, "anyone"),
    Route("GET", "/sign-in", _sign_in_form, "anyone"),
    Route("POST", "/sign-in", _sign_in, "anyone"),
    Route("POST", "/sign-out", PageRequest.sign_out, "anyone"),
    Route("GET", "/", browsing.memories, "read"),
    Route("GET", "/search", browsing.results, "read"),
    Route("POST", "/search", browsing.search, "read"),
    Route("GET", "/scopes", browsing.scopes, "read", reach="all"),
    Route("GET", "/review", browsing.review, "read"),
    Route("GET", "/context", browsing.context, "read"),
    Route("POST", "/context", browsing.context, "read"),
    Route("GET", "/connections", connections.show, "read"),
    Route("POST", "/connections", connections.find, "read"),
    Route("GET", _MEMORY, memory.show, "read"),
    Route("GET", _MEMORY + "/connections/{position}", connections.around, "read"),
    Route("GET", _MEMORY + "/correct", memory.correction_form, "write"),
    Route("POST", _MEMORY + "/correct", memory.correct, "write"),
    Route("POST", _MEMORY + "/{action}", memory.act, "write"),
    Route("GET", "/forget", _home, "write", reach="any"),
    Route("POST", "/forget", privacy.forget, "write"),
    Route("GET", "/privacy", privacy.settings, "read", reach="all"),
    Route("POST", "/export", privacy.export, "read", reach="all"),
    Route("POST", "/pause", privacy.pause, "write", reach="all"),
    Route("POST", "/resume", privacy.resume, "write", reach="all"),
    Route("GET", "/forget-phrase", _home, "write", reach="any"),
    Route("POST", "/forget-phrase", privacy.forget_phrase, "write", reach="all"),
    Route("GET", "/erase", privacy.erase, "write", reach="all"),
    Route("POST", "/erase", privacy.erase, "write", reach="all"),
    Route("GET", "/admin", browsing.admin, "admin", reach="any"),
    Route("GET", "/admin/log", browsing.audit_log, "admin", reach="any"),
    Route("POST", "/admin/retry", browsing.retry_jobs, "admin", reach="any"),
)


def install(app: FastAPI, db: Retentive) -> None:
    """Add the page's routes to an app, outside its OpenAPI description. A browser's 404 becomes a page too."""
    for route in ROUTES:
        app.add_api_route(route.path, _endpoint(db, route), methods=[route.method], include_in_schema=False)
    not_found, lost = app.router.default, _endpoint(db, Route("GET", "", _lost, "anyone"))

    async def unrouted(connection: Scope, receive: Receive, send: Send) -> None:
        is_browser = connection.get("method") == "GET" and "text/html" in Request(connection).headers.get("accept", "")
        response = await lost(Request(connection, receive)) if is_browser else not_found
        await response(connection, receive, send)

    app.router.default = unrouted


def _endpoint(db: Retentive, route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def respond(http: Request) -> Response:
        async with http.form(max_files=0, max_fields=20) as form:
            fields = {name: value for name, value in form.items() if isinstance(value, str)}
        request = PageRequest(db, Request(http.scope), fields, narrows=route.reach != "all")
        response = await run_in_threadpool(_answer, request, route)
        fields.clear()  # Jinja's macros keep `request` in a cycle, so it must not go on holding a large form
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        request.session.save(response)
        return response

    return respond


def _answer(request: PageRequest, route: Route) -> Response:
    try:
        return _refusal(request, route) or route.view(request)
    except RetentiveError as error:
        _, status, title, advice = next(known for known in _PROBLEMS if isinstance(error, known[0]))
        # A store's or a model's own message can name paths and hosts, and a missing id's says nothing more.
        detail = str(error) if isinstance(error, AccessError | InputError | PolicyError) else None
        return request.page("problem", status, title=title, advice=advice, detail=detail)


def _refusal(request: PageRequest, route: Route) -> Response | None:
    """What the request gets in place of the route's view, if anything."""
    is_private = route.access != "anyone"
    if is_private and not request.session.secret:
        return request.redirect("/sign-in", keep_scopes=False)
    try:
        caller = request.caller if is_private else None
    except AccessError:
        return request.sign_out("lapsed")
    if request.method == "POST" and not request.session.accepts(request.field("csrf")):
        advice = "Nothing was changed. Reload the page and try again. Signing in needs cookies."
        return request.page("problem", 403, title="That form is out of date", advice=advice, detail=None)
    if caller:
        caller.require(route.access)
        if route.reach == "few" and request.scope_set.is_too_wide:
            return request.redirect("/scopes")
    return None
