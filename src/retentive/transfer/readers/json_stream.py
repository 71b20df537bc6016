"""Splits JSON or JSON Lines into records, holding one at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TextIO

from retentive.transfer.readers.items import BadRecord, Problem
from retentive.transfer.readers.json_cursor import DAMAGED, Cursor

# An object that only wraps lists of records, perhaps after its paging fields.
_ENVELOPE = re.compile(
    r'\{\s*(?:"(?:count|next|previous)"\s*:\s*(?:\w+|"[^"]*")\s*,\s*)*'
    r'"(?:results|relations|memories|entities|conversations)"\s*:\s*\['
)


@dataclass(frozen=True)
class Place:
    """Where a record is: the line on which its outermost value starts, and its number in a list."""

    line: int
    number: int | None = None

    @property
    def list_line(self) -> int | None:
        return None if self.number is None else self.line

    def describe(self, noun: str = "record") -> str:
        if self.number is None:
            return f"line {self.line}"
        return f"{noun} {self.number}" if self.line == 1 else f"line {self.line}, {noun} {self.number}"


Record = tuple[Place, Any]


def records(text: TextIO) -> Iterator[Record | Problem]:
    """Yield each outermost value, or the elements of one that is a list or an envelope of lists."""
    cursor = Cursor(text)
    while opening := cursor.peek():
        line, indent = cursor.line, cursor.indent
        try:
            if opening == "[":
                yield from _elements(cursor, line)
            elif cursor.looking_at(_ENVELOPE):
                yield from _enveloped(cursor, line)
            else:
                yield Place(line), cursor.decode()
        except _BrokenList as error:
            yield Problem(error.place.describe(), f"{error}; the rest of its list may be lost")
            cursor.skip_damage(line, indent)
        except BadRecord as error:
            yield Problem(Place(line).describe(), str(error))
            cursor.skip_damage(line, indent)


class _BrokenList(BadRecord):
    def __init__(self, place: Place, reason: str) -> None:
        super().__init__(reason)
        self.place = place


def _elements(cursor: Cursor, line: int) -> Iterator[Record | Problem]:
    cursor.advance(1)
    number, separated = 0, True
    while cursor.peek() != "]":
        number += 1
        place = Place(line, number)
        if not (separated or cursor.after_comma):  # a line was cut off between two elements
            raise _BrokenList(place, DAMAGED)
        try:
            yield place, cursor.decode()
            separated = False
        except BadRecord as error:
            if not _skip_element(cursor):
                raise _BrokenList(place, str(error)) from None
            yield Problem(place.describe(), str(error))
            separated = True
    cursor.advance(1)


def _skip_element(cursor: Cursor) -> bool:
    """Move past a damaged element, if indentation shows where it ends."""
    if not (cursor.starts_line and cursor.indent):
        return False
    cursor.skip_damage(cursor.line, cursor.indent)
    return bool(cursor.peek())


def _enveloped(cursor: Cursor, line: int) -> Iterator[Record | Problem]:
    cursor.advance(1)
    while (opening := cursor.peek()) != "}":
        if opening == "[":
            yield from _elements(cursor, line)
        else:
            cursor.decode()  # a key, or a paging field's value
    cursor.advance(1)
