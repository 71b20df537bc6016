"""Acts on rulings: merge, supersede, link as a conflict, or leave both."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from typing import Any

from retentive.curation import rulings
from retentive.curation.candidates import Case, same_words
from retentive.curation.rulings import BY_JUDGE, BY_KEY, Ruling
from retentive.engine import Handle
from retentive.messages.intake import new_id
from retentive.policy import Policy
from retentive.records import Memory, Origin, Outcome, Source, Status
from retentive.storage import events, memories, unit_of_work
from retentive.storage.scopes import Change, Rows

__all__ = ["BY_CALLER", "BY_JUDGE", "BY_KEY", "MERGED", "settle", "supersede"]

BY_CALLER = "the caller replaced it"
MERGED = "merged into a memory that says the same"
_RANK = [Origin.INFERRED, Origin.STATED, Origin.VERIFIED]


def settle(handle: Handle, change: Change, case: Case, outcome: Outcome, *, stored: bool = False) -> Memory:
    """Store a draft, or with `stored` go back over a memory, and return it or the one that it merged into."""
    named = [handle.require(change, id) for id in case.draft.replaces]
    ruled, successor = rulings.rule(handle, change, case), None
    draft = case.draft
    if draft.status == Status.ACTIVE:
        ruled = [part for ruling in ruled for part in _split(handle, change, draft, ruling)]
        successor = rulings.successor(draft, ruled)

    if twin := rulings.twin(draft, ruled, successor):
        memory = _merge(handle, change, case, twin, stored=stored)
        outcome.merged.append(memory)
        ruled = [ruling for ruling in ruled if _binds_a_repeat(ruling, twin)]
    else:
        memory = _store(handle, change, case, ruled, successor, stored=stored)
        lists = {Status.PENDING: outcome.pending, Status.SUPERSEDED: outcome.superseded}
        lists.get(memory.status, outcome.added).append(memory)

    for rival in named:
        memories.relate(change, memory.id, "replaces", rival.id)
    if memory.status in (Status.ACTIVE, Status.SUPERSEDED):
        ousted = [Ruling(one, "replaces", BY_CALLER) for one in named if one.status in (Status.ACTIVE, Status.PENDING)]
        outcome.superseded += _retire(handle, change, ousted + rulings.predecessors(draft, ruled), memory.id, draft)
    _link_conflicts(change, memory, ruled)
    memories.mark_unjudged(change, [memory.id], not case.complete)
    return memory


def supersede(handle: Handle, change: Change, old: Memory, by: str, when: datetime, reason: str) -> Memory:
    memories.relate(change, by, "replaces", old.id)
    ended = {"status": Status.SUPERSEDED, "valid_until": when, "reason": reason}
    return unit_of_work.revise(change, handle.engine.policy, old, "supersede", **ended)


def _binds_a_repeat(ruling: Ruling, twin: Memory) -> bool:
    """Saying a thing again reopens no judged case, but it can move the date on which an older statement ended."""
    return ruling.rival.id != twin.id and (ruling.reason == BY_KEY or ruling.rival.id in twin.replaces)


def _retire(handle: Handle, change: Change, ousted: list[Ruling], by: str, draft: Memory) -> list[Memory]:
    """Returns those that were current until now. The others had been replaced already, and now end sooner."""
    retired = []
    for ruling in ousted:
        rival = ruling.rival
        if rival.status == Status.SUPERSEDED and rival.reason != BY_CALLER:
            for former in memories.related(change, [rival.id], "replaces", back=True)[rival.id]:
                memories.unrelate(change, former, rival.id)
        ended = supersede(handle, change, rival, by, max(draft.valid_from, rival.valid_from), ruling.reason)
        if rival.status != Status.SUPERSEDED:
            retired.append(ended)
    return retired


def _link_conflicts(change: Change, memory: Memory, ruled: list[Ruling]) -> None:
    for ruling in ruled:
        if ruling.verdict == "conflicts" and memory.status == ruling.rival.status == Status.ACTIVE:
            memories.relate(change, memory.id, "conflicts", ruling.rival.id)
            events.log(change, "conflict", memory.id, f"it may contradict {ruling.rival.id}")


def _split(handle: Handle, change: Change, draft: Memory, ruling: Ruling) -> list[Ruling]:
    """Oslo in January and June was one memory. Lisbon in March, imported last, makes it two."""
    if not rulings.interrupts(draft, ruling):
        return [ruling]
    whole, policy = ruling.rival, handle.engine.policy
    said = memories.assertion_times(change, whole)
    before = [time for time in said if time <= draft.confirmed_at]
    after = said[len(before) :]
    earlier = replace(
        whole,
        id=new_id(),
        status=Status.SUPERSEDED,
        reason=ruling.reason,
        version=1,
        sources=tuple(source for source in whole.sources if source.at < after[0]),
        confirmed_at=before[-1],
        valid_until=after[0],
    )
    unit_of_work.add(change, policy, earlier)
    memories.save_assertion_times(change, earlier.id, before)
    for replaced in whole.replaces:
        memories.unrelate(change, whole.id, replaced)
        memories.relate(change, earlier.id, "replaces", replaced)
    sources = tuple(source for source in whole.sources if source.at >= after[0])
    later = unit_of_work.revise(change, policy, whole, "split", valid_from=after[0], sources=sources, replaces=())
    return [replace(ruling, rival=earlier), replace(ruling, rival=later)]


def _store(
    handle: Handle, change: Change, case: Case, ruled: list[Ruling], successor: Ruling | None, *, stored: bool
) -> Memory:
    draft, policy = case.draft, handle.engine.policy
    inherited = _inheritance(draft, ruled) if draft.status == Status.ACTIVE else {}
    if not stored:
        draft = unit_of_work.add(change, policy, replace(draft, **inherited), (case.space, case.embedding))
    elif replace(draft, **inherited) != draft:
        draft = unit_of_work.revise(change, policy, draft, "inherit", **inherited)
    if successor:
        when = rulings.next_said(successor.rival, draft)
        return supersede(handle, change, draft, successor.rival.id, when, successor.reason)
    return draft


def _inheritance(draft: Memory, ruled: list[Ruling]) -> dict[str, Any]:
    """A statement takes over the key and the pin of one that it is judged to replace."""
    line = [draft, *(ruling.rival for ruling in rulings.predecessors(draft, ruled) if ruling.reason == BY_JUDGE)]
    return {"key": next((one.key for one in line if one.key), None), "pinned": any(one.pinned for one in line)}


def _merge(handle: Handle, change: Change, case: Case, twin: Memory, *, stored: bool) -> Memory:
    """Different wording is kept as an archived memory, so that a wrong merge can be undone."""
    draft, policy = case.draft, handle.engine.policy
    absorbed: dict[str, Any] = {"status": Status.ARCHIVED, "reason": MERGED, "withheld": False}
    memories.save_assertion_times(
        change, twin.id, memories.assertion_times(change, twin) + memories.assertion_times(change, draft)
    )
    if stored:
        unit_of_work.revise(change, policy, draft, "merge", **absorbed)
    elif not same_words(draft, twin):
        unit_of_work.add(change, policy, replace(draft, **absorbed), (case.space, case.embedding))
    if stored or not same_words(draft, twin):
        memories.relate(change, twin.id, "absorbed", draft.id)
    cited = {source.reference for source in twin.sources if source.reference}
    return unit_of_work.revise(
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


def separate(change: Change, policy: Policy, memory: Memory) -> None:
    """Take back what the others got from it, and never pair them again."""
    for successor in _pointing_at(change, memory, "replaces"):
        memories.relate(change, successor.id, "coexists", memory.id)
        if memory.reason == BY_JUDGE:
            _take_back_key(change, policy, successor, memory.key)
    own = {place(source) for source in memory.sources}
    for twin in _pointing_at(change, memory, "absorbed"):
        memories.relate(change, twin.id, "coexists", memory.id)
        sources = tuple(source for source in twin.sources if place(source) not in own)
        key = None if twin.key == memory.key else twin.key
        unit_of_work.revise(
            change, policy, twin, "separate", sources=sources if sources or twin.deliberate else twin.sources, key=key
        )


def absorbed(rows: Rows, ids: Collection[str]) -> list[Memory]:
    """The duplicates that were merged into these memories, and those that were merged into them."""
    found: dict[str, Memory] = {}
    while ids:
        ids = {id for merged in memories.related(rows, ids, "absorbed").values() for id in merged} - found.keys()
        found |= memories.by_id(rows, ids)
    return list(found.values())


def place(source: Source) -> Source:
    """What a source has in common with its copy on the survivor of a merge."""
    return replace(source, quote=None, outdated=False)


def _take_back_key(change: Change, policy: Policy, heir: Memory, key: str | None) -> None:
    """A judged replacement inherits the key, and hands it on when it is replaced in turn."""
    if key and heir.key == key:
        unit_of_work.revise(change, policy, heir, "separate", key=None)
        for later in _pointing_at(change, heir, "replaces") if heir.reason == BY_JUDGE else ():
            _take_back_key(change, policy, later, key)


def _pointing_at(rows: Rows, memory: Memory, relation: memories.Relation) -> list[Memory]:
    return list(memories.by_id(rows, memories.related(rows, [memory.id], relation, back=True)[memory.id]).values())
