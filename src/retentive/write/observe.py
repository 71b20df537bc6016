"""Recording what happened."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, get_args

from retentive import checks
from retentive.engine import Handle
from retentive.errors import ModelError
from retentive.policy import Policy
from retentive.records import Outcome, Skipped, Status
from retentive.storage import jobs, memories, messages, threads
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change
from retentive.write import admission, curation, indexing, intake, ledger, novelty

Curate = Literal["now", "later", "never"]


def observe(
    handle: Handle,
    given: object,
    *,
    thread: object = None,
    at: object = None,
    curate: str = "now",
    on_progress: Callable[[int], None] | None = None,
) -> Outcome:
    checks.choice("curate", curate, get_args(Curate))
    batch = _read(handle, given, checks.optional_name("thread", thread), at)
    outcome = Outcome(batch.thread, skipped=batch.skipped)
    if not batch.messages:
        return outcome
    with handle.change() as change:
        _record(change, handle.engine.policy, batch, curate, outcome)
    try:
        indexing.embed_missing(handle)
        if curate == "now":
            curation.curate_thread(handle, outcome, on_progress)
    except ModelError as error:
        raise ModelError(f"{error} The messages are saved, and maintain() or a worker will finish the job.") from error
    return outcome


def _read(handle: Handle, given: object, thread: str | None, at: object) -> intake.Batch:
    now, said_at = handle.engine.now(), checks.optional_moment("at", at)
    with handle.own() as rows:
        last = messages.before(rows, thread, said_at or now) if rows and thread else None
    return intake.read(given, thread or intake.new_id(), said_at, now, last.text if last else "")


def _record(change: Change, policy: Policy, batch: intake.Batch, curate: str, outcome: Outcome) -> None:
    """One transaction holds the messages, their terms and their jobs."""
    news = novelty.find(change, batch)
    outcome.skipped += [Skipped(_own_id(message), "it was erased earlier") for message in news.buried]
    if change.paused or threads.get(change, batch.thread).paused:
        unseen = news.added + news.edited
        messages.bury(change, [message.identity for message in unseen])  # or a resent transcript would add them
        outcome.skipped += [Skipped(_own_id(message), "memory is paused") for message in unseen]
        return

    held = admission.holds_messages(policy)
    added = [replace(message, seq=change.next_seq(), hidden=held) for message in news.added]
    edited = [replace(message, hidden=held) for message in news.edited]
    messages.save(change, added + edited)
    indexing.index_new(change, policy, added)
    for message in edited:
        _follow_edit(change, policy, message)
    if added:
        threads.outdate_summaries(change, [batch.thread])
    outcome.new_messages = len(added)

    if held or curate != "never":
        waiting = [message.seq for message in added + edited if held or curation.is_read(policy, message)]
        jobs.add(change, waiting, parked=curate == "never")
    if held and curate == "never":
        outcome.skipped += [Skipped(message.id, "the policy holds it back until it is curated") for message in added]


def _follow_edit(change: Change, policy: Policy, message: StoredMessage) -> None:
    """A memory follows its words to their new place. If they were edited out, it loses that source."""
    ledger.drop_summaries(change, [message.thread])
    for memory in memories.drawn_from(change, message.thread, [message.id]):
        sources = []
        for source in memory.sources:
            if (source.thread, source.message_id) != (message.thread, message.id):
                sources.append(source)
            elif span := admission.locate(memory.text, message.text):
                sources.append(replace(source, start=span[0], end=span[1]))
        memory = ledger.revise(change, policy, memory, "follow edit", sources=tuple(sources))
        if not sources and not memory.deliberate and memory.status in (Status.ACTIVE, Status.PENDING):
            ledger.revise(change, policy, memory, "archive", status=Status.ARCHIVED, reason="its message was edited")
    indexing.reindex(change, policy, [message])


def _own_id(message: StoredMessage) -> str | None:
    return message.id if message.id_given else None
