"""Carries out a write once, however often it is sent.

The idempotency key is claimed in the same transaction as the write's first change, so of two attempts, in any
processes, only one commits. What is kept of the reply names memories by id, and a replay reads them afresh.
"""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from retentive import serialization
from retentive.access import rights
from retentive.engine import Handle
from retentive.errors import ConflictError, InputError, NotFoundError, RetentiveError, StoreError
from retentive.records import Erasure, Memory, Outcome
from retentive.remote import wire
from retentive.scope import Scope
from retentive.search import lookup
from retentive.storage import idempotency_keys, memories, scopes
from retentive.storage.messages import digest
from retentive.storage.scopes import Change

PATIENCE = 30.0  # seconds that a duplicate waits for the first attempt to end
_WRITTEN = ("added", "superseded", "merged", "pending")


class _Duplicate(Exception):
    """Another attempt got there first."""


@dataclass
class _Claim:
    digest: str
    fingerprint: str
    held: bool = False


@dataclass(frozen=True, kw_only=True)
class _Claimant(Handle):
    claim: _Claim

    @contextmanager
    def change(self, *, rehearse: bool = False) -> Iterator[Change]:
        with super().change(rehearse=rehearse) as change:
            self._claim(change)
            yield change
        self.claim.held |= not rehearse

    @contextmanager
    def change_existing(self, *, rehearse: bool = False) -> Iterator[Change | None]:
        with super().change_existing(rehearse=rehearse) as change:
            if change:
                self._claim(change)
            yield change
        self.claim.held |= bool(change) and not rehearse

    def _claim(self, change: Change) -> None:
        if not self.claim.held and not idempotency_keys.claim(change, self.claim.digest, self.claim.fingerprint):
            raise _Duplicate


def once(scope: Scope, method: str, arguments: dict[str, Any], idempotency_key: str) -> Any:
    """The result of `scope.method(**arguments)`, from this attempt or an earlier one."""
    assert scope._handle.key
    asked = json.dumps([method, arguments], sort_keys=True)
    claim = _Claim(digest(scope._handle.key.id, idempotency_key), digest(idempotency_key, asked))
    handle = _Claimant(**vars(scope._handle), claim=claim)
    if not _earlier(handle):
        with suppress(_Duplicate):
            return _attempt(handle, lambda: getattr(Scope(handle), method)(**arguments), arguments)
    return _replayed(handle, _awaited(handle), arguments)


def _attempt(handle: _Claimant, call: Callable[[], Any], arguments: dict[str, Any]) -> Any:
    try:
        result = call()
    except Exception as error:
        if handle.claim.held:
            _finish(handle, {"error": wire.code_of(error)})
        elif isinstance(error, RetentiveError) and _earlier(handle):
            raise _Duplicate from None  # it failed because its twin had just done the work
        raise
    if handle.claim.held:
        _finish(handle, _without_text(result, arguments))
    return result


def _finish(handle: _Claimant, reply: dict[str, Any]) -> None:
    """The write stands, and cannot be repeated, even if its reply cannot be kept."""
    with suppress(StoreError), handle.engine.database.write() as sql:
        if rows := scopes.exactly(sql, handle.labels, handle.engine.now()):
            idempotency_keys.finish(rows, handle.claim.digest, reply)


def _earlier(handle: _Claimant) -> idempotency_keys.Request | None:
    with handle.own() as rows:
        found = idempotency_keys.find(rows, handle.claim.digest) if rows else None
    if found and found.fingerprint != handle.claim.fingerprint:
        raise InputError("This Idempotency-Key came with another request before. Use a new one for each request.")
    return found


def _awaited(handle: _Claimant) -> dict[str, Any]:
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
            ids = {name: [memory.id for memory in getattr(result, name)] for name in _WRITTEN}
            return {"outcome": serialization.dump(bare), "ids": ids}
        case Erasure():
            return {"erasure": serialization.dump(replace(result, repeats=[]))}
    return {"value": result}


def _replayed(handle: Handle, reply: dict[str, Any], arguments: dict[str, Any]) -> Any:
    match reply:
        case {"error": code}:
            raise wire.error_from(code, "An earlier attempt at this request failed after it had written. See status.")
        case {"memory": id}:
            for memory in _as_they_stand(handle, [id]):
                return memory
            raise NotFoundError("This request was carried out earlier, and its memory has been erased since.")
        case {"outcome": bare, "ids": ids}:
            written: dict[str, Any] = {name: _as_they_stand(handle, ids[name]) for name in _WRITTEN}
            return replace(serialization.load(Outcome, bare), thread=bare["thread"] or _thread(arguments), **written)
        case {"erasure": erasure}:
            return serialization.load(Erasure, erasure)
    return reply["value"]


def _as_they_stand(handle: Handle, ids: list[str]) -> list[Memory]:
    with handle.own() as rows:
        found = memories.by_id(rows, ids) if rows else {}
    kept = (found[id] for id in ids if id in found)
    return lookup.fresh(handle, [one for one in kept if handle.key and rights.may_read(handle.key, one.readers)])


def _thread(arguments: dict[str, Any]) -> str:
    """The caller's own name for the thread, which is not kept."""
    return next((str(arguments[name]) for name in ("thread", "source") if arguments.get(name) is not None), "")
