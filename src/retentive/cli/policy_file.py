"""A `Policy` written as TOML, so that the command line and a worker follow the application's rules."""

import pkgutil
import re
import tomllib
from collections.abc import Callable
from dataclasses import fields
from datetime import timedelta
from pathlib import Path
from typing import Any

from retentive import InputError, Policy
from retentive.cli import inputs

_HOURS = {"h": 1, "d": 24, "w": 7 * 24, "y": 365 * 24}
_PERIOD = re.compile(rf"(\d{{1,6}})([{''.join(_HOURS)}])")


def load(path: Path) -> Policy:
    try:
        rules = tomllib.loads(inputs.file_text(path))
        return Policy(**{name: _rule(name, value) for name, value in rules.items()})
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise InputError(f"In the policy file {path}: {error}") from None


def _rule(name: str, value: Any) -> Any:
    known = [field.name for field in fields(Policy)]
    if name not in known:
        raise InputError(f"there is no rule {name!r}. Use: {', '.join(known)}.")
    match name, value:
        case "retention", dict():
            return {kind: _period(f"retention.{kind}", period) for kind, period in value.items()}
        case "retention", _:
            raise InputError('retention is a table of kinds, such as retention = { event = "90d" }.')
        case "keep_messages" | "search_tools", bool():
            return value
        case "keep_messages", _:
            return _period(name, value)
        case "search_tools", _:
            raise InputError("search_tools must be true or false.")
        case "check", _:
            return _function(str(value))
    return value


def _period(name: str, value: object) -> timedelta:
    if not (found := _PERIOD.fullmatch(str(value))):
        raise InputError(f'{name} takes a period in hours, days, weeks or years: "12h", "90d", "6w" or "2y".')
    return timedelta(hours=int(found[1]) * _HOURS[found[2]])


def _function(name: str) -> Callable[..., Any]:
    advice = 'Name a function that Python can import, such as "myapp.rules:check".'
    try:
        found: object = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"check cannot be loaded ({error}). {advice}") from None
    if not callable(found):
        raise InputError(f"check is not a function. {advice}")
    return found
