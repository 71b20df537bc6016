"""Erasure on request. What goes takes with it everything derived from it, and then its bytes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from retentive import checks
from retentive.engine import Engine, Handle
from retentive.errors import InputError
from retentive.recall import repeats
from retentive.records import Erasure, Labels, Memory
from retentive.storage import events, memories, messages, scopes, threads
from retentive.storage.scopes import Change
from retentive.upkeep.erasure.eraser import Eraser
from retentive.upkeep.erasure.sweep import Needle, sweep
from retentive.write import arguments, erasing

_ERROR_ERASED = "The error's text was erased with other words. Run maintain(retry_failed=True) to try again."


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
            _forget_all(handle, result, lambda eraser: sweep(eraser, needle))
        case (False, False, False, True):
            reference = arguments.label("source", source)
            _forget_all(handle, result, lambda eraser: eraser.erase_reference(reference))
        case _:
            raise InputError("Say what to forget with one of: an id, thread=, containing= or source=.")
    return _scrubbed(handle.engine, result)


def erase(engine: Engine, labels: dict[str, str], *, actor: str, dry_run: bool) -> Erasure:
    """Every scope that carries the labels, whole: not even a tombstone is left."""
    result = Erasure(dry_run=dry_run)
    with engine.database.write(rehearse=dry_run) as sql:
        for doomed in scopes.carrying(sql, labels):
            change = Change(sql, doomed, engine.now(), actor)
            result.scopes += 1
            result.memories += change.column("SELECT count(*) FROM memories WHERE scope = :scope")[0]
            result.messages += change.column("SELECT count(*) FROM messages WHERE scope = :scope")[0]
            if not dry_run:
                change.erase()
                erasing.owe_scrub(change)
        if result.scopes and labels.keys() != {"tenant"}:
            tenant = Change(sql, Labels(labels["tenant"]), engine.now(), actor)
            events.log(tenant, "erase", reason=_counts(result))
            tenant.finish()
    if result.scopes and not dry_run:
        engine.indexes.clear()
    return _scrubbed(engine, result)


def _forget_one(handle: Handle, result: Erasure, id: str, thread: str | None) -> None:
    """A memory, or else a message."""
    with handle.own() as rows:
        memory = handle.require(rows, id) if rows and thread is None and memories.get(rows, id) else None
        suspects = repeats.suspects(handle, rows, memory) if rows and memory else set()
    with _erasing(handle, result, subject=memory.id if memory else None) as eraser:
        if eraser is None:
            raise handle.missing(id)
        if memory:
            memory = _forget_memory(handle, eraser, id)
            result.repeats = repeats.remaining(handle, eraser.change, memory, suspects)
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
        yield Eraser(change, handle.engine.policy, result) if change else None
        if change and (counts := _counts(result)):
            # A curator's error may quote any message or memory that it was shown.
            change.all("UPDATE jobs SET error = :error WHERE scope = :scope AND error IS NOT NULL", error=_ERROR_ERASED)
            events.log(change, "forget", subject, counts)
            erasing.owe_scrub(change)


def _scrubbed(engine: Engine, result: Erasure) -> Erasure:
    if not result.dry_run:
        result.scrubbed = erasing.scrub(engine)
    return result


def _counts(result: Erasure) -> str:
    counts = {name: getattr(result, name) for name in ("scopes", "memories", "messages", "spans")}
    return ", ".join(f"{name}: {count}" for name, count in counts.items() if count)
