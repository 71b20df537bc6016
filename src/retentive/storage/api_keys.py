"""A server's keys, each stored as a hash of its secret."""

import hashlib
import json
from collections.abc import Mapping
from datetime import datetime

from retentive.records import Key
from retentive.storage.database import Row, Sql, moment, ticks
from retentive.storage.scopes import LABEL_COLUMNS

_PARENT_LIVES = "(parent IS NULL OR EXISTS (SELECT 1 FROM api_keys minter WHERE minter.id = api_keys.parent))"


def add(sql: Sql, key: Key, secret: str) -> None:
    row = {
        **{name: getattr(key, name) for name in ("id", "name", "access", "parent")},
        **{f"{name}_label": key.labels.get(name, "") for name in LABEL_COLUMNS},
        "tenant": key.tenant or "",
        "digest": _digest(secret),
        "roles": json.dumps(key.roles),
        "is_link": int(key.is_link),
        "created_at": ticks(key.created_at),
        "expires_at": ticks(key.expires_at),
    }
    sql.all(f"INSERT INTO api_keys ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)})", **row)


def find(sql: Sql, secret: str) -> Key | None:
    found = sql.all(f"SELECT * FROM api_keys WHERE digest = :digest AND {_PARENT_LIVES}", digest=_digest(secret))
    return _key(found[0]) if found else None


def every(sql: Sql, tenant: str | None) -> list[Key]:
    within = "1 = 1" if tenant is None else "tenant = :tenant"
    return [_key(row) for row in sql.all(f"SELECT * FROM api_keys WHERE {within} ORDER BY created_at", tenant=tenant)]


def delete(sql: Sql, id: str, tenant: str | None) -> bool:
    """The key, and the links that it minted."""
    within = "" if tenant is None else "AND tenant = :tenant"
    if not sql.all(f"DELETE FROM api_keys WHERE id = :id {within} RETURNING 1", id=id, tenant=tenant):
        return False
    sql.all("DELETE FROM api_keys WHERE parent = :id", id=id)
    return True


def delete_links(sql: Sql, labels: Mapping[str, str]) -> None:
    """Those that carry all these labels, which include the tenant."""
    carrying = "".join(f" AND {name}_label = :{name}" for name in LABEL_COLUMNS if name in labels)
    sql.all(f"DELETE FROM api_keys WHERE tenant = :tenant AND is_link = 1{carrying}", **labels)


def delete_lapsed_links(sql: Sql, tenant: str, now: datetime) -> None:
    query = "DELETE FROM api_keys WHERE tenant = :tenant AND is_link = 1 AND expires_at <= :now"
    sql.all(query, tenant=tenant, now=ticks(now))


def _digest(secret: str) -> str:
    """A secret is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _key(row: Row) -> Key:
    return Key(
        **{name: row[name] for name in ("id", "name", "access", "parent")},
        tenant=row["tenant"] or None,
        labels={name: label for name in LABEL_COLUMNS if (label := row[f"{name}_label"])},
        roles=tuple(json.loads(row["roles"])),
        is_link=bool(row["is_link"]),
        created_at=moment(row["created_at"]),
        expires_at=None if row["expires_at"] is None else moment(row["expires_at"]),
    )
