"""Two layouts of a web: left to right for wide screens, and as an outline for phones."""

import unicodedata
from dataclasses import dataclass
from statistics import mean

from retentive.server.page.web import Node
from retentive.text.entities import entity_key

_ROW, _HALF_BOX, _PADDING = 48, 17, 14
_LETTER = 8.2  # the server cannot measure text, so this errs on the wide side
_COLUMN, _WIDEST = 350, 180
_WIDE, _TALL, _INDENT = 2 * _COLUMN + _WIDEST + 8, 320, 36


@dataclass(frozen=True)
class Box:
    node: Node
    text: str
    x: float
    y: float
    width: float
    edge: str = ""  # the SVG path from its parent
    label: str = ""
    label_at: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Picture:
    width: float
    height: float
    boxes: list[Box]  # each parent before its children, which is also the order of the Tab key


def wide(centre: Node) -> Picture:
    columns = 1 + bool(centre.children) + any(branch.children for branch in centre.children)
    left = 4 + (3 - columns) * _COLUMN / 2
    return Picture(_WIDE, _rows(centre) * _ROW, _across(centre, None, left, 0))


def tall(centre: Node) -> Picture:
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
    return Picture(_TALL, boxes[-1].y + _ROW / 2, boxes)


def _across(node: Node, parent: Box | None, x: float, first_row: int) -> list[Box]:
    y = _ROW * (mean((first_row, first_row + _rows(node) - 1)) + 0.5)
    text, width = _fitted(node.name, _WIDEST)
    box = Box(node, text, x, y, width)
    if parent:
        start, bend = parent.x + parent.width, x - 125
        middle = (start + bend) / 2
        edge = f"M{start} {parent.y}C{middle} {parent.y} {middle} {y} {bend} {y}H{x}"
        box = Box(node, text, x, y, width, edge, _label(node, 140), (bend + 6, y - 11))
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
