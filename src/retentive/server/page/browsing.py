"""Finding things: the list of memories, search, and the choice of a scope."""

import heapq
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from itertools import islice
from typing import Any, Self

from fastapi import Response

from retentive import InputError
from retentive.server.page import directory
from retentive.server.page.visit import Visit, whole_number

_PAGE, _HITS = 30, 20
_LONGEST_QUERY = 500  # so that it fits a cookie in any script
_LISTS: dict[str, tuple[str, dict[str, Any]]] = {
    "": ("In use", {}),
    "pinned": ("Pinned", {"pinned": True}),
    "superseded": ("Replaced", {"status": "superseded"}),
    "archived": ("Archived", {"status": ("archived", "expired")}),
}
_SEARCHES: dict[str, tuple[str, dict[str, Any]]] = {
    "": ("All", {}),
    "memories": ("Memories", {"include": "memories"}),
    "messages": ("Messages", {"include": "messages"}),
}


@dataclass(frozen=True)
class Filter:
    show: str
    kind: str
    place: str
    first: str
    last: str

    @classmethod
    def of(cls, visit: Visit, tabs: Mapping[str, object]) -> Self:
        show = visit.query("show")
        return cls(show if show in tabs else "", *map(visit.query, ("kind", "place", "first", "last")))

    @property
    def query(self) -> dict[str, str]:
        return asdict(self)

    @property
    def narrows(self) -> bool:
        return bool(self.kind or self.place or self.first or self.last)

    @property
    def arguments(self) -> dict[str, Any]:
        return {"kinds": self.kind or None, "since": _day(self.first), "until": _day(self.last, later=1)}


def memories(visit: Visit) -> Response:
    filter = Filter.of(visit, _LISTS)
    wanted = filter.arguments | _LISTS[filter.show][1]
    found, after = visit.shelf.page(
        lambda scope, cursor: scope.memories(newest_first=True, after=cursor, **wanted),
        lambda memory: memory.created_at,
        after=visit.query("after"),
        size=_PAGE,
        only=filter.place,
    )
    return _finder(visit, "memories", _LISTS, filter=filter, query="", memories=found, after=after)


def search(visit: Visit) -> Response:
    """The words wait in a cookie, which keeps them out of addresses and lets the Back button work."""
    visit.session.set("search", visit.field("words").strip()[:_LONGEST_QUERY])
    return visit.go(visit.url("/search"))


def results(visit: Visit) -> Response:
    if not (query := visit.session.get("search")):
        return visit.go(visit.url("/"))
    filter = Filter.of(visit, _SEARCHES)
    wanted = filter.arguments | _SEARCHES[filter.show][1]
    scopes = [scope for place, scope in visit.shelf.scopes.items() if filter.place in ("", place)]
    ranked = heapq.merge(*(scope.recall(query, limit=_HITS, **wanted) for scope in scopes), key=lambda hit: -hit.score)
    return _finder(visit, "search", _SEARCHES, filter=filter, query=query, hits=list(islice(ranked, _HITS)))


def scopes(visit: Visit) -> Response:
    shelf, label = visit.shelf, visit.query("label").strip()
    sought, start = label.casefold(), whole_number("after", visit.query("after") or "0")
    found = [one for one in shelf.every if not sought or sought in "\n".join(directory.names(one)).casefold()]
    shown = map(shelf.alone, found[start : start + _PAGE])
    rows = [(scope.labels, scope.status(), scope.is_paused()) for scope in shown]
    return visit.screen(
        "scopes",
        label=label,
        total=len(found),
        rows=[row for row in rows if row[1].scopes],  # one may have been erased since
        after=str(start + _PAGE) if len(found) > start + _PAGE else None,
    )


def _finder(visit: Visit, template: str, tabs: Mapping[str, tuple[str, object]], **values: Any) -> Response:
    names = {name: label for name, (label, _) in tabs.items()}
    return visit.screen(template, tabs=names, longest_query=_LONGEST_QUERY, **values)


def _day(text: str, later: int = 0) -> str | None:
    try:
        return (date.fromisoformat(text) + timedelta(days=later)).isoformat() if text else None
    except (ValueError, OverflowError):
        raise InputError("A date must look like 2025-03-31.") from None
