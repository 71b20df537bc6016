"""Finds the memories that a new statement might repeat or replace, and has them judged."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import chain, zip_longest
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from retentive.engine import Handle
from retentive.errors import ModelError, plug_in
from retentive.index.cache import Index
from retentive.models.curator import ConversationCurator, Curator, Knowledge, Turn, Verdict
from retentive.models.encoder import Floats
from retentive.models.sentence_model import Embedding, Passage
from retentive.models.space import Space
from retentive.records import ASSISTANT, PERSONAL, Kind, Memory, Reason, Status, Subject
from retentive.search import profile
from retentive.search.candidates import Rows, top
from retentive.storage import embedders, memories, passages, relations
from retentive.storage.database import ticks
from retentive.storage.index_rows import ATTRIBUTE_CODES, KINDS, STATUSES
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.chunks import clip
from retentive.text.terms import terms
from retentive.text.traits import FIRST_PERSON

_Pair = tuple[str, str]  # the earlier text and the later

_ATTEMPTS = 4
_CURRENT, _FORMER, _HELD = 7, 3, 2  # how many of each are judged
_UNSHOWN = 2  # of the nearest, those that are judged apart if a curator that gave its verdicts never saw them
_KNOWN_EACH, _MOST_KNOWN, _LONGEST_KNOWN = 10, 60, 600
_HELD_BACK = (Status.PENDING, Status.ARCHIVED)
_JUST_NOW = timedelta(minutes=10)
_LEAST_LIKENESS = 0.05
_SHARED_WORDS, _SHARED_ATTRIBUTE = 0.3, 0.15  # what having every word, or the attribute, in common adds to likeness


@dataclass(frozen=True)
class Draft:
    """A statement with its vector and, once judged, its candidates, each with what the later does to the earlier."""

    memory: Memory
    space: Space
    embedding: Embedding
    given: Mapping[str, Verdict] | None = None  # the verdicts that came with it, by `statement`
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


def statement(memory: Memory) -> str:
    return f"{memory.speaker}: {memory.text}" if memory.speaker else memory.text


def known_for(handle: Handle, turns: Sequence[Turn]) -> Knowledge:
    """The profile, and the memories that are nearest to each turn. Those that have readers are left out."""
    space, ranked = handle.engine.spaces.current(), []
    embeddings = space.passages([Passage(turn.speaker, turn.text[: chunks.PASSAGE_LENGTH]) for turn in turns])
    with handle.visible() as visible:
        about = profile.entries(replace(handle, roles=frozenset()), visible)
        for scope in visible:
            index = handle.engine.index(scope, space, "memories")
            rows = np.flatnonzero(_usable(scope, index, ()) & (index["status"] == STATUSES.index(Status.ACTIVE)))
            count = max(_KNOWN_EACH, _MOST_KNOWN // len(turns))
            for turn, embedding in zip(turns, embeddings, strict=True):
                seqs = _best(index, space, embedding, rows, index.shared_words(turn.text) * _SHARED_WORDS, count, -1)
                found = memories.by_seq(scope, seqs)
                ranked.append([found[seq] for seq in seqs if seq in found and found[seq].reconcile])
    nearest = (statement(memory) for memory in chain(*zip_longest(*ranked), about.values()) if memory)
    statements = [text for text in dict.fromkeys(nearest) if len(text) <= _LONGEST_KNOWN]
    return Knowledge({key: clip(one.text, _LONGEST_KNOWN) for key, one in about.items()}, statements[:_MOST_KNOWN])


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
            pair = _as_judged(handle.engine.curator, earlier, later)
            given = (draft.given or {}).get(statement(rival)) if rival is earlier else None
            if verdict := "duplicate" if same_words(earlier, later) else given or known.get(pair):
                verdicts.append((rival, verdict))
            else:
                waiting.append(pair)
        assessed.append(replace(draft, verdicts=verdicts, is_judged=len(waiting) == already))
    return assessed, list(dict.fromkeys(waiting))


def _as_judged(curator: Curator, earlier: Memory, later: Memory) -> _Pair:
    speakers = {earlier.speaker, later.speaker}
    is_named = isinstance(curator, ConversationCurator) and (ASSISTANT in speakers or len(speakers - {None}) > 1)
    return (statement(earlier), statement(later)) if is_named else (earlier.text, later.text)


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
    bonus = index.shared_words(draft.text) * _SHARED_WORDS
    if draft.attribute:
        bonus += (index["attribute"] == ATTRIBUTE_CODES.index(draft.attribute)) * np.float32(_SHARED_ATTRIBUTE)
    pools = _pools(scope, index, new)
    ranked = [(_best(index, new.space, new.embedding, rows, bonus, 4 * count), count) for rows, count in pools]
    for text in (text for text, verdict in (new.given or {}).items() if verdict != "coexists"):
        rows = top(index.shared_words(text), pools[0][0], _UNSHOWN)
        ranked.append((index["owner"][rows].tolist(), _UNSHOWN))
    found = memories.by_seq(scope, [seq for seqs, _ in ranked for seq in seqs])
    settled = relations.ever_related(scope, draft.id) | {draft.id}
    alone = len({draft.speaker, *index.speakers} - {None, ASSISTANT}) < 2

    def eligible(candidates: Iterable[Memory]) -> list[Memory]:
        unsettled = (rival for rival in candidates if rival.id not in settled)
        return [rival for rival in unsettled if _comparable(handle, draft, rival, one_speaker=alone)]

    nearest = [one for seqs, count in ranked for one in eligible(found[seq] for seq in seqs if seq in found)[:count]]
    if scope.labels == draft.scope:
        nearest += eligible([former for rival in nearest for former in _contemporaries(scope, rival, draft)])
    return list({rival.id: rival for rival in nearest}.values())


def _pools(scope: ScopeReader, index: Index, new: Draft) -> list[tuple[NDArray[np.intp], int]]:
    """The index's rows in which to look for rivals, each with how many to take."""
    draft, usable = new.memory, _usable(scope, index, new.memory.readers)
    status = {name: usable & (index["status"] == code) for code, name in enumerate(STATUSES)}
    pools = [(status[Status.ACTIVE], _CURRENT if new.given is None else _UNSHOWN)]
    if scope.labels == draft.scope:
        pools.append((status[Status.SUPERSEDED] & (index["valid_until"] > ticks(draft.valid_from)), _FORMER))
        if draft.status == Status.PENDING:
            pools.append((status[Status.PENDING] | status[Status.ARCHIVED], _HELD))
    return [(np.flatnonzero(pool), count) for pool, count in pools]


def _usable(scope: ScopeReader, index: Index, readers: Collection[str]) -> NDArray[np.bool_]:
    audience = [code for code, its in enumerate(index.audiences) if set(its) == set(readers)]
    current = (index["kind"] != KINDS.index(Kind.SUMMARY)) & (index["expires_at"] > ticks(scope.now))
    usable: NDArray[np.bool_] = index.alive & current & np.isin(index["readers"], audience)
    return usable


def _contemporaries(scope: ScopeReader, rival: Memory, draft: Memory) -> list[Memory]:
    """Follow what a later rival replaced back to the draft's time. Likeness cannot find a place in a long chain."""
    line = [rival]
    while (last := line[-1]).valid_from > draft.valid_from:
        formers = [
            former
            for former in memories.by_id(scope, last.replaces).values()
            if former.valid_until and former.valid_until > draft.valid_from and former.readers == rival.readers
        ]
        if not (unseen := [former for former in formers if former not in line]):
            break
        line.append(max(unseen, key=lambda former: former.valid_from))
    return line[-2:]


def _best(
    index: Index, space: Space, new: Embedding, rows: Rows, bonus: Floats, count: int, least: float = _LEAST_LIKENESS
) -> list[int]:
    """The `seq` of each of the nearest memories."""
    if len(rows) > 200:
        near = [index.matrix.cosines(new.vector, len(index))[rows], bonus[rows]]
        rows = rows[np.unique([np.argpartition(scores, -100)[-100:] for scores in near])]
    scores = space.likeness(new.vector, index.matrix.vectors(rows)) + bonus[rows]
    best = [at for at in np.argsort(-scores, kind="stable")[:count] if scores[at] >= least]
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
    if rival.done_at and rival.valid_from < draft.valid_from:
        return False  # a finished task can be neither repeated nor ended
    if len(speakers) == 1 or ASSISTANT in speakers or (None in speakers and one_speaker):
        return True
    if isinstance(handle.engine.curator, ConversationCurator):  # its judge is told who said each
        return not any(map(_is_personal, (draft, rival)))
    personal = any(FIRST_PERSON.search(one.text) or one.kind == Kind.PREFERENCE for one in (draft, rival))
    return not personal and bool(set(terms(draft.text)) & set(terms(rival.text)))


def _is_personal(memory: Memory) -> bool:
    return memory.subject == Subject.SELF and (memory.attribute in PERSONAL or memory.kind == Kind.PREFERENCE)


def _messages(memory: Memory) -> set[tuple[str, str | None]]:
    return {(source.thread, source.message_id) for source in memory.sources if source.thread and not source.supports}
