"""A browser's cookies. The server keeps no session, so any process that shares the store can answer."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Literal

from fastapi import Request, Response

Cookie = Literal["session", "flash", "search"]
_SECONDS: dict[Cookie, int | None] = {"session": None, "flash": 60, "search": 3600}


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
