"""Turns an operation into a request, and its reply into records."""

import json
import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any, BinaryIO, TextIO, get_args, get_origin
from urllib.parse import quote, urlencode

from retentive import checks, serialization
from retentive.access.keys import Keys
from retentive.client import Location, Retentive, location_of, scope_labels
from retentive.errors import InputError, StoreError
from retentive.messages import parser
from retentive.records import Context, ImportReport, Key, Labels, Outcome
from retentive.remote import files, wire
from retentive.remote.operations import BY_NAME, IDEMPOTENCY_KEY, LARGEST_PAGE, OPERATIONS, PAGE, PREFIX, Operation
from retentive.remote.transport import Transport, bearer
from retentive.scope import Names, Scope
from retentive.search.listing import Listing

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
        return serialization.load(shape, reply[envelope] if envelope else reply)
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


class RemoteScope(Remote, Scope):
    def __init__(self, transport: Transport, handle: dict[str, Any], keys: "RemoteKeys") -> None:
        super().__init__(transport, handle)
        self._keys = keys

    def __repr__(self) -> str:
        return f"<Scope {self._handle_arguments} at {self._transport.url}>"

    @property
    def labels(self) -> Labels:
        """With those that the key adds."""
        given = {name: label for name, label in self._handle_arguments.items() if name in vars(Labels())}
        key = self._keys.own()
        return Labels(**{"tenant": key.tenant or Labels().tenant} | key.labels | given)

    def observe(self, messages: Any, **options: Any) -> Outcome:
        parser.flatten(items := parser.listed(messages))  # it names the message that is at fault, which JSON cannot
        outcome: Outcome = self._call("observe", {"messages": items, **_known(Scope.observe, options)})
        return outcome

    def context(
        self,
        task: str = "",
        *,
        budget: int = 1000,
        profile: bool = True,
        count_tokens: Callable[[str], int] | None = None,
    ) -> Context:
        """A tokenizer cannot travel, so the server is asked for less until its block fits by this one's count."""
        asked = room = checks.count("budget", budget)
        while True:
            found: Context = self._call("context", {"task": task, "budget": asked, "profile": profile})
            if not (found and count_tokens):
                return found
            if (tokens := count_tokens(found.text)) <= room:
                return replace(found, tokens=tokens)
            asked = int(found.tokens * min(0.95, max(0.5, room / tokens)))  # a long step may skip every size that fits


class RemoteKeys(Remote, Keys):
    _own: Key | None = None

    def verify(self, secret: str) -> Key:
        key: Key = self._call("keys_verify", {}, bearer(secret))
        return key

    def own(self) -> Key:
        """A scope knows its labels even once its store is closed, so this asks on a connection of its own."""
        if self._own is None:
            with closing(self._transport.twin()) as transport:
                self._own = RemoteKeys(transport)._call("keys_verify", {})
        return self._own


class RemoteStore(Remote, Retentive):
    def __init__(self, url: Location | None = None, *, api_key: str | None = None, **options: Any) -> None:
        if chosen := [
            name for name, value in _known(Retentive.__init__, options).items() if value not in (None, False)
        ]:
            raise _server_side(chosen[0])
        secret = os.environ.get("RETENTIVE_API_KEY", "") if api_key is None else api_key
        super().__init__(Transport(str(location_of(url)), secret))
        self._keys = RemoteKeys(self._transport)

    def warm(self) -> None:
        """The models are the server's."""

    def close(self) -> None:
        self._transport.close()

    @property
    def keys(self) -> Keys:
        return self._keys

    def scope(self, *, roles: Names | None = None, actor: str = "application", **labels: str | None) -> Scope:
        handle = {
            "actor": checks.name("actor", actor),
            "roles": None if roles is None else checks.names("roles", roles),
        }
        return RemoteScope(self._transport, scope_labels(_known(Retentive.scope, labels)) | handle, self._keys)

    def scopes(self, **labels: str | None) -> list[Scope]:
        found = self._call("store_scopes", _known(Retentive.scopes, labels))
        return [self.scope(**one.as_dict()) for one in found]

    def reindex(self, embedder: object = None, *, on_progress: Callable[[int], None] | None = None) -> int:
        if embedder is not None:
            raise _server_side("embedder")
        count: int = self._call("store_reindex", {})
        if on_progress:
            on_progress(count)
        return count

    def copy_to(self, url: Location, *, on_progress: object = None) -> int:
        raise InputError("A store is copied where its database is. Run this on the server, or download a backup.")

    def backup(self, path: Location) -> None:
        files.backup(self._transport, Path(path))

    def export(self, target: Location | TextIO, **options: Any) -> int:
        return files.export(self._transport, target, _known(Retentive.export, options))

    def import_file(
        self,
        source: Location | BinaryIO,
        *,
        into: Scope | None = None,
        fallback: Scope | None = None,
        on_progress: Callable[[ImportReport, float | None], None] | None = None,
        **options: Any,
    ) -> ImportReport:
        if (owner := into or fallback) and not isinstance(owner, RemoteScope):
            raise InputError("into and fallback must be scopes of this store. Get one from its scope().")
        handle = owner._handle_arguments if isinstance(owner, RemoteScope) else {}
        arguments = _known(Retentive.import_file, options) | handle | {"keep_owners": not into}
        return files.import_file(self._transport, source, arguments, on_progress)


def _known(method: Callable[..., Any], named: dict[str, Any]) -> dict[str, Any]:
    """A misspelt argument fails as it would on a local store."""
    if unknown := named.keys() - (method.__kwdefaults__ or {}).keys():
        raise TypeError(f"{method.__qualname__}() got an unexpected keyword argument {unknown.pop()!r}")
    return named


def _server_side(option: str) -> InputError:
    return InputError(f"The {option} is the server's to choose. Leave it out here, and set it for `retentive serve`.")
