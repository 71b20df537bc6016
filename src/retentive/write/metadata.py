"""A memory's metadata: JSON values within limits, with secrets redacted."""

import json
import math
from collections.abc import Mapping
from datetime import date
from typing import Any

from retentive import checks
from retentive.errors import InputError
from retentive.text.secrets import REDACTED, is_secret_name, redact


def clean(metadata: object) -> dict[str, Any]:
    if metadata is None:
        return {}
    if not isinstance(metadata, Mapping):
        raise InputError(f"metadata must be a dict, not {type(metadata).__name__}.")
    _measure(metadata)
    cleaned: dict[str, Any] = _value(metadata)
    if len(json.dumps(cleaned, ensure_ascii=False)) > checks.METADATA_SIZE:
        raise _too_large()
    return cleaned


def _measure(metadata: Mapping[Any, Any]) -> None:
    """Refuse what is too deep or too large before doing any work on it."""
    level: list[Any] = [metadata]
    size = 0
    for _ in range(checks.METADATA_DEPTH + 1):
        size += sum(len(value) if isinstance(value, str | Mapping | list | tuple) else 0 for value in level)
        if size > checks.METADATA_SIZE:
            raise _too_large()
        containers = [value.values() if isinstance(value, Mapping) else value for value in level if _nests(value)]
        if not containers:
            return
        level = [inner for container in containers for inner in container]
    raise InputError(f"metadata is nested more than {checks.METADATA_DEPTH} levels deep. Flatten it.")


def _nests(value: object) -> bool:
    return isinstance(value, Mapping | list | tuple)


def _too_large() -> InputError:
    return InputError(f"metadata is over {checks.METADATA_SIZE:,} characters as JSON. Store a reference instead.")


def _value(value: object, name: str = "") -> Any:
    if isinstance(value, Mapping):
        names = [checks.text("A metadata key", key, checks.NAME_LENGTH, blank=True) for key in value]
        return {redact(key): _value(inner, key) for key, inner in zip(names, value.values(), strict=True)}
    if isinstance(value, list | tuple):
        return [_value(inner, name) for inner in value]
    if value and value is not True and is_secret_name(name):
        return REDACTED
    if isinstance(value, str):
        return redact(checks.text("A metadata value", value, checks.METADATA_SIZE, blank=True))
    if isinstance(value, date):
        return value.isoformat()
    if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise InputError(
        f"metadata holds a {type(value).__name__} that JSON cannot. Use text, finite numbers, lists and dicts."
    )
