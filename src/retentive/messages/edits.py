"""What happens to memories when the message that they came from is edited."""

from dataclasses import replace

from retentive.records import Memory, Reason, Source, Status
from retentive.storage import history, memories, messages
from retentive.storage.messages import StoredMessage
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.chunks import sentences


def apply(unit: UnitOfWork, edited: StoredMessage) -> None:
    """A memory follows its words to their new place. If they were changed, it loses that source."""
    was = messages.by_seq(unit, [edited.seq])[edited.seq].text
    messages.save(unit, [edited])
    unit.drop_summaries([edited.thread])
    for memory in memories.drawn_from(unit, edited.thread, [edited.id]):
        sources = tuple(filter(None, (_follow(memory, source, was, edited) for source in memory.sources)))
        orphaned = not sources and not memory.deliberate
        if orphaned:  # an empty span keeps it within reach of forgetting the thread
            sources = (replace(edited.span(0, 0), outdated=True),)
        memory = unit.revise(memory, "follow edit", sources=sources)
        if orphaned and memory.status in (Status.ACTIVE, Status.PENDING):
            unit.archive(memory, Reason.EDITED)
    unit.reindex([edited])


def _follow(memory: Memory, source: Source, was: str, edited: StoredMessage) -> Source | None:
    """Held-back words stay so wherever they stand. Others keep their meaning only with their whole sentence."""
    if (source.thread, source.message_id) != (edited.thread, edited.id):
        return source
    if history.stands_in(memory):
        span = chunks.locate(was[source.start : source.end], edited.text)
        return replace(source, start=span[0], end=span[1]) if span else None
    around = [(start, end) for start, end in sentences(was) if start < source.end and end > source.start]
    if not around:
        return None
    first, words = around[0][0], was[around[0][0] : around[-1][1]]
    starts, ends = zip(*sentences(edited.text), strict=True)
    for start in starts:
        if edited.text.startswith(words, start) and start + len(words) in ends:
            return replace(source, start=source.start + start - first, end=source.end + start - first)
    return None
