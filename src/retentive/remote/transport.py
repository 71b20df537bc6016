"""Requests to a server, through httpx2: safe retries, no redirects, and the environment's proxies."""

import json
import os
import random
import re
import secrets
import ssl
import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any
from urllib.parse import urlsplit

import httpx2
from httpx2 import Response

from retentive.errors import AccessError, InputError, RetentiveError, StoreError
from retentive.remote.operations import IDEMPOTENCY_KEY, PROGRESS, Operation, encode_request, error_from

_CONNECT_TIMEOUT, _REPLY_TIMEOUT, _KEEP_ALIVE = 10.0, 900.0, 60.0
_WAITS = (0.1, 0.4, 1.5, 4.0)  # seconds before each retry
_LONGEST_WAIT = 30
_GATEWAY_FAULTS = (502, 503, 504)
_NOT_REPEATABLE = ("store_erase", "keys_create", "keys_revoke")  # none leaves a record that a retry could find


class _Retry(Exception):
    def __init__(self, error: RetentiveError, *, reached: bool, wait: float = 0) -> None:
        self.error, self.reached, self.wait = error, reached, wait


class ServerTransport:
    """Safe to share between threads, and across a fork."""

    def __init__(self, url: str, secret: str) -> None:
        if not _is_server_url(url):
            raise InputError("Write a server's URL like https://memory.example.com, and pass its key as api_key=.")
        self.url, self._secret = url.rstrip("/"), _sendable(secret)
        self._clients: dict[
            int, httpx2.Client
        ] = {}  # by process: a forked child must neither use nor close its parent's
        self._closed = False

    def twin(self) -> "ServerTransport":
        return ServerTransport(self.url, self._secret)

    def close(self) -> None:
        self._closed = True
        if client := self._clients.pop(os.getpid(), None):
            client.close()

    def json(self, operation: Operation, arguments: Mapping[str, Any], headers: Mapping[str, str] | None = None) -> Any:
        """The reply. A request that is not repeatable is retried only if it cannot have been carried out."""
        path, body = encode_request(operation, arguments)
        headers = {"Content-Type": "application/json", **(headers or {})}
        if operation.is_replayed:
            headers[IDEMPOTENCY_KEY] = secrets.token_hex(16)
        waits = list(_WAITS)
        while True:
            try:
                with self._exchange(operation.method, path, body, headers) as reply:
                    return self._parsed(reply, reply.read() or b"null")
            except _Retry as retry:
                if not waits or (retry.reached and operation.name in _NOT_REPEATABLE):
                    raise retry.error from retry.__cause__
                time.sleep(retry.wait + waits.pop(0) * random.uniform(0.5, 1))

    @contextmanager
    def stream(
        self, operation: Operation, arguments: Mapping[str, Any], file: IO[bytes] | None = None
    ) -> Iterator[Response]:
        """One attempt, whose reply has yet to be read. With a file to send, it asks for lines of progress."""
        path, _ = encode_request(operation, arguments)
        headers = {"Content-Type": "application/octet-stream", "Accept": PROGRESS} if file else {}
        try:
            with self._exchange(operation.method, path, file, headers) as reply:
                yield reply
        except _Retry as retry:
            raise retry.error from retry.__cause__

    def upload(self, operation: Operation, arguments: Mapping[str, Any], file: IO[bytes]) -> Generator[Any]:
        """The reply's lines. The caller knows the last one, so asking for more is an error."""
        with self.stream(operation, arguments, file) as reply:
            rest = b""
            for chunk in reply.iter_bytes():  # iter_lines would also split at U+2028, which JSON leaves in its strings
                *lines, rest = (rest + chunk).split(b"\n")
                yield from (self._parsed(reply, line) for line in lines)
        raise self._foreign(reply)

    @contextmanager
    def _exchange(
        self, method: str, path: str, body: IO[bytes] | bytes | None, headers: Mapping[str, str]
    ) -> Iterator[Response]:
        url = self.url + path.replace("/.", "/%2E")  # or httpx2 would resolve an id of ".." into another route
        reply = None
        try:
            with self._client().stream(method, url, content=body, headers=headers) as reply:
                if not reply.is_success:
                    raise self._refusal(reply)
                yield reply
        except httpx2.RequestError as error:
            raise self._breakage(error, was_answered=reply is not None) from error

    def _client(self) -> httpx2.Client:
        if self._closed:
            raise StoreError("This store is closed. Open it again with Retentive(...).")
        process = os.getpid()
        return self._clients.get(process) or self._clients.setdefault(process, _new_client(self.url, self._secret))

    def _parsed(self, reply: Response, data: bytes) -> Any:
        try:
            return json.loads(data)
        except ValueError:
            raise self._foreign(reply) from None

    def _refusal(self, reply: Response) -> Exception:
        if reply.is_redirect:
            return StoreError(f"{self.url} redirects elsewhere, and a key is never sent on. Use the final URL.")
        try:
            fault = json.loads(reply.read())["error"]
            error, ours = error_from(fault["code"], fault["message"]), True
        except (ValueError, LookupError, TypeError):
            error, ours = self._foreign(reply), False
        if reply.status_code == 429:
            asked = reply.headers.get("Retry-After", "")
            return _Retry(error, reached=False, wait=min(int(asked), _LONGEST_WAIT) if asked.isdecimal() else 0)
        return _Retry(error, reached=True) if reply.status_code in _GATEWAY_FAULTS and not ours else error

    def _breakage(self, error: httpx2.RequestError, *, was_answered: bool) -> Exception:
        reached = not isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)
        what = "Lost the connection to" if reached else "Cannot reach"
        why = "the reply was cut off" if was_answered else str(error).rstrip(".") or type(error).__name__
        failure = StoreError(f"{what} {self.url}: {why}. Check that the server is running, and any proxy.")
        causes = getattr(error.__cause__, "args", ())
        is_untrusted = any(isinstance(one, ssl.SSLCertVerificationError) for one in causes)
        if is_untrusted or (reached and isinstance(error, httpx2.TimeoutException)):
            return failure  # a bad certificate stays bad, and a silent server has had long enough
        return _Retry(failure, reached=reached)

    def _foreign(self, reply: Response) -> StoreError:
        status = reply.status_code
        return StoreError(f"{self.url} answered {status}, and not as Retentive does. Check the URL and any proxy.")


def bearer(secret: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {_sendable(secret)}"}


def _sendable(secret: object) -> str:
    if not isinstance(secret, str) or not re.fullmatch("[!-~]+", secret.strip()):
        raise AccessError(
            "A server needs a key. Pass api_key= or set RETENTIVE_API_KEY; `retentive keys create` makes one."
        )
    return secret.strip()


def _is_server_url(url: str) -> bool:
    try:
        host, _ = httpx2.URL(url).host.encode("idna"), urlsplit(url).port  # each raises if it is malformed
    except (httpx2.InvalidURL, ValueError):
        return False
    return bool(host) and "@" not in urlsplit(url).netloc and not re.search("[^!-~]|[?#]", url)


def _new_client(url: str, secret: str) -> httpx2.Client:
    try:
        return httpx2.Client(
            headers=bearer(secret),
            follow_redirects=False,
            timeout=httpx2.Timeout(_REPLY_TIMEOUT, connect=_CONNECT_TIMEOUT),
            limits=httpx2.Limits(keepalive_expiry=_KEEP_ALIVE),
            verify=urlsplit(url).scheme != "http",  # loading the certificates is slow, and plain HTTP uses none
        )
    except (httpx2.InvalidURL, ImportError, OSError, ValueError) as error:  # its message may hold a proxy's password
        raise StoreError(
            f"Cannot set up a connection ({type(error).__name__}). Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and "
            "SSL_CERT_FILE. A SOCKS proxy needs: pip install 'httpx2[socks]'"
        ) from None
