"""LangGraph's filters on an item's value, such as {"status": "open", "score": {"$gte": 3}}."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from retentive import checks

Test = Callable[[Any], bool]

_ORDERINGS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


def on_fields(conditions: Mapping[str, Any]) -> Test:
    tests = {field: _test(wanted) for field, wanted in conditions.items()}
    return lambda value: isinstance(value, dict) and all(test(value.get(field)) for field, test in tests.items())


def _test(wanted: Any) -> Test:
    if isinstance(wanted, Mapping):
        if not any(str(name).startswith("$") for name in wanted):
            return on_fields(wanted)
        tests = [_operator(name, operand) for name, operand in wanted.items()]
        return lambda value: all(test(value) for test in tests)
    if isinstance(wanted, list | tuple):
        tests = [_test(one) for one in wanted]
        return lambda value: (
            isinstance(value, list) and len(value) == len(tests) and all(map(operator.call, tests, value))
        )
    return _operator("$eq", wanted)


def _operator(name: str, operand: Any) -> Test:
    checks.choice("An operator in filter", name, ["$eq", "$ne", *_ORDERINGS])
    if name in _ORDERINGS:
        return lambda value: _ordered(_ORDERINGS[name], value, operand)
    return lambda value: bool(value == operand) == (name == "$eq")


def _ordered(compare: Callable[[Any, Any], bool], value: Any, bound: Any) -> bool:
    """As numbers if both read as numbers, or else as text, which orders ISO times."""
    try:
        return compare(float(value), float(bound))
    except (TypeError, ValueError, OverflowError):
        return isinstance(value, str) and isinstance(bound, str) and compare(value, bound)
