"""Records as JSON values, and back."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

_Record = TypeVar("_Record")


def dump(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: dump(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {dump(key): dump(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [dump(item) for item in value]
    if isinstance(value, date):
        return value.isoformat()
    return value.value if isinstance(value, Enum) else value


def load(shape: type[_Record], value: Any) -> _Record:
    """Rebuild a record from what `dump` made. Raises TypeError or ValueError if the value doesn't fit."""
    record: _Record = _loader(cast(Hashable, shape))(value)
    return record


@cache
def _loader(shape: Any) -> Callable[[Any], Any]:
    """Reading a type is slow, so each is read once."""
    origin, inner = get_origin(shape), [_loader(one) for one in get_args(shape) if one not in (..., NoneType)]
    if shape is Any:
        return lambda value: value
    if origin is UnionType:
        optional = NoneType in get_args(shape)
        return lambda value: None if value is None and optional else inner[0](value)
    if origin in (list, tuple):
        return lambda value: origin(map(inner[0], _expect(list, value)))
    if origin is dict:
        return lambda value: {inner[0](key): inner[1](item) for key, item in _expect(dict, value).items()}
    if shape in (datetime, date):
        return _time if shape is datetime else date.fromisoformat
    if issubclass(shape, Enum):
        return lambda value: shape(value)
    if issubclass(shape, tuple):
        return lambda value: shape(*(_expect(str, item) for item in _expect(list, value)))
    if hasattr(shape, "__dataclass_fields__"):
        loaders = {name: _loader(hint) for name, hint in get_type_hints(shape).items()}
        return lambda value: shape(**{k: loaders[k](item) for k, item in _expect(dict, value).items() if k in loaders})
    return partial(_expect, float | int if shape is float else shape)


def _time(value: str) -> datetime:
    time = datetime.fromisoformat(value)
    if time.tzinfo is None or not 1 < time.year < 9999:
        raise ValueError("a time lacks its offset or is out of range")
    return time


def _expect(shape: Any, value: Any) -> Any:
    if not isinstance(value, shape):
        raise TypeError(f"found {type(value).__name__} in place of {getattr(shape, '__name__', 'a number')}")
    return value
