"""What is known of a thread beyond its messages: whether it is paused or muted, and its summary."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from retentive.storage.scopes import ScopeReader, ScopeWriter

_FLAGS = ("paused", "summary_stale", "muted")


@dataclass(frozen=True)
class Thread:
    thread: str
    paused: bool = False
    summary: str | None = None  # the memory's id, which stays the same when it is rebuilt
    summary_stale: bool = False
    muted: bool = False  # the user's last words were not kept, so no reply to them is


def get(scope: ScopeReader, thread: str) -> Thread:
    return next(iter(_select(scope, "thread = :thread", thread=thread)), Thread(thread))


def every(scope: ScopeReader) -> list[Thread]:
    return _select(scope, "1 = 1")


def stale(scope: ScopeReader) -> list[Thread]:
    return _select(scope, "summary_stale = 1")


def lacking_summary(scope: ScopeReader) -> list[Thread]:
    """Those whose summary a change has taken away."""
    gone = "NOT EXISTS (SELECT 1 FROM memories WHERE scope = :scope AND id = threads.summary)"
    return _select(scope, f"summary_stale = 1 AND {gone}")


def save(scope: ScopeWriter, thread: Thread) -> None:
    scope.all("DELETE FROM threads WHERE scope = :scope AND thread = :thread", thread=thread.thread)
    if thread.paused or thread.muted or thread.summary:
        flags = {name: int(getattr(thread, name)) for name in _FLAGS}
        scope.insert("threads", [vars(thread) | flags])


def mute(scope: ScopeWriter, name: str, muted: bool = True) -> None:
    if (thread := get(scope, name)).muted != muted:
        save(scope, replace(thread, muted=muted))


def outdate_summaries(scope: ScopeWriter, threads: Collection[str]) -> list[str]:
    """Mark the threads' summaries for rebuilding, and return their ids."""
    return scope.column(
        """UPDATE threads SET summary_stale = 1
           WHERE scope = :scope AND thread IN :threads AND summary IS NOT NULL RETURNING summary""",
        threads=threads,
    )


def stop_summarizing(scope: ScopeWriter, summaries: Collection[str]) -> None:
    scope.all(
        "UPDATE threads SET summary = NULL, summary_stale = 0 WHERE scope = :scope AND summary IN :ids",
        ids=summaries,
    )
    scope.all("DELETE FROM threads WHERE scope = :scope AND summary IS NULL AND paused = 0 AND muted = 0")


def _select(scope: ScopeReader, condition: str, **parameters: str) -> list[Thread]:
    columns = f"thread, summary, {', '.join(_FLAGS)}"
    found = scope.all(f"SELECT {columns} FROM threads WHERE scope = :scope AND {condition} ORDER BY 1", **parameters)
    return [Thread(**{**row, **{name: bool(row[name]) for name in _FLAGS}}) for row in found]
