"""Memories with their sources, versions and relations."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, Literal

from retentive import decay, serialization
from retentive.records import Kind, Link, Memory, Origin, Source, Status
from retentive.storage.database import Row
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import moment, offset, ticks
from retentive.text.chunks import show
from retentive.text.entities import entity_key

Relation = Literal["replaces", "absorbed", "conflicts", "coexists"]

QUOTE_LENGTH = 500
LIVE = "status = 'active' AND (expires_at IS NULL OR expires_at > :now)"
STATUS = "CASE WHEN status IN ('active', 'pending') AND expires_at <= :now THEN 'expired' ELSE status END"
_PLAIN = (
    "id",
    "text",
    "reason",
    "confidence",
    "importance",
    "sensitivity",
    "key",
    "speaker",
    "version",
    "uses",
    "feedback",
)
_FLAGS = ("pinned", "deliberate", "reconcile", "withheld")
_JSON = ("readers", "entities", "link", "metadata")
_TIMES = (
    "valid_from", "confirmed_at", "valid_until", "happened_at", "done_at",
    "created_at", "updated_at", "recalled_at", "expires_at",
)  # fmt: skip


def save(change: Change, memory: Memory) -> None:
    """Insert or update the memory, its sources and its mentions. Its relations are kept by `relate`."""
    row = _row(memory)
    updates = ", ".join(f"{name} = excluded.{name}" for name in row)
    otherwise = f"ON CONFLICT (scope, id) DO UPDATE SET {updates}"
    change.insert("memories", [row | {"seq": change.next_seq()}], otherwise=otherwise)
    for table in ("sources", "mentions"):
        change.all(f"DELETE FROM {table} WHERE scope = :scope AND memory = :id", id=memory.id)
    change.insert("sources", [_source_row(memory.id, *numbered) for numbered in enumerate(memory.sources)])
    change.all(
        """UPDATE sources SET quote = NULL WHERE scope = :scope AND memory = :id AND EXISTS (
               SELECT 1 FROM messages WHERE scope = :scope AND thread = sources.thread AND id = message_id
                   AND at = sources.at)""",
        id=memory.id,
    )
    keys = {entity_key(name) for name in memory.entities}
    change.insert("mentions", [{"entity": key, "memory": memory.id} for key in keys])


def delete(change: Change, ids: Collection[str]) -> None:
    for table in ("versions", "sources", "mentions", "relations"):
        change.all(f"DELETE FROM {table} WHERE scope = :scope AND memory IN :ids", ids=ids)
    change.all("DELETE FROM relations WHERE scope = :scope AND other IN :ids", ids=ids)
    change.all("DELETE FROM memories WHERE scope = :scope AND id IN :ids", ids=ids)


def get(rows: Rows, id: str) -> Memory | None:
    return by_id(rows, [id]).get(id)


def by_id(rows: Rows, ids: Collection[str]) -> dict[str, Memory]:
    return {memory.id: memory for memory in select(rows, "id IN :ids", ids=ids)} if ids else {}


def seqs(rows: Rows, ids: Collection[str]) -> list[int]:
    return rows.column("SELECT seq FROM memories WHERE scope = :scope AND id IN :ids", ids=ids)


def select(rows: Rows, condition: str, **parameters: Any) -> list[Memory]:
    return [memory for _, memory in numbered(rows, condition, **parameters)]


def numbered(rows: Rows, condition: str, **parameters: Any) -> list[tuple[int, Memory]]:
    """The memories that meet an SQL condition, each with its `seq`. Their `conflicts` are left to the caller."""
    found = rows.all(f"SELECT * FROM memories WHERE scope = :scope AND {condition}", **parameters)
    if not found:
        return []
    ids = [row["id"] for row in found]
    sources, replaced = _sources(rows, ids), related(rows, ids, "replaces")
    return [(row["seq"], _memory(rows, row, sources[row["id"]], replaced[row["id"]])) for row in found]


def every(rows: Rows) -> Iterator[Memory]:
    after = 0
    while page := numbered(rows, "seq > :after ORDER BY seq LIMIT 500", after=after):
        yield from (memory for _, memory in page)
        after = page[-1][0]


def holding_key(rows: Rows, key: str, since: datetime) -> list[Memory]:
    """The key's current memories, and those that were current at some time after `since`."""
    condition = f"key = :key AND ({LIVE} OR status = 'superseded' AND valid_until > :since) ORDER BY valid_from, seq"
    return select(rows, condition, key=key, since=ticks(since))


def drawn_from(rows: Rows, thread: str, message_ids: Collection[str]) -> list[Memory]:
    query = """SELECT memory FROM sources
        WHERE scope = :scope AND thread = :thread AND message_id IN :ids AND quote IS NULL"""
    return list(by_id(rows, rows.column(query, thread=thread, ids=message_ids)).values())


def drawn_from_seqs(rows: Rows, seqs: Collection[int]) -> list[tuple[int, Memory]]:
    condition = """id IN (SELECT memory FROM messages m CROSS JOIN sources s WHERE m.scope = :scope AND m.seq IN :seqs
        AND s.scope = :scope AND s.thread = m.thread AND s.message_id = m.id AND s.quote IS NULL)"""
    return numbered(rows, condition, seqs=seqs) if seqs else []


def from_origin(rows: Rows, *, thread: str | None = None, reference: str | None = None) -> list[Memory]:
    """The memories with a source in this thread, or with this outside reference."""
    column = "thread" if reference is None else "reference"
    condition = f"id IN (SELECT memory FROM sources WHERE scope = :scope AND {column} = :value) ORDER BY seq"
    return select(rows, condition, value=reference or thread)


def keep_version(change: Change, memory: Memory) -> None:
    """Sources are left out: they stay with the memory, where erasure finds them."""
    snapshot = serialization.dump(memory) | {"sources": [], "replaces": [], "conflicts": [], "scope": {}}
    change.insert("versions", [{"memory": memory.id, "version": memory.version, "snapshot": json.dumps(snapshot)}])


def earlier_versions(rows: Rows, id: str) -> list[Memory]:
    found = rows.column("SELECT snapshot FROM versions WHERE scope = :scope AND memory = :id ORDER BY version", id=id)
    return [serialization.load(Memory, json.loads(snapshot) | {"scope": rows.labels.as_dict()}) for snapshot in found]


def drop_versions(change: Change, id: str, only: int = 0) -> None:
    change.all(
        "DELETE FROM versions WHERE scope = :scope AND memory = :id AND (:only = 0 OR version = :only)",
        id=id,
        only=only,
    )


def relate(change: Change, id: str, relation: Relation, other: str) -> None:
    """Two memories have one relation at most."""
    unrelate(change, id, other)
    change.insert("relations", [{"memory": id, "other": other, "relation": relation}])


def unrelate(change: Change, id: str, other: str) -> None:
    change.all(
        """DELETE FROM relations WHERE scope = :scope
           AND (memory = :id AND other = :other OR memory = :other AND other = :id)""",
        id=id,
        other=other,
    )


def related(rows: Rows, ids: Collection[str], relation: Relation, *, back: bool = False) -> defaultdict[str, list[str]]:
    """For each id, those that it has the relation to, or with `back`, those that have it to the id."""
    mine, theirs = ("other", "memory") if back else ("memory", "other")
    query = f"SELECT {mine}, {theirs} FROM relations WHERE scope = :scope AND {mine} IN :ids AND relation = :relation"
    found = defaultdict(list)
    for id, other in sorted(rows.tuples(query, ids=ids, relation=relation)):
        found[id].append(other)
    return found


def ever_related(rows: Rows, id: str) -> set[str]:
    query = """SELECT other FROM relations WHERE scope = :scope AND memory = :id
        UNION SELECT memory FROM relations WHERE scope = :scope AND other = :id"""
    return set(rows.column(query, id=id))


def mark_unjudged(change: Change, ids: Collection[str], unjudged: bool = True) -> None:
    change.all(
        "UPDATE memories SET unjudged = :flag WHERE scope = :scope AND id IN :ids",
        flag=int(unjudged),
        ids=ids,
    )


def record_use(rows: Rows, used: Iterable[Memory]) -> None:
    rows.many(
        """UPDATE memories SET uses = :uses, recalled_at = :recalled_at, fades_at = :fades_at
           WHERE scope = :scope AND id = :id""",
        map(_row, used),
    )


def _row(memory: Memory) -> dict[str, Any]:
    values = vars(memory)
    return (
        {name: values[name] for name in _PLAIN}
        | {name: str(values[name]) for name in ("kind", "status", "origin")}
        | {name: int(values[name]) for name in _FLAGS}
        | {name: json.dumps(values[name]) for name in _JSON}
        | {name: ticks(values[name]) for name in _TIMES}
        | {f"{name}_offset": offset(values[name]) for name in ("valid_from", "happened_at")}
        | {"fades_at": ticks(decay.fades_at(memory))}
    )


def _memory(rows: Rows, row: Row, sources: Sequence[Source], replaces: Sequence[str]) -> Memory:
    times: dict[str, Any] = {
        name: None if row[name] is None else moment(row[name], row.get(f"{name}_offset")) for name in _TIMES
    }
    readers, entities, link, metadata = json.loads(f"[{','.join(row[name] for name in _JSON)}]")
    fields: dict[str, Any] = {name: row[name] for name in _PLAIN} | {name: bool(row[name]) for name in _FLAGS}
    return Memory(
        **fields | times,
        scope=rows.labels,
        kind=Kind(row["kind"]),
        status=_status(row["status"], times["expires_at"], rows.now),
        origin=Origin(row["origin"]),
        readers=tuple(readers),
        entities=tuple(entities),
        link=link and Link(*link),
        metadata=metadata,
        sources=tuple(sources),
        replaces=tuple(replaces),
    )


def _status(stored: str, expires_at: datetime | None, now: datetime) -> Status:
    """Expiry shows at once, without waiting for maintenance."""
    lapsed = stored in (Status.ACTIVE, Status.PENDING) and expires_at is not None and expires_at <= now
    return Status.EXPIRED if lapsed else Status(stored)


def _source_row(memory: str, position: int, source: Source) -> dict[str, Any]:
    return {name: getattr(source, name) for name in ("thread", "message_id", "reference", "quote")} | {
        "memory": memory,
        "position": position,
        "at": ticks(source.at),
        "at_offset": offset(source.at),
        "span_start": source.start,
        "span_end": source.end,
        "outdated": int(source.outdated),
    }


def _sources(rows: Rows, ids: Collection[str]) -> defaultdict[str, list[Source]]:
    found = defaultdict(list)
    for row in rows.all(
        f"""SELECT sources.*, substr(messages.text, span_start + 1, {QUOTE_LENGTH}) AS said FROM sources
            LEFT JOIN messages ON messages.scope = :scope AND messages.thread = sources.thread
                AND messages.id = message_id
            WHERE sources.scope = :scope AND memory IN :ids ORDER BY memory, position""",
        ids=ids,
    ):
        said = row["said"] and show(row["said"][: row["span_end"] - row["span_start"]])
        found[row["memory"]].append(
            Source(
                at=moment(row["at"], row["at_offset"]),
                message_id=row["message_id"],
                thread=row["thread"],
                start=row["span_start"],
                end=row["span_end"],
                quote=row["quote"] or said,
                reference=row["reference"],
                outdated=bool(row["outdated"]),
            )
        )
    return found


def keep_quotes(change: Change, memory: Memory, thread: str, message_id: str) -> None:
    """Copy the memory's quotes out of a message that is about to go."""
    change.many(
        "UPDATE sources SET quote = :quote WHERE scope = :scope AND memory = :id AND position = :position",
        (
            {"quote": source.quote, "id": memory.id, "position": position}
            for position, source in enumerate(memory.sources)
            if (source.thread, source.message_id) == (thread, message_id)
        ),
    )


def assertion_times(rows: Rows, memory: Memory) -> list[datetime]:
    """Oldest first."""
    stored = rows.column("SELECT sayings FROM memories WHERE scope = :scope AND id = :id", id=memory.id)
    times = {datetime.fromisoformat(time) for listed in stored for time in json.loads(listed)}
    times |= {memory.valid_from, memory.confirmed_at, *(source.at for source in memory.sources)}
    return sorted(time for time in times if memory.valid_from <= time <= memory.confirmed_at)


def save_assertion_times(change: Change, id: str, times: Iterable[datetime]) -> None:
    listed = json.dumps([time.isoformat() for time in sorted(set(times))])
    change.all("UPDATE memories SET sayings = :listed WHERE scope = :scope AND id = :id", listed=listed, id=id)
