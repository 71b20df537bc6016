"""Recall: candidates, ranking, an optional second opinion, and then the rules of order."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.records import Hit
from retentive.search import lookup, ranker, usage, vectors
from retentive.search.candidates import candidates, scan
from retentive.search.filters import Filter
from retentive.search.hits import Assembler, Found
from retentive.search.query import Query, clean, parse
from retentive.search.ranker import RowSignals, scatter_of
from retentive.storage import embedders, messages
from retentive.storage.scopes import ScopeReader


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
        yield Search(handle, parsed, filter, visible, max(limit, ranker.RERANKED) if engine.reranker else limit)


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
    def candidates(self) -> dict[int, RowSignals]:
        """By each scope's place among the visible ones."""
        found = enumerate(candidates(self.query, one, self._limit) for one in self.scans)
        return {at: RowSignals(self.query, self.scans[at], rows) for at, rows in found if len(rows)}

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
        if reranker and len(top := found[: ranker.RERANKED]) > 1:
            for one, hit in zip(top, ranker.reranked(reranker, self.query.text, [one.hit for one in top]), strict=True):
                one.hit = hit
        return found

    def memory_hits(self, ids: Collection[str]) -> list[Found]:
        return [one for assembler in self.assemblers for one in assembler.memory_hits(ids)] if ids else []

    def ranked(self, found: list[Found]) -> list[Hit]:
        """Best first, except that a replacement precedes what it replaced, and conflicts stand together."""
        wanted = {id for one in found for id in one.replaced_by}
        missing = wanted - {one.hit.memory.id for one in found if one.hit.memory}
        hits = self._with_conflicts([one.hit for one in [*found, *self.memory_hits(missing)]])
        for replacement in lookup.readable(self.handle, self.visible, wanted):
            for outdated in (one.hit for one in found if replacement.id in one.replaced_by):
                hits = ranker.lift_replacement(outdated, replacement, hits)
        hits.sort(key=lambda hit: -hit.score)
        return ranker.conflicts_together(hits)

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
