"""The REST API, written once. The server's routes, its OpenAPI document and the client's methods follow from it.

An operation takes the arguments of the library's method, and gives what that returns.
"""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args, get_origin

from retentive.access.keys import Keys
from retentive.client import Retentive
from retentive.records import Labels
from retentive.scope import Scope
from retentive.search.listing import Listing

PREFIX = "/v1"
PAGE, LARGEST_PAGE = 100, 1000
IDEMPOTENCY_KEY, RECORDS = "Idempotency-Key", "Retentive-Records"
PROGRESS = "application/x-ndjson"

_HANDLE = list(inspect.signature(Retentive.scope).parameters.values())[1:]
_STAYS_HOME = ("self", "count_tokens", "on_progress", "embedder", "target", "path", "into", "fallback", "secret")


def _optional(name: str, shape: Any, default: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=shape)


@dataclass(frozen=True)
class Operation:
    function: Callable[..., Any]
    method: Literal["GET", "POST", "PATCH", "DELETE"]
    route: str
    access: Literal["read", "write", "admin", "operator"]  # the least; what it is asked to cover may need more
    file: Literal["upload", "download"] | None = None

    @property
    def owner(self) -> str:
        return self.function.__qualname__.partition(".")[0]

    @property
    def name(self) -> str:
        return {"Keys": "keys_", "Retentive": "store_"}.get(self.owner, "") + self.function.__name__

    @property
    def has_body(self) -> bool:
        """Whether the arguments travel as JSON. Otherwise they are in the query, and never hold a user's words."""
        return self.method in ("POST", "PATCH") and self.file != "upload"

    @property
    def is_replayed(self) -> bool:
        """Whether an idempotency key makes it happen once."""
        return self.owner == "Scope" and self.access == "write"

    @property
    def is_paged(self) -> bool:
        return get_origin(self.signature.return_annotation) is Listing

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.function, eval_str=True)

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """What a request may give."""
        own = [one for one in self.signature.parameters.values() if one.name not in _STAYS_HOME]
        if self.file == "upload":
            own = [*own[1:], _optional("keep_owners", bool, False), *_HANDLE]
        if self.is_paged:
            own.append(_optional("limit", int, PAGE))
        return {one.name: one for one in (own + _HANDLE if self.owner == "Scope" else own)}

    @cached_property
    def result(self) -> Any:
        """The shape of the reply, inside its `envelope`."""
        returned = self.signature.return_annotation
        if get_origin(returned) in (list, Iterator, Listing):
            [item] = get_args(returned)
            return list[Labels if item is Scope else item]  # type: ignore[misc]
        return returned

    @property
    def envelope(self) -> str | None:
        """A reply is a JSON object, so a list or a number is one field of it."""
        return {list: "items", int: "count", bool: "value"}.get(get_origin(self.result) or self.result)


OPERATIONS = [
    Operation(Scope.observe, "POST", "/messages", "write"),
    Operation(Scope.remember, "POST", "/memories", "write"),
    Operation(Scope.ingest, "POST", "/documents", "write"),
    Operation(Scope.recall, "POST", "/recall", "read"),
    Operation(Scope.context, "POST", "/context", "read"),
    Operation(Scope.get, "POST", "/memories/get", "read"),
    Operation(Scope.memories, "POST", "/memories/list", "read"),
    Operation(Scope.messages, "POST", "/messages/list", "read"),
    Operation(Scope.related, "POST", "/related", "read"),
    Operation(Scope.profile, "GET", "/profile", "read"),
    Operation(Scope.tasks, "GET", "/tasks", "read"),
    Operation(Scope.entities, "GET", "/entities", "read"),
    Operation(Scope.audit, "GET", "/audit", "read"),
    Operation(Scope.status, "GET", "/status", "read"),
    Operation(Scope.explain, "GET", "/memories/{id}", "read"),
    Operation(Scope.versions, "GET", "/memories/{id}/versions", "read"),
    Operation(Scope.correct, "PATCH", "/memories/{id}", "write"),
    Operation(Scope.approve, "POST", "/memories/{id}/approve", "write"),
    Operation(Scope.reject, "POST", "/memories/{id}/reject", "write"),
    Operation(Scope.keep_both, "POST", "/memories/{id}/keep-both", "write"),
    Operation(Scope.archive, "POST", "/memories/{id}/archive", "write"),
    Operation(Scope.restore, "POST", "/memories/{id}/restore", "write"),
    Operation(Scope.complete, "POST", "/memories/{id}/complete", "write"),
    Operation(Scope.feedback, "POST", "/memories/{id}/feedback", "write"),
    Operation(Scope.archive_all, "POST", "/archive", "write"),
    Operation(Scope.forget, "POST", "/forget", "write"),
    Operation(Scope.pause, "POST", "/pause", "write"),
    Operation(Scope.resume, "POST", "/resume", "write"),
    Operation(Scope.is_paused, "GET", "/paused", "read"),
    Operation(Scope.summarize, "POST", "/summarize", "write"),
    Operation(Scope.reflect, "POST", "/reflect", "write"),
    Operation(Retentive.scopes, "GET", "/scopes", "read"),
    Operation(Retentive.activity, "GET", "/activity", "read"),
    Operation(Retentive.export, "GET", "/export", "read", "download"),
    Operation(Retentive.import_file, "POST", "/import", "write", "upload"),
    Operation(Retentive.erase, "POST", "/erase", "write"),
    Operation(Retentive.status, "GET", "/store/status", "admin"),
    Operation(Retentive.maintain, "POST", "/store/maintain", "admin"),
    Operation(Retentive.reindex, "POST", "/store/reindex", "operator"),
    Operation(Retentive.check, "POST", "/store/check", "operator"),
    Operation(Retentive.backup, "GET", "/store/backup", "operator", "download"),
    Operation(Keys.verify, "GET", "/key", "read"),
    Operation(Keys.link, "POST", "/links", "read"),
    Operation(Keys.create, "POST", "/keys", "admin"),
    Operation(Keys.list, "GET", "/keys", "admin"),
    Operation(Keys.revoke, "DELETE", "/keys/{id}", "admin"),
]
BY_NAME = {operation.name: operation for operation in OPERATIONS}
HANDLE_NAMES = tuple(parameter.name for parameter in _HANDLE)
