"""LangGraph's namespaces: the scope that each belongs to, and its place among that scope's keys."""

from collections.abc import Iterable, Iterator
from dataclasses import fields

from retentive import checks
from retentive.client import Retentive
from retentive.errors import InputError
from retentive.records import Labels

Namespace = tuple[str, ...]

_SLOTS = {f"{{{field.name}}}": field.name for field in fields(Labels)}


def prefix_of(namespace: Namespace) -> str:
    """LangGraph allows no part to be empty or to hold a full stop, so `ada.` never matches `adam.`."""
    return "".join(f"{part}." for part in namespace)


def key_of(namespace: Namespace, key: str) -> str:
    return f"{prefix_of(namespace)}.{key}"


def parse(key: str) -> tuple[Namespace, str]:
    namespace, _, name = key.partition("..")
    return tuple(namespace.split(".")), name


def fits(pattern: Namespace, namespace: Namespace) -> bool:
    """Whether the namespace starts with the pattern, in which `*` is any one part."""
    return len(namespace) >= len(pattern) and all(a in ("*", b) for a, b in zip(pattern, namespace, strict=False))


class Owners:
    """Patterns such as "memories.{user}". The first that a namespace starts with names its scope."""

    def __init__(self, patterns: str | Iterable[str] | None) -> None:
        self._patterns = [_pattern(text) for text in checks.names("scopes", patterns)]

    def of(self, namespace: Namespace) -> Labels:
        named = (_named(pattern, namespace) for pattern in self._patterns if len(pattern) <= len(namespace))
        return Labels(**next((labels for labels in named if labels is not None), {}))

    def under(self, db: Retentive, prefix: Namespace) -> list[Labels]:
        """Every scope that may hold a namespace with this prefix."""
        return list(dict.fromkeys([self.of(prefix), *self._beyond(db, prefix)]))

    def _beyond(self, db: Retentive, prefix: Namespace) -> Iterator[Labels]:
        for pattern in self._patterns:
            if (known := _named(pattern, prefix)) is None:
                continue
            if len(pattern) <= len(prefix):
                return
            if "{tenant}" in pattern and "tenant" not in known:
                raise InputError(f"A search cannot span tenants. Give a prefix that names one: {'.'.join(pattern)}.")
            yield from (scope.labels for scope in db.scopes(**known))


def _pattern(text: str) -> Namespace:
    parts = tuple(text.split("."))
    slots = [part for part in parts if "{" in part or "}" in part]
    if not all(parts) or not slots or len(_SLOTS.keys() & slots) != len(slots):
        raise InputError(
            f"scopes cannot hold {text!r}. Write a pattern like 'memories.{{user}}', with any of "
            f"{', '.join(_SLOTS)} once each."
        )
    return parts


def _named(pattern: Namespace, namespace: Namespace) -> dict[str, str] | None:
    """The labels that the namespace fills in, as far as both go, or None if they differ."""
    pairs = list(zip(pattern, namespace, strict=False))
    if any(part not in (*_SLOTS, "*", given) for part, given in pairs):
        return None
    return {_SLOTS[part]: given for part, given in pairs if part in _SLOTS}
