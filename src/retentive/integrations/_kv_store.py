"""Exact values by key, for LangGraph's items and the memory tool's files.

A value is the metadata of one memory, whose text is what a search finds it by. A new value is a correction, so a
busy key has versions and no trail of superseded memories. `readers` keeps all this out of the user's own recall,
context and profile, while it stays in the scope that is exported, paused and erased.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import Any

from retentive import checks, memory_fields
from retentive.aio import AsyncRetentive
from retentive.client import Retentive
from retentive.errors import ConflictError, InputError, NotFoundError, PolicyError
from retentive.records import Hit, Memory, Status

_UNSEARCHED = "(no text)"
_MARK = "\ufdd1"
_UNSTORABLE = re.compile(f"[\0\ud800-\udfff\ufdd0{_MARK}]")
_ESCAPE = re.compile(f"{_MARK}([0-9a-f]{{4}})")


@dataclass(frozen=True)
class StoredValue:
    key: str
    value: Any
    memory: Memory

    @property
    def held(self) -> bool:
        """The policy wanted it reviewed, so no search may find it."""
        return self.memory.readers[0].endswith(":held")


def opened(db: Retentive | AsyncRetentive) -> Retentive:
    if not isinstance(db, Retentive | AsyncRetentive):
        raise InputError(f"This takes an open store, such as Retentive('agent.db'), not {type(db).__name__}.")
    return db.sync if isinstance(db, AsyncRetentive) else db


def redacted(value: Any) -> Any:
    """The value as it will be read back. Its text must come from this, where a field's name has marked a secret."""
    try:
        return _unpacked(memory_fields.metadata({"value": _packed(value)})["value"])
    except RecursionError:
        raise InputError("The value contains itself, or is nested too deeply. Flatten it.") from None
    except InputError as error:
        raise InputError(f"The value cannot be stored as a memory's metadata: {error}") from None


class KeyValueStore:
    """One integration's entries in exactly one scope. Wider scopes do not show through."""

    def __init__(self, db: Retentive, name: str, labels: Mapping[str, str]) -> None:
        self._name, self._held = name, f"{name}:held"
        self._scope = db.scope(**labels, roles=[name, self._held], actor=name)
        self.labels = self._scope.labels

    def full_key(self, key: str) -> str:
        full = f"{self._name}:{_packed(key)}"
        if len(full) > checks.NAME_LENGTH:
            raise InputError(f"The name {key[:40]!r}… is {len(full) - checks.NAME_LENGTH:,} characters too long.")
        return full

    def get(self, key: str) -> StoredValue | None:
        memory = self._scope.get(key=self.full_key(key))
        return self._entry(memory) if memory and self._owns(memory) else None

    def entries(self, prefix: str = "", *, status: str = "active") -> Iterator[StoredValue]:
        """In the order that they were first written."""
        found = self._scope.memories(status=status, key_prefix=self.full_key(prefix))
        return (self._entry(memory) for memory in found if self._owns(memory))

    def versions(self, entry: StoredValue) -> list[Any]:
        return [self._entry(version).value for version in self._scope.versions(entry.memory.id)]

    def search(
        self, query: str, wanted: Callable[[StoredValue], bool], count: int, group: str = ""
    ) -> list[tuple[StoredValue, Hit]]:
        """The best `count` wanted entries among those that were put in the group."""
        where, limit = {f"groups.{self._group(group)}": True}, max(count, 1)
        while True:
            limit = min(4 * limit, checks.MOST_HITS)
            hits = self._scope.recall(query, limit=limit, include="memories", where=where)
            own = [(self._entry(hit.memory), hit) for hit in hits if hit.memory and self._owns(hit.memory)]
            found = [(entry, hit) for entry, hit in own if not entry.held and wanted(entry)]
            if len(found) >= count or len(hits) < limit or limit == checks.MOST_HITS:
                return found[:count]

    def put(
        self, key: str, value: Any, text: str, *, groups: Sequence[str] = ("",), expires_at: datetime | None = None
    ) -> None:
        """The last writer wins. Without text, no search finds it."""
        text, data = self._contents(value, text, groups)
        if old := self.get(key):
            with suppress(NotFoundError, ConflictError):  # it was deleted, or expired, meanwhile
                return self._overwrite(old, text, metadata=data, expires_at=expires_at)
        fields: dict[str, Any] = {"key": self.full_key(key), "metadata": data, "expires_at": expires_at}
        return self._settle(self._scope.remember(text, reconcile=False, readers=self._name, **fields), None)

    def swap(self, old: StoredValue, value: Any, text: str) -> bool:
        """Replace a value, unless someone else has changed it since it was read."""
        text, data = self._contents(value, text, [""])
        try:
            self._overwrite(old, text, metadata=data, expected_version=old.memory.version)
        except (NotFoundError, ConflictError):
            return False
        return True

    def move(self, entry: StoredValue, key: str) -> None:
        self._scope.correct(entry.memory.id, key=self.full_key(key))

    def extend(self, entry: StoredValue, expires_at: datetime) -> None:
        with suppress(NotFoundError, ConflictError):  # whoever changed it meanwhile has settled its expiry
            self._scope.correct(entry.memory.id, expires_at=expires_at, expected_version=entry.memory.version)

    def erase(self, entries: Sequence[StoredValue]) -> None:
        """With their versions, and any value that lost a race to create them."""
        losers = [id for entry in entries for id in entry.memory.replaces]
        for id in dict.fromkeys([*losers, *(entry.memory.id for entry in entries)]):
            with suppress(NotFoundError):
                self._scope.forget(id)

    def _contents(self, value: Any, text: str, groups: Sequence[str]) -> tuple[str, dict[str, Any]]:
        text = text.strip()[: checks.MEMORY_LENGTH]
        members = {self._group(group): True for group in groups if text}
        return text or _UNSEARCHED, {"value": _packed(value), "groups": members}

    def _overwrite(self, old: StoredValue, text: str, **changes: Any) -> None:
        if self._scope.is_paused():  # a pause stops `remember`, but lets a person go on correcting
            raise PolicyError(f"Memory is paused for {self.labels}, so nothing was stored. Call resume() first.")
        self._settle(self._scope.correct(old.memory.id, text, **changes), old)

    def _settle(self, new: Memory, old: StoredValue | None) -> None:
        """A value must be there to read back, so one that is due for review is let in, and hidden from searches."""
        with suppress(NotFoundError, ConflictError):  # another writer has taken over
            if new.status == Status.PENDING:
                self._scope.correct(new.id, readers=self._held)
                self._scope.approve(new.id)
            elif old and old.held and new.text != old.memory.text and not new.sensitivity:
                self._scope.correct(new.id, readers=self._name, expected_version=new.version)

    def _group(self, group: str) -> str:
        """A digest in letters, which redaction leaves alone and a filter reads as one field."""
        digest = sha256(self.full_key(group).encode()).digest()
        return "".join(chr(ord("a") + byte % 26) for byte in digest[:16])

    def _owns(self, memory: Memory) -> bool:
        return memory.scope == self.labels and memory.readers in ((self._name,), (self._held,))

    def _entry(self, memory: Memory) -> StoredValue:
        key = (memory.key or "").removeprefix(f"{self._name}:")
        return StoredValue(_unpacked(key), _unpacked(memory.metadata.get("value")), memory)


def _packed(value: Any) -> Any:
    """Escape the characters that a store would replace, such as NUL."""
    return _with_text(value, lambda text: _UNSTORABLE.sub(lambda found: f"{_MARK}{ord(found[0]):04x}", text))


def _unpacked(value: Any) -> Any:
    return _with_text(value, lambda text: _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text))


def _with_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {change(k) if isinstance(k, str) else k: _with_text(inner, change) for k, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_with_text(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value
