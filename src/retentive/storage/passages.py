"""The stored search index. Everything in it can be rebuilt from messages and memories."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np

from retentive.models.sentence_model import UNTAGGED, Embedding
from retentive.models.space import pack
from retentive.policy import Policy
from retentive.records import Memory
from retentive.storage import index_jobs
from retentive.storage.database import ticks
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader, ScopeWriter
from retentive.text import chunks
from retentive.text.chunks import Span
from retentive.text.dates import find_periods
from retentive.text.terms import term_id, terms
from retentive.text.traits import Trait, traits

Described = dict[str, object]  # the columns of a passage that follow from its text

_REMOVED = """revision = :revision, message = NULL, memory = NULL, span_start = 0, span_end = 0, traits = 0,
    about_from = NULL, about_until = NULL, generation = NULL, terms = NULL, vector = NULL, tags = NULL,
    sentences = NULL"""


@dataclass(frozen=True)
class PassageSpan:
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


class Excerpt(NamedTuple):
    """A passage with its text, and with who said it when. Withheld spans are still in the text."""

    seq: int
    start: int
    end: int
    traits: int
    sentences: bytes | None
    owner: int  # the message's or the memory's seq
    message_id: str | None  # None for a memory, as are the next two
    thread: str | None
    role: str | None
    speaker: str | None
    at: int
    at_offset: int
    text: str
    before: str  # a few characters from each side, which tell whether a sentence runs over the edge
    after: str

    @property
    def is_cut(self) -> bool:
        return bool(self.traits & Trait.CUT.value)


class ChangedPassage(NamedTuple):
    revision: int
    seq: int
    removed: bool
    vector: bytes | None


def of_message(policy: Policy, message: StoredMessage, text: str) -> list[Described]:
    """`text` is what may be searched of it."""
    searched = message.is_spoken or (message.role == "tool" and policy.search_tools)
    pieces = {span: text[slice(*span)] for span in (chunks.passages(text) if searched and not message.hidden else ())}
    return [
        _describe(chunks.show(piece), span, message.at)
        for span, piece in pieces.items()
        if chunks.FILLER not in piece or chunks.has_words(piece)
    ]


def of_memory(memory: Memory) -> list[Described]:
    return [
        _describe(" ".join(filter(None, [memory.key, memory.text[slice(*span)]])), span, memory.valid_from)
        for span in chunks.passages(memory.text)
    ]


def embedded(embedding: Embedding, generation: int) -> dict[str, object]:
    """The columns that follow from a passage's embedding."""
    columns = {"generation": generation, "vector": pack(embedding.vector), "tags": None, "sentences": None}
    if (sentences := embedding.sentences) is not None:
        columns |= {"tags": sentences["tags"].max(axis=0, initial=UNTAGGED).tobytes(), "sentences": sentences.tobytes()}
    return columns


def add(scope: ScopeWriter, described: Iterable[Described], **owner: int | str) -> None:
    """`owner` is a `message`'s seq or a `memory`'s id, unless each row names its own."""
    blank: dict[str, object] = dict.fromkeys(["message", "memory", "vector", "tags", "sentences"])
    blank |= {"revision": scope.revision + 1, "generation": 0, **owner}
    rows = [blank | {"seq": scope.next_seq()} | row for row in described]
    scope.insert("passages", rows)
    scope.changes_vectors |= any(row["vector"] for row in rows)


def remove(scope: ScopeWriter, *, messages: Collection[int] = (), memories: Collection[str] = ()) -> None:
    for column, values in (("message", messages), ("memory", memories)):
        if values:
            scope.changes_vectors = True
            scope.all(f"UPDATE passages SET {_REMOVED} WHERE scope = :scope AND {column} IN :values", values=values)


def touch(scope: ScopeWriter, memory: str) -> None:
    """Have every process reload what its index knows about this memory."""
    scope.changes_vectors = True
    scope.all("UPDATE passages SET revision = :revision WHERE scope = :scope AND memory = :id", id=memory)


def places(scope: ScopeReader, seqs: Collection[int]) -> dict[int, PassageSpan]:
    """The passages that still exist."""
    found = scope.tuples(
        """SELECT seq, message, memory, span_start, span_end, traits FROM passages
           WHERE scope = :scope AND seq IN :seqs""",
        seqs=seqs,
    )
    return {row[0]: PassageSpan(*row) for row in found if row[1] or row[2]}


def excerpts(scope: ScopeReader, seqs: Collection[int], generation: int) -> list[Excerpt]:
    """Of the passages that still exist."""
    text = "coalesce(m.text, k.text)"
    found = scope.tuples(
        f"""SELECT p.seq, span_start, span_end, traits, CASE WHEN generation = :generation THEN sentences END,
                coalesce(m.seq, k.seq), m.id, m.thread, m.role, coalesce(m.speaker, k.speaker),
                coalesce(m.at, k.valid_from), coalesce(m.at_offset, k.valid_from_offset),
                substr({text}, span_start + 1, span_end - span_start),
                CASE WHEN span_start > 3 THEN substr({text}, span_start - 2, 3) ELSE '' END,
                substr({text}, span_end + 1, 3)
            FROM passages p
            LEFT JOIN messages m ON m.scope = :scope AND m.seq = p.message
            LEFT JOIN memories k ON k.scope = :scope AND k.id = p.memory
            WHERE p.scope = :scope AND p.seq IN :seqs AND coalesce(m.seq, k.seq) IS NOT NULL""",
        seqs=seqs,
        generation=generation,
    )
    return list(map(Excerpt._make, found))


def lacking_vectors(scope: ScopeReader, generation: int, limit: int) -> list[int]:
    query = """SELECT seq FROM passages WHERE scope = :scope AND generation < :generation
        ORDER BY generation, seq LIMIT :limit"""
    return scope.column(query, generation=generation, limit=limit)


def count_lacking_vectors(scope: ScopeReader, generation: int) -> int:
    query = "SELECT count(*) FROM passages WHERE scope = :scope AND generation < :generation"
    return int(scope.column(query, generation=generation)[0])


def set_embeddings(scope: ScopeWriter, embeddings: Mapping[int, Embedding], generation: int) -> None:
    """A passage that was removed while its vector was being made stays removed, and a newer model's vector stays."""
    scope.changes_vectors = True
    scope.many(
        """UPDATE passages SET vector = :vector, tags = :tags, sentences = :sentences, generation = :generation,
               revision = :revision
           WHERE scope = :scope AND seq = :seq AND generation <= :generation""",
        ({"seq": seq} | embedded(embedding, generation) for seq, embedding in embeddings.items()),
    )


def vector_of(scope: ScopeReader, memory: str, generation: int) -> bytes | None:
    query = "SELECT vector FROM passages WHERE scope = :scope AND memory = :id AND generation = :generation LIMIT 1"
    found: list[bytes] = scope.column(query, id=memory, generation=generation)
    return found[0] if found else None


def vectors(scope: ScopeReader, seqs: Collection[int], generation: int) -> dict[int, bytes]:
    query = "SELECT seq, vector, generation FROM passages WHERE scope = :scope AND seq IN :seqs"
    return {seq: vector for seq, vector, made_in in scope.tuples(query, seqs=seqs) if made_in == generation}


def count_vectors(scope: ScopeReader, generation: int) -> int:
    query = "SELECT count(*) FROM passages WHERE scope = :scope AND generation = :generation"
    return int(scope.column(query, generation=generation)[0])


def changed(scope: ScopeReader, generation: int, after: tuple[int, int], limit: int) -> list[ChangedPassage]:
    """The passages that follow a (revision, seq), in that order."""
    found = scope.tuples(
        """SELECT revision, seq, generation IS NULL, CASE WHEN generation = :generation THEN vector END FROM passages
           WHERE scope = :scope AND (revision, seq) > (:revision, :seq) ORDER BY revision, seq LIMIT :limit""",
        generation=generation,
        revision=after[0],
        seq=after[1],
        limit=limit,
    )
    return [ChangedPassage(*row) for row in found]


def count_removed(scope: ScopeReader) -> int:
    return int(scope.column("SELECT count(*) FROM passages WHERE scope = :scope AND generation IS NULL")[0])


def purge(scope: ScopeWriter) -> None:
    """An index that has yet to hear of these removals must start over, as must every process's own."""
    index_jobs.start_over(scope.sql, scope.id, if_behind=True)
    scope.all("DELETE FROM passages WHERE scope = :scope AND generation IS NULL")
    scope.purged_revision = scope.revision + 1


def match(scope: ScopeReader, described: list[Described], *, message: int = 0, memory: str = "") -> bool:
    """Whether these are the passages that a message or a memory has now."""
    found = scope.tuples(
        f"""SELECT span_start, span_end, terms FROM passages
            WHERE scope = :scope AND {"message" if message else "memory"} = :owner""",
        owner=message or memory,
    )
    return sorted(found) == [(row["span_start"], row["span_end"], row["terms"]) for row in described]


def _describe(text: str, span: Span, said_at: datetime) -> Described:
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
