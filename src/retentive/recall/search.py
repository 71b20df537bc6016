"""Recall: candidates, ranking, an optional second opinion, and then the rules of order."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.recall import lookup, nearest, ordering, query, usage
from retentive.recall.assembly import Assembler, Found
from retentive.recall.filters import Filter
from retentive.recall.query import Query
from retentive.recall.scan import Scan, scan
from retentive.records import Hit
from retentive.storage import spaces
from retentive.storage.scopes import Rows


def recall(handle: Handle, text: object, filter: Filter, *, limit: object, min_relevance: object) -> list[Hit]:
    most = checks.count("limit", limit, most=checks.MOST_HITS)
    least = checks.fraction("min_relevance", min_relevance)
    asked = query.clean("The query", text)
    if not asked:
        raise InputError("The query is empty. Give some text, or list everything with memories() or messages().")
    with searching(handle, asked, filter, most) as search:
        hits = search.ranked(search.best(most, least))[:most] if search else []
    usage.record(handle, hits)
    return hits


@contextmanager
def searching(handle: Handle, text: str, filter: Filter, limit: int = 10) -> Iterator["Search | None"]:
    """A search over one snapshot, or None if there is nothing to search, in which case no model loads."""
    with handle.visible() as visible:
        empty = not any(rows.last_seq for rows in visible)
    if empty:
        yield None
        return
    engine = handle.engine
    parsed = query.parse(text, engine.spaces.current(), filter.as_of or engine.now())
    with handle.visible() as visible:
        if not visible:
            yield None
            return
        spaces.confirm(visible[0].sql, parsed.space)
        scans = scan(parsed, [nearest.meanings(handle, rows, parsed, filter, limit) for rows in visible])
        assemblers = [Assembler(rows, parsed, one, filter) for rows, one in zip(visible, scans, strict=True)]
        yield Search(handle, parsed, visible, scans, assemblers)


@dataclass(frozen=True)
class Search:
    handle: Handle
    query: Query
    visible: list[Rows]
    scans: list[Scan]
    assemblers: list[Assembler]

    def best(self, limit: int, min_relevance: float) -> list[Found]:
        reranker = self.handle.engine.reranker
        wanted = max(limit, ordering.RERANKED) if reranker else limit
        found = [one for assembler in self.assemblers for one in assembler.best(wanted, min_relevance)]
        found.sort(key=lambda one: -one.hit.score)
        return ordering.reranked(reranker, self.query.text, found) if reranker and len(found) > 1 else found

    def memory_hits(self, ids: Collection[str]) -> list[Found]:
        return [one for assembler in self.assemblers for one in assembler.memory_hits(ids)] if ids else []

    def ranked(self, found: list[Found]) -> list[Hit]:
        """Best first, except that a replacement precedes what it replaced, and conflicts stand together."""
        wanted = {id for one in found for id in one.replaced_by}
        missing = wanted - {one.hit.memory.id for one in found if one.hit.memory}
        hits = self._with_conflicts([one.hit for one in [*found, *self.memory_hits(missing)]])
        for replacement in lookup.readable(self.handle, self.visible, wanted):
            for outdated in (one.hit for one in found if replacement.id in one.replaced_by):
                hits = ordering.above(outdated, replacement, hits)
        return ordering.conflicts_together(sorted(hits, key=lambda hit: -hit.score))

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
