"""Runs curation jobs. Each message is curated exactly once, whoever gets to it and whatever fails."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from retentive.curation import admission, candidates, reconcile, stretches
from retentive.curation.extract import Extraction, extract
from retentive.curation.stretches import Stretch
from retentive.engine import Engine, Handle
from retentive.errors import ModelError, PolicyError, RetentiveError
from retentive.models.curator import ConversationCurator, Writer
from retentive.models.encoder import in_parallel
from retentive.records import Outcome, Skipped
from retentive.search import embedding, lookup
from retentive.storage import jobs, messages, scrubbing, settings, threads, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text.chunks import FILLER

_BATCH = 32
_RETRYABLE = (ModelError, PolicyError)
_Drawn = dict[int, Extraction | RetentiveError]  # by each message's `seq`


class _Batch(NamedTuple):
    size: int
    outcome: Outcome
    errors: list[RetentiveError]


def is_read(engine: Engine, message: StoredMessage) -> bool:
    """People and trusted tools state facts. What the assistant did takes a curator that reads whole conversations."""
    if message.role == "tool":
        return message.speaker in engine.policy.trusted_tools
    return message.role == "user" or (message.role == "assistant" and isinstance(engine.curator, ConversationCurator))


def curate_thread(handle: Handle, outcome: Outcome) -> None:
    """Finish everything that the outcome's thread has waiting, and raise if any of it fails."""
    batches = list(_batches(handle, outcome.thread))
    for done in batches:
        for name in (*lookup.WRITTEN, "skipped"):
            getattr(outcome, name).extend(getattr(done.outcome, name))
    if errors := [error for done in batches for error in done.errors]:
        raise errors[0]


def curate_threads(queue: Iterable[tuple[Handle, str]]) -> Iterator[tuple[int, Outcome]]:
    """Each in turn, until one fails. After each batch it gives the count of messages so far, and what came of it."""
    count = 0
    for handle, thread in queue:
        for done in _batches(handle, thread):
            yield (count := count + done.size), done.outcome
            if done.errors:
                raise done.errors[0]
        handle.follow_up()


def curate_behind(handle: Handle, thread: str, *, catch_up: bool) -> None:
    """After the caller has gone on. With `catch_up`, it also takes a little of whatever else is queued."""
    list(_batches(handle, thread))
    if catch_up:
        next(_batches(handle, None), None)
    handle.follow_up()


def curate_due(handle: Handle) -> None:
    """A failure stays on its job, which is tried again later."""
    list(_batches(handle, None))


def record_llm_usage(handle: Handle) -> None:
    engine = handle.engine
    if isinstance(engine.curator, Writer) and (usage := engine.curator.take_usage()):
        with engine.database.write() as sql:
            sql.lock("llm_tokens")
            usage.update(settings.get(sql, "llm_tokens") or {})
            settings.put(sql, "llm_tokens", usage)


def _batches(handle: Handle, thread: str | None) -> Iterator[_Batch]:
    """A thread's jobs or, with none, those that are due."""
    handle, after = handle.in_bulk(), 0
    while claimed := _claim(handle, after, thread):
        errors = _curate(handle, claimed, outcome := Outcome(thread or ""))
        with handle.read() as scope:
            changed = [] if errors else sorted(jobs.waiting(scope, claimed))  # while they were being read
        errors += _curate(handle, changed, outcome) if changed else []
        embedding.catch_up(handle)
        record_llm_usage(handle)
        if admission.holds_messages(handle.engine.policy):
            scrubbing.scrub(handle.engine.database, rewrite_up_to=0)
        yield _Batch(len(claimed), outcome, errors)
        if len(claimed) < _BATCH or len(errors) == len(claimed):  # if all failed, the curator is down
            return
        after = max(claimed)


def _curate(handle: Handle, claimed: Collection[int], outcome: Outcome) -> list[RetentiveError]:
    """Stretches are read side by side, and committed in order. Returns the failures, each noted on its job."""
    errors, left = [], set(claimed)
    while left:
        with handle.read() as scope:
            waiting = messages.by_seq(scope, left)
            unread = [message for message in waiting.values() if is_read(handle.engine, message)]
            found = _stretches(handle, scope, unread)
        drawn = dict(chain(*in_parallel(partial(_extract, handle), found)))
        left = waiting.keys() - drawn.keys() if len(drawn) < len(unread) else set()
        errors += _commit_all(handle, [waiting[seq] for seq in sorted(waiting.keys() - left)], drawn, outcome)
    return errors


def _stretches(handle: Handle, scope: ScopeReader, unread: list[StoredMessage]) -> list[Stretch]:
    """After a failure each message is read alone, so that it cannot hold up its neighbours for good."""
    if not isinstance(handle.engine.curator, ConversationCurator):
        return stretches.singly(scope, unread)
    return stretches.foremost(scope, unread, together=not jobs.retried(scope, [message.seq for message in unread]))


def _commit_all(handle: Handle, read: list[StoredMessage], drawn: _Drawn, outcome: Outcome) -> list[RetentiveError]:
    """A message that is not to be kept stays queued while others borrow from it, within reach of any erasure."""
    borrowed = (source for one in drawn.values() if isinstance(one, Extraction) for source in one.borrowed)
    lent = {(one.thread, one.message_id) for one in borrowed if handle.engine.policy.keep_messages is False}
    errors, lingering = [], []
    for message in read:
        one, lends = drawn.get(message.seq, Extraction()), (message.thread, message.id) in lent
        result = one if isinstance(one, RetentiveError) else _commit(handle, message, one, outcome, lends=lends)
        if isinstance(result, RetentiveError):
            errors.append(result)
            with handle.write() as unit:
                jobs.fail(unit, message.seq, str(result))
        elif result and lends:
            lingering.append(message)
    for message in lingering:
        with handle.write() as unit:
            if current := _take(handle, unit, message, Extraction()):
                _discard(handle, unit, current, private=False)
    return errors


def _claim(handle: Handle, after: int, thread: str | None) -> list[int]:
    """It takes no lock on the scope, so workers wait neither for each other nor for its writers."""
    with handle.engine.write() as transaction:
        return jobs.claim(transaction.scope(handle.labels), after=after, limit=_BATCH, thread=thread)


def _extract(handle: Handle, stretch: Stretch) -> list[tuple[int, Extraction | RetentiveError]]:
    """By each message's `seq`."""
    seqs = [stretch.messages[at].seq for at in stretch.unread]
    try:
        return list(zip(seqs, extract(handle, stretch), strict=True))
    except _RETRYABLE as error:
        return [(seq, error) for seq in seqs]


def _commit(
    handle: Handle, message: StoredMessage, extraction: Extraction, outcome: Outcome, *, lends: bool = False
) -> RetentiveError | bool:
    """Whether this reading was the one that counted, or why it failed."""
    try:
        embedded = candidates.embed(handle, extraction.admitted)
        given = [replace(draft, given=extraction.verdicts.get(draft.memory.id)) for draft in embedded]
        with candidates.judged(handle, given) as (unit, drafts):
            if current := _take(handle, unit, message, extraction):
                known = visibility.stated_spans(unit, message)  # from before an edit, or an earlier reading
                for draft in drafts:
                    own = draft.memory.sources[0]
                    if not any(own.start < end and start < own.end for start, end in known):
                        reconcile.settle(handle, unit, draft).report(outcome)
                _release(unit, current, extraction)
                if lends:
                    jobs.add(unit, list(messages.by_seq(unit, [current.seq])))
                elif unit.policy.keep_messages is False:
                    _discard(handle, unit, current, private=extraction.private)
                outcome.skipped += [Skipped(message.id, str(reason)) for reason in extraction.skipped]
    except _RETRYABLE as error:
        return error
    return current is not None


def _take(handle: Handle, unit: UnitOfWork, read: StoredMessage, extraction: Extraction) -> StoredMessage | None:
    """Finish the message's job and return it as it now stands, unless words that were read have changed meanwhile."""
    current = messages.by_seq(unit, [read.seq]).get(read.seq)
    if current and is_read(handle.engine, current) and not _still_holds(unit, read, current, extraction):
        jobs.release(unit, read.seq)
        return None
    return current if jobs.finish(unit, read.seq) else None


def _still_holds(unit: UnitOfWork, read: StoredMessage, current: StoredMessage, extraction: Extraction) -> bool:
    """Whether what was quoted is still there to be shown: nobody has edited, erased or hidden it."""
    if current != read:
        return False
    if current.role == "assistant" and extraction.admitted:
        shown = visibility.visible_text(unit, current)
        if any(FILLER in shown[one.sources[0].start : one.sources[0].end] for one in extraction.admitted):
            return False
    for source, words in extraction.borrowed.items():
        lenders = messages.cited(unit, [source])
        queued = jobs.waiting(unit, [message.seq for message in lenders])
        if [stretches.shown(unit, message, queued)[source.start : source.end] for message in lenders] != [words]:
            return False
    return True


def _release(unit: UnitOfWork, message: StoredMessage, extraction: Extraction) -> None:
    """Erase what the policy forbids keeping, and let the rest be searched."""
    if message.hidden != extraction.private and unit.policy.keep_messages is not False:
        message = replace(message, hidden=extraction.private)
        messages.save(unit, [message])
        unit.reindex([message])
    _cut_echoes(unit, message, [message.text[start:end] for start, end in extraction.forbidden])
    unit.cut(message, extraction.forbidden)


def _discard(handle: Handle, unit: UnitOfWork, message: StoredMessage, *, private: bool) -> None:
    """Once it has gone, nothing would tell that a reply which is yet to be read repeats its hidden words."""
    if isinstance(handle.engine.curator, ConversationCurator) and message.role == "user":
        hidden = visibility.missing(message.text, "" if private else visibility.visible_text(unit, message))
        _cut_echoes(unit, message, [words for words in hidden if words.strip(FILLER)])
    if private:
        unit.unquote(message.thread, message.id)
    unit.discard([message])


def _cut_echoes(unit: UnitOfWork, message: StoredMessage, said: list[str]) -> None:
    if not said:
        return
    if reply := visibility.reply_to(unit, message):
        unit.cut(reply, visibility.echoes(reply.text, said))
    elif messages.before(unit, message.thread) == message:  # its reply is yet to come
        threads.mute(unit, message.thread)
