"""Passages as the index in memory loads them, each with what a search needs of its message or memory."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal

import numpy as np

from retentive.records import Kind, Status
from retentive.storage.database import FOREVER
from retentive.storage.scopes import ScopeReader

# Everything; everything but messages' vectors, which a vector index searches; or memories alone, for writers.
Extent = Literal["whole", "lean", "memories"]
KINDS, STATUSES = list(Kind), list(Status)
ROLES = ["memory", "user", "assistant", "tool"]
_PAGE = 20_000


def _code(column: str, names: Sequence[str]) -> str:
    """SQL for a name's position in a list."""
    cases = " ".join(f"WHEN '{name}' THEN {number}" for number, name in enumerate(names))
    return f"CASE {column} {cases} ELSE 0 END"


NUMBERS: dict[str, tuple[type[np.integer[Any]], str]] = {
    "seq": (np.int64, "p.seq"),
    "owner": (np.int64, "coalesce(p.message, k.seq, 0)"),  # the message's or the memory's seq
    "revision": (np.int64, "p.revision"),  # it never falls from one row to the next
    "embedded": (np.int8, "CASE WHEN p.generation = :generation THEN 1 ELSE 0 END"),
    "start": (np.int32, "p.span_start"),
    "length": (np.int32, "coalesce(length(p.terms), 0) / 4"),
    "traits": (np.uint16, "p.traits"),
    "about_from": (np.int64, f"coalesce(p.about_from, {FOREVER})"),
    "about_until": (np.int64, f"coalesce(p.about_until, -{FOREVER})"),
    "at": (np.int64, "coalesce(m.at, k.valid_from, 0)"),
    "role": (np.int8, _code("m.role", ROLES)),
    "kind": (np.int8, _code("k.kind", KINDS)),
    "status": (np.int8, _code("k.status", STATUSES)),
    "valid_until": (np.int64, f"coalesce(k.valid_until, {FOREVER})"),
    "expires_at": (np.int64, f"coalesce(k.expires_at, {FOREVER})"),
    "pinned": (np.int8, "coalesce(k.pinned, 0)"),
    "keyed": (np.int8, "CASE WHEN k.key IS NULL THEN 0 ELSE 1 END"),
    "done": (np.int8, "CASE WHEN k.done_at IS NULL THEN 0 ELSE 1 END"),
    "importance": (np.int8, "CAST(round(coalesce(k.importance, 0) * 100 - 0.499) AS INTEGER)"),
}


@cache
def _query(extent: Extent) -> str:
    """Rows past `:latest` are left for later: a writer sees other scopes' commits as they come."""
    return f"""
    SELECT p.revision, p.terms,
        CASE WHEN p.generation = :generation {"AND p.message IS NULL" if extent == "lean" else ""} THEN p.vector END,
        m.thread, coalesce(m.speaker, k.speaker), k.readers, nullif(k.metadata, '{{}}'),
        {", ".join(sql for _, sql in NUMBERS.values())}, CASE WHEN p.generation = :generation THEN p.tags END
    FROM passages p
    LEFT JOIN messages m ON m.scope = :scope AND m.seq = p.message
    LEFT JOIN memories k ON k.scope = :scope AND k.id = p.memory
    WHERE p.scope = :scope AND (p.revision, p.seq) > (:revision, :seq) AND p.revision <= :latest
        {"AND p.message IS NULL" if extent == "memories" else ""}
    ORDER BY p.revision, p.seq LIMIT {_PAGE}"""


def changed(scope: ScopeReader, extent: Extent, generation: int, since: int) -> Iterator[list[tuple[Any, ...]]]:
    """Pages of the rows that have changed since a revision."""
    revision, seq = since, FOREVER
    while page := scope.tuples(
        _query(extent), generation=generation, revision=revision, seq=seq, latest=scope.revision
    ):
        yield page
        if len(page) < _PAGE:
            return
        revision, seq = page[-1][0], page[-1][7]
