"""How values and errors travel between a server and its clients."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from datetime import date
from numbers import Integral, Real
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from retentive import checks, errors, serialization
from retentive.errors import InputError, RetentiveError, StoreError
from retentive.remote.operations import PREFIX, Operation

_TIME = "$time"
_DEEPEST = 100  # far beyond what any call accepts


class Fault(NamedTuple):
    status: int
    raised: type[RetentiveError]


FAULTS = {  # by code; where several share a class, the first is the one that it is sent as
    "input": Fault(400, errors.InputError),
    "forbidden": Fault(403, errors.AccessError),
    "not_found": Fault(404, errors.NotFoundError),
    "conflict": Fault(409, errors.ConflictError),
    "policy": Fault(422, errors.PolicyError),
    "missing_extra": Fault(501, errors.MissingExtraError),
    "model": Fault(502, errors.ModelError),
    "store": Fault(503, errors.StoreError),
    "internal": Fault(500, errors.RetentiveError),
    "unauthenticated": Fault(401, errors.AccessError),
    "wrong_method": Fault(405, errors.InputError),
    "timeout": Fault(408, errors.StoreError),
    "too_large": Fault(413, errors.InputError),
    "rate_limited": Fault(429, errors.StoreError),
}


def code_of(error: BaseException) -> str:
    return next((code for code, fault in FAULTS.items() if isinstance(error, fault.raised)), "internal")


def error_from(code: str, message: str) -> RetentiveError:
    return FAULTS.get(code, FAULTS["internal"]).raised(message)


def reply(value: object) -> bytes:
    """Records as JSON. It gives what `plain.dump` would, several times as fast."""
    return json.dumps(value, default=_fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _fields(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    if is_dataclass(value):
        return vars(value)
    raise TypeError(f"{type(value).__name__} is no record")


def argument(name: str, value: Any, depth: int = 0) -> Any:
    """A caller's argument as a JSON value. Judging it is left to the server."""
    if depth > _DEEPEST:
        raise InputError(f"{name} is nested more than {checks.METADATA_DEPTH} levels deep. Flatten it.")
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, date):
        return {_TIME: value.isoformat()} if name == "where" else value.isoformat()
    if hasattr(value, "model_dump"):
        value = value.model_dump()
    if isinstance(value, Mapping):
        return {_key(name, key): argument(name, item, depth + 1) for key, item in value.items()}
    if name == "metadata" and not isinstance(value, list | tuple):
        raise InputError(
            f"metadata holds a {type(value).__name__} that JSON cannot. Use text, numbers, lists or dicts."
        )
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [argument(name, item, depth + 1) for item in value]
    if name in ("messages", "steps") and depth > 1:  # such as a picture's bytes, or an object in a tool's output
        return str(value)
    raise InputError(f"{name} cannot be a {type(value).__name__}. It must be text or another JSON value.")


def _key(name: str, key: object) -> str:
    if name == "metadata" and not isinstance(key, str):
        raise InputError(f"A metadata key must be text, not {type(key).__name__}.")
    return str(key)


def with_times(where: Any, depth: int = 0) -> Any:
    """A filter compares {"$time": "..."} as a time, and other text as text."""
    if isinstance(where, dict) and where.keys() == {_TIME}:
        return checks.moment("A time in where", where[_TIME])
    if isinstance(where, dict) and depth < 2:
        return {key: with_times(item, depth + 1) for key, item in where.items()}
    return [with_times(item, 3) for item in where] if isinstance(where, list) and depth < 3 else where


def encoded(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {name: argument(name, value) for name, value in arguments.items()}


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
        return serialization.load(shape, reply[envelope] if envelope else reply)
    except (TypeError, ValueError, LookupError) as error:
        raise StoreError(f"The server's reply makes no sense ({error}). Check the URL, and upgrade.") from None
