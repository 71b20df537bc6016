"""What maintenance has to do in a scope, and when it next will."""

from collections.abc import Collection
from datetime import timedelta
from enum import Enum

from retentive.storage import embedders, settings
from retentive.storage.database import FOREVER
from retentive.storage.memories import LIVE
from retentive.storage.scopes import ScopeReader, Transaction

_COMPARABLE = f"{LIVE} AND reconcile = 1"  # a pending memory is judged when it is approved


class Due(Enum):
    """Memories that are due for something, each with the order to take them in."""

    EXPIRY = "status IN ('active', 'pending') AND expires_at <= :now", "status, expires_at"
    FADING = f"{LIVE} AND fades_at <= :now", "fades_at"
    EVICTION = f"{LIVE} AND fades_at IS NOT NULL", "fades_at, seq"  # if the scope is over its cap
    JUDGING = f"unjudged = 1 AND {_COMPARABLE}", "confirmed_at, seq"
    NO_JUDGING = f"unjudged = 1 AND NOT ({_COMPARABLE})", "unjudged"


def memories(scope: ScopeReader, due: Due, *, among: Collection[str] | None = None) -> list[str]:
    condition, order = due.value
    within = "" if among is None else "AND id IN :ids"
    query = f"SELECT id FROM memories WHERE scope = :scope AND {condition} {within} ORDER BY {order}"
    return scope.column(query, ids=among)


def any_unjudged(scope: ScopeReader) -> bool:
    return bool(scope.column("SELECT 1 FROM memories WHERE scope = :scope AND unjudged = 1 LIMIT 1"))


def over_cap(scope: ScopeReader, ignored: Collection[str] = ()) -> list[str]:
    """Those that would fade soonest go first. What never fades stays, even above the cap."""
    if (most := scope.policy.max_memories) is None:
        return []
    query = f"SELECT count(*) FROM memories WHERE scope = :scope AND {LIVE} AND id NOT IN :ids"
    if (excess := scope.column(query, ids=ignored)[0] - most) <= 0:
        return []
    return [id for id in memories(scope, Due.EVICTION) if id not in ignored][:excess]


def next_due(scope: ScopeReader) -> int:
    """In ticks. Work that is waiting, or has failed and must be reported again, is due at once."""
    kept = scope.policy.keep_messages
    retention = FOREVER if isinstance(kept, bool) else min(kept // timedelta(microseconds=1), FOREVER)
    times = [
        "0 FROM jobs WHERE scope = :scope AND (run_after IS NOT NULL OR error IS NOT NULL)",
        "0 FROM passages WHERE scope = :scope AND generation < :generation",
        "0 FROM memories WHERE scope = :scope AND unjudged = 1",
        "0 FROM threads WHERE scope = :scope AND summary_stale = 1",
        "0 FROM messages WHERE scope = :scope AND seq > :read",
        "min(expires_at) FROM memories WHERE scope = :scope AND status = 'active' AND expires_at IS NOT NULL",
        "min(expires_at) FROM memories WHERE scope = :scope AND status = 'pending' AND expires_at IS NOT NULL",
        "min(fades_at) FROM memories WHERE scope = :scope AND status = 'active'",
        f"min(at) + {retention:d} FROM messages WHERE scope = :scope",
    ]
    [found] = scope.tuples(
        f"SELECT {', '.join(f'(SELECT {time} LIMIT 1)' for time in times)}",
        generation=embedders.record(scope.sql).generation,
        read=scope.last_seq if scope.paused else scope.maintained_seq,
    )
    return 0 if over_cap(scope) else min([FOREVER, *(time for time in found if time is not None)])


def put_off(transaction: Transaction, times: Collection[tuple[int, int, int]]) -> None:
    """Each is a scope's id, the revision that was looked at, and its next time. A later write keeps it due."""
    query = "UPDATE scopes SET due_at = :due_at WHERE id = :id AND revision = :revision"
    transaction.sql.many(query, [{"id": id, "revision": revision, "due_at": at} for id, revision, at in times])


def is_current(transaction: Transaction) -> bool:
    """Whether the scopes' times were worked out under today's policy and embedder."""
    return bool(settings.get(transaction.sql, "schedule") == _basis(transaction))


def reset(transaction: Transaction) -> None:
    transaction.sql.all("UPDATE scopes SET due_at = 0")
    settings.put(transaction.sql, "schedule", _basis(transaction))


def _basis(transaction: Transaction) -> list[object]:
    policy = transaction.policy
    return [str(policy.keep_messages), policy.max_memories, embedders.record(transaction.sql).generation]
