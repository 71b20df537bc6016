"""`ScopeSet`: the scopes that a screen shows, which are those that carry the chosen labels and the key's."""

import hashlib
import heapq
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Literal, TypeVar
from weakref import WeakKeyDictionary

from retentive import Labels, Memory, NotFoundError, Retentive, Scope
from retentive.access.caller import Caller
from retentive.records import LABELS
from retentive.search.listing import Listing

_MOST_SCOPES = 25  # that one screen shows together
_MANY, _SECONDS = 2000, 60
_latest: WeakKeyDictionary[Retentive, tuple[Labels, float, list[Labels]]] = WeakKeyDictionary()
_Item = TypeVar("_Item")


def place(labels: Labels) -> str:
    """A short name for a scope, since ids are unique only within one."""
    return hashlib.blake2s(repr(labels).encode(), digest_size=5).hexdigest()


def names(labels: Labels) -> tuple[str, ...]:
    return labels.user or "", labels.team or "", labels.project or "", labels.agent or ""


class ScopeSet:
    def __init__(self, db: Retentive, caller: Caller, query: Mapping[str, str], *, exact: bool) -> None:
        """With `exact`, the narrower scopes are left out."""
        self._db, self._caller, self.exact = db, caller, exact
        self.labels = Labels(**caller.within(**{name: query.get(name) or None for name in LABELS}))
        self.chosen = self._beyond_the_key(self.labels)
        self.query = self.chosen | ({"exact": "1"} if exact else {})
        self.is_own = caller.is_end_user and not self.chosen  # all of the person who is signed in

    @cached_property
    def members(self) -> list[Labels]:
        """Only their labels, sorted. A listing of very many people is slow, so the latest is reused for a minute."""
        if self.exact:
            return [self.labels]
        if (kept := _latest.get(self._db)) and kept[0] == self.labels and time.monotonic() < kept[1]:
            return kept[2]
        found = sorted((scope.labels for scope in self._db.scopes(**self.labels.as_dict())), key=names)
        if len(found) >= _MANY and self.labels.user is None:
            _latest[self._db] = (self.labels, time.monotonic() + _SECONDS, found)
        return found

    def drop_cached_members(self) -> None:
        _latest.pop(self._db, None)

    @property
    def is_too_wide(self) -> bool:
        return len(self.members) > _MOST_SCOPES

    @cached_property
    def manageable(self) -> list[Labels] | None:
        """The scopes to pause or search through: all of one person's however many, and otherwise only a few."""
        return self.members if self.labels.user or not self.is_too_wide else None

    def pause_state(self) -> Literal["on", "partly", "paused"]:
        paused = {self.alone(labels).is_paused() for labels in self.manageable or ()}
        return "on" if True not in paused else "partly" if False in paused else "paused"

    @cached_property
    def scopes(self) -> dict[str, Scope]:
        """By place, widest first. Each reads only itself, so that together they list nothing twice."""
        widest_first = [] if self.is_too_wide else sorted(self.members, key=lambda one: (len(one.as_dict()), str(one)))
        return {place(labels): self.alone(labels) for labels in widest_first}

    def alone(self, labels: Labels) -> Scope:
        return self._caller.scope_to_inspect(labels, alone=True)

    def as_agent(self, labels: Labels) -> Scope:
        """The scope as an agent with this key has it, wider scopes and all."""
        return self._caller.scope(**labels.as_dict())

    def at(self, name: str) -> Scope:
        if name not in self.scopes:
            raise NotFoundError("There is no such scope here.")
        return self._caller.scope_to_inspect(self.scopes[name].labels)

    def holds(self, labels: Labels) -> bool:
        return place(labels) in self.scopes

    def query_for(self, labels: Labels) -> dict[str, str]:
        """What opens one of its scopes. The set's own labels would only open the whole set again."""
        return self._beyond_the_key(labels) | ({"exact": "1"} if labels == self.labels else {})

    def page(
        self,
        read: Callable[[Scope, str | None], Listing[_Item]],
        time_of: Callable[[_Item], datetime],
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
        found = list(islice(heapq.merge(*each, key=lambda entry: time_of(entry[0]), reverse=True), size + 1))
        cursors |= {name: cursor for _, name, cursor in found[:size]}
        onward = ",".join(map(":".join, cursors.items())) if len(found) > size else None
        return [item for item, _, _ in found[:size]], onward

    def conflicts(self) -> Iterator[tuple[Memory, Memory]]:
        """Each pair once, the side whose scope can settle it first. Of two scopes, only the narrower knows of it."""
        seen = set()
        for scope in map(self.at, self.scopes):
            for own in (memory for memory in scope.memories(disputed=True) if memory.scope == scope.labels):
                for id in own.conflicts:
                    if (own.scope, id, own.id) not in seen and (other := scope.get(id)):
                        seen.add((own.scope, own.id, id))
                        yield own, other

    def _beyond_the_key(self, labels: Labels) -> dict[str, str]:
        own = Labels(**self._caller.within()).as_dict()
        return {name: label for name, label in labels.as_dict().items() if own.get(name) != label}
