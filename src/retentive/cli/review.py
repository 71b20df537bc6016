"""Commands for what waits on a person: pending memories, and conflicts."""

from collections.abc import Iterator
from typing import Annotated

from typer import Exit, Option

from retentive import Memory, Scope
from retentive.cli import inputs, terminal, views
from retentive.cli.invocation import Invocation


def review(
    call: Invocation, only_list: Annotated[bool, Option("--list", help="Ask nothing, even on a terminal.")] = False
) -> None:
    """Go through pending memories and conflicts."""
    scope = call.scope
    pending = [memory for memory in scope.memories(status="pending") if memory.scope == scope.labels]
    conflicts = list(_conflicts(scope))
    if call.as_json or only_list or not terminal.is_interactive():
        call.show({"pending": pending, "conflicts": conflicts}, lambda _: _list(pending, conflicts))
    else:
        for number, memory in enumerate(pending, 1):
            terminal.heading(f"Pending, {number} of {len(pending)}")
            _decide(scope, memory)
        for pair in _conflicts(scope):
            terminal.heading("Conflict")
            _settle(scope, pair)
    if not pending and not conflicts:
        terminal.hint(f"Nothing to review in {scope.labels}.")


def approve(call: Invocation, id: inputs.Id) -> None:
    """Let a pending memory in."""
    call.show(call.scope.approve(id), views.memory)


def reject(call: Invocation, id: inputs.Id) -> None:
    """Turn a pending memory down, so that it stays out."""
    call.show(call.scope.reject(id), views.memory)


def _conflicts(scope: Scope) -> Iterator[list[Memory]]:
    """Each pair with a side in this scope, older first. A pair is read afresh, as an answer may have settled it."""
    own = (memory for memory in scope.memories() if memory.scope == scope.labels)
    for first, second in sorted({tuple(sorted((one.id, other))) for one in own for other in one.conflicts}):
        one, other = scope.get(first), scope.get(second)
        if one and other and other.id in one.conflicts:
            yield sorted((one, other), key=lambda memory: memory.valid_from)


def _list(pending: list[Memory], conflicts: list[list[Memory]]) -> None:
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
