"""The REST API, written once. The server's routes, its OpenAPI document and the client's requests follow from it.

An operation takes the arguments of the library's method, and gives what that returns. After the table comes the way
in which arguments, results and errors are written as JSON.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, is_dataclass
from datetime import date
from functools import cached_property
from numbers import Integral, Real
from typing import Any, Literal, TypeVar, get_args, get_origin
from urllib.parse import quote, urlencode

from retentive import checks, errors, local, serialization
from retentive.access import keys
from retentive.briefing import context
from retentive.curation import remember, review
from retentive.errors import InputError, RetentiveError, StoreError
from retentive.learning import documents, reflect, summaries
from retentive.maintenance import check, health, indexes, maintain
from retentive.messages import observe
from retentive.privacy import forget, pauses
from retentive.records import LABELS
from retentive.search import listing, lookup, recall, related
from retentive.search.listing import Listing
from retentive.transfer import exporting, importing

PREFIX = "/v1"
PAGE, LARGEST_PAGE = 100, 1000
IDEMPOTENCY_KEY, RECORDS = "Idempotency-Key", "Retentive-Records"
HANDLE_NAMES = (*LABELS, "roles", "actor")  # what `Retentive.scope` takes
PROGRESS = "application/x-ndjson"
_TIME = "$time"
_DEEPEST = 100  # far beyond what any call accepts
_Record = TypeVar("_Record")


@dataclass(frozen=True)
class Operation:
    name: str
    use_case: Callable[..., Any]
    method: Literal["GET", "POST", "PATCH", "DELETE"]
    route: str
    least_access: Literal["read", "write", "admin", "operator"]  # `access/rights.py` says where it takes more
    file: Literal["upload", "download"] | None = None

    @property
    def owner(self) -> str:
        """The public class that it is a method of."""
        return {"keys": "Keys", "store": "Retentive"}.get(self.name.partition("_")[0], "Scope")

    @property
    def has_body(self) -> bool:
        """Whether the arguments travel as JSON. Otherwise they are in the query, and never hold a user's words."""
        return self.method in ("POST", "PATCH") and self.file != "upload"

    @property
    def is_replayed(self) -> bool:
        """Whether an idempotency key makes it happen once."""
        return self.owner == "Scope" and self.least_access == "write"

    @property
    def is_paged(self) -> bool:
        return getattr(self.use_case.__annotations__["return"], "__origin__", None) is Listing

    @cached_property
    def result(self) -> Any:
        """The shape of the reply, inside its `envelope`."""
        returned = self.use_case.__annotations__["return"]
        return list[get_args(returned)[0]] if self.is_paged else returned  # type: ignore[misc]

    @property
    def envelope(self) -> str | None:
        """A reply is a JSON object, so a list or a number is one field of it."""
        return {list: "items", int: "count", bool: "value"}.get(get_origin(self.result) or self.result)


OPERATIONS = [
    Operation("observe", observe.observe, "POST", "/messages", "write"),
    Operation("remember", remember.remember, "POST", "/memories", "write"),
    Operation("ingest", documents.ingest, "POST", "/documents", "write"),
    Operation("recall", recall.recall, "POST", "/recall", "read"),
    Operation("context", context.context, "POST", "/context", "read"),
    Operation("get", lookup.get, "POST", "/memories/get", "read"),
    Operation("memories", listing.list_memories, "POST", "/memories/list", "read"),
    Operation("messages", listing.list_messages, "POST", "/messages/list", "read"),
    Operation("related", related.related, "POST", "/related", "read"),
    Operation("profile", lookup.profile, "GET", "/profile", "read"),
    Operation("tasks", listing.open_tasks, "GET", "/tasks", "read"),
    Operation("entities", listing.entities, "GET", "/entities", "read"),
    Operation("audit", listing.audit, "GET", "/audit", "read"),
    Operation("status", health.of_scope, "GET", "/status", "read"),
    Operation("explain", lookup.explain, "GET", "/memories/{id}", "read"),
    Operation("versions", lookup.versions, "GET", "/memories/{id}/versions", "read"),
    Operation("correct", review.correct, "PATCH", "/memories/{id}", "write"),
    Operation("approve", review.approve, "POST", "/memories/{id}/approve", "write"),
    Operation("reject", review.reject, "POST", "/memories/{id}/reject", "write"),
    Operation("keep_both", review.keep_both, "POST", "/memories/{id}/keep-both", "write"),
    Operation("archive", review.archive, "POST", "/memories/{id}/archive", "write"),
    Operation("restore", review.restore, "POST", "/memories/{id}/restore", "write"),
    Operation("complete", review.complete, "POST", "/memories/{id}/complete", "write"),
    Operation("feedback", review.feedback, "POST", "/memories/{id}/feedback", "write"),
    Operation("archive_all", review.archive_all, "POST", "/archive", "write"),
    Operation("forget", forget.forget, "POST", "/forget", "write"),
    Operation("pause", pauses.pause, "POST", "/pause", "write"),
    Operation("resume", pauses.resume, "POST", "/resume", "write"),
    Operation("is_paused", pauses.is_paused, "GET", "/paused", "read"),
    Operation("summarize", summaries.summarize, "POST", "/summarize", "write"),
    Operation("reflect", reflect.reflect, "POST", "/reflect", "write"),
    Operation("store_scopes", local.scopes, "GET", "/scopes", "read"),
    Operation("store_activity", health.activity, "GET", "/activity", "read"),
    Operation("store_export", exporting.export, "GET", "/export", "read", "download"),
    Operation("store_import_file", importing.import_file, "POST", "/import", "write", "upload"),
    Operation("store_erase", forget.erase, "POST", "/erase", "write"),
    Operation("store_status", health.of_store, "GET", "/store/status", "admin"),
    Operation("store_maintain", maintain.maintain, "POST", "/store/maintain", "admin"),
    Operation("store_reindex", indexes.reindex, "POST", "/store/reindex", "operator"),
    Operation("store_check", check.check, "POST", "/store/check", "operator"),
    Operation("store_backup", local.backup, "GET", "/store/backup", "operator", "download"),
    Operation("keys_verify", keys.verify, "GET", "/key", "read"),
    Operation("keys_link", keys.link, "POST", "/links", "read"),
    Operation("keys_create", keys.create, "POST", "/keys", "admin"),
    Operation("keys_list", keys.every, "GET", "/keys", "admin"),
    Operation("keys_revoke", keys.revoke, "DELETE", "/keys/{id}", "admin"),
]
BY_NAME = {operation.name: operation for operation in OPERATIONS}

# The status and the class of each. Where several codes share a class, the first is the one that it is sent as.
ERROR_CODES: dict[str, tuple[int, type[RetentiveError]]] = {
    "input": (400, errors.InputError),
    "forbidden": (403, errors.AccessError),
    "not_found": (404, errors.NotFoundError),
    "conflict": (409, errors.ConflictError),
    "policy": (422, errors.PolicyError),
    "missing_extra": (501, errors.MissingExtraError),
    "model": (502, errors.ModelError),
    "store": (503, errors.StoreError),
    "internal": (500, errors.RetentiveError),
    "unauthenticated": (401, errors.AccessError),
    "wrong_method": (405, errors.InputError),
    "timeout": (408, errors.StoreError),
    "too_large": (413, errors.InputError),
    "rate_limited": (429, errors.StoreError),
}


def error_code(error: BaseException) -> str:
    return next((code for code, (_, raised) in ERROR_CODES.items() if isinstance(error, raised)), "internal")


def error_from(code: str, message: str) -> RetentiveError:
    _, raised = ERROR_CODES.get(code, ERROR_CODES["internal"])
    return raised(message)


def encode_request(operation: Operation, arguments: Mapping[str, Any]) -> tuple[str, bytes | None]:
    """The path with its query, and the body."""
    path, given = PREFIX + operation.route, encode_arguments(arguments)
    if "{id}" in path:
        path = path.format(id=quote(checks.name("id", given.pop("id")), safe=""))
    if operation.has_body:
        return path, json.dumps(given, ensure_ascii=False).encode(errors="backslashreplace")
    query = {name: _in_query(name, value) for name, value in given.items() if value is not None}
    return f"{path}?{urlencode(query, doseq=True)}" if query else path, None


def _in_query(name: str, value: Any) -> Any:
    if name == "roles":
        return value or ""
    return str(value) if isinstance(value, bool | int | float) else checks.name(name, value)


def encode_arguments(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A caller's arguments as JSON values. Judging them is left to the server."""
    return {name: _json_value(name, value) for name, value in arguments.items()}


def _json_value(name: str, value: Any, depth: int = 0) -> Any:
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
        return {_json_key(name, key): _json_value(name, item, depth + 1) for key, item in value.items()}
    if name == "metadata" and not isinstance(value, list | tuple):
        raise InputError(
            f"metadata holds a {type(value).__name__} that JSON cannot. Use text, numbers, lists or dicts."
        )
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [_json_value(name, item, depth + 1) for item in value]
    if name in ("messages", "steps") and depth > 1:  # such as a picture's bytes, or an object in a tool's output
        return str(value)
    raise InputError(f"{name} cannot be a {type(value).__name__}. It must be text or another JSON value.")


def _json_key(name: str, key: object) -> str:
    if name == "metadata" and not isinstance(key, str):
        raise InputError(f"A metadata key must be text, not {type(key).__name__}.")
    return str(key)


def decode_where(where: Any, depth: int = 0) -> Any:
    """A filter compares {"$time": "..."} as a time, and other text as text."""
    if isinstance(where, dict) and where.keys() == {_TIME}:
        return checks.moment("A time in where", where[_TIME])
    if isinstance(where, dict) and depth < 2:
        return {key: decode_where(item, depth + 1) for key, item in where.items()}
    return [decode_where(item, 3) for item in where] if isinstance(where, list) and depth < 3 else where


def encode_reply(value: object) -> bytes:
    """Records as JSON. It gives what `serialization.dump` would, several times as fast."""
    return json.dumps(value, default=_fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _fields(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    if is_dataclass(value):
        return vars(value)
    raise TypeError(f"{type(value).__name__} is no record")


def decode_reply(shape: type[_Record], reply: Any, envelope: str | None = None) -> _Record:
    try:
        return serialization.load(shape, reply[envelope] if envelope else reply)
    except (TypeError, ValueError, LookupError) as error:
        raise StoreError(f"The server's reply makes no sense ({error}). Check the URL, and upgrade.") from None
