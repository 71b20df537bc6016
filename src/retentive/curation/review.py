"""A person's control over single memories: correct, review, archive and restore."""

from dataclasses import replace
from typing import Any

from retentive import checks
from retentive.curation import arguments, candidates, correction, reconcile, remember
from retentive.engine import Handle
from retentive.errors import ConflictError, InputError
from retentive.records import Kind, Memory, Outcome, Status
from retentive.storage import events, memories, threads, unit_of_work
from retentive.storage.scopes import Change, Rows

ARCHIVED = "archived on request"
_IN_USE: dict[str, Any] = {"status": Status.ACTIVE, "reason": None, "withheld": False}


def correct(
    handle: Handle, id: str, text: object, expected_version: object, *, keep_expiry: bool, **given: object
) -> Memory:
    fields = arguments.fields(**given)
    if not keep_expiry:
        fields.setdefault("expires_at", None)
    if text is None and not fields:
        raise InputError("There is nothing to correct. Give the new text, or a field to change.")
    expected = None if expected_version is None else checks.count("expected_version", expected_version, least=1)
    policy = handle.engine.policy
    with handle.own() as rows:
        key = fields.get("key") or _own(handle, rows, id).key
    wording = None if text is None else correction.screen(policy, text, key)
    with handle.change() as change:
        old = _own(handle, change, id)
        if expected not in (None, old.version):
            raise ConflictError(f"Memory {id} is at version {old.version}, not {expected}. Read it again and retry.")
        new = correction.corrected(policy, old, wording, fields)
        if new == old:
            return old
        _follow_correction(handle, change, old, new)
        memories.keep_version(change, old)
        changes = {name: value for name, value in vars(new).items() if value != getattr(old, name)}
        return unit_of_work.revise(change, policy, old, "correct", **changes, version=old.version + 1)


def approve(handle: Handle, id: str) -> Memory:
    """It is reconciled now, as if it had just been admitted."""
    with handle.own() as rows:
        pending = _in_status(_own(handle, rows, id), "approve", Status.PENDING)
    case = remember.case_for(handle, replace(pending, **_IN_USE))
    with candidates.judged(handle, [case]) as change:
        current = _in_status(handle.require(change, id), "approve", Status.PENDING)
        if change is None or current.version != pending.version:
            raise ConflictError(f"Memory {id} was corrected meanwhile. Read it again before approving it.")
        case.draft = unit_of_work.revise(change, handle.engine.policy, current, "approve", **_IN_USE)
        return reconcile.settle(handle, change, case, Outcome(thread=""), stored=True)


def keep_both(handle: Handle, id: str, other: str) -> Memory:
    """Close a conflict in favour of both sides. They are never paired again."""
    with handle.change() as change:
        memory = _own(handle, change, id)
        if not any(
            checks.name("other", other) in memories.related(change, [id], "conflicts", back=back)[id]
            for back in (False, True)
        ):
            raise ConflictError(f"This scope holds no conflict between {id} and that memory. See Memory.conflicts.")
        memories.relate(change, id, "coexists", other)
        events.log(change, "keep both", id, f"it is true beside {other}")
        return memory


def reject(handle: Handle, id: str) -> Memory:
    """It is kept, out of sight, so that the same thing is not proposed again."""
    with handle.change() as change:
        memory = _in_status(_own(handle, change, id), "reject", Status.PENDING)
        return _put_away(handle, change, memory, "reject", candidates.REJECTED)


def archive(handle: Handle, id: str) -> Memory:
    with handle.change() as change:
        memory = _own(handle, change, id)
        if memory.status == Status.ARCHIVED and memory.withheld:  # a rejection must keep its reason
            return memory
        return _put_away(handle, change, memory, "archive", ARCHIVED)


def archive_all(handle: Handle, *, thread: object = None, source: object = None) -> int:
    """The active memories from a thread or an outside source, or with neither, all of the scope's."""
    name = checks.optional_name("thread", thread)
    reference = None if source is None else arguments.label("source", source)
    with handle.change_existing() as change:
        if change is None:
            return 0
        chosen = (
            memories.from_origin(change, thread=name, reference=reference)
            if name or reference
            else memories.select(change, memories.LIVE)
        )
        chosen = [memory for memory in chosen if memory.status == Status.ACTIVE and handle.may_read(memory.readers)]
        chosen.sort(key=lambda memory: memory.kind != Kind.SUMMARY)  # before its sources' going removes it
        for memory in chosen:
            _put_away(handle, change, memory, "archive", ARCHIVED)
        return len(chosen)


def restore(handle: Handle, id: str) -> Memory:
    """Undo what last put it out of use. Whatever replaced or absorbed it stays, and they are never paired again."""
    policy = handle.engine.policy
    with handle.change() as change:
        memory = _own(handle, change, id)
        if absorbed := memory.status == Status.ACTIVE and memories.related(change, [memory.id], "absorbed")[memory.id]:
            raise ConflictError(
                f"Memory {id} is active. To undo a merge, restore what it absorbed: {', '.join(absorbed)}."
            )
        _in_status(memory, "restore", Status.SUPERSEDED, Status.ARCHIVED, Status.EXPIRED)
        if memory.status == Status.ARCHIVED and memory.valid_until:
            reason = _why_superseded(change, memory)
            return unit_of_work.revise(
                change, policy, memory, "restore", status=Status.SUPERSEDED, reason=reason, withheld=False
            )
        reconcile.separate(change, policy, memory)
        _claim_key(handle, change, memory)
        lapsed = memory.expires_at is not None and memory.expires_at <= change.now
        expires_at = None if lapsed else memory.expires_at
        return unit_of_work.revise(
            change, policy, memory, "restore", **_IN_USE, valid_until=None, expires_at=expires_at
        )


def complete(handle: Handle, id: str, *, done: bool) -> Memory:
    with handle.change() as change:
        task = _own(handle, change, id)
        if task.kind != Kind.TASK:
            raise InputError(f"Memory {id} is a {task.kind}, not a task. Change that with correct(id, kind='task').")
        done_at = (task.done_at or change.now) if done else None
        return unit_of_work.revise(
            change, handle.engine.policy, task, "complete" if done else "reopen", done_at=done_at
        )


def feedback(handle: Handle, id: str, *, helped: bool) -> Memory:
    if not isinstance(helped, bool):
        raise InputError("helped must be True or False.")
    with handle.change() as change:
        memory = _own(handle, change, id)
        # Decay counts from `updated_at`, so a complaint must not renew it.
        rated = replace(memory, feedback=memory.feedback + (1 if helped else -1))
        rated = replace(rated, updated_at=change.now) if helped else rated
        memories.save(change, rated)
        events.log(change, "feedback", memory.id)
        return rated


def pause(handle: Handle, thread: object, *, paused: bool) -> None:
    name = checks.optional_name("thread", thread)
    with handle.change() as change:
        if name is None:
            change.paused = paused
        else:
            threads.save(change, replace(threads.get(change, name), paused=paused))
        events.log(change, "pause" if paused else "resume", reason=None if name is None else "one thread")


def _put_away(handle: Handle, change: Change, memory: Memory, action: str, reason: str) -> Memory:
    threads.stop_summarizing(change, [memory.id])
    return unit_of_work.revise(
        change, handle.engine.policy, memory, action, status=Status.ARCHIVED, reason=reason, withheld=True
    )


def _in_status(memory: Memory, action: str, *allowed: Status) -> Memory:
    if memory.status not in allowed:
        raise ConflictError(
            f"Memory {memory.id} is {memory.status}. You can {action} one that is {' or '.join(allowed)}."
        )
    return memory


def _own(handle: Handle, rows: Rows | None, id: object) -> Memory:
    return handle.require(rows, checks.name("id", id))


def _why_superseded(rows: Rows, memory: Memory) -> str | None:
    reasons = [event.reason for event in events.every(rows, subject=memory.id) if event.action == "supersede"]
    return next(filter(None, reversed(reasons)), None)


def _follow_correction(handle: Handle, change: Change, old: Memory, new: Memory) -> None:
    if new.key != old.key and new.status == Status.ACTIVE:
        _claim_key(handle, change, new)
    if new.readers != old.readers:  # its duplicates say the same, and can be listed
        for duplicate in reconcile.absorbed(change, [old.id]):
            unit_of_work.revise(change, handle.engine.policy, duplicate, "inherit", readers=new.readers)
    if new.text != old.text:  # the verdicts were about other words
        change.all(
            "DELETE FROM relations WHERE scope = :scope AND relation = 'conflicts' AND :id IN (memory, other)",
            id=old.id,
        )
        memories.mark_unjudged(change, [old.id])
        threads.stop_summarizing(change, [old.id])


def _claim_key(handle: Handle, change: Change, heir: Memory) -> None:
    """A key has one current memory, so its present holder gives way."""
    for holder in memories.select(change, f"key = :key AND id != :id AND {memories.LIVE}", key=heir.key, id=heir.id):
        if handle.may_read(holder.readers):
            until = max(holder.valid_from, heir.valid_from)
            reconcile.supersede(handle, change, holder, heir.id, until, reconcile.BY_KEY)
