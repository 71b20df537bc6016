"""Exact reads: by id, by key, and page by page."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.recall.where import Test, compile_where
from retentive.records import Event, Explanation, Kind, Labels, Memory, Message, Origin, Status
from retentive.storage import events, history, memories, messages, scopes
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Rows
from retentive.storage.times import ticks
from retentive.text import chunks

_PAGE = 500


def get(handle: Handle, id: object, key: object) -> Memory | None:
    if (id is None) == (key is None):
        raise InputError("Give either an id or key=..., but not both.")
    if id is None:
        return _current(handle, "key = :key", key=checks.name("key", key)).get(str(key))
    with handle.visible() as visible:
        return next(iter(with_conflicts(handle, visible, readable(handle, visible, [checks.name("id", id)]))), None)


def profile(handle: Handle) -> dict[str, Memory]:
    return _current(handle, "key IS NOT NULL")


def fresh(handle: Handle, written: Sequence[Memory]) -> list[Memory]:
    """Memories that the caller has just written, as they now stand, even if their readers leave it out."""
    if not written:
        return []
    with handle.visible() as visible:
        own = next((rows for rows in visible if rows.labels == handle.labels), None)
        stored = memories.by_id(own, [memory.id for memory in written]) if own else {}
        return with_conflicts(handle, visible, [stored.get(memory.id, memory) for memory in written])


def readable(handle: Handle, visible: Sequence[Rows], ids: Collection[str]) -> list[Memory]:
    found = (memory for rows in visible for memory in memories.by_id(rows, ids).values())
    return [memory for memory in found if handle.may_read(memory.readers)]


def with_conflicts(handle: Handle, visible: Sequence[Rows], found: Sequence[Memory]) -> list[Memory]:
    """A conflict is open while both sides are active, and shows only to those who may read both."""
    ids = [memory.id for memory in found if memory.status == Status.ACTIVE]
    others = defaultdict(set)
    for rows in visible if ids else ():
        for back in (False, True):
            for id, linked in memories.related(rows, ids, "conflicts", back=back).items():
                others[id].update(linked)
    live = {
        other.id for other in readable(handle, visible, set().union(*others.values())) if other.status == Status.ACTIVE
    }
    return [replace(one, conflicts=tuple(sorted(others[one.id] & live))) if one.id in others else one for one in found]


def list_memories(
    handle: Handle,
    *,
    status: object,
    kinds: object,
    key_prefix: str | None,
    since: object,
    until: object,
    where: object,
) -> Iterator[Memory]:
    conditions = {
        f"{memories.STATUS} IN :statuses": True,
        "kind IN :kinds": True,
        "substr(key, 1, length(:prefix)) = :prefix": key_prefix is not None,
        "valid_from >= :since": since is not None,
        "valid_from < :until": until is not None,
    }
    return _paged_memories(
        handle,
        " AND ".join(condition for condition, applies in conditions.items() if applies),
        compile_where(where),
        statuses=checks.members("status", None if status == "all" else status, Status),
        kinds=checks.members("kinds", kinds, Kind),
        prefix=checks.text("key_prefix", key_prefix or "", checks.NAME_LENGTH, blank=True),
        since=ticks(checks.optional_moment("since", since)),
        until=ticks(checks.optional_moment("until", until)),
    )


def open_tasks(handle: Handle) -> list[Memory]:
    """Those with a date come first, soonest first."""
    tasks = _paged_memories(handle, f"{memories.LIVE} AND kind = 'task' AND done_at IS NULL", None)
    return sorted(tasks, key=lambda task: (task.happened_at is None, task.happened_at or task.valid_from))


def list_messages(handle: Handle, thread: object) -> Iterator[Message]:
    name = checks.optional_name("thread", thread)
    return heapq.merge(*(_paged_messages(handle, labels, name) for labels in _labels(handle)), key=lambda one: one.at)


def shown(handle: Handle, rows: Rows, stored: Sequence[StoredMessage]) -> list[Message]:
    """Messages as this caller may see them now."""

    def hides(memory: Memory) -> bool:
        lapsed = memory.expires_at is not None and memory.expires_at <= rows.now
        return memory.withheld or lapsed or not handle.may_read(memory.readers)

    cutoff: datetime | None = handle.engine.policy.messages_cutoff(rows.now)
    kept = [message for message in stored if not message.hidden and (cutoff is None or message.at >= cutoff)]
    return [message.showing(chunks.show(history.without(rows, message, hides))) for message in kept]


def versions(handle: Handle, id: str) -> list[Memory]:
    with handle.visible() as visible:
        rows, memory = _holder(handle, visible, id)
        return _versions(handle, rows, memory)


def explain(handle: Handle, id: str) -> Explanation:
    with handle.visible() as visible:
        rows, memory = _holder(handle, visible, id)

        def linked(relation: memories.Relation, *, back: bool = False) -> list[Memory]:
            return readable(handle, [rows], memories.related(rows, [id], relation, back=back)[id])

        return Explanation(
            memory=memory,
            messages=shown(handle, rows, messages.named(rows, [(s.thread, s.message_id) for s in memory.sources])),
            versions=_versions(handle, rows, memory),
            replaced=linked("replaces"),
            replaced_by=linked("replaces", back=True) + linked("absorbed", back=True),
            absorbed=linked("absorbed"),
            conflicts=readable(handle, visible, memory.conflicts),
            events=list(events.every(rows, subject=id)),
        )


def audit(handle: Handle) -> Iterator[Event]:
    after = 0
    while True:
        with handle.own() as rows:
            page = events.page(rows, after=after) if rows else []
        if not page:
            return
        yield from (event for _, event in page)
        after = page[-1][0]


def _holder(handle: Handle, visible: list[Rows], id: str) -> tuple[Rows, Memory]:
    for rows in visible:
        if found := readable(handle, [rows], [checks.name("id", id)]):
            return rows, with_conflicts(handle, visible, found)[0]
    raise handle.missing(id)


def _versions(handle: Handle, rows: Rows, memory: Memory) -> list[Memory]:
    return [
        *(old for old in memories.earlier_versions(rows, memory.id) if handle.may_read(old.readers)),
        memory,
    ]


def _current(handle: Handle, condition: str, **parameters: str) -> dict[str, Memory]:
    """For each key, the narrowest scope's memory: stated before inferred, then the newest."""
    with handle.visible() as visible:
        winners: dict[str, Memory] = {}
        for rows in reversed(visible):
            found = memories.select(rows, f"{condition} AND {memories.LIVE} ORDER BY valid_from, seq", **parameters)
            found.sort(key=lambda memory: memory.origin != Origin.INFERRED)
            winners |= {memory.key: memory for memory in found if memory.key and handle.may_read(memory.readers)}
        keys = sorted(winners)
        return dict(zip(keys, with_conflicts(handle, visible, [winners[key] for key in keys]), strict=True))


def _labels(handle: Handle) -> list[Labels]:
    with handle.visible() as visible:
        return [rows.labels for rows in visible]


def _paged_memories(handle: Handle, condition: str, where: Test | None, **parameters: Any) -> Iterator[Memory]:
    """Each page is its own short read, so a slow consumer never holds the store."""
    query = f"{condition} AND seq > :after ORDER BY seq LIMIT {_PAGE}"
    for labels in _labels(handle):
        after: int | None = 0
        while after is not None:
            with handle.visible() as visible:
                holders = (rows for rows in visible if rows.labels == labels)
                page = [row for rows in holders for row in memories.numbered(rows, query, after=after, **parameters)]
                wanted = [m for _, m in page if handle.may_read(m.readers) and (where is None or where(m.metadata))]
                wanted = with_conflicts(handle, visible, wanted)
            yield from wanted
            after = page[-1][0] if len(page) == _PAGE else None


def _paged_messages(handle: Handle, labels: Labels, thread: str | None) -> Iterator[Message]:
    after = messages.START
    while True:
        with handle.engine.database.read() as sql:
            rows = scopes.exactly(sql, labels, handle.engine.now())
            if rows is None or not (page := messages.page(rows, thread=thread, after=after)):
                return
            visible = shown(handle, rows, page)
        yield from visible
        after = messages.cursor(page[-1])
