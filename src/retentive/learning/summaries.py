"""A thread's summary: made on request, refreshed as the thread grows, and rebuilt when its sources change."""

from contextlib import suppress
from dataclasses import replace

from retentive import checks
from retentive.curation import admission, remember, worker
from retentive.engine import Handle
from retentive.errors import ConflictError, ModelError, NotFoundError, PolicyError
from retentive.learning import extractive, writing
from retentive.models.curator import Writer
from retentive.policy import Policy
from retentive.privacy import pauses
from retentive.records import Kind, Memory, Outcome, Status, new_id
from retentive.search import lookup
from retentive.storage import memories, threads
from retentive.storage.threads import Thread
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text.identifiers import holds_identifier

_LENGTH = 600
_MATERIAL = 12_000  # characters that a writer is shown
_ATTEMPTS = 3
_INSTRUCTION = (
    "Summarize this conversation in at most four sentences: its subject, what was decided and what is still open. "
    "Say only what it says, and never present the assistant's suggestion as the user's fact."
)
_REBUILT = (
    "text", "status", "reason", "sensitivity", "withheld", "entities", "sources", "valid_from", "confirmed_at",
    "valid_until",
)  # fmt: skip


def summarize(handle: Handle, thread: object) -> Memory:
    name = checks.name("thread", thread)
    worker.curate_thread(handle, Outcome(name))  # curation decides which words may be repeated
    for _ in range(_ATTEMPTS):
        with handle.read() as scope:
            state, seen = threads.get(scope, name), extractive.read(scope, name)
            kept = memories.get(scope, state.summary or "") and handle.require(scope, state.summary or "")
            if kept and kept.status != Status.ARCHIVED and not state.summary_stale:
                break
            pauses.refuse_if_paused(scope, name)
        if (kept := _draft(handle, state, seen, _writer(handle))) is None:
            raise _nothing_to_say(handle, name)
        if _commit(handle, state, seen, kept, final=seen.complete):
            break
    else:
        raise ConflictError("The thread kept changing while it was being summarized. Try again when it is quiet.")
    return lookup.as_written(handle, kept)


def rebuild_dropped(handle: Handle) -> None:
    """Replace at once the summaries that a change took away. No write waits for an LLM: maintenance asks it later."""
    with handle.read() as scope:
        dropped = threads.lacking_summary(scope)
    for state in dropped:
        with suppress(ModelError, PolicyError):  # it stays stale, so maintenance tries again and reports it
            _rebuild(handle, state.thread, None)


def refresh_stale(handle: Handle, *, dry_run: bool) -> None:
    with handle.read() as scope:
        stale = threads.stale(scope)
    for state in stale:
        _rebuild(handle, state.thread, None if dry_run else _writer(handle))


def _rebuild(handle: Handle, name: str, writer: Writer | None) -> None:
    with handle.read() as scope:
        if not (state := threads.get(scope, name)).summary or not state.summary_stale:
            return
        seen = extractive.read(scope, name)
        if not seen.complete and memories.get(scope, state.summary or ""):
            return
    try:
        draft = _draft(handle, state, seen, writer)
    except admission.Dropped:
        draft = None
    _commit(handle, state, seen, draft, final=seen.complete and (draft is None or writer is _writer(handle)))


def _writer(handle: Handle) -> Writer | None:
    return handle.engine.curator if isinstance(handle.engine.curator, Writer) else None


def _draft(handle: Handle, state: Thread, seen: extractive.Material, writer: Writer | None) -> Memory | None:
    """Its sources are the most telling lines. They are few, so that their quotes never amount to the thread."""
    policy, now = handle.engine.policy, handle.engine.now()
    if not (lines := extractive.best(seen.lines, _LENGTH, lambda text: not _sensitivity(policy, text))):
        return None
    text = extractive.transcript(lines)
    if writer:
        text = writing.write(writer, _INSTRUCTION, extractive.transcript(extractive.best(seen.lines, _MATERIAL)))
    memory = Memory(
        id=state.summary or new_id(),
        scope=handle.labels,
        text=text,
        kind=Kind.SUMMARY,
        importance=0.4,
        sensitivity=_sensitivity(policy, text) if writer else None,
        sources=tuple(dict.fromkeys(line.source for line in lines)),
        valid_from=seen.lines[-1].source.at,
        confirmed_at=seen.lines[-1].source.at,
        created_at=now,
        updated_at=now,
    )
    return admission.admit(policy, admission.enrich(memory))


def _sensitivity(policy: Policy, text: str) -> str | None:
    if not admission.screens(policy):
        return None
    return "identifier" if holds_identifier(text) else remember.describe(text).sensitivity


def _commit(handle: Handle, state: Thread, seen: extractive.Material, draft: Memory | None, *, final: bool) -> bool:
    """False if the thread has changed since it was read. Unless `final`, maintenance will go over it again."""
    with handle.write() as unit:
        if threads.get(unit, state.thread) != state or extractive.read(unit, state.thread) != seen:
            return False
        if draft:
            _store(unit, draft)
        elif state.summary:
            unit.remove([state.summary])
        threads.save(unit, replace(state, summary=draft.id if draft else state.summary, summary_stale=not final))
    return True


def _store(unit: UnitOfWork, draft: Memory) -> None:
    """What a person set on it, such as a pin or readers, outlasts a refresh."""
    if (old := memories.get(unit, draft.id)) is None:
        unit.add(draft)
    elif old.text != draft.text or old.status == Status.ARCHIVED:  # it had faded
        changes = {name: getattr(draft, name) for name in _REBUILT}
        unit.revise(old, "summarize", **changes, expires_at=draft.expires_at or old.expires_at)


def _nothing_to_say(handle: Handle, name: str) -> NotFoundError:
    return NotFoundError(
        f"The scope {handle.labels} has nothing to summarize in the thread {name[:40]!r}. Check the name; "
        "words that are private, restricted, expiring or outdated are never summarized."
    )
