"""Recall: candidates, ranking, an optional second opinion, and then the rules of order."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError, ModelError, plug_in
from retentive.models.reranker import Reranker
from retentive.models.sentence_model import Passage
from retentive.records import Hit, Memory
from retentive.search import lookup, usage, vectors
from retentive.search.candidates import candidates, scan
from retentive.search.filters import Filter
from retentive.search.hits import Assembler, Found
from retentive.search.query import Query, clean, parse
from retentive.search.ranker import Measured, scatter_of
from retentive.storage import embedders, messages
from retentive.storage.scopes import ScopeReader, breadth

RERANKED = 30
_RERANKER_WEIGHT = 0.7  # for each standard deviation of its scores
_NUDGE = 1e-3


def recall(handle: Handle, /, query: object, *, limit: object, min_relevance: object, **filters: Any) -> list[Hit]:
    filter, asked = Filter.of(**filters), clean("The query", query)
    most, least = checks.count("limit", limit, most=checks.MOST_HITS), checks.fraction("min_relevance", min_relevance)
    if not asked:
        raise InputError("The query is empty. Give some text, or list everything with memories() or messages().")
    with searching(handle, asked, filter, most) as search:
        hits = search.ranked(search.best(least))[:most] if search else []
    usage.record(handle, hits)
    return hits


@contextmanager
def searching(handle: Handle, text: str, filter: Filter, limit: int = 10) -> Iterator["Search | None"]:
    """A search over one snapshot, or None if there is nothing to search, in which case no model loads."""
    engine = handle.engine
    with handle.visible() as visible:
        speakers, now = _speakers(handle, visible), _local(engine.now(), visible)
    if not speakers:
        yield None
        return
    parsed = parse(text, engine.spaces.current(), filter.as_of or now, speakers)
    with handle.visible() as visible:
        if not visible:
            yield None
            return
        embedders.confirm(visible[0].sql, parsed.space)
        yield Search(handle, parsed, filter, visible, max(limit, RERANKED) if engine.reranker else limit)


def _local(now: datetime, visible: list[ScopeReader]) -> datetime:
    """Days are the speaker's, by the offset of their latest message. One in UTC says nothing of where they are."""
    latest = next(filter(None, map(messages.latest_from_a_user, visible)), None)
    return now.astimezone(latest.tzinfo) if latest and latest.utcoffset() else now


def _speakers(handle: Handle, visible: list[ScopeReader]) -> set[str | None]:
    """None, for what has no speaker, is among them unless every scope is empty."""
    engine, written = handle.engine, [scope for scope in visible if scope.last_seq]
    indexes = (engine.index(scope, embedders.record(scope.sql), vectors.extent(engine, scope)) for scope in written)
    return {speaker for index in indexes for speaker in index.speakers}


class Search:
    def __init__(self, handle: Handle, query: Query, filter: Filter, visible: list[ScopeReader], limit: int) -> None:
        self.handle, self.query, self.visible, self._filter, self._limit = handle, query, visible, filter, limit
        self.scans = scan(query, [vectors.meanings(handle, scope, query, filter, limit) for scope in visible])

    @cached_property
    def candidates(self) -> dict[int, Measured]:
        """By each scope's place among the visible ones."""
        found = enumerate(candidates(self.query, one, self._limit) for one in self.scans)
        return {at: Measured(self.query, self.scans[at], rows) for at, rows in found if len(rows)}

    @cached_property
    def scatter(self) -> float:
        return scatter_of([measured.shares(0)[1].sum(axis=0) for measured in self.candidates.values()])

    @cached_property
    def assemblers(self) -> list[Assembler]:
        scopes = zip(self.visible, self.scans, strict=True)
        return [Assembler(scope, self.query, one, self._filter, self.scatter) for scope, one in scopes]

    def best(self, min_relevance: float) -> list[Found]:
        reranker, found = self.handle.engine.reranker, []
        for at, measured in self.candidates.items():
            found += self.assemblers[at].best(measured, self._limit, min_relevance)
        found.sort(key=lambda one: -one.hit.score)
        return reranked(reranker, self.query.text, found) if reranker and len(found) > 1 else found

    def memory_hits(self, ids: Collection[str]) -> list[Found]:
        return [one for assembler in self.assemblers for one in assembler.memory_hits(ids)] if ids else []

    def ranked(self, found: list[Found]) -> list[Hit]:
        """Best first, except that a replacement precedes what it replaced, and conflicts stand together."""
        wanted = {id for one in found for id in one.replaced_by}
        missing = wanted - {one.hit.memory.id for one in found if one.hit.memory}
        hits = self._with_conflicts([one.hit for one in [*found, *self.memory_hits(missing)]])
        for replacement in lookup.readable(self.handle, self.visible, wanted):
            for outdated in (one.hit for one in found if replacement.id in one.replaced_by):
                hits = above(outdated, replacement, hits)
        hits.sort(key=lambda hit: -hit.score)
        return conflicts_together(hits)

    def _with_conflicts(self, hits: list[Hit]) -> list[Hit]:
        """The same hits knowing their conflicts, followed by any other side that was not among them."""

        def informed(hits: list[Hit]) -> list[Hit]:
            kept = lookup.with_conflicts(self.handle, self.visible, [hit.memory for hit in hits if hit.memory])
            disputed = {memory.id: memory for memory in kept if memory.conflicts}
            return [
                replace(h, memory=disputed[h.memory.id]) if h.memory and h.memory.id in disputed else h for h in hits
            ]

        hits = informed(hits)
        present = [hit.memory for hit in hits if hit.memory]
        absent = {id for memory in present for id in memory.conflicts} - {memory.id for memory in present}
        return hits + informed([one.hit for one in self.memory_hits(absent)])


def reranked(reranker: Reranker, text: str, found: list[Found]) -> list[Found]:
    top = found[:RERANKED]
    with plug_in("The reranker"):
        scores = np.array(reranker.score(text, [str(Passage(one.hit.speaker, one.hit.text)) for one in top]), float)
    if scores.shape != (len(top),) or not np.isfinite(scores).all():
        raise ModelError("The reranker must give one finite score for each text.")
    gains = _RERANKER_WEIGHT * (scores - scores.min()) / max(float(scores.std()), 1e-9)
    for one, gain in zip(top, gains.tolist(), strict=True):
        one.hit = _lifted(one.hit, "reranker", one.hit.score + gain)
    return found


def above(outdated: Hit, replacement: Memory, hits: list[Hit]) -> list[Hit]:
    """The replacement answers the same question, so it takes over the outdated hit's score and relevance.

    Where the memory is not among the hits, the message that stated it does.
    """
    said_in = {(source.thread, source.message_id) for source in replacement.sources}
    own = [hit for hit in hits if hit.memory and hit.memory.id == replacement.id]
    own = own or [hit for hit in hits if not (hit.memory or hit.outdated) and (hit.thread, *hit.message_ids) in said_in]
    return [_up_to(outdated, hit, "replaces", _NUDGE) if any(hit is one for one in own) else hit for hit in hits]


def conflicts_together(hits: list[Hit]) -> list[Hit]:
    """Each group takes its best member's place, with the narrowest scope first and then the newest."""
    waiting = {hit.memory.id: hit for hit in hits if hit.memory and hit.memory.conflicts}
    ordered = []
    for hit in hits:
        if not (hit.memory and hit.memory.conflicts):
            ordered.append(hit)
        elif hit.memory.id in waiting:
            group = [waiting.pop(id) for id in (hit.memory.id, *hit.memory.conflicts) if id in waiting]
            group.sort(key=lambda one: (one.at, one.memory.created_at if one.memory else one.at), reverse=True)
            group.sort(key=lambda one: breadth(one.scope))
            ordered += [_up_to(hit, one, "conflict") for one in group]
    return ordered


def _up_to(leader: Hit, hit: Hit, reason: str, beyond: float = 0) -> Hit:
    return replace(_lifted(hit, reason, leader.score + beyond), relevance=max(hit.relevance, leader.relevance))


def _lifted(hit: Hit, reason: str, score: float) -> Hit:
    if hit.score >= score:
        return hit
    return replace(hit, score=score, why=hit.why | {reason: hit.why.get(reason, 0) + score - hit.score})
