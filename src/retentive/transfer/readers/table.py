"""A CSV or TSV of memories, as a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TextIO

from retentive.transfer.readers.cells import clean, is_missing, parse_flag, parse_fraction, parse_metadata, parse_names
from retentive.transfer.readers.fields import without_blanks
from retentive.transfer.readers.items import BadRecord, DateOrder, Item, Note, Problem, attempt
from retentive.transfer.readers.times import parse_typed_time

MAX_CELL_CHARACTERS = 16_000_000
_DELIMITERS = ",;\t|"
_HEADER_ROWS = 20
_MARKDOWN_FENCE = "```"
_LABELS = ("tenant", "user", "team", "project", "agent")
_PLAIN_HEADINGS = (
    "kind", "key", "importance", "confidence", "origin", "pinned", "expires_at", "status",
    "readers", "metadata", "memory_id",
)  # fmt: skip
# Each field's headings, best first. Of two columns for one field, the other becomes metadata.
_HEADINGS = {
    "text": ("text", "memory", "content", "note"),
    "at": ("at", "valid_from", "date", "created_at"),
    **{name: ("user", "user_id") if name == "user" else (f"scope_{name}",) for name in _LABELS},
    **{name: (name,) for name in _PLAIN_HEADINGS},
}


@dataclass(frozen=True)
class Header:
    delimiter: str
    line: int  # the last line that it takes up
    headings: list[str]
    columns: dict[str, int]


def find_header(head: str) -> Header | None:
    """Of the first rows under each delimiter, the one that names the text and most other fields."""
    candidates = []
    for delimiter in _DELIMITERS:
        rows = csv.reader(io.StringIO(head), delimiter=delimiter, skipinitialspace=True)
        with suppress(csv.Error):
            for row in islice(rows, _HEADER_ROWS):
                if "text" in (columns := _columns(row)):
                    candidates.append(Header(delimiter, rows.line_num, [*map(clean, row)], columns))
    return max(candidates, key=lambda header: (len(header.columns), -header.line), default=None)


def read_table(text: TextIO, header: Header, order: DateOrder | None) -> Iterator[Item]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))  # shared by the process
    lines = islice(text, header.line, None)
    padded = len(header.headings) > 1
    rows = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=padded, strict=True)
    while True:
        first = header.line + rows.line_num + 1
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error:
            last = header.line + rows.line_num
            position = f"line {first}" if first == last else f"lines {first} to {last}"
            yield Problem(position, "has a misplaced or unclosed quotation mark, or a cell that is too long")
        else:
            yield from attempt(f"line {first}", _note, f"line {first}", row, header, order)


def _columns(row: list[str]) -> dict[str, int]:
    names = [re.sub(r"[\s_-]+", "_", cell.strip().lower()) for cell in row]
    found = {
        field: [names.index(heading) for heading in headings if heading in names]
        for field, headings in _HEADINGS.items()
    }
    return {field: indexes[0] for field, indexes in found.items() if indexes}


def _note(position: str, row: list[str], header: Header, order: DateOrder | None) -> Note | None:
    cells = _cells(row, header)
    if cells == header.headings or "".join(cells) in ("", _MARKDOWN_FENCE):
        return None
    fields = {field: cells[index] for field, index in header.columns.items()}
    text, id, status = fields.pop("text"), fields.pop("memory_id", None), fields.pop("status", "")
    labels = without_blanks(**{name: fields.pop(name, "") for name in _LABELS})
    if not is_missing(status) and status.lower() != "active":
        raise BadRecord("its status is not active")
    if not text:
        raise BadRecord("has no text")
    metadata = {
        heading or f"column {index + 1}": cell
        for index, (heading, cell) in enumerate(zip(header.headings, cells, strict=True))
        if cell and index not in header.columns.values()
    }
    arguments = {field: _argument(field, cell, order) for field, cell in fields.items() if not is_missing(cell)}
    metadata |= arguments.pop("metadata", {})
    return Note(position, text, arguments | without_blanks(metadata=metadata), labels, id or None)


def _cells(row: list[str], header: Header) -> list[str]:
    """The row's cells, one for each heading."""
    width = len(header.headings)
    if width == 1:  # a lone column shows no delimiter, so this one was a guess
        return [clean(header.delimiter.join(row))]
    if any(map(clean, row[width:])):
        raise BadRecord("has more cells than the header; put quotation marks around text with delimiters")
    return [clean(cell) for cell in row[:width]] + [""] * (width - len(row))


def _argument(field: str, cell: str, order: DateOrder | None) -> Any:
    verbatim: dict[str, Callable[[str], Any]] = {"key": str, "readers": parse_names, "metadata": parse_metadata}
    parse_date = partial(parse_typed_time, order=order)
    parsers: dict[str, Callable[[str], Any]] = {
        "kind": str.lower,
        "origin": str.lower,
        "importance": parse_fraction,
        "confidence": parse_fraction,
        "pinned": parse_flag,
        "at": parse_date,
        "expires_at": parse_date,
    }
    try:
        return verbatim[field](cell) if field in verbatim else parsers[field](unicodedata.normalize("NFKC", cell))
    except BadRecord as error:
        raise BadRecord(f"`{field}` {error}") from None
