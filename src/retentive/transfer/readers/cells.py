"""The values of a spreadsheet's cells."""

import json
import re
from contextlib import suppress
from typing import Any

from retentive.transfer.readers.items import BadRecord

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_TRUE = {"true", "t", "yes", "y", "1", "1.0", "x", "✓", "wahr", "ja", "vrai", "oui", "verdadero", "sí"}
_FALSE = {"false", "f", "no", "n", "0", "0.0", "falsch", "nein", "faux", "non", "falso"}
_MISSING = {"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "nat", "null", "none", "\\n"}


def clean(cell: str) -> str:
    """Remove padding, and the apostrophe that keeps text from being run as a formula."""
    cell = cell.strip()
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def guard(cell: str) -> str:
    """The reverse of `clean`: text that a spreadsheet will not run."""
    cell = cell.strip()
    return f"'{cell}" if _FORMULA.match(cell) else cell


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def parse_fraction(cell: str) -> float:
    """Read `0.8`, `0,8` or `80%`."""
    try:
        number = float(cell.removesuffix("%").replace(",", ".")) / (100 if cell.endswith("%") else 1)
    except ValueError:
        raise BadRecord("is not a number") from None
    if not 0 <= number <= 1:
        raise BadRecord("is not between 0 and 1")
    return number


def parse_names(cell: str) -> list[Any]:
    """Read `hr, legal` or `["hr", "legal"]`."""
    names = _json(cell)
    return names if isinstance(names, list) else [name.strip() for name in re.split("[,;]", cell)]


def parse_metadata(cell: str) -> dict[str, Any]:
    value = _json(cell)
    return value if isinstance(value, dict) else {"metadata": cell}


def _json(cell: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    return None


def parse_flag(cell: str) -> bool:
    if cell.lower() not in _TRUE | _FALSE:
        raise BadRecord("is neither yes nor no")
    return cell.lower() in _TRUE
