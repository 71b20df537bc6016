"""Counts, and whatever work is unfinished or has failed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from retentive import checks
from retentive.engine import Engine, Handle
from retentive.records import Health, Status
from retentive.storage import embedders, index_jobs, jobs, memories, scopes, settings
from retentive.storage.database import Sql
from retentive.storage.index_jobs import IndexJob
from retentive.storage.scopes import Rows
from retentive.storage.times import DAY, moment, ticks

_MOST_DAYS = 3660


def of_store(engine: Engine, tenant: str | None) -> Health:
    """LLM tokens are counted for the whole store, so one tenant is not told them."""
    with engine.database.read() as sql:
        found = scopes.with_labels(sql, checks.labels({"tenant": tenant}), engine.now())
        health = _status(sql, found, index_jobs.due(sql, None if tenant is None else [rows.id for rows in found]))
    return health if tenant is None else replace(health, llm_tokens={})


def of_scope(handle: Handle) -> Health:
    with handle.engine.database.read() as sql:
        found = list(filter(None, [scopes.exactly(sql, handle.labels, handle.engine.now())]))
        health = _status(sql, found, index_jobs.due(sql, [rows.id for rows in found]))
    return replace(health, llm_tokens={}) if handle.key and handle.key.tenant else health


def activity(engine: Engine, labels: Mapping[str, str], days: object) -> dict[date, dict[str, int]]:
    """Every one of the last days in UTC, oldest first."""
    now, span = engine.now(), checks.count("days", days, least=1, most=_MOST_DAYS)
    first = ticks(now) // DAY - span + 1
    counts = {day: Counter[str]() for day in range(first, first + span)}
    query = f"""SELECT at / {DAY}, action, count(*) FROM events
        WHERE scope IN :ids AND at >= :since AND at < :until GROUP BY 1, 2"""
    with engine.database.read() as sql:
        ids = [rows.id for rows in scopes.with_labels(sql, labels, now)]
        for day, action, count in sql.tuples(query, ids=ids, since=first * DAY, until=(first + span) * DAY):
            counts[day][action] += count
    return {moment(day * DAY).date(): dict(sorted(actions.items())) for day, actions in counts.items()}


def _status(sql: Sql, found: Sequence[Rows], unsent: Sequence[IndexJob]) -> Health:
    embedder = embedders.record(sql)
    given = {
        "ids": [rows.id for rows in found],
        "now": ticks(found[0].now) if found else 0,
        "current": embedder.generation,
    }

    def select(columns: str, rows_of: str, ending: str = "") -> list[tuple[Any, ...]]:
        return sql.tuples(f"SELECT {columns} FROM {rows_of} scope IN :ids {ending}", **given)

    by_status = dict(select(f"{memories.STATUS}, count(*)", "memories WHERE", "GROUP BY 1"))
    failing = {id for (id,) in select("DISTINCT scope", "jobs WHERE error IS NOT NULL AND")}
    return Health(
        embedder=embedder.name,
        scopes=len(found),
        messages=select("count(*)", "messages WHERE")[0][0],
        memories={str(status): by_status.get(status, 0) for status in Status},
        queued_jobs=select("count(*)", "jobs WHERE error IS NULL AND")[0][0],
        failed_jobs=[job for rows in found if rows.id in failing for job in jobs.failed(rows)],
        unembedded=select("count(*)", "passages WHERE generation < :current AND")[0][0],
        index_jobs=len(unsent),
        index_error=next((job.error for job in unsent if job.error), None),
        scrubbed=not settings.get(sql, "journal_to_scrub"),
        llm_tokens=settings.get(sql, "llm_tokens") or {},
        upgradable=embedder.is_upgradable,
    )
