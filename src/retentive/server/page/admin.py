"""For administrators: counts over time, failed jobs and the audit log."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import Any

from fastapi import Response

from retentive.server.page.request import PageRequest

_PAGE, _JOBS = 50, 20
_PERIODS = {"7": "7 days", "30": "30 days", "90": "90 days"}
_CHARTS = {
    "Remembered": ("add",),
    "Replaced or corrected": ("supersede", "correct"),
    "Archived or erased": ("archive", "reject", "expire", "forget", "erase"),
}


def overview(request: PageRequest) -> Response:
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


def log(request: PageRequest) -> Response:
    events, after = request.scope_set.page(
        lambda scope, cursor: scope.audit(newest_first=True, after=cursor),
        lambda event: event.at,
        after=request.query("after"),
        size=_PAGE,
    )
    return request.screen("log", events=events, after=after)


def retry(request: PageRequest) -> Response:
    request.caller.maintain(tenant=request.scope_set.labels.tenant, jobs_only=True, retry_failed=True)
    return request.redirect("/admin", "retry")


def _daily(activity: Mapping[date, Mapping[str, int]], actions: tuple[str, ...]) -> dict[date, int]:
    return {day: sum(counts.get(action, 0) for action in actions) for day, counts in activity.items()}
