"""Whom the server answers, how often, and how much it reads."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Message, Receive

from retentive.server.failures import Refusal

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_MOST_BUCKETS = 10_000


class Hosts:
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


class Rate:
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


class Body:
    """A request's `receive`, which stops at a number of bytes whether or not a length was declared."""

    def __init__(self, receive: Receive, headers: Headers, most: int) -> None:
        self._receive, self._most, self._size = receive, most, 0
        declared = headers.get("content-length", "")
        self._check(int(declared) if declared.isdecimal() else 0)

    async def __call__(self) -> Message:
        message = await self._receive()
        self._size += len(message.get("body", b""))
        self.check()
        return message

    def check(self) -> None:
        self._check(self._size)

    def _check(self, size: int) -> None:
        if size > self._most:
            raise Refusal("too_large", f"The request is over this server's limit of {self._most:,} bytes. Send parts.")
