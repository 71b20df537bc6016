"""The queue of messages to curate. A job is deleted in the transaction that stores its result."""

from collections.abc import Collection
from datetime import timedelta

from retentive.records import FailedJob
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import moment, ticks

LEASE = timedelta(minutes=5)
RETRY_DELAYS = [timedelta(seconds=seconds) for seconds in (0, 10, 60, 600, 3600, 21_600)]
_FAR_AHEAD = f":now + {2 * RETRY_DELAYS[-1] // timedelta(microseconds=1)}"  # set before the clock jumped back
_DUE = f"""(run_after <= :now OR run_after > {_FAR_AHEAD}) AND (leased_until <= :now OR leased_until > {_FAR_AHEAD})"""


def add(change: Change, seqs: Collection[int], *, parked: bool = False) -> None:
    """No worker takes a parked job. It waits for its thread to be observed with curation."""
    rows = [{"message": seq, "run_after": None if parked else 0} for seq in seqs]
    change.insert("jobs", rows, otherwise="ON CONFLICT (scope, message) DO UPDATE SET run_after = excluded.run_after")


def any_due(rows: Rows) -> bool:
    return bool(rows.column(f"SELECT 1 FROM jobs WHERE scope = :scope AND {_DUE} LIMIT 1"))


def claim(rows: Rows, *, after: int, limit: int, thread: str | None = None) -> list[int]:
    """Lease the next jobs that are due, passing over those that other workers are taking.

    Or give one thread's next jobs, whoever holds them: a caller that waits for a thread must not be put off by a
    dead worker's lease. A lease only saves work, and `finish` is what makes curation happen once.
    """
    in_thread = "EXISTS (SELECT 1 FROM messages WHERE scope = :scope AND seq = message AND thread = :thread)"
    following = f"""SELECT message FROM jobs WHERE scope = :scope AND message > :after
        AND {_DUE if thread is None else in_thread} ORDER BY message LIMIT :limit"""
    given = {"after": after, "limit": limit, "thread": thread}
    leased = rows.column(
        f"""WITH taken AS MATERIALIZED ({following} FOR UPDATE SKIP LOCKED)
            UPDATE jobs SET leased_until = :until WHERE scope = :scope AND message IN (SELECT message FROM taken)
            RETURNING message""",
        **given,
        until=ticks(rows.now + LEASE),
    )
    return leased if thread is None else rows.column(following, **given)


def finish(change: Change, seq: int) -> bool:
    """False if someone else finished it first."""
    return bool(change.all("DELETE FROM jobs WHERE scope = :scope AND message = :seq RETURNING 1", seq=seq))


def fail(change: Change, seq: int, error: str) -> None:
    for attempts in change.column("SELECT attempts FROM jobs WHERE scope = :scope AND message = :seq", seq=seq):
        again = change.now + RETRY_DELAYS[attempts] if attempts < len(RETRY_DELAYS) else None
        change.all(
            """UPDATE jobs SET attempts = attempts + 1, run_after = :again, leased_until = 0, error = :error
               WHERE scope = :scope AND message = :seq""",
            again=ticks(again),
            error=error,
            seq=seq,
        )


def retry_failed(change: Change) -> None:
    change.all("UPDATE jobs SET attempts = 0, run_after = 0 WHERE scope = :scope AND error IS NOT NULL")


def waiting(rows: Rows, seqs: Collection[int]) -> set[int]:
    return set(rows.column("SELECT message FROM jobs WHERE scope = :scope AND message IN :seqs", seqs=seqs))


def failed(rows: Rows) -> list[FailedJob]:
    found = rows.tuples(
        """SELECT thread, id, attempts, error, run_after FROM jobs JOIN messages ON messages.scope = :scope
           AND seq = message WHERE jobs.scope = :scope AND error IS NOT NULL ORDER BY message"""
    )
    return [
        FailedJob(rows.labels, thread, id, attempts, error, None if again is None else max(rows.now, moment(again)))
        for thread, id, attempts, error, again in found
    ]


def release(change: Change, seq: int) -> None:
    change.all("UPDATE jobs SET leased_until = 0 WHERE scope = :scope AND message = :seq", seq=seq)
