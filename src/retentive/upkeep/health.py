"""Counts, and whatever work is unfinished or has failed."""

from collections import Counter
from collections.abc import Sequence

from retentive.engine import Engine
from retentive.records import Health, Labels, Status
from retentive.storage import jobs, memories, passages, scopes, settings


def status(engine: Engine, chosen: Sequence[Labels]) -> Health:
    with engine.database.read() as sql:
        found = [rows for labels in chosen if (rows := scopes.exactly(sql, labels, engine.now()))]
        embedder = settings.get(sql, "embedder") or {"name": None, "generation": 1}
        by_status: Counter[str] = Counter()
        for rows in found:
            by_status.update(
                dict(rows.tuples(f"SELECT {memories.STATUS}, count(*) FROM memories WHERE scope = :scope GROUP BY 1"))
            )

        def count(rows_of: str) -> int:
            return sum(rows.column(f"SELECT count(*) FROM {rows_of} scope = :scope")[0] for rows in found)

        return Health(
            embedder=embedder["name"],
            scopes=len(found),
            messages=count("messages WHERE"),
            memories={str(status): by_status[status] for status in Status},
            queued_jobs=count("jobs WHERE error IS NULL AND"),
            failed_jobs=[job for rows in found for job in jobs.failed(rows)],
            unembedded=sum(passages.count_lacking_vectors(rows, embedder["generation"]) for rows in found),
            scrubbed=not settings.get(sql, "journal_to_scrub"),
            llm_tokens=settings.get(sql, "llm_tokens") or {},
        )
