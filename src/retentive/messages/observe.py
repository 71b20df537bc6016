"""Records what was said: new messages, and edits of those that the thread already holds."""

from dataclasses import replace
from itertools import takewhile
from typing import get_args

from retentive import checks
from retentive.curation import admission, worker
from retentive.engine import Handle
from retentive.errors import ModelError, PolicyError
from retentive.messages import dedupe, intake
from retentive.privacy import pauses
from retentive.records import Curate, Memory, Outcome, Reason, Skipped, SkipReason, Source, Status, new_id
from retentive.search import embedding, lookup
from retentive.storage import jobs, memories, messages, threads, tombstones, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.chunks import sentences


def observe(handle: Handle, messages: object, *, thread: object, at: object, curate: str) -> Outcome:
    checks.choice("curate", curate, get_args(Curate))
    name = checks.optional_name("thread", thread) or new_id()
    batch = intake.prepare(handle, messages, name, checks.optional_moment("at", at))
    outcome = Outcome(name, skipped=batch.skipped)
    if not (batch.messages or batch.private_replies or batch.ends_private):
        return outcome
    with handle.in_bulk().write() as unit:
        _record(unit, batch, curate, outcome)
    try:
        embedding.embed_missing(handle)
        if curate == "now":
            worker.curate_thread(handle, outcome)
    except (ModelError, PolicyError) as error:
        raise type(error)(f"{error} The messages are saved, and maintain() or a worker will finish the job.") from error
    handle.follow_up()
    return lookup.fresh_outcome(handle, outcome)


def _record(unit: UnitOfWork, batch: intake.Batch, curate: str, outcome: Outcome) -> None:
    """One transaction holds the messages, their terms and their jobs."""
    news, muted = dedupe.classify(unit, batch), threads.get(unit, batch.thread).muted
    _turn_away(unit, news.erased, SkipReason.ERASED, outcome)
    tombstones.add(unit, [message.identity for message in batch.private_replies])
    if pauses.covers(unit, batch.thread):
        _turn_away(unit, news.added + news.edited, SkipReason.PAUSED, outcome)
        return
    replies = list(takewhile(lambda message: message.role != "user", news.added)) if muted else []
    _turn_away(unit, replies, SkipReason.REPLY, outcome)
    added = unit.add_messages(news.added[len(replies) :], batch.passages)
    threads.mute(unit, batch.thread, batch.ends_private or (muted and not added))
    for message in news.edited:
        _edit(unit, message)
    if added:
        threads.outdate_summaries(unit, [batch.thread])
    outcome.new_messages, held = len(added), admission.holds_messages(unit.policy)
    if held or curate != "never":
        waiting = [message.seq for message in added + news.edited if held or worker.is_read(unit.policy, message)]
        jobs.add(unit, waiting, parked=curate == "never")
    if held and curate == "never":
        outcome.skipped += [Skipped(message.id, SkipReason.HELD.value) for message in added]


def _turn_away(unit: UnitOfWork, unwanted: list[StoredMessage], reason: SkipReason, outcome: Outcome) -> None:
    if reason != SkipReason.ERASED:
        tombstones.add(unit, [message.identity for message in unwanted])  # or a resent transcript would add them
    outcome.skipped += [Skipped(message.id if message.id_given else None, reason.value) for message in unwanted]


def _edit(unit: UnitOfWork, edited: StoredMessage) -> None:
    """A memory follows its words to their place in the edited message. If they were changed, it loses that source."""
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
    if visibility.hides_sources(memory):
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
