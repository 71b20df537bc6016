"""Checks for the fields of a memory that a caller may set."""

from collections.abc import Callable, Sequence
from typing import Any

from retentive import checks
from retentive.errors import InputError
from retentive.records import Kind, Link, Origin
from retentive.text.secrets import REDACTED, is_secret_name, redact
from retentive.write import metadata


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
    "metadata": lambda _, value: metadata.clean(value),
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
