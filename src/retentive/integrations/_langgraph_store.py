"""LangGraph's `BaseStore`, on one key-value store for each scope."""

import asyncio
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import accumulate, chain, islice, takewhile
from typing import Any

from langgraph.store.base import (
    BaseStore,
    GetOp,
    Item,
    ListNamespacesOp,
    MatchCondition,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    TTLConfig,
    get_text_at_path,
    validate_op_namespace,
)

from retentive import checks
from retentive.aio import AsyncRetentive
from retentive.client import Retentive
from retentive.errors import InputError
from retentive.integrations._kv_store import KeyValueStore, StoredValue, opened, redacted
from retentive.records import LABELS, Labels

Namespace = tuple[str, ...]
_Test = Callable[[Any], bool]

_LONGEST_TTL = 10**9  # minutes
_LEAST_REFRESH = 0.01  # of the TTL. A refresh is a write and a version, so a busy key does not get one for each read
_SLOTS = {f"{{{name}}}": name for name in LABELS}
_ORDERINGS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


class RetentiveStore(BaseStore):
    """`scopes` holds patterns such as "memories.{user}", which put a namespace's items in that user's scope.

    `index` names the fields that a search reads, by default all. `clock` should be the store's own, if it has one.
    """

    supports_ttl = True

    def __init__(
        self,
        db: Retentive | AsyncRetentive,
        *,
        scopes: str | Iterable[str] | None = None,
        index: Sequence[str] | None = None,
        ttl: TTLConfig | None = None,
        clock: Callable[[], datetime] | None = None,
    ) -> None:
        if isinstance(index, Mapping):
            raise InputError("index lists fields, such as ['text']. The embedder is chosen by Retentive(embedder=...).")
        self._db, self._patterns = opened(db), [_pattern(text) for text in checks.names("scopes", scopes)]
        self._index = checks.names("index", index)
        self._clock = clock or (lambda: datetime.now(UTC))
        self.ttl_config = ttl

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        """As in LangGraph's own stores, reads see the state before the batch, and a key's last put wins."""
        ops = list(ops)
        for op in ops:
            validate_op_namespace(op)
        writes = {(op.namespace, op.key): self._checked_write(op) for op in ops if isinstance(op, PutOp)}
        results = [self._read(op) for op in ops]
        for write in writes.values():
            write()
        return results

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, ops)

    def sweep_ttl(self, *, tenant: str | None = None) -> int:
        """Erase the items that have expired, which are out of sight already. Returns how many."""
        count = 0
        for scope in self._db.scopes(tenant=tenant):
            store = self._store(scope.labels)
            store.erase(expired := list(store.entries(status="expired")))
            count += len(expired)
        return count

    # Writing

    def _checked_write(self, op: PutOp) -> Callable[[], None]:
        """Malformed input is refused here, before any of its batch is written."""
        store, key = self._store(self._owner(op.namespace)), _key_of(op.namespace, op.key)
        store.full_key(key)
        if op.value is None:
            return lambda: store.erase([entry for entry in store.entries(key, status="all") if entry.key == key])
        if not op.namespace or not isinstance(op.value, Mapping):
            raise InputError("An item needs a namespace, and a dict as its value.")
        if op.ttl is not None and not (isinstance(op.ttl, int | float) and 0 < op.ttl <= _LONGEST_TTL):
            raise InputError("ttl must be a positive number of minutes, or None.")
        now = self._now()
        record = redacted({"item": op.value, "ttl": op.ttl, "updated_at": now})
        return partial(
            store.put,
            key,
            record,
            "" if op.index is False else _text(record["item"], self._index if op.index is None else op.index),
            groups=[_prefix_of(op.namespace[:depth]) for depth in range(len(op.namespace) + 1)],
            expires_at=None if op.ttl is None else now + timedelta(minutes=op.ttl),
        )

    def _refresh(self, entry: StoredValue) -> None:
        if (minutes := entry.value["ttl"]) and entry.memory.expires_at:
            ttl = timedelta(minutes=minutes)
            if (end := self._now() + ttl) - entry.memory.expires_at >= _LEAST_REFRESH * ttl:
                self._store(entry.memory.scope).extend(entry, end)

    # Reading

    def _read(self, op: Op) -> Result:
        match op:
            case GetOp():
                return self._get(op)
            case SearchOp():
                return self._search(op)
            case ListNamespacesOp():
                return self._namespaces(op)
            case PutOp():
                return None
        raise InputError(f"A batch holds LangGraph's operations, such as GetOp, not {type(op).__name__}.")

    def _get(self, op: GetOp) -> Item | None:
        entry = self._store(self._owner(op.namespace)).get(_key_of(op.namespace, op.key))
        if entry and op.refresh_ttl:
            self._refresh(entry)
        return Item(**_fields(entry)) if entry else None

    def _search(self, op: SearchOp) -> list[SearchItem]:
        start, end = _page(op)
        passes = _on_fields(op.filter or {})

        def wanted(entry: StoredValue) -> bool:
            return self._is_in_place(entry) and passes(entry.value["item"])

        listed = filter(wanted, self._entries(op.namespace_prefix))
        found: Iterable[tuple[StoredValue, float | None]] = ((entry, None) for entry in listed)
        if op.query and op.query.strip():
            ranked = self._ranked(op.query, op.namespace_prefix, wanted, end)
            shown = {entry.key for entry, _ in ranked}  # items that are not indexed follow these, without a score
            found = chain(ranked, ((entry, None) for entry in listed if entry.key not in shown and not entry.held))
        page = list(islice(found, start, end))
        for entry, _ in page if op.refresh_ttl else ():
            self._refresh(entry)
        return [SearchItem(**_fields(entry), score=score) for entry, score in page]

    def _ranked(
        self, query: str, prefix: Namespace, wanted: Callable[[StoredValue], bool], count: int
    ) -> list[tuple[StoredValue, float]]:
        """In the order of recall. A score is the relevance, lowered where it would rise down the list."""
        found = [
            one for store in self._stores(prefix) for one in store.search(query, wanted, count, _prefix_of(prefix))
        ]
        found.sort(key=lambda one: -one[1].score)
        scores = accumulate((hit.relevance for _, hit in found), min)
        return [(entry, score) for (entry, _), score in zip(found, scores, strict=True)]

    def _namespaces(self, op: ListNamespacesOp) -> list[Namespace]:
        start, end = _page(op)
        conditions = op.match_conditions or ()
        prefix = next((condition.path for condition in conditions if condition.match_type == "prefix"), ())
        entries = self._entries(tuple(takewhile(lambda part: part != "*", prefix)))
        used = {_split_key(entry.key)[0] for entry in entries if self._is_in_place(entry)}
        matching = (one for one in used if all(_meets(condition, one) for condition in conditions))
        return sorted({namespace[: op.max_depth] for namespace in matching})[start:end]

    def _entries(self, prefix: Namespace) -> Iterator[StoredValue]:
        for store in self._stores(prefix):
            yield from store.entries(_prefix_of(prefix))

    # Scopes

    def _is_in_place(self, entry: StoredValue) -> bool:
        """A scope speaks only for the namespaces that map to it."""
        return self._owner(_split_key(entry.key)[0]) == entry.memory.scope

    def _owner(self, namespace: Namespace) -> Labels:
        """The first pattern that a namespace starts with names its scope."""
        named = (_named(pattern, namespace) for pattern in self._patterns if len(pattern) <= len(namespace))
        return Labels(**next((labels for labels in named if labels is not None), {}))

    def _stores(self, prefix: Namespace) -> list[KeyValueStore]:
        """One for every scope that may hold a namespace with this prefix."""
        owners = [self._owner(prefix)]
        for pattern in self._patterns:
            if (known := _named(pattern, prefix)) is None:
                continue
            if len(pattern) <= len(prefix):
                break
            if "{tenant}" in pattern and "tenant" not in known:
                raise InputError(f"A search cannot span tenants. Give a prefix that names one: {'.'.join(pattern)}.")
            owners += (scope.labels for scope in self._db.scopes(**known))
        return [self._store(labels) for labels in dict.fromkeys(owners)]

    def _store(self, labels: Labels) -> KeyValueStore:
        return KeyValueStore(self._db, "langgraph", labels.as_dict())

    def _now(self) -> datetime:
        return checks.moment("The clock's time", self._clock())


def _page(op: SearchOp | ListNamespacesOp) -> tuple[int, int]:
    start = checks.count("offset", op.offset)
    return start, start + checks.count("limit", op.limit)


def _meets(condition: MatchCondition, namespace: Namespace) -> bool:
    """Whether the namespace starts or ends with the condition's path, in which `*` is any one part."""
    step = 1 if checks.choice("match_type", condition.match_type, ("prefix", "suffix")) == "prefix" else -1
    pairs = zip(condition.path[::step], namespace[::step], strict=False)
    return len(namespace) >= len(condition.path) and all(wanted in ("*", part) for wanted, part in pairs)


def _fields(entry: StoredValue) -> dict[str, Any]:
    namespace, key = _split_key(entry.key)
    created_at = entry.memory.created_at
    updated_at = max(created_at, datetime.fromisoformat(entry.value["updated_at"]))
    value = entry.value["item"]
    return {"namespace": namespace, "key": key, "value": value, "created_at": created_at, "updated_at": updated_at}


def _text(value: dict[str, Any], paths: Sequence[str]) -> str:
    if paths and "$" not in paths:
        return "\n".join(text for path in paths for text in get_text_at_path(value, path))
    return "\n".join(_prose(value))


def _prose(value: Any, name: str = "") -> Iterator[str]:
    """A line for each leaf, which the models read better than JSON."""
    if isinstance(value, dict):
        yield from (line for field, inner in value.items() for line in _prose(inner, field))
    elif isinstance(value, list):
        yield from (line for inner in value for line in _prose(inner, name))
    elif value not in (None, ""):
        yield f"{name}: {value}"


# Namespaces


def _prefix_of(namespace: Namespace) -> str:
    """LangGraph allows no part to be empty or to hold a full stop, so `ada.` never matches `adam.`."""
    return "".join(f"{part}." for part in namespace)


def _key_of(namespace: Namespace, key: str) -> str:
    return f"{_prefix_of(namespace)}.{key}"


def _split_key(key: str) -> tuple[Namespace, str]:
    namespace, _, name = key.partition("..")
    return tuple(namespace.split(".")), name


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


# Filters on an item's value, such as {"status": "open", "score": {"$gte": 3}}


def _on_fields(conditions: Mapping[str, Any]) -> _Test:
    tests = {field: _test(wanted) for field, wanted in conditions.items()}
    return lambda value: isinstance(value, dict) and all(test(value.get(field)) for field, test in tests.items())


def _test(wanted: Any) -> _Test:
    if isinstance(wanted, Mapping):
        if not any(str(name).startswith("$") for name in wanted):
            return _on_fields(wanted)
        tests = [_operator(name, operand) for name, operand in wanted.items()]
        return lambda value: all(test(value) for test in tests)
    if isinstance(wanted, list | tuple):
        tests = [_test(one) for one in wanted]
        return lambda value: (
            isinstance(value, list) and len(value) == len(tests) and all(map(operator.call, tests, value))
        )
    return _operator("$eq", wanted)


def _operator(name: str, operand: Any) -> _Test:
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
