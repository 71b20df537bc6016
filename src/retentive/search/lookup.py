"""Exact reads: by id and by key."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.policy import messages_cutoff
from retentive.records import Explanation, Memory, Message, Origin, Outcome, Status
from retentive.storage import events, memories, messages, relations, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader, breadth
from retentive.text import chunks

WRITTEN = ("added", "superseded", "merged", "pending")  # the memories of an `Outcome`


def get(handle: Handle, id: object, key: object) -> Memory | None:
    if (id is None) == (key is None):
        raise InputError("Give either an id or key=..., but not both.")
    if id is None:
        return _current(handle, checks.name("key", key)).get(str(key))
    with handle.visible() as visible:
        return next(iter(with_conflicts(handle, visible, readable(handle, visible, [checks.name("id", id)]))), None)


def profile(handle: Handle) -> dict[str, Memory]:
    return _current(handle, None)


def by_key(found: Iterable[Memory]) -> dict[str, Memory]:
    """For each key, the narrowest scope's memory: stated before inferred, then the newest."""
    ordered = sorted(found, key=lambda memory: (memory.origin != Origin.INFERRED, memory.valid_from))
    ordered = sorted(ordered, key=lambda memory: breadth(memory.scope), reverse=True)
    return {memory.key: memory for memory in ordered if memory.key}


def has_ended(memory: Memory, as_of: datetime | None = None) -> bool:
    ended = memory.valid_until if memory.status == Status.SUPERSEDED else None
    return ended is not None and (as_of is None or ended <= as_of)


def successor(scope: ScopeReader, memory: Memory, as_of: datetime | None = None) -> str:
    """The id at the end of the chain of replacements."""
    seen = {memory.id}
    while has_ended(memory, as_of):
        ids = set(relations.related(scope, [memory.id], "replaces", back=True)[memory.id]) - seen
        if not (later := memories.by_id(scope, ids)):
            break
        memory = max(later.values(), key=lambda one: one.valid_from)
        seen.add(memory.id)
    return memory.id


def fresh(handle: Handle, written: Sequence[Memory]) -> list[Memory]:
    """Memories that the caller has just written, as they now stand, even if their readers leave it out."""
    if not (distinct := {memory.id: memory for memory in written}):
        return []
    with handle.read() as scope:
        current = distinct | memories.by_id(scope, distinct)
        return with_conflicts(handle, handle.visible_in(scope.transaction), list(current.values()))


def as_written(handle: Handle, memory: Memory) -> Memory:
    return fresh(handle, [memory])[0]


def fresh_outcome(handle: Handle, outcome: Outcome) -> Outcome:
    written: dict[str, Any] = {name: fresh(handle, getattr(outcome, name)) for name in WRITTEN}
    return replace(outcome, **written)


def readable(handle: Handle, visible: Sequence[ScopeReader], ids: Collection[str]) -> list[Memory]:
    found = (memory for scope in visible for memory in memories.by_id(scope, ids).values())
    return [memory for memory in found if handle.may_read(memory.readers)]


def with_conflicts(handle: Handle, visible: Sequence[ScopeReader], found: Sequence[Memory]) -> list[Memory]:
    """A conflict is open while both sides are active, and shows only to those who may read both."""
    ids = [memory.id for memory in found if memory.status == Status.ACTIVE]
    others = defaultdict(set)
    for scope in visible if ids else ():
        for back in (False, True):
            for id, linked in relations.related(scope, ids, "conflicts", back=back).items():
                others[id].update(linked)
    live = {
        other.id for other in readable(handle, visible, set().union(*others.values())) if other.status == Status.ACTIVE
    }
    return [replace(one, conflicts=tuple(sorted(others[one.id] & live))) if one.id in others else one for one in found]


def shown(handle: Handle, scope: ScopeReader, stored: Sequence[StoredMessage]) -> list[Message]:
    """Messages as this caller may see them now."""

    def hides(memory: Memory) -> bool:
        lapsed = memory.expires_at is not None and memory.expires_at <= scope.now
        return memory.withheld or lapsed or not handle.may_read(memory.readers)

    cutoff: datetime | None = messages_cutoff(handle.engine.policy, scope.now)
    kept = [message for message in stored if not message.hidden and (cutoff is None or message.at >= cutoff)]
    return [message.showing(chunks.show(visibility.visible_text(scope, message, hides))) for message in kept]


def versions(handle: Handle, id: str) -> list[Memory]:
    with handle.visible() as visible:
        scope, memory = _holder(handle, visible, id)
        return _versions(handle, scope, memory)


def explain(handle: Handle, id: str) -> Explanation:
    with handle.visible() as visible:
        scope, memory = _holder(handle, visible, id)

        def linked(relation: relations.Relation, *, back: bool = False) -> list[Memory]:
            return readable(handle, [scope], relations.related(scope, [id], relation, back=back)[id])

        return Explanation(
            memory=memory,
            messages=shown(handle, scope, messages.cited(scope, memory.sources)),
            versions=_versions(handle, scope, memory),
            replaced=linked("replaces"),
            replaced_by=linked("replaces", back=True) + linked("absorbed", back=True),
            absorbed=linked("absorbed"),
            conflicts=readable(handle, visible, memory.conflicts),
            events=list(events.every(scope, subject=id)),
        )


def _holder(handle: Handle, visible: list[ScopeReader], id: str) -> tuple[ScopeReader, Memory]:
    for scope in visible:
        if found := readable(handle, [scope], [checks.name("id", id)]):
            return scope, with_conflicts(handle, visible, found)[0]
    raise handle.missing(id)


def _versions(handle: Handle, scope: ScopeReader, memory: Memory) -> list[Memory]:
    return [
        *(old for old in memories.earlier_versions(scope, memory.id) if handle.may_read(old.readers)),
        memory,
    ]


def _current(handle: Handle, key: str | None) -> dict[str, Memory]:
    with handle.visible() as visible:
        found = (memory for scope in visible for memory in memories.keyed(scope, key))
        winners = by_key(memory for memory in found if handle.may_read(memory.readers))
        keys = sorted(winners)
        return dict(zip(keys, with_conflicts(handle, visible, [winners[key] for key in keys]), strict=True))
