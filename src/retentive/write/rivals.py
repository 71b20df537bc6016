"""Finds the memories that a new statement might repeat or replace, and has them judged."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import get_args

import numpy as np

from retentive.engine import Handle
from retentive.errors import ModelError, RetentiveError
from retentive.models.curator import Curator, Verdict
from retentive.models.encoder import Floats
from retentive.models.space import Space
from retentive.records import Kind, Memory, Status
from retentive.storage import memories, scopes, spaces
from retentive.storage.resident import KINDS, ROLES, STATUSES, Index
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import ticks
from retentive.text.terms import terms
from retentive.text.traits import FIRST_PERSON

REJECTED = "rejected"
_ATTEMPTS = 4
_CURRENT, _FORMER, _HELD = 5, 3, 2  # how many of each are judged
_LEAST_LIKENESS = 0.05
_SHARED_WORDS = 0.3  # what having every word in common adds to likeness


@dataclass
class Case:
    """A statement with its rivals, and what the later of each pair does to the earlier."""

    draft: Memory
    space: Space
    vector: Floats
    rivals: list[tuple[Memory, Verdict]] = field(default_factory=list)
    complete: bool = True  # false if some rival went unjudged


@contextmanager
def judged(handle: Handle, cases: Sequence[Case], *, create: bool = False) -> Iterator[Change | None]:
    """A write transaction in which every case's rivals are up to date and have a verdict.

    Models run outside the transaction. If other writers bring new rivals meanwhile, it is given up and
    they are judged too. After a few rounds the rest is left to maintenance.
    """
    verdicts: dict[tuple[str, str], Verdict] = {}
    with handle.visible() as visible:
        seen, waiting = _revisions(visible), _assess(handle, visible, cases, verdicts)
    for attempt in range(1, _ATTEMPTS + 1):
        verdicts |= zip(waiting, _judge(handle.engine.curator, waiting), strict=True)
        with handle.change() if create else handle.change_existing() as change:
            if change:
                visible = scopes.visible(change.sql, handle.labels, change.now)
                if waiting or _revisions(visible) != seen:
                    waiting = _assess(handle, visible, cases, verdicts)
            if not change or not waiting or attempt == _ATTEMPTS:
                yield change
                return


def same_words(first: Memory, second: Memory) -> bool:
    def spelled(text: str) -> list[str]:
        return text.casefold().replace("’", "'").rstrip(" .!").split()

    return spelled(first.text) == spelled(second.text)


def in_order(draft: Memory, rival: Memory) -> tuple[Memory, Memory]:
    """The earlier and the later, by when they were last said. Between equals, the draft came second."""
    return (draft, rival) if draft.confirmed_at < rival.confirmed_at else (rival, draft)


def _revisions(visible: list[Rows]) -> set[tuple[int, int]]:
    return {(rows.id, rows.revision) for rows in visible if rows.revision}


def _assess(
    handle: Handle, visible: list[Rows], cases: Sequence[Case], verdicts: dict[tuple[str, str], Verdict]
) -> list[tuple[str, str]]:
    """Fill in each case's rivals, and return the pairs that still need a verdict."""
    waiting = {}
    for case in cases:
        case.rivals, case.complete = [], True
        for rival in (rival for rows in visible for rival in _nearest(handle, rows, case)):
            earlier, later = in_order(case.draft, rival)
            pair = (earlier.text, later.text)
            if verdict := "duplicate" if same_words(earlier, later) else verdicts.get(pair):
                case.rivals.append((rival, verdict))
            else:
                waiting[pair], case.complete = True, False
    return list(waiting)


def _judge(curator: Curator, pairs: list[tuple[str, str]]) -> Sequence[Verdict]:
    try:
        verdicts = list(curator.judge(pairs)) if pairs else []
    except RetentiveError:
        raise
    except Exception as error:  # the curator may be anyone's
        raise ModelError(f"The curator raised {type(error).__name__} while judging. Check its set-up.") from error
    if len(verdicts) != len(pairs) or not all(verdict in get_args(Verdict) for verdict in verdicts):
        raise ModelError(f"The curator must give one of {get_args(Verdict)} for each pair.")
    return verdicts


def _nearest(handle: Handle, rows: Rows, case: Case) -> list[Memory]:
    draft = case.draft
    if not draft.reconcile or draft.kind == Kind.SUMMARY:
        return []
    spaces.confirm(rows.sql, case.space)
    index = handle.engine.index(rows, case.space)
    audience = [code for code, readers in enumerate(index.audiences) if set(readers) == set(draft.readers)]
    usable = (
        index.alive
        & (index["role"] == ROLES.index("memory"))
        & (index["kind"] != KINDS.index(Kind.SUMMARY))
        & (index["expires_at"] > ticks(rows.now))
        & np.isin(index["readers"], audience)
    )
    status = {name: usable & (index["status"] == code) for code, name in enumerate(STATUSES)}
    pools = [(status[Status.ACTIVE], _CURRENT)]
    if rows.labels == draft.scope:
        pools.append((status[Status.SUPERSEDED] & (index["valid_until"] > ticks(draft.valid_from)), _FORMER))
        if draft.status == Status.PENDING:
            pools.append((status[Status.PENDING] | status[Status.ARCHIVED], _HELD))
    shared = index.shared_words(draft.text)
    ranked = [_best(index, case, np.flatnonzero(pool), shared, 4 * count) for pool, count in pools]
    found = dict(memories.numbered(rows, "seq IN :seqs", seqs=[seq for seqs in ranked for seq in seqs]))
    settled = memories.ever_related(rows, draft.id) | {draft.id}
    alone = sum(speaker is not None for speaker in index.speakers) < 2

    def eligible(seqs: list[int]) -> list[Memory]:
        candidates = (found[seq] for seq in seqs if seq in found and found[seq].id not in settled)
        return [rival for rival in candidates if _comparable(handle, draft, rival, one_speaker=alone)]

    return [rival for seqs, (_, count) in zip(ranked, pools, strict=True) for rival in eligible(seqs)[:count]]


def _best(index: Index, case: Case, rows: np.typing.NDArray[np.intp], shared: Floats, count: int) -> list[int]:
    if len(rows) > 200:
        near = [index.cosines(case.vector, rows), shared[rows]]
        rows = rows[np.unique([np.argpartition(scores, -100)[-100:] for scores in near])]
    scores = case.space.likeness(case.vector, index.vectors(rows)) + _SHARED_WORDS * shared[rows]
    best = [at for at in np.argsort(-scores, kind="stable")[:count] if scores[at] >= _LEAST_LIKENESS]
    return list(dict.fromkeys(index["owner"][rows[best]].tolist()))


def _comparable(handle: Handle, draft: Memory, rival: Memory, *, one_speaker: bool) -> bool:
    if not rival.reconcile or (rival.status == Status.ARCHIVED and rival.reason != REJECTED):
        return False
    if not handle.may_read(rival.readers) and not same_words(draft, rival):
        return False
    if draft.key and rival.key:
        return False  # their keys decide
    if {(s.thread, s.message_id) for s in draft.sources if s.thread} & {
        (s.thread, s.message_id) for s in rival.sources
    }:
        return same_words(draft, rival)  # what one message says is true together
    speakers = {draft.speaker, rival.speaker}
    if len(speakers) == 1 or (None in speakers and one_speaker):
        return True
    personal = any(FIRST_PERSON.search(one.text) or one.kind == Kind.PREFERENCE for one in (draft, rival))
    return not personal and bool(set(terms(draft.text)) & set(terms(rival.text)))
