"""The queue of messages to curate. A job is deleted in the transaction that stores its result."""

from collections.abc import Collection
from datetime import datetime, timedelta

from retentive.records import FailedJob
from retentive.storage.database import moment, ticks
from retentive.storage.scopes import ScopeReader, ScopeWriter

LEASE = timedelta(minutes=5)
RETRY_DELAYS = [timedelta(seconds=seconds) for seconds in (0, 10, 60, 600, 3600, 21_600)]
_FAR_AHEAD = f":now + {2 * RETRY_DELAYS[-1] // timedelta(microseconds=1)}"  # set before the clock jumped back
_DUE = f"""(run_after <= :now OR run_after > {_FAR_AHEAD}) AND (leased_until <= :now OR leased_until > {_FAR_AHEAD})"""


def add(scope: ScopeWriter, seqs: Collection[int], *, parked: bool = False) -> None:
    """No worker takes a parked job. It waits for its thread to be observed with curation."""
    rows = [{"message": seq, "run_after": None if parked else 0} for seq in seqs]
    scope.insert("jobs", rows, otherwise="ON CONFLICT (scope, message) DO UPDATE SET run_after = excluded.run_after")


def any_due(scope: ScopeReader) -> bool:
    return bool(scope.column(f"SELECT 1 FROM jobs WHERE scope = :scope AND {_DUE} LIMIT 1"))


def claim(scope: ScopeReader, *, after: int, limit: int, thread: str | None = None) -> list[int]:
    """Lease the next jobs that are due, passing over those that other workers are taking.

    Or give one thread's next jobs, whoever holds them: a caller that waits for a thread must not be put off by a
    dead worker's lease. A lease only saves work, and `finish` is what makes curation happen once.
    """
    in_thread = "EXISTS (SELECT 1 FROM messages WHERE scope = :scope AND seq = message AND thread = :thread)"
    following = f"""SELECT message FROM jobs WHERE scope = :scope AND message > :after
        AND {_DUE if thread is None else in_thread} ORDER BY message LIMIT :limit"""
    given = {"after": after, "limit": limit, "thread": thread}
    leased = scope.column(
        f"""WITH taken AS MATERIALIZED ({following} FOR UPDATE SKIP LOCKED)
            UPDATE jobs SET leased_until = :until WHERE scope = :scope AND message IN (SELECT message FROM taken)
            RETURNING message""",
        **given,
        until=ticks(scope.now + LEASE),
    )
    return leased if thread is None else scope.column(following, **given)


def finish(scope: ScopeWriter, seq: int) -> bool:
    """False if someone else finished it first."""
    return bool(scope.all("DELETE FROM jobs WHERE scope = :scope AND message = :seq RETURNING 1", seq=seq))


def fail(scope: ScopeWriter, seq: int, error: str) -> None:
    for attempts in scope.column("SELECT attempts FROM jobs WHERE scope = :scope AND message = :seq", seq=seq):
        again = scope.now + RETRY_DELAYS[attempts] if attempts < len(RETRY_DELAYS) else None
        scope.all(
            """UPDATE jobs SET attempts = attempts + 1, run_after = :again, leased_until = 0, error = :error
               WHERE scope = :scope AND message = :seq""",
            again=ticks(again),
            error=error,
            seq=seq,
        )


def retry_failed(scope: ScopeWriter) -> None:
    scope.all("UPDATE jobs SET attempts = 0, run_after = 0 WHERE scope = :scope AND error IS NOT NULL")


def waiting(scope: ScopeReader, seqs: Collection[int]) -> set[int]:
    return set(scope.column("SELECT message FROM jobs WHERE scope = :scope AND message IN :seqs", seqs=seqs))


def failed(scope: ScopeReader) -> list[FailedJob]:
    found = scope.tuples(
        """SELECT thread, id, attempts, error, run_after FROM jobs JOIN messages ON messages.scope = :scope
           AND seq = message WHERE jobs.scope = :scope AND error IS NOT NULL ORDER BY message"""
    )
    return [
        FailedJob(scope.labels, thread, id, attempts, error, None if again is None else max(scope.now, moment(again)))
        for thread, id, attempts, error, again in found
    ]


def release(scope: ScopeWriter, seq: int) -> None:
    scope.all("UPDATE jobs SET leased_until = 0 WHERE scope = :scope AND message = :seq", seq=seq)


def forget_errors(scope: ScopeWriter) -> None:
    """A curator's error may quote any message or memory that it was shown."""
    said = "The error's text was erased with other words. Run maintain(retry_failed=True) to try again."
    scope.all("UPDATE jobs SET error = :said WHERE scope = :scope AND error IS NOT NULL", said=said)


def state(scope: ScopeReader, seq: int) -> tuple[int, datetime | None, str | None] | None:
    """The attempts, next run and error of the message's job, if it has one."""
    query = "SELECT attempts, run_after, error FROM jobs WHERE scope = :scope AND message = :seq"
    for attempts, run_after, error in scope.tuples(query, seq=seq):
        return attempts, None if run_after is None else moment(run_after), error
    return None


def restore(scope: ScopeWriter, seq: int, attempts: int, run_after: datetime | None, error: str | None) -> None:
    scope.insert("jobs", [{"message": seq, "attempts": attempts, "run_after": ticks(run_after), "error": error}])
