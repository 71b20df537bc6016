"""Erasure on request. This chooses what goes; `cascade.py` follows it to all that was derived from it."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

import numpy as np

from retentive import checks, memory_fields
from retentive.access import rights
from retentive.engine import Engine, Handle
from retentive.errors import InputError
from retentive.privacy.cascade import Eraser
from retentive.privacy.erase_text import Needle, sweep
from retentive.records import Erasure, Labels, Memory, Message
from retentive.search import lookup, vectors
from retentive.storage import api_keys, embedders, index_jobs, jobs, memories, messages, scrubbing, threads, visibility
from retentive.storage.counts import Counts
from retentive.storage.scopes import ScopeReader, Transaction
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text.terms import terms

_SCOPES_AT_ONCE = 200  # a server has room for only so many locks
_MOST = 100  # repeats that are reported
_ENOUGH = 0.5  # of a statement's words, for a message to count as repeating it


def forget(handle: Handle, *, id: object, thread: object, containing: object, source: object, dry_run: bool) -> Erasure:
    """A dry run does the same work, and rolls it back."""
    erase_chosen, result = _chosen(handle, id, thread, containing, source), Erasure(dry_run=dry_run)
    with handle.in_bulk().write(dry_run=dry_run) as unit:
        guarded = _unreadable(handle.engine, unit)
        subject = erase_chosen(Eraser(unit, result))
        rights.refuse_if_unreadable(guarded ^ _unreadable(handle.engine, unit))
        if counts := _counts(result):
            jobs.forget_errors(unit)
            unit.log("forget", subject, counts)
            scrubbing.owe(unit)
    if not dry_run:
        result.scrubbed = _scrub(handle.engine, [unit.id])
        handle.follow_up()
    return result


def erase(
    engine: Engine, *, labels: Mapping[str, object], whole_tenant: object, actor: object, dry_run: bool
) -> Erasure:
    """Every scope that carries the labels, whole: not even a tombstone is left."""
    within, name, result = checks.in_tenant(labels), checks.name("actor", actor), Erasure(dry_run=dry_run)
    if len(within) == 1 and not (labels.get("tenant") is not None and whole_tenant is True):
        raise InputError(
            "Say whom to erase, such as user='ada'. For a whole tenant, name it and pass whole_tenant=True."
        )
    with engine.read() as transaction:
        found, erased = transaction.carrying(within), []
        rights.refuse_if_unreadable([one for scope in found for one in _unreadable(engine, scope)])
    for start in range(0, len(found) or 1, _SCOPES_AT_ONCE):
        with engine.write(dry_run=dry_run) as transaction:
            log = UnitOfWork(transaction, Labels(within["tenant"]), name)  # every erasure takes this lock first
            batch = [UnitOfWork(transaction, scope.labels, name) for scope in found[start : start + _SCOPES_AT_ONCE]]
            _erase_scopes(transaction, batch, result)
            api_keys.delete_links(transaction.sql, within)
            if batch and result.scopes == len(found) and len(within) > 1:
                log.log("erase", reason=_counts(result))
                log.finish()
        erased += [unit.id for unit in batch]
    if not dry_run:
        engine.cache.drop(set(erased))
        for id in erased:
            engine.publish(id)
        result.scrubbed = _scrub(engine, erased)
    return result


def _chosen(
    handle: Handle, id: object, thread: object, containing: object, source: object
) -> Callable[[Eraser], str | None]:
    """What to do under the lock. That gives the memory's id, for the audit log, if it was asked for by id.

    A thread, a source or a text goes whatever its `readers`, or the erasure would only seem complete.
    """
    match (id is not None, thread is not None, containing is not None, source is not None):
        case (True, _, False, False):
            return _by_id(handle, checks.name("id", id), checks.optional_name("thread", thread))
        case (False, True, False, False):
            return partial(Eraser.erase_thread, thread=checks.name("thread", thread))
        case (False, False, True, False):
            needle = Needle(containing)
            with handle.read() as scope:  # or the answer would tell whether those memories hold the text
                rights.refuse_if_unreadable(_unreadable(handle.engine, scope))
            return partial(sweep, needle=needle)
        case (False, False, False, True):
            return partial(Eraser.erase_reference, reference=memory_fields.label("source", source))
    raise InputError("Say what to forget with one of: an id, thread=, containing= or source=.")


def _by_id(handle: Handle, id: str, thread: str | None) -> Callable[[Eraser], str | None]:
    """A memory, or else a message."""
    with handle.read() as scope:
        if thread is not None or not memories.exists(scope, id):
            return partial(_forget_message, handle, id, thread)
        return partial(_forget_memory, handle, id, _possible_repeats(handle, scope, handle.require(scope, id)))


def _forget_memory(handle: Handle, id: str, suspects: Collection[int], eraser: Eraser) -> str:
    memory = handle.require(eraser.unit, id)
    threads.stop_summarizing(eraser.unit, [id])
    eraser.erase_memories([memory])
    eraser.result.repeats = _remaining(handle, eraser.unit, memory, suspects)
    return id


def _forget_message(handle: Handle, id: str, thread: str | None, eraser: Eraser) -> None:
    """One that retention has deleted is still known to the memories drawn from it."""
    match [name for name in messages.threads_with(eraser.unit, id) if thread in (None, name)]:
        case []:
            raise handle.missing(id)
        case [name] if message := messages.by_id(eraser.unit, name, [id]).get(id):
            eraser.erase_message(message)
        case [name]:
            eraser.erase_drawn_from(name, id)
        case several:
            raise InputError(f"{len(several)} threads have a message with this id. Name one with thread=.")


def _possible_repeats(handle: Handle, scope: ScopeReader, memory: Memory) -> set[int]:
    """Messages with enough of its words, the rare ones counting most, and the replies to its sources."""
    index = handle.engine.index(scope, embedders.record(scope.sql), vectors.extent(handle.engine, scope))
    shared = index.shared_words(memory.text) * (index.alive & ~index.is_memory())
    best = np.flatnonzero(shared >= _ENOUGH - 1e-6)
    seqs = index["owner"][best[np.argsort(-shared[best])]][: _MOST + len(memory.sources)].tolist()
    said = messages.cited(scope, memory.sources)
    return {*seqs, *(reply.seq for message in said if (reply := visibility.reply_to(scope, message)))}


def _remaining(handle: Handle, scope: ScopeReader, memory: Memory, suspected: Collection[int]) -> list[Message]:
    """Those of the suspects that still repeat it, now that it has been cut out of its sources."""
    wanted = set(terms(memory.text))
    sources = {(source.thread, source.message_id) for source in memory.sources}

    def repeats(message: Message) -> bool:
        shared = wanted.intersection(terms(message.text))
        return len(shared) > (_ENOUGH * len(wanted) if (message.thread, message.id) in sources else 0)

    found = sorted(messages.by_seq(scope, suspected).values(), key=messages.cursor)
    return list(filter(repeats, lookup.shown(handle, scope, found)))


def _erase_scopes(transaction: Transaction, batch: list[UnitOfWork], result: Erasure) -> None:
    counts = Counts(transaction, batch)
    result.scopes += len(batch)
    result.memories += sum(counts.memories().values())
    result.messages += counts.messages()
    for unit in () if result.dry_run else batch:
        unit.erase()
        scrubbing.owe(unit)


def _unreadable(engine: Engine, scope: ScopeReader) -> set[tuple[str, int]]:
    """The memories that a server's key may not read, each with its number of sources."""
    found = [] if rights.is_unlimited(engine.key) else memories.restricted(scope)
    return {(id, sources) for id, readers, sources in found if not rights.may_read(engine.key, readers)}


def _scrub(engine: Engine, changed: list[int]) -> bool:
    with engine.database.read() as sql:
        unsent = index_jobs.due(sql, changed)
    return scrubbing.scrub(engine.database) and not unsent


def _counts(result: Erasure) -> str:
    counts = {name: getattr(result, name) for name in ("scopes", "memories", "messages", "spans")}
    return ", ".join(f"{name}: {count}" for name, count in counts.items() if count)
