"""The stored search index. Everything in it can be rebuilt from messages and memories."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np

from retentive.storage import index_jobs
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import ticks
from retentive.text.chunks import Span
from retentive.text.dates import find_periods
from retentive.text.terms import term_id, terms
from retentive.text.traits import Trait, traits

_REMOVED = """revision = :revision, message = NULL, memory = NULL, span_start = 0, span_end = 0, traits = 0,
    about_from = NULL, about_until = NULL, generation = NULL, terms = NULL, vector = NULL"""


@dataclass(frozen=True)
class Place:
    """Which text a passage stands for: a span of a message, or a memory."""

    seq: int
    message: int | None
    memory: str | None
    start: int
    end: int
    traits: int

    @property
    def cut(self) -> bool:
        return bool(self.traits & Trait.CUT.value)


class Changed(NamedTuple):
    revision: int
    seq: int
    removed: bool
    vector: bytes | None


def describe(text: str, span: Span, said_at: datetime) -> dict[str, object]:
    """The columns that follow from a passage's text."""
    found = traits(text)
    periods = find_periods(text, said_at) if Trait.TIME in found else []
    return {
        "span_start": span[0],
        "span_end": span[1],
        "traits": int(found),
        "about_from": ticks(periods[0].start) if periods else None,
        "about_until": ticks(periods[0].end) if periods else None,
        "terms": np.array([term_id(term) for term in terms(text)], "<u4").tobytes(),
    }


def add(change: Change, described: Iterable[dict[str, object]]) -> None:
    blank = {
        "revision": change.revision + 1,
        "message": None,
        "memory": None,
        "generation": 0,
        "vector": None,
    }
    rows = [blank | {"seq": change.next_seq()} | row for row in described]
    change.insert("passages", rows)
    change.changes_vectors |= any(row["vector"] for row in rows)


def remove(change: Change, *, messages: Collection[int] = (), memories: Collection[str] = ()) -> None:
    for column, values in (("message", messages), ("memory", memories)):
        if values:
            change.changes_vectors = True
            change.all(f"UPDATE passages SET {_REMOVED} WHERE scope = :scope AND {column} IN :values", values=values)


def touch(change: Change, memory: str) -> None:
    """Have every process reload what its index knows about this memory."""
    change.changes_vectors = True
    change.all("UPDATE passages SET revision = :revision WHERE scope = :scope AND memory = :id", id=memory)


def places(rows: Rows, seqs: Collection[int]) -> dict[int, Place]:
    """The passages that still exist."""
    found = rows.tuples(
        """SELECT seq, message, memory, span_start, span_end, traits FROM passages
           WHERE scope = :scope AND seq IN :seqs""",
        seqs=seqs,
    )
    return {row[0]: Place(*row) for row in found if row[1] or row[2]}


def lacking_vectors(rows: Rows, generation: int, limit: int) -> list[int]:
    query = """SELECT seq FROM passages WHERE scope = :scope AND generation < :generation
        ORDER BY generation, seq LIMIT :limit"""
    return rows.column(query, generation=generation, limit=limit)


def count_lacking_vectors(rows: Rows, generation: int) -> int:
    query = "SELECT count(*) FROM passages WHERE scope = :scope AND generation < :generation"
    return int(rows.column(query, generation=generation)[0])


def set_vectors(change: Change, seqs: Sequence[int], vectors: Iterable[bytes], generation: int) -> None:
    """A passage that was removed while its vector was being made stays removed, and a newer model's vector stays."""
    change.changes_vectors = True
    change.many(
        """UPDATE passages SET vector = :vector, generation = :generation, revision = :revision
           WHERE scope = :scope AND seq = :seq AND generation <= :generation""",
        ({"seq": seq, "vector": vector, "generation": generation} for seq, vector in zip(seqs, vectors, strict=True)),
    )


def vector_of(rows: Rows, memory: str, generation: int) -> bytes | None:
    query = "SELECT vector FROM passages WHERE scope = :scope AND memory = :id AND generation = :generation LIMIT 1"
    found: list[bytes] = rows.column(query, id=memory, generation=generation)
    return found[0] if found else None


def vectors(rows: Rows, seqs: Collection[int], generation: int) -> dict[int, bytes]:
    query = "SELECT seq, vector, generation FROM passages WHERE scope = :scope AND seq IN :seqs"
    return {seq: vector for seq, vector, made_in in rows.tuples(query, seqs=seqs) if made_in == generation}


def count_vectors(rows: Rows, generation: int) -> int:
    query = "SELECT count(*) FROM passages WHERE scope = :scope AND generation = :generation"
    return int(rows.column(query, generation=generation)[0])


def changed(rows: Rows, generation: int, after: tuple[int, int], limit: int) -> list[Changed]:
    """The passages that follow a (revision, seq), in that order."""
    found = rows.tuples(
        """SELECT revision, seq, generation IS NULL, CASE WHEN generation = :generation THEN vector END FROM passages
           WHERE scope = :scope AND (revision, seq) > (:revision, :seq) ORDER BY revision, seq LIMIT :limit""",
        generation=generation,
        revision=after[0],
        seq=after[1],
        limit=limit,
    )
    return [Changed(*row) for row in found]


def count_removed(rows: Rows) -> int:
    return int(rows.column("SELECT count(*) FROM passages WHERE scope = :scope AND generation IS NULL")[0])


def purge(change: Change) -> None:
    """An index that has yet to hear of these removals must start over, as must every process's own."""
    index_jobs.start_over(change.sql, change.id, if_behind=True)
    change.all("DELETE FROM passages WHERE scope = :scope AND generation IS NULL")
    change.purged_revision = change.revision + 1


def match(rows: Rows, described: list[dict[str, object]], *, message: int = 0, memory: str = "") -> bool:
    """Whether these are the passages that a message or a memory has now."""
    found = rows.tuples(
        f"""SELECT span_start, span_end, terms FROM passages
            WHERE scope = :scope AND {"message" if message else "memory"} = :owner""",
        owner=message or memory,
    )
    return sorted(found) == [(row["span_start"], row["span_end"], row["terms"]) for row in described]
