"""How memories stand to one another: one replaces, absorbed, conflicts with or coexists with another."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Literal

from retentive.storage.scopes import ScopeReader, ScopeWriter

Relation = Literal["replaces", "absorbed", "conflicts", "coexists"]


def add(scope: ScopeWriter, id: str, relation: Relation, other: str) -> None:
    """Two memories have one relation at most."""
    remove(scope, id, other)
    scope.insert("relations", [{"memory": id, "other": other, "relation": relation}])


def remove(scope: ScopeWriter, id: str, other: str) -> None:
    scope.all(
        """DELETE FROM relations WHERE scope = :scope
           AND (memory = :id AND other = :other OR memory = :other AND other = :id)""",
        id=id,
        other=other,
    )


def related(
    scope: ScopeReader, ids: Collection[str], relation: Relation, *, back: bool = False
) -> defaultdict[str, list[str]]:
    """For each id, those that it has the relation to, or with `back`, those that have it to the id."""
    mine, theirs = ("other", "memory") if back else ("memory", "other")
    query = f"SELECT {mine}, {theirs} FROM relations WHERE scope = :scope AND {mine} IN :ids AND relation = :relation"
    found = defaultdict(list)
    for id, other in sorted(scope.tuples(query, ids=ids, relation=relation)):
        found[id].append(other)
    return found


def ever_related(scope: ScopeReader, id: str) -> set[str]:
    query = """SELECT other FROM relations WHERE scope = :scope AND memory = :id
        UNION SELECT memory FROM relations WHERE scope = :scope AND other = :id"""
    return set(scope.column(query, id=id))


def sides_of_conflicts(scope: ScopeReader) -> set[str]:
    query = "SELECT memory, other FROM relations WHERE scope = :scope AND relation = 'conflicts'"
    return {id for pair in scope.tuples(query) for id in pair}


def drop_conflicts(scope: ScopeWriter, id: str) -> None:
    scope.all("DELETE FROM relations WHERE scope = :scope AND relation = 'conflicts' AND :id IN (memory, other)", id=id)


def every(scope: ScopeReader) -> Iterator[tuple[str, str, Relation]]:
    query = """SELECT memory, other, relation FROM relations
        WHERE scope = :scope AND (memory, other) > (:a, :b) ORDER BY memory, other"""
    for page in scope.pages(query, a="", b=""):
        yield from page
