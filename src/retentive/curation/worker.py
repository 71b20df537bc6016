"""Runs curation jobs. Each message is curated exactly once, whoever gets to it and whatever fails."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from retentive.curation import admission, candidates, reconcile
from retentive.curation.extract import Extraction, extract
from retentive.engine import Handle
from retentive.errors import ModelError, PolicyError, RetentiveError
from retentive.models.curator import Writer
from retentive.models.encoder import in_parallel
from retentive.policy import Policy
from retentive.records import Outcome, Skipped
from retentive.search import embedding
from retentive.storage import jobs, messages, scrubbing, settings, threads, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks

_BATCH = 16
_RETRYABLE = (ModelError, PolicyError)


@dataclass(frozen=True)
class _Job:
    message: StoredMessage
    previous: str


def is_read(policy: Policy, message: StoredMessage) -> bool:
    """Only people and trusted tools state facts. A system prompt or the assistant's idea never does."""
    return message.role == "user" or (message.role == "tool" and message.speaker in policy.trusted_tools)


def curate_thread(handle: Handle, outcome: Outcome, on_progress: Callable[[int], None] | None = None) -> None:
    """Finish everything that the outcome's thread has waiting, and raise if any of it fails."""
    if errors := _run(handle, outcome, outcome.thread, on_progress):
        raise errors[0]


def curate_due(handle: Handle) -> None:
    """A failure stays on its job, which is tried again later."""
    _run(handle, Outcome(thread=""), None, None)


def record_llm_usage(handle: Handle) -> None:
    engine = handle.engine
    if isinstance(engine.curator, Writer) and (usage := engine.curator.take_usage()):
        with engine.database.write() as sql:
            sql.lock("llm_tokens")
            usage.update(settings.get(sql, "llm_tokens") or {})
            settings.put(sql, "llm_tokens", usage)


def _run(
    handle: Handle, outcome: Outcome, thread: str | None, on_progress: Callable[[int], None] | None
) -> list[RetentiveError]:
    errors: list[RetentiveError] = []
    handle, after = handle.in_bulk(), 0
    while batch := _claim(handle, after, thread):
        failures = _curate(handle, batch, outcome)
        errors += failures
        embedding.catch_up(handle)
        record_llm_usage(handle)
        if on_progress:
            on_progress(len(batch))
        if len(batch) < _BATCH or len(failures) == len(batch):  # if all failed, the curator is down
            break
        after = batch[-1].message.seq
    if admission.holds_messages(handle.engine.policy):
        scrubbing.scrub(handle.engine.database, rewrite_up_to=0)
    return errors


def _curate(handle: Handle, batch: list[_Job], outcome: Outcome) -> list[RetentiveError]:
    """Messages are read side by side, and committed in order. Returns the failures, each noted on its job."""
    errors = []
    for job, drawn in zip(batch, in_parallel(lambda job: _extract(handle, job), batch), strict=True):
        if error := drawn if isinstance(drawn, RetentiveError) else _commit(handle, job.message, drawn, outcome):
            errors.append(error)
            with handle.write() as unit:
                jobs.fail(unit, job.message.seq, str(error))
    return errors


def _claim(handle: Handle, after: int, thread: str | None) -> list[_Job]:
    """It takes no lock on the scope, so workers wait neither for each other nor for its writers."""
    with handle.engine.write() as transaction:
        claimed = jobs.claim(transaction.scope(handle.labels), after=after, limit=_BATCH, thread=thread)
    with handle.read() as scope:
        return [
            _Job(message, _previous(scope, message)) for _, message in sorted(messages.by_seq(scope, claimed).items())
        ]


def _previous(scope: ScopeReader, message: StoredMessage) -> str:
    before = messages.before(scope, message.thread, message.at, message.seq)
    if before is None or (before.role, before.speaker) == (message.role, message.speaker):
        return ""
    private = before.hidden and not jobs.waiting(scope, [before.seq])
    return "" if private else chunks.show(visibility.visible_text(scope, before)[-2000:])


def _extract(handle: Handle, job: _Job) -> Extraction | RetentiveError:
    if not is_read(handle.engine.policy, job.message):
        return Extraction()
    try:
        return extract(handle, job.message, job.previous)
    except _RETRYABLE as error:
        return error


def _commit(handle: Handle, message: StoredMessage, extraction: Extraction, outcome: Outcome) -> RetentiveError | None:
    try:
        with candidates.judged(handle, candidates.embed(handle, extraction.admitted)) as (unit, drafts):
            if current := _take(unit, message):
                known = {span for _, span in visibility.spans_of(unit, message)}  # from before an edit
                for draft in drafts:
                    if (draft.memory.sources[0].start, draft.memory.sources[0].end) not in known:
                        reconcile.settle(handle, unit, draft).report(outcome)
                _release(unit, current, extraction)
                outcome.skipped += [Skipped(message.id, str(reason)) for reason in extraction.skipped]
    except _RETRYABLE as error:
        return error
    return None


def _take(unit: UnitOfWork, read: StoredMessage) -> StoredMessage | None:
    """Finish the message's job and return it as it now stands, unless that reading of it is no longer wanted."""
    current = messages.by_seq(unit, [read.seq]).get(read.seq)
    if current and current != read and is_read(unit.policy, current):  # it was edited or partly erased meanwhile
        jobs.release(unit, read.seq)
        return None
    return current if jobs.finish(unit, read.seq) else None


def _release(unit: UnitOfWork, message: StoredMessage, extraction: Extraction) -> None:
    """Erase what the policy forbids keeping, and let the rest be searched."""
    if message.hidden != extraction.private and unit.policy.keep_messages is not False:
        message = replace(message, hidden=extraction.private)
        messages.save(unit, [message])
        unit.reindex([message])
    if extraction.forbidden:
        if reply := visibility.reply_to(unit, message):
            said = [message.text[start:end] for start, end in extraction.forbidden]
            unit.cut(reply, visibility.echoes(reply.text, said))
        elif messages.before(unit, message.thread) == message:  # its reply is yet to come
            threads.mute(unit, message.thread)
        unit.cut(message, extraction.forbidden)
    if unit.policy.keep_messages is False:
        unit.discard([message])
