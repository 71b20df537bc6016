"""While a scope or a thread is paused, nothing more is stored in it."""

from dataclasses import replace

from retentive import checks
from retentive.engine import Handle
from retentive.errors import PolicyError
from retentive.storage import threads
from retentive.storage.scopes import ScopeReader


def pause(handle: Handle, *, thread: object) -> None:
    _set(handle, thread, paused=True)


def resume(handle: Handle, *, thread: object) -> None:
    _set(handle, thread, paused=False)


def is_paused(handle: Handle) -> bool:
    with handle.read() as scope:
        return covers(scope)


def covers(scope: ScopeReader, thread: str | None = None) -> bool:
    """Whether a pause covers a write to the scope, or to this thread of it."""
    return scope.paused or (thread is not None and threads.get(scope, thread).paused)


def refuse_if_paused(scope: ScopeReader, thread: str | None = None) -> None:
    if covers(scope, thread):
        what = scope.labels if covers(scope) else "this thread"
        raise PolicyError(
            f"Memory is paused for {what}, so nothing was stored. Resume it with resume(), then try again."
        )


def _set(handle: Handle, thread: object, *, paused: bool) -> None:
    name = checks.optional_name("thread", thread)
    with handle.in_bulk().write() as unit:
        if name is None:
            unit.paused = paused
        else:
            threads.save(unit, replace(threads.get(unit, name), paused=paused))
        unit.log("pause" if paused else "resume", reason=None if name is None else "one thread")
