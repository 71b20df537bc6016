"""The routes under /v1: one endpoint, which carries out any operation in the table."""

import inspect
import json
import os
import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any
from urllib.parse import unquote

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response
from starlette.datastructures import QueryParams

from retentive import checks
from retentive.access import rights
from retentive.access.caller import Caller
from retentive.client import Keys, Retentive
from retentive.errors import InputError
from retentive.records import NewKey
from retentive.remote import operations
from retentive.remote.operations import HANDLE_NAMES, IDEMPOTENCY_KEY, LARGEST_PAGE, OPERATIONS, PAGE, PREFIX, Operation
from retentive.scope import Scope
from retentive.search.listing import Listing
from retentive.server import idempotency, streaming

_HANDLE = list(inspect.signature(Retentive.scope).parameters.values())[1:]
_LOCAL_ONLY = ("self", "count_tokens", "on_progress", "embedder", "target", "path", "into", "fallback", "secret")
# Each kind of work has its own threads, so that none can starve another. Readers mostly compute, and more of them
# would only fight over the interpreter; writers may be waiting for an LLM.
_THREADS = {"read": min((os.cpu_count() or 2) + 1, 8), "write": 16, "import": 2, "bulk": 2}
_BULK = ("store_export", "store_backup", "store_maintain", "store_reindex", "store_check")


def install(app: FastAPI) -> None:
    limiters = {name: CapacityLimiter(threads) for name, threads in _THREADS.items()}
    for operation in OPERATIONS:
        endpoint = _endpoint(operation, limiters[_kind_of_work(operation)])
        app.add_api_route(PREFIX + operation.route, endpoint, methods=[operation.method], name=operation.name)


def method_of(operation: Operation) -> Callable[..., Any]:
    owner = {"Scope": Scope, "Retentive": Retentive, "Keys": Keys}[operation.owner]
    method: Callable[..., Any] = getattr(owner, operation.name.removeprefix("store_").removeprefix("keys_"))
    return method


@cache
def parameters(operation: Operation) -> dict[str, inspect.Parameter]:
    """What a request may give: the arguments of the library's own method."""
    taken = inspect.signature(method_of(operation), eval_str=True).parameters.values()
    own = [one for one in taken if one.name not in _LOCAL_ONLY]
    if operation.file == "upload":
        own = [*own[1:], _optional("keep_owners", bool, False), *_HANDLE]
    if operation.is_paged:
        own.append(_optional("limit", int, PAGE))
    return {one.name: one for one in (own + _HANDLE if operation.owner == "Scope" else own)}


def _optional(name: str, shape: Any, default: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=shape)


def _kind_of_work(operation: Operation) -> str:
    if operation.file == "upload":
        return "import"
    if operation.name in _BULK:
        return "bulk"
    return "read" if operation.least_access == "read" and operation.owner != "Keys" else "write"


def _endpoint(operation: Operation, limiter: CapacityLimiter) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        caller: Caller = request.scope["retentive.api_caller"]
        caller.require(operation.least_access)
        if operation.file == "upload":
            return await streaming.upload(caller, _arguments(operation, request, b""), request, limiter)
        return await to_thread.run_sync(_answer, operation, caller, request, await request.body(), limiter=limiter)

    return endpoint


def _answer(operation: Operation, caller: Caller, request: Request, body: bytes) -> Response:
    given = _arguments(operation, request, body)
    if operation.file:
        return streaming.backup(caller) if operation.name == "store_backup" else streaming.export(caller, given)
    if operation.is_paged:
        limit = checks.count("limit", given.pop("limit", PAGE), least=1, most=LARGEST_PAGE)
        reply = _page(_call(operation, caller, given, None), limit)
    else:
        result = _call(operation, caller, given, request.headers.get(IDEMPOTENCY_KEY))
        if operation.result is None:
            return Response(status_code=204)
        reply = _as_reply(result, request)
        reply = {operation.envelope: reply} if operation.envelope else reply
    return Response(operations.encode_reply(reply), media_type="application/json")


def _arguments(operation: Operation, request: Request, body: bytes) -> dict[str, Any]:
    """The library judges their values, as it does for any caller."""
    if operation.has_body and request.url.query:
        raise InputError("This route takes its arguments, labels included, in a JSON body. Move them there.")
    given = _from_json(body) if operation.has_body else _from_query(operation, request.query_params)
    accepted = parameters(operation).keys() - request.path_params.keys()
    if unknown := sorted(given.keys() - accepted):
        raise InputError(f"There is no argument {unknown[0][:40]!r} here. Use: {', '.join(sorted(accepted))}.")
    given |= {name: unquote(value) for name, value in request.path_params.items()}
    for name, parameter in parameters(operation).items():
        if parameter.default is parameter.empty and name not in given:
            raise InputError(f"The argument {name!r} is missing. Add it.")
        if parameter.annotation is bool and name in given:
            checks.flag(name, given[name])
    return given | ({"where": operations.decode_where(given["where"])} if "where" in given else {})


def _from_json(body: bytes) -> dict[str, Any]:
    try:
        given = json.loads(body or b"{}")
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise InputError('The body must be a JSON object in UTF-8, such as {"user": "ada", "query": "diet"}.')
    return given


def _from_query(operation: Operation, query: QueryParams) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for name, value in query.multi_items():
        if name == "roles":
            given[name] = list(filter(None, query.getlist(name)))  # a blank one stands for none at all
        elif name in given:
            raise InputError(f"{name[:40]!r} is given twice. Give it once.")
        else:
            given[name] = _typed(getattr(parameters(operation).get(name), "annotation", str), value)
    return given


def _typed(shape: object, value: str) -> object:
    if shape is bool and value.lower() in ("true", "false"):
        return value.lower() == "true"
    return int(value) if shape is int and re.fullmatch(r"-?[0-9]{1,18}", value) else value


def _call(operation: Operation, caller: Caller, given: dict[str, Any], idempotency_key: str | None) -> Any:
    method = method_of(operation).__name__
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


def _as_reply(result: Any, request: Request) -> Any:
    match result:
        case NewKey():
            return replace(result, url=str(request.base_url).rstrip("/") + result.url)
        case list() | Iterator():
            return [item.labels if isinstance(item, Scope) else item for item in result]
        case dict():
            return {str(key): value for key, value in result.items()}
    return result
