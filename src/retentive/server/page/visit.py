"""`Visit`: one request to the page, and the ways to answer it."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain, islice
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from retentive import InputError, Memory, NotFoundError, Retentive, Scope
from retentive.access.caller import Caller, authenticate
from retentive.server.page import templating, words
from retentive.server.page.session import Session
from retentive.server.page.shelf import Shelf

_MOST_COUNTED = 100


class Visit:
    def __init__(self, db: Retentive, request: Request, form: Mapping[str, str], *, narrows: bool) -> None:
        """`narrows` says whether this screen can leave out narrower scopes, which export and erasure cannot."""
        self.db, self.request, self.session = db, request, Session(request)
        self._form, self._exact = form, narrows and bool(self.query("exact"))

    @cached_property
    def caller(self) -> Caller:
        return authenticate(self.db, self.session.secret)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.db, self.caller, self.request.query_params, exact=self._exact)

    def may(self, access: str) -> bool:
        return self.caller.may(access)

    def query(self, name: str) -> str:
        return self.request.query_params.get(name, "")

    def field(self, name: str) -> str:
        return self._form.get(name, "")

    def memory(self) -> tuple[Scope, Memory]:
        """The memory that the path names, and the scope that holds it."""
        scope = self.shelf.at(self.request.path_params["place"])
        memory = scope.get(self.request.path_params["id"])
        if memory is None or memory.scope != scope.labels:
            raise NotFoundError("There is no such memory here.")
        return scope, memory

    def path(self, path: str, /, **query: str | None) -> str:
        given = urlencode({name: value for name, value in query.items() if value}, safe=":,")
        return f"{self.request.scope.get('root_path', '')}{path}" + (f"?{given}" if given else "")

    def url(self, path: str, /, **query: str | None) -> str:
        """A path that stays on this shelf."""
        return self.path(path, **self.shelf.query, **query)

    def asset(self, name: str) -> str:
        return self.path(f"/static/{name}", v=templating.assets()[name].version)

    def screen(self, template: str, /, status: int = 200, **values: object) -> Response:
        """A page within the navigation."""
        return self.page(template, status, shelf=self.shelf, waiting=self._waiting(), **values)

    def page(self, template: str, /, status: int = 200, **values: object) -> Response:
        flash = words.FLASHES.get(self.session.get("flash"))
        self.session.set("flash", "")
        return HTMLResponse(templating.render(template, visit=self, flash=flash, **values), status)

    def go(self, url: str, flash: str = "") -> Response:
        """`flash` names one of `words.FLASHES`."""
        if flash:
            self.session.set("flash", flash)
        return RedirectResponse(url, 303)

    def _waiting(self) -> int:
        """Pending memories and conflicts, counted no further than the navigation can show."""
        scopes = self.shelf.scopes.values()
        pending = chain.from_iterable(scope.memories(status="pending") for scope in scopes)
        waiting = chain(pending, self.shelf.conflicts())
        return sum(1 for _ in islice(waiting, _MOST_COUNTED))


def whole_number(name: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"{name} must be a whole number.")
    return int(text)
