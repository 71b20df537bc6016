"""A person's control over single memories: correct, review, archive and restore."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from retentive import checks, memory_fields
from retentive.curation import admission, candidates, reconcile, remember
from retentive.engine import Handle
from retentive.errors import ConflictError, InputError
from retentive.policy import Policy
from retentive.records import Kind, Memory, Origin, Reason, Status, link_within
from retentive.search import lookup
from retentive.storage import events, memories, relations, threads
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork

_P = ParamSpec("_P")
_IN_USE: dict[str, Any] = {"status": Status.ACTIVE, "reason": None, "withheld": False}


@dataclass(frozen=True)
class _Wording:
    text: str
    sensitivity: str | None


def _returns_it_fresh(change: Callable[Concatenate[Handle, _P], Memory]) -> Callable[Concatenate[Handle, _P], Memory]:
    """The memory is read again after the commit, so that it comes with its conflicts and quotes."""

    @wraps(change)
    def call(handle: Handle, /, *args: _P.args, **kwargs: _P.kwargs) -> Memory:
        return lookup.as_written(handle, change(handle, *args, **kwargs))

    return call


@_returns_it_fresh
def correct(handle: Handle, /, id: str, text: object, expected_version: object, **given: object) -> Memory:
    """An `expires_at` of None clears it. Any other field that is None stays."""
    fields = ({"expires_at": None} if "expires_at" in given else {}) | memory_fields.fields(**given)
    if text is None and not fields:
        raise InputError("There is nothing to correct. Give the new text, or a field to change.")
    expected = None if expected_version is None else checks.count("expected_version", expected_version, least=1)
    policy = handle.engine.policy
    with handle.read() as scope:
        key = fields.get("key") or handle.require(scope, id).key
    wording = None if text is None else _screen(policy, text, key)
    with handle.write() as unit:
        old = handle.require(unit, id)
        if expected not in (None, old.version):
            raise ConflictError(f"Memory {id} is at version {old.version}, not {expected}. Read it again and retry.")
        new = _corrected(policy, old, wording, fields)
        if new == old:
            return old
        _follow_correction(handle, unit, old, new)
        memories.keep_version(unit, old)
        changes = {name: value for name, value in vars(new).items() if value != getattr(old, name)}
        return unit.revise(old, "correct", **changes, version=old.version + 1)


@_returns_it_fresh
def approve(handle: Handle, id: str) -> Memory:
    """It is reconciled now, as if it had just been admitted."""
    with handle.read() as scope:
        pending = _in_status(handle.require(scope, id), "approve", Status.PENDING)
    drafts = candidates.embed(handle, [replace(pending, **_IN_USE)])
    with candidates.judged(handle, drafts) as (unit, [draft]):
        current = _in_status(handle.require(unit, id), "approve", Status.PENDING)
        if current.version != pending.version:
            raise ConflictError(f"Memory {id} was corrected meanwhile. Read it again before approving it.")
        approved = unit.revise(current, "approve", **_IN_USE)
        return reconcile.settle(handle, unit, replace(draft, memory=approved), stored=True).memory


@_returns_it_fresh
def keep_both(handle: Handle, id: str, other: str) -> Memory:
    """Close a conflict in favour of both sides. They are never paired again."""
    with handle.write() as unit:
        memory = handle.require(unit, id)
        if not any(
            checks.name("other", other) in relations.related(unit, [id], "conflicts", back=back)[id]
            for back in (False, True)
        ):
            raise ConflictError(f"This scope holds no conflict between {id} and that memory. See Memory.conflicts.")
        relations.add(unit, id, "coexists", other)
        unit.log("keep both", id, f"it is true beside {other}")
        return memory


@_returns_it_fresh
def reject(handle: Handle, id: str) -> Memory:
    """It is kept, out of sight, so that the same thing is not proposed again."""
    with handle.write() as unit:
        memory = _in_status(handle.require(unit, id), "reject", Status.PENDING)
        return _put_away(unit, memory, "reject", Reason.REJECTED)


@_returns_it_fresh
def archive(handle: Handle, id: str) -> Memory:
    with handle.write() as unit:
        memory = handle.require(unit, id)
        if memory.status == Status.ARCHIVED and memory.withheld:  # a rejection must keep its reason
            return memory
        return _put_away(unit, memory, "archive", Reason.ARCHIVED)


def archive_all(handle: Handle, *, thread: object, source: object, everything: object) -> int:
    if (thread is not None) + (source is not None) + (everything is True) != 1:
        raise InputError("Say what to archive with one of: thread=, source= or everything=True.")
    name = checks.optional_name("thread", thread)
    reference = None if source is None else memory_fields.label("source", source)
    with handle.write() as unit:
        chosen = (
            memories.from_origin(unit, thread=name, reference=reference) if name or reference else memories.active(unit)
        )
        chosen = [memory for memory in chosen if memory.status == Status.ACTIVE and handle.may_read(memory.readers)]
        chosen.sort(key=lambda memory: memory.kind != Kind.SUMMARY)  # before its sources' going removes it
        for memory in chosen:
            _put_away(unit, memory, "archive", Reason.ARCHIVED)
        return len(chosen)


@_returns_it_fresh
def restore(handle: Handle, id: str) -> Memory:
    """Undo what last put it out of use. Whatever replaced or absorbed it stays, and they are never paired again."""
    with handle.write() as unit:
        memory = handle.require(unit, id)
        if absorbed := memory.status == Status.ACTIVE and relations.related(unit, [memory.id], "absorbed")[memory.id]:
            raise ConflictError(
                f"Memory {id} is active. To undo a merge, restore what it absorbed: {', '.join(absorbed)}."
            )
        _in_status(memory, "restore", Status.SUPERSEDED, Status.ARCHIVED, Status.EXPIRED)
        if memory.status == Status.ARCHIVED and memory.valid_until:
            reason = _why_superseded(unit, memory)
            return unit.revise(memory, "restore", status=Status.SUPERSEDED, reason=reason, withheld=False)
        reconcile.separate(unit, memory)
        _claim_key(handle, unit, memory)
        lapsed = memory.expires_at is not None and memory.expires_at <= unit.now
        expires_at = None if lapsed else memory.expires_at
        return unit.revise(memory, "restore", **_IN_USE, valid_until=None, expires_at=expires_at)


@_returns_it_fresh
def complete(handle: Handle, id: str, *, done: bool) -> Memory:
    with handle.write() as unit:
        task = handle.require(unit, id)
        if task.kind != Kind.TASK:
            raise InputError(f"Memory {id} is a {task.kind}, not a task. Change that with correct(id, kind='task').")
        done_at = (task.done_at or unit.now) if done else None
        return unit.revise(task, "complete" if done else "reopen", done_at=done_at)


@_returns_it_fresh
def feedback(handle: Handle, id: str, *, helped: bool) -> Memory:
    if not isinstance(helped, bool):
        raise InputError("helped must be True or False.")
    with handle.write() as unit:
        memory = handle.require(unit, id)
        # Decay counts from `updated_at`, so a complaint must not renew it.
        renewed = unit.now if helped else memory.updated_at
        return unit.revise(memory, "feedback", feedback=memory.feedback + (1 if helped else -1), updated_at=renewed)


def _put_away(unit: UnitOfWork, memory: Memory, action: str, reason: Reason) -> Memory:
    threads.stop_summarizing(unit, [memory.id])
    return unit.revise(memory, action, status=Status.ARCHIVED, reason=reason, withheld=True)


def _in_status(memory: Memory, action: str, *allowed: Status) -> Memory:
    if memory.status not in allowed:
        raise ConflictError(
            f"Memory {memory.id} is {memory.status}. You can {action} one that is {' or '.join(allowed)}."
        )
    return memory


def _why_superseded(scope: ScopeReader, memory: Memory) -> str | None:
    reasons = [event.reason for event in events.every(scope, subject=memory.id) if event.action == "supersede"]
    return next(filter(None, reversed(reasons)), None)


def _follow_correction(handle: Handle, unit: UnitOfWork, old: Memory, new: Memory) -> None:
    if new.key != old.key and new.status == Status.ACTIVE:
        _claim_key(handle, unit, new)
    if new.readers != old.readers:  # its duplicates say the same, and can be listed
        for duplicate in memories.absorbed(unit, [old.id]):
            unit.revise(duplicate, "inherit", readers=new.readers)
    if new.text != old.text:  # the verdicts were about other words
        relations.drop_conflicts(unit, old.id)
        memories.mark_unjudged(unit, [old.id])
        threads.stop_summarizing(unit, [old.id])


def _claim_key(handle: Handle, unit: UnitOfWork, heir: Memory) -> None:
    """A key has one current memory, so its present holder gives way."""
    for holder in memories.keyed(unit, heir.key) if heir.key else ():
        if holder.id != heir.id and handle.may_read(holder.readers):
            until = max(holder.valid_from, heir.valid_from)
            unit.supersede(holder, heir.id, until, Reason.BY_KEY)


def _screen(policy: Policy, text: object, key: str | None) -> _Wording:
    """This runs a model, so it belongs before the transaction."""
    cleaned = memory_fields.memory_text(text, key)
    return _Wording(cleaned, remember.describe(cleaned).sensitivity if admission.screens(policy) else None)


def _corrected(policy: Policy, old: Memory, wording: _Wording | None, fields: dict[str, Any]) -> Memory:
    if old.status == Status.EXPIRED and "expires_at" in fields:
        raise ConflictError(f"Memory {old.id} has expired. Call restore() first, then set its expiry.")
    if "metadata" in fields:
        fields = fields | memory_fields.fields(metadata=_merged(old.metadata, fields["metadata"]))
    new = _reworded(old, wording) if wording and wording.text != old.text else old
    return _admitted(policy, old, replace(new, **fields))


def _merged(metadata: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in (metadata | given).items() if value is not None or name not in given}


def _reworded(old: Memory, wording: _Wording) -> Memory:
    new = replace(
        old,
        text=wording.text,
        sensitivity=wording.sensitivity,
        entities=(),
        happened_at=None,
        link=link_within(old.link, wording.text),
        origin=Origin.STATED if old.origin == Origin.INFERRED else old.origin,
        confidence=1.0,
        sources=tuple(replace(source, outdated=True) for source in old.sources),
    )
    new = admission.enrich(new)
    return replace(new, happened_at=new.happened_at or old.happened_at)


def _admitted(policy: Policy, old: Memory, new: Memory) -> Memory:
    """New words face the policy, except for a category that this memory was already allowed.

    A new kind or expiry faces its retention.
    """
    if (new.text, new.kind, new.expires_at) == (old.text, old.kind, old.expires_at):
        return new
    ruled = admission.admit(policy, new, asked_for=new.sensitivity == old.sensitivity)
    if (new.kind, new.expires_at) != (old.kind, old.expires_at):
        new = replace(new, expires_at=ruled.expires_at)
    if new.text != old.text and old.status in (Status.ACTIVE, Status.PENDING) and ruled.status == Status.PENDING:
        return replace(new, status=Status.PENDING, reason=ruled.reason, withheld=ruled.withheld or old.withheld)
    return new
