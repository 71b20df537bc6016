"""Why a hit ranks where it does: the signals' weights, a memory's own standing, and the rules of order.

Each signal has two weights in `weights.json`, for the default embedder and again for all others. A first pass uses
one, and shows whether the evidence is in one place or scattered. The other says how far the signal gains or loses
when it is scattered.
"""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retentive import decay
from retentive.errors import ModelError, plug_in
from retentive.models.encoder import Floats
from retentive.models.reranker import Reranker
from retentive.models.sentence_model import Passage
from retentive.records import Hit, Memory, Origin
from retentive.search import relevance, signals
from retentive.search.candidates import Rows, Scan
from retentive.search.query import Query
from retentive.storage.scopes import breadth

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_RARE, _EXACT_MATCH = 20, 20.0  # an identifier that so few rows hold outweighs every fitted signal
# The fitted signals compare rows with each other. Among few, one that is merely the least unrelated would do well.
_FEW, _AMONG_FEW = 400, 7.0
_LEADERS, _USUAL_ENTROPY = 50, 1.5
_REORDERED = 10
RERANKED = 30
_RERANKER_WEIGHT = 0.7  # for each standard deviation of its scores
_NUDGE = 1e-3
OWN_WORDS = 2.5  # a penalty that keeps a memory from outranking the message that it came from

_ORIGIN = {Origin.VERIFIED: 0.15, Origin.STATED: 0.0, Origin.INFERRED: -0.6}


@dataclass(frozen=True)
class ScoredRow:
    row: int
    passage: int  # the passage's seq
    owner: int  # and its message's or memory's
    why: dict[str, float]
    relevance: float


class RowSignals:
    """The signals of some of a scope's rows."""

    def __init__(self, query: Query, scan: Scan, rows: Rows) -> None:
        self.scan, self.rows = scan, rows
        self.relevance = relevance.of(query, scan, rows)
        self.signals = signals.measure(query, scan, rows)
        self._family, self._names = query.space.family, tuple(self.signals)
        self._values = np.array(list(self.signals.values()), np.float32)

    def shares(self, scatter: float) -> tuple[list[str], Floats]:
        """The groups of signals, and each one's share of each row's score."""
        groups, usual, scattered = _weights(self._family, self._names)
        shares = dict(zip(groups, (usual + np.float32(scatter) * scattered) @ self._values, strict=True))
        if self.scan.count < _FEW:
            shares["relevance"] = _AMONG_FEW * (1 - self.scan.count / _FEW) * np.sqrt(self.relevance)
        if rare := [term for term in self.scan.terms if term.is_identifier and 0 < len(term.rows) <= _RARE]:
            shares["identifier"] = _EXACT_MATCH * signals.holds(rare, self.rows).mean(axis=0)
        newer = shares.pop("newer")
        shares["newer"] = newer * is_leading(np.sum([*shares.values()], axis=0))
        return list(shares), np.array(list(shares.values()), np.float32)


def is_leading(scores: Floats) -> NDArray[np.bool_]:
    """Being newer lifts only these, so a wrong guess at an update hides nothing."""
    leading: NDArray[np.bool_] = scores >= np.sort(scores)[-_REORDERED:].min(initial=np.inf)
    return leading


def scatter_of(first_pass: Sequence[Floats]) -> float:
    """Below 0 if one passage stands out, and above if many are alike. A few passages show neither."""
    scores = np.concatenate([np.empty(0), *first_pass])
    if not len(leaders := np.sort(scores)[-_LEADERS:]):
        return 0.0
    odds = np.exp(leaders - leaders[-1])
    chances = odds / odds.sum()
    return float(-chances @ np.log(chances + 1e-12) - _USUAL_ENTROPY) * min(1.0, len(scores) / 100) ** 2


class Scores:
    def __init__(self, measured: RowSignals, scatter: float) -> None:
        rows, index = measured.rows, measured.scan.index
        self._groups, self._shares = measured.shares(scatter)
        self._rows, self._passages, self._owners = rows, index["seq"][rows], index["owner"][rows]
        self._relevance, self._is_memory = measured.relevance, index.is_memory(rows)
        self._order = np.lexsort([-self._owners, -self._shares.sum(axis=0).round(4)])  # the newer of equals first

    def best(self, *, memories: bool, min_relevance: float = 0) -> Iterator[ScoredRow]:
        wanted = (self._is_memory == memories) & (self._relevance >= min_relevance)
        seen = set()
        for at in self._order[wanted[self._order]].tolist():
            if (owner := int(self._owners[at])) not in seen:
                seen.add(owner)
                why = dict(zip(self._groups, self._shares[:, at].tolist(), strict=True))
                yield ScoredRow(int(self._rows[at]), int(self._passages[at]), owner, why, float(self._relevance[at]))


@cache
def _weights(family: str, names: tuple[str, ...]) -> tuple[list[str], Floats, Floats]:
    """The groups, and for each kind of weight a matrix that takes the signals to them."""
    fitted = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[family]
    owners = [name.partition(".")[0] for name in names]
    groups = list(dict.fromkeys(owners))
    belongs = np.array([[owner == group for owner in owners] for group in groups], np.float32)
    usual, scattered = np.array([fitted[name] for name in names], np.float32).T
    return groups, belongs * usual, belongs * scattered


def priors(memory: Memory, now: datetime) -> dict[str, float]:
    """On the scale of the fitted weights, where a point is about one standard deviation of meaning."""
    years = max(0.0, (now - memory.confirmed_at).total_seconds()) / 31_557_600
    return {
        "importance": 1.0 * (memory.importance - 0.5),
        "confidence": 1.0 * (memory.confidence - 1),
        "origin": _ORIGIN[memory.origin],
        "recency": 0.4 / (1 + years) - 0.8 * decay.faded(memory, now) ** 2,
        "feedback": 1.5 * math.tanh(memory.feedback / 3),
    }


# What changes the order after scoring


def reranked(reranker: Reranker, text: str, hits: list[Hit]) -> list[Hit]:
    with plug_in("The reranker"):
        scores = np.array(reranker.score(text, [str(Passage(hit.speaker, hit.text)) for hit in hits]), float)
    if scores.shape != (len(hits),) or not np.isfinite(scores).all():
        raise ModelError("The reranker must give one finite score for each text.")
    gains = _RERANKER_WEIGHT * (scores - scores.min()) / max(float(scores.std()), 1e-9)
    return [_lifted(hit, "reranker", hit.score + gain) for hit, gain in zip(hits, gains.tolist(), strict=True)]


def lift_replacement(outdated: Hit, replacement: Memory, hits: list[Hit]) -> list[Hit]:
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
