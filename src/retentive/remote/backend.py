"""The back end for a store that a server holds. Each use case becomes a request, and its reply becomes records."""

import json
import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar, cast, get_args

from retentive import checks, local
from retentive.engine import Engine, Handle
from retentive.errors import InputError
from retentive.messages import parser
from retentive.records import Context, ImportReport, Key, Labels
from retentive.remote import files
from retentive.remote.operations import BY_NAME, IDEMPOTENCY_KEY, LARGEST_PAGE, OPERATIONS, PAGE, Operation
from retentive.remote.transport import Transport, bearer
from retentive.remote.wire import encoded, loaded, path_of
from retentive.search.listing import Listing
from retentive.transfer.importing import FOREIGN_SCOPE

_P = ParamSpec("_P")
_Result = TypeVar("_Result")
_BY_USE_CASE = {operation.use_case: operation for operation in OPERATIONS}
_NOT_REPEATABLE = ("store_erase", "keys_create", "keys_revoke")  # none leaves a record that a retry could find


class RemoteStore:
    def __init__(self, url: str, api_key: str | None, options: Mapping[str, object]) -> None:
        if chosen := [name for name, value in options.items() if value not in (None, False)]:
            raise _server_side(chosen[0])
        self.transport = Transport(url, os.environ.get("RETENTIVE_API_KEY", "") if api_key is None else api_key)

    def call(
        self, use_case: Callable[Concatenate[Engine, _P], _Result], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _Result:
        given: dict[str, Any] = dict(kwargs)
        return cast(_Result, self._call(use_case, given.pop("labels", {}) | given))

    def scope(self, labels: dict[str, str], roles: tuple[str, ...] | None, actor: str) -> "RemoteScope":
        return RemoteScope(self, labels, {**labels, "roles": roles, "actor": actor})

    def close(self) -> None:
        self.transport.close()

    @cached_property
    def key(self) -> Key:
        """A scope knows its labels even once its store is closed, so this asks on a connection of its own."""
        with closing(self.transport.twin()) as transport:
            return cast(Key, _request(transport, BY_NAME["keys_verify"], {}))

    def _call(self, use_case: Callable[..., Any], given: dict[str, Any]) -> Any:
        if use_case is local.warm:  # the models are the server's
            return None
        if use_case is local.copy_to:
            raise InputError("A store is copied where its database is. Run this on the server, or download a backup.")
        match (operation := _BY_USE_CASE[use_case]).name:
            case "keys_verify":
                return _request(self.transport, operation, {}, bearer(given["secret"]))
            case "store_backup":
                return files.backup(self.transport, Path(given["path"]))
            case "store_export":
                return files.export(self.transport, given.pop("target"), given)
            case "store_import_file":
                return self._import_file(**given)
            case "store_reindex":
                return self._reindex(**given)
        return _request(self.transport, operation, given)

    def _import_file(
        self, source: Any, into: object, fallback: object, on_progress: Any, **options: Any
    ) -> ImportReport:
        if not isinstance(owner := into or fallback, RemoteScope | None):
            raise InputError(FOREIGN_SCOPE)
        options |= {"keep_owners": not into, **(owner.arguments if owner else {})}
        return files.import_file(self.transport, source, options, on_progress)

    def _reindex(self, embedder: object, on_progress: Callable[[int], None] | None) -> int:
        if embedder is not None:
            raise _server_side("embedder")
        count: int = _request(self.transport, BY_NAME["store_reindex"], {})
        if on_progress:
            on_progress(count)
        return count


@dataclass(frozen=True)
class RemoteScope:
    store: RemoteStore
    given: dict[str, str]  # the labels, without those that the key adds
    arguments: dict[str, Any]  # what every request says of it

    def __str__(self) -> str:
        return f"{self.given} at {self.store.transport.url}"

    @property
    def labels(self) -> Labels:
        key = self.store.key
        return Labels(**{"tenant": key.tenant or Labels().tenant} | key.labels | self.given)

    def call(
        self, use_case: Callable[Concatenate[Handle, _P], _Result], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _Result:
        operation, given = _BY_USE_CASE[use_case], dict[str, Any](kwargs) | self.arguments
        if operation.name == "context":
            return cast(_Result, self._context(operation, **given))
        if operation.name == "observe":
            given["messages"] = parser.listed(given["messages"])
            parser.flatten(given["messages"])  # it names the message that is at fault, which JSON cannot
        return cast(_Result, _request(self.store.transport, operation, given))

    def _context(
        self, operation: Operation, budget: int, count_tokens: Callable[[str], int] | None, **given: Any
    ) -> Context:
        """A tokenizer cannot travel, so the server is asked for less until its block fits by this one's count."""
        asked = room = checks.count("budget", budget)
        while True:
            found: Context = _request(self.store.transport, operation, given | {"budget": asked})
            if not (found and count_tokens):
                return found
            if (tokens := count_tokens(found.text)) <= room:
                return replace(found, tokens=tokens)
            asked = int(found.tokens * min(0.95, max(0.5, room / tokens)))  # a long step may skip every size that fits


def _request(
    transport: Transport, operation: Operation, arguments: Mapping[str, Any], headers: Mapping[str, str] | None = None
) -> Any:
    given = encoded(arguments)
    if operation.is_paged:
        first = _send(transport, operation, given | {"limit": PAGE}, {})  # so that a bad filter fails now
        return Listing(_entries(transport, operation, given, first), given.get("after"))
    reply = _send(transport, operation, given, headers or {})
    return operation.result and loaded(operation.result, reply, operation.envelope)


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


def _server_side(option: str) -> InputError:
    return InputError(f"The {option} is the server's to choose. Leave it out here, and set it for `retentive serve`.")
