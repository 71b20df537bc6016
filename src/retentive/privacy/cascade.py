"""Follows an erasure to everything that was derived from what goes, within one transaction."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from retentive.records import Erasure, Kind, Memory, Origin, Source
from retentive.storage import memories, messages, relations, scrubbing, threads, tombstones, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.chunks import Span
from retentive.text.entities import find_entities
from retentive.text.terms import terms


class Eraser:
    def __init__(self, unit: UnitOfWork, result: Erasure) -> None:
        self.unit, self.result = unit, result
        self._unsummarized: set[str] = set()

    def erase_memories(self, chosen: Iterable[Memory]) -> None:
        """These memories, what they absorbed, and the spans that they came from."""
        found = {memory.id: memory for memory in chosen}
        found |= {memory.id: memory for memory in memories.absorbed(self.unit, list(found))}
        doomed = list(found.values())
        sources = [source for memory in doomed if memory.kind != Kind.SUMMARY for source in memory.sources]
        spans = defaultdict(list)
        for source in sources:
            spans[source.thread, source.message_id, source.at].append((source.start, source.end))
        for message in messages.cited(self.unit, sources):
            self.cut(message, _everywhere(message.text, spans[message.thread, message.id, message.at]))
        absorbers = relations.related(self.unit, list(found), "absorbed", back=True)
        self._remove(doomed)
        self._detach([id for others in absorbers.values() for id in others], sources)
        self._blank_quotes(sources)

    def erase_thread(self, thread: str) -> None:
        self.stop_summarizing(thread)
        self._drop_sources(memories.from_origin(self.unit, thread=thread), lambda source: source.thread == thread)
        self._discard(list(messages.every(self.unit, thread=thread)))

    def erase_reference(self, reference: str) -> None:
        drawn = memories.from_origin(self.unit, reference=reference)
        self._drop_sources(drawn, lambda source: source.reference == reference)

    def erase_message(self, message: StoredMessage) -> None:
        """The message, the memories drawn from it, and those that carry its question."""
        self._drop_summaries([message.thread])
        self._cut_hidden_echoes(message, [(0, len(message.text))])
        if answer := messages.after(self.unit, message):
            carrying = _carrying_question(self.unit, message, answer)
            self._drop_sources(carrying, _is_in(answer.thread, answer.id))
        self.erase_drawn_from(message.thread, message.id)
        reply = visibility.reply_to(self.unit, message)
        self._discard(list(messages.by_seq(self.unit, [message.seq]).values()))
        self.unit.reindex([reply] if reply else [])  # it now follows another message

    def erase_drawn_from(self, thread: str, id: str) -> None:
        """What a message gave rise to, whether or not the message is still kept."""
        goes = _is_in(thread, id)
        drawn = memories.from_origin(self.unit, thread=thread)
        self._drop_sources([m for m in drawn if m.kind != Kind.SUMMARY and any(map(goes, m.sources))], goes)
        self._drop_summaries([thread])

    def cut(self, message: StoredMessage, spans: Collection[Span]) -> None:
        """`message` may be out of date: an earlier step may have cut or deleted it."""
        for current in messages.by_seq(self.unit, [message.seq]).values() if spans else ():
            self._drop_summaries([current.thread])
            self._cut_hidden_echoes(current, spans)
            self.unit.cut(current, spans)
            if messages.by_seq(self.unit, [current.seq]):
                self.result.spans += len(spans)
            else:
                self.result.messages += 1

    def revise(self, memory: Memory, **changes: Any) -> None:
        self.unit.revise(memory, "erase source", **changes)
        scrubbing.owe(self.unit)  # even if nothing else goes

    def stop_summarizing(self, thread: str) -> None:
        self._drop_summaries([thread])
        threads.save(self.unit, threads.Thread(thread, paused=threads.get(self.unit, thread).paused))

    def _drop_sources(self, drawn: Iterable[Memory], goes: Callable[[Source], bool]) -> None:
        """A memory goes with its last source. One that was said elsewhere too stays, in the words said there."""
        rest = {memory.id: tuple(source for source in memory.sources if not goes(source)) for memory in drawn}
        found = memories.by_id(self.unit, list(rest)).values()
        self._remove([memory for memory in found if _cannot_stay(memory, goes)])
        for memory in memories.by_id(self.unit, list(rest)).values():
            changes: dict[str, Any] = {"sources": rest[memory.id]}
            if goes(memory.sources[0]):  # which gave it its first wording
                changes |= _other_wording(memory, rest[memory.id], memories.absorbed(self.unit, [memory.id]))
                if not memory.deliberate or "text" in changes:
                    memories.drop_versions(self.unit, memory.id)
            self.revise(memory, **changes)

    def _detach(self, survivors: Collection[str], erased: Sequence[Source]) -> None:
        """Take an erased duplicate's sources back from the memory that absorbed it."""
        gone = {one.place for one in erased}
        for memory in memories.by_id(self.unit, survivors).values():
            rest = tuple(source for source in memory.sources if source.place not in gone)
            if rest or memory.deliberate:
                self.revise(memory, sources=rest)
            else:
                self._remove([memory])

    def _remove(self, doomed: Sequence[Memory]) -> None:
        self._drop_summaries({source.thread for memory in doomed for source in memory.sources if source.thread})
        ids = [memory.id for memory in doomed]
        self.unit.remove(ids)
        tombstones.add(self.unit, [("memory", id) for id in ids])  # or an older export would bring them back
        self.result.memories += len(doomed)

    def _discard(self, doomed: Sequence[StoredMessage]) -> None:
        if doomed:
            self.unit.discard(doomed)
            self.result.messages += len(doomed)

    def _drop_summaries(self, names: Collection[str]) -> None:
        """Archived and corrected summaries go too, though only the one that is kept up to date is rebuilt."""
        for thread in set(names) - self._unsummarized:
            drawn = memories.from_origin(self.unit, thread=thread)
            self.unit.remove([memory.id for memory in drawn if memory.kind == Kind.SUMMARY])
            self.unit.drop_summaries([thread])
            self._unsummarized.add(thread)

    def _cut_hidden_echoes(self, message: StoredMessage, spans: Collection[Span]) -> None:
        """A reply's echo of private words is hidden only while they are there. Erasing them must not reveal it."""
        private = [message.text[start:end] for start, end in spans if message.hidden]
        for memory, span in visibility.spans_of(self.unit, message):
            if visibility.hides_sources(memory) and any(_overlap(span, other) for other in spans):
                private += [memory.text, message.text[slice(*span)]]
        if private and (reply := visibility.reply_to(self.unit, message)):
            self.cut(reply, visibility.echoes(reply.text, private))

    def _blank_quotes(self, erased: Sequence[Source]) -> None:
        """Another memory from the same words may hold a copy of them, taken when their message was deleted."""

        def copies(source: Source) -> bool:
            return source.quote != chunks.GAP and any(
                (source.thread, source.message_id) == (other.thread, other.message_id)
                and _overlap((source.start, source.end), (other.start, other.end))
                for other in erased
            )

        for thread in {source.thread for source in erased if source.thread}:
            for memory in memories.from_origin(self.unit, thread=thread):
                sources = tuple(replace(one, quote=chunks.GAP) if copies(one) else one for one in memory.sources)
                if sources != memory.sources:
                    self.revise(memory, sources=sources)


def _is_in(thread: str, id: str) -> Callable[[Source], bool]:
    return lambda source: (source.thread, source.message_id) == (thread, id)


def _cannot_stay(memory: Memory, goes: Callable[[Source], bool]) -> bool:
    """Whether a memory cannot stay once these sources are gone."""
    gone, rest = [one for one in memory.sources if goes(one)], [one for one in memory.sources if not goes(one)]
    if memory.deliberate:  # it does not depend on messages that said the same
        return not rest and not all(source.message_id for source in gone)
    composed = memory.origin == Origin.INFERRED or memory.kind in (Kind.LESSON, Kind.PROCEDURE)
    borrowed = (_quoted(gone) - _quoted(rest)).intersection(terms(memory.text))
    return not rest or (composed and bool(borrowed))


def _quoted(sources: Iterable[Source]) -> set[str]:
    return {term for source in sources for term in terms(source.quote or "")}


def _other_wording(memory: Memory, sources: Sequence[Source], absorbed: Sequence[Memory]) -> dict[str, Any]:
    """The changes that put a memory in the words of a source that remains. One that said the same needs none."""
    if memory.sources[0].outdated:
        return {}  # a person has reworded it since
    if memory.deliberate:
        wordings = [other.text for other in absorbed if other.deliberate]
    else:
        place = sources[0].place
        wordings = [other.text for other in absorbed if place in (one.place for one in other.sources)]
    if not wordings:
        return {}
    return {"text": wordings[0], "entities": tuple(dict.fromkeys(find_entities(wordings[0]))), "link": None}


def _carrying_question(unit: UnitOfWork, asking: StoredMessage, answer: StoredMessage) -> list[Memory]:
    """A memory made from a bare "yes" has taken its words from the message before."""
    text = asking.text
    questions = " ".join(text[start:end] for start, end in chunks.sentences(text) if text[end - 1] in "?？")
    borrowed = set(terms(questions)) - set(terms(answer.text))
    drawn = memories.drawn_from(unit, answer.thread, [answer.id])
    return [memory for memory in drawn if borrowed.intersection(terms(memory.text))]


def _everywhere(text: str, spans: Iterable[Span]) -> set[Span]:
    """The spans, and any sentence of the message that says one of them again."""
    found = {(start, end) for start, end in spans if start < end}
    said = {text[start:end].rstrip(".!") for start, end in found}
    again = (span for span in chunks.sentences(text) if text[slice(*span)].rstrip(".!") in said)
    return found | {span for span in again if not any(_overlap(span, other) for other in found)}


def _overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
