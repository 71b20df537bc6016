"""The queue for vector indexes: how far each has been brought through each scope's changes.

The transaction that changes passages raises `wanted`. A row outlives its scope until the index has dropped it.
"""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from retentive.storage.database import FOREVER, Sql, ticks

LEASE = timedelta(minutes=2)
DUE = "(revision < wanted OR generation = 0)"
_THE_JOB = "scope = :scope AND target = :target"


@dataclass(frozen=True)
class IndexJob:
    scope: int
    target: str  # the index's name
    dimensions: int
    generation: int  # of the vectors in the index; 0 means that it must start over
    wanted: int
    revision: int  # every passage up to this revision has been sent,
    seq: int  # and those of the next one up to this
    sent_at: int
    lease: int
    leased_until: int
    error: str | None

    def is_settling(self, now: datetime, lag: float) -> bool:
        """Whether an index that takes `lag` seconds to show a write may not show the last one yet."""
        return abs(ticks(now) - self.sent_at) < lag * 1e6


def enrol(sql: Sql, scope: int, target: str, revision: int) -> None:
    sql.all(
        "INSERT INTO index_jobs (scope, target, wanted) VALUES (:scope, :target, :revision) ON CONFLICT DO NOTHING",
        scope=scope,
        target=target,
        revision=revision,
    )


def want(sql: Sql, scope: int, revision: int = FOREVER) -> None:
    sql.all("UPDATE index_jobs SET wanted = :revision WHERE scope = :scope", scope=scope, revision=revision)


def start_over(sql: Sql, scope: int, *, if_behind: bool = False) -> None:
    sql.all(
        f"UPDATE index_jobs SET generation = 0 WHERE scope = :scope AND {DUE if if_behind else '1 = 1'}", scope=scope
    )


def get(sql: Sql, scope: int, target: str) -> IndexJob | None:
    found = sql.all(f"SELECT * FROM index_jobs WHERE {_THE_JOB}", scope=scope, target=target)
    return IndexJob(**found[0]) if found else None


def due(sql: Sql, scopes: list[int] | None = None) -> list[IndexJob]:
    among = "1 = 1" if scopes is None else "scope IN :scopes"
    return [IndexJob(**row) for row in sql.all(f"SELECT * FROM index_jobs WHERE {DUE} AND {among}", scopes=scopes)]


def claim(sql: Sql, scope: int, target: str, now: datetime) -> IndexJob | None:
    """A lease that ends too far ahead was taken before the clock jumped back."""
    found = sql.all(
        f"""UPDATE index_jobs SET lease = :lease, leased_until = :until WHERE {_THE_JOB} AND {DUE}
            AND (leased_until <= :now OR leased_until > :too_far) RETURNING *""",
        scope=scope,
        target=target,
        lease=secrets.randbits(62),
        now=ticks(now),
        until=ticks(now + LEASE),
        too_far=ticks(now + 2 * LEASE),
    )
    return IndexJob(**found[0]) if found else None


def release(sql: Sql, job: IndexJob, **changes: object) -> None:
    """Record what was sent. If someone else took over meanwhile, the two may have crossed, so all is sent again."""
    updates = "".join(f", {name} = :{name}" for name in changes)
    query = f"UPDATE index_jobs SET leased_until = 0 {updates} WHERE {_THE_JOB} AND lease = :lease RETURNING 1"
    if not sql.all(query, **vars(job) | changes):
        _crossed(sql, job)


def finish(sql: Sql, job: IndexJob) -> None:
    if not sql.all(f"DELETE FROM index_jobs WHERE {_THE_JOB} AND lease = :lease RETURNING 1", **vars(job)):
        _crossed(sql, job)


def _crossed(sql: Sql, job: IndexJob) -> None:
    """Whoever holds the job now must not report success either. Its lease is voided, and freed when it comes here."""
    sql.all(
        """INSERT INTO index_jobs (scope, target, dimensions) VALUES (:scope, :target, :dimensions)
           ON CONFLICT (scope, target) DO UPDATE SET generation = 0, lease = 0,
               leased_until = CASE WHEN index_jobs.lease = 0 THEN 0 ELSE index_jobs.leased_until END""",
        **vars(job),
    )


def abandon_others(sql: Sql, targets: list[str]) -> None:
    sql.all("DELETE FROM index_jobs WHERE target NOT IN :targets", targets=targets)
