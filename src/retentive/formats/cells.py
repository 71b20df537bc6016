"""The values of a spreadsheet's cells."""

import re

from retentive.formats.items import BadRecord

_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@])")
_TRUE = {"true", "t", "yes", "y", "1", "1.0", "x", "✓", "wahr", "ja", "vrai", "oui", "verdadero", "sí"}
_FALSE = {"false", "f", "no", "n", "0", "0.0", "falsch", "nein", "faux", "non", "falso"}
_MISSING = {"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "nat", "null", "none", "\\n"}


def clean(cell: str) -> str:
    """Remove padding, and the apostrophe that keeps text from being run as a formula."""
    return _FORMULA_GUARD.sub("", cell.strip())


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


def parse_flag(cell: str) -> bool:
    if cell.lower() not in _TRUE | _FALSE:
        raise BadRecord("is neither yes nor no")
    return cell.lower() in _TRUE
