"""Memories, with their sources, versions and entities. Only a `UnitOfWork` saves or deletes one."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from retentive import decay, serialization
from retentive.checks import NAME_LENGTH
from retentive.records import Kind, Link, Memory, Origin, Source, Status
from retentive.storage import relations
from retentive.storage.database import Row, moment, offset, ticks
from retentive.storage.scopes import ScopeReader, ScopeWriter
from retentive.text.chunks import show
from retentive.text.entities import entity_key

QUOTE_LENGTH = 500
LIVE = "status = 'active' AND (expires_at IS NULL OR expires_at > :now)"
_EVER_TRUE = "status IN ('active', 'superseded') AND withheld = 0 AND (expires_at IS NULL OR expires_at > :now)"
STATUS = "CASE WHEN status IN ('active', 'pending') AND expires_at <= :now THEN 'expired' ELSE status END"
_PLAIN = (
    "id", "text", "reason", "confidence", "importance", "sensitivity", "key", "speaker", "version", "uses", "feedback",
)  # fmt: skip
_FLAGS = ("pinned", "deliberate", "reconcile", "withheld")
_JSON = ("readers", "entities", "link", "metadata")
_TIMES = (
    "valid_from", "confirmed_at", "valid_until", "happened_at", "done_at",
    "created_at", "updated_at", "recalled_at", "expires_at",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which memories a listing wants. None sets no condition."""

    statuses: Collection[Status]
    kinds: Collection[Kind]
    key_prefix: str | None = None
    ids: Collection[str] | None = None
    since: datetime | None = None
    until: datetime | None = None
    pinned: bool | None = None
    unfinished: bool = False
    newest_first: bool = False


def save(scope: ScopeWriter, memory: Memory) -> None:
    """Insert or update the memory, its sources and its mentions. Its relations are kept apart."""
    row = _row(memory)
    updates = ", ".join(f"{name} = excluded.{name}" for name in row)
    otherwise = f"ON CONFLICT (scope, id) DO UPDATE SET {updates}"
    scope.insert("memories", [row | {"seq": scope.next_seq()}], otherwise=otherwise)
    scope.all("DELETE FROM sources WHERE scope = :scope AND memory = :id", id=memory.id)
    scope.insert("sources", [_source_row(memory.id, *numbered) for numbered in enumerate(memory.sources)])
    scope.all(
        """UPDATE sources SET quote = NULL WHERE scope = :scope AND memory = :id AND EXISTS (
               SELECT 1 FROM messages WHERE scope = :scope AND thread = sources.thread AND id = message_id
                   AND at = sources.at)""",
        id=memory.id,
    )
    save_mentions(scope, memory)


def save_mentions(scope: ScopeWriter, memory: Memory) -> None:
    scope.all("DELETE FROM mentions WHERE scope = :scope AND memory = :id", id=memory.id)
    keys = {entity_key(name) for name in memory.entities}
    scope.insert("mentions", [{"entity": key, "memory": memory.id} for key in keys])


def delete(scope: ScopeWriter, ids: Collection[str]) -> None:
    for table in ("versions", "sources", "mentions", "relations"):
        scope.all(f"DELETE FROM {table} WHERE scope = :scope AND memory IN :ids", ids=ids)
    scope.all("DELETE FROM relations WHERE scope = :scope AND other IN :ids", ids=ids)
    scope.all("DELETE FROM memories WHERE scope = :scope AND id IN :ids", ids=ids)


def get(scope: ScopeReader, id: str) -> Memory | None:
    return by_id(scope, [id]).get(id)


def by_id(scope: ScopeReader, ids: Collection[str]) -> dict[str, Memory]:
    return {memory.id: memory for memory in _select(scope, "id IN :ids", ids=ids)} if ids else {}


def seqs(scope: ScopeReader, ids: Collection[str]) -> list[int]:
    return scope.column("SELECT seq FROM memories WHERE scope = :scope AND id IN :ids", ids=ids)


def exists(scope: ScopeReader, id: str) -> bool:
    return bool(seqs(scope, [id]))


def by_seq(scope: ScopeReader, seqs: Collection[int]) -> dict[int, Memory]:
    return dict(_numbered(scope, "seq IN :seqs", seqs=seqs)) if seqs else {}


def pointing_at(scope: ScopeReader, id: str, relation: relations.Relation) -> list[Memory]:
    return list(by_id(scope, relations.related(scope, [id], relation, back=True)[id]).values())


def absorbed(scope: ScopeReader, ids: Collection[str]) -> list[Memory]:
    """The duplicates that were merged into these memories, and those that were merged into them."""
    found: dict[str, Memory] = {}
    while ids:
        ids = {id for merged in relations.related(scope, ids, "absorbed").values() for id in merged} - found.keys()
        found |= by_id(scope, ids)
    return list(found.values())


def active(scope: ScopeReader) -> list[Memory]:
    return _select(scope, LIVE)


def keyed(scope: ScopeReader, key: str | None = None) -> list[Memory]:
    """The active memories that have this key, or any."""
    which = "key IS NOT NULL" if key is None else "key = :key"
    return _select(scope, f"{which} AND {LIVE} ORDER BY key, valid_from, seq", key=key)  # as the index of keys is


def preferences(scope: ScopeReader) -> list[Memory]:
    """Those that are in use, await review or were turned down."""
    return _select(scope, "kind = 'preference' AND (status IN ('active', 'pending') OR withheld = 1)")


def restricted(scope: ScopeReader) -> list[tuple[str, list[str], int]]:
    """The id, the readers and the number of sources of each memory that has readers."""
    query = """SELECT id, readers, (SELECT count(*) FROM sources WHERE scope = :scope AND memory = memories.id)
        FROM memories WHERE scope = :scope AND readers != '[]'"""
    return [(id, json.loads(readers), sources) for id, readers, sources in scope.tuples(query)]


def matching(scope: ScopeReader, test: Callable[[object], bool]) -> list[Memory]:
    """Those whose words, together, pass a test. It comes before any is made into a record, which is slow."""
    rows = scope.tuples("SELECT id, text, key, speaker, entities, link, metadata FROM memories WHERE scope = :scope")
    ids = [row[0] for row in rows if test([*row[1:4], json.loads(f"[{','.join(row[4:])}]")])]
    return _select(scope, "id IN :ids ORDER BY seq", ids=ids)


def corrected_or_citing(scope: ScopeReader, test: Callable[[object], bool]) -> list[Memory]:
    """Those that have earlier versions, or a kept quote or a reference that passes the test."""
    sources = scope.tuples("SELECT memory, quote, reference FROM sources WHERE scope = :scope")
    return _select(scope, "(version > 1 OR id IN :ids) ORDER BY seq", ids={id for id, *texts in sources if test(texts)})


def page(scope: ScopeReader, chosen: Selection, after: int, size: int) -> list[tuple[int, Memory]]:
    """The next memories in the order written, each with its `seq`."""
    among = "seq IN (SELECT seq FROM memories WHERE scope = :scope AND {})"  # so that the inner test uses its own index
    conditions = {
        f"{STATUS} IN :statuses": True,
        "status != 'active'": {Status.ACTIVE, Status.EXPIRED}.isdisjoint(chosen.statuses),  # for the sake of its index
        "kind IN :kinds": True,
        among.format("key >= :key_prefix AND key < :beyond AND substr(key, 1, length(:key_prefix)) = :key_prefix"): (
            chosen.key_prefix is not None
        ),
        among.format("id IN :ids"): chosen.ids is not None,
        "valid_from >= :since": chosen.since,
        "valid_from < :until": chosen.until,
        f"pinned = {int(bool(chosen.pinned))}": chosen.pinned is not None,
        "done_at IS NULL": chosen.unfinished,
        "seq < :after ORDER BY seq DESC" if chosen.newest_first else "seq > :after ORDER BY seq": True,
    }
    condition = " AND ".join(condition for condition, applies in conditions.items() if applies)
    given = vars(chosen) | {"since": ticks(chosen.since), "until": ticks(chosen.until), "after": after}
    beyond = (chosen.key_prefix or "") + "\U0010ffff" * NAME_LENGTH
    return _numbered(scope, f"{condition} LIMIT {size:d}", **given, beyond=beyond)


def naming(scope: ScopeReader, entities: Collection[str], *, former_too: bool) -> Iterator[Memory]:
    """Those that name any of the entities, newest first. A summary names too much to connect anything."""
    query = f"""SELECT id FROM memories WHERE scope = :scope AND kind != 'summary'
        AND {_EVER_TRUE if former_too else LIVE}
        AND id IN (SELECT memory FROM mentions WHERE scope = :scope AND entity IN :entities)
        ORDER BY valid_from DESC, seq DESC"""
    ids = scope.column(query, entities=entities)
    for at in range(0, len(ids), 100):
        found = by_id(scope, ids[at : at + 100])
        yield from (found[id] for id in ids[at : at + 100])


def entity_counts(scope: ScopeReader) -> list[tuple[str, list[str], int, str]]:
    """For each entity and set of readers, how many active memories name it, and one's entities as JSON."""
    query = f"""SELECT entity, readers, count(*), max(entities) FROM memories CROSS JOIN mentions
        WHERE memories.scope = :scope AND mentions.scope = :scope AND memory = id AND entities != '[]'
        AND kind != 'summary' AND {LIVE} GROUP BY entity, readers"""
    return [(key, json.loads(readers), count, names) for key, readers, count, names in scope.tuples(query)]


def as_stored(scope: ScopeReader, memory: Memory) -> tuple[Memory, bool, tuple[datetime, ...]]:
    """The memory, whether it is unjudged, and its listed assertion times.

    A read shows a lapsed one as expired, and fills in its quotes from messages. This undoes both.
    """
    query = "SELECT status, unjudged, sayings FROM memories WHERE scope = :scope AND id = :id"
    [(status, unjudged, times)] = scope.tuples(query, id=memory.id)
    query = "SELECT quote FROM sources WHERE scope = :scope AND memory = :id ORDER BY position"
    quotes = zip(memory.sources, scope.column(query, id=memory.id), strict=True)
    stored = replace(memory, status=Status(status), sources=tuple(replace(one, quote=quote) for one, quote in quotes))
    return stored, bool(unjudged), tuple(map(datetime.fromisoformat, json.loads(times)))


def every(scope: ScopeReader) -> Iterator[Memory]:
    after = 0
    while found := _numbered(scope, "seq > :after ORDER BY seq LIMIT 500", after=after):
        yield from (memory for _, memory in found)
        after = found[-1][0]


def holding_key(scope: ScopeReader, key: str, since: datetime) -> list[Memory]:
    """The key's current memories, and those that were current at some time after `since`."""
    condition = f"key = :key AND ({LIVE} OR status = 'superseded' AND valid_until > :since) ORDER BY valid_from, seq"
    return _select(scope, condition, key=key, since=ticks(since))


def drawn_from(scope: ScopeReader, thread: str, message_ids: Collection[str]) -> list[Memory]:
    query = """SELECT memory FROM sources
        WHERE scope = :scope AND thread = :thread AND message_id IN :ids AND quote IS NULL"""
    return list(by_id(scope, scope.column(query, thread=thread, ids=message_ids)).values())


def drawn_from_seqs(scope: ScopeReader, seqs: Collection[int]) -> list[tuple[int, Memory]]:
    condition = """id IN (SELECT memory FROM messages m CROSS JOIN sources s WHERE m.scope = :scope AND m.seq IN :seqs
        AND s.scope = :scope AND s.thread = m.thread AND s.message_id = m.id AND s.quote IS NULL)"""
    return _numbered(scope, condition, seqs=seqs) if seqs else []


def from_origin(scope: ScopeReader, *, thread: str | None = None, reference: str | None = None) -> list[Memory]:
    """The memories with a source in this thread, or with this outside reference."""
    column = "thread" if reference is None else "reference"
    condition = f"id IN (SELECT memory FROM sources WHERE scope = :scope AND {column} = :value) ORDER BY seq"
    return _select(scope, condition, value=reference or thread)


def keep_version(scope: ScopeWriter, memory: Memory) -> None:
    """Sources are left out: they stay with the memory, where erasure finds them."""
    snapshot = serialization.dump(memory) | {"sources": [], "replaces": [], "conflicts": [], "scope": {}}
    scope.insert("versions", [{"memory": memory.id, "version": memory.version, "snapshot": json.dumps(snapshot)}])


def earlier_versions(scope: ScopeReader, id: str) -> list[Memory]:
    found = scope.column("SELECT snapshot FROM versions WHERE scope = :scope AND memory = :id ORDER BY version", id=id)
    return [serialization.load(Memory, json.loads(snapshot) | {"scope": scope.labels.as_dict()}) for snapshot in found]


def drop_versions(scope: ScopeWriter, id: str, only: int = 0) -> None:
    scope.all(
        "DELETE FROM versions WHERE scope = :scope AND memory = :id AND (:only = 0 OR version = :only)",
        id=id,
        only=only,
    )


def mark_unjudged(scope: ScopeWriter, ids: Collection[str], unjudged: bool = True) -> None:
    scope.all(
        "UPDATE memories SET unjudged = :flag WHERE scope = :scope AND id IN :ids",
        flag=int(unjudged),
        ids=ids,
    )


def record_use(scope: ScopeWriter, used: Iterable[Memory]) -> None:
    scope.many(
        """UPDATE memories SET uses = :uses, recalled_at = :recalled_at, fades_at = :fades_at
           WHERE scope = :scope AND id = :id""",
        map(_row, used),
    )


def assertion_times(scope: ScopeReader, memory: Memory) -> list[datetime]:
    """Each time that it was said, oldest first. A contradiction that is imported late may fall between two."""
    stored = scope.column("SELECT sayings FROM memories WHERE scope = :scope AND id = :id", id=memory.id)
    times = {datetime.fromisoformat(time) for listed in stored for time in json.loads(listed)}
    times |= {memory.valid_from, memory.confirmed_at, *(source.at for source in memory.sources)}
    return sorted(time for time in times if memory.valid_from <= time <= memory.confirmed_at)


def save_assertion_times(scope: ScopeWriter, id: str, times: Iterable[datetime]) -> None:
    listed = json.dumps([time.isoformat() for time in sorted(set(times))])
    scope.all("UPDATE memories SET sayings = :listed WHERE scope = :scope AND id = :id", listed=listed, id=id)


def _select(scope: ScopeReader, condition: str, **parameters: Any) -> list[Memory]:
    return [memory for _, memory in _numbered(scope, condition, **parameters)]


def _numbered(scope: ScopeReader, condition: str, **parameters: Any) -> list[tuple[int, Memory]]:
    """The memories that meet an SQL condition, each with its `seq`. Their `conflicts` are left to the caller."""
    found = scope.all(f"SELECT * FROM memories WHERE scope = :scope AND {condition}", **parameters)
    if not found:
        return []
    ids = [row["id"] for row in found]
    sources, replaced = _sources(scope, ids), relations.related(scope, ids, "replaces")
    return [(row["seq"], _memory(scope, row, sources[row["id"]], replaced[row["id"]])) for row in found]


def _row(memory: Memory) -> dict[str, Any]:
    values = vars(memory)
    return (
        {name: values[name] for name in _PLAIN}
        | {name: values[name] and str(values[name]) for name in ("kind", "status", "origin", "reason")}
        | {name: int(values[name]) for name in _FLAGS}
        | {name: json.dumps(values[name]) for name in _JSON}
        | {name: ticks(values[name]) for name in _TIMES}
        | {f"{name}_offset": offset(values[name]) for name in ("valid_from", "happened_at")}
        | {"fades_at": ticks(decay.fades_at(memory))}
    )


def _memory(scope: ScopeReader, row: Row, sources: Sequence[Source], replaces: Sequence[str]) -> Memory:
    times: dict[str, Any] = {
        name: None if row[name] is None else moment(row[name], row.get(f"{name}_offset")) for name in _TIMES
    }
    readers, entities, link, metadata = json.loads(f"[{','.join(row[name] for name in _JSON)}]")
    fields: dict[str, Any] = {name: row[name] for name in _PLAIN} | {name: bool(row[name]) for name in _FLAGS}
    return Memory(
        **fields | times,
        scope=scope.labels,
        kind=Kind(row["kind"]),
        status=_status(row["status"], times["expires_at"], scope.now),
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


def _sources(scope: ScopeReader, ids: Collection[str]) -> defaultdict[str, list[Source]]:
    found = defaultdict(list)
    for row in scope.all(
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


def keep_quotes(scope: ScopeWriter, memory: Memory, thread: str, message_id: str) -> None:
    """Copy the memory's quotes out of a message that is about to go."""
    scope.many(
        "UPDATE sources SET quote = :quote WHERE scope = :scope AND memory = :id AND position = :position",
        (
            {"quote": source.quote, "id": memory.id, "position": position}
            for position, source in enumerate(memory.sources)
            if (source.thread, source.message_id) == (thread, message_id)
        ),
    )
