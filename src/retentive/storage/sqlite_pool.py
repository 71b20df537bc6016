"""A store's SQLite connections, each lent to one thread at a time.

SQLite tracks a process's file locks in memory. A child forked while a connection is open believes that it holds
its parent's locks and takes none, so the parent may delete the journal under it. No connection crosses a fork.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from weakref import WeakSet

import apsw

from retentive.errors import StoreError
from retentive.storage.database import CLOSED

_FORK_PATIENCE = 5.0  # seconds that a fork waits for other threads' transactions


class SqlitePool:
    def __init__(self, connect: Callable[[], apsw.Connection]) -> None:
        self.writing = threading.Lock()  # writers queue here instead of polling the file
        self._connect = connect
        self._idle: list[apsw.Connection] = []
        self._closed = False
        with _loans.changed:
            _pools.add(self)

    @contextmanager
    def borrow(self) -> Iterator[apsw.Connection]:
        if self._closed:
            raise StoreError(CLOSED)
        with _loans.one():
            connection = self._take() or self._connect()
            try:
                yield connection
            finally:
                self._idle.append(connection)
                if self._closed:
                    self.drain()

    def close(self) -> None:
        """A connection that is out on loan is closed when it comes back."""
        self._closed = True
        with _loans.one():
            self.drain()

    def drain(self) -> None:
        while connection := self._take():
            connection.close()

    def _take(self) -> apsw.Connection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None


class _Loans:
    """Counts the connections in use in this process, so that a fork can wait for a moment when there are none."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self._count = 0
        self._forking = False

    @contextmanager
    def one(self) -> Iterator[None]:
        with self.changed:
            self.changed.wait_for(lambda: not self._forking)
            self._count += 1
        try:
            yield
        finally:
            with self.changed:
                self._count -= 1
                self.changed.notify_all()

    def halt(self) -> None:
        self.changed.acquire()
        self._forking = True
        self.changed.wait_for(lambda: not self._count, _FORK_PATIENCE)

    def resume(self) -> None:
        self._forking = False
        self.changed.notify_all()
        self.changed.release()


def holding_off_forks() -> AbstractContextManager[None]:
    """For any database's transactions: a child would inherit, held for ever, the locks that are taken within them."""
    return _loans.one()


def _before_fork() -> None:
    _loans.halt()
    for pool in _pools:
        pool.drain()


def _in_child() -> None:
    global _loans
    _loans = _Loans()
    for pool in _pools:
        pool.writing = threading.Lock()


_pools: WeakSet[SqlitePool] = WeakSet()
_loans = _Loans()
if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(before=_before_fork, after_in_parent=lambda: _loans.resume(), after_in_child=_in_child)
