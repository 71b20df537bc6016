"""Signing in and out."""

from fastapi import Response

from retentive import AccessError
from retentive.access.caller import authenticate
from retentive.server.page.visit import Visit


def form(visit: Visit) -> Response:
    if not visit.session.get("session"):
        visit.session.start()
    return visit.page("sign_in", problem=None)


def sign_in(visit: Visit) -> Response:
    """Whoever was signed in before is signed out, even if this fails."""
    secret = visit.field("key").rpartition("#")[2].strip()
    try:
        authenticate(visit.db, secret)
    except AccessError:
        visit.session.start()
        return visit.page("sign_in", 401, problem="That key or link is unknown, has expired or was revoked.")
    visit.session.start(secret)
    return visit.go(visit.path("/"))


def sign_out(visit: Visit) -> Response:
    visit.session.start()
    return visit.go(visit.path("/sign-in"), "sign-out")
