"""What every request passes through: Host and Origin, the key, the limits on rate, size and time, and the log.

Any error that reaches it is answered in the one format: {"error": {"code": ..., "message": ...}}.
"""

import errno
import logging
import math
import time
import traceback
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from anyio import CapacityLimiter, move_on_after, to_thread
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retentive.access.caller import Caller, authenticate
from retentive.client import Retentive
from retentive.errors import AccessError, RetentiveError, StoreError
from retentive.remote.operations import BY_NAME, ERROR_CODES, PREFIX, encode_reply, error_code

log = logging.getLogger("retentive.server")

READ_TIMEOUT = 30.0  # seconds that a client gets for its headers, and then for each piece of its body
_PROBES = ("/health", "/ready")  # an orchestrator asks by address, and without a key
_NEEDS_BEARER = (f"{PREFIX}/", "/mcp", "/metrics")  # the page checks its own cookie
_UPLOAD = PREFIX + BY_NAME["store_import_file"].route
_LARGEST_FORM = 2 << 20
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_MOST_BUCKETS = 10_000
_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE")
_CLIENT_LEFT = 499


class HttpError(Exception):
    """A failure of HTTP's own, with one of the codes in `ERROR_CODES`."""

    def __init__(self, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.code, self.headers = code, headers


@dataclass
class Guard:
    app: ASGIApp
    db: Retentive
    allowed_hosts: set[str]
    rate: "RateLimit"
    max_body: int
    max_upload: int
    requests: "RequestLog"
    # Threads of its own, so that a refusal never waits for slow work.
    _checking_keys: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(4))

    async def __call__(self, connection: Scope, receive: Receive, send: Send) -> None:
        if connection["type"] != "http":
            return await self.app(connection, receive, send)
        started, channel = time.perf_counter(), _GuardedChannel(receive, send)
        try:
            headers = Headers(scope=connection)
            channel.limit(await self._admit(connection, headers), headers.get("content-length", ""))
            await self.app(connection, channel.receive, channel.send)
        except ClientDisconnect:
            pass
        except Exception as error:  # noqa: BLE001 - it is reported to the client, and logged if unforeseen
            refusal = error_response(error)
            if channel.status is None:
                channel = _GuardedChannel(receive, send)
                await refusal(connection, receive, channel.send)
        finally:
            self.requests.record(connection, channel.status or _CLIENT_LEFT, time.perf_counter() - started)

    async def _admit(self, connection: Scope, headers: Headers) -> int:
        """The most bytes that the request's body may have."""
        path = connection["path"].removeprefix(connection.get("root_path", ""))
        address = f"from {connection['client'][0] if connection.get('client') else 'nowhere'}"
        if path in _PROBES:
            return 0
        self._check_host(headers)
        if not path.startswith(_NEEDS_BEARER):
            self.rate.spend(address)
            return min(self.max_body, _LARGEST_FORM)
        caller = connection["retentive.api_caller"] = await self._caller(headers, address)
        self.rate.spend(caller.key.id)
        if path.startswith(f"{PREFIX}/") and (raw := connection.get("raw_path")):
            connection["path"] = raw.decode("latin-1")  # an id may hold a slash, so it is unquoted after routing
        return self.max_upload if path == _UPLOAD else self.max_body

    def _check_host(self, headers: Headers) -> None:
        """Keeps out another site's pages, and names that an attacker has pointed at this address."""
        host, origin = headers.get("host", ""), headers.get("origin")
        if "*" not in self.allowed_hosts and hostname(host) not in self.allowed_hosts | _LOOPBACK:
            raise HttpError("forbidden", "This server does not answer to that host name. Start it with --allow-host.")
        if origin is None or origin.partition("://")[2] == host:
            return
        if headers.get("sec-fetch-site") != "same-origin":  # a proxy may change Host, and a browser may hide Origin
            raise HttpError("forbidden", "Requests from another site's pages are refused. Call it from your back end.")

    async def _caller(self, headers: Headers, address: str) -> Caller:
        try:
            return await to_thread.run_sync(authenticate, self.db, secret_in(headers), limiter=self._checking_keys)
        except AccessError as error:
            self.rate.spend(address)
            raise HttpError("unauthenticated", str(error), {"WWW-Authenticate": "Bearer"}) from None
        except StoreError as error:
            log.error("%s", error)
            raise StoreError("The server cannot read its store. Try again later.") from None


def hostname(host: str) -> str | None:
    """A Host header's name, without its port."""
    try:
        return None if "@" in host else urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def secret_in(headers: Mapping[str, str]) -> str:
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise AccessError("This needs a key. Send the header: Authorization: Bearer KEY")
    return secret.strip()


class _GuardedChannel:
    """One request's `receive`, which stops at a body that is too large or has stalled, and its `send`."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._most = self._size = 0
        self._is_whole = self._has_stalled = False
        self.status: int | None = None

    def limit(self, most: int, declared: str) -> None:
        """The limit holds whether or not a length was declared."""
        self._most = most
        self._check(int(declared) if declared.isdecimal() else 0)

    async def receive(self) -> Message:
        # Once the body is whole, the application only listens for the client to leave, for as long as it replies.
        with move_on_after(None if self._is_whole else READ_TIMEOUT) as waiting:
            message = await self._receive()
            self._size += len(message.get("body", b""))
            self._is_whole = not message.get("more_body")
        self._has_stalled |= waiting.cancelled_caught
        self._check(self._size)
        return message

    async def send(self, message: Message) -> None:
        if self.status is None:
            self._check(self._size)  # a form's parser would report a body that was cut off as malformed
            message = {"headers": (), **message}
            headers = MutableHeaders(scope=message)
            headers.setdefault("cache-control", "no-store")
            headers.setdefault("x-content-type-options", "nosniff")
            self.status = message["status"]
        await self._send(message)

    def _check(self, size: int) -> None:
        if self._has_stalled:
            message = f"No more of the request came for {READ_TIMEOUT:g} s. Send it again."
            raise HttpError("timeout", message, {"Connection": "close"})
        if size > self._most:
            raise HttpError(
                "too_large", f"The request is over this server's limit of {self._most:,} bytes. Send parts."
            )


class RateLimit:
    """A bucket of tokens for each caller, which holds two seconds' worth. Only the event loop uses it."""

    def __init__(self, per_second: float) -> None:
        self._rate, self._burst = per_second, max(1.0, 2 * per_second)
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, who: str) -> None:
        if not self._rate:
            return
        now = time.monotonic()
        left, then = self._buckets.pop(who, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._buckets[who] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _MOST_BUCKETS:
            self._buckets.popitem(last=False)
        if left < 1:
            wait = math.ceil((1 - left) / self._rate)
            message = f"Too many requests: the limit is {self._rate:g} a second. Try again in {wait} s."
            raise HttpError("rate_limited", message, {"Retry-After": str(wait)})


class RequestLog:
    """The log and the metrics. They name a route's pattern and a key's id, and nothing that a caller wrote."""

    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._count = Counter("retentive_requests", "Requests.", ["method", "route", "status"], registry=registry)
        self._time = Histogram("retentive_request_seconds", "Time to answer.", ["method", "route"], registry=registry)

    def record(self, connection: Scope, status: int, seconds: float) -> None:
        method = connection["method"] if connection["method"] in _METHODS else "OTHER"
        route = getattr(connection.get("route"), "path", "-")  # a refused request reaches no route
        caller = connection.get("retentive.api_caller")
        self._count.labels(method, route, status).inc()
        self._time.labels(method, route).observe(seconds)
        log.info("%s %s %d %.1f ms key=%s", method, route, status, seconds * 1000, caller.key.id if caller else "-")


def error_body(error: Exception) -> dict[str, dict[str, str]]:
    """What the client is told. This is the end of the error, which loses its traceback."""
    if isinstance(error, HttpError | RetentiveError):
        code, message = error.code if isinstance(error, HttpError) else error_code(error), str(error)
    elif isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        code, message = "store", "The server's temporary folder is full. Free some space."
    else:  # an unforeseen error's own message may quote a user's words
        log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        code, message = "internal", "The server failed. Its log says where; please report that."
    _drop_tracebacks(error)
    return {"error": {"code": code, "message": message}}


def error_response(error: Exception) -> Response:
    body = error_body(error)
    status, _ = ERROR_CODES[body["error"]["code"]]
    headers = error.headers if isinstance(error, HttpError) else None
    return Response(encode_reply(body), status, headers, "application/json")


def _drop_tracebacks(error: BaseException | None) -> None:
    """An error from a thread is held by a future in its own traceback.

    That cycle would keep every frame, and so the request and all that was parsed from it, until a full collection.
    """
    if error is not None and error.__traceback__:
        error.__traceback__ = None
        for linked in (error.__cause__, error.__context__, *getattr(error, "exceptions", ())):
            _drop_tracebacks(linked)
