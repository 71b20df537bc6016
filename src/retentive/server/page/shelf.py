"""`Shelf`: the scopes that a screen shows, which are those that carry the chosen labels and the key's."""

import hashlib
import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple, Protocol, TypeVar

from retentive import Labels, Memory, NotFoundError, Retentive, Scope
from retentive.access import rights
from retentive.access.caller import Caller
from retentive.server.page import directory, words

LABELS = ("tenant", "user", "team", "project", "agent")
_MOST_SCOPES = 25  # that one screen shows together
_Item = TypeVar("_Item", covariant=True)


class _Listing(Protocol[_Item]):
    cursor: str | None

    def __next__(self) -> _Item: ...
    def __iter__(self) -> Iterator[_Item]: ...


class Conflict(NamedTuple):
    own: Memory  # the side whose scope can settle it
    other: Memory

    @property
    def sides(self) -> list[Memory]:
        return sorted(self, key=lambda memory: memory.valid_from)


def place(labels: Labels) -> str:
    """A short name for a scope, since ids are unique only within one."""
    return hashlib.blake2s(repr(labels).encode(), digest_size=5).hexdigest()


class Shelf:
    def __init__(self, db: Retentive, caller: Caller, query: Mapping[str, str], *, exact: bool) -> None:
        """With `exact`, the narrower scopes are left out."""
        self._db, self._caller, self._exact = db, caller, exact
        self.labels = Labels(**caller.within(**{name: query.get(name) or None for name in LABELS}))
        self._roles = [*caller.key.roles, *rights.SHELVES]  # people see what frameworks keep of them
        self.is_personal = caller.key.is_link
        self.chosen = self._beyond_the_key(self.labels)
        self.query = self.chosen | ({"exact": "1"} if exact else {})

    @property
    def title(self) -> str:
        return "Everything" if self.labels == Labels() and not self._exact else words.named(self.labels)

    @cached_property
    def every(self) -> list[Labels]:
        """Only their labels, as there may be very many."""
        return [self.labels] if self._exact else directory.carrying(self._db, self.labels)

    @property
    def is_too_wide(self) -> bool:
        return len(self.every) > _MOST_SCOPES

    @cached_property
    def manageable(self) -> list[Labels] | None:
        """The scopes to pause or search through: all of one person's however many, and otherwise only a few."""
        return self.every if self.labels.user or not self.is_too_wide else None

    def pause_state(self) -> Literal["on", "partly", "paused"]:
        paused = {self.alone(labels).is_paused() for labels in self.manageable or ()}
        return "on" if True not in paused else "partly" if False in paused else "paused"

    @cached_property
    def scopes(self) -> dict[str, Scope]:
        """By place, widest first. Each reads only itself, so that together they list nothing twice."""
        widest_first = [] if self.is_too_wide else sorted(self.every, key=lambda one: (len(one.as_dict()), str(one)))
        return {place(labels): self.alone(labels) for labels in widest_first}

    @property
    def places(self) -> dict[str, str]:
        return {name: self.where(scope.labels) or "General" for name, scope in self.scopes.items()}

    def alone(self, labels: Labels) -> Scope:
        """A link reads no wider scope, so the caller's key is narrowed to a link for just this one."""
        within = self._caller.within(**labels.as_dict())
        tenant = within.pop("tenant")
        key = replace(self._caller.key, tenant=tenant, labels=within, is_link=True)
        return Caller(self._db, key).scope(tenant=tenant, roles=self._roles)

    def whole(self, labels: Labels, *, shelves: bool = False) -> Scope:
        """The scope as an agent with this key has it, wider scopes and all."""
        return self._caller.scope(**labels.as_dict(), roles=self._roles if shelves else None)

    def at(self, name: str) -> Scope:
        if name not in self.scopes:
            raise NotFoundError("There is no such scope here.")
        return self.whole(self.scopes[name].labels, shelves=True)

    def holds(self, labels: Labels) -> bool:
        return place(labels) in self.scopes

    def where(self, labels: Labels) -> str:
        """What sets a scope apart from the rest of the shelf."""
        if not self.holds(labels):
            return f"Shared: {words.named(labels)}"
        own = self.labels.as_dict()
        return words.joined({name: label for name, label in labels.as_dict().items() if name not in own})

    def query_for(self, labels: Labels) -> dict[str, str]:
        """What opens one of its scopes. The shelf's own labels would only open the whole shelf again."""
        return self._beyond_the_key(labels) | ({"exact": "1"} if labels == self.labels else {})

    def page(
        self,
        read: Callable[[Scope, str | None], _Listing[_Item]],
        time: Callable[[_Item], datetime],
        *,
        after: str,
        size: int,
        only: str = "",
    ) -> tuple[Sequence[_Item], str | None]:
        """The newest items of all its scopes, or of `only` one, and the cursor of the next page if there is one."""
        cursors = dict(part.partition(":")[::2] for part in after.split(",") if part)

        def entries(name: str) -> Iterator[tuple[_Item, str, str]]:
            listing = read(self.scopes[name], cursors.get(name))
            return ((item, name, str(listing.cursor)) for item in listing)

        each = [entries(name) for name in self.scopes if only in ("", name)]
        found = list(islice(heapq.merge(*each, key=lambda entry: time(entry[0]), reverse=True), size + 1))
        cursors |= {name: cursor for _, name, cursor in found[:size]}
        onward = ",".join(map(":".join, cursors.items())) if len(found) > size else None
        return [item for item, _, _ in found[:size]], onward

    def conflicts(self) -> Iterator[Conflict]:
        """Each pair once. A conflict between two scopes is known only to the narrower."""
        seen = set()
        for scope in map(self.at, self.scopes):
            for own in (memory for memory in scope.memories(disputed=True) if memory.scope == scope.labels):
                for id in own.conflicts:
                    if (own.scope, id, own.id) not in seen and (other := scope.get(id)):
                        seen.add((own.scope, own.id, id))
                        yield Conflict(own, other)

    def _beyond_the_key(self, labels: Labels) -> dict[str, str]:
        own = Labels(**self._caller.within()).as_dict()
        return {name: label for name, label in labels.as_dict().items() if own.get(name) != label}
