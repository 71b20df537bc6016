"""Carries out a write once, however often it is sent.

The idempotency key is claimed in the same transaction as the write's first change, so of two attempts, in any
processes, only one commits. What is kept of the reply names memories by id, and a replay reads them afresh.
"""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any

from retentive import serialization
from retentive.access import rights
from retentive.engine import Handle
from retentive.errors import ConflictError, InputError, NotFoundError, RetentiveError, StoreError
from retentive.records import Erasure, Memory, Outcome
from retentive.remote.operations import error_code, error_from
from retentive.scope import Scope
from retentive.search import lookup
from retentive.storage import idempotency_keys, memories
from retentive.storage.messages import digest
from retentive.storage.unit_of_work import UnitOfWork

PATIENCE = 30.0  # seconds that a duplicate waits for the first attempt to end


class _Duplicate(Exception):
    """Another attempt got there first."""


@dataclass(frozen=True, kw_only=True)
class _ClaimingHandle(Handle):
    digest: str  # of the API key and the idempotency key
    fingerprint: str  # of the request
    claimed: threading.Event = field(default_factory=threading.Event)

    @contextmanager
    def write(self, *, dry_run: bool = False) -> Iterator[UnitOfWork]:
        with super().write(dry_run=dry_run) as unit:
            yield unit
            if unit.exists and not self.claimed.is_set():
                if not idempotency_keys.claim(unit, self.digest, self.fingerprint):
                    raise _Duplicate
                unit.after_commit.append(self.claimed.set)


def once(scope: Scope, method: str, arguments: dict[str, Any], idempotency_key: str) -> Any:
    """The result of `scope.method(**arguments)`, from this attempt or an earlier one."""
    own = scope._backend
    assert isinstance(own, Handle) and own.engine.key
    asked = json.dumps([method, arguments], sort_keys=True)
    key, request = digest(own.engine.key.id, idempotency_key), digest(idempotency_key, asked)
    handle = _ClaimingHandle(**vars(own), digest=key, fingerprint=request)
    if not _earlier(handle):
        with suppress(_Duplicate):
            return _attempt(handle, method, arguments)
    return _replayed(handle, _awaited(handle), arguments)


def _attempt(handle: _ClaimingHandle, method: str, arguments: dict[str, Any]) -> Any:
    try:
        result = getattr(Scope(handle), method)(**arguments)
    except Exception as error:
        if handle.claimed.is_set():
            _finish(handle, {"error": error_code(error)})
        elif isinstance(error, RetentiveError) and _earlier(handle):
            raise _Duplicate from None  # it failed because its twin had just done the work
        raise
    if handle.claimed.is_set():
        _finish(handle, _without_text(result, arguments))
    return result


def _finish(handle: _ClaimingHandle, reply: dict[str, Any]) -> None:
    """The write stands, and cannot be repeated, even if its reply cannot be kept."""
    with suppress(StoreError), handle.engine.write() as transaction:
        idempotency_keys.finish(transaction.scope(handle.labels), handle.digest, reply)


def _earlier(handle: _ClaimingHandle) -> idempotency_keys.Attempt | None:
    with handle.read() as scope:
        found = idempotency_keys.find(scope, handle.digest)
    if found and found.fingerprint != handle.fingerprint:
        raise InputError("This Idempotency-Key came with another request before. Use a new one for each request.")
    return found


def _awaited(handle: _ClaimingHandle) -> dict[str, Any]:
    deadline = time.monotonic() + PATIENCE
    while (found := _earlier(handle)) and found.reply is None and time.monotonic() < deadline:
        time.sleep(0.02)
    if found is None or found.reply is None:
        raise ConflictError(
            "An earlier attempt at this request has begun to write, and is still running or was cut short. "
            "Nothing was done twice. Read the result back, or retry later with the same Idempotency-Key."
        )
    return dict(found.reply)


def _without_text(result: Any, arguments: dict[str, Any]) -> dict[str, Any]:
    match result:
        case Memory():
            return {"memory": result.id}
        case Outcome():
            bare = Outcome("" if _thread(arguments) else result.thread, result.new_messages, skipped=result.skipped)
            ids = {name: [memory.id for memory in getattr(result, name)] for name in lookup.WRITTEN}
            return {"outcome": serialization.dump(bare), "ids": ids}
        case Erasure():
            return {"erasure": serialization.dump(replace(result, repeats=[]))}
    return {"value": result}


def _replayed(handle: Handle, reply: dict[str, Any], arguments: dict[str, Any]) -> Any:
    match reply:
        case {"error": code}:
            raise error_from(code, "An earlier attempt at this request failed after it had written. See status.")
        case {"memory": id}:
            for memory in _as_they_stand(handle, [id]):
                return memory
            raise NotFoundError("This request was carried out earlier, and its memory has been erased since.")
        case {"outcome": bare, "ids": ids}:
            written: dict[str, Any] = {name: _as_they_stand(handle, ids[name]) for name in lookup.WRITTEN}
            return replace(serialization.load(Outcome, bare), thread=bare["thread"] or _thread(arguments), **written)
        case {"erasure": erasure}:
            return serialization.load(Erasure, erasure)
    return reply["value"]


def _as_they_stand(handle: Handle, ids: list[str]) -> list[Memory]:
    with handle.read() as scope:
        found = memories.by_id(scope, ids)
    kept = (found[id] for id in ids if id in found)
    return lookup.fresh(handle, [one for one in kept if rights.may_read(handle.engine.key, one.readers)])


def _thread(arguments: dict[str, Any]) -> str:
    """The caller's own name for the thread, which is not kept."""
    return next((str(arguments[name]) for name in ("thread", "source") if arguments.get(name) is not None), "")
