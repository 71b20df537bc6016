"""A CSV or TSV of memories, as a spreadsheet saves it. A time without an offset is in UTC."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from typing import Any, TextIO

from retentive.records import LABELS
from retentive.text.dates import find_month
from retentive.transfer.readers import BadRecord, DateOrder, Item, Note, Problem, without_blanks
from retentive.transfer.readers.fields import parse_time

MAX_CELL_CHARACTERS = 16_000_000
_DELIMITERS = ",;\t|"
_HEADER_ROWS = 20
_MARKDOWN_FENCE = "```"
_PLAIN_HEADINGS = (
    "kind", "key", "importance", "confidence", "origin", "pinned", "expires_at", "status",
    "readers", "metadata", "memory_id",
)  # fmt: skip
# Each field's headings, best first. Of two columns for one field, the other becomes metadata.
_HEADINGS = {
    "text": ("text", "memory", "content", "note"),
    "at": ("at", "valid_from", "date", "created_at"),
    **{name: ("user", "user_id") if name == "user" else (f"scope_{name}",) for name in LABELS},
    **{name: (name,) for name in _PLAIN_HEADINGS},
}

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_TRUE = {"true", "t", "yes", "y", "1", "1.0", "x", "✓", "wahr", "ja", "vrai", "oui", "verdadero", "sí"}
_FALSE = {"false", "f", "no", "n", "0", "0.0", "falsch", "nein", "faux", "non", "falso"}
_MISSING = {"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "nat", "null", "none", "\\n"}

_UNREADABLE = "is not a date; write it like 2024-03-31"
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")
_SERIAL_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_CLOCK = re.compile(
    r"(?:t|\b(?:at )?)(?P<hour>\d\d?)(?P<rest>:\d\d(?::\d\d(?:[.,]\d+)?)?)"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?:z|utc|gmt)?(?P<offset>[+-]\d\d(?::?\d\d)?)?$"
)
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_LONGEST_DATE = 64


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
                    candidates.append(Header(delimiter, rows.line_num, [*map(_clean, row)], columns))
    return max(candidates, key=lambda header: (len(header.columns), -header.line), default=None)


def read_table(text: TextIO, header: Header, order: DateOrder | None) -> Iterator[Item]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))  # shared by the process
    lines = islice(text, header.line, None)
    padded = len(header.headings) > 1
    rows = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=padded, strict=True)
    while True:
        first = header.line + rows.line_num + 1
        try:
            if note := _note(f"line {first}", next(rows), header, order):
                yield note
        except StopIteration:
            return
        except csv.Error:
            last = header.line + rows.line_num
            position = f"line {first}" if first == last else f"lines {first} to {last}"
            yield Problem(position, "has a misplaced or unclosed quotation mark, or a cell that is too long")
        except BadRecord as error:
            yield Problem(f"line {first}", str(error))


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
    labels = without_blanks(**{name: fields.pop(name, "") for name in LABELS})
    if not _is_missing(status) and status.lower() != "active":
        raise BadRecord("its status is not active")
    if not text:
        raise BadRecord("has no text")
    metadata = {
        heading or f"column {index + 1}": cell
        for index, (heading, cell) in enumerate(zip(header.headings, cells, strict=True))
        if cell and index not in header.columns.values()
    }
    arguments = {field: _argument(field, cell, order) for field, cell in fields.items() if not _is_missing(cell)}
    metadata |= arguments.pop("metadata", {})
    return Note(position, text, arguments | without_blanks(metadata=metadata), labels, id or None)


def _cells(row: list[str], header: Header) -> list[str]:
    """The row's cells, one for each heading."""
    width = len(header.headings)
    if width == 1:  # a lone column shows no delimiter, so this one was a guess
        return [_clean(header.delimiter.join(row))]
    if any(map(_clean, row[width:])):
        raise BadRecord("has more cells than the header; put quotation marks around text with delimiters")
    return [_clean(cell) for cell in row[:width]] + [""] * (width - len(row))


def _argument(field: str, cell: str, order: DateOrder | None) -> Any:
    plain = unicodedata.normalize("NFKC", cell)
    try:
        match field:
            case "kind" | "origin":
                return plain.lower()
            case "importance" | "confidence":
                return _fraction(plain)
            case "pinned":
                return _flag(plain)
            case "at" | "expires_at":
                return _moment(plain, order)
    except BadRecord as error:
        raise BadRecord(f"`{field}` {error}") from None
    return _names(cell) if field == "readers" else _metadata(cell) if field == "metadata" else cell


# Cells


def _clean(cell: str) -> str:
    """Remove padding, and the apostrophe that keeps text from being run as a formula."""
    cell = cell.strip()
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def escape_formula(cell: str) -> str:
    """The reverse of `_clean`: text that a spreadsheet will not run."""
    cell = cell.strip()
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def _fraction(cell: str) -> float:
    """Read `0.8`, `0,8` or `80%`."""
    try:
        number = float(cell.removesuffix("%").replace(",", ".")) / (100 if cell.endswith("%") else 1)
    except ValueError:
        raise BadRecord("is not a number") from None
    if not 0 <= number <= 1:
        raise BadRecord("is not between 0 and 1")
    return number


def _names(cell: str) -> list[Any]:
    """Read `hr, legal` or `["hr", "legal"]`."""
    names = _json(cell)
    return names if isinstance(names, list) else [name.strip() for name in re.split("[,;]", cell)]


def _metadata(cell: str) -> dict[str, Any]:
    value = _json(cell)
    return value if isinstance(value, dict) else {"metadata": cell}


def _json(cell: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    return None


def _flag(cell: str) -> bool:
    if cell.lower() not in _TRUE | _FALSE:
        raise BadRecord("is neither yes nor no")
    return cell.lower() in _TRUE


# Dates


def _moment(text: str, order: DateOrder | None) -> datetime:
    """Read ISO 8601, Unix time, `31/03/2024 2:30 PM`, `31-Mar-24` or a serial day number."""
    with suppress(BadRecord):
        return parse_time(text)
    text = " ".join(text.lower().split())
    if len(text) > _LONGEST_DATE:
        raise BadRecord(_UNREADABLE)
    if _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    clock = _CLOCK.search(text)
    day = _WEEKDAY.sub("", _CLOCK.sub("", text)).strip(", ")
    try:
        hour = _time(clock) if clock else time()
        return datetime.combine(_date(day, order), hour, hour.tzinfo or UTC)
    except (ValueError, OverflowError):
        raise BadRecord(_UNREADABLE) from None


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    return time.fromisoformat(f"{hour:02}{clock['rest']}{clock['offset'] or ''}")


def _date(text: str, order: DateOrder | None) -> date:
    if named := find_month(text):
        day, year = re.findall(r"\d+", text)
        if len(day) == 4:
            day, year = year, day
        return date(_year(year), named, int(day))
    if not (numeric := _NUMERIC_DATE.fullmatch(text)):
        raise BadRecord(_UNREADABLE)
    first, separator, second, last = numeric.groups()
    if len(first) == 4:
        return date(int(first), int(second), int(last))
    if order is None:
        order = "dmy" if separator == "." else _only_order(int(first), int(second))
    day, month = (first, second) if order == "dmy" else (second, first)
    return date(_year(last), int(month), int(day))


def _only_order(first: int, second: int) -> DateOrder:
    if first != second and max(first, second) <= 12:
        raise BadRecord("could be day first or month first; pass --date-order dmy or --date-order mdy")
    return "dmy" if first > 12 else "mdy"


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 69 else 1900)
