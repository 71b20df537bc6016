"""Erasure on request. What goes takes with it everything derived from it, and then its bytes."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

import numpy as np

from retentive import checks
from retentive.access import rights
from retentive.curation import arguments
from retentive.engine import Engine, Handle
from retentive.errors import AccessError, InputError
from retentive.privacy import scrubbing
from retentive.privacy.eraser import Eraser
from retentive.privacy.sweep import Needle, sweep
from retentive.records import Erasure, Labels, Memory, Message
from retentive.search import lookup, vectors
from retentive.storage import api_keys, embedders, events, history, index_jobs, memories, messages, scopes, threads
from retentive.storage.scopes import Change, Rows
from retentive.text.terms import terms

_SCOPES_AT_ONCE = 200  # a server has room for only so many locks
_ERROR_ERASED = "The error's text was erased with other words. Run maintain(retry_failed=True) to try again."
_BEYOND_THE_KEY = (
    "This could erase memories that the key has no role to read, so nothing was erased. "
    "Forget memories one by one, or ask an administrator."
)

_MOST = 100
_ENOUGH = 0.5  # of the statement's words


def forget(handle: Handle, *, id: object, thread: object, containing: object, source: object, dry_run: bool) -> Erasure:
    """A thread, a source or a text goes whatever its `readers`, or the erasure would only seem complete."""
    result = Erasure(dry_run=dry_run)
    match (id is not None, thread is not None, containing is not None, source is not None):
        case (True, _, False, False):
            _forget_one(handle, result, checks.name("id", id), checks.optional_name("thread", thread))
        case (False, True, False, False):
            name = checks.name("thread", thread)
            _forget_all(handle, result, lambda eraser: eraser.erase_thread(name))
        case (False, False, True, False):
            needle = Needle(containing)
            refuse_if_unreadable(handle)  # or the answer would tell whether those memories hold the text
            _forget_all(handle, result, lambda eraser: sweep(eraser, needle))
        case (False, False, False, True):
            reference = arguments.label("source", source)
            _forget_all(handle, result, lambda eraser: eraser.erase_reference(reference))
        case _:
            raise InputError("Say what to forget with one of: an id, thread=, containing= or source=.")
    with handle.own() as rows:
        own = [rows.id] if rows else []
    return _scrubbed(handle.engine, own, result)


def erase(engine: Engine, labels: dict[str, str], *, actor: str, dry_run: bool) -> Erasure:
    """Every scope that carries the labels, whole: not even a tombstone is left."""
    result, tenant = Erasure(dry_run=dry_run), Labels(labels["tenant"])
    doomed, erased = engine.scopes(**labels), []
    for start in range(0, len(doomed) or 1, _SCOPES_AT_ONCE):
        with engine.database.write(rehearse=dry_run) as sql:
            scopes.locked(sql, tenant, engine.now())  # every erasure takes its locks in the same order
            batch = [Change(sql, one, engine.now(), actor) for one in doomed[start : start + _SCOPES_AT_ONCE]]
            _erase_scopes(batch, result)
            api_keys.delete_links(sql, labels)
            if batch and result.scopes == len(doomed) and labels.keys() != {"tenant"}:
                events.log(log := Change(sql, tenant, engine.now(), actor), "erase", reason=_counts(result))
                log.finish()
        erased += [change.id for change in batch]
    if not dry_run:
        engine.indexes.drop(set(erased))
        for id in erased:
            engine.publish(id)
    return _scrubbed(engine, erased, result)


def _erase_scopes(batch: list[Change], result: Erasure) -> None:
    for change in batch:
        result.scopes += 1
        result.memories += change.column("SELECT count(*) FROM memories WHERE scope = :scope")[0]
        result.messages += change.column("SELECT count(*) FROM messages WHERE scope = :scope")[0]
        if not result.dry_run:
            change.erase()
            scrubbing.owe_scrub(change)


def refuse_if_unreadable(handle: Handle) -> None:
    with handle.own() as rows:
        if _unreadable(handle, rows):
            raise AccessError(_BEYOND_THE_KEY)


def _unreadable(handle: Handle, rows: Rows | None) -> set[tuple[str, int]]:
    """The memories that a server's key may not read, and so may not erase, each with its number of sources."""
    if handle.key is None or rows is None or rights.is_unlimited(handle.key):
        return set()
    query = """SELECT id, readers, (SELECT count(*) FROM sources WHERE scope = :scope AND memory = memories.id)
        FROM memories WHERE scope = :scope AND readers != '[]'"""
    found = rows.tuples(query)
    return {(id, sources) for id, readers, sources in found if not rights.may_read(handle.key, json.loads(readers))}


def _forget_one(handle: Handle, result: Erasure, id: str, thread: str | None) -> None:
    """A memory, or else a message."""
    with handle.own() as rows:
        memory = handle.require(rows, id) if rows and thread is None and memories.get(rows, id) else None
        suspected = suspects(handle, rows, memory) if rows and memory else set()
    with _erasing(handle, result, subject=memory.id if memory else None) as eraser:
        if eraser is None:
            raise handle.missing(id)
        if memory:
            memory = _forget_memory(handle, eraser, id)
            result.repeats = remaining(handle, eraser.change, memory, suspected)
        else:
            _forget_message(handle, eraser, id, thread)


def _forget_memory(handle: Handle, eraser: Eraser, id: str) -> Memory:
    memory = handle.require(eraser.change, id)
    threads.stop_summarizing(eraser.change, [id])
    eraser.erase_memories([memory])
    return memory


def _forget_message(handle: Handle, eraser: Eraser, id: str, thread: str | None) -> None:
    """One that retention has deleted is still known to the memories drawn from it."""
    holders = eraser.change.column(
        """SELECT thread FROM messages WHERE scope = :scope AND id = :id
           UNION SELECT thread FROM sources WHERE scope = :scope AND message_id = :id""",
        id=id,
    )
    match [name for name in holders if thread in (None, name)]:
        case []:
            raise handle.missing(id)
        case [name] if message := messages.by_id(eraser.change, name, [id]).get(id):
            eraser.erase_message(message)
        case [name]:
            eraser.erase_drawn_from(name, id)
        case several:
            raise InputError(f"{len(several)} threads have a message with this id. Name one with thread=.")


def _forget_all(handle: Handle, result: Erasure, work: Callable[[Eraser], None]) -> None:
    with _erasing(handle, result) as eraser:
        if eraser:
            work(eraser)


@contextmanager
def _erasing(handle: Handle, result: Erasure, subject: str | None = None) -> Iterator[Eraser | None]:
    """One logged transaction, or None if the scope is empty. A dry run does the same work and rolls it back."""
    with handle.change_existing(rehearse=result.dry_run) as change:
        guarded = _unreadable(handle, change)
        yield Eraser(change, handle.engine.policy, result) if change else None
        if guarded and guarded != _unreadable(handle, change):
            raise AccessError(_BEYOND_THE_KEY)
        if change and (counts := _counts(result)):
            # A curator's error may quote any message or memory that it was shown.
            change.all("UPDATE jobs SET error = :error WHERE scope = :scope AND error IS NOT NULL", error=_ERROR_ERASED)
            events.log(change, "forget", subject, counts)
            scrubbing.owe_scrub(change)


def _scrubbed(engine: Engine, changed: list[int], result: Erasure) -> Erasure:
    if not result.dry_run:
        with engine.database.read() as sql:
            unsent = index_jobs.due(sql, changed)
        result.scrubbed = scrubbing.scrub(engine) and not unsent
    return result


def _counts(result: Erasure) -> str:
    counts = {name: getattr(result, name) for name in ("scopes", "memories", "messages", "spans")}
    return ", ".join(f"{name}: {count}" for name, count in counts.items() if count)


def suspects(handle: Handle, rows: Rows, memory: Memory) -> set[int]:
    """Messages with enough of its words, the rare ones counting most, and the replies to its sources."""
    index = handle.engine.index(rows, embedders.record(rows.sql), vectors.extent(handle.engine, rows))
    shared = index.shared_words(memory.text) * (index.alive & ~index.is_memory())
    best = np.flatnonzero(shared >= _ENOUGH - 1e-6)
    seqs = index["owner"][best[np.argsort(-shared[best])]][: _MOST + len(memory.sources)].tolist()
    said = messages.named(rows, [(source.thread, source.message_id) for source in memory.sources])
    return {*seqs, *(reply.seq for message in said if (reply := history.reply_to(rows, message)))}


def remaining(handle: Handle, rows: Rows, memory: Memory, suspected: Collection[int]) -> list[Message]:
    """Those of the suspects that still repeat it, now that it has been cut out of its sources."""
    wanted = set(terms(memory.text))
    sources = {(source.thread, source.message_id) for source in memory.sources}

    def repeats(message: Message) -> bool:
        shared = wanted.intersection(terms(message.text))
        return len(shared) > (_ENOUGH * len(wanted) if (message.thread, message.id) in sources else 0)

    found = sorted(messages.by_seq(rows, suspected).values(), key=messages.cursor)
    return list(filter(repeats, lookup.shown(handle, rows, found)))
