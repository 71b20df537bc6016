"""Turns one scope's scored rows into hits. A memory and the message that it came from become one."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from retentive.records import Hit, Kind, Memory, Origin, Source
from retentive.search import lookup, ranker, relevance, signals
from retentive.search.candidates import Scan
from retentive.search.filters import Filter
from retentive.search.query import Query
from retentive.search.ranker import RowSignals, ScoredRow, Scores
from retentive.storage import memories, messages, passages, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.passages import PassageSpan
from retentive.storage.scopes import ScopeReader
from retentive.text import chunks

_NEARLY_AS_CLOSE = 0.3


@dataclass
class Found:
    hit: Hit
    replaced_by: list[str] = field(default_factory=list)  # the memories that now stand in place of what it says
    contains: list[str] = field(default_factory=list)  # the current memories whose words it holds


class Assembler:
    def __init__(self, scope: ScopeReader, query: Query, scan: Scan, filter: Filter, scatter: float) -> None:
        self._scope, self._query, self._scan, self._filter, self._scatter = scope, query, scan, filter, scatter
        self.memory_rows = np.flatnonzero(scan.allowed & scan.index.is_memory())

    def best(self, candidates: RowSignals, limit: int, min_relevance: float) -> list[Found]:
        """Enough of the best hits, in no order, that the top `limit` are among them."""
        scores = Scores(candidates, self._scatter)
        enough = limit + (5 + limit // 2 if len(self.memory_rows) else 0)  # some will merge or fall back
        said, kept = (
            list(islice(scores.best(memories=memories, min_relevance=min_relevance), enough))
            for memories in (False, True)
        )
        found = sorted([*self._message_hits(said), *self._memory_hits(kept)], key=lambda one: -one.hit.score)
        return list(_once_each(found))

    def memory_hits(self, ids: Collection[str]) -> list[Found]:
        """Hits for these memories, however poorly they match, if they are this scope's and pass the filter."""
        if not (rows := list(self._rows_of(memories.seqs(self._scope, ids)).values())):
            return []
        scores = Scores(RowSignals(self._query, self._scan, np.array(rows)), self._scatter)
        return list(self._memory_hits(list(scores.best(memories=True))))

    def _rows_of(self, seqs: list[int]) -> dict[int, int]:
        """A row for each of these memories that the filter allows."""
        owners = self._scan.index["owner"][self.memory_rows]
        wanted = np.isin(owners, seqs) if seqs else slice(0)
        return dict(zip(owners[wanted].tolist(), self.memory_rows[wanted].tolist(), strict=True))

    def _memory_hits(self, scored: list[ScoredRow]) -> Iterator[Found]:
        stored = memories.by_seq(self._scope, [one.owner for one in scored])
        for one in scored:
            if memory := stored.get(one.owner):
                competes = self._filter.messages and _said_in(memory) and not visibility.hides_sources(memory)
                yield self._as_memory(
                    memory, one.why | ({"source": -ranker.OWN_WORDS} if competes else {}), one.relevance
                )

    def _message_hits(self, scored: list[ScoredRow]) -> Iterator[Found]:
        places = passages.places(self._scope, [one.passage for one in scored])
        stored = messages.by_seq(self._scope, [one.owner for one in scored])
        drawn = memories.drawn_from_seqs(self._scope, list(stored))
        row_of, as_of = self._rows_of([seq for seq, _ in drawn]), self._filter.as_of
        for one in scored:
            if place := places.get(one.passage):  # or else it was removed since the index was loaded
                message = stored[one.owner]
                inside = [(seq, memory, s) for seq, memory in drawn for s in _spans_within(memory, message, place)]
                stale = [memory for _, memory, source in inside if source.outdated or lookup.has_ended(memory, as_of)]
                current = {row_of[seq]: memory for seq, memory, _ in inside if seq in row_of and memory not in stale}
                if chosen := self._memory_for_chunk(one.row, list(current)):
                    yield self._as_memory(current[chosen[0]], one.why, max(chosen[1], one.relevance), message)
                else:
                    hit = replace(self._as_message(message, place, one), outdated=bool(stale))
                    contains = [] if stale else [memory.id for memory in current.values()]
                    yield Found(hit, [lookup.successor(self._scope, memory, as_of) for memory in stale], contains)

    def _memory_for_chunk(self, chunk: int, drawn: list[int]) -> tuple[int, float] | None:
        """The row and relevance of the memory that can speak for a chunk, unless the query matches its other words."""
        if not drawn:
            return None
        rows = np.array([chunk, *drawn])
        held = signals.holds(self._scan.terms, rows)
        matched = [term.weight for term, found in zip(self._scan.terms, held, strict=True) if found[0]]
        missed = [term.weight for term, found in zip(self._scan.terms, held, strict=True) if found[0] > found[1:].any()]
        close = self._query.space.closeness(self._query.vector, self._scan.meanings.vectors(rows))
        if sum(missed) > sum(matched) / 3 or close[1:].max() < close[0] - _NEARLY_AS_CLOSE:
            return None
        chances = relevance.of(self._query, self._scan, rows[1:])
        return drawn[int(chances.argmax())], float(chances.max())

    def _as_memory(
        self, memory: Memory, why: dict[str, float], chance: float, said: StoredMessage | None = None
    ) -> Found:
        as_of = self._filter.as_of
        why = why | ranker.priors(memory, as_of or self._scope.now)
        ids = [source.message_id for source in _said_in(memory) if as_of is None or source.at <= as_of]
        hit = Hit(
            text=memory.text,
            memory=memory,
            message_ids=tuple(dict.fromkeys(filter(None, [said.id if said else None, *ids]))),
            scope=memory.scope,
            thread=said.thread if said else next((source.thread for source in memory.sources if source.thread), None),
            role=said.role if said else _role(memory),
            speaker=memory.speaker,
            at=memory.valid_from,
            score=sum(why.values()),
            relevance=chance,
            position=said.seq if said else 0,
            why=why,
        )
        return Found(hit)

    def _as_message(self, message: StoredMessage, place: PassageSpan, scored: ScoredRow) -> Hit:
        text = visibility.visible_text(self._scope, message) if place.cut else message.text
        return Hit(
            text=chunks.show(text[place.start : place.end]),
            memory=None,
            message_ids=(message.id,),
            scope=self._scope.labels,
            thread=message.thread,
            role=message.role,
            speaker=message.speaker,
            at=message.at,
            score=sum(scored.why.values()),
            relevance=scored.relevance,
            position=message.seq,
            why=scored.why,
        )


def _once_each(found: Iterable[Found]) -> Iterator[Found]:
    """Of a memory's hits, and the chunks that hold its words, only the first."""
    shown: set[str] = set()
    for one in found:
        says = {one.hit.memory.id} if one.hit.memory else set(one.contains)
        if not says or not says <= shown:
            shown |= says
            yield one


def _spans_within(memory: Memory, message: StoredMessage, place: PassageSpan) -> list[Source]:
    return [
        source
        for source in _said_in(memory)
        if (source.thread, source.message_id) == (message.thread, message.id)
        if source.start < place.end and place.start < source.end and not visibility.hides_sources(memory)
    ]


def _said_in(memory: Memory) -> list[Source]:
    return [] if memory.kind == Kind.SUMMARY else [source for source in memory.sources if source.message_id]


def _role(memory: Memory) -> str | None:
    """Only users and trusted tools are sources of memories."""
    if not _said_in(memory):
        return None
    return "tool" if memory.origin == Origin.VERIFIED and memory.speaker else "user"
