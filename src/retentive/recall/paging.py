"""Long listings, read a page at a time and resumed from a cursor."""

import heapq
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, NamedTuple, Self, TypeVar

from retentive.engine import Handle
from retentive.errors import InputError
from retentive.storage.scopes import Rows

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
    page: Callable[[Sequence[Rows], Rows, Position, int], Page[_Item]]  # from the visible scopes, one, after, size
    time: Callable[[_Item], datetime] | None = None  # without it, scope follows scope
    newest_first: bool = False


def listing(handle: Handle, order: Order[_Item], after: str | None) -> Listing[_Item]:
    """A cursor holds a position in each scope, so it stays good when the item at that position is erased."""
    return Listing(_entries(handle, order, _positions(order, after)), after)


def _entries(handle: Handle, order: Order[_Item], positions: dict[int, Position]) -> Iterator[tuple[_Item, str]]:
    with handle.visible() as visible:
        each = [_scope_entries(handle, order, rows.id, positions.get(rows.id, order.start)) for rows in visible]
    time = order.time
    merged = heapq.merge(*each, key=lambda entry: time(entry[2]) if time else 0, reverse=order.newest_first)
    for scope, position, item in merged:
        positions[scope] = position
        places = (".".join(map(str, (id, *reached))) for id, reached in positions.items())
        yield item, "_".join([order.name, *places])


def _scope_entries(
    handle: Handle, order: Order[_Item], scope: int, after: Position | None
) -> Iterator[tuple[int, Position, _Item]]:
    """Each page is its own short read, so a slow consumer never holds the store."""
    size = _FIRST_PAGE
    while after is not None:
        with handle.visible() as visible:
            rows = next((rows for rows in visible if rows.id == scope), None)
            entries, after = order.page(visible, rows, after, size) if rows else ([], None)
        yield from ((scope, position, item) for position, item in entries)
        size = min(2 * size, _LARGEST_PAGE)


def _positions(order: Order[_Item], cursor: object) -> dict[int, Position]:
    if cursor is None:
        return {}
    shape = rf"{order.name}(_[0-9]{{1,18}}({_NUMBER}){{{len(order.start)}}}){{1,32}}"
    if not isinstance(cursor, str) or not re.fullmatch(shape, cursor):
        raise InputError("after is not a cursor of this listing. Pass one that it gave, with the same order.")
    places = [tuple(map(int, place.split("."))) for place in cursor.split("_")[1:]]
    return {place[0]: place[1:] for place in places}
