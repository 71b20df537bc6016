"""How records look: a short paragraph each on a terminal, a tab-separated line each in a pipe."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from retentive import Hit, Memory, Message, Outcome, Status
from retentive.cli import terminal
from retentive.cli.terminal import one_line, say
from retentive.records import Erasure, Event, Explanation, Health, Related

_Record = TypeVar("_Record")
_MARKS = {
    Status.ACTIVE: ("● ", "green"),
    Status.PENDING: ("? ", "yellow"),
    Status.SUPERSEDED: ("× ", "red"),
    Status.ARCHIVED: ("○ ", "dim"),
    Status.EXPIRED: ("○ ", "dim"),
}
_MESSAGE_MARK = ("› ", "blue")


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def memory(one: Memory, *notes: str) -> None:
    status = "" if one.status == Status.ACTIVE else one.status + (f": {one.reason}" if one.reason else "")
    flags = {"pinned": one.pinned, "done": one.done_at, "in conflict": one.conflicts}
    facts = [one.kind, one.key and f"key {one.key}", status, *(flag for flag, on in flags.items() if on), *notes]
    _entry(_MARKS[one.status], one.id, one.valid_from, facts, one.text)


def message(one: Message) -> None:
    _entry(_MESSAGE_MARK, one.id, one.at, [one.speaker or one.role, f"thread {one.thread}"], one.text)


def hit(one: Hit, *, why: bool = False) -> None:
    notes = [f"relevance {one.relevance:.2f}", "outdated" if one.outdated else ""]
    if one.memory:
        memory(one.memory, *notes)
    else:
        _entry(_MESSAGE_MARK, ",".join(one.message_ids), one.at, [one.speaker or one.role, *notes], one.text)
    if why:
        shares = sorted(one.why.items(), key=lambda share: -abs(share[1]))
        reasons = ", ".join(f"{name} {share:+.2f}" for name, share in shares if round(share, 2))
        say(reasons, "cyan", lead=f"  score {one.score:.2f}: ", lead_style="cyan")


def outcome(result: Outcome) -> None:
    for one in (*result.added, *result.pending, *result.superseded):
        memory(one)
    for one in result.merged:
        memory(one, "known already")
    for reason in dict.fromkeys(skipped.reason for skipped in result.skipped):
        terminal.hint(f"- Skipped: {reason}")
    terminal.hint(f"{count(result.new_messages, 'new message')} in thread {result.thread}.")
    if result.pending:
        terminal.hint("Decide on what is pending with `retentive review`.")


def event(one: Event) -> None:
    if terminal.is_watched():
        say(_joined([one.subject, one.reason]), lead=f"{one_line(one.action)} ", lead_style="bold")
        say(_joined([_minute(one.at), f"by {one.actor}", str(one.scope)]), "dim", lead="  ")
    else:
        terminal.row(one.at.isoformat(), str(one.scope), one.actor, one.action, one.subject or "", one.reason or "")


def explanation(story: Explanation) -> None:
    mark, colour = _MARKS[story.memory.status]
    say(story.memory.text, "bold", lead=mark, lead_style=colour)
    say()
    terminal.fields(_details(story.memory))
    if story.memory.sources:
        terminal.heading("Sources")
        _sources(story)
    _section("Earlier versions", story.versions[:-1], memory)
    _section("Replaced", story.replaced, memory)
    _section("Replaced by", story.replaced_by, memory)
    _section("Absorbed", story.absorbed, memory)
    _section("Conflicts with", story.conflicts, memory)
    _section("History", story.events, _change)


def related(found: Related) -> None:
    terminal.fields(
        {name: count(steps, "step") + " away" if steps else "here" for name, steps in found.entities.items()}
    )
    _section("Links", found.links, lambda link: say(one_line(" → ".join(link)), lead="  "))
    on_timeline = {one.id for one in found.timeline}
    _section("Timeline", found.timeline, memory)
    _section("Nearby", [one for one in found.memories if one.id not in on_timeline], memory)


def erasure(result: Erasure) -> None:
    counts = {"scope": result.scopes, "memory": result.memories, "message": result.messages, "span": result.spans}
    what = ", ".join(count(number, noun) for noun, number in counts.items() if number) or "nothing"
    say(f"{'Would erase' if result.dry_run else 'Erased'} {what}.")
    _section("These messages say the same. Forget them by id, or with --containing:", result.repeats, message)
    if not result.scrubbed:
        terminal.warn("Its bytes are still in the file or the vector index. Run `retentive maintain` to finish.")


def health(state: Health) -> None:
    terminal.fields(
        {
            "embedder": state.embedder or "none yet",
            "upgrade": "run `retentive reindex` for better briefings, in any language" if state.upgradable else None,
            "scopes": f"{state.scopes:,}",
            "messages": f"{state.messages:,}",
            "memories": ", ".join(f"{number:,} {status}" for status, number in state.memories.items() if number) or 0,
            "jobs": f"{state.queued_jobs:,} queued, {len(state.failed_jobs):,} failed",
            "not embedded": state.unembedded or None,
            "vector index": f"{count(state.index_jobs, 'scope')} behind" if state.index_jobs else None,
            "index error": state.index_error,
            "erasure": None if state.scrubbed else "unfinished: run `retentive maintain`",
            "LLM use": ", ".join(f"{number:,} {name}" for name, number in state.llm_tokens.items()),
        }
    )
    if state.failed_jobs:
        terminal.heading("Failed jobs")
    for job in state.failed_jobs:
        retry = f"next try {_minute(job.retry_at)}" if job.retry_at else "needs `retentive maintain --retry-failed`"
        say(one_line(job.error), lead="! ", lead_style="red")
        say(_joined([str(job.scope), f"thread {job.thread}", count(job.attempts, "attempt"), retry]), "dim", lead="  ")


def _entry(mark: tuple[str, str], id: str, at: datetime, facts: Iterable[str | None], text: str) -> None:
    day = at.date().isoformat()
    if terminal.is_watched():
        say(one_line(text), lead=mark[0], lead_style=mark[1])
        say(_joined([day, *facts, id]), "dim", lead="  ")
    else:
        terminal.row(id, day, _joined(facts), text)


def _section(title: str, records: Sequence[_Record], view: Callable[[_Record], None]) -> None:
    if records:
        terminal.heading(title)
    for one in records:
        view(one)


def _change(one: Event) -> None:
    say(_joined([one.action, f"by {one.actor}", one.reason]), lead=f"  {_minute(one.at)}  ", lead_style="dim")


def _sources(story: Explanation) -> None:
    for one in story.messages:
        message(one)
    shown = {(one.thread, one.id) for one in story.messages}
    for source in story.memory.sources:
        if (source.thread, source.message_id) not in shown:
            facts = [source.thread and f"thread {source.thread}"]
            words = source.reference or source.quote or "(the message is not available)"
            _entry(_MESSAGE_MARK, source.message_id or "", source.at, facts, words)


def _details(one: Memory) -> dict[str, object]:
    times = {
        "said": one.valid_from,
        "valid until": one.valid_until,
        "happened": one.happened_at,
        "done": one.done_at,
        "expires": one.expires_at,
        "last recalled": one.recalled_at,
    }
    return {
        "id": f"{one.id} (version {one.version})",
        "scope": one.scope,
        "status": _joined([one.status, one.reason, "pinned" if one.pinned else ""]),
        "kind": _joined([one.kind, one.origin, one.sensitivity]),
        "weight": f"importance {one.importance:.2f} · confidence {one.confidence:.2f}",
        "key": one.key,
        "speaker": one.speaker,
        **{name: _minute(time) for name, time in times.items() if time},
        "entities": ", ".join(one.entities),
        "link": " → ".join(one.link or ()),
        "readers": ", ".join(one.readers),
        "metadata": terminal.as_json(one.metadata) if one.metadata else None,
    }


def _joined(parts: Iterable[str | None]) -> str:
    return one_line(" · ".join(part for part in parts if part))


def _minute(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M %Z}"
