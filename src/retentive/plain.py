"""Records as JSON values, and back."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

_Record = TypeVar("_Record")
_hints = cache(get_type_hints)


def dump(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: dump(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: dump(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [dump(item) for item in value]
    if isinstance(value, datetime):
        return value.isoformat()
    return value.value if isinstance(value, Enum) else value


def load(shape: type[_Record], value: Any) -> _Record:
    """Rebuild a record from what `dump` made. Raises TypeError or ValueError if the value doesn't fit."""
    record: _Record = _load(shape, value)
    return record


def _load(shape: Any, value: Any) -> Any:
    origin, arguments = get_origin(shape), get_args(shape)
    if shape is Any or (value is None and NoneType in arguments):
        return value
    if origin is UnionType:
        return _load(arguments[0], value)
    if origin in (list, tuple):
        return origin(_load(arguments[0], item) for item in _expect(list, value))
    if origin is dict:
        return {key: _load(arguments[1], item) for key, item in _expect(dict, value).items()}
    if shape is datetime:
        time = datetime.fromisoformat(value)
        if time.tzinfo is None or not 1 < time.year < 9999:
            raise ValueError("a time lacks its offset or is out of range")
        return time
    if issubclass(shape, Enum):
        return shape(value)
    if issubclass(shape, tuple):
        return shape(*(_expect(str, item) for item in _expect(list, value)))
    if hasattr(shape, "__dataclass_fields__"):
        given = _expect(dict, value)
        return shape(**{name: _load(hint, given[name]) for name, hint in _hints(shape).items() if name in given})
    return _expect(float | int if shape is float else shape, value)


def _expect(shape: Any, value: Any) -> Any:
    if not isinstance(value, shape):
        raise TypeError(f"found {type(value).__name__} in place of {getattr(shape, '__name__', 'a number')}")
    return value
