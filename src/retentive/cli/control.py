"""Commands that change, put away or erase what is held."""

from typing import Annotated, Any

from typer import Argument, Exit, Option

from retentive import InputError
from retentive.cli import inputs, terminal, views
from retentive.cli.invocation import Invocation, login


def correct(
    call: Invocation,
    id: inputs.Id,
    text: Annotated[str | None, Argument(metavar="TEXT", help="The new text, or - for standard input.")] = None,
    kind: inputs.OneKind = None,
    key: inputs.Key = None,
    importance: inputs.Importance = None,
    confidence: inputs.Confidence = None,
    pin: Annotated[bool | None, Option("--pin/--unpin", help="Whether it is in every context.")] = None,
    readers: inputs.Readers = None,
    meta: inputs.Meta = None,
    expires: Annotated[str | None, Option("--expires", metavar="TIME", help="A new expiry, or never.")] = None,
    version: Annotated[
        int | None, Option("--expected-version", metavar="N", help="Refuse if it is no longer at this version.")
    ] = None,
) -> None:
    """Make a new version of a memory."""
    expiry: dict[str, Any] = {} if expires is None else {"expires_at": None if expires == "never" else expires}
    memory = call.scope.correct(
        id,
        text and inputs.text(text),
        expected_version=version,
        kind=kind,
        key=key,
        importance=importance,
        confidence=confidence,
        pinned=pin,
        readers=readers,
        metadata=inputs.metadata(meta),
        **expiry,
    )
    call.show(memory, views.memory)


def done(
    call: Invocation, id: inputs.Id, undo: Annotated[bool, Option("--undo", help="Open the task again.")] = False
) -> None:
    """Mark a task as done."""
    call.show(call.scope.complete(id, done=not undo), views.memory)


def feedback(
    call: Invocation,
    id: inputs.Id,
    helped: Annotated[bool, Option("--helped/--unhelpful", help="Whether it was of use.")] = True,
) -> None:
    """Say whether a memory helped, which moves its rank."""
    call.show(call.scope.feedback(id, helped=helped), lambda one: views.memory(one, f"feedback {one.feedback:+}"))


def archive(
    call: Invocation,
    id: Annotated[str | None, Argument(metavar="ID", help="A memory's id.")] = None,
    thread: inputs.Thread = None,
    source: inputs.Source = None,
    everything: Annotated[bool, Option("--all", help="Every memory of the scope.")] = False,
) -> None:
    """Take memories out of recall, reversibly."""
    _need_one("archive", "an ID, --thread, --source or --all", id, thread, source, everything or None)
    if id is not None:
        call.show(call.scope.archive(id), views.memory)
    else:
        archived = call.scope.archive_all(thread=thread, source=source, everything=everything)
        call.show({"archived": archived}, f"Archived {views.count(archived, 'memory')}.")


def restore(call: Invocation, id: inputs.Id) -> None:
    """Undo archiving, expiry, a supersession or a merge."""
    call.show(call.scope.restore(id), views.memory)


def forget(
    call: Invocation,
    id: Annotated[str | None, Argument(metavar="ID", help="A memory's or a message's id.")] = None,
    thread: inputs.Thread = None,
    containing: Annotated[
        str | None, Option("--containing", metavar="TEXT", help="This text wherever it stands; - reads it.")
    ] = None,
    source: inputs.Source = None,
    dry_run: inputs.DryRun = False,
) -> None:
    """Erase a memory, message, thread, source or text."""
    _need_one("forget", "an ID, --thread, --containing or --source", thread if id is None else id, containing, source)
    words = containing and inputs.text(containing)
    call.show(call.scope.forget(id, thread=thread, containing=words, source=source, dry_run=dry_run), views.erasure)


def erase(
    call: Invocation,
    whole_tenant: Annotated[bool, Option("--whole-tenant", help="Allow --tenant as the only label.")] = False,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask first.")] = False,
    dry_run: inputs.DryRun = False,
) -> None:
    """Erase every scope that carries the given labels."""
    labels = call.given_labels
    if not labels.keys() - {"tenant"} and not (labels and whole_tenant):
        raise InputError("Say whom to erase, such as --user ada. For a whole tenant, use --tenant NAME --whole-tenant.")
    if not (yes or dry_run):
        _confirm_erasure(call, whole_tenant)
    call.show(call.db.erase(**labels, whole_tenant=whole_tenant, actor=login(), dry_run=dry_run), views.erasure)


def pause(call: Invocation, thread: inputs.Thread = None) -> None:
    """Store nothing more in a scope or a thread."""
    call.scope.pause(thread=thread)
    _show_pause(call, thread, paused=True)


def resume(call: Invocation, thread: inputs.Thread = None) -> None:
    """Start storing again after a pause."""
    call.scope.resume(thread=thread)
    _show_pause(call, thread, paused=False)


def _need_one(verb: str, ways: str, *given: object) -> None:
    if sum(value is not None for value in given) != 1:
        raise InputError(f"Say what to {verb} with one of: {ways}.")


def _confirm_erasure(call: Invocation, whole_tenant: bool) -> None:
    if call.as_json or not terminal.is_interactive():
        raise InputError("Erasing cannot be undone. Add --yes to go ahead, or --dry-run to see what would go.")
    doomed = call.db.erase(**call.given_labels, whole_tenant=whole_tenant, dry_run=True)
    if not doomed.scopes:
        return
    views.erasure(doomed)
    for scope in call.db.scopes(**call.given_labels):
        terminal.say(terminal.one_line(str(scope.labels)), lead="  ")
    if terminal.choose("This cannot be undone. Erase?", "yes", "no") == "no":
        terminal.say("Nothing was erased.")
        raise Exit(1)


def _show_pause(call: Invocation, thread: str | None, *, paused: bool) -> None:
    place = f"thread {thread} of {call.scope.labels}" if thread else call.scope.labels
    result = {"scope": call.scope.labels, "thread": thread, "paused": paused}
    call.show(result, f"{'Paused' if paused else 'Resumed'} memory for {place}.")
