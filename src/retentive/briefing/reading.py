"""Reads passages from the database as lines: single sentences, each with the memories that were drawn from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from retentive.briefing import candidates
from retentive.models.sentence_model import SENTENCE, UNTAGGED, Sentences
from retentive.records import Kind, Memory, Reason, Source, Status
from retentive.search import lookup
from retentive.search.candidates import Rows
from retentive.search.recall import Search
from retentive.storage import memories, messages, passages, visibility
from retentive.storage.passages import Excerpt
from retentive.text import chunks


@dataclass(eq=False, slots=True)
class Line:
    scope: int  # its place among the visible scopes
    row: int  # in that scope's index
    excerpt: Excerpt
    start: int  # in its message or memory
    end: int
    text: str
    packed: bytes  # as one SENTENCE
    memories: Sequence[Memory] = ()  # the one that it is part of, or those that were drawn from it
    corrected: bool = False  # a person has since changed a memory that was drawn from it

    @property
    def is_note(self) -> bool:
        """Whether it is part of a memory's text, and not of a message."""
        return self.excerpt.message_id is None

    @property
    def place(self) -> tuple[int, int, int]:
        return self.scope, self.excerpt.owner, self.start

    @property
    def keys(self) -> set[str]:
        return {memory.key for memory in self.memories if memory.key}

    @property
    def is_continued(self) -> bool:
        """Whether its sentence began in the passage before."""
        return self.start == self.excerpt.start and _in_one_sentence(self.excerpt.before, self.text[:3])

    @property
    def runs_on(self) -> bool:
        return self.end == self.excerpt.end and _in_one_sentence(self.text[-8:], self.excerpt.after)

    @property
    def is_outdated(self) -> bool:
        return self.corrected or bool(self.superseded)

    @property
    def superseded(self) -> list[Memory]:
        return [memory for memory in self.memories if memory.status == Status.SUPERSEDED]

    @property
    def is_retracted(self) -> bool:
        """Whether it is known to be out of date. A judge's verdict may be wrong, and does not count."""
        return self.corrected or any(memory.reason != Reason.BY_JUDGE for memory in self.superseded)


def read(search: Search, wanted: Sequence[Rows]) -> list[Line]:
    """The lines of each scope's wanted rows, and of whatever replaces or contradicts them."""
    lines = [line for scope, rows in enumerate(wanted) for line in _read(search, scope, rows)]
    _find_conflicts(search, lines)
    known = {memory.id: memory for line in lines for memory in line.memories}
    linked = {id for memory in known.values() for id in (*memory.conflicts, replacement(search, memory))}
    stated = {memory.id for line in lines if not line.corrected for memory in line.memories}
    if missing := linked - stated:
        for scope, (rows, scan) in enumerate(zip(search.visible, search.scans, strict=True)):
            lines += _read(search, scope, candidates.of_memories(scan, memories.seqs(rows, missing)))
        _find_conflicts(search, lines)
    return lines


def replacement(search: Search, memory: Memory) -> str:
    """The id of whatever now stands in its place, which is its own while it is current."""
    scope = next(scope for scope in search.visible if scope.labels == memory.scope)
    return lookup.successor(scope, memory)


def _find_conflicts(search: Search, lines: list[Line]) -> None:
    found = {memory.id: memory for line in lines for memory in line.memories}
    informed = dict(zip(found, lookup.with_conflicts(search.handle, search.visible, [*found.values()]), strict=True))
    for line in lines:
        if line.memories:
            line.memories = [informed[memory.id] for memory in line.memories]


def _read(search: Search, scope: int, wanted: Rows) -> Iterator[Line]:
    if not len(wanted):
        return
    rows, scan = search.visible[scope], search.scans[scope]
    row_of = dict(zip(scan.index["seq"][wanted].tolist(), wanted.tolist(), strict=True))
    excerpts = passages.excerpts(rows, row_of, search.query.space.generation)
    said = {one.owner for one in excerpts if one.message_id is not None}
    cut = messages.by_seq(rows, {one.owner for one in excerpts if one.is_cut} & said)
    kept = memories.by_seq(rows, {one.owner for one in excerpts} - said)
    drawn = _drawn(search, scope, said)
    for excerpt in excerpts:
        if excerpt.owner in cut:
            excerpt = excerpt._replace(
                text=visibility.visible_text(rows, cut[excerpt.owner])[excerpt.start : excerpt.end]
            )
        for line in _sentences(scope, row_of[excerpt.seq], excerpt):
            if line.is_note:
                line.memories = [kept[excerpt.owner]]
            elif sources := drawn.get((excerpt.thread, excerpt.message_id)):
                inside = [one for one in sources if one[0].start < line.end and line.start < one[0].end]
                line.memories = [memory for _, memory in inside if memory]
                line.corrected = any(source.outdated for source, _ in inside)
            yield line


def _drawn(search: Search, scope: int, said: set[int]) -> dict[object, list[tuple[Source, Memory | None]]]:
    """For each message, the spans that memories were drawn from, with each memory that may be shown."""
    scan, found = search.scans[scope], memories.drawn_from_seqs(search.visible[scope], said)
    allowed = set(scan.index["owner"][candidates.of_memories(scan, [seq for seq, _ in found])].tolist())
    drawn: dict[object, list[tuple[Source, Memory | None]]] = defaultdict(list)
    for seq, memory in found:
        for source in memory.sources if memory.kind != Kind.SUMMARY and not visibility.hides_sources(memory) else ():
            shown = seq in allowed or (memory.status == Status.SUPERSEDED and search.handle.may_read(memory.readers))
            drawn[source.thread, source.message_id].append((source, memory if shown else None))
    return drawn


def _sentences(scope: int, row: int, excerpt: Excerpt) -> Iterator[Line]:
    packed, size = excerpt.sentences or _untagged(excerpt.text).tobytes(), SENTENCE.itemsize
    for number, (start, end) in enumerate(np.frombuffer(packed, SENTENCE)["span"].tolist()):
        text = excerpt.text[start:end]
        if chunks.FILLER not in text or chunks.has_words(text):
            own = packed[number * size : (number + 1) * size]
            yield Line(scope, row, excerpt, excerpt.start + start, excerpt.start + end, chunks.show(text), own)


def _in_one_sentence(before: str, after: str) -> bool:
    return bool(before.strip() and after.strip()) and len(chunks.sentences(before + after)) == 1


def _untagged(text: str) -> Sentences:
    spans = chunks.quotable(text)
    sentences = np.zeros(len(spans), SENTENCE)
    sentences["span"], sentences["tags"] = np.reshape(spans, (-1, 2)), UNTAGGED
    return sentences
