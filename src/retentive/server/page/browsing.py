"""The screens that list and count: memories, search, review, the context preview, scopes and administration."""

import heapq
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import islice
from typing import Any

from fastapi import Response

from retentive import Context, InputError, Memory
from retentive.server.page.request import PageRequest, whole_number
from retentive.server.page.scope_set import names

_PAGE, _HITS, _REVIEWS, _EVENTS, _JOBS = 30, 20, 20, 50, 20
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
_PERIODS = {"7": "7 days", "30": "30 days", "90": "90 days"}
_CHARTS = {
    "Remembered": ("add",),
    "Replaced or corrected": ("supersede", "correct"),
    "Archived or erased": ("archive", "reject", "expire", "forget", "erase"),
}


def memories(request: PageRequest) -> Response:
    filter, wanted = _filter(request, _LISTS)
    found, after = _newest(request, _PAGE, filter["place"], **wanted)
    return request.screen("memories", filter=filter, longest_query=_LONGEST_QUERY, memories=found, after=after)


def search(request: PageRequest) -> Response:
    """The words wait in a cookie, which keeps them out of addresses and lets the Back button work."""
    request.session.set("search", request.field("words").strip()[:_LONGEST_QUERY])
    return request.redirect("/search")


def results(request: PageRequest) -> Response:
    if not (query := request.session.get("search")):
        return request.redirect("/")
    filter, wanted = _filter(request, _SEARCHES)
    scopes = [scope for place, scope in request.scope_set.scopes.items() if filter["place"] in ("", place)]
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


def admin(request: PageRequest) -> Response:
    scope_set, caller = request.scope_set, request.caller
    days = request.query("days") if request.query("days") in _PERIODS else "30"
    labels: dict[str, Any] = scope_set.labels.as_dict()
    if caller.may_manage_tenant and len(labels) == 1 and not scope_set.exact:
        parts = [caller.status(tenant=scope_set.labels.tenant)]
    else:
        parts = [scope_set.alone(scope).status() for scope in scope_set.members]
    activity = caller.activity(**labels, days=int(days))
    failed = [job for part in parts for job in part.failed_jobs]
    return request.screen(
        "admin",
        memories=sum((Counter(part.memories) for part in parts), Counter[str]()),
        totals={name: sum(getattr(part, name) for part in parts) for name in ("scopes", "messages", "queued_jobs")},
        periods=_PERIODS,
        days=days,
        charts={title: _daily(activity, actions) for title, actions in _CHARTS.items()},
        failures=len(failed),
        failed=failed[:_JOBS],
    )


def audit_log(request: PageRequest) -> Response:
    events, after = request.scope_set.page(
        lambda scope, cursor: scope.audit(newest_first=True, after=cursor),
        lambda event: event.at,
        after=request.query("after"),
        size=_EVENTS,
    )
    return request.screen("log", events=events, after=after)


def retry_jobs(request: PageRequest) -> Response:
    request.caller.maintain(tenant=request.scope_set.labels.tenant, jobs_only=True, retry_failed=True)
    return request.redirect("/admin", "retry")


def _daily(activity: Mapping[date, Mapping[str, int]], actions: tuple[str, ...]) -> dict[date, int]:
    return {day: sum(counts.get(action, 0) for action in actions) for day, counts in activity.items()}


def _filter(request: PageRequest, tabs: Mapping[str, dict[str, Any]]) -> tuple[dict[str, str], dict[str, Any]]:
    """The fields of the filter's form, and the arguments that they stand for."""
    filter = {name: request.query(name) for name in ("show", "kind", "place", "first", "last")}
    if filter["show"] not in tabs:
        filter["show"] = ""
    wanted = {"kinds": filter["kind"] or None, "since": _day(filter["first"]), "until": _day(filter["last"], later=1)}
    return filter, wanted | tabs[filter["show"]]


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
