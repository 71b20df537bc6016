"""The command that keeps running: jobs promptly, and full maintenance on a schedule."""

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


def worker(
    call: Invocation,
    poll: Annotated[
        float, Option("--poll", metavar="SECONDS", min=0.01, max=86_400, help="The wait between looks for jobs.")
    ] = 1,
    every: Annotated[
        float, Option("--every", metavar="SECONDS", min=0, help="The wait between runs of full maintenance.")
    ] = 3600,
    once: Annotated[bool, Option("--once", help="Run the jobs and maintenance once, then stop.")] = False,
) -> None:
    """Run jobs as they come, and maintain on a schedule."""
    db = call.whole_store()
    if once:
        _show(call, report := db.maintain())
        upkeep.insist_on_no_failures(report)
        return
    with _stop_requests() as stop:
        terminal.hint("Waiting for jobs. Press Ctrl-C to stop.")
        _keep_working(call, db, stop, poll=poll, every=every)


def _keep_working(call: Invocation, db: Retentive, stop: SimpleQueue[int], *, poll: float, every: float) -> None:
    due = time.monotonic()
    failing: set[object] = set()
    while True:
        if full := time.monotonic() >= due:
            due = time.monotonic() + every
        failing = _work(call, db, jobs_only=not full, reported=failing)
        with suppress(Empty):
            stop.get(timeout=poll)
            return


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
def _stop_requests() -> Iterator[SimpleQueue[int]]:
    """The first signal lets the pass finish, and a second acts as usual."""
    requests: SimpleQueue[int] = SimpleQueue()  # unlike an Event, it is safe to use in a signal handler
    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def restore() -> None:
        for number, handler in usual.items():
            signal.signal(number, handler)

    def request_stop(number: int, _frame: object) -> None:
        restore()
        requests.put(number)

    for number in usual:
        signal.signal(number, request_stop)
    try:
        yield requests
    finally:
        restore()
