"""Verifies everything that is derived from messages and memories, and rebuilds it. Reports hold ids, never text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from operator import methodcaller

import numpy as np

from retentive.engine import Engine, Handle
from retentive.index import embedding
from retentive.maintenance import indexes
from retentive.models.sentence_model import SENTENCE, TAGS
from retentive.policy import Policy
from retentive.privacy import scrubbing
from retentive.records import Memory
from retentive.storage import embedders, history, index_jobs, memories, messages, passages, scopes
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change, Rows
from retentive.text.entities import entity_key

_NO_MEMORY = "NOT EXISTS (SELECT 1 FROM memories k WHERE k.scope = :scope AND k.id = {})"
_NO_MESSAGE = "NOT EXISTS (SELECT 1 FROM messages m WHERE m.scope = :scope AND m.seq = {})"
_DANGLING = [  # a table, and which of its rows belong to nothing
    *((table, _NO_MEMORY.format(f"{table}.memory")) for table in ("versions", "sources", "mentions", "relations")),
    ("relations", f"relation != 'conflicts' AND {_NO_MEMORY.format('relations.other')}"),
    ("jobs", _NO_MESSAGE.format("jobs.message")),
    ("passages", f"memory IS NOT NULL AND {_NO_MEMORY.format('passages.memory')}"),
    ("passages", f"message IS NOT NULL AND {_NO_MESSAGE.format('passages.message')}"),
]
_BAD_VECTOR = """scope = :scope AND (message IS NOT NULL OR memory IS NOT NULL) AND (generation IS NULL
    OR generation > :generation OR generation = :generation AND (coalesce(length(vector), 0) != :size
        OR length(tags) != :tags OR length(sentences) / :sentence * :sentence != length(sentences)))"""
_DERIVED = ("passages", "mentions", "jobs")  # the rest may be all that is left of a lost scope
_BATCH = 500


@dataclass(frozen=True)
class _Fault:
    sentence: str
    mend: Callable[[Change], object]


def check(engine: Engine, *, repair: bool) -> list[str]:
    """The problems found, which `repair` then mends. A damaged file is only reported: writing could worsen it."""
    if damage := engine.database.problems():
        return [f"The database file is damaged: {problem}. Restore a backup." for problem in damage]
    problems = _check_strays(engine, repair=repair)
    for labels in engine.scopes():
        handle = Handle(engine, labels)
        with handle.own() as rows:
            faults = list(_faults(rows, engine.policy)) if rows else []
        faults += [_Fault(sentence, lambda _: None) for sentence in indexes.problems(handle)]
        problems += [f"In {labels}, {fault.sentence}." for fault in faults]
        if repair:
            _repair(handle, faults)
    if repair and problems:
        problems += indexes.catch_up(engine)
        scrubbing.scrub(engine)
    return problems


def _check_strays(engine: Engine, *, repair: bool) -> list[str]:
    stray = "FROM {} WHERE scope NOT IN (SELECT id FROM scopes)"
    with engine.database.read() as sql:
        counts = {table: sql.tuples(f"SELECT count(*) {stray.format(table)}")[0][0] for table in scopes.TABLES}
    for table in (table for table, count in counts.items() if count and repair and table in _DERIVED):
        with engine.database.write() as sql:
            sql.all(f"DELETE {stray.format(table)}")
    return [
        f"Rows of {table} belong to no scope: {count}." + ("" if table in _DERIVED else " Restore a backup.")
        for table, count in counts.items()
        if count
    ]


def _repair(handle: Handle, faults: list[_Fault]) -> None:
    for start in range(0, len(faults), _BATCH):
        with handle.change_existing() as change:
            if change:
                for fault in faults[start : start + _BATCH]:
                    fault.mend(change)
                passages.purge(change)  # every process loads its index afresh
                index_jobs.start_over(change.sql, change.id)
                scrubbing.owe_scrub(change)
    if faults:
        embedding.embed_missing(handle)


def _faults(rows: Rows, policy: Policy) -> Iterator[_Fault]:
    for table, condition in _DANGLING:
        chosen = f"FROM {table} WHERE scope = :scope AND {condition}"
        if count := rows.column(f"SELECT count(*) {chosen}")[0]:
            sentence = f"rows of {table} belong to a message or memory that is gone: {count}"
            yield _Fault(sentence, methodcaller("all", f"DELETE {chosen}"))
    for memory in memories.every(rows):
        if wrong := _wrong_with(rows, memory):
            yield _Fault(f"the {wrong} of memory {memory.id} is wrong", partial(_reindex_memory, memory.id))
    for message in messages.every(rows):
        if not _is_indexed(rows, policy, message):
            sentence = f"the search index of message {message.id!r} in thread {message.thread!r} is wrong"
            yield _Fault(sentence, partial(_reindex_message, policy, message.seq))
    yield from _vector_faults(rows)


def _wrong_with(rows: Rows, memory: Memory) -> str | None:
    if not passages.match(rows, list(embedding.memory_rows(memory)), memory=memory.id):
        return "search index"
    mentioned = rows.column("SELECT entity FROM mentions WHERE scope = :scope AND memory = :id", id=memory.id)
    return None if set(mentioned) == set(map(entity_key, memory.entities)) else "entity index"


def _is_indexed(rows: Rows, policy: Policy, message: StoredMessage) -> bool:
    """A tool's output may be indexed or not: that was up to the policy of whoever stored it."""
    text = history.without(rows, message)
    policies = [replace(policy, search_tools=flag) for flag in (False, True)] if message.role == "tool" else [policy]
    wanted = [list(embedding.message_rows(each, message, text)) for each in policies]
    if any(passages.match(rows, described, message=message.seq) for described in wanted):
        return True
    return message.role == "assistant" and _hides_an_echo(rows, message, wanted[0])


def _hides_an_echo(rows: Rows, reply: StoredMessage, wanted: list[dict[str, object]]) -> bool:
    """A reply may still leave out what it repeated of a question that is gone. Rebuilding would expose that."""
    asked = messages.before(rows, reply.thread, reply.at, reply.seq)
    if (asked and asked.role == "user") or not rows.column("SELECT 1 FROM tombstones WHERE scope = :scope LIMIT 1"):
        return False
    stored = rows.column("SELECT terms FROM passages WHERE scope = :scope AND message = :seq", seq=reply.seq)
    return _terms(stored) <= _terms([row["terms"] for row in wanted])


def _terms(packed: list[object]) -> set[int]:
    joined = b"".join(terms for terms in packed if isinstance(terms, bytes))
    return set(np.frombuffer(joined, "<u4", len(joined) // 4).tolist())


def _vector_faults(rows: Rows) -> Iterator[_Fault]:
    embedder = embedders.record(rows.sql)
    space = {"generation": embedder.generation, "size": embedder.dimensions}
    space |= {"tags": len(TAGS), "sentence": SENTENCE.itemsize}
    if count := rows.column(f"SELECT count(*) FROM passages WHERE {_BAD_VECTOR}", **space)[0]:
        clear = f"UPDATE passages SET generation = 0, vector = NULL, tags = NULL, sentences = NULL WHERE {_BAD_VECTOR}"
        yield _Fault(f"passages have a damaged vector: {count}", methodcaller("all", clear, **space))
    if count := passages.count_lacking_vectors(rows, embedder.generation):
        yield _Fault(f"passages have no vector yet: {count}", lambda _: None)  # every repair ends by embedding


def _reindex_memory(id: str, change: Change) -> None:
    if memory := memories.get(change, id):
        change.all("DELETE FROM mentions WHERE scope = :scope AND memory = :id", id=id)
        change.insert("mentions", [{"entity": key, "memory": id} for key in set(map(entity_key, memory.entities))])
        embedding.index_memory(change, memory)


def _reindex_message(policy: Policy, seq: int, change: Change) -> None:
    embedding.reindex(change, policy, messages.by_seq(change, [seq]).values())
