"""The command that keeps running: jobs promptly, and full maintenance on a schedule."""

import math
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Annotated

from typer import Option

from retentive import Retentive, RetentiveError
from retentive.cli import terminal, upkeep, views
from retentive.cli.invocation import Invocation
from retentive.records import Event

_POLL, _EVERY, _LONGEST_REST = 1, 3600, 10


class Stop:
    """A request to stop. Unlike an Event, it is safe to make in a signal handler."""

    def __init__(self) -> None:
        self.is_requested = False
        self._wake: SimpleQueue[None] = SimpleQueue()

    def request(self) -> None:
        self.is_requested = True
        self._wake.put(None)

    def wait(self, seconds: float) -> None:
        with suppress(Empty):
            self._wake.get(timeout=seconds)


def worker(
    call: Invocation,
    poll: Annotated[
        float, Option("--poll", metavar="SECONDS", min=0.01, max=86_400, help="The wait between looks for jobs.")
    ] = _POLL,
    every: Annotated[
        float, Option("--every", metavar="SECONDS", min=0, help="The wait between runs of full maintenance.")
    ] = _EVERY,
    once: Annotated[bool, Option("--once", help="Run the jobs and maintenance once, then stop.")] = False,
) -> None:
    """Run jobs as they come, and maintain on a schedule."""
    db = call.whole_store()
    if once:
        _show(call, report := db.maintain())
        upkeep.insist_on_no_failures(report)
        return
    with stop_requests() as stop:
        terminal.hint("Waiting for jobs. Press Ctrl-C to stop.")
        keep_working(call, db, stop, poll=poll, every=every)


def keep_working(call: Invocation, db: Retentive, stop: Stop, *, poll: float = _POLL, every: float = _EVERY) -> None:
    due, quickest = time.monotonic(), math.inf
    failing: set[object] = set()
    while not stop.is_requested:
        if full := (started := time.monotonic()) >= due:
            due, quickest = started + every, math.inf
        failing = _work(call, db, jobs_only=not full, reported=failing)
        quickest = quickest if full else min(quickest, time.monotonic() - started)
        # With thousands of scopes even an idle pass takes a while, and it must not fill a server's time.
        stop.wait(poll if full else max(poll, min(10 * quickest, _LONGEST_REST)))


def _work(call: Invocation, db: Retentive, *, jobs_only: bool, reported: set[object]) -> set[object]:
    """One pass. It returns its failures, so that one that lasts is not reported every second."""
    try:
        report = db.maintain(jobs_only=jobs_only)
    except RetentiveError as error:
        if str(error) not in reported:
            terminal.warn(f"{error} The worker will keep trying.")
        return {str(error)}
    failures = {event: (event.scope, event.subject, event.reason) for event in upkeep.failures(report)}
    _show(call, [event for event in report if failures.get(event) not in reported])
    return set(failures.values())


def _show(call: Invocation, report: list[Event]) -> None:
    for event in report:
        call.show(event, views.event)
    sys.stdout.flush()


@contextmanager
def stop_requests() -> Iterator[Stop]:
    """The first signal lets the pass finish, and a second acts as usual."""
    stop = Stop()
    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def restore() -> None:
        for number, handler in usual.items():
            signal.signal(number, handler)

    def request_stop(_number: int, _frame: object) -> None:
        restore()
        stop.request()

    for number in usual:
        signal.signal(number, request_stop)
    try:
        yield stop
    finally:
        restore()
