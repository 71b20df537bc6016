"""Which rows a search may see. This is settled before anything is ranked."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from numbers import Real
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from retentive import checks
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.index.cache import Index
from retentive.policy import messages_cutoff
from retentive.records import Kind, Status
from retentive.storage.database import ticks
from retentive.storage.index_rows import KINDS, ROLES, STATUSES

Include = Literal["all", "memories", "messages"]

Test = Callable[[Any], bool]

_MISSING = object()
_ORDERINGS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
_OPERATORS = ("eq", "ne", "in", *_ORDERINGS)


@dataclass(frozen=True)
class Filter:
    memories: bool = True
    messages: bool = True
    kinds: tuple[Kind, ...] | None = None
    since: datetime | None = None
    until: datetime | None = None
    as_of: datetime | None = None
    where: Test | None = None
    superseded: bool = False  # whether memories that have been replaced pass too

    @classmethod
    def of(cls, *, include: str, kinds: object, since: object, until: object, as_of: object, where: object) -> "Filter":
        """Messages have no kind or metadata, so a filter on either leaves only memories."""
        checks.choice("include", include, get_args(Include))
        test = compile_where(where)
        if include == "messages" and (kinds is not None or test):
            raise InputError("kinds and where apply to memories. Leave them out, or change include.")
        return cls(
            memories=include != "messages",
            messages=include != "memories" and kinds is None and test is None,
            kinds=None if kinds is None else checks.members("kinds", kinds, Kind),
            since=checks.optional_moment("since", since),
            until=checks.optional_moment("until", until),
            as_of=checks.optional_moment("as_of", as_of),
            where=test,
        )

    def allowed(self, handle: Handle, index: Index, now: datetime) -> NDArray[np.bool_]:
        allowed = index.alive.copy()
        if not self.messages:
            allowed &= index.is_memory()
        elif not handle.engine.policy.search_tools:
            allowed &= index["role"] != ROLES.index("tool")
        if cutoff := messages_cutoff(handle.engine.policy, now):
            allowed &= (index["at"] >= ticks(cutoff)) | index.is_memory()
        if self.since:
            allowed &= index["at"] >= ticks(self.since)
        if self.until:
            allowed &= index["at"] < ticks(self.until)
        if self.as_of:
            allowed &= index["at"] <= ticks(self.as_of)
        rows = np.flatnonzero(allowed & index.is_memory())
        if len(rows):
            allowed[rows] = self.memories and self._memories(handle, index, rows, now)
        return allowed

    def _memories(self, handle: Handle, index: Index, rows: NDArray[np.intp], now: datetime) -> NDArray[np.bool_]:
        valid = (Status.ACTIVE, Status.SUPERSEDED, Status.EXPIRED) if self.as_of else (Status.ACTIVE,)
        allowed: NDArray[np.bool_] = np.array([status in valid for status in STATUSES])[index["status"][rows]]
        allowed &= index["valid_until"][rows] > ticks(self.as_of or now)
        if self.superseded:
            allowed |= index["status"][rows] == STATUSES.index(Status.SUPERSEDED)
        allowed &= np.array([handle.may_read(readers) for readers in index.audiences])[index["readers"][rows]]
        allowed &= index["expires_at"][rows] > ticks(self.as_of or now)
        if self.kinds is not None:
            allowed &= np.array([kind in self.kinds for kind in KINDS])[index["kind"][rows]]
        if self.where:
            allowed[allowed] = [self.where(index.metadata.get(row, {})) for row in rows[allowed].tolist()]
        return allowed


def compile_where(where: object) -> Test | None:
    """A test for a memory's metadata. Every condition must hold, and `a.b` reaches into a nested dict."""
    if where is None:
        return None
    if not isinstance(where, Mapping):
        raise InputError('where must be a dict, such as {"team": "core", "priority": {"gte": 2}}.')
    tests = []
    for field, condition in where.items():
        if checks.name("A field in where", field).startswith("$") or _is_group(field, condition):
            raise InputError(f"where does not support {field!r}. List fields; all of them must match.")
        conditions = condition if isinstance(condition, Mapping) else {"eq": condition}
        if not conditions:
            raise InputError(f"The condition on {field!r} is empty. Use one of: {', '.join(_OPERATORS)}.")
        tests += [(field, _test(name, operand)) for name, operand in conditions.items()]
    return (lambda metadata: all(test(_find(metadata, field)) for field, test in tests)) if tests else None


def _is_group(field: str, condition: object) -> bool:
    return field.lower() in ("and", "or", "not") and isinstance(condition, list | tuple)


def _test(name: object, operand: Any) -> Test:
    name = checks.choice("An operator in where", str(name).removeprefix("$"), _OPERATORS)
    if name == "in":
        if not isinstance(operand, list | tuple | set | frozenset):
            raise InputError("The operator 'in' takes a list of values.")
        options = [_operand(option) for option in operand]
        return lambda value: any(_equal(value, option) for option in options)
    operand = _operand(operand)
    if name in ("eq", "ne"):
        return lambda value: _equal(value, operand) == (name == "eq")
    if isinstance(operand, bool) or not isinstance(operand, int | float | str | date):
        raise InputError(f"The operator {name!r} takes a number, text or a time.")
    return lambda value: (found := _like(value, operand)) is not None and _ORDERINGS[name](found, operand)


def _operand(operand: object) -> Any:
    """One that no metadata can hold is refused now: it would match nothing, or fail in the middle of a search."""
    if isinstance(operand, date):
        return checks.moment("A time in where", operand)
    if not isinstance(operand, str | Real | list | tuple | Mapping | None) or operand != operand:
        raise InputError(
            f"where cannot compare with this {type(operand).__name__}. Use text, a number other than NaN, a time, "
            "a list or None; for one of several values, use {'in': [...]}."
        )
    return list(operand) if isinstance(operand, tuple) else operand


def _equal(value: Any, operand: Any) -> bool:
    if isinstance(operand, datetime):
        value = _like(value, operand)
    return isinstance(value, bool) == isinstance(operand, bool) and value == operand


def _like(value: Any, bound: Any) -> Any:
    """The value as the bound's type, or None if the two have no order."""
    if isinstance(bound, datetime):
        try:
            return checks.moment("", value)
        except InputError:
            return None
    wanted = str if isinstance(bound, str) else int | float
    return value if isinstance(value, wanted) and not isinstance(value, bool) else None


def _find(metadata: Any, field: str) -> Any:
    if field in metadata:
        return metadata[field]
    for step in field.split("."):
        metadata = metadata.get(step, _MISSING) if isinstance(metadata, dict) else _MISSING
    return metadata
