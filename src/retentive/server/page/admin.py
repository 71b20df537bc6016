"""For administrators: counts over time, failed jobs and the audit log."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import Any

from fastapi import Response

from retentive.server.page.visit import Visit

_PAGE, _JOBS = 50, 20
_PERIODS = {"7": "7 days", "30": "30 days", "90": "90 days"}
_CHARTS = {
    "Remembered": ("add",),
    "Replaced or corrected": ("supersede", "correct"),
    "Archived or erased": ("archive", "reject", "expire", "forget", "erase"),
}


def overview(visit: Visit) -> Response:
    shelf, key = visit.shelf, visit.caller.key
    days = visit.query("days") if visit.query("days") in _PERIODS else "30"
    labels: dict[str, Any] = shelf.labels.as_dict()
    is_unlimited = not key.labels and not key.roles
    if is_unlimited and len(labels) == 1 and not visit.query("exact"):
        parts = [visit.caller.status(tenant=shelf.labels.tenant)]
    else:
        parts = [shelf.alone(scope).status() for scope in shelf.every]
    activity = visit.caller.activity(**labels, days=int(days))
    failed = [job for part in parts for job in part.failed_jobs]
    return visit.screen(
        "admin",
        memories=sum((Counter(part.memories) for part in parts), Counter[str]()),
        totals={name: sum(getattr(part, name) for part in parts) for name in ("scopes", "messages", "queued_jobs")},
        periods=_PERIODS,
        days=days,
        charts={title: _daily(activity, actions) for title, actions in _CHARTS.items()},
        failures=len(failed),
        failed=failed[:_JOBS],
        may_retry=is_unlimited,
    )


def log(visit: Visit) -> Response:
    events, after = visit.shelf.page(
        lambda scope, cursor: scope.audit(newest_first=True, after=cursor),
        lambda event: event.at,
        after=visit.query("after"),
        size=_PAGE,
    )
    return visit.screen("log", events=events, after=after)


def retry(visit: Visit) -> Response:
    visit.caller.maintain(tenant=visit.shelf.labels.tenant, jobs_only=True, retry_failed=True)
    return visit.go(visit.url("/admin"), "retry")


def _daily(activity: Mapping[date, Mapping[str, int]], actions: tuple[str, ...]) -> dict[date, int]:
    return {day: sum(counts.get(action, 0) for action in actions) for day, counts in activity.items()}
