"""Reads a scope's history again with today's curator. Whatever a person wrote or decided stays as it is."""

from collections.abc import Callable, Collection, Mapping

from retentive import checks
from retentive.curation import worker
from retentive.engine import Handle
from retentive.privacy import pauses
from retentive.records import Kind, Memory, Origin, Reason, Recuration, Status
from retentive.storage import events, jobs, memories, messages, relations, scrubbing, settings, tombstones, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text.chunks import FILLER

_Place = tuple[str | None, str | None]  # a thread, and a message's id
_BY_A_PERSON = {"correct", "approve", "reject", "restore", "complete", "reopen", "feedback", "keep both"}


def recurate(handle: Handle, *, dry_run: bool, on_progress: Callable[[int, int], None] | None) -> Recuration:
    """One transaction drops the old reading and queues every message, so a second call only has to finish the jobs."""
    result = Recuration(dry_run=checks.flag("dry_run", dry_run))
    with handle.write(dry_run=dry_run) as unit:
        pauses.refuse_if_paused(unit)
        under_way = f"recurating {unit.id}"
        if unit.exists and not jobs.any_up_to(unit, settings.get(unit.sql, under_way) or 0):
            _start_over(handle, unit, result)
            settings.put(unit.sql, under_way, unit.last_seq)
        waiting = jobs.threads(unit)
    result.messages = sum(queued.size for queued in waiting)
    if unit.exists and not dry_run:
        for done, outcome in worker.curate_threads((handle, queued.thread) for queued in waiting):
            result.added += len(outcome.added) + len(outcome.pending)
            if on_progress:
                on_progress(done, result.messages)
        with handle.engine.database.write() as sql:
            settings.put(sql, under_way, None)
    return result


def _start_over(handle: Handle, unit: UnitOfWork, result: Recuration) -> None:
    every, read = {memory.id: memory for memory in memories.every(unit)}, _to_read(handle, unit)
    kept = _with_past(unit, every, {id for id, one in every.items() if not _is_only_the_curators(unit, one, read)})
    dropped = [memory for id, memory in every.items() if id not in kept]
    still_replaced = {former for id in kept for former in every[id].replaces}
    for id in {id for memory in dropped for id in memory.replaces} & kept - still_replaced:
        if (every[id].status, every[id].reason) == (Status.SUPERSEDED, Reason.BY_JUDGE):
            unit.revise(every[id], "reinstate", status=Status.ACTIVE, reason=None, valid_until=None)
    unit.remove([memory.id for memory in dropped])
    tombstones.add(unit, [("memory", memory.id) for memory in dropped])  # or an older export would bring them back
    unit.drop_summaries({source.thread for memory in dropped for source in memory.sources if source.thread})
    scrubbing.owe(unit)
    jobs.add(unit, list(read.values()))
    result.dropped, result.kept = len(dropped), len(kept)
    unit.log("recurate", reason=f"memories dropped: {len(dropped)}, kept: {len(kept)}")


def _to_read(handle: Handle, unit: UnitOfWork) -> dict[_Place, int]:
    """Each message's `seq`."""
    has_forgotten = events.records_erasure(unit)
    return {
        (message.thread, message.id): message.seq
        for message in messages.every(unit)
        if not message.hidden and worker.is_read(handle.engine, message)
        if not (has_forgotten and _may_echo_the_erased(unit, message))
    }


def _may_echo_the_erased(unit: UnitOfWork, message: StoredMessage) -> bool:
    if message.role != "assistant":
        return False
    asked = messages.before(unit, message.thread, message.at, message.seq)
    return asked is None or asked.role != "user" or FILLER in asked.text


def _with_past(unit: UnitOfWork, every: Mapping[str, Memory], ids: set[str]) -> set[str]:
    """These and all that they replaced or absorbed, which a new reading could otherwise set against them."""
    found = set[str]()
    while ids := (ids & every.keys()) - found:
        found |= ids
        ids = {one.id for one in memories.absorbed(unit, ids)}.union(*(every[id].replaces for id in ids))
    return found


def _is_only_the_curators(unit: UnitOfWork, memory: Memory, read: Collection[_Place]) -> bool:
    """Whether reading its messages again takes its place: they are all still there, and nobody has touched it.

    One that hides its words stays too, or they would show until their message had been read. So does a finished task.
    """
    if memory.deliberate or memory.pinned or memory.key or memory.done_at or memory.origin == Origin.INFERRED:
        return False
    if visibility.hides_sources(memory) or memory.reason in (Reason.BY_CALLER, Reason.EDITED):
        return False
    if memory.status == Status.SUPERSEDED and not memories.pointing_at(unit, memory.id, "replaces"):
        return False  # what replaced it has been forgotten
    stating = {(source.thread, source.message_id) for source in memory.sources if not source.supports}
    return (
        memory.kind != Kind.SUMMARY
        and bool(stating)
        and all(place in read for place in stating)
        and all(messages.cited(unit, [source]) for source in memory.context)
        and not any(relations.related(unit, [memory.id], "coexists", back=back) for back in (False, True))
        and _BY_A_PERSON.isdisjoint(event.action for event in events.every(unit, subject=memory.id))
    )
