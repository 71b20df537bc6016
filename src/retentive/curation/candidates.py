"""Finds the memories that a new statement might repeat or replace, and has them judged."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from retentive.engine import Handle
from retentive.errors import ModelError, plug_in
from retentive.index.cache import Index
from retentive.models.curator import Curator, Verdict
from retentive.models.encoder import Floats
from retentive.models.sentence_model import Embedding, Passage
from retentive.models.space import Space
from retentive.records import Kind, Memory, Reason, Status
from retentive.storage import embedders, memories, passages, relations
from retentive.storage.database import ticks
from retentive.storage.index_rows import KINDS, STATUSES
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text.terms import terms
from retentive.text.traits import FIRST_PERSON

_Pair = tuple[str, str]  # the earlier text and the later

_ATTEMPTS = 4
_CURRENT, _FORMER, _HELD = 5, 3, 2  # how many of each are judged
_HELD_BACK = (Status.PENDING, Status.ARCHIVED)
_JUST_NOW = timedelta(minutes=10)
_LEAST_LIKENESS = 0.05
_SHARED_WORDS = 0.3  # what having every word in common adds to likeness


@dataclass(frozen=True)
class Draft:
    """A statement with its vector and, once judged, its candidates, each with what the later does to the earlier."""

    memory: Memory
    space: Space
    embedding: Embedding
    verdicts: Sequence[tuple[Memory, Verdict]] = ()
    is_judged: bool = False  # whether every candidate has its verdict

    @property
    def embedded(self) -> passages.Described:
        return passages.embedded(self.embedding, self.space.generation)


def embed(handle: Handle, statements: Sequence[Memory]) -> list[Draft]:
    space = handle.engine.spaces.current()
    embeddings = space.passages([Passage(memory.speaker, memory.text) for memory in statements])
    return [Draft(memory, space, embedding) for memory, embedding in zip(statements, embeddings, strict=True)]


@contextmanager
def judged(handle: Handle, drafts: Sequence[Draft]) -> Iterator[tuple[UnitOfWork, list[Draft]]]:
    """A unit of work, and the drafts with a verdict on each of their candidates as these stand within it.

    Models run outside the transaction. If other writers bring new candidates meanwhile, it is given up and
    they are judged too. After a few rounds the rest is left to maintenance.
    """
    verdicts: dict[_Pair, Verdict] = {}
    with handle.visible() as visible:
        seen, (assessed, waiting) = _revisions(visible), _assess(handle, visible, drafts, verdicts)
    for attempt in range(1, _ATTEMPTS + 1):
        verdicts |= zip(waiting, _judge(handle.engine.curator, waiting), strict=True)
        with handle.write() as unit:
            visible = handle.visible_in(unit.transaction)
            if waiting or _revisions(visible) != seen:
                assessed, waiting = _assess(handle, visible, drafts, verdicts)
            if not waiting or attempt == _ATTEMPTS:
                yield unit, assessed
                return


def same_words(first: Memory, second: Memory) -> bool:
    def spelled(text: str) -> list[str]:
        return text.casefold().replace("’", "'").rstrip(" .!").split()

    return spelled(first.text) == spelled(second.text)


def in_order(draft: Memory, rival: Memory) -> tuple[Memory, Memory]:
    """The earlier and the later, by when they were last said. Between equals, the draft came second."""
    return (draft, rival) if draft.confirmed_at < rival.confirmed_at else (rival, draft)


def placed_after(draft: Memory, stored: Iterable[Memory], now: datetime) -> Memory:
    """What has just been said follows all that is stored, even if a clock that was ahead of ours dated that later."""
    ahead = [one.confirmed_at for one in stored if one.confirmed_at > now and one.valid_from <= one.created_at]
    just_said = timedelta() <= now - draft.confirmed_at <= _JUST_NOW
    return replace(draft, confirmed_at=max(ahead)) if ahead and just_said else draft


def _revisions(visible: list[ScopeReader]) -> set[tuple[int, int]]:
    return {(scope.id, scope.revision) for scope in visible if scope.revision}


def _assess(
    handle: Handle, visible: list[ScopeReader], drafts: Sequence[Draft], known: Mapping[_Pair, Verdict]
) -> tuple[list[Draft], list[_Pair]]:
    """The drafts with the verdicts that are known, and the pairs that still need one."""
    assessed, waiting = [], list[_Pair]()
    for draft in drafts:
        verdicts, already = list[tuple[Memory, Verdict]](), len(waiting)
        for rival in (rival for scope in visible for rival in _nearest(handle, scope, draft)):
            earlier, later = in_order(placed_after(draft.memory, [rival], visible[0].now), rival)
            if verdict := "duplicate" if same_words(earlier, later) else known.get((earlier.text, later.text)):
                verdicts.append((rival, verdict))
            else:
                waiting.append((earlier.text, later.text))
        assessed.append(replace(draft, verdicts=verdicts, is_judged=len(waiting) == already))
    return assessed, list(dict.fromkeys(waiting))


def _judge(curator: Curator, pairs: list[_Pair]) -> Sequence[Verdict]:
    with plug_in("The curator"):
        verdicts = list(curator.judge(pairs)) if pairs else []
    if len(verdicts) != len(pairs) or not all(verdict in get_args(Verdict) for verdict in verdicts):
        raise ModelError(f"The curator must give one of {get_args(Verdict)} for each pair.")
    return verdicts


def _nearest(handle: Handle, scope: ScopeReader, new: Draft) -> list[Memory]:
    draft = new.memory
    if not draft.reconcile or draft.kind == Kind.SUMMARY:
        return []
    embedders.confirm(scope.sql, new.space)
    index = handle.engine.index(scope, new.space, "memories")
    shared = index.shared_words(draft.text)
    ranked = [(_best(index, new, pool, shared, 4 * count), count) for pool, count in _pools(scope, index, draft)]
    found = memories.by_seq(scope, [seq for seqs, _ in ranked for seq in seqs])
    settled = relations.ever_related(scope, draft.id) | {draft.id}
    alone = len({draft.speaker, *index.speakers} - {None}) < 2

    def eligible(candidates: Iterable[Memory]) -> list[Memory]:
        unsettled = (rival for rival in candidates if rival.id not in settled)
        return [rival for rival in unsettled if _comparable(handle, draft, rival, one_speaker=alone)]

    nearest = [one for seqs, count in ranked for one in eligible(found[seq] for seq in seqs if seq in found)[:count]]
    if scope.labels == draft.scope:
        nearest += eligible([former for rival in nearest for former in _contemporaries(scope, rival, draft)])
    return list({rival.id: rival for rival in nearest}.values())


def _pools(scope: ScopeReader, index: Index, draft: Memory) -> list[tuple[NDArray[np.intp], int]]:
    """The index's rows in which to look for rivals, each with how many to take."""
    audience = [code for code, readers in enumerate(index.audiences) if set(readers) == set(draft.readers)]
    usable = (
        index.alive
        & (index["kind"] != KINDS.index(Kind.SUMMARY))
        & (index["expires_at"] > ticks(scope.now))
        & np.isin(index["readers"], audience)
    )
    status = {name: usable & (index["status"] == code) for code, name in enumerate(STATUSES)}
    pools = [(status[Status.ACTIVE], _CURRENT)]
    if scope.labels == draft.scope:
        pools.append((status[Status.SUPERSEDED] & (index["valid_until"] > ticks(draft.valid_from)), _FORMER))
        if draft.status == Status.PENDING:
            pools.append((status[Status.PENDING] | status[Status.ARCHIVED], _HELD))
    return [(np.flatnonzero(pool), count) for pool, count in pools]


def _contemporaries(scope: ScopeReader, rival: Memory, draft: Memory) -> list[Memory]:
    """Follow what a later rival replaced back to the draft's time. Likeness cannot find a place in a long chain."""
    chain = [rival]
    while (last := chain[-1]).valid_from > draft.valid_from:
        formers = [
            former
            for former in memories.by_id(scope, last.replaces).values()
            if former.valid_until and former.valid_until > draft.valid_from and former.readers == rival.readers
        ]
        if not (unseen := [former for former in formers if former not in chain]):
            break
        chain.append(max(unseen, key=lambda former: former.valid_from))
    return chain[-2:]


def _best(index: Index, new: Draft, rows: NDArray[np.intp], shared: Floats, count: int) -> list[int]:
    if len(rows) > 200:
        near = [index.matrix.cosines(new.embedding.vector, len(index))[rows], shared[rows]]
        rows = rows[np.unique([np.argpartition(scores, -100)[-100:] for scores in near])]
    scores = new.space.likeness(new.embedding.vector, index.matrix.vectors(rows)) + _SHARED_WORDS * shared[rows]
    best = [at for at in np.argsort(-scores, kind="stable")[:count] if scores[at] >= _LEAST_LIKENESS]
    return list(dict.fromkeys(index["owner"][rows[best]].tolist()))


def _comparable(handle: Handle, draft: Memory, rival: Memory, *, one_speaker: bool) -> bool:
    if not rival.reconcile or (rival.status == Status.ARCHIVED and rival.reason != Reason.REJECTED):
        return False
    if not handle.may_read(rival.readers) and not same_words(draft, rival):
        return False
    if draft.key and rival.key:  # keys decide, but they do not reach a memory that is held back
        return draft.key == rival.key and draft.text == rival.text and rival.status in _HELD_BACK
    if _messages(draft) & _messages(rival):
        return same_words(draft, rival)  # what one message says is true together
    speakers = {draft.speaker, rival.speaker}
    if len(speakers) == 1 or (None in speakers and one_speaker):
        return True
    personal = any(FIRST_PERSON.search(one.text) or one.kind == Kind.PREFERENCE for one in (draft, rival))
    return not personal and bool(set(terms(draft.text)) & set(terms(rival.text)))


def _messages(memory: Memory) -> set[tuple[str, str | None]]:
    return {(source.thread, source.message_id) for source in memory.sources if source.thread}
