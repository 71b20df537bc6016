"""Writes that came with an idempotency key. A row holds hashes, ids and counts, and goes with its scope."""

import json
from typing import Any, NamedTuple

from retentive.storage.database import DAY
from retentive.storage.scopes import ScopeReader, ScopeWriter

_THIS = "scope = :scope AND digest = :digest"


class Attempt(NamedTuple):
    fingerprint: str
    reply: Any  # None until it has ended


def find(scope: ScopeReader, digest: str) -> Attempt | None:
    query = f"SELECT fingerprint, reply FROM requests WHERE {_THIS} AND at > :now - {DAY}"
    for fingerprint, reply in scope.tuples(query, digest=digest):
        return Attempt(fingerprint, reply and json.loads(reply))
    return None


def claim(scope: ScopeWriter, digest: str, fingerprint: str) -> bool:
    """False if another attempt has claimed it within a day."""
    scope.all(f"DELETE FROM requests WHERE scope = :scope AND at <= :now - {DAY}")
    query = """INSERT INTO requests (scope, digest, fingerprint, at) VALUES (:scope, :digest, :fingerprint, :now)
        ON CONFLICT DO NOTHING RETURNING 1"""
    return bool(scope.all(query, digest=digest, fingerprint=fingerprint))


def finish(scope: ScopeReader, digest: str, reply: Any) -> None:
    scope.all(f"UPDATE requests SET reply = :reply WHERE {_THIS}", digest=digest, reply=json.dumps(reply))
