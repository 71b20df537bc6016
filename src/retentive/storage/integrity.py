"""Finds and removes rows that contradict the rest of the store."""

from collections.abc import Iterator

from retentive.models.sentence_model import SENTENCE, TAGS
from retentive.storage import embedders
from retentive.storage.database import Sql
from retentive.storage.scopes import TABLES, ScopeReader, ScopeWriter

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
_STRAY = "FROM {} WHERE scope NOT IN (SELECT id FROM scopes)"


def strays(sql: Sql) -> dict[str, int]:
    """For each table that has any, the number of its rows that belong to no scope."""
    return {table: count for table in TABLES if (count := sql.tuples(f"SELECT count(*) {_STRAY.format(table)}")[0][0])}


def delete_strays(sql: Sql, table: str) -> None:
    sql.all(f"DELETE {_STRAY.format(table)}")


def dangling(scope: ScopeReader) -> Iterator[tuple[str, int]]:
    """Tables, each with a count of rows whose message or memory is gone."""
    for table, condition in _DANGLING:
        if count := scope.column(f"SELECT count(*) FROM {table} WHERE scope = :scope AND {condition}")[0]:
            yield table, count


def delete_dangling(scope: ScopeWriter) -> None:
    for table, condition in _DANGLING:
        scope.all(f"DELETE FROM {table} WHERE scope = :scope AND {condition}")


def damaged_vectors(scope: ScopeReader) -> int:
    return int(scope.column(f"SELECT count(*) FROM passages WHERE {_BAD_VECTOR}", **_sizes(scope))[0])


def clear_damaged_vectors(scope: ScopeWriter) -> None:
    cleared = "generation = 0, vector = NULL, tags = NULL, sentences = NULL"
    scope.all(f"UPDATE passages SET {cleared} WHERE {_BAD_VECTOR}", **_sizes(scope))


def mentions(scope: ScopeReader, memory: str) -> set[str]:
    return set(scope.column("SELECT entity FROM mentions WHERE scope = :scope AND memory = :id", id=memory))


def indexed_terms(scope: ScopeReader, message: int) -> list[object]:
    return scope.column("SELECT terms FROM passages WHERE scope = :scope AND message = :seq", seq=message)


def _sizes(scope: ScopeReader) -> dict[str, int]:
    record = embedders.record(scope.sql)
    return {
        "generation": record.generation,
        "size": record.dimensions,
        "tags": len(TAGS),
        "sentence": SENTENCE.itemsize,
    }
