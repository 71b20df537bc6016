"""Commands that add to memory."""

from pathlib import Path
from typing import Annotated

from retentive import InputError, Origin, Status
from retentive.cli import inputs, terminal, views
from retentive.cli.app import GlobalOptions
from retentive.cli.inputs import argument, option


def remember(
    opts: GlobalOptions,
    text: Annotated[str, argument("TEXT", "The memory, or - for standard input.")],
    kind: inputs.OneKind = None,
    key: inputs.Key = None,
    replaces: Annotated[list[str] | None, option("--replaces ID", "A memory that it supersedes. Repeatable.")] = None,
    at: inputs.At = None,
    expires: inputs.Expires = None,
    importance: inputs.Importance = None,
    confidence: inputs.Confidence = None,
    origin: Annotated[str | None, option("--origin ORIGIN", f"One of: {', '.join(Origin)}.")] = None,
    source: inputs.Source = None,
    pin: Annotated[bool, option("--pin", "Put it in every context.")] = False,
    readers: inputs.Readers = None,
    meta: inputs.Meta = None,
    link: Annotated[tuple[str, str, str] | None, option("--link A RELATION B", "A link between two entities.")] = None,
    standalone: Annotated[bool, option("--no-reconcile", "Never merge or retire it by its meaning.")] = False,
) -> None:
    """Keep a text as a memory, secrets aside."""
    memory = opts.scope.remember(
        inputs.text(text),
        kind=kind,
        key=key,
        replaces=replaces,
        at=at,
        expires_at=expires,
        importance=importance,
        confidence=confidence,
        origin=origin,
        source=source,
        pinned=pin,
        readers=readers,
        metadata=inputs.metadata(meta),
        link=link,
        reconcile=not standalone,
    )
    opts.show(memory, views.memory)
    for replaced in filter(None, map(opts.scope.get, memory.replaces)):
        terminal.hint(f"It replaces: {terminal.one_line(replaced.text)}")
    if memory.status == Status.PENDING:
        terminal.hint("It is not recalled until you approve it with `retentive review`.")


def observe(
    opts: GlobalOptions,
    text: Annotated[str, argument("TEXT", "What the user said, or - for standard input.")],
    thread: inputs.Thread = None,
    at: inputs.At = None,
    curate: inputs.Curate = "now",
    messages: Annotated[bool, option("--messages", "TEXT is a JSON array of chat messages.")] = False,
) -> None:
    """Record a message, and keep what matters in it."""
    said = inputs.from_json("TEXT", inputs.text(text)) if messages else inputs.text(text)
    opts.show(opts.scope.observe(said, thread=thread, at=at, curate=curate), views.outcome)


def ingest(
    opts: GlobalOptions,
    file: Annotated[Path, argument("FILE", "A text or Markdown file, or - for standard input.")],
    source: Annotated[str | None, option("--source NAME", "The document's name. The default is its full path.")] = None,
    at: inputs.At = None,
    readers: inputs.Readers = None,
) -> None:
    """Keep a document, retiring its earlier version."""
    if source is None and str(file) == "-":
        raise InputError("A document on standard input has no name. Give it one with --source.")
    name = str(file.resolve()) if source is None else source
    result = opts.scope.ingest(inputs.file_text(file), source=name, at=at, readers=readers)
    added, retired = views.count(len(result.added), "memory"), len(result.superseded)
    opts.show(result, f"{name}: {added} added, {retired:,} retired, {len(result.pending):,} pending.")
    for skipped in result.skipped:
        terminal.warn(f"A part was skipped: {skipped.reason}")


def summarize(opts: GlobalOptions, thread: Annotated[str, argument("THREAD", "The conversation.")]) -> None:
    """Keep a summary of a conversation."""
    opts.show(opts.scope.summarize(thread), views.memory)


def reflect(
    opts: GlobalOptions,
    task: Annotated[str, argument("TASK", "What was attempted.")],
    outcome: Annotated[str, argument("OUTCOME", "How it ended, such as success or failure.")],
    steps: Annotated[list[str] | None, option("--step TEXT", "A step that was taken. Repeatable.")] = None,
    thread: inputs.Thread = None,
    at: inputs.At = None,
) -> None:
    """Keep the lesson or the procedure from a run."""
    opts.show(opts.scope.reflect(task, outcome, steps=steps or (), thread=thread, at=at), views.memory)
