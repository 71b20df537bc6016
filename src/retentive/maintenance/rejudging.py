"""Finds the duplicates and conflicts that the write path had no chance to judge."""

from dataclasses import replace

from retentive.curation import candidates, reconcile
from retentive.curation.candidates import Draft
from retentive.maintenance.caretaker import Caretaker, batches
from retentive.models.sentence_model import Embedding
from retentive.models.space import unpack
from retentive.records import Memory, Status
from retentive.storage import memories, passages, schedule
from retentive.storage.schedule import Due


def rejudge(caretaker: Caretaker) -> None:
    """In the order said, each blind to those still waiting, so the result is what the write path would have given."""
    with caretaker.read() as scope:
        if not schedule.any_unjudged(scope):
            return
    waiting = set(queue := caretaker.due(Due.JUDGING))
    for id in queue:
        waiting.remove(id)
        with caretaker.read() as scope:
            memory = memories.get(scope, id)
        if memory and memory.status == Status.ACTIVE and id not in caretaker.retired:
            _settle(replace(caretaker, roles=frozenset(memory.readers)), memory, waiting)
    for batch in batches(caretaker.due(Due.NO_JUDGING)):
        with caretaker.write() as unit:
            memories.mark_unjudged(unit, schedule.memories(unit, Due.NO_JUDGING, among=batch), False)


def _settle(caretaker: Caretaker, memory: Memory, waiting: set[str]) -> None:
    with candidates.judged(caretaker, _embedded(caretaker, memory)) as (unit, [draft]):
        current = memories.get(unit, memory.id)
        if current and (current.version, current.status) == (memory.version, Status.ACTIVE):
            verdicts = [
                one for one in draft.verdicts if one[0].id not in caretaker.retired and one[0].id not in waiting
            ]
            alone = replace(current, replaces=())  # those are retired already, and may have other readers
            reconcile.settle(caretaker, unit, replace(draft, memory=alone, verdicts=verdicts), stored=True)


def _embedded(caretaker: Caretaker, memory: Memory) -> list[Draft]:
    space = caretaker.engine.spaces.current()
    with caretaker.read() as scope:
        packed = passages.vector_of(scope, memory.id, space.generation)
    return [Draft(memory, space, Embedding(unpack(packed)))] if packed else candidates.embed(caretaker, [memory])
