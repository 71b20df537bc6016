"""Turns one scope's scored rows into hits. A memory and the message that it came from become one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from retentive.recall import priors, relevance, signals
from retentive.recall.filters import Filter
from retentive.recall.query import Query
from retentive.recall.scan import Scan, candidates
from retentive.records import Hit, Kind, Memory, Source, Status
from retentive.storage import history, memories, messages, passages
from retentive.storage.messages import StoredMessage
from retentive.storage.resident import ROLES
from retentive.storage.scopes import Rows
from retentive.text import chunks

_OWN_WORDS = 1.5  # what a memory gives up when it competes with the message that it was drawn from
_SLACK = 0.15  # how much less relevant than its message a memory may be, and still speak for it


@dataclass
class Found:
    """A hit, with the id of the memory that now stands in place of what it says."""

    hit: Hit
    replaced_by: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Scored:
    row: int
    why: dict[str, float]
    relevance: float

    @property
    def score(self) -> float:
        return sum(self.why.values())


class Assembler:
    def __init__(self, rows: Rows, query: Query, scan: Scan, filter: Filter) -> None:
        self._rows, self._query, self._scan, self._filter = rows, query, scan, filter
        self._index = scan.index
        self.memory_rows = np.flatnonzero(scan.allowed & (scan.index["role"] == ROLES.index("memory")))

    def best(self, limit: int, min_relevance: float) -> list[Found]:
        """Enough of the best hits, in no order, that the top `limit` are among them."""
        said, kept = self._shortlists(limit, min_relevance)
        direct = {found.hit.memory.id: found for found in self._memory_hits(kept) if found.hit.memory}
        hits = []
        for found in self._message_hits(said):
            if memory := found.hit.memory:
                direct[memory.id] = max(found, direct.get(memory.id, found), key=lambda one: one.hit.score)
            else:
                hits.append(found)
        return [*hits, *direct.values()]

    def memory_hits(self, ids: Iterable[str]) -> list[Found]:
        """Hits for these memories, however poorly they match, if they are this scope's and pass the filter."""
        seqs = self._rows.column("SELECT seq FROM memories WHERE scope = :scope AND id IN :ids", ids=list(ids))
        rows = self.memory_rows[np.isin(self._index["owner"][self.memory_rows], seqs)]
        return list(self._memory_hits(self._one_each(self._scored(rows, len(rows), 0), len(rows)))) if len(rows) else []

    def _shortlists(self, limit: int, min_relevance: float) -> tuple[list[_Scored], list[_Scored]]:
        rows = candidates(self._query, self._scan, limit)
        scored = self._scored(rows, limit, min_relevance) if len(rows) else []
        is_memory = self._index["role"] == ROLES.index("memory")
        spare = 2 if not len(self.memory_rows) else 5 + limit // 2  # for those that merge or fall back
        return (
            self._one_each((one for one in scored if not is_memory[one.row]), limit + spare),
            self._one_each((one for one in scored if is_memory[one.row]), limit + spare),
        )

    def _scored(self, rows: np.typing.NDArray[np.intp], limit: int, min_relevance: float) -> list[_Scored]:
        shares = signals.shares(self._query, self._scan, rows)
        table = np.array(list(shares.values())).T
        chances = relevance.of(self._query, self._scan, rows)
        order = np.lexsort([-self._index["owner"][rows], -table.sum(axis=1).round(4)])
        order = order[chances[order] >= min_relevance]
        return [
            _Scored(row, dict(zip(shares, values, strict=True)), chance)
            for row, values, chance in zip(
                rows[order].tolist(), table[order].tolist(), chances[order].tolist(), strict=True
            )
        ]

    def _one_each(self, scored: Iterable[_Scored], count: int) -> list[_Scored]:
        """The best passage of each message or memory."""
        best: dict[int, _Scored] = {}
        for one in scored:
            if len(best) < count:
                best.setdefault(int(self._index["owner"][one.row]), one)
        return list(best.values())

    def _memory_hits(self, scored: list[_Scored]) -> Iterator[Found]:
        seqs = [int(self._index["owner"][one.row]) for one in scored]
        found = dict(memories.numbered(self._rows, "seq IN :seqs", seqs=seqs)) if seqs else {}
        for one, seq in zip(scored, seqs, strict=True):
            if memory := found.get(seq):
                competes = self._filter.messages and _current_sources(memory) and not history.stands_in(memory)
                yield self._as_memory(memory, one.why | ({"source": -_OWN_WORDS} if competes else {}), one.relevance)

    def _message_hits(self, scored: list[_Scored]) -> Iterator[Found]:
        places = passages.places(self._rows, [int(self._index["seq"][one.row]) for one in scored])
        stored = messages.by_seq(self._rows, [place.message for place in places.values() if place.message])
        drawn = memories.drawn_from_seqs(self._rows, list(stored))
        own_relevance = self._relevances([seq for seq, _ in drawn])
        for one in scored:
            if (place := places.get(int(self._index["seq"][one.row]))) is None or place.message is None:
                continue  # removed since the index was loaded
            message = stored[place.message]
            spans = [
                (seq, memory, source)
                for seq, memory in drawn
                for source in memory.sources
                if memory.kind != Kind.SUMMARY and (source.thread, source.message_id) == (message.thread, message.id)
                if source.start < place.end and place.start < source.end and not history.stands_in(memory)
            ]
            stale = [memory for _, memory, source in spans if self._is_outdated(memory, source)]
            faces = [
                (own_relevance[seq], memory) for seq, memory, _ in spans if seq in own_relevance and memory not in stale
            ]
            chance, face = max(faces, key=lambda pair: pair[0], default=(0.0, None))
            if face and chance >= one.relevance - _SLACK:
                yield self._as_memory(face, one.why, max(chance, one.relevance), message)
            else:
                text = history.without(self._rows, message) if place.cut else message.text
                hit = self._as_message(message, chunks.show(text[place.start : place.end]), one)
                yield (
                    Found(replace(hit, outdated=bool(stale)), [self._successor(memory) for memory in stale])
                    if stale
                    else Found(hit)
                )

    def _relevances(self, seqs: list[int]) -> dict[int, float]:
        """For those of these memories that the filter allows."""
        rows = self.memory_rows[np.isin(self._index["owner"][self.memory_rows], seqs)] if seqs else self.memory_rows[:0]
        chances = relevance.of(self._query, self._scan, rows).tolist() if len(rows) else []
        return dict(zip(self._index["owner"][rows].tolist(), chances, strict=True))

    def _is_outdated(self, memory: Memory, source: Source) -> bool:
        return source.outdated or self._has_ended(memory)

    def _has_ended(self, memory: Memory) -> bool:
        ended = memory.valid_until if memory.status == Status.SUPERSEDED else None
        return ended is not None and (self._filter.as_of is None or ended <= self._filter.as_of)

    def _successor(self, memory: Memory) -> str:
        """The end of the chain of replacements."""
        seen = {memory.id}
        while self._has_ended(memory):
            later = memories.by_id(
                self._rows,
                set(memories.related(self._rows, [memory.id], "replaces", back=True)[memory.id]) - seen,
            )
            if not later:
                break
            memory = max(later.values(), key=lambda one: one.valid_from)
            seen.add(memory.id)
        return memory.id

    def _as_memory(
        self, memory: Memory, why: dict[str, float], chance: float, said: StoredMessage | None = None
    ) -> Found:
        as_of = self._filter.as_of
        why = why | priors.of(memory, as_of or self._rows.now)
        sources = [source for source in _current_sources(memory) if as_of is None or source.at <= as_of]
        ids = [*([said.id] if said else []), *(source.message_id for source in sources if source.message_id)]
        hit = Hit(
            text=memory.text,
            memory=memory,
            message_ids=tuple(dict.fromkeys(ids)),
            scope=memory.scope,
            thread=said.thread if said else next((source.thread for source in memory.sources if source.thread), None),
            role=said.role if said else None,
            speaker=memory.speaker,
            at=memory.valid_from,
            score=sum(why.values()),
            relevance=chance,
            why=why,
        )
        return Found(hit)

    def _as_message(self, message: StoredMessage, text: str, scored: _Scored) -> Hit:
        return Hit(
            text=text,
            memory=None,
            message_ids=(message.id,),
            scope=self._rows.labels,
            thread=message.thread,
            role=message.role,
            speaker=message.speaker,
            at=message.at,
            score=scored.score,
            relevance=scored.relevance,
            position=message.seq,
            why=scored.why,
        )


def _current_sources(memory: Memory) -> list[Source]:
    return [] if memory.kind == Kind.SUMMARY else [source for source in memory.sources if source.message_id]
