"""Walks from an entity through the memories that name it, and the links that they state."""

import heapq
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from retentive import checks
from retentive.engine import Handle
from retentive.records import Memory, Related
from retentive.search import lookup
from retentive.storage import memories
from retentive.storage.scopes import ScopeReader
from retentive.text.entities import entity_key

_DEEPEST = 10
_MOST = 500  # memories in a walk, and in a timeline


def related(handle: Handle, entity: object, *, depth: object) -> Related:
    start = entity_key(checks.text("entity", entity, checks.NAME_LENGTH))
    steps = checks.count("depth", depth, least=1, most=_DEEPEST)
    with handle.visible() as visible:
        entities, walked = _walk(handle, visible, start, steps)
        timeline = list(islice(_naming(handle, visible, [start], former_too=True), _MOST))[::-1]
        return Related(
            entities=entities,
            links=list(dict.fromkeys(memory.link for memory in walked if memory.link)),
            memories=lookup.with_conflicts(handle, visible, walked),
            timeline=sorted(timeline, key=lambda memory: memory.happened_at or memory.valid_from),
        )


def _walk(
    handle: Handle, visible: Sequence[ScopeReader], start: str, depth: int
) -> tuple[dict[str, int], list[Memory]]:
    """Breadth first and newest first, so that the bound cuts off what is farthest and oldest."""
    reached: dict[str, tuple[str, int]] = {}
    walked: dict[str, Memory] = {}
    frontier = [start]
    for step in range(1, depth + 1):
        unseen = (memory for memory in _naming(handle, visible, frontier) if memory.id not in walked)
        for memory in list(islice(unseen, _MOST - len(walked))):
            walked[memory.id] = memory
            for name in memory.entities:
                key = entity_key(name)
                reached.setdefault(key, (name, 0 if key == start else step))
        frontier = [key for key, (_, distance) in reached.items() if distance == step]
    return dict(sorted(reached.values(), key=lambda pair: pair[1])), list(walked.values())


def _naming(
    handle: Handle, visible: Sequence[ScopeReader], keys: Collection[str], *, former_too: bool = False
) -> Iterator[Memory]:
    each = (memories.naming(scope, keys, former_too=former_too) for scope in visible)
    newest = heapq.merge(*each, key=lambda memory: memory.valid_from, reverse=True)
    return (memory for memory in newest if handle.may_read(memory.readers))
