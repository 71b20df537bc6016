"""Commands that look after the store as a whole, once or as a worker that keeps running."""

import math
import signal
import sys
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Annotated, Self

from typer import Exit

from retentive import ModelError, RetentiveError
from retentive.cli import inputs, terminal, views
from retentive.cli.app import GlobalOptions
from retentive.cli.inputs import option
from retentive.records import Event

_POLL, _EVERY, _LONGEST_REST = 1, 3600, 10


class StopRequest:
    """Within its block, the first signal lets the pass finish, and a second acts as usual."""

    def __init__(self) -> None:
        self.is_requested = False
        self._wake: SimpleQueue[None] = SimpleQueue()  # unlike an Event, it is safe to use in a signal handler
        self._usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def __enter__(self) -> Self:
        for number in self._usual:
            signal.signal(number, self._on_signal)
        return self

    def __exit__(self, *exception: object) -> None:
        for number, handler in self._usual.items():
            signal.signal(number, handler)

    def _on_signal(self, _number: int, _frame: object) -> None:
        self.__exit__()
        self.request()

    def request(self) -> None:
        self.is_requested = True
        self._wake.put(None)

    def wait(self, seconds: float) -> None:
        with suppress(Empty):
            self._wake.get(timeout=seconds)


def status(opts: GlobalOptions) -> None:
    """Show counts and jobs, for the store or given labels."""
    opts.show(opts.scope.status() if opts.given_labels else opts.db.status(), views.health)


def maintain(
    opts: GlobalOptions,
    dry_run: inputs.DryRun = False,
    retry_failed: Annotated[bool, option("--retry-failed", "Try failed jobs again now.")] = False,
) -> None:
    """Run waiting jobs, then expire, merge and fade."""
    db = opts.whole_store()
    with terminal.progress("Maintaining"):
        changes = db.maintain(dry_run=dry_run, retry_failed=retry_failed)
    opts.show_each(changes, views.event, if_none="Nothing needs to change.")
    if dry_run:
        terminal.hint("That was a dry run: nothing has changed.")
    else:
        _raise_on_failure(changes)


def reindex(opts: GlobalOptions) -> None:
    """Embed everything afresh, with --embedder if given, and refill the vector index."""
    embedder, opts.embedder = opts.embedder, None  # the store would refuse to open with the new one
    embedded = 0
    with terminal.progress("Embedding") as advance:

        def count(more: int) -> None:
            nonlocal embedded
            embedded += more
            advance(views.count(embedded, "passage"), None)

        total = opts.whole_store().reindex(embedder, on_progress=count)
    name = opts.db.status().embedder
    opts.show({"embedded": total, "embedder": name}, f"Embedded {views.count(total, 'passage')} with {name}.")


def check(
    opts: GlobalOptions, repair: Annotated[bool, option("--repair", "Rebuild the indexes that are wrong.")] = False
) -> None:
    """Verify the database and its indexes."""
    db = opts.whole_store()
    with terminal.progress("Checking"):
        found = db.check(repair=repair)
        left = db.check() if repair and found else found
    repaired = [problem for problem in found if problem not in left]
    lines = [*(f"Repaired: {problem}" for problem in repaired), *left]
    opts.show({"problems": left, "repaired": repaired}, "\n".join(lines) or "The store is sound.")
    if left:
        terminal.hint("Restore a backup." if repair else "Rebuild the indexes with `retentive check --repair`.")
        raise Exit(1)


def worker(
    opts: GlobalOptions,
    poll: Annotated[float, option("--poll SECONDS", "The wait between looks for jobs.", min=0.01, max=86_400)] = _POLL,
    every: Annotated[float, option("--every SECONDS", "The wait between runs of full maintenance.", min=0)] = _EVERY,
    once: Annotated[bool, option("--once", "Run the jobs and maintenance once, then stop.")] = False,
) -> None:
    """Run jobs as they come, and maintain on a schedule."""
    db = opts.whole_store()
    if once:
        _show(opts, report := db.maintain())
        _raise_on_failure(report)
        return
    with StopRequest() as stop:
        terminal.hint("Waiting for jobs. Press Ctrl-C to stop.")
        keep_working(opts, stop, poll=poll, every=every)


def keep_working(opts: GlobalOptions, stop: StopRequest, *, poll: float = _POLL, every: float = _EVERY) -> None:
    due, quickest = time.monotonic(), math.inf
    failing: set[object] = set()
    while not stop.is_requested:
        if full := (started := time.monotonic()) >= due:
            due, quickest = started + every, math.inf
        failing = _work(opts, jobs_only=not full, reported=failing)
        quickest = quickest if full else min(quickest, time.monotonic() - started)
        # With thousands of scopes even an idle pass takes a while, and it must not fill a server's time.
        stop.wait(poll if full else max(poll, min(10 * quickest, _LONGEST_REST)))


def _raise_on_failure(report: list[Event]) -> None:
    """So that cron hears of work that did not get done."""
    if any(event.action == "failed" for event in report):
        raise ModelError("Some of the work failed. See the report, and `retentive status`.")


def _work(opts: GlobalOptions, *, jobs_only: bool, reported: set[object]) -> set[object]:
    """One pass. It returns its failures, so that one that lasts is not reported every second."""
    try:
        report = opts.db.maintain(jobs_only=jobs_only)
    except RetentiveError as error:
        if str(error) not in reported:
            terminal.warn(f"{error} The worker will keep trying.")
        return {str(error)}
    failures = {event: (event.scope, event.subject, event.reason) for event in report if event.action == "failed"}
    _show(opts, [event for event in report if failures.get(event) not in reported])
    return set(failures.values())


def _show(opts: GlobalOptions, report: list[Event]) -> None:
    for event in report:
        opts.show(event, views.event)
    sys.stdout.flush()
