"""A thread's summary: made on request, refreshed as the thread grows, and rebuilt when its sources change."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from retentive import checks
from retentive.curation import admission, remember, worker
from retentive.curation.admission import holds_identifier
from retentive.engine import Handle
from retentive.errors import ConflictError, ModelError, NotFoundError, PolicyError
from retentive.models.curator import Writer, write
from retentive.policy import Policy, messages_cutoff
from retentive.privacy import pauses
from retentive.records import Kind, Memory, Origin, Outcome, Source, Status, new_id
from retentive.search import lookup
from retentive.storage import jobs, memories, messages, threads, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.storage.threads import Thread
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.chunks import clip
from retentive.text.terms import terms

_LENGTH = 600
_MATERIAL = 12_000  # characters that a writer is shown
_ATTEMPTS = 3
_INSTRUCTION = (
    "Summarize this conversation in at most four sentences: its subject, what was decided and what is still open. "
    "Say only what it says, and never present the assistant's suggestion as the user's fact."
)
_REBUILT = (
    "text", "status", "reason", "sensitivity", "withheld", "entities", "sources", "valid_from", "confirmed_at",
    "valid_until",
)  # fmt: skip
_LINE_LENGTH = 300
_REPEATS = 0.7  # the share of a line's terms that, once said, make it redundant


@dataclass(frozen=True)
class Quote:
    who: str
    text: str
    source: Source
    weight: float  # 0 for the assistant, 1 for a person, and more if a memory came from it


@dataclass(frozen=True)
class Material:
    lines: list[Quote]
    complete: bool  # false while some message has yet to be curated


def summarize(handle: Handle, thread: object) -> Memory:
    name = checks.name("thread", thread)
    worker.curate_thread(handle, Outcome(name))  # curation decides which words may be repeated
    for _ in range(_ATTEMPTS):
        with handle.read() as scope:
            state, seen = threads.get(scope, name), _material(scope, name)
            kept = memories.get(scope, state.summary or "") and handle.require(scope, state.summary or "")
            if kept and kept.status != Status.ARCHIVED and not state.summary_stale:
                break
            pauses.refuse_if_paused(scope, name)
        if (kept := _draft(handle, state, seen, _writer(handle))) is None:
            raise _nothing_to_say(handle, name)
        if _commit(handle, state, seen, kept, final=seen.complete):
            break
    else:
        raise ConflictError("The thread kept changing while it was being summarized. Try again when it is quiet.")
    return lookup.as_written(handle, kept)


def rebuild_dropped(handle: Handle) -> None:
    """Replace at once the summaries that a change took away. No write waits for an LLM: maintenance asks it later."""
    with handle.read() as scope:
        dropped = threads.lacking_summary(scope)
    for state in dropped:
        with suppress(ModelError, PolicyError):  # it stays stale, so maintenance tries again and reports it
            _rebuild(handle, state.thread, None)


def refresh_stale(handle: Handle, *, dry_run: bool) -> None:
    with handle.read() as scope:
        stale = threads.stale(scope)
    for state in stale:
        _rebuild(handle, state.thread, None if dry_run else _writer(handle))


def _rebuild(handle: Handle, name: str, writer: Writer | None) -> None:
    with handle.read() as scope:
        if not (state := threads.get(scope, name)).summary or not state.summary_stale:
            return
        seen = _material(scope, name)
        if not seen.complete and memories.get(scope, state.summary or ""):
            return
    try:
        draft = _draft(handle, state, seen, writer)
    except admission.Dropped:
        draft = None
    _commit(handle, state, seen, draft, final=seen.complete and (draft is None or writer is _writer(handle)))


def _writer(handle: Handle) -> Writer | None:
    return handle.engine.curator if isinstance(handle.engine.curator, Writer) else None


def _draft(handle: Handle, state: Thread, seen: Material, writer: Writer | None) -> Memory | None:
    """Its sources are the most telling lines. They are few, so that their quotes never amount to the thread."""
    policy, now = handle.engine.policy, handle.engine.now()
    if not (lines := _best(seen.lines, _LENGTH, lambda text: not _sensitivity(policy, text))):
        return None
    text = _transcript(lines)
    if writer:
        text = write(writer, _INSTRUCTION, _transcript(_best(seen.lines, _MATERIAL)))
    memory = Memory(
        id=state.summary or new_id(),
        scope=handle.labels,
        text=text,
        kind=Kind.SUMMARY,
        importance=0.4,
        sensitivity=_sensitivity(policy, text) if writer else None,
        sources=tuple(dict.fromkeys(line.source for line in lines)),
        valid_from=seen.lines[-1].source.at,
        confirmed_at=seen.lines[-1].source.at,
        created_at=now,
        updated_at=now,
    )
    return admission.admit(policy, admission.enrich(memory))


def _sensitivity(policy: Policy, text: str) -> str | None:
    if not admission.screens(policy):
        return None
    return "identifier" if holds_identifier(text) else remember.describe(text).sensitivity


def _commit(handle: Handle, state: Thread, seen: Material, draft: Memory | None, *, final: bool) -> bool:
    """False if the thread has changed since it was read. Unless `final`, maintenance will go over it again."""
    with handle.write() as unit:
        if threads.get(unit, state.thread) != state or _material(unit, state.thread) != seen:
            return False
        if draft:
            _store(unit, draft)
        elif state.summary:
            unit.remove([state.summary])
        threads.save(unit, replace(state, summary=draft.id if draft else state.summary, summary_stale=not final))
    return True


def _store(unit: UnitOfWork, draft: Memory) -> None:
    """What a person set on it, such as a pin or readers, outlasts a refresh."""
    if (old := memories.get(unit, draft.id)) is None:
        unit.add(draft)
    elif old.text != draft.text or old.status == Status.ARCHIVED:  # it had faded
        changes = {name: getattr(draft, name) for name in _REBUILT}
        unit.revise(old, "summarize", **changes, expires_at=draft.expires_at or old.expires_at)


def _nothing_to_say(handle: Handle, name: str) -> NotFoundError:
    return NotFoundError(
        f"The scope {handle.labels} has nothing to summarize in the thread {name[:40]!r}. Check the name; "
        "words that are private, restricted, expiring or outdated are never summarized."
    )


def _material(scope: ScopeReader, thread: str) -> Material:
    """The sentences that anyone may see and that still hold. A memory stands in for words that changed or went."""
    cutoff = messages_cutoff(scope.policy, scope.now)
    said = [message for message in messages.every(scope, thread=thread) if cutoff is None or message.at >= cutoff]
    waiting = jobs.waiting(scope, [message.seq for message in said])
    said = [replace(message, hidden=True) if message.seq in waiting else message for message in said]
    drawn = [memory for memory in memories.from_origin(scope, thread=thread) if memory.kind != Kind.SUMMARY]
    spans = defaultdict(list)
    for memory in drawn:
        for source in memory.sources:
            spans[source.thread, source.message_id].append((memory, source))

    lines, quoted = [], set[str]()
    for message in _usable(said, lambda message: any(_is_barred(memory) for memory, _ in spans[thread, message.id])):
        for line, behind in _sentences(message, spans[thread, message.id]):
            lines.append(line)
            quoted.update(memory.id for memory in behind)
    lines += [_stand_in(memory, thread) for memory in drawn if memory.id not in quoted and _may_speak(memory)]
    return Material(sorted(lines, key=lambda line: line.source.at), complete=not waiting)


def _best(lines: Sequence[Quote], length: int, allowed: Callable[[str], bool] = bool) -> list[Quote]:
    """The most telling lines that fit, in the order said. Words that the thread keeps coming back to count."""
    words = [set(terms(line.text)) for line in lines]
    spread = Counter(term for held in words for term in held)

    def score(at: int) -> float:
        recurring = sum(spread[term] > 1 for term in words[at])
        return lines[at].weight + min(len(words[at]), 8) / 8 + min(recurring, 4) / 4

    ranked = sorted(range(len(lines)), key=score, reverse=True)
    telling = [at for at in ranked if len(words[at]) > 2 or lines[at].weight > 1]
    chosen, covered = [], set[str]()
    for at in telling or ranked:
        fresh = len(words[at] & covered) < _REPEATS * len(words[at])
        if fresh and len(lines[at].text) <= length and allowed(lines[at].text):
            chosen.append(at)
            covered |= words[at]
            length -= len(lines[at].text) + len(lines[at].who) + 3
    return [lines[at] for at in sorted(chosen)]


def _transcript(lines: Iterable[Quote]) -> str:
    turns = groupby(lines, key=lambda line: line.who)
    return "\n".join(f"{who}: {' '.join(line.text for line in turn)}" for who, turn in turns)


def _usable(said: list[StoredMessage], has_barred: Callable[[StoredMessage], bool]) -> Iterator[StoredMessage]:
    """Once some words are barred or missing, the assistant is left out: any later reply may echo them."""
    intact, previous = True, "assistant"
    for message in said:
        unprompted = message.role == previous == "assistant"
        intact = intact and not (unprompted or message.hidden or chunks.FILLER in message.text or has_barred(message))
        if not message.hidden and (message.role == "user" or (message.role == "assistant" and intact)):
            yield message
        previous = previous if message.role == "system" else message.role


def _sentences(message: StoredMessage, spans: list[tuple[Memory, Source]]) -> Iterator[tuple[Quote, list[Memory]]]:
    text = message.text.replace(chunks.FILLER, "\n")
    for start, end in chunks.sentences(text):
        behind = [memory for memory, source in spans if source.start < end and start < source.end]
        if not any(map(_is_barred, behind)):
            worth = [1 + memory.importance for memory in behind if memory.status == Status.ACTIVE]
            end = min(end, start + _LINE_LENGTH + 1)
            line = Quote(
                who=message.speaker or message.role.title(),
                text=clip(text[start:end], _LINE_LENGTH),
                source=message.span(start, end),
                weight=(message.role == "user") + max(worth, default=0),
            )
            yield line, behind


def _stand_in(memory: Memory, thread: str) -> Quote:
    """Its source is an empty span, since the words there may be outdated."""
    origin = next(source for source in memory.sources if source.thread == thread)
    source = Source(at=origin.at, thread=thread, message_id=origin.message_id)
    stated = memory.origin == Origin.STATED and memory.kind not in (Kind.LESSON, Kind.PROCEDURE)
    who = memory.speaker or ("User" if stated else "Noted")
    return Quote(who, clip(memory.text, _LINE_LENGTH), source, 2 + memory.importance)


def _is_barred(memory: Memory) -> bool:
    outdated = memory.status == Status.SUPERSEDED or any(source.outdated for source in memory.sources)
    return outdated or visibility.hides_sources(memory)


def _may_speak(memory: Memory) -> bool:
    return memory.status == Status.ACTIVE and memory.origin != Origin.INFERRED and not visibility.hides_sources(memory)
