"""Splits JSON or JSON Lines of any length into records, holding one at a time.

Values are decoded by the standard library, which accepts what real exports contain and
event-based parsers refuse: lone surrogates, raw control characters and NaN.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TextIO

from retentive.transfer.readers import BadRecord, Problem
from retentive.transfer.readers.fields import TOO_DEEP

# An object that only wraps lists of records, perhaps after its paging fields.
_ENVELOPE = re.compile(
    r'\{\s*(?:"(?:count|next|previous)"\s*:\s*(?:\w+|"[^"]*")\s*,\s*)*'
    r'"(?:results|relations|memories|entities|conversations)"\s*:\s*\['
)

MAX_RECORD_CHARACTERS = 256_000_000
_DAMAGED = "is cut off, or is not valid JSON"

_CHUNK = 1 << 16
_LOOKAHEAD = 1 << 10  # more than any token but a string needs
_DECODER = json.JSONDecoder(strict=False)
_FILLER = re.compile(r"[\s,:\0\ufeff\x1a]*")  # crashes leave NULs, and joined files byte-order marks
_REST_OF_LINE = re.compile(r"[^\n]*")


@dataclass(frozen=True)
class RecordPosition:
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


_Found = tuple[RecordPosition, Any] | Problem


class _Cursor:
    """A moving window over the text."""

    def __init__(self, text: TextIO) -> None:
        self.line = 1
        self.indent = 0
        self.after_comma = False
        self.starts_line = True
        self._text = text
        self._window = ""
        self._offset = 0

    def peek(self) -> str:
        """Move past spaces and separators, and return the next character, or "" at the end."""
        self._skip(_FILLER)
        return self._window[self._offset : self._offset + 1]

    def looking_at(self, pattern: re.Pattern[str]) -> bool:
        return pattern.match(self._window, self._offset) is not None

    def advance(self, length: int) -> None:
        """Move past a token or value."""
        self._move(self._offset + length)
        self.after_comma = self.starts_line = False

    def decode(self) -> Any:
        """Return the value that starts here and move past it. On failure the cursor stays."""
        while True:
            try:
                value, end = _DECODER.raw_decode(self._window, self._offset)
            except json.JSONDecodeError as error:
                ran_out = error.msg.startswith("Unterminated") or self._near_end(error.pos)
                if not (ran_out and self._widen()):
                    raise BadRecord(_DAMAGED) from None
            except ValueError:
                raise BadRecord("holds a number that is too long") from None
            except RecursionError:
                raise BadRecord(TOO_DEEP) from None
            except MemoryError:
                raise BadRecord("is too large for this process's memory") from None
            else:
                self.advance(end - self._offset)
                return value

    def skip_damage(self, line: int, indent: int) -> None:
        """Move to the next line that can start a sibling of the value that began on `line`."""
        while (opening := self.peek()) and (
            self.line == line or self.indent > indent or (self.indent == indent and opening in "]}")
        ):
            self._skip(_REST_OF_LINE)

    def _skip(self, pattern: re.Pattern[str]) -> None:
        while True:
            if self._near_end(self._offset):
                self._widen()
            match = pattern.match(self._window, self._offset)
            if not match or not (skipped := match[0]):
                return
            self._move(match.end())
            self.after_comma |= "," in skipped
            if "\n" in skipped:
                self.starts_line = True
                last_line = skipped.rpartition("\n")[2]
                self.indent = len(last_line) - len(last_line.lstrip(" \t"))

    def _move(self, offset: int) -> None:
        self.line += self._window.count("\n", self._offset, offset)
        self._offset = offset

    def _near_end(self, offset: int) -> bool:
        return len(self._window) - offset < _LOOKAHEAD

    def _widen(self) -> bool:
        """Double the unread part of the window. Return False at the end of the text."""
        unread = len(self._window) - self._offset
        if unread >= MAX_RECORD_CHARACTERS:
            raise BadRecord(f"is longer than {MAX_RECORD_CHARACTERS:,} characters")
        more = self._text.read(max(_CHUNK, min(unread, MAX_RECORD_CHARACTERS - unread)))
        if more:
            self._window, self._offset = self._window[self._offset :] + more, 0
        return bool(more)


def records(text: TextIO) -> Iterator[_Found]:
    """Yield each outermost value, or the elements of one that is a list or an envelope of lists."""
    cursor = _Cursor(text)
    while opening := cursor.peek():
        line, indent = cursor.line, cursor.indent
        try:
            if opening == "[":
                yield from _elements(cursor, line)
            elif cursor.looking_at(_ENVELOPE):
                yield from _enveloped(cursor, line)
            else:
                yield RecordPosition(line), cursor.decode()
        except _BrokenList as error:
            yield Problem(error.place.describe(), f"{error}; the rest of its list may be lost")
            cursor.skip_damage(line, indent)
        except BadRecord as error:
            yield Problem(RecordPosition(line).describe(), str(error))
            cursor.skip_damage(line, indent)


class _BrokenList(BadRecord):
    def __init__(self, place: RecordPosition, reason: str) -> None:
        super().__init__(reason)
        self.place = place


def _elements(cursor: _Cursor, line: int) -> Iterator[_Found]:
    cursor.advance(1)
    number, separated = 0, True
    while cursor.peek() != "]":
        number += 1
        place = RecordPosition(line, number)
        if not (separated or cursor.after_comma):  # a line was cut off between two elements
            raise _BrokenList(place, _DAMAGED)
        try:
            yield place, cursor.decode()
            separated = False
        except BadRecord as error:
            if not _skip_element(cursor):
                raise _BrokenList(place, str(error)) from None
            yield Problem(place.describe(), str(error))
            separated = True
    cursor.advance(1)


def _skip_element(cursor: _Cursor) -> bool:
    """Move past a damaged element, if indentation shows where it ends."""
    if not (cursor.starts_line and cursor.indent):
        return False
    cursor.skip_damage(cursor.line, cursor.indent)
    return bool(cursor.peek())


def _enveloped(cursor: _Cursor, line: int) -> Iterator[_Found]:
    cursor.advance(1)
    while (opening := cursor.peek()) != "}":
        if opening == "[":
            yield from _elements(cursor, line)
        else:
            cursor.decode()  # a key, or a paging field's value
    cursor.advance(1)
