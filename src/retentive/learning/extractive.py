"""What a summary may say of a thread, and which of it matters most."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from retentive.learning.writing import clip
from retentive.policy import messages_cutoff
from retentive.records import Kind, Memory, Origin, Source, Status
from retentive.storage import history, jobs, memories, messages
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.text import chunks
from retentive.text.terms import terms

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


def read(scope: ScopeReader, thread: str) -> Material:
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


def best(lines: Sequence[Quote], length: int, allowed: Callable[[str], bool] = bool) -> list[Quote]:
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


def transcript(lines: Iterable[Quote]) -> str:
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
    return outdated or history.stands_in(memory)


def _may_speak(memory: Memory) -> bool:
    return memory.status == Status.ACTIVE and memory.origin != Origin.INFERRED and not history.stands_in(memory)
