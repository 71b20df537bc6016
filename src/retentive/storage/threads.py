"""What is known of a thread beyond its messages: whether it is paused or muted, and its summary."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from retentive.storage.scopes import Change, Rows

_FLAGS = ("paused", "summary_stale", "muted")


@dataclass(frozen=True)
class Thread:
    thread: str
    paused: bool = False
    summary: str | None = None  # the memory's id, which stays the same when it is rebuilt
    summary_stale: bool = False
    muted: bool = False  # the user's last words were not kept, so no reply to them is


def get(rows: Rows, thread: str) -> Thread:
    return next(iter(_select(rows, "thread = :thread", thread=thread)), Thread(thread))


def every(rows: Rows) -> list[Thread]:
    return _select(rows, "1 = 1")


def stale(rows: Rows) -> list[Thread]:
    return _select(rows, "summary_stale = 1")


def save(change: Change, thread: Thread) -> None:
    change.all("DELETE FROM threads WHERE scope = :scope AND thread = :thread", thread=thread.thread)
    if thread.paused or thread.muted or thread.summary:
        flags = {name: int(getattr(thread, name)) for name in _FLAGS}
        change.insert("threads", [vars(thread) | flags])


def mute(change: Change, name: str, muted: bool = True) -> None:
    if (thread := get(change, name)).muted != muted:
        save(change, replace(thread, muted=muted))


def outdate_summaries(change: Change, threads: Collection[str]) -> list[str]:
    """Mark the threads' summaries for rebuilding, and return their ids."""
    return change.column(
        """UPDATE threads SET summary_stale = 1
           WHERE scope = :scope AND thread IN :threads AND summary IS NOT NULL RETURNING summary""",
        threads=threads,
    )


def stop_summarizing(change: Change, summaries: Collection[str]) -> None:
    change.all(
        "UPDATE threads SET summary = NULL, summary_stale = 0 WHERE scope = :scope AND summary IN :ids",
        ids=summaries,
    )
    change.all("DELETE FROM threads WHERE scope = :scope AND summary IS NULL AND paused = 0 AND muted = 0")


def _select(rows: Rows, condition: str, **parameters: str) -> list[Thread]:
    columns = f"thread, summary, {', '.join(_FLAGS)}"
    found = rows.all(f"SELECT {columns} FROM threads WHERE scope = :scope AND {condition} ORDER BY 1", **parameters)
    return [Thread(**{**row, **{name: bool(row[name]) for name in _FLAGS}}) for row in found]
