"""Verifies everything that is derived from messages and memories, and rebuilds it. Reports hold ids, never text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from retentive.engine import Engine, Handle
from retentive.maintenance import indexes
from retentive.records import Memory
from retentive.search import embedding
from retentive.storage import (
    embedders,
    index_jobs,
    integrity,
    memories,
    messages,
    passages,
    scrubbing,
    tombstones,
    visibility,
)
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text.entities import entity_key

_DERIVED = ("passages", "mentions", "jobs")  # the rest may be all that is left of a lost scope
_BATCH = 500


@dataclass(frozen=True)
class _Defect:
    sentence: str
    mend: Callable[[UnitOfWork], object] | None = None  # every repair ends by embedding and syncing


def check(engine: Engine, *, repair: bool) -> list[str]:
    """The problems found, which `repair` then mends. A damaged file is only reported: writing could worsen it."""
    if damage := engine.database.problems():
        return [f"The database file is damaged: {problem}. Restore a backup." for problem in damage]
    problems = _check_strays(engine, repair=repair)
    for labels in engine.scopes():
        handle = Handle(engine, labels, follows_up=False)
        with handle.read() as scope:
            faults = list(_faults(scope))
        faults += [_Defect(sentence) for sentence in indexes.problems(handle)]
        problems += [f"In {labels}, {fault.sentence}." for fault in faults]
        if repair:
            _repair(handle, faults)
    if repair and problems:
        problems += indexes.catch_up(engine)
        scrubbing.scrub(engine.database)
    return problems


def _check_strays(engine: Engine, *, repair: bool) -> list[str]:
    with engine.database.read() as sql:
        counts = integrity.strays(sql)
    for table in (table for table in counts if repair and table in _DERIVED):
        with engine.database.write() as sql:
            integrity.delete_strays(sql, table)
    return [
        f"Rows of {table} belong to no scope: {count}." + ("" if table in _DERIVED else " Restore a backup.")
        for table, count in counts.items()
    ]


def _repair(handle: Handle, faults: list[_Defect]) -> None:
    for start in range(0, len(faults), _BATCH):
        with handle.write() as unit:
            for mend in filter(None, (fault.mend for fault in faults[start : start + _BATCH])):
                mend(unit)
            passages.purge(unit)  # every process loads its index afresh
            index_jobs.start_over(unit.sql, unit.id)
            scrubbing.owe(unit)
    if faults:
        embedding.embed_missing(handle)


def _faults(scope: ScopeReader) -> Iterator[_Defect]:
    for table, count in integrity.dangling(scope):
        yield _Defect(f"rows of {table} belong to a message or memory that is gone: {count}", integrity.delete_dangling)
    for memory in memories.every(scope):
        if wrong := _wrong_with(scope, memory):
            yield _Defect(f"the {wrong} of memory {memory.id} is wrong", partial(_reindex_memory, memory.id))
    for message in messages.every(scope):
        if not _is_indexed(scope, message):
            sentence = f"the search index of message {message.id!r} in thread {message.thread!r} is wrong"
            yield _Defect(sentence, partial(_reindex_message, message.seq))
    if count := integrity.damaged_vectors(scope):
        yield _Defect(f"passages have a damaged vector: {count}", integrity.clear_damaged_vectors)
    if count := passages.count_lacking_vectors(scope, embedders.record(scope.sql).generation):
        yield _Defect(f"passages have no vector yet: {count}")


def _wrong_with(scope: ScopeReader, memory: Memory) -> str | None:
    if not passages.match(scope, passages.of_memory(memory), memory=memory.id):
        return "search index"
    return None if integrity.mentions(scope, memory.id) == set(map(entity_key, memory.entities)) else "entity index"


def _is_indexed(scope: ScopeReader, message: StoredMessage) -> bool:
    """A tool's output may be indexed or not: that was up to the policy of whoever stored it."""
    text, policy = visibility.visible_text(scope, message), scope.policy
    policies = [replace(policy, search_tools=flag) for flag in (False, True)] if message.role == "tool" else [policy]
    wanted = [passages.of_message(each, message, text) for each in policies]
    if any(passages.match(scope, described, message=message.seq) for described in wanted):
        return True
    return message.role == "assistant" and _hides_an_echo(scope, message, wanted[0])


def _hides_an_echo(scope: ScopeReader, reply: StoredMessage, wanted: list[dict[str, object]]) -> bool:
    """A reply may still leave out what it repeated of a question that is gone. Rebuilding would expose that."""
    asked = messages.before(scope, reply.thread, reply.at, reply.seq)
    if (asked and asked.role == "user") or not tombstones.exist(scope):
        return False
    return _terms(integrity.indexed_terms(scope, reply.seq)) <= _terms([row["terms"] for row in wanted])


def _terms(packed: list[object]) -> set[int]:
    joined = b"".join(terms for terms in packed if isinstance(terms, bytes))
    return set(np.frombuffer(joined, "<u4", len(joined) // 4).tolist())


def _reindex_memory(id: str, unit: UnitOfWork) -> None:
    if memory := memories.get(unit, id):
        memories.save_mentions(unit, memory)
        unit.index_memory(memory)


def _reindex_message(seq: int, unit: UnitOfWork) -> None:
    unit.reindex(messages.by_seq(unit, [seq]).values())
