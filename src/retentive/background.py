"""One thread that does work after the call that asked for it has returned."""

import os
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from retentive.errors import RetentiveError
from retentive.models.encoder import ONE_CORE

_PATIENCE = 30.0  # seconds that closing waits


class Background:
    """The thread lives only while there is work, and a process that ends waits for it.

    Work must be on record elsewhere, as a job is: what fails, or is cut short by `close`, is simply dropped here.
    """

    def __init__(self) -> None:
        self._queues: dict[int, _Queue] = {}  # by process: a forked child has neither its parent's thread nor its work

    @property
    def is_busy(self) -> bool:
        return self._queue().thread is not None

    def submit(self, work: Callable[[], object]) -> None:
        with (queue := self._queue()).lock:
            queue.waiting.append(work)
            if queue.thread is None:
                with suppress(RuntimeError):  # a process that is ending can start no thread
                    (thread := threading.Thread(target=queue.drain, name="retentive", daemon=False)).start()
                    queue.thread = thread

    def close(self) -> None:
        if thread := (queue := self._queue()).thread:
            thread.join(_PATIENCE)
        with queue.lock:
            queue.waiting.clear()

    def _queue(self) -> "_Queue":
        return self._queues.setdefault(os.getpid(), _Queue())


class _Queue:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.waiting: deque[Callable[[], object]] = deque()
        self.thread: threading.Thread | None = None

    def drain(self) -> None:
        ONE_CORE.set(True)  # the rest are the agent's, and a process that is ending can start no pool
        try:
            while work := self._next():
                with suppress(RetentiveError):
                    work()
        except BaseException:
            self.thread = None
            raise

    def _next(self) -> Callable[[], object] | None:
        with self.lock:
            if self.waiting:
                return self.waiting.popleft()
            self.thread = None
            return None
