"""Counts, and whatever work is unfinished or has failed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from retentive import checks
from retentive.engine import Engine, Handle
from retentive.records import Health, Labels, Status
from retentive.storage import index_jobs, jobs, memories, passages, scopes, settings, spaces
from retentive.storage.times import DAY, moment, ticks

_MOST_DAYS = 3660


def of_store(engine: Engine, tenant: str | None) -> Health:
    """LLM tokens are counted for the whole store, so one tenant is not told them."""
    if tenant is None:
        return _status(engine, engine.scopes(), whole_store=True)
    return replace(_status(engine, engine.scopes(tenant=tenant)), llm_tokens={})


def of_scope(handle: Handle) -> Health:
    with handle.own() as rows:
        paused = bool(rows and rows.paused)
    health = replace(_status(handle.engine, [handle.labels]), paused=paused)
    return replace(health, llm_tokens={}) if handle.key and handle.key.tenant else health


def activity(engine: Engine, labels: Mapping[str, str], days: object) -> dict[date, dict[str, int]]:
    """Every one of the last days in UTC, oldest first."""
    now, span = engine.now(), checks.count("days", days, least=1, most=_MOST_DAYS)
    first = ticks(now) // DAY - span + 1
    counts = {day: Counter[str]() for day in range(first, first + span)}
    query = f"""SELECT at / {DAY}, action, count(*) FROM events
        WHERE scope = :scope AND at >= :since AND at < :until GROUP BY 1, 2"""
    with engine.database.read() as sql:
        for rows in filter(None, (scopes.exactly(sql, found, now) for found in scopes.carrying(sql, labels))):
            for day, action, count in rows.tuples(query, since=first * DAY, until=(first + span) * DAY):
                counts[day][action] += count
    return {moment(day * DAY).date(): dict(sorted(actions.items())) for day, actions in counts.items()}


def _status(engine: Engine, chosen: Sequence[Labels], *, whole_store: bool = False) -> Health:
    with engine.database.read() as sql:
        found = [rows for labels in chosen if (rows := scopes.exactly(sql, labels, engine.now()))]
        embedder = spaces.record(sql)
        unsent = index_jobs.due(sql, None if whole_store else [rows.id for rows in found])
        by_status: Counter[str] = Counter()
        for rows in found:
            by_status.update(
                dict(rows.tuples(f"SELECT {memories.STATUS}, count(*) FROM memories WHERE scope = :scope GROUP BY 1"))
            )

        def count(rows_of: str) -> int:
            return sum(rows.column(f"SELECT count(*) FROM {rows_of} scope = :scope")[0] for rows in found)

        return Health(
            embedder=embedder.name,
            scopes=len(found),
            messages=count("messages WHERE"),
            memories={str(status): by_status[status] for status in Status},
            queued_jobs=count("jobs WHERE error IS NULL AND"),
            failed_jobs=[job for rows in found for job in jobs.failed(rows)],
            unembedded=sum(passages.count_lacking_vectors(rows, embedder.generation) for rows in found),
            index_jobs=len(unsent),
            index_error=next((job.error for job in unsent if job.error), None),
            scrubbed=not settings.get(sql, "journal_to_scrub"),
            llm_tokens=settings.get(sql, "llm_tokens") or {},
        )
