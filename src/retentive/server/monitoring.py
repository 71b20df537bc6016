"""The request log and the metrics. They name a route's pattern and a key's id, and nothing that a caller wrote."""

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, generate_latest
from starlette.types import Scope

from retentive.server.failures import log

_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE")
_CLIENT_LEFT = 499


class Monitor:
    def __init__(self) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._count = Counter("retentive_requests", "Requests.", ["method", "route", "status"], registry=registry)
        self._time = Histogram("retentive_request_seconds", "Time to answer.", ["method", "route"], registry=registry)

    def record(self, connection: Scope, status: int | None, seconds: float) -> None:
        method = connection["method"] if connection["method"] in _METHODS else "OTHER"
        route = getattr(connection.get("route"), "path", "-")  # a refused request reaches no route
        caller = connection.get("retentive.api_caller")
        self._count.labels(method, route, status or _CLIENT_LEFT).inc()
        self._time.labels(method, route).observe(seconds)
        key = caller.key.id if caller else "-"
        log.info("%s %s %d %.1f ms key=%s", method, route, status or _CLIENT_LEFT, seconds * 1000, key)

    def report(self) -> bytes:
        return generate_latest(self._registry)
