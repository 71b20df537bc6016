"""What every request passes through: Host and Origin, the key, the limits on rate, size and time, and the log."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from anyio import CapacityLimiter, move_on_after, to_thread
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retentive.access.caller import Caller, authenticate
from retentive.client import Retentive
from retentive.errors import AccessError, StoreError
from retentive.remote.operations import BY_NAME, PREFIX
from retentive.server import failures
from retentive.server.failures import Refusal, log

READ_TIMEOUT = 30.0  # seconds that a client gets for its headers, and then for each piece of its body
_PROBES = ("/health", "/ready")  # an orchestrator asks by address, and without a key
_NEEDS_BEARER = (f"{PREFIX}/", "/mcp", "/metrics")  # the page checks its own cookie
_UPLOAD = PREFIX + BY_NAME["store_import_file"].route
_LARGEST_FORM = 2 << 20
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_MOST_BUCKETS = 10_000
_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE")
_CLIENT_LEFT = 499


@dataclass
class Guard:
    app: ASGIApp
    db: Retentive
    hosts: "AllowedHosts"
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
            refusal = failures.response(error)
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
        self.hosts.check(headers)
        if not path.startswith(_NEEDS_BEARER):
            self.rate.spend(address)
            return min(self.max_body, _LARGEST_FORM)
        caller = connection["retentive.api_caller"] = await self._caller(headers, address)
        self.rate.spend(caller.key.id)
        if path.startswith(f"{PREFIX}/") and (raw := connection.get("raw_path")):
            connection["path"] = raw.decode("latin-1")  # an id may hold a slash, so it is unquoted after routing
        return self.max_upload if path == _UPLOAD else self.max_body

    async def _caller(self, headers: Headers, address: str) -> Caller:
        try:
            return await to_thread.run_sync(authenticate, self.db, secret_in(headers), limiter=self._checking_keys)
        except AccessError as error:
            self.rate.spend(address)
            raise Refusal("unauthenticated", str(error), {"WWW-Authenticate": "Bearer"}) from None
        except StoreError as error:
            log.error("%s", error)
            raise StoreError("The server cannot read its store. Try again later.") from None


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
            raise Refusal("timeout", message, {"Connection": "close"})
        if size > self._most:
            raise Refusal("too_large", f"The request is over this server's limit of {self._most:,} bytes. Send parts.")


class AllowedHosts:
    """Keeps out another site's pages, and names that an attacker has pointed at this address."""

    def __init__(self, allowed: Iterable[str]) -> None:
        self._named = {_hostname(f"//{name}") or name for name in allowed}

    def check(self, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if "*" not in self._named and _hostname(f"//{host}") not in self._named | _LOOPBACK:
            raise Refusal("forbidden", "This server does not answer to that host name. Start it with --allow-host.")
        if origin is None or origin.partition("://")[2] == host:
            return
        if headers.get("sec-fetch-site") != "same-origin":  # a proxy may change Host, and a browser may hide Origin
            raise Refusal("forbidden", "Requests from another site's pages are refused. Call it from your back end.")


def _hostname(url: str) -> str | None:
    try:
        return None if "@" in url else urlsplit(url).hostname
    except ValueError:
        return None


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
            raise Refusal("rate_limited", message, {"Retry-After": str(wait)})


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
