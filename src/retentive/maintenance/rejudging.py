"""Finds the duplicates and conflicts that the write path had no chance to judge."""

from dataclasses import replace

from retentive.curation import candidates, reconcile, remember
from retentive.maintenance.caretaker import Caretaker, batches
from retentive.models.sentence_model import Embedding
from retentive.models.space import unpack
from retentive.records import Memory, Outcome, Status
from retentive.storage import memories, passages

_UNJUDGED = "SELECT id FROM memories WHERE scope = :scope AND unjudged = 1"
_COMPARABLE = f"{memories.LIVE} AND reconcile = 1"  # a pending memory is judged when it is approved


def rejudge(caretaker: Caretaker) -> None:
    """In the order said, each blind to those still waiting, so the result is what the write path would have given."""
    if not caretaker.due(f"{_UNJUDGED} LIMIT 1"):
        return
    queue = caretaker.due(f"{_UNJUDGED} AND {_COMPARABLE} ORDER BY confirmed_at, seq")
    waiting = set(queue)
    for id in queue:
        waiting.remove(id)
        with caretaker.own() as rows:
            memory = memories.get(rows, id) if rows else None
        if memory and memory.status == Status.ACTIVE and id not in caretaker.retired:
            _settle(replace(caretaker, roles=frozenset(memory.readers)), memory, waiting)
    moot = f"{_UNJUDGED} AND NOT ({_COMPARABLE})"
    for batch in batches(caretaker.due(moot)):
        with caretaker.change_existing() as change:
            if change:
                memories.mark_unjudged(change, change.column(f"{moot} AND id IN :ids", ids=batch), False)


def _settle(caretaker: Caretaker, memory: Memory, waiting: set[str]) -> None:
    case = _case(caretaker, memory)
    with candidates.judged(caretaker, [case]) as change:
        current = memories.get(change, memory.id) if change else None
        if not change or not current or (current.version, current.status) != (memory.version, Status.ACTIVE):
            return
        case.draft = replace(current, replaces=())  # those are retired already, and may have other readers
        case.rivals = [
            (rival, verdict)
            for rival, verdict in case.rivals
            if rival.id not in caretaker.retired and rival.id not in waiting
        ]
        reconcile.settle(caretaker, change, case, Outcome(thread=""), stored=True)


def _case(caretaker: Caretaker, memory: Memory) -> candidates.Case:
    space = caretaker.engine.spaces.current()
    with caretaker.own() as rows:
        packed = passages.vector_of(rows, memory.id, space.generation) if rows else None
    return candidates.Case(memory, space, Embedding(unpack(packed))) if packed else remember.case_for(caretaker, memory)
