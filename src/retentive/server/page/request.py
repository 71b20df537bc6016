"""One request to the page: its cookies, its caller and scopes, and the ways to answer it."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from functools import cached_property
from itertools import chain, islice
from typing import Literal
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from retentive import InputError, Memory, NotFoundError, Retentive, Scope
from retentive.access.caller import Caller, authenticate
from retentive.server.page import templating
from retentive.server.page.scope_set import ScopeSet

Cookie = Literal["session", "flash", "search"]
_SECONDS: dict[Cookie, int | None] = {"session": None, "flash": 60, "search": 3600}
_MOST_COUNTED = 100


class PageRequest:
    def __init__(self, db: Retentive, http: Request, form: Mapping[str, str], *, narrows: bool) -> None:
        """`narrows` says whether this screen can leave out narrower scopes, which export and erasure cannot."""
        self.db, self.session = db, Session(http)
        self.method, self.path_params = http.method, http.path_params
        self._http, self._form, self._narrows = http, form, narrows

    @cached_property
    def caller(self) -> Caller:
        return authenticate(self.db, self.session.secret)

    @cached_property
    def scope_set(self) -> ScopeSet:
        exact = self._narrows and bool(self.query("exact"))
        return ScopeSet(self.db, self.caller, self._http.query_params, exact=exact)

    def query(self, name: str) -> str:
        return self._http.query_params.get(name, "")

    def field(self, name: str) -> str:
        return self._form.get(name, "")

    def memory(self) -> tuple[Scope, Memory]:
        """The memory that the path names, and the scope that holds it."""
        scope = self.scope_set.at(self.path_params["place"])
        memory = scope.get(self.path_params["id"])
        if memory is None or memory.scope != scope.labels:
            raise NotFoundError("There is no such memory here.")
        return scope, memory

    def path(self, path: str, /, **query: str | None) -> str:
        given = urlencode({name: value for name, value in query.items() if value}, safe=":,")
        return f"{self._http.scope.get('root_path', '')}{path}" + (f"?{given}" if given else "")

    def url(self, path: str, /, **query: str | None) -> str:
        """A path that keeps the chosen scopes."""
        return self.path(path, **self.scope_set.query, **query)

    def asset(self, name: str) -> str:
        return self.path(f"/static/{name}", v=templating.asset_version(name))

    def screen(self, template: str, /, status: int = 200, **values: object) -> Response:
        """A page within the navigation."""
        return self.page(template, status, scope_set=self.scope_set, waiting=self._waiting(), **values)

    def page(self, template: str, /, status: int = 200, **values: object) -> Response:
        flash = templating.FLASHES.get(self.session.get("flash"))
        self.session.set("flash", "")
        return HTMLResponse(templating.render(template, request=self, flash=flash, **values), status)

    def redirect(self, path: str, flash: str = "", *, keep_scopes: bool = True) -> Response:
        """`flash` names one of `templating.FLASHES`."""
        if flash:
            self.session.set("flash", flash)
        return RedirectResponse(self.url(path) if keep_scopes else self.path(path), 303)

    def sign_out(self, flash: str = "sign-out") -> Response:
        self.session.start()
        return self.redirect("/sign-in", flash, keep_scopes=False)

    def _waiting(self) -> int:
        """Pending memories and conflicts, counted no further than the navigation can show."""
        scopes = self.scope_set.scopes.values()
        pending = chain.from_iterable(scope.memories(status="pending") for scope in scopes)
        waiting = chain(pending, self.scope_set.conflicts())
        return sum(1 for _ in islice(waiting, _MOST_COUNTED))


class Session:
    """The `session` cookie holds a random nonce and, once signed in, the key, which every request checks afresh."""

    def __init__(self, request: Request) -> None:
        self._request, self._secure = request, request.url.scheme == "https"
        self._changed: dict[Cookie, str] = {}

    @property
    def secret(self) -> str:
        return self.get("session").partition(" ")[2]

    @property
    def token(self) -> str:
        """What a form must send back. Another site can neither read nor derive it."""
        return hmac.new(self.get("session").encode(), b"form", hashlib.sha256).hexdigest()

    def accepts(self, token: str) -> bool:
        return bool(self.get("session")) and hmac.compare_digest(token.encode(errors="replace"), self.token.encode())

    def start(self, secret: str = "") -> None:
        self.set("session", f"{secrets.token_hex(16)} {secret}")
        self.set("search", "")

    def get(self, cookie: Cookie) -> str:
        if cookie in self._changed:
            return self._changed[cookie]
        try:
            return urlsafe_b64decode(self._request.cookies.get(self._name(cookie), "") + "==").decode()
        except ValueError:
            return ""

    def set(self, cookie: Cookie, value: str) -> None:
        """An empty value removes the cookie."""
        if value != self.get(cookie):
            self._changed[cookie] = value

    def save(self, response: Response) -> None:
        for cookie, value in self._changed.items():
            response.set_cookie(
                self._name(cookie),
                urlsafe_b64encode(value.encode(errors="replace")).decode().rstrip("="),
                max_age=_SECONDS[cookie] if value else 0,
                secure=self._secure,
                httponly=True,
                samesite="lax",
            )

    def _name(self, cookie: Cookie) -> str:
        """Browsers share cookies between ports, so two servers on one machine need different names."""
        prefix, port = "__Host-" if self._secure else "", self._request.url.port
        return f"{prefix}retentive-{cookie}" + (f"-{port}" if port else "")


def whole_number(name: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"{name} must be a whole number.")
    return int(text)
