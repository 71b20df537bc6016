"""Limits, and the checks that turn a caller's arguments into clean values or a clear error."""

import math
import re
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, date, datetime, time
from enum import StrEnum
from importlib.util import find_spec
from numbers import Integral, Real
from typing import TypeVar, cast

from retentive.errors import InputError, MissingExtraError
from retentive.records import Labels

MESSAGE_LENGTH = 2_000_000
MEMORY_LENGTH = 100_000
NAME_LENGTH = 1_000
LABEL_BYTES = 500  # five labels must fit one entry of a PostgreSQL index, and so must two names
BATCH_SIZE = 10_000
BATCH_LENGTH = 100_000_000
METADATA_DEPTH = 32
METADATA_SIZE = 1_000_000
MOST_HITS = 10_000

When = datetime | date | str
_Member = TypeVar("_Member", bound=StrEnum)
_UNSTORABLE = re.compile("[\0\ud800-\udfff\ufdd0]")


def text(what: str, value: object, limit: int, *, blank: bool = False) -> str:
    """Text that any database can hold: a NUL or a lone surrogate becomes U+FFFD."""
    if not isinstance(value, str):
        raise InputError(f"{what} must be text, not {type(value).__name__}.")
    if len(value) > limit:
        raise InputError(f"{what} has {len(value):,} characters, and the limit is {limit:,}. Send it in parts.")
    if not blank and not value.strip():
        raise InputError(f"{what} is empty. Give some text.")
    return _UNSTORABLE.sub("\ufffd", value)


def name(what: str, value: object, *, most_bytes: int = 1_300) -> str:
    """A label, id or key. These compare exactly, so one that cannot be stored is refused, not repaired."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        value = str(value)
    cleaned = text(what, value, NAME_LENGTH)
    if cleaned != value:
        raise InputError(f"{what} holds a NUL or a lone surrogate. Remove or encode it.")
    return within_bytes(what, cleaned, most_bytes)


def within_bytes(what: str, value: str, limit: int) -> str:
    if (size := len(value.encode())) > limit:
        raise InputError(f"{what} takes {size:,} bytes in UTF-8, and the limit is {limit:,}. Shorten or hash it.")
    return value


def optional_name(what: str, value: object) -> str | None:
    return None if value is None else name(what, value)


def labels(given: Mapping[str, object]) -> dict[str, str]:
    """Those of a scope's labels that are set."""
    return {kind: name(kind, label, most_bytes=LABEL_BYTES) for kind, label in given.items() if label is not None}


def in_tenant(given: Mapping[str, object]) -> dict[str, str]:
    """Those that are set, with the default tenant unless they name one."""
    return Labels(**labels(given)).as_dict()


def names(what: str, values: object) -> tuple[str, ...]:
    """One name or several, without repeats."""
    if values is None:
        return ()
    several = values if isinstance(values, Iterable) and not isinstance(values, str | bytes) else [values]
    return tuple(dict.fromkeys(name(what, value) for value in several))


def choice(what: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{what} cannot be {str(value)[:40]!r}. Use one of: {', '.join(choices)}.")
    return value


def member(what: str, value: object, choices: type[_Member]) -> _Member:
    return choices(choice(what, value, list(choices)))


def members(what: str, values: object, choices: type[_Member]) -> tuple[_Member, ...]:
    """The members that are named, or all of them for None."""
    return tuple(choices) if values is None else tuple(member(what, value, choices) for value in names(what, values))


def flag(what: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{what} must be True or False.")
    return value


def fraction(what: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= cast(float, value) <= 1:
        raise InputError(f"{what} must be a number from 0 to 1.")
    return float(value)


def count(what: str, value: object, *, least: int = 0, most: float = math.inf) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        upper = "up" if most == math.inf else f"to {most:,}"
        raise InputError(f"{what} must be a whole number from {least} {upper}.")
    return int(value)


def moment(what: str, value: object) -> datetime:
    """An aware time. A naive one means UTC."""
    if isinstance(value, str):
        try:
            value = datetime.fromisoformat(value.strip())
        except ValueError:
            raise InputError(f"{what} is not an ISO time. Write it like 2025-03-14T09:30:00+01:00.") from None
    if not isinstance(value, date):
        raise InputError(f"{what} must be a datetime or ISO text, not {type(value).__name__}.")
    if not 1 < value.year < 9999:
        raise InputError(f"{what} is in the year {value.year}. Use a year from 2 to 9998.")
    when = value if isinstance(value, datetime) else datetime.combine(value, time())
    return when if when.utcoffset() is not None else when.replace(tzinfo=UTC)


def optional_moment(what: str, value: object) -> datetime | None:
    return None if value is None else moment(what, value)


def require(extra: str, *modules: str) -> None:
    """Fail early, naming the extra, unless its top-level modules are installed. By default, one of its own name."""
    if not all(find_spec(module) for module in modules or [extra]):
        raise MissingExtraError(f"This needs the extra {extra!r}. Install it with: pip install 'retentive[{extra}]'")
