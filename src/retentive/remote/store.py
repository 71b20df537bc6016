"""A store that a server holds. Only the calls that need more than one plain request are written out here."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from retentive import checks
from retentive.client import Location, Retentive, location_of, scope_labels
from retentive.errors import InputError
from retentive.records import Context, ImportReport, Key, Labels, Outcome
from retentive.remote import files
from retentive.remote.calls import Remote
from retentive.remote.transport import Transport, bearer
from retentive.scope import Names, Scope
from retentive.upkeep.keys import Keys
from retentive.write import shapes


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
        shapes.flatten(items := shapes.listed(messages))  # it names the message that is at fault, which JSON cannot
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
