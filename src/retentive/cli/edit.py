"""Commands with which a person decides what is held: review, correct, archive, erase and pause."""

from collections.abc import Iterator
from typing import Annotated, Any

from typer import Exit

from retentive import InputError, Memory, Scope
from retentive.cli import inputs, terminal, views
from retentive.cli.app import GlobalOptions, login
from retentive.cli.inputs import argument, option


def review(
    opts: GlobalOptions, only_list: Annotated[bool, option("--list", "Ask nothing, even on a terminal.")] = False
) -> None:
    """Go through pending memories and conflicts."""
    scope = opts.scope
    pending = [memory for memory in scope.memories(status="pending") if memory.scope == scope.labels]
    conflicts = list(_conflicts(scope))
    if opts.as_json or only_list or not terminal.is_interactive():
        opts.show({"pending": pending, "conflicts": conflicts}, lambda _: _list_for_review(pending, conflicts))
    else:
        for number, memory in enumerate(pending, 1):
            terminal.heading(f"Pending, {number} of {len(pending)}")
            _decide(scope, memory)
        for pair in _conflicts(scope):
            terminal.heading("Conflict")
            _settle(scope, pair)
    if not pending and not conflicts:
        terminal.hint(f"Nothing to review in {scope.labels}.")


def approve(opts: GlobalOptions, id: inputs.Id) -> None:
    """Let a pending memory in."""
    opts.show(opts.scope.approve(id), views.memory)


def reject(opts: GlobalOptions, id: inputs.Id) -> None:
    """Turn a pending memory down, so that it stays out."""
    opts.show(opts.scope.reject(id), views.memory)


def correct(
    opts: GlobalOptions,
    id: inputs.Id,
    text: Annotated[str | None, argument("TEXT", "The new text, or - for standard input.")] = None,
    kind: inputs.OneKind = None,
    key: inputs.Key = None,
    importance: inputs.Importance = None,
    confidence: inputs.Confidence = None,
    pin: Annotated[bool | None, option("--pin/--unpin", "Whether it is in every context.")] = None,
    readers: inputs.Readers = None,
    meta: inputs.Meta = None,
    expires: Annotated[str | None, option("--expires TIME", "A new expiry, or never.")] = None,
    version: Annotated[int | None, option("--expected-version N", "Refuse if it is no longer at this version.")] = None,
) -> None:
    """Make a new version of a memory."""
    expiry: dict[str, Any] = {} if expires is None else {"expires_at": None if expires == "never" else expires}
    memory = opts.scope.correct(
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
    opts.show(memory, views.memory)


def done(
    opts: GlobalOptions, id: inputs.Id, undo: Annotated[bool, option("--undo", "Open the task again.")] = False
) -> None:
    """Mark a task as done."""
    opts.show(opts.scope.complete(id, done=not undo), views.memory)


def feedback(
    opts: GlobalOptions,
    id: inputs.Id,
    helped: Annotated[bool, option("--helped/--unhelpful", "Whether it was of use.")] = True,
) -> None:
    """Say whether a memory helped, which moves its rank."""
    opts.show(opts.scope.feedback(id, helped=helped), lambda one: views.memory(one, f"feedback {one.feedback:+}"))


def archive(
    opts: GlobalOptions,
    id: Annotated[str | None, argument("ID", "A memory's id.")] = None,
    thread: inputs.Thread = None,
    source: inputs.Source = None,
    everything: Annotated[bool, option("--all", "Every memory of the scope.")] = False,
) -> None:
    """Take memories out of recall, reversibly."""
    _need_one("archive", "an ID, --thread, --source or --all", id, thread, source, everything or None)
    if id is not None:
        opts.show(opts.scope.archive(id), views.memory)
    else:
        archived = opts.scope.archive_all(thread=thread, source=source, everything=everything)
        opts.show({"archived": archived}, f"Archived {views.count(archived, 'memory')}.")


def restore(opts: GlobalOptions, id: inputs.Id) -> None:
    """Undo archiving, expiry, a supersession or a merge."""
    opts.show(opts.scope.restore(id), views.memory)


def forget(
    opts: GlobalOptions,
    id: Annotated[str | None, argument("ID", "A memory's or a message's id.")] = None,
    thread: inputs.Thread = None,
    containing: Annotated[str | None, option("--containing TEXT", "This text wherever it stands; - reads it.")] = None,
    source: inputs.Source = None,
    dry_run: inputs.DryRun = False,
) -> None:
    """Erase a memory, message, thread, source or text."""
    _need_one("forget", "an ID, --thread, --containing or --source", thread if id is None else id, containing, source)
    words = containing and inputs.text(containing)
    opts.show(opts.scope.forget(id, thread=thread, containing=words, source=source, dry_run=dry_run), views.erasure)


def erase(
    opts: GlobalOptions,
    whole_tenant: Annotated[bool, option("--whole-tenant", "Allow --tenant as the only label.")] = False,
    yes: Annotated[bool, option("--yes -y", "Do not ask first.")] = False,
    dry_run: inputs.DryRun = False,
) -> None:
    """Erase every scope that carries the given labels."""
    labels = opts.given_labels
    if not labels.keys() - {"tenant"} and not (labels and whole_tenant):
        raise InputError("Say whom to erase, such as --user ada. For a whole tenant, use --tenant NAME --whole-tenant.")
    if not (yes or dry_run):
        _confirm_erasure(opts, whole_tenant)
    opts.show(opts.db.erase(**labels, whole_tenant=whole_tenant, actor=login(), dry_run=dry_run), views.erasure)


def pause(opts: GlobalOptions, thread: inputs.Thread = None) -> None:
    """Store nothing more in a scope or a thread."""
    opts.scope.pause(thread=thread)
    _show_pause(opts, thread, paused=True)


def resume(opts: GlobalOptions, thread: inputs.Thread = None) -> None:
    """Start storing again after a pause."""
    opts.scope.resume(thread=thread)
    _show_pause(opts, thread, paused=False)


def _need_one(verb: str, ways: str, *given: object) -> None:
    if sum(value is not None for value in given) != 1:
        raise InputError(f"Say what to {verb} with one of: {ways}.")


def _confirm_erasure(opts: GlobalOptions, whole_tenant: bool) -> None:
    if opts.as_json or not terminal.is_interactive():
        raise InputError("Erasing cannot be undone. Add --yes to go ahead, or --dry-run to see what would go.")
    doomed = opts.db.erase(**opts.given_labels, whole_tenant=whole_tenant, dry_run=True)
    if not doomed.scopes:
        return
    views.erasure(doomed)
    for scope in opts.db.scopes(**opts.given_labels):
        terminal.say(terminal.one_line(str(scope.labels)), lead="  ")
    if terminal.choose("This cannot be undone. Erase?", "yes", "no") == "no":
        terminal.say("Nothing was erased.")
        raise Exit(1)


def _show_pause(opts: GlobalOptions, thread: str | None, *, paused: bool) -> None:
    place = f"thread {thread} of {opts.scope.labels}" if thread else opts.scope.labels
    result = {"scope": opts.scope.labels, "thread": thread, "paused": paused}
    opts.show(result, f"{'Paused' if paused else 'Resumed'} memory for {place}.")


def _conflicts(scope: Scope) -> Iterator[list[Memory]]:
    """Each pair with a side in this scope, older first. A pair is read afresh, as an answer may have settled it."""
    own = (memory for memory in scope.memories() if memory.scope == scope.labels)
    for first, second in sorted({tuple(sorted((one.id, other))) for one in own for other in one.conflicts}):
        one, other = scope.get(first), scope.get(second)
        if one and other and other.id in one.conflicts:
            yield sorted((one, other), key=lambda memory: memory.valid_from)


def _list_for_review(pending: list[Memory], conflicts: list[list[Memory]]) -> None:
    for memory in pending:
        views.memory(memory)
    for older, newer in conflicts:
        views.memory(older, f"against {newer.id}")
        views.memory(newer, f"against {older.id}")


def _decide(scope: Scope, memory: Memory) -> None:
    views.memory(memory)
    match _ask("Keep it?", "approve", "reject", "forget"):
        case "approve":
            views.memory(scope.approve(memory.id))
        case "reject":
            views.memory(scope.reject(memory.id))
        case "forget":
            views.erasure(scope.forget(memory.id))


def _settle(scope: Scope, pair: list[Memory]) -> None:
    sides = dict(zip(("older", "newer"), pair, strict=True))
    own = [side for side, memory in sides.items() if memory.scope == scope.labels]
    for side, memory in sides.items():
        views.memory(memory, side, "" if side in own else f"belongs to {memory.scope}")
    answer = _ask("Archive which, or keep both?", *own, "both")
    if answer in sides:
        views.memory(scope.archive(sides[answer].id))
    elif answer == "both":
        mine, other = sorted(pair, key=lambda memory: memory.scope != scope.labels)
        views.memory(scope.keep_both(mine.id, other.id))


def _ask(question: str, *answers: str) -> str:
    answer = terminal.choose(question, *answers, "skip", "quit")
    if answer == "quit":
        raise Exit
    return answer
