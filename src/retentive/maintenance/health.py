"""Counts, and whatever work is unfinished or has failed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from retentive import checks
from retentive.access import rights
from retentive.engine import Engine, Handle
from retentive.records import Health, Status
from retentive.storage import embedders, index_jobs, jobs, scrubbing, settings
from retentive.storage.counts import Counts
from retentive.storage.database import DAY, moment, ticks
from retentive.storage.scopes import ScopeReader, Transaction

_MOST_DAYS = 3660


def of_store(engine: Engine, *, tenant: object) -> Health:
    """LLM tokens are counted for the whole store, so one tenant is not told them."""
    with engine.read() as transaction:
        health = _status(transaction, transaction.carrying(checks.labels({"tenant": tenant})), whole=tenant is None)
    return health if tenant is None else replace(health, llm_tokens={})


def of_scope(handle: Handle) -> Health:
    with handle.read() as scope:
        health = _status(scope.transaction, [scope] if scope.exists else [], whole=False)
    return health if rights.allows(handle.engine.key, "operator") else replace(health, llm_tokens={})


def activity(engine: Engine, *, labels: Mapping[str, object], days: object) -> dict[date, dict[str, int]]:
    """Every one of the last days in UTC, oldest first."""
    within = checks.labels(labels) and checks.in_tenant(labels)
    length = checks.count("days", days, least=1, most=_MOST_DAYS)
    with engine.read() as transaction:
        end = ticks(transaction.now) // DAY + 1
        period = range(end - length, end)
        counts = {day: dict[str, int]() for day in period}
        for day, action, count in sorted(Counts(transaction, transaction.carrying(within)).actions(period)):
            counts[day][action] = count
    return {moment(day * DAY).date(): actions for day, actions in counts.items()}


def _status(transaction: Transaction, scopes: Sequence[ScopeReader], *, whole: bool) -> Health:
    sql, counts = transaction.sql, Counts(transaction, scopes)
    embedder, by_status, failing = embedders.record(sql), counts.memories(), counts.failing()
    unsent = index_jobs.due(sql, None if whole else [scope.id for scope in scopes])
    return Health(
        embedder=embedder.name,
        scopes=len(scopes),
        messages=counts.messages(),
        memories={str(status): by_status.get(status, 0) for status in Status},
        queued_jobs=counts.queued_jobs(),
        failed_jobs=[job for scope in scopes if scope.id in failing for job in jobs.failed(scope)],
        unembedded=counts.unembedded(embedder.generation),
        index_jobs=len(unsent),
        index_error=next((job.error for job in unsent if job.error), None),
        scrubbed=not scrubbing.owed(sql),
        llm_tokens=settings.get(sql, "llm_tokens") or {},
        upgradable=embedder.is_upgradable,
    )
