"""Signing in and out, and the check of the session and the form's token that comes before every view."""

from fastapi import Response

from retentive import AccessError
from retentive.access.caller import authenticate
from retentive.server.page.request import PageRequest


def refusal(request: PageRequest, access: str) -> Response | None:
    """What the request gets in place of a view that needs this access, if anything."""
    if access != "anyone" and not request.session.secret:
        return request.redirect("/sign-in", keep_scopes=False)
    try:
        caller = None if access == "anyone" else request.caller
    except AccessError:
        return sign_out(request, "lapsed")
    if request.method == "POST" and not request.session.accepts(request.field("csrf")):
        advice = "Nothing was changed. Reload the page and try again. Signing in needs cookies."
        return request.page("problem", 403, title="That form is out of date", advice=advice, detail=None)
    if caller:
        caller.require(access)
    return None


def form(request: PageRequest) -> Response:
    if not request.session.get("session"):
        request.session.start()
    return request.page("sign_in", problem=None)


def sign_in(request: PageRequest) -> Response:
    """Whoever was signed in before is signed out, even if this fails."""
    secret = request.field("key").rpartition("#")[2].strip()
    try:
        authenticate(request.db, secret)
    except AccessError:
        request.session.start()
        return request.page("sign_in", 401, problem="That key or link is unknown, has expired or was revoked.")
    request.session.start(secret)
    return request.redirect("/", keep_scopes=False)


def sign_out(request: PageRequest, flash: str = "sign-out") -> Response:
    request.session.start()
    return request.redirect("/sign-in", flash, keep_scopes=False)
