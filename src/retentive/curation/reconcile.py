"""Acts on rulings: merge, supersede, link as a conflict, or leave both. A person can undo each."""

from dataclasses import dataclass, replace
from typing import Any

from retentive.curation import rulings
from retentive.curation.candidates import Draft, same_words
from retentive.curation.rulings import Ruling
from retentive.engine import Handle
from retentive.records import Memory, Origin, Outcome, Reason, Status, new_id
from retentive.storage import memories, relations
from retentive.storage.passages import Described
from retentive.storage.unit_of_work import UnitOfWork

_RANK = [Origin.INFERRED, Origin.STATED, Origin.VERIFIED]


@dataclass(frozen=True)
class Settled:
    memory: Memory  # the draft as stored, or the memory that it merged into
    merged: bool
    superseded: list[Memory]

    def report(self, outcome: Outcome) -> None:
        lists = {Status.PENDING: outcome.pending, Status.SUPERSEDED: outcome.superseded}
        (outcome.merged if self.merged else lists.get(self.memory.status, outcome.added)).append(self.memory)
        outcome.superseded += self.superseded


def settle(handle: Handle, unit: UnitOfWork, judged: Draft, *, stored: bool = False) -> Settled:
    """Store a draft, or with `stored` go back over a memory."""
    named = [handle.require(unit, id) for id in judged.memory.replaces]
    (draft, ruled), successor, retired = rulings.rule(handle, unit, judged), None, []
    embedded = None if stored else judged.embedded
    if draft.status == Status.ACTIVE:
        ruled = [part for ruling in ruled for part in _split(unit, draft, ruling)]
        successor = rulings.successor(draft, ruled)
    if twin := rulings.twin(draft, ruled, successor):
        memory = _merge(unit, draft, twin, embedded)
        ruled = [ruling for ruling in ruled if _binds_a_repeat(ruling, twin)]
    else:
        memory = _store(unit, draft, ruled, successor, embedded)
    for rival in named:
        relations.add(unit, memory.id, "replaces", rival.id)
    if memory.status in (Status.ACTIVE, Status.SUPERSEDED):
        current = (one for one in named if one.status in (Status.ACTIVE, Status.PENDING))
        ousted = [Ruling(one, "replaces", Reason.BY_CALLER) for one in current] + rulings.predecessors(draft, ruled)
        retired = _retire(unit, ousted, memory.id, draft)
    _link_conflicts(unit, memory, ruled)
    memories.mark_unjudged(unit, [memory.id], not judged.is_judged)
    return Settled(memory, twin is not None, retired)


def _binds_a_repeat(ruling: Ruling, twin: Memory) -> bool:
    """Saying a thing again reopens no judged case, but it can move the date on which an older statement ended."""
    return ruling.rival.id != twin.id and (ruling.reason == Reason.BY_KEY or ruling.rival.id in twin.replaces)


def _retire(unit: UnitOfWork, ousted: list[Ruling], by: str, draft: Memory) -> list[Memory]:
    """Returns those that were current until now. The others had been replaced already, and now end sooner."""
    retired = []
    for ruling in ousted:
        rival = ruling.rival
        if rival.status == Status.SUPERSEDED and rival.reason != Reason.BY_CALLER:
            for former in relations.related(unit, [rival.id], "replaces", back=True)[rival.id]:
                relations.remove(unit, former, rival.id)
        ended = unit.supersede(rival, by, max(draft.valid_from, rival.valid_from), ruling.reason)
        if rival.status != Status.SUPERSEDED:
            retired.append(ended)
    return retired


def _link_conflicts(unit: UnitOfWork, memory: Memory, ruled: list[Ruling]) -> None:
    for ruling in ruled:
        if ruling.verdict == "conflicts" and memory.status == ruling.rival.status == Status.ACTIVE:
            relations.add(unit, memory.id, "conflicts", ruling.rival.id)
            unit.log("conflict", memory.id, f"it may contradict {ruling.rival.id}")


def _split(unit: UnitOfWork, draft: Memory, ruling: Ruling) -> list[Ruling]:
    """Oslo in January and June was one memory. Lisbon in March, imported last, makes it two."""
    if not rulings.interrupts(draft, ruling):
        return [ruling]
    whole = ruling.rival
    said = memories.assertion_times(unit, whole)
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
    unit.add(earlier)
    memories.save_assertion_times(unit, earlier.id, before)
    for replaced in whole.replaces:
        relations.remove(unit, whole.id, replaced)
        relations.add(unit, earlier.id, "replaces", replaced)
    sources = tuple(source for source in whole.sources if source.at >= after[0])
    later = unit.revise(whole, "split", valid_from=after[0], sources=sources, replaces=())
    return [replace(ruling, rival=earlier), replace(ruling, rival=later)]


def _store(
    unit: UnitOfWork, draft: Memory, ruled: list[Ruling], successor: Ruling | None, embedded: Described | None
) -> Memory:
    """Here and in a merge, a draft that is stored already comes without `embedded`."""
    inherited = _inheritance(draft, ruled) if draft.status == Status.ACTIVE else {}
    if embedded:
        draft = unit.add(replace(draft, **inherited), embedded)
    elif replace(draft, **inherited) != draft:
        draft = unit.revise(draft, "inherit", **inherited)
    if successor:
        return unit.supersede(draft, successor.rival.id, rulings.next_said(successor.rival, draft), successor.reason)
    return draft


def _inheritance(draft: Memory, ruled: list[Ruling]) -> dict[str, Any]:
    """A statement takes over the key and the pin of one that it is judged to replace."""
    line = [draft, *(ruling.rival for ruling in rulings.predecessors(draft, ruled) if ruling.reason == Reason.BY_JUDGE)]
    return {"key": next((one.key for one in line if one.key), None), "pinned": any(one.pinned for one in line)}


def _merge(unit: UnitOfWork, draft: Memory, twin: Memory, embedded: Described | None) -> Memory:
    """Different wording is kept as an archived memory, so that a wrong merge can be undone."""
    absorbed: dict[str, Any] = {"status": Status.ARCHIVED, "reason": Reason.MERGED, "withheld": False}
    memories.save_assertion_times(
        unit, twin.id, memories.assertion_times(unit, twin) + memories.assertion_times(unit, draft)
    )
    if not embedded:
        unit.revise(draft, "merge", **absorbed)
    elif not same_words(draft, twin):
        unit.add(replace(draft, **absorbed), embedded)
    if not embedded or not same_words(draft, twin):
        relations.add(unit, twin.id, "absorbed", draft.id)
    cited = {source.reference for source in twin.sources if source.reference}
    return unit.revise(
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


def separate(unit: UnitOfWork, memory: Memory) -> None:
    """Take back what the others got from it, and never pair them again."""
    for successor in memories.pointing_at(unit, memory.id, "replaces"):
        relations.add(unit, successor.id, "coexists", memory.id)
        if memory.reason == Reason.BY_JUDGE:
            _take_back_key(unit, successor, memory.key)
    own = {source.place for source in memory.sources}
    for twin in memories.pointing_at(unit, memory.id, "absorbed"):
        relations.add(unit, twin.id, "coexists", memory.id)
        sources = tuple(source for source in twin.sources if source.place not in own)
        key = None if twin.key == memory.key else twin.key
        unit.revise(twin, "separate", sources=sources if sources or twin.deliberate else twin.sources, key=key)


def _take_back_key(unit: UnitOfWork, heir: Memory, key: str | None) -> None:
    """A judged replacement inherits the key, and hands it on when it is replaced in turn."""
    if key and heir.key == key:
        unit.revise(heir, "separate", key=None)
        for later in memories.pointing_at(unit, heir.id, "replaces") if heir.reason == Reason.BY_JUDGE else ():
            _take_back_key(unit, later, key)
