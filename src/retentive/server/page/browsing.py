"""The screens that list and find: memories, search, the review queue, the context preview and the choice of a scope."""

import heapq
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import islice
from typing import Any, NamedTuple, Self

from fastapi import Response

from retentive import Context, InputError, Memory
from retentive.server.page.request import PageRequest, whole_number
from retentive.server.page.scope_set import names

_PAGE, _HITS, _REVIEWS = 30, 20, 20
_LONGEST_QUERY = 500  # so that it fits a cookie in any script
_LISTS: dict[str, dict[str, Any]] = {  # by tab
    "": {},
    "pinned": {"pinned": True},
    "superseded": {"status": "superseded"},
    "archived": {"status": ("archived", "expired")},
}
_SEARCHES: dict[str, dict[str, Any]] = {
    "": {},
    "memories": {"include": "memories"},
    "messages": {"include": "messages"},
}


class ListFilter(NamedTuple):
    show: str
    kind: str
    place: str
    first: str
    last: str

    @classmethod
    def of(cls, request: PageRequest, tabs: Mapping[str, object]) -> Self:
        show = request.query("show")
        return cls(show if show in tabs else "", *map(request.query, ("kind", "place", "first", "last")))

    @property
    def query(self) -> dict[str, str]:
        return self._asdict()

    @property
    def narrows(self) -> bool:
        return bool(self.kind or self.place or self.first or self.last)

    @property
    def arguments(self) -> dict[str, Any]:
        return {"kinds": self.kind or None, "since": _day(self.first), "until": _day(self.last, later=1)}


def memories(request: PageRequest) -> Response:
    filter = ListFilter.of(request, _LISTS)
    found, after = _newest(request, _PAGE, filter.place, **filter.arguments, **_LISTS[filter.show])
    return request.screen(
        "memories", filter=filter, query="", longest_query=_LONGEST_QUERY, memories=found, after=after
    )


def search(request: PageRequest) -> Response:
    """The words wait in a cookie, which keeps them out of addresses and lets the Back button work."""
    request.session.set("search", request.field("words").strip()[:_LONGEST_QUERY])
    return request.redirect("/search")


def results(request: PageRequest) -> Response:
    if not (query := request.session.get("search")):
        return request.redirect("/")
    filter = ListFilter.of(request, _SEARCHES)
    wanted = filter.arguments | _SEARCHES[filter.show]
    scopes = [scope for place, scope in request.scope_set.scopes.items() if filter.place in ("", place)]
    ranked = heapq.merge(*(scope.recall(query, limit=_HITS, **wanted) for scope in scopes), key=lambda hit: -hit.score)
    hits = list(islice(ranked, _HITS))
    return request.screen("search", filter=filter, query=query, longest_query=_LONGEST_QUERY, hits=hits)


def review(request: PageRequest) -> Response:
    pending, after = _newest(request, _REVIEWS, status="pending")
    conflicts = list(islice(request.scope_set.conflicts(), _REVIEWS + 1))
    more = len(conflicts) > _REVIEWS
    return request.screen("review", pending=pending, after=after, conflicts=conflicts[:_REVIEWS], more_conflicts=more)


def context(request: PageRequest) -> Response:
    scope_set, task, place = request.scope_set, request.field("task").strip(), request.field("place")
    budget = whole_number("The limit", request.field("budget") or "1000")
    scope = scope_set.at(place) if place else scope_set.as_agent(next(iter(scope_set.members), scope_set.labels))
    found = scope.context(task, budget=budget) if task else Context()
    return request.screen("context", task=task, budget=budget, place=place, context=found)


def scopes(request: PageRequest) -> Response:
    scope_set, label = request.scope_set, request.query("label").strip()
    sought, start = label.casefold(), whole_number("after", request.query("after") or "0")
    found = [one for one in scope_set.members if not sought or sought in "\n".join(names(one)).casefold()]
    shown = map(scope_set.alone, found[start : start + _PAGE])
    rows = [(scope.labels, scope.status(), scope.is_paused()) for scope in shown]
    return request.screen(
        "scopes",
        label=label,
        total=len(found),
        rows=[row for row in rows if row[1].scopes],  # one may have been erased since
        after=str(start + _PAGE) if len(found) > start + _PAGE else None,
    )


def _newest(request: PageRequest, size: int, place: str = "", **wanted: Any) -> tuple[Sequence[Memory], str | None]:
    return request.scope_set.page(
        lambda scope, cursor: scope.memories(newest_first=True, after=cursor, **wanted),
        lambda memory: memory.created_at,
        after=request.query("after"),
        size=size,
        only=place,
    )


def _day(text: str, later: int = 0) -> str | None:
    try:
        return (date.fromisoformat(text) + timedelta(days=later)).isoformat() if text else None
    except (ValueError, OverflowError):
        raise InputError("A date must look like 2025-03-31.") from None
