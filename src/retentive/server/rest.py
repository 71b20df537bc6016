"""The routes under /v1: one endpoint, which carries out any operation in the table."""

import os
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response

from retentive import checks
from retentive.access import rights
from retentive.access.caller import Caller
from retentive.records import NewKey
from retentive.remote import wire
from retentive.remote.operations import HANDLE_NAMES, IDEMPOTENCY_KEY, LARGEST_PAGE, OPERATIONS, PAGE, PREFIX, Operation
from retentive.scope import Scope
from retentive.search.listing import Listing
from retentive.server import arguments, files, idempotency

# Each kind of work has its own threads, so that none can starve another. Readers mostly compute, and more of them
# would only fight over the interpreter; writers may be waiting for an LLM.
_THREADS = {"read": min((os.cpu_count() or 2) + 1, 8), "write": 16, "import": 2, "bulk": 2}
_BULK = ("store_export", "store_backup", "store_maintain", "store_reindex", "store_check")


def install(app: FastAPI) -> None:
    lanes = {name: CapacityLimiter(threads) for name, threads in _THREADS.items()}
    for operation in OPERATIONS:
        endpoint = _endpoint(operation, lanes[_lane(operation)])
        app.add_api_route(PREFIX + operation.route, endpoint, methods=[operation.method], name=operation.name)


def _lane(operation: Operation) -> str:
    if operation.file == "upload":
        return "import"
    if operation.name in _BULK:
        return "bulk"
    return "read" if operation.access == "read" and operation.owner != "Keys" else "write"


def _endpoint(operation: Operation, lane: CapacityLimiter) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        caller: Caller = request.scope["retentive.api_caller"]
        rights.require(caller.key, operation.access)
        if operation.file == "upload":
            return await files.upload(caller, arguments.read(operation, request, b""), request, lane)
        return await to_thread.run_sync(_answer, operation, caller, request, await request.body(), limiter=lane)

    return endpoint


def _answer(operation: Operation, caller: Caller, request: Request, body: bytes) -> Response:
    given = arguments.read(operation, request, body)
    if operation.file:
        return files.backup(caller) if operation.name == "store_backup" else files.export(caller, given)
    if operation.is_paged:
        limit = checks.count("limit", given.pop("limit", PAGE), least=1, most=LARGEST_PAGE)
        reply = _page(_call(operation, caller, given, None), limit)
    else:
        result = _call(operation, caller, given, request.headers.get(IDEMPOTENCY_KEY))
        if operation.result is None:
            return Response(status_code=204)
        reply = _plain(result, request)
        reply = {operation.envelope: reply} if operation.envelope else reply
    return Response(wire.reply(reply), media_type="application/json")


def _call(operation: Operation, caller: Caller, given: dict[str, Any], idempotency_key: str | None) -> Any:
    method = arguments.method_of(operation).__name__
    if operation.name == "keys_verify":
        return caller.key
    if operation.owner != "Scope":
        return getattr(caller.keys if operation.owner == "Keys" else caller, method)(**given)
    scope = caller.scope(**{name: given.pop(name) for name in HANDLE_NAMES if name in given})
    rights.require_reader(caller.key, given.get("readers"))
    if idempotency_key and operation.is_replayed:
        return idempotency.once(scope, method, given, idempotency_key)
    return getattr(scope, method)(**given)


def _page(listing: Listing[Any], limit: int) -> dict[str, Any]:
    entries = [(item, listing.cursor) for item in islice(listing, limit + 1)]
    return {
        "items": [item for item, _ in entries[:limit]],
        "cursors": [cursor for _, cursor in entries[:limit]],
        "next": entries[limit - 1][1] if len(entries) > limit else None,
    }


def _plain(result: Any, request: Request) -> Any:
    match result:
        case NewKey():
            return replace(result, url=str(request.base_url).rstrip("/") + result.url)
        case list() | Iterator():
            return [item.labels if isinstance(item, Scope) else item for item in result]
        case dict():
            return {str(key): value for key, value in result.items()}
    return result
