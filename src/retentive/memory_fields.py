"""The fields of a memory that a caller may set: checked, within limits, and with secrets redacted."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

from retentive import checks
from retentive.errors import InputError
from retentive.records import Kind, Link, Origin
from retentive.text.secrets import REDACTED, is_secret_name, redact


def fields(**given: object) -> dict[str, Any]:
    """Those of the arguments that are not None, checked and with secrets redacted."""
    return {name: _CHECKS[name](name, value) for name, value in given.items() if value is not None}


def memory_text(text: object, key: str | None) -> str:
    """A bare value filed under a key such as `db.password` is a secret, though nothing in it says so."""
    cleaned = checks.text("A memory's text", text, checks.MEMORY_LENGTH)
    return REDACTED if key and is_secret_name(key) and len(cleaned.split()) == 1 else redact(cleaned)


def label(what: str, value: object) -> str:
    return checks.within_bytes(what, redact(checks.text(what, value, 4 * checks.NAME_LENGTH)), 2_500)


def _link(what: str, value: object) -> Link:
    if isinstance(value, str) or not isinstance(value, Sequence) or len(value) != 3:
        raise InputError('link takes three names, such as ("billing", "depends on", "ledger").')
    return Link(*(label(what, part) for part in value))


_CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "kind": lambda what, value: checks.member(what, value, Kind),
    "origin": lambda what, value: checks.member(what, value, Origin),
    "entities": lambda what, value: tuple(map(redact, checks.names(what, value))),
    "metadata": lambda _, value: metadata(value),
    "key": checks.name,
    "link": _link,
    "readers": checks.names,
    "replaces": checks.names,
    "importance": checks.fraction,
    "confidence": checks.fraction,
    "expires_at": checks.moment,
    "happened_at": checks.moment,
    "pinned": checks.flag,
    "reconcile": checks.flag,
}


def metadata(given: object) -> dict[str, Any]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise InputError(f"metadata must be a dict, not {type(given).__name__}.")
    _measure(given)
    cleaned: dict[str, Any] = _value(given)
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
