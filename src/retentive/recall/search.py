"""Recall: candidates, ranking, an optional second opinion, and then the rules of order."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError, ModelError, RetentiveError
from retentive.models.reranker import Reranker
from retentive.recall import lookup, query, usage
from retentive.recall.assembly import Assembler, Found
from retentive.recall.filters import Filter
from retentive.recall.query import Query
from retentive.recall.scan import Scan, scan
from retentive.records import Hit
from retentive.storage import spaces
from retentive.storage.scopes import Rows, breadth
from retentive.write.indexing import as_embedded

_RERANKED = 30
_RERANKER_WEIGHT = 0.7  # for each standard deviation of its scores
_NUDGE = 1e-3


def recall(handle: Handle, text: object, filter: Filter, *, limit: object, min_relevance: object) -> list[Hit]:
    most = checks.count("limit", limit, most=checks.MOST_HITS)
    least = checks.fraction("min_relevance", min_relevance)
    asked = query.clean("The query", text)
    if not asked:
        raise InputError("The query is empty. Give some text, or list everything with memories() or messages().")
    with searching(handle, asked, filter) as search:
        hits = search.ranked(search.best(most, least))[:most] if search else []
    usage.record(handle, hits)
    return hits


@contextmanager
def searching(handle: Handle, text: str, filter: Filter) -> Iterator["Search | None"]:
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
        indexes = [engine.index(rows, parsed.space) for rows in visible]
        scans = scan(parsed, [(index, filter.allowed(handle, index, visible[0].now)) for index in indexes])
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
        wanted = max(limit, _RERANKED) if reranker else limit
        found = [one for assembler in self.assemblers for one in assembler.best(wanted, min_relevance)]
        found.sort(key=lambda one: -one.hit.score)
        return _reranked(reranker, self.query.text, found) if reranker and len(found) > 1 else found

    def memory_hits(self, ids: Iterable[str]) -> list[Found]:
        wanted = list(ids)
        return [one for assembler in self.assemblers for one in assembler.memory_hits(wanted)] if wanted else []

    def ranked(self, found: list[Found]) -> list[Hit]:
        """Best first, except that a replacement precedes what it replaced, and conflicts stand together."""
        known = {one.hit.memory.id for one in found if one.hit.memory}
        found = [*found, *self.memory_hits({id for one in found for id in one.replaced_by} - known)]
        hits = self._with_conflicts([one.hit for one in found])
        for at, one in enumerate(found):
            for id in one.replaced_by:
                self._put_above(hits, at, id)
        return _conflicts_together(sorted(hits, key=lambda hit: -hit.score))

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

    def _put_above(self, hits: list[Hit], outdated: int, replacement: str) -> None:
        """The replacement answers the same question, so it takes over the outdated hit's score and relevance."""
        places = [at for at, hit in enumerate(hits) if hit.memory and hit.memory.id == replacement]
        if not places:  # only messages were asked for
            said = {
                (s.thread, s.message_id)
                for m in lookup.readable(self.handle, self.visible, [replacement])
                for s in m.sources
            }
            places = [
                at
                for at, hit in enumerate(hits)
                if not hit.memory and not hit.outdated and (hit.thread, *hit.message_ids) in said
            ]
        for at in places:
            lifted = _lifted(hits[at], "replaces", hits[outdated].score + _NUDGE)
            hits[at] = replace(lifted, relevance=max(lifted.relevance, hits[outdated].relevance))


def _conflicts_together(hits: list[Hit]) -> list[Hit]:
    """Each group takes its best member's place, with the narrowest scope first and then the newest."""
    waiting = {hit.memory.id: hit for hit in hits if hit.memory and hit.memory.conflicts}
    ordered = []
    for hit in hits:
        if not (hit.memory and hit.memory.conflicts):
            ordered.append(hit)
        elif hit.memory.id in waiting:
            group = [waiting.pop(id) for id in (hit.memory.id, *hit.memory.conflicts) if id in waiting]
            group.sort(key=lambda member: (breadth(member.scope), -member.at.timestamp()))
            ordered += [
                replace(_lifted(one, "conflict", hit.score), relevance=max(one.relevance, hit.relevance))
                for one in group
            ]
    return ordered


def _lifted(hit: Hit, reason: str, score: float) -> Hit:
    if hit.score >= score:
        return hit
    return replace(hit, score=score, why=hit.why | {reason: hit.why.get(reason, 0) + score - hit.score})


def _reranked(reranker: Reranker, text: str, found: list[Found]) -> list[Found]:
    top = found[:_RERANKED]
    try:
        scores = np.array(reranker.score(text, [as_embedded(one.hit.speaker, one.hit.text) for one in top]), float)
    except RetentiveError:
        raise
    except Exception as error:  # the reranker may be anyone's
        raise ModelError(f"The reranker raised {type(error).__name__}. Check its set-up.") from error
    if scores.shape != (len(top),) or not np.isfinite(scores).all():
        raise ModelError("The reranker must give one finite score for each text.")
    gains = _RERANKER_WEIGHT * (scores - scores.min()) / max(float(scores.std()), 1e-9)
    for one, gain in zip(top, gains.tolist(), strict=True):
        one.hit = _lifted(one.hit, "reranker", one.hit.score + gain)
    return found
