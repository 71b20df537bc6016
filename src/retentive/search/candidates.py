"""The first pass: every allowed row's keyword and vector score, on a scale shared by all visible scopes."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from retentive.index.cache import Index
from retentive.models.encoder import Floats
from retentive.search.query import Query
from retentive.search.vectors import PRIOR_ROWS, Meanings, standardize
from retentive.storage.database import DAY, ticks
from retentive.storage.index_rows import ROLES
from retentive.text.dates import Period
from retentive.text.terms import term_id, terms
from retentive.text.traits import Trait

Rows = NDArray[np.intp]

_K1, _B = 1.0, 0.4  # BM25's saturation and length normalization
_MOST_TERMS = 32


class Term(NamedTuple):
    rows: Rows
    counts: Rows
    weight: float = 0.0  # its share of the query's rarity
    is_identifier: bool = False
    text: str = ""


@dataclass(frozen=True)
class Scan:
    """One scope against one query."""

    index: Index
    allowed: NDArray[np.bool_]
    terms: list[Term]
    names: list[Term]  # the terms that name speakers, which are not searched for
    keyword: Floats  # BM25, where 1 is about one mention of every term
    meanings: Meanings
    named: NDArray[np.bool_]  # for each speaker, whether the query names them
    best_keyword: float
    count: int  # of the allowed rows in all the visible scopes

    def both(self) -> Floats:
        """Each row's meaning and keyword score together."""
        return self.meanings.known() + self.keyword * np.float32(4 / max(self.best_keyword, 1e-9))


def scan(query: Query, compared: list[Meanings]) -> list[Scan]:
    """Statistics come from allowed rows alone, so that hidden text cannot move a score."""
    standardize(query, compared)
    scopes = [(meanings.index, meanings.allowed) for meanings in compared]
    count = sum(meanings.count for meanings in compared)
    named = query.named
    names = [term for term in query.terms if term in terms(" ".join(named))] if named else []
    matched = _matches(query, [term for term in query.terms if term not in names] or names, scopes, count)
    length = sum(int(index["length"].sum(where=allowed)) for index, allowed in scopes) / max(count, 1)
    keywords = [_bm25(index, found, length) for (index, _), found in zip(scopes, matched, strict=True)]
    best = max(float(scores.max(initial=0)) for scores in keywords)
    return [
        Scan(
            index=index,
            allowed=allowed,
            terms=found,
            names=[_term(index, allowed, name) for name in names],
            named=np.array([speaker in named for speaker in index.speakers]),
            keyword=keyword,
            best_keyword=best,
            count=count,
            meanings=meanings,
        )
        for (index, allowed), found, keyword, meanings in zip(scopes, matched, keywords, compared, strict=True)
    ]


def candidates(query: Query, scan: Scan, limit: int, spare: int = 20) -> Rows:
    """The rows worth scoring in full, with some `spare` of each sort. One long message must not fill the list."""
    width = limit
    while True:
        rows = _promising(query, scan, width, spare)
        if len(np.unique(scan.index["owner"][rows])) >= limit or width >= len(scan.index):
            return rows
        width *= 4


def _promising(query: Query, scan: Scan, limit: int, spare: int) -> Rows:
    """The best by the first-pass scores, their neighbours, and the best from the dates and identifiers asked for."""
    index, allowed = scan.index, np.flatnonzero(scan.allowed)
    if len(allowed) <= 10 * spare + limit:
        return allowed
    role = index["role"]
    dated = [_dated(scan, period) for period in query.periods]
    if not scan.meanings.complete:
        scan.meanings.fetch(np.concatenate([top(scan.keyword, rows, 100 + 2 * limit) for rows in [allowed, *dated]]))
    both = scan.both()
    speaks = scan.named[index["speaker"]] if scan.named.any() else role == ROLES.index("user")
    spoken = both + speaks * np.float32(2)
    seeds = np.concatenate([top(spoken, allowed, 2 * (spare + limit)), top(both, allowed, spare)])
    picks = [seeds, index.earlier[seeds], index.later[seeds], index.later[index.later[seeds[:spare]]]]
    picks.append(top(both, allowed[index.is_memory(allowed)], spare + limit))
    picks.append(top(both, np.flatnonzero((index["traits"] & Trait.INSTRUCTS.value > 0) & speaks & scan.allowed), 5))
    picks += [top(both, term.rows, limit) for term in scan.terms if term.is_identifier]
    picks += [top(spoken, rows, 30) for rows in dated]
    rows = np.unique(np.concatenate(picks))
    return np.extract((rows >= 0) & scan.allowed[rows], rows)


def _dated(scan: Scan, period: Period) -> Rows:
    index, start, end = scan.index, ticks(period.start), ticks(period.end)
    said = (index["at"] >= start - DAY) & (index["at"] < end + 7 * DAY)
    about = (index["about_from"] < end) & (index["about_until"] > start)
    return np.flatnonzero((said | about) & scan.allowed)


def top(scores: NDArray[Any], rows: Rows, count: int) -> Rows:
    """The best of the rows, best first."""
    if len(rows) > count:
        rows = rows[np.argpartition(scores[rows], -count)[-count:]]
    return rows[np.argsort(-scores[rows], kind="stable")]


def _term(index: Index, allowed: NDArray[np.bool_], term: str) -> Term:
    rows, counts = index.postings.find(term_id(term))
    kept = allowed[rows]
    return Term(rows[kept], counts[kept], text=term)


def _matches(
    query: Query, searched: list[str], scopes: list[tuple[Index, NDArray[np.bool_]]], count: int
) -> list[list[Term]]:
    """For each scope, the query's rarest terms that are found anywhere."""
    found = [[_term(index, allowed, term) for term in searched] for index, allowed in scopes]
    holders = np.array([sum(len(lists[at].rows) for lists in found) for at in range(len(searched))])
    rarity = np.log1p((count + PRIOR_ROWS - holders + 0.5) / (np.maximum(holders, 1) + 0.5))
    kept = [at for at in np.argsort(-rarity, kind="stable").tolist() if holders[at]][:_MOST_TERMS]
    weights = (rarity / max(float(rarity.sum()), 1e-9)).tolist()
    return [
        [lists[at]._replace(weight=weights[at], is_identifier=searched[at] in query.identifiers) for at in kept]
        for lists in found
    ]


def _bm25(index: Index, matched: list[Term], mean_length: float) -> Floats:
    scores = np.zeros(len(index), np.float32)
    for term in matched:
        damping = _K1 * (1 - _B + _B * index["length"][term.rows] / max(mean_length, 1))
        scores[term.rows] += term.weight * term.counts * (_K1 + 1) / (term.counts + damping)
    return scores
