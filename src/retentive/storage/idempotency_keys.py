"""Writes that came with an idempotency key. A row holds hashes, ids and counts, and goes with its scope."""

import json
from typing import Any, NamedTuple

from retentive.storage.scopes import Change, Rows
from retentive.storage.times import DAY

_THIS = "scope = :scope AND digest = :digest"


class Request(NamedTuple):
    fingerprint: str
    reply: Any  # None until it has ended


def find(rows: Rows, digest: str) -> Request | None:
    query = f"SELECT fingerprint, reply FROM requests WHERE {_THIS} AND at > :now - {DAY}"
    for fingerprint, reply in rows.tuples(query, digest=digest):
        return Request(fingerprint, reply and json.loads(reply))
    return None


def claim(change: Change, digest: str, fingerprint: str) -> bool:
    """False if another attempt has claimed it within a day."""
    change.all(f"DELETE FROM requests WHERE scope = :scope AND at <= :now - {DAY}")
    query = """INSERT INTO requests (scope, digest, fingerprint, at) VALUES (:scope, :digest, :fingerprint, :now)
        ON CONFLICT DO NOTHING RETURNING 1"""
    return bool(change.all(query, digest=digest, fingerprint=fingerprint))


def finish(rows: Rows, digest: str, reply: Any) -> None:
    rows.all(f"UPDATE requests SET reply = :reply WHERE {_THIS}", digest=digest, reply=json.dumps(reply))
