"""Everything that matches: memories, messages, the audit log and entities."""

import heapq
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Generic, NamedTuple, Self, TypeVar

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.records import Event, Kind, Memory, Message, Status
from retentive.search import lookup
from retentive.search.filters import Test, compile_where
from retentive.storage import events, memories, messages, relations
from retentive.storage.database import FOREVER
from retentive.storage.memories import Selection
from retentive.storage.scopes import ScopeReader
from retentive.text.entities import entity_key

Position = tuple[int, ...]
_Item = TypeVar("_Item")
_FIRST_PAGE, _LARGEST_PAGE = 64, 512
_NUMBER = r"\.-?[0-9]{1,18}"


class Listing(Generic[_Item]):
    """An iterator. Pass its `cursor` as `after=` to resume after the last item that it gave."""

    def __init__(self, entries: Iterator[tuple[_Item, str]], cursor: str | None) -> None:
        self._entries, self.cursor = entries, cursor

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> _Item:
        item, self.cursor = next(self._entries)
        return item


class Page(NamedTuple, Generic[_Item]):
    entries: list[tuple[Position, _Item]]
    end: Position | None  # where the next page starts, if there may be one


@dataclass(frozen=True)
class Order(Generic[_Item]):
    """How one kind of listing reads a scope, and puts several scopes together."""

    name: str  # it opens the cursor, so that one listing refuses another's
    start: Position
    page: Callable[[Sequence[ScopeReader], ScopeReader, Position, int], Page[_Item]]  # visible, one, after, size
    time: Callable[[_Item], datetime] | None = None  # without it, scope follows scope
    newest_first: bool = False


def list_memories(
    handle: Handle,
    *,
    status: object,
    kinds: object,
    key_prefix: str | None,
    since: object,
    until: object,
    where: object,
    pinned: bool | None,
    disputed: bool,
    newest_first: bool,
    after: str | None,
) -> Listing[Memory]:
    prefix = None if key_prefix is None else checks.text("key_prefix", key_prefix, checks.NAME_LENGTH, blank=True)
    chosen = Selection(
        statuses=checks.members("status", None if status == "all" else status, Status),
        kinds=checks.members("kinds", kinds, Kind),
        key_prefix=prefix,
        since=checks.optional_moment("since", since),
        until=checks.optional_moment("until", until),
        pinned=None if pinned is None else checks.flag("pinned", pinned),
        newest_first=checks.flag("newest_first", newest_first),
    )
    order = _memory_order(handle, chosen, compile_where(where), checks.flag("disputed", disputed))
    return listing(handle, order, after)


def open_tasks(handle: Handle) -> list[Memory]:
    """Those with a date come first, soonest first."""
    chosen = Selection(statuses=[Status.ACTIVE], kinds=[Kind.TASK], unfinished=True)
    tasks = listing(handle, _memory_order(handle, chosen), None)
    return sorted(tasks, key=lambda task: (task.happened_at is None, task.happened_at or task.valid_from))


def list_messages(handle: Handle, thread: object, *, newest_first: bool, after: str | None) -> Listing[Message]:
    name = checks.optional_name("thread", thread)

    def page(_: Sequence[ScopeReader], scope: ScopeReader, after: Position, size: int) -> Page[Message]:
        stored = messages.page(scope, thread=name, after=(after[0], after[1]), limit=size, backwards=newest_first)
        places = {(message.thread, message.id): messages.cursor(message) for message in stored}
        shown = lookup.shown(handle, scope, stored)
        end = messages.cursor(stored[-1]) if len(stored) == size else None
        return Page([(places[message.thread, message.id], message) for message in shown], end)

    checks.flag("newest_first", newest_first)
    title, start = ("latest-messages", (FOREVER, 0)) if newest_first else ("messages", messages.START)
    return listing(handle, Order(title, start, page, lambda message: message.at, newest_first), after)


def audit(handle: Handle, *, newest_first: bool, after: str | None) -> Listing[Event]:
    def page(_: Sequence[ScopeReader], scope: ScopeReader, after: Position, size: int) -> Page[Event]:
        own = scope.labels == handle.labels
        found = events.page(scope, after=after[0], backwards=newest_first, limit=size) if own else []
        return Page([((seq,), event) for seq, event in found], (found[-1][0],) if len(found) == size else None)

    if checks.flag("newest_first", newest_first):
        return listing(handle, Order("latest-events", (FOREVER,), page), after)
    return listing(handle, Order("events", (0,), page), after)


def entities(handle: Handle, limit: object) -> dict[str, int]:
    """A summary names too much to count. Each entity is spelt as one of the memories that name it spells it."""
    most = checks.count("limit", limit, most=checks.MOST_HITS)
    counts: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    with handle.visible() as visible:
        for key, readers, count, names in (row for scope in visible for row in memories.entity_counts(scope)):
            if handle.may_read(readers):
                counts[key] += count
                spellings.setdefault(key, names)
    return {
        next((name for name in json.loads(spellings[key]) if entity_key(name) == key), key): counts[key]
        for key in sorted(counts, key=lambda key: (-counts[key], key))[:most]
    }


def _memory_order(
    handle: Handle, chosen: Selection, where: Test | None = None, disputed: bool = False
) -> Order[Memory]:
    def page(visible: Sequence[ScopeReader], scope: ScopeReader, after: Position, size: int) -> Page[Memory]:
        sides = set[str]().union(*map(relations.sides_of_conflicts, visible)) if disputed else None
        found = memories.page(scope, replace(chosen, ids=sides), after[0], size)
        wanted = {seq: m for seq, m in found if handle.may_read(m.readers) and (where is None or where(m.metadata))}
        linked = zip(wanted, lookup.with_conflicts(handle, visible, list(wanted.values())), strict=True)
        end = (found[-1][0],) if len(found) == size else None
        return Page([((seq,), memory) for seq, memory in linked if memory.conflicts or not disputed], end)

    if chosen.newest_first:
        return Order("latest-memories", (FOREVER,), page, lambda memory: memory.created_at, newest_first=True)
    return Order("memories", (0,), page)


def listing(handle: Handle, order: Order[_Item], after: str | None) -> Listing[_Item]:
    """A cursor holds a position in each scope, so it stays good when the item at that position is erased."""
    return Listing(_entries(handle, order, _positions(order, after)), after)


def _entries(handle: Handle, order: Order[_Item], positions: dict[int, Position]) -> Iterator[tuple[_Item, str]]:
    with handle.visible() as visible:
        each = [_scope_entries(handle, order, scope.id, positions.get(scope.id, order.start)) for scope in visible]
    time = order.time
    merged = heapq.merge(*each, key=lambda entry: time(entry[2]) if time else 0, reverse=order.newest_first)
    for scope_id, position, item in merged:
        positions[scope_id] = position
        places = (".".join(map(str, (id, *reached))) for id, reached in positions.items())
        yield item, "_".join([order.name, *places])


def _scope_entries(
    handle: Handle, order: Order[_Item], id: int, after: Position | None
) -> Iterator[tuple[int, Position, _Item]]:
    """Each page is its own short read, so a slow consumer never holds the store."""
    size = _FIRST_PAGE
    while after is not None:
        with handle.visible() as visible:
            scope = next((scope for scope in visible if scope.id == id), None)
            entries, after = order.page(visible, scope, after, size) if scope else ([], None)
        yield from ((id, position, item) for position, item in entries)
        size = min(2 * size, _LARGEST_PAGE)


def _positions(order: Order[_Item], cursor: object) -> dict[int, Position]:
    if cursor is None:
        return {}
    shape = rf"{order.name}(_[0-9]{{1,18}}({_NUMBER}){{{len(order.start)}}}){{1,32}}"
    if not isinstance(cursor, str) or not re.fullmatch(shape, cursor):
        raise InputError("after is not a cursor of this listing. Pass one that it gave, with the same order.")
    places = [tuple(map(int, place.split("."))) for place in cursor.split("_")[1:]]
    return {place[0]: place[1:] for place in places}
