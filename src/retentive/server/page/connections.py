"""The Connections screen, which draws the names around one name as a small tree."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from fastapi import Response

from retentive import Memory, NotFoundError
from retentive.records import Link
from retentive.server.page.request import PageRequest, whole_number
from retentive.server.page.templating import address
from retentive.text.entities import entity_key

_NAMES, _MEMORIES = 10, 15
_BRANCHES, _TWIGS, _ROWS = 8, 3, 14
_NAMES_A_MEMORY = 12  # a memory with more is a list, and its names have little to do with each other
_ROW, _HALF_BOX, _PADDING = 48, 17, 14
_LETTER = 8.2  # the server cannot measure text, so this errs on the wide side
_COLUMN, _WIDEST = 350, 180
_WIDE, _TALL, _INDENT = 2 * _COLUMN + _WIDEST + 8, 320, 36


@dataclass
class Node:
    name: str
    memory: Memory  # it and `position` address the name without putting it into a URL
    position: int
    link: Link | None = None  # to its parent, if one was stated
    children: list["Node"] = field(default_factory=list)


class Box(NamedTuple):
    node: Node
    text: str
    x: float
    y: float
    width: float
    edge: str = ""  # the SVG path from its parent
    label: str = ""
    label_at: tuple[float, float] = (0, 0)


class Drawing(NamedTuple):
    width: float
    height: float
    boxes: list[Box]  # each parent before its children, which is also the order of the Tab key


def find(request: PageRequest) -> Response:
    name = request.field("name").strip()
    if centre := _nodes(_related(request, name, depth=1)[1]).get(entity_key(name)):
        return request.redirect(f"{address(centre.memory)}/connections/{centre.position}")
    return show(request, name)


def around(request: PageRequest) -> Response:
    _, memory = request.memory()
    position = whole_number("The position", request.path_params["position"])
    if position >= len(memory.entities):
        raise NotFoundError("The memory no longer has that name in it.")
    return show(request, memory.entities[position])


def show(request: PageRequest, name: str | None = None) -> Response:
    """Without a name, it is about the one that is named most."""
    counts = sum((Counter(scope.entities(_NAMES)) for scope in request.scope_set.scopes.values()), Counter[str]())
    names = [one for one, _ in counts.most_common(_NAMES)]
    name = next(iter(names), "") if name is None else name
    nearby, naming = _related(request, name, depth=2)
    if (centre := _nodes(naming).get(entity_key(name))) is None:
        return request.screen("connections", name=name, names=names, tree=None)
    ties, left_out = _grow_tree(centre, nearby)
    tree = {"centre": centre, "ties": ties, "left_out": left_out, "wide": _wide(centre), "tall": _tall(centre)}
    latest = sorted(naming, key=lambda memory: memory.valid_from, reverse=True)[:_MEMORIES]
    return request.screen("connections", name=name, names=names, tree=tree, timeline=latest)


def _related(request: PageRequest, name: str, *, depth: int) -> tuple[list[Memory], list[Memory]]:
    """The active memories within reach of a name, and all that ever held it."""
    found = [scope.related(name, depth=depth) for scope in request.scope_set.scopes.values()] if name else []
    return [one for each in found for one in each.memories], [one for each in found for one in each.timeline]


def _grow_tree(centre: Node, memories: Sequence[Memory]) -> tuple[list[Link], int]:
    """Gives every connection between the names in the tree, and the number of names that did not fit.

    Stated links come first, then the names that are most often mentioned together. Each name appears once.
    """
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
    shown = []
    for pair in sorted((pair for pair in weights if pair <= drawn.keys()), key=lambda pair: pair not in links):
        first, second = (drawn[key].name for key in drawn if key in pair)
        shown.append(links.get(pair) or Link(first, "is mentioned with", second))
    return shown, len(nodes.keys() - drawn.keys())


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


def _wide(centre: Node) -> Drawing:
    """Left to right, for wide screens."""
    columns = 1 + bool(centre.children) + any(branch.children for branch in centre.children)
    left = 4 + (3 - columns) * _COLUMN / 2
    return Drawing(_WIDE, _rows(centre) * _ROW, _across(centre, None, left, 0))


def _tall(centre: Node) -> Drawing:
    """As an outline, for phones."""
    boxes: list[Box] = []

    def place(node: Node, parent: Box | None) -> None:
        x = parent.x + _INDENT if parent else 4
        y = (boxes[-1].y + _ROW if boxes else _ROW / 2) + (16 if node.link else 0)
        text, width = _fitted(node.name, _TALL - x - 4)
        edge = f"M{parent.x + 18} {parent.y + _HALF_BOX}V{y - 10}q0 10 10 10H{x}" if parent else ""
        boxes.append(box := Box(node, text, x, y, width, edge, _label(node, _TALL - x), (x + 10, y - 28)))
        for child in node.children:
            place(child, box)

    place(centre, None)
    return Drawing(_TALL, boxes[-1].y + _ROW / 2, boxes)


def _across(node: Node, parent: Box | None, x: float, first_row: int) -> list[Box]:
    y = _ROW * (mean((first_row, first_row + _rows(node) - 1)) + 0.5)
    text, width = _fitted(node.name, _WIDEST)
    box = Box(node, text, x, y, width)
    if parent:
        start, bend = parent.x + parent.width, x - 125
        middle = (start + bend) / 2
        edge = f"M{start} {parent.y}C{middle} {parent.y} {middle} {y} {bend} {y}H{x}"
        box = box._replace(edge=edge, label=_label(node, 140), label_at=(bend + 6, y - 11))
    boxes = [box]
    for child in node.children:
        boxes += _across(child, box, x + _COLUMN, first_row)
        first_row += _rows(child)
    return boxes


def _rows(node: Node) -> int:
    return sum(map(_rows, node.children)) or 1


def _label(node: Node, room: float) -> str:
    """The arrow points at the link's object."""
    if node.link is None:
        return ""
    relation, _ = _fitted(node.link.relation, room + _PADDING)
    return f"← {relation}" if entity_key(node.link.subject) == entity_key(node.name) else f"{relation} →"


def _fitted(name: str, room: float) -> tuple[str, float]:
    """As much of a name as fits, and the width of its box."""
    name, width = " ".join(name.split()), 2.0 * _PADDING
    for length, letter in enumerate(name):
        is_wide = unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@"
        step = _LETTER * (1.7 if is_wide else 1.2 if letter.isupper() else 1)
        if width + step > room:
            return name[: length - 1] + "…", round(width)
        width += step
    return name, round(max(width, 56))
