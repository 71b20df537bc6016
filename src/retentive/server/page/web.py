"""The names around one name, as a tree that is small enough to draw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from retentive import Memory
from retentive.records import Link
from retentive.text.entities import entity_key

_BRANCHES, _TWIGS, _ROWS = 8, 3, 14
_NAMES_A_MEMORY = 12  # a memory with more is a list, and its names have little to do with each other
_TOGETHER = "is mentioned with"


@dataclass
class Node:
    name: str
    memory: Memory  # it and `position` address the name without putting it into a URL
    position: int
    link: Link | None = None  # to its parent, if one was stated
    children: list["Node"] = field(default_factory=list)


@dataclass(frozen=True)
class Web:
    centre: Node
    ties: list[Link]  # every connection between the names that are drawn
    left_out: int


def find(name: str, memories: Sequence[Memory]) -> Node | None:
    return _nodes(memories).get(entity_key(name))


def around(centre: Node, memories: Sequence[Memory]) -> Web:
    """Stated links come first, then the names that are most often mentioned together. Each name appears once."""
    nodes = _nodes(memories)
    weights, links = _ties(memories)
    drawn = {entity_key(centre.name): centre}

    def grow(parent: Node, most: int) -> None:
        key = entity_key(parent.name)
        ties = {other: pair for pair in weights if key in pair for other in pair - drawn.keys() if other in nodes}
        for other in sorted(ties, key=lambda one: (ties[one] not in links, -weights[ties[one]], one))[:most]:
            drawn[other] = child = nodes[other]
            child.link = links.get(ties[other])
            parent.children.append(child)

    grow(centre, _BRANCHES)
    spare = _ROWS - len(centre.children)
    for branch in centre.children:
        grow(branch, min(_TWIGS, spare + 1))
        spare -= max(0, len(branch.children) - 1)
    shown = sorted((pair for pair in weights if pair <= drawn.keys()), key=lambda pair: pair not in links)
    ties = [links.get(pair) or _together(*(drawn[key] for key in drawn if key in pair)) for pair in shown]
    return Web(centre, ties, len(nodes.keys() - drawn.keys()))


def _nodes(memories: Sequence[Memory]) -> dict[str, Node]:
    return {
        entity_key(name): Node(name, memory, position)
        for memory in memories
        for position, name in enumerate(memory.entities)
    }


def _ties(memories: Sequence[Memory]) -> tuple[Counter[frozenset[str]], dict[frozenset[str], Link]]:
    weights: Counter[frozenset[str]] = Counter()
    links: dict[frozenset[str], Link] = {}
    for memory in memories:
        names = sorted({entity_key(name) for name in memory.entities[:_NAMES_A_MEMORY]})
        weights.update(map(frozenset, combinations(names, 2)))
        if (link := memory.link) and len(pair := frozenset((entity_key(link.subject), entity_key(link.object)))) == 2:
            weights[pair] += 1
            links.setdefault(pair, link)
    return weights, links


def _together(one: Node, other: Node) -> Link:
    return Link(one.name, _TOGETHER, other.name)
