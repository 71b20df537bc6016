"""Runs curation jobs. Each message is curated exactly once, whoever gets to it and whatever fails."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from retentive.curation import admission, candidates, extract, reconcile
from retentive.engine import Engine, Handle
from retentive.errors import ModelError, PolicyError, RetentiveError
from retentive.index import embedding
from retentive.messages import intake
from retentive.models.curator import Writer
from retentive.models.encoder import in_parallel
from retentive.policy import Policy
from retentive.privacy import scrubbing
from retentive.records import Outcome, Skipped
from retentive.storage import history, jobs, messages, scopes, settings, threads
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change, Rows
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


def curate_due(handle: Handle, outcome: Outcome) -> None:
    """A failure stays on its job, which is tried again later."""
    with handle.own() as rows:
        due = rows is not None and jobs.any_due(rows)
    if due:
        _run(handle, outcome, None, None)


def record_llm_usage(engine: Engine) -> None:
    if isinstance(engine.curator, Writer) and (usage := engine.curator.take_usage()):
        with engine.database.write() as sql:
            sql.lock("llm_tokens")
            usage.update(settings.get(sql, "llm_tokens") or {})
            settings.put(sql, "llm_tokens", usage)


def _run(
    handle: Handle, outcome: Outcome, thread: str | None, on_progress: Callable[[int], None] | None
) -> list[RetentiveError]:
    errors: list[RetentiveError] = []
    after = 0
    while batch := _claim(handle, after, thread):
        failures = _curate(handle, batch, outcome)
        errors += failures
        embedding.catch_up(handle)
        record_llm_usage(handle.engine)
        if on_progress:
            on_progress(len(batch))
        if len(batch) < _BATCH or len(failures) == len(batch):  # if all failed, the curator is down
            break
        after = batch[-1].message.seq
    if admission.holds_messages(handle.engine.policy):
        scrubbing.scrub(handle.engine, rewrite_up_to=0)
    return errors


def _curate(handle: Handle, batch: list[_Job], outcome: Outcome) -> list[RetentiveError]:
    """Messages are read side by side, and committed in order. Returns the failures, each noted on its job."""
    errors = []
    for job, drawn in zip(batch, in_parallel(lambda job: _draw(handle, job), batch), strict=True):
        if error := drawn if isinstance(drawn, RetentiveError) else _commit(handle, job.message, drawn, outcome):
            errors.append(error)
            with handle.change_existing() as change:
                if change:
                    jobs.fail(change, job.message.seq, str(error))
    return errors


def _claim(handle: Handle, after: int, thread: str | None) -> list[_Job]:
    """It takes no lock on the scope, so workers wait neither for each other nor for its writers."""
    with handle.engine.database.write() as sql:
        if not (rows := scopes.exactly(sql, handle.labels, handle.engine.now())):
            return []
        claimed = jobs.claim(rows, after=after, limit=_BATCH, thread=thread)
    with handle.own() as rows:
        found = messages.by_seq(rows, claimed) if rows else {}
        return [_Job(found[seq], _previous(rows, found[seq])) for seq in sorted(found) if rows]


def _previous(rows: Rows, message: StoredMessage) -> str:
    before = messages.before(rows, message.thread, message.at, message.seq)
    if before is None or (before.role, before.speaker) == (message.role, message.speaker):
        return ""
    private = before.hidden and not jobs.waiting(rows, [before.seq])
    return "" if private else chunks.show(history.without(rows, before)[-2000:])


def _draw(handle: Handle, job: _Job) -> extract.Drafts | RetentiveError:
    if not is_read(handle.engine.policy, job.message):
        return extract.Drafts()
    try:
        return extract.draw(handle, job.message, job.previous)
    except _RETRYABLE as error:
        return error


def _commit(handle: Handle, message: StoredMessage, drafts: extract.Drafts, outcome: Outcome) -> RetentiveError | None:
    try:
        cases = candidates.cases_for(handle, drafts.admitted)
        with candidates.judged(handle, cases) as change:
            if change and (current := _take(change, handle.engine.policy, message)):
                known = {span for _, span in history.spans_of(change, message)}  # from before an edit
                for case in cases:
                    if (case.draft.sources[0].start, case.draft.sources[0].end) not in known:
                        reconcile.settle(handle, change, case, outcome)
                _release(change, handle.engine.policy, current, drafts)
                outcome.skipped += [Skipped(message.id, reason) for reason in drafts.skipped]
    except _RETRYABLE as error:
        return error
    return None


def _take(change: Change, policy: Policy, read: StoredMessage) -> StoredMessage | None:
    """Finish the message's job and return it as it now stands, unless that reading of it is no longer wanted."""
    current = messages.by_seq(change, [read.seq]).get(read.seq)
    if current and current != read and is_read(policy, current):  # it was edited or partly erased meanwhile
        jobs.release(change, read.seq)
        return None
    return current if jobs.finish(change, read.seq) else None


def _release(change: Change, policy: Policy, message: StoredMessage, drafts: extract.Drafts) -> None:
    """Erase what the policy forbids keeping, and let the rest be searched."""
    if message.hidden != drafts.private and policy.keep_messages is not False:
        message = replace(message, hidden=drafts.private)
        messages.save(change, [message])
        embedding.reindex(change, policy, [message])
    if drafts.forbidden:
        if reply := history.reply_to(change, message):
            said = [message.text[start:end] for start, end in drafts.forbidden]
            scrubbing.cut(change, policy, reply, history.echoes(reply.text, said))
        elif messages.before(change, message.thread, intake.END_OF_TIME) == message:  # its reply is yet to come
            threads.mute(change, message.thread)
        scrubbing.cut(change, policy, message, drafts.forbidden)
    if policy.keep_messages is False:
        scrubbing.discard(change, [message])
