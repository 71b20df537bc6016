"""HTTP with the standard library: kept connections, safe retries, and no redirects."""

import json
import os
import random
import re
import selectors
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import IO, Any
from urllib.parse import urlsplit

from retentive.errors import AccessError, InputError, RetentiveError, StoreError
from retentive.remote import wire

_CONNECT_TIMEOUT, _REPLY_TIMEOUT = 10.0, 900.0
_WAITS = (0.1, 0.4, 1.5, 4.0)  # seconds before each retry
_LONGEST_WAIT = 30
_GATEWAY_FAULTS = (502, 503, 504)
_BROKEN = (OSError, HTTPException)


class _Retry(Exception):
    def __init__(self, error: RetentiveError, *, reached: bool, wait: float = 0) -> None:
        self.error, self.reached, self.wait = error, reached, wait


class Transport:
    """Safe to share between threads."""

    def __init__(self, url: str, secret: str) -> None:
        try:
            parts = urlsplit(url)
            self._host, self._port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            self._host = ""
        if not self._host or parts.username or parts.password or parts.query or not re.fullmatch("[!-~]+", url):
            raise InputError("Write a server's URL like https://memory.example.com, and pass its key as api_key=.")
        self.url, self._secret = url.rstrip("/"), _sendable(secret)
        self._kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._base = parts.path.rstrip("/")
        self._idle: list[HTTPConnection] = []
        self._process, self._closed = os.getpid(), False

    def twin(self) -> "Transport":
        return Transport(self.url, self._secret)

    def close(self) -> None:
        self._closed = True
        while connection := self._take():
            connection.close()

    def json(self, method: str, path: str, body: bytes | None, headers: Mapping[str, str], *, repeatable: bool) -> Any:
        """A request that is not `repeatable` is retried only if it cannot have been carried out."""
        for wait in _WAITS:
            try:
                return self._json(method, path, body, headers)
            except _Retry as retry:
                if retry.reached and not repeatable:
                    raise retry.error from retry.__cause__
                time.sleep(retry.wait + wait * random.uniform(0.5, 1))
        with _given_up():
            return self._json(method, path, body, headers)

    @contextmanager
    def stream(
        self, method: str, path: str, body: IO[bytes] | None = None, headers: Mapping[str, str] | None = None
    ) -> Iterator["Reply"]:
        with _given_up(), self._exchange(method, path, body, headers or {}) as reply:
            yield reply

    def _json(self, method: str, path: str, body: bytes | None, headers: Mapping[str, str]) -> Any:
        with self._exchange(method, path, body, {"Content-Type": "application/json", **headers}) as reply:
            return reply.parsed(reply.read() or b"null")

    @contextmanager
    def _exchange(
        self, method: str, path: str, body: IO[bytes] | bytes | None, headers: Mapping[str, str]
    ) -> Iterator["Reply"]:
        connection = self._connection()
        try:
            with _breakage(self.url):
                with suppress(BrokenPipeError, ConnectionResetError):  # a refusal may come before the body is all sent
                    connection.request(method, self._base + path, body, {**bearer(self._secret), **headers})
                reply = Reply(connection.getresponse(), self.url)
            reply.raise_if_refused()
            yield reply
            reply.read()
        except BaseException:
            connection.close()
            raise
        self._idle.append(connection)
        if self._closed:
            self.close()

    def _connection(self) -> HTTPConnection:
        if self._closed:
            raise StoreError("This store is closed. Open it again with Retentive(...).")
        if self._process != os.getpid():  # a forked child must not talk on its parent's sockets
            self._idle, self._process = [], os.getpid()
        while connection := self._take():
            if _is_open(connection):
                return connection
            connection.close()
        connection = self._kind(self._host, self._port, timeout=_CONNECT_TIMEOUT, blocksize=1 << 16)
        with _breakage(self.url, reached=False):
            connection.connect()
        connection.sock.settimeout(_REPLY_TIMEOUT)
        return connection

    def _take(self) -> HTTPConnection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None


class Reply:
    def __init__(self, response: HTTPResponse, url: str) -> None:
        self._response, self._url, self.headers = response, url, response.headers

    def read(self, size: int | None = None) -> bytes:
        with _breakage(self._url):
            data = self._response.read(size)
            if not data and self._response.length:
                raise ConnectionError("the reply was cut off")
        return data

    def line(self) -> Any:
        with _breakage(self._url):
            if not (line := self._response.readline()):
                raise ConnectionError("the reply was cut off")
        return self.parsed(line)

    def parsed(self, data: bytes) -> Any:
        try:
            return json.loads(data)
        except ValueError:
            raise self._foreign() from None

    def raise_if_refused(self) -> None:
        if (status := self._response.status) < 300:
            return
        if status < 400:
            raise StoreError(f"{self._url} redirects elsewhere, and a key is never sent on. Use the final URL.")
        try:
            fault = json.loads(self.read())["error"]
            error, ours = wire.error_from(fault["code"], fault["message"]), True
        except (ValueError, LookupError, TypeError):
            error, ours = self._foreign(), False
        if status == 429:
            asked = self.headers.get("Retry-After", "")
            raise _Retry(error, reached=False, wait=min(int(asked), _LONGEST_WAIT) if asked.isdecimal() else 0)
        raise _Retry(error, reached=True) if status in _GATEWAY_FAULTS and not ours else error

    def _foreign(self) -> StoreError:
        status = self._response.status
        return StoreError(f"{self._url} answered {status}, and not as Retentive does. Check the URL and any proxy.")


def bearer(secret: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {_sendable(secret)}"}


def _sendable(secret: object) -> str:
    if not isinstance(secret, str) or not re.fullmatch("[!-~]+", secret.strip()):
        raise AccessError(
            "A server needs a key. Pass api_key= or set RETENTIVE_API_KEY; `retentive keys create` makes one."
        )
    return secret.strip()


def _is_open(connection: HTTPConnection) -> bool:
    """An idle connection that has something to read has been closed by the other end."""
    if connection.sock is None:
        return False
    with selectors.DefaultSelector() as selector:
        selector.register(connection.sock, selectors.EVENT_READ)
        return not selector.select(0)


@contextmanager
def _breakage(url: str, *, reached: bool = True) -> Iterator[None]:
    try:
        yield
    except _BROKEN as error:
        what = "Lost the connection to" if reached else "Cannot reach"
        failure = StoreError(f"{what} {url}: {error or type(error).__name__}. Check that the server is running.")
        if isinstance(error, ValueError) or (reached and isinstance(error, TimeoutError)):
            raise failure from error  # a bad certificate stays bad, and a silent server has had long enough
        raise _Retry(failure, reached=reached) from error


@contextmanager
def _given_up() -> Iterator[None]:
    try:
        yield
    except _Retry as retry:
        raise retry.error from retry.__cause__
