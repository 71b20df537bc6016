"""The keys that a server accepts. Through a server, they are managed within the rights of the caller's own key."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from retentive import checks
from retentive.access import rights
from retentive.engine import Engine
from retentive.errors import AccessError, InputError, NotFoundError
from retentive.records import Key, Labels, NewKey
from retentive.storage import api_keys

_LONGEST_LINK = 7 * 86_400


def create(
    engine: Engine,
    *,
    labels: Mapping[str, object],
    roles: object,
    access: object,
    name: object,
    expires_at: object,
    all_tenants: object,
) -> NewKey:
    rights.require_unlimited(engine.key)
    within = rights.labels_within(engine.key, labels)
    key = _draft(engine, within, roles, checks.choice("access", access, rights.LEVELS), name)
    expiry = checks.optional_moment("expires_at", expires_at)
    if expiry and expiry <= key.created_at:
        raise InputError("expires_at has passed already. Give a time in the future.")
    if checks.flag("all_tenants", all_tenants):
        rights.require(engine.key, "operator")
        if within or not rights.is_unlimited(key):
            raise InputError("A key for all tenants is an operator's. Give it admin access, and no label or role.")
        key = replace(key, tenant=None)
    return _issue(engine, replace(key, expires_at=expiry))


def link(engine: Engine, *, labels: Mapping[str, object], roles: object, access: object, expires_in: object) -> NewKey:
    within = rights.labels_within(engine.key, labels)
    key = _draft(engine, within, roles, checks.choice("access", access, ("read", "write")), "")
    if parent := engine.key:
        if parent.is_link:
            raise AccessError("A link cannot mint another. Ask the application for a new one.")
        rights.require(parent, key.access)
        rights.roles_within(parent, key.roles)
    if "user" not in within:
        raise InputError("A link is for one person. Say who, such as user='ada'.")
    ends = key.created_at + timedelta(seconds=checks.count("expires_in", expires_in, least=1, most=_LONGEST_LINK))
    return _issue(engine, replace(key, is_link=True, parent=parent.id if parent else None, expires_at=ends))


def every(engine: Engine, *, tenant: object) -> list[Key]:
    within = _managed_tenant(engine, tenant)
    with engine.database.read() as sql:
        return api_keys.every(sql, within)


def revoke(engine: Engine, *, id: object) -> None:
    within, name = _managed_tenant(engine, None), checks.name("id", id)
    with engine.database.write() as sql:
        if not api_keys.delete(sql, name, within):
            raise NotFoundError("There is no key with that id. `retentive keys list` shows the ids.")


def verify(engine: Engine, *, secret: object) -> Key:
    with engine.database.read() as sql:
        key = api_keys.find(sql, secret) if isinstance(secret, str) else None
    if key is None or (key.expires_at and key.expires_at <= engine.now()):
        raise AccessError("The key is unknown, revoked or expired. Make one with `retentive keys create`.")
    return key


def _managed_tenant(engine: Engine, tenant: object) -> str | None:
    rights.require_unlimited(engine.key)
    return rights.labels_within(engine.key, {"tenant": tenant}).get("tenant")


def _draft(engine: Engine, labels: dict[str, str], roles: object, access: str, name: object) -> Key:
    return Key(
        id=secrets.token_hex(6),
        name=checks.text("name", name, checks.NAME_LENGTH, blank=True),
        tenant=Labels(**labels).tenant,
        labels={kind: label for kind, label in labels.items() if kind != "tenant"},
        roles=checks.names("roles", roles),
        access=access,
        created_at=engine.now(),
    )


def _issue(engine: Engine, key: Key) -> NewKey:
    """No key outlives the expiry of the one that made it."""
    if limit := engine.key and engine.key.expires_at:
        key = replace(key, expires_at=min(limit, key.expires_at or limit))
    secret = f"rtv_{secrets.token_hex(32)}"
    with engine.database.write() as sql:
        api_keys.delete_lapsed_links(sql, key.tenant or "", key.created_at)
        api_keys.add(sql, key, secret)
    return NewKey(key, secret, f"/sign-in#{secret}")
