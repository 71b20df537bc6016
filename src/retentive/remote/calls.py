"""Turns an operation into a request, and its reply into records."""

import json
import secrets
from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from typing import Any, get_args, get_origin
from urllib.parse import quote, urlencode

from retentive import checks, plain
from retentive.errors import StoreError
from retentive.recall.paging import Listing
from retentive.remote import wire
from retentive.remote.operations import BY_NAME, IDEMPOTENCY_KEY, LARGEST_PAGE, OPERATIONS, PAGE, PREFIX, Operation
from retentive.remote.transport import Transport

_NOT_REPEATABLE = ("store_erase", "keys_create", "keys_revoke")  # none leaves a record that a retry could find


class Remote:
    """Part of a store that a server holds. Each operation of its base class that it does not define is generated."""

    def __init__(self, transport: Transport, handle: Mapping[str, Any] | None = None) -> None:
        self._transport, self._handle_arguments = transport, dict(handle or {})

    def __init_subclass__(cls) -> None:
        for operation in OPERATIONS:
            name = operation.function.__name__
            if getattr(cls, name, None) is operation.function:
                setattr(cls, name, _method(operation))

    def _call(self, name: str, arguments: Mapping[str, Any], headers: Mapping[str, str] | None = None) -> Any:
        operation = BY_NAME[name]
        given = encoded({**arguments, **self._handle_arguments})
        if operation.is_paged:
            first = _send(self._transport, operation, given | {"limit": PAGE}, {})  # so that a bad filter fails now
            return Listing(_entries(self._transport, operation, given, first), given.get("after"))
        reply = _send(self._transport, operation, given, headers or {})
        result = operation.result and loaded(operation.result, reply, operation.envelope)
        return iter(result) if get_origin(operation.signature.return_annotation) is Iterator else result


def _method(operation: Operation) -> Callable[..., Any]:
    @wraps(operation.function)
    def call(self: Remote, /, *positional: Any, **named: Any) -> Any:
        _, *arguments = operation.signature.bind(self, *positional, **named).arguments.items()
        return self._call(operation.name, dict(arguments))

    return call


def encoded(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {name: wire.argument(name, value) for name, value in arguments.items()}


def path_of(operation: Operation, given: dict[str, Any]) -> str:
    """It takes out of `given` whatever travels in the URL."""
    path = PREFIX + operation.route
    if "{id}" in path:
        path = path.format(id=quote(checks.name("id", given.pop("id")), safe=""))
    if operation.has_body:
        return path
    query = {name: _in_query(name, value) for name, value in given.items() if value is not None}
    return f"{path}?{urlencode(query, doseq=True)}" if query else path


def _in_query(name: str, value: Any) -> Any:
    if name == "roles":
        return value or ""
    return str(value) if isinstance(value, bool | int | float) else checks.name(name, value)


def loaded(shape: Any, reply: Any, envelope: str | None = None) -> Any:
    try:
        return plain.load(shape, reply[envelope] if envelope else reply)
    except (TypeError, ValueError, LookupError) as error:
        raise StoreError(f"The server's reply makes no sense ({error}). Check the URL, and upgrade.") from None


def _send(transport: Transport, operation: Operation, arguments: dict[str, Any], headers: Mapping[str, str]) -> Any:
    path = path_of(operation, given := dict(arguments))
    body = json.dumps(given, ensure_ascii=False).encode(errors="backslashreplace") if operation.has_body else None
    if operation.is_replayed:
        headers = {**headers, IDEMPOTENCY_KEY: secrets.token_hex(16)}
    return transport.json(operation.method, path, body, headers, repeatable=operation.name not in _NOT_REPEATABLE)


def _entries(transport: Transport, operation: Operation, given: dict[str, Any], page: Any) -> Iterator[tuple[Any, str]]:
    [item] = get_args(operation.result)
    while True:
        items, cursors = loaded(list[Any], page, "items"), loaded(list[str], page, "cursors")
        yield from ((loaded(item, one), cursor) for one, cursor in zip(items, cursors, strict=True))
        if page["next"] is None:
            return
        page = _send(transport, operation, given | {"after": page["next"], "limit": LARGEST_PAGE // 2}, {})
