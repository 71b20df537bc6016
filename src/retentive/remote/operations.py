"""The REST API, written once. The server's routes, its OpenAPI document and the client's requests follow from it.

An operation takes the arguments of the library's method, and gives what that returns.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args, get_origin

from retentive import local
from retentive.access import keys
from retentive.briefing import context
from retentive.curation import remember, review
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


@dataclass(frozen=True)
class Operation:
    name: str
    use_case: Callable[..., Any]
    method: Literal["GET", "POST", "PATCH", "DELETE"]
    route: str
    access: Literal["read", "write", "admin", "operator"]  # the least; what it is asked to cover may need more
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
        return self.owner == "Scope" and self.access == "write"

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
