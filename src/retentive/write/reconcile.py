"""Acts on verdicts: merge, supersede, link as a conflict, or leave both. Retiring a true fact is the worse error."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from retentive.engine import Handle
from retentive.models.curator import Verdict
from retentive.records import Kind, Memory, Origin, Outcome, Status
from retentive.storage import events, memories, scopes
from retentive.storage.scopes import Change
from retentive.write import ledger
from retentive.write.rivals import Case, in_order, same_words

BY_KEY = "a later memory has the same key"
BY_CALLER = "the caller replaced it"
BY_JUDGE = "a later statement replaced it"
MERGED = "merged into a memory that says the same"
_MOST_RETIRED = 3  # a statement that seems to retire more has been misjudged
_RANK = [Origin.INFERRED, Origin.STATED, Origin.VERIFIED]


@dataclass(frozen=True)
class _Ruling:
    rival: Memory
    verdict: Verdict
    reason: str


def settle(handle: Handle, change: Change, case: Case, outcome: Outcome, *, stored: bool = False) -> Memory:
    """Store a draft, or with `stored` go back over a memory, and return it or the one that it merged into."""
    draft = case.draft
    named = [handle.require(change, id) for id in draft.replaces]
    rulings = [ruling for ruling in _rulings(handle, change, case) if ruling.rival.id not in draft.replaces]
    successor = _successor(draft, rulings) if draft.status == Status.ACTIVE else None

    if twin := _twin(draft, rulings, successor):
        memory = _merge(handle, change, case, twin, stored=stored)
        outcome.merged.append(memory)
        rulings = [ruling for ruling in rulings if ruling.reason == BY_KEY and ruling.rival.id != twin.id]
    else:
        memory = _store(handle, change, case, rulings, successor, stored=stored)
        lists = {Status.PENDING: outcome.pending, Status.SUPERSEDED: outcome.superseded}
        lists.get(memory.status, outcome.added).append(memory)

    for rival in named:
        memories.relate(change, memory.id, "replaces", rival.id)
    if memory.status in (Status.ACTIVE, Status.SUPERSEDED):
        retired = [(rival, BY_CALLER) for rival in named if rival.status in (Status.ACTIVE, Status.PENDING)]
        retired += [(ruling.rival, ruling.reason) for ruling in _predecessors(draft, rulings)]
        for rival, reason in retired:
            ended = supersede(handle, change, rival, memory.id, max(draft.valid_from, rival.valid_from), reason)
            outcome.superseded += [ended] if rival.status != Status.SUPERSEDED else []
    for ruling in rulings:
        if ruling.verdict == "conflicts" and memory.status == ruling.rival.status == Status.ACTIVE:
            memories.relate(change, memory.id, "conflicts", ruling.rival.id)
            events.log(change, "conflict", memory.id, f"it may contradict {ruling.rival.id}")
    memories.mark_unjudged(change, [memory.id], not case.complete)
    return memory


def supersede(handle: Handle, change: Change, old: Memory, by: str, when: datetime, reason: str) -> Memory:
    memories.relate(change, by, "replaces", old.id)
    ended = {"status": Status.SUPERSEDED, "valid_until": when, "reason": reason}
    return ledger.revise(change, handle.engine.policy, old, "supersede", **ended)


def _rulings(handle: Handle, change: Change, case: Case) -> list[_Ruling]:
    draft = case.draft
    own = memories.by_id(change, [rival.id for rival, _ in case.rivals])  # an earlier draft may have changed them
    rulings = _by_key(handle, change, draft)
    rulings += [_Ruling(own.get(rival.id, rival), verdict, BY_JUDGE) for rival, verdict in case.rivals]
    rulings = [replace(ruling, verdict=_temper(draft, ruling)) for ruling in rulings]
    if (
        sum(
            ruling.reason == BY_JUDGE and ruling.rival.status == Status.ACTIVE
            for ruling in _predecessors(draft, rulings)
        )
        > _MOST_RETIRED
    ):
        return [
            replace(r, verdict="conflicts") if (r.verdict, r.reason) == ("replaces", BY_JUDGE) else r for r in rulings
        ]
    return rulings


def _by_key(handle: Handle, change: Change, draft: Memory) -> list[_Ruling]:
    holders = [
        holder
        for rows in (scopes.visible(change.sql, draft.scope, change.now) if draft.key else ())
        for holder in memories.holding_key(rows, draft.key or "", draft.valid_from)
        if holder.id != draft.id and (handle.may_read(holder.readers) or holder.readers == draft.readers)
    ]
    return [
        _Ruling(holder, "duplicate" if same_words(draft, holder) and draft.reconcile else "replaces", BY_KEY)
        for holder in holders
    ]


def _temper(draft: Memory, ruling: _Ruling) -> Verdict:
    """The rules that no verdict overrides."""
    rival, verdict = ruling.rival, ruling.verdict
    earlier, later = in_order(draft, rival)
    if rival.scope != draft.scope:
        return "conflicts" if verdict in ("replaces", "conflicts") and not same_words(draft, rival) else "coexists"
    if verdict == "duplicate" and not _mergeable(draft, rival):
        verdict = "replaces" if ruling.reason == BY_KEY else "coexists"
    if verdict == "replaces" and rival.status not in (Status.ACTIVE, Status.SUPERSEDED):
        return "coexists"
    if verdict == "replaces" and later.origin == Origin.INFERRED and earlier.origin != Origin.INFERRED:
        return "conflicts"
    planned = earlier.happened_at is not None and earlier.happened_at > earlier.valid_from
    if verdict == "replaces" and ruling.reason == BY_JUDGE and earlier.kind == later.kind == Kind.EVENT and not planned:
        return "coexists"  # only a plan can be called off; what happened stays true
    return verdict


def _mergeable(draft: Memory, rival: Memory) -> bool:
    """Whether one memory can stand for both without losing or exposing anything."""
    numbers = [set(re.findall(r"[1-9]\d*", one.text)) for one in (draft, rival)]
    days = {one.happened_at.date() for one in (draft, rival) if one.happened_at}
    return (
        rival.reconcile
        and set(draft.readers) == set(rival.readers)
        and (numbers[0] <= numbers[1] or numbers[1] <= numbers[0])
        and len(days) < 2
        and rival.done_at is None
        and (not draft.link or not rival.link or draft.link == rival.link)
        and all(rival.metadata.get(name, value) == value for name, value in draft.metadata.items())
        and (not draft.withheld or bool(rival.sensitivity) or same_words(draft, rival))
    )


def _successor(draft: Memory, rulings: Sequence[_Ruling]) -> _Ruling | None:
    """The first thing said after the draft that replaces it. That happens when history arrives out of order."""
    later = [r for r in rulings if r.verdict == "replaces" and in_order(draft, r.rival)[1] is r.rival]
    return min(later, key=lambda ruling: _next_said(ruling.rival, draft), default=None)


def _next_said(rival: Memory, draft: Memory) -> datetime:
    said = [rival.valid_from, rival.confirmed_at, *(source.at for source in rival.sources)]
    return min(time for time in said if time > draft.confirmed_at)


def _predecessors(draft: Memory, rulings: Sequence[_Ruling]) -> list[_Ruling]:
    return [
        ruling
        for ruling in rulings
        if ruling.verdict == "replaces"
        and in_order(draft, ruling.rival)[0] is ruling.rival
        and (ruling.rival.valid_until is None or ruling.rival.valid_until > draft.valid_from)
    ]


def _twin(draft: Memory, rulings: Sequence[_Ruling], successor: _Ruling | None) -> Memory | None:
    """A duplicate, unless something else was true between the two."""
    twins = [
        ruling.rival
        for ruling in rulings
        if ruling.verdict == "duplicate"
        and (successor is None or ruling.rival.valid_from < _next_said(successor.rival, draft))
        and (ruling.rival.valid_until is None or ruling.rival.valid_until > draft.valid_from)
    ]
    return min(twins, key=lambda twin: (not same_words(draft, twin), twin.valid_from), default=None)


def _store(
    handle: Handle,
    change: Change,
    case: Case,
    rulings: Sequence[_Ruling],
    successor: _Ruling | None,
    *,
    stored: bool,
) -> Memory:
    draft, policy = case.draft, handle.engine.policy
    changes: dict[str, Any] = {}
    if draft.status == Status.ACTIVE:
        for ruling in _predecessors(draft, rulings):
            if ruling.reason == BY_JUDGE:  # the new statement takes over the old one's place
                changes |= {"key": draft.key or ruling.rival.key or changes.get("key")}
                changes |= {"pinned": True} if ruling.rival.pinned else {}
    if not stored:
        draft = ledger.add(change, policy, replace(draft, **changes), (case.space, case.vector))
    elif replace(draft, **changes) != draft:
        draft = ledger.revise(change, policy, draft, "inherit", **changes)
    if successor:
        when = _next_said(successor.rival, draft)
        return supersede(handle, change, draft, successor.rival.id, when, successor.reason)
    return draft


def _merge(handle: Handle, change: Change, case: Case, twin: Memory, *, stored: bool) -> Memory:
    """Different wording is kept as an archived memory, so that a wrong merge can be undone."""
    draft, policy = case.draft, handle.engine.policy
    absorbed: dict[str, Any] = {"status": Status.ARCHIVED, "reason": MERGED, "withheld": False}
    if stored:
        ledger.revise(change, policy, draft, "merge", **absorbed)
    elif not same_words(draft, twin):
        ledger.add(change, policy, replace(draft, **absorbed), (case.space, case.vector))
    if stored or not same_words(draft, twin):
        memories.relate(change, twin.id, "absorbed", draft.id)
    cited = {source.reference for source in twin.sources if source.reference}
    return ledger.revise(
        change,
        policy,
        twin,
        "confirm",
        sources=(*twin.sources, *(source for source in draft.sources if source.reference not in cited)),
        valid_from=min(twin.valid_from, draft.valid_from),
        confirmed_at=max(twin.confirmed_at, draft.confirmed_at),
        origin=max(twin.origin, draft.origin, key=_RANK.index),
        confidence=max(twin.confidence, draft.confidence),
        importance=max(twin.importance, draft.importance),
        key=twin.key or draft.key,
        link=twin.link or draft.link,
        entities=tuple(dict.fromkeys(twin.entities + draft.entities)) if draft.link else twin.entities,
        pinned=twin.pinned or draft.pinned,
        deliberate=twin.deliberate or draft.deliberate,
        metadata=twin.metadata | draft.metadata,
        expires_at=twin.expires_at and draft.expires_at and max(twin.expires_at, draft.expires_at),
    )
