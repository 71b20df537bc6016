"""A person's control over single memories: correct, review, archive and restore."""

from dataclasses import replace
from typing import Any

from retentive import checks
from retentive.engine import Handle
from retentive.errors import ConflictError, InputError
from retentive.records import Kind, Memory, Origin, Outcome, Status
from retentive.storage import events, memories, threads
from retentive.storage.scopes import Change
from retentive.write import admission, arguments, ledger, reconcile, remember, rivals

ARCHIVED = "archived on request"


def correct(
    handle: Handle, id: str, text: object, expected_version: object, *, keep_expiry: bool, **given: object
) -> Memory:
    fields = arguments.fields(**given)
    if not keep_expiry:
        fields.setdefault("expires_at", None)
    if text is None and not fields:
        raise InputError("There is nothing to correct. Give the new text, or a field to change.")
    expected = None if expected_version is None else checks.count("expected_version", expected_version, least=1)
    reworded = None if text is None else _screened(handle, id, text, fields.get("key"))
    with handle.change() as change:
        old = handle.require(change, checks.name("id", id))
        if expected not in (None, old.version):
            raise ConflictError(f"Memory {id} is at version {old.version}, not {expected}. Read it again and retry.")
        if "metadata" in fields:
            removed = {name for name, value in fields["metadata"].items() if value is None}
            fields["metadata"] = {k: v for k, v in (old.metadata | fields["metadata"]).items() if k not in removed}
        new = replace(old, **_rewording(old, *reworded) | fields) if reworded else replace(old, **fields)
        new = _admitted(handle, old, new)
        _claim_key(handle, change, old, new)
        memories.keep_version(change, old)
        changes = {name: value for name, value in vars(new).items() if value != getattr(old, name)}
        if new.text != old.text:
            memories.mark_unjudged(change, [id])
            threads.stop_summarizing(change, [id])
        return ledger.revise(change, handle.engine.policy, old, "correct", **changes, version=old.version + 1)


def approve(handle: Handle, id: str) -> Memory:
    """It is reconciled now, as if it had just been admitted."""
    with handle.own() as rows:
        pending = _in_status(handle.require(rows, checks.name("id", id)), "approve", Status.PENDING)
    approved: dict[str, Any] = {"status": Status.ACTIVE, "reason": None, "withheld": False}
    case = remember.case_for(handle, replace(pending, **approved))
    with rivals.judged(handle, [case]) as change:
        current = _in_status(handle.require(change, id), "approve", Status.PENDING)
        if change is None or current.version != pending.version:
            raise ConflictError(f"Memory {id} was corrected meanwhile. Read it again before approving it.")
        case.draft = ledger.revise(change, handle.engine.policy, current, "approve", **approved)
        return reconcile.settle(handle, change, case, Outcome(thread=""), stored=True)


def reject(handle: Handle, id: str) -> Memory:
    """It is kept, out of sight, so that the same thing is not proposed again."""
    with handle.change() as change:
        memory = _in_status(handle.require(change, checks.name("id", id)), "reject", Status.PENDING)
        return _put_away(handle, change, memory, "reject", rivals.REJECTED)


def archive(handle: Handle, id: str) -> Memory:
    with handle.change() as change:
        return _put_away(handle, change, handle.require(change, checks.name("id", id)), "archive", ARCHIVED)


def archive_all(handle: Handle, *, thread: object = None, source: object = None) -> int:
    """The active memories from a thread or an outside source, or with neither, all of the scope's."""
    name, reference = (
        checks.optional_name("thread", thread),
        None if source is None else arguments.label("source", source),
    )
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
    """Make it active again. Whatever replaced or absorbed it stays, and the two are never paired again."""
    policy = handle.engine.policy
    with handle.change() as change:
        memory = handle.require(change, checks.name("id", id))
        if absorbed := memory.status == Status.ACTIVE and memories.related(change, [id], "absorbed")[id]:
            raise ConflictError(
                f"Memory {id} is active. To undo a merge, restore what it absorbed: {', '.join(absorbed)}."
            )
        _in_status(memory, "restore", Status.SUPERSEDED, Status.ARCHIVED, Status.EXPIRED)
        for relation in ("replaces", "absorbed"):
            for other in memories.by_id(change, memories.related(change, [id], relation, back=True)[id]).values():
                memories.relate(change, other.id, "coexists", id)
                sources = tuple(
                    source for source in other.sources if relation != "absorbed" or source not in memory.sources
                )
                key = None if memory.reason == reconcile.BY_JUDGE and other.key == memory.key else other.key
                if (sources, key) != (other.sources, other.key):
                    ledger.revise(change, policy, other, "separate", sources=sources, key=key)
        _claim_key(handle, change, replace(memory, key=None), replace(memory, status=Status.ACTIVE))
        lapsed = memory.expires_at is not None and memory.expires_at <= change.now
        revived: dict[str, Any] = {
            "status": Status.ACTIVE,
            "reason": None,
            "withheld": False,
            "valid_until": None,
        }
        return ledger.revise(
            change, policy, memory, "restore", **revived, expires_at=None if lapsed else memory.expires_at
        )


def complete(handle: Handle, id: str, *, done: bool) -> Memory:
    with handle.change() as change:
        task = handle.require(change, checks.name("id", id))
        if task.kind != Kind.TASK:
            raise InputError(f"Memory {id} is a {task.kind}, not a task. Change that with correct(id, kind='task').")
        done_at = (task.done_at or change.now) if done else None
        return ledger.revise(change, handle.engine.policy, task, "complete" if done else "reopen", done_at=done_at)


def feedback(handle: Handle, id: str, *, helped: bool) -> Memory:
    with handle.change() as change:
        memory = handle.require(change, checks.name("id", id))
        return ledger.revise(
            change, handle.engine.policy, memory, "feedback", feedback=memory.feedback + (1 if helped else -1)
        )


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
    return ledger.revise(
        change, handle.engine.policy, memory, action, status=Status.ARCHIVED, reason=reason, withheld=True
    )


def _in_status(memory: Memory, action: str, *allowed: Status) -> Memory:
    if memory.status not in allowed:
        raise ConflictError(
            f"Memory {memory.id} is {memory.status}. You can {action} one that is {' or '.join(allowed)}."
        )
    return memory


def _screened(handle: Handle, id: str, text: object, key: str | None) -> tuple[str, str | None]:
    """The new text and its sensitive category. The model runs before the transaction."""
    with handle.own() as rows:
        cleaned = arguments.memory_text(text, key or handle.require(rows, checks.name("id", id)).key)
    return cleaned, remember.describe(cleaned).sensitivity if admission.screens(handle.engine.policy) else None


def _rewording(old: Memory, text: str, sensitivity: str | None) -> dict[str, Any]:
    if text == old.text:
        return {}
    still_named = old.link and all(end.casefold() in text.casefold() for end in (old.link.subject, old.link.object))
    fresh = replace(
        old,
        text=text,
        sensitivity=sensitivity,
        entities=(),
        happened_at=None,
        link=old.link if still_named else None,
    )
    fresh = admission.enrich(fresh)
    return {name: getattr(fresh, name) for name in ("text", "sensitivity", "entities", "link")} | {
        "happened_at": fresh.happened_at or old.happened_at,
        "origin": Origin.STATED if old.origin == Origin.INFERRED else old.origin,
        "confidence": 1.0,
        "sources": tuple(replace(source, outdated=True) for source in old.sources),
    }


def _admitted(handle: Handle, old: Memory, new: Memory) -> Memory:
    """New words face the policy, except for a category that this memory was already allowed."""
    if new.text == old.text:
        return new
    ruled = admission.admit(handle.engine.policy, new, asked_for=new.sensitivity == old.sensitivity)
    return replace(ruled, withheld=ruled.withheld or old.withheld) if old.status == Status.ACTIVE else new


def _claim_key(handle: Handle, change: Change, old: Memory, new: Memory) -> None:
    """A key has one current memory, so its present holder gives way."""
    if new.key and new.key != old.key and new.status == Status.ACTIVE:
        for holder in memories.select(change, f"key = :key AND id != :id AND {memories.LIVE}", key=new.key, id=new.id):
            if handle.may_read(holder.readers):
                until = max(holder.valid_from, new.valid_from)
                reconcile.supersede(handle, change, holder, new.id, until, reconcile.BY_KEY)
