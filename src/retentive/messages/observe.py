"""Recording what happened."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from typing import get_args

from retentive import checks
from retentive.curation import admission, worker
from retentive.engine import Handle
from retentive.errors import ModelError, PolicyError
from retentive.index import embedding
from retentive.messages import dedupe, edits, intake
from retentive.policy import Policy
from retentive.records import Curate, Outcome, Skipped
from retentive.storage import jobs, messages, threads
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change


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
    name = checks.optional_name("thread", thread) or intake.new_id()
    batch = intake.read(handle, given, name, checks.optional_moment("at", at))
    outcome = Outcome(batch.thread, skipped=batch.skipped)
    if not (batch.messages or batch.private_replies or batch.ends_private):
        return outcome
    with handle.change() as change:
        _record(change, handle.engine.policy, batch, curate, outcome)
    try:
        embedding.embed_missing(handle)
        if curate == "now":
            worker.curate_thread(handle, outcome, on_progress)
    except (ModelError, PolicyError) as error:
        raise type(error)(f"{error} The messages are saved, and maintain() or a worker will finish the job.") from error
    return outcome


def _record(change: Change, policy: Policy, batch: intake.Batch, curate: str, outcome: Outcome) -> None:
    """One transaction holds the messages, their terms and their jobs."""
    news, thread = dedupe.find(change, batch), threads.get(change, batch.thread)
    outcome.skipped += [Skipped(_own_id(message), "it was erased earlier") for message in news.buried]
    messages.bury(change, [message.identity for message in batch.private_replies])
    if change.paused or thread.paused:
        _turn_away(change, news.added + news.edited, "memory is paused", outcome)
        return
    replies = list(takewhile(lambda message: message.role != "user", news.added)) if thread.muted else []
    _turn_away(change, replies, "it replies to something that is not kept", outcome)
    fresh = news.added[len(replies) :]
    threads.mute(change, batch.thread, batch.ends_private or (thread.muted and not fresh))

    held = admission.holds_messages(policy)
    added = [replace(message, seq=change.next_seq(), hidden=held) for message in fresh]
    edited = [replace(message, hidden=held) for message in news.edited]
    messages.save(change, added)
    embedding.index_new(change, policy, added)
    for message in edited:
        edits.apply(change, policy, message)
    if added:
        threads.outdate_summaries(change, [batch.thread])
    outcome.new_messages = len(added)

    if held or curate != "never":
        waiting = [message.seq for message in added + edited if held or worker.is_read(policy, message)]
        jobs.add(change, waiting, parked=curate == "never")
    if held and curate == "never":
        outcome.skipped += [Skipped(message.id, "the policy holds it back until it is curated") for message in added]


def _turn_away(change: Change, unwanted: list[StoredMessage], reason: str, outcome: Outcome) -> None:
    messages.bury(change, [message.identity for message in unwanted])  # or a resent transcript would add them
    outcome.skipped += [Skipped(_own_id(message), reason) for message in unwanted]


def _own_id(message: StoredMessage) -> str | None:
    return message.id if message.id_given else None
