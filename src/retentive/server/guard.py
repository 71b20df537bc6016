"""What every request passes through: Host and Origin, the key, the limits, and then the log."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from anyio import CapacityLimiter, to_thread
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from retentive.access.caller import Caller, authenticate
from retentive.client import Retentive
from retentive.errors import AccessError, StoreError
from retentive.remote.operations import BY_NAME, PREFIX
from retentive.server import failures
from retentive.server.failures import Refusal
from retentive.server.limits import Body, Hosts, Rate
from retentive.server.monitoring import Monitor

_PROBES = ("/health", "/ready")  # an orchestrator asks by address, and without a key
_NEEDS_BEARER = (f"{PREFIX}/", "/mcp", "/metrics")  # the page checks its own cookie
_UPLOAD = PREFIX + BY_NAME["store_import_file"].route
_LARGEST_FORM = 2 << 20
_ALWAYS = {b"cache-control": b"no-store", b"x-content-type-options": b"nosniff"}


@dataclass
class Guard:
    app: ASGIApp
    db: Retentive
    hosts: Hosts
    rate: Rate
    max_body: int
    max_upload: int
    monitor: Monitor

    def __post_init__(self) -> None:
        self._checking_keys = CapacityLimiter(4)  # threads of its own, so that a refusal never waits for slow work

    async def __call__(self, connection: Scope, receive: Receive, send: Send) -> None:
        if connection["type"] != "http":
            return await self.app(connection, receive, send)
        started, reply = time.perf_counter(), _Reply(send)
        try:
            reply.body = await self._admit(connection, receive)
            await self.app(connection, reply.body, reply)
        except ClientDisconnect:
            pass
        except Exception as error:  # noqa: BLE001 - it is reported to the client, and logged if unforeseen
            refusal, reply.body = failures.response(error), None
            if reply.status is None:
                await refusal(connection, receive, reply)
        finally:
            self.monitor.record(connection, reply.status, time.perf_counter() - started)

    async def _admit(self, connection: Scope, receive: Receive) -> Body:
        headers, path = Headers(scope=connection), connection["path"].removeprefix(connection.get("root_path", ""))
        address = f"from {connection['client'][0] if connection.get('client') else 'nowhere'}"
        if path in _PROBES:
            return Body(receive, headers, 0)
        self.hosts.check(headers)
        if not path.startswith(_NEEDS_BEARER):
            self.rate.spend(address)
            return Body(receive, headers, min(self.max_body, _LARGEST_FORM))
        caller = connection["retentive.api_caller"] = await self._caller(headers, address)
        self.rate.spend(caller.key.id)
        if path.startswith(f"{PREFIX}/") and (raw := connection.get("raw_path")):
            connection["path"] = raw.decode("latin-1")  # an id may hold a slash, so it is unquoted after routing
        return Body(receive, headers, self.max_upload if path == _UPLOAD else self.max_body)

    async def _caller(self, headers: Headers, address: str) -> Caller:
        try:
            return await to_thread.run_sync(authenticate, self.db, bearer(headers), limiter=self._checking_keys)
        except AccessError as error:
            self.rate.spend(address)
            raise Refusal("unauthenticated", str(error), {"WWW-Authenticate": "Bearer"}) from None
        except StoreError as error:
            failures.log.error("%s", error)
            raise StoreError("The server cannot read its store. Try again later.") from None


def bearer(headers: Mapping[str, str]) -> str:
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise AccessError("This needs a key. Send the header: Authorization: Bearer KEY")
    return secret.strip()


class _Reply:
    """A request's `send`, which notes the status and adds the headers that every reply has."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self.status: int | None = None
        self.body: Body | None = None

    async def __call__(self, message: Message) -> None:
        if self.status is None:
            if self.body:
                self.body.check()  # a form's parser would report a body that was cut off as malformed
            headers = list(message.get("headers", ()))
            present = {name.lower() for name, _ in headers}
            message = {**message, "headers": headers + [pair for pair in _ALWAYS.items() if pair[0] not in present]}
            self.status = message["status"]
        await self._send(message)
