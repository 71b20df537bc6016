"""Commands that read memory."""

from functools import partial
from typing import Annotated, Literal

from retentive import InputError
from retentive.cli import inputs, terminal, views
from retentive.cli.app import GlobalOptions
from retentive.cli.inputs import argument, option

Listing = Literal["active", "pending", "superseded", "archived", "expired", "all", "messages", "tasks", "profile"]


def recall(
    opts: GlobalOptions,
    query: Annotated[str, argument("QUERY", "What to look for, or - for standard input.")],
    limit: Annotated[int, option("--limit -n N", "The most hits to show.")] = 10,
    include: Annotated[
        Literal["all", "memories", "messages"], option("--include WHAT", "Search memories, messages or all.")
    ] = "all",
    kinds: inputs.Kinds = None,
    since: inputs.Since = None,
    until: inputs.Until = None,
    as_of: Annotated[str | None, option("--as-of TIME", "Answer with what was true then.")] = None,
    where: inputs.Where = None,
    min_relevance: Annotated[float, option("--min-relevance N", "Drop weaker hits: 0 to 1.")] = 0,
    rerank: inputs.Rerank = False,
    why: Annotated[bool, option("--why", "Show each signal's share of the score.")] = False,
) -> None:
    """Search memories and messages, best first."""
    opts.db = opts.open(rerank=rerank)
    scope = opts.scope
    hits = scope.recall(
        inputs.text(query),
        limit=limit,
        include=include,
        kinds=kinds,
        since=since,
        until=until,
        as_of=as_of,
        where=inputs.where(where),
        min_relevance=min_relevance,
    )
    opts.show_each(hits, partial(views.hit, why=why), if_none=f"Nothing found in {scope.labels}.")


def context(
    opts: GlobalOptions,
    task: Annotated[
        str,
        argument(
            "TASK",
            "What the prompt is for, or - for standard input. Without one, it says what is open.",
            show_default=False,
        ),
    ] = "",
    budget: Annotated[int, option("--budget N", "The most tokens to use.")] = 1000,
    no_profile: Annotated[bool, option("--no-profile", "Leave out the standing part.")] = False,
) -> None:
    """Print the briefing for a prompt."""
    block = opts.scope.context(task and inputs.text(task), budget=budget, profile=not no_profile)
    if block or opts.as_json:
        opts.show(block, lambda _: terminal.verbatim(block.text + "\n"))
    terminal.hint(f"{block.tokens:,} of {budget:,} tokens." if block else "Nothing relevant fits.")


def list_(
    opts: GlobalOptions,
    what: Annotated[
        Listing | None,
        argument(
            "WHAT",
            "Memories that are active (the default), pending, superseded, archived or expired; all of them; "
            "messages; open tasks; or the profile of keys.",
        ),
    ] = None,
    status: Annotated[list[str] | None, option("--status STATUS", "In place of WHAT, a status. Repeatable.")] = None,
    kinds: inputs.Kinds = None,
    key_prefix: Annotated[str | None, option("--key-prefix TEXT", "Only keys that begin so.")] = None,
    since: inputs.Since = None,
    until: inputs.Until = None,
    where: inputs.Where = None,
    thread: Annotated[str | None, option("--thread NAME", "Only this thread's messages.")] = None,
) -> None:
    """List memories, messages, open tasks or the profile."""
    of_memories = what not in ("messages", "tasks", "profile")
    if thread is not None and what != "messages":
        raise InputError("--thread applies to messages. Use: retentive list messages --thread NAME")
    if (status and what) or (not of_memories and any((kinds, key_prefix, since, until, where))):
        raise InputError(f"That filter does not apply to `list {what}`. Leave out one or the other.")
    scope = opts.scope
    nothing = f"Nothing to list in {scope.labels}."
    if what == "messages":
        opts.show_each(scope.messages(thread=thread), views.message, if_none=nothing)
    elif what == "tasks":
        opts.show_each(scope.tasks(), views.memory, if_none=nothing)
    elif what == "profile":
        opts.show(scope.profile(), lambda profile: terminal.fields({key: one.text for key, one in profile.items()}))
    else:
        statuses = status or [what or "active"]
        found = scope.memories(
            status=None if "all" in statuses else statuses,
            kinds=kinds,
            key_prefix=key_prefix,
            since=since,
            until=until,
            where=inputs.where(where),
        )
        opts.show_each(found, views.memory, if_none=nothing)


def show(opts: GlobalOptions, id: inputs.Id) -> None:
    """Explain a memory: who said it, and what it replaced."""
    opts.show(opts.scope.explain(id), views.explanation)


def related(
    opts: GlobalOptions,
    entity: Annotated[str, argument("ENTITY", "A person, place or thing.")],
    depth: Annotated[int, option("--depth N", "How many steps to follow.")] = 1,
) -> None:
    """Show an entity's links and timeline."""
    found = opts.scope.related(entity, depth=depth)
    opts.show(found, views.related)
    if not found.memories and not found.timeline:
        terminal.hint(f"No memory in {opts.scope.labels} names that.")


def audit(opts: GlobalOptions) -> None:
    """Show who changed or erased what."""
    opts.show_each(opts.scope.audit(), views.event, if_none=f"Nothing has happened in {opts.scope.labels}.")


def scopes(opts: GlobalOptions) -> None:
    """List a tenant's scopes, or those with some labels."""
    found = (scope.labels for scope in opts.db.scopes(**opts.given_labels))
    opts.show_each(found, lambda labels: terminal.row(str(labels)), if_none="There are no such scopes.")
