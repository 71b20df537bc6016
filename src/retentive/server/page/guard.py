"""What stands between a request and a screen: the key, the form's token, the headers, and errors as pages."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from retentive import AccessError, ConflictError, InputError, NotFoundError, PolicyError, Retentive, RetentiveError
from retentive.server.page.visit import Visit

HEADERS = {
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
    answer: Callable[[Visit], Response]
    access: Literal["anyone", "read", "write", "admin"]
    # The scopes that it handles: a few at once, any number, or always all that carry the labels.
    reach: Literal["few", "any", "all"] = "few"


def endpoint(db: Retentive, route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        async with request.form(max_files=0, max_fields=20) as form:
            fields = {name: value for name, value in form.items() if isinstance(value, str)}
        visit = Visit(db, request, fields, narrows=route.reach != "all")
        return finished(visit, await run_in_threadpool(_answer, visit, route))

    return respond


def finished(visit: Visit, response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    visit.session.save(response)
    return response


def problem(visit: Visit, error: RetentiveError) -> Response:
    _, status, title, advice = next(known for known in _PROBLEMS if isinstance(error, known[0]))
    # A store's or a model's own message can name paths and hosts, and a missing id's says nothing more.
    detail = str(error) if isinstance(error, AccessError | InputError | PolicyError) else None
    return visit.page("problem", status, title=title, advice=advice, detail=detail)


def _answer(visit: Visit, route: Route) -> Response:
    try:
        return _refusal(visit, route) or route.answer(visit)
    except RetentiveError as error:
        return problem(visit, error)


def _refusal(visit: Visit, route: Route) -> Response | None:
    if route.access != "anyone" and not _is_signed_in(visit):
        return _to_sign_in(visit)
    if route.method == "POST" and not visit.session.accepts(visit.field("csrf")):
        advice = "Nothing was changed. Reload the page and try again. Signing in needs cookies."
        return visit.page("problem", 403, title="That form is out of date", advice=advice, detail=None)
    if route.access == "anyone":
        return None
    if not visit.may(route.access):
        raise AccessError(f"This needs {route.access} access, and yours is {visit.caller.key.access} access.")
    if route.reach == "few" and visit.shelf.is_too_wide:
        return visit.go(visit.url("/scopes"))
    return None


def _to_sign_in(visit: Visit) -> Response:
    if has_lapsed := bool(visit.session.secret):
        visit.session.start()
    return visit.go(visit.path("/sign-in"), "lapsed" if has_lapsed else "")


def _is_signed_in(visit: Visit) -> bool:
    try:
        return bool(visit.session.secret and visit.caller)
    except AccessError:
        return False
