"""A scope as the records of an export, a page at a time."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from retentive.formats import schema
from retentive.records import Memory, Status
from retentive.storage import history, memories, messages, threads
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Rows
from retentive.storage.times import moment
from retentive.text.chunks import FILLER

Shows = Callable[[Memory], bool]
_BLANKED = re.compile(f"{FILLER}+")


def records(rows: Rows, shows: Shows) -> Iterator[schema.Record]:
    """In the order that an import needs. Tombstones are last, since one may match a message that remains."""
    yield schema.ScopeRecord(tuple(rows.salts), rows.paused)
    left_out = set()
    for memory in memories.every(rows):
        if shows(memory):
            yield _memory(rows, memory, shows)
        else:
            left_out.add(memory.id)
    yield from (record for record in _relations(rows) if left_out.isdisjoint((record.memory, record.other)))
    yield from (schema.ThreadRecord(**vars(thread)) for thread in threads.every(rows))
    for message in messages.every(rows):
        text = history.without(rows, message, lambda memory: not shows(memory)) if left_out else message.text
        yield _message(rows, replace(message, text=text))
    yield from _events(rows)
    yield from _tombstones(rows)


def by_thread(rows: Rows) -> Iterator[StoredMessage]:
    query = "SELECT DISTINCT thread FROM messages WHERE scope = :scope AND thread > :a ORDER BY 1"
    for page in _pages(rows, query, a=""):
        for (thread,) in page:
            yield from messages.every(rows, thread=thread)


def _pages(rows: Rows, query: str, **after: object) -> Iterator[list[tuple[Any, ...]]]:
    """`after` gives the starting values of the query's first columns, which it is ordered by."""
    while page := rows.tuples(f"{query} LIMIT 500", **after):
        yield page
        after = dict(zip(after, page[-1], strict=False))


def _memory(rows: Rows, memory: Memory, shows: Shows) -> schema.MemoryRecord:
    """As it is stored: a read would show a lapsed one as expired, and fill in its quotes from messages."""
    id = memory.id
    query = "SELECT status, unjudged, sayings FROM memories WHERE scope = :scope AND id = :id"
    [(status, unjudged, sayings)] = rows.tuples(query, id=id)
    quotes = rows.column("SELECT quote FROM sources WHERE scope = :scope AND memory = :id ORDER BY position", id=id)
    sources = tuple(replace(source, quote=quote) for source, quote in zip(memory.sources, quotes, strict=True))
    stored = replace(memory, status=Status(status), sources=sources)
    said_at = tuple(map(datetime.fromisoformat, json.loads(sayings)))
    versions = tuple(filter(shows, memories.earlier_versions(rows, id)))
    return schema.MemoryRecord(stored, versions, bool(unjudged), said_at)


def _relations(rows: Rows) -> Iterator[schema.RelationRecord]:
    query = """SELECT memory, other, relation FROM relations
        WHERE scope = :scope AND (memory, other) > (:a, :b) ORDER BY memory, other"""
    for page in _pages(rows, query, a="", b=""):
        yield from (schema.RelationRecord(memory, relation, other) for memory, other, relation in page)


def _message(rows: Rows, message: StoredMessage) -> schema.MessageRecord:
    shown = history.without(rows, message)
    drawn = sorted((*span, memory.id) for memory, span in history.spans_of(rows, message))
    return schema.MessageRecord(
        **{name: value for name, value in vars(message).items() if name not in ("seq", "digest", "text")},
        text=message.text.replace(FILLER, " "),
        erased=_blanked(message.text),
        withheld=_blanked(shown) if shown != message.text else (),
        drawn=tuple(schema.Drawn(*span) for span in drawn),
        job=_job(rows, message.seq),
    )


def _blanked(text: str) -> tuple[schema.Span, ...]:
    return tuple(schema.Span(*match.span()) for match in _BLANKED.finditer(text))


def _job(rows: Rows, seq: int) -> schema.Job | None:
    query = "SELECT attempts, run_after, error FROM jobs WHERE scope = :scope AND message = :seq"
    for attempts, run_after, error in rows.tuples(query, seq=seq):
        return schema.Job(attempts, None if run_after is None else moment(run_after), error)
    return None


def _events(rows: Rows) -> Iterator[schema.EventRecord]:
    query = """SELECT seq, at, actor, action, subject, reason, (
            SELECT count(*) FROM events twin WHERE twin.scope = :scope AND twin.subject IS NOT DISTINCT FROM e.subject
            AND (twin.at, twin.actor, twin.action) = (e.at, e.actor, e.action)
            AND twin.reason IS NOT DISTINCT FROM e.reason AND twin.seq - e.seq <= 0  -- so the subject's index is used
        ) FROM events e WHERE scope = :scope AND seq > :a ORDER BY seq"""
    for page in _pages(rows, query, a=0):
        yield from (schema.EventRecord(moment(at), *rest) for _, at, *rest in page)


def _tombstones(rows: Rows) -> Iterator[schema.TombstonesRecord]:
    for page in _pages(rows, "SELECT hash FROM tombstones WHERE scope = :scope AND hash > :a ORDER BY hash", a=""):
        yield schema.TombstonesRecord(tuple(hash for (hash,) in page))
