"""Commands that look after the store as a whole."""

from typing import Annotated

from typer import Exit, Option

from retentive import ModelError
from retentive.cli import inputs, terminal, views
from retentive.cli.invocation import Invocation
from retentive.records import Event


def status(call: Invocation) -> None:
    """Show counts and jobs, for the store or given labels."""
    call.show(call.scope.status() if call.given_labels else call.db.status(), views.health)


def maintain(
    call: Invocation,
    dry_run: inputs.DryRun = False,
    retry_failed: Annotated[bool, Option("--retry-failed", help="Try failed jobs again now.")] = False,
) -> None:
    """Run waiting jobs, then expire, merge and fade."""
    db = call.whole_store()
    with terminal.progress("Maintaining"):
        changes = db.maintain(dry_run=dry_run, retry_failed=retry_failed)
    call.show_each(changes, views.event, if_none="Nothing needs to change.")
    if dry_run:
        terminal.hint("That was a dry run: nothing has changed.")
    else:
        insist_on_no_failures(changes)


def reindex(call: Invocation) -> None:
    """Embed everything afresh, with --embedder if given, and refill the vector index."""
    embedder, call.embedder = call.embedder, None  # the store would refuse to open with the new one
    embedded = 0
    with terminal.progress("Embedding") as advance:

        def count(more: int) -> None:
            nonlocal embedded
            embedded += more
            advance(views.count(embedded, "passage"), None)

        total = call.whole_store().reindex(embedder, on_progress=count)
    name = call.db.status().embedder
    call.show({"embedded": total, "embedder": name}, f"Embedded {views.count(total, 'passage')} with {name}.")


def check(
    call: Invocation, repair: Annotated[bool, Option("--repair", help="Rebuild the indexes that are wrong.")] = False
) -> None:
    """Verify the database and its indexes."""
    db = call.whole_store()
    with terminal.progress("Checking"):
        found = db.check(repair=repair)
        left = db.check() if repair and found else found
    repaired = [problem for problem in found if problem not in left]
    lines = [*(f"Repaired: {problem}" for problem in repaired), *left]
    call.show({"problems": left, "repaired": repaired}, "\n".join(lines) or "The store is sound.")
    if left:
        terminal.hint("Restore a backup." if repair else "Rebuild the indexes with `retentive check --repair`.")
        raise Exit(1)


def failures(report: list[Event]) -> list[Event]:
    return [event for event in report if event.action == "failed"]


def insist_on_no_failures(report: list[Event]) -> None:
    """So that cron hears of work that did not get done."""
    if failures(report):
        raise ModelError("Some of the work failed. See the report, and `retentive status`.")
