"""The keys that a server accepts."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from typing import Any, Literal

from retentive import checks
from retentive.access import rights
from retentive.checks import When
from retentive.engine import Engine
from retentive.errors import AccessError, InputError, NotFoundError
from retentive.records import Key, Labels, NewKey
from retentive.storage import api_keys

_LONGEST_LINK = 7 * 86_400


class Keys:
    """A store's keys. Through a server, they are managed within the rights of the caller's own key."""

    def __init__(self, engine: Engine, caller: Key | None = None) -> None:
        self._engine, self._caller = engine, caller

    def create(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
        roles: str | Iterable[str] | None = None,
        access: Literal["read", "write", "admin"] = "write",
        name: str = "",
        expires_at: When | None = None,
        all_tenants: bool = False,
    ) -> NewKey:
        """Make a key for one tenant, or with `all_tenants` an operator's. Its secret is shown only now."""
        self._managed_tenant(None)
        labels = self._within(tenant=tenant, user=user, team=team, project=project, agent=agent)
        key = self._draft(labels, checks.names("roles", roles), checks.choice("access", access, rights.LEVELS), name)
        expiry = checks.optional_moment("expires_at", expires_at)
        if expiry and expiry <= key.created_at:
            raise InputError("expires_at has passed already. Give a time in the future.")
        if checks.flag("all_tenants", all_tenants):
            if self._caller:
                rights.require(self._caller, "operator")
            if labels or not rights.is_unlimited(key):
                raise InputError("A key for all tenants is an operator's. Give it admin access, and no label or role.")
            key = replace(key, tenant=None)
        return self._issue(replace(key, expires_at=expiry))

    def link(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
        roles: str | Iterable[str] | None = None,
        access: Literal["read", "write"] = "write",
        expires_in: int = 900,
    ) -> NewKey:
        """Mint a sign-in link with which one user manages their own memories, for `expires_in` seconds."""
        labels = self._within(tenant=tenant, user=user, team=team, project=project, agent=agent)
        key = self._draft(labels, checks.names("roles", roles), checks.choice("access", access, ("read", "write")), "")
        if parent := self._caller:
            if parent.is_link:
                raise AccessError("A link cannot mint another. Ask the application for a new one.")
            rights.require(parent, key.access)
            rights.roles_within(parent, key.roles)
        if "user" not in labels:
            raise InputError("A link is for one person. Say who, such as user='ada'.")
        life = timedelta(seconds=checks.count("expires_in", expires_in, least=1, most=_LONGEST_LINK))
        return self._issue(
            replace(key, is_link=True, parent=parent.id if parent else None, expires_at=key.created_at + life)
        )

    def list(self, *, tenant: str | None = None) -> list[Key]:
        """The keys and links of one tenant, or of all, oldest first."""
        within = self._managed_tenant(tenant)
        with self._engine.database.read() as sql:
            return api_keys.every(sql, within)

    def revoke(self, id: str) -> None:
        """Delete a key, and the links that it minted. They stop working at once."""
        within, id = self._managed_tenant(None), checks.name("id", id)
        with self._engine.database.write() as sql:
            if not api_keys.delete(sql, id, within):
                raise NotFoundError("There is no key with that id. `retentive keys list` shows the ids.")

    def verify(self, secret: str) -> Key:
        """The key that has this secret. Raises AccessError unless it is valid now."""
        with self._engine.database.read() as sql:
            key = api_keys.find(sql, secret) if isinstance(secret, str) else None
        if key is None or (key.expires_at and key.expires_at <= self._engine.now()):
            raise AccessError("The key is unknown, revoked or expired. Make one with `retentive keys create`.")
        return key

    def _within(self, **labels: object) -> dict[str, str]:
        return rights.labels_within(self._caller, labels) if self._caller else checks.labels(labels)

    def _managed_tenant(self, tenant: str | None) -> str | None:
        if self._caller:
            rights.require_unlimited(self._caller)
        return self._within(tenant=tenant).get("tenant")

    def _draft(self, labels: dict[str, str], roles: tuple[str, ...], access: Any, name: str) -> Key:
        return Key(
            id=secrets.token_hex(6),
            name=checks.text("name", name, checks.NAME_LENGTH, blank=True),
            tenant=Labels(**labels).tenant,
            labels={kind: label for kind, label in labels.items() if kind != "tenant"},
            roles=roles,
            access=access,
            created_at=self._engine.now(),
        )

    def _issue(self, key: Key) -> NewKey:
        """No key outlives the expiry of the one that made it."""
        if limit := self._caller and self._caller.expires_at:
            key = replace(key, expires_at=min(limit, key.expires_at or limit))
        secret = f"rtv_{secrets.token_hex(32)}"
        with self._engine.database.write() as sql:
            api_keys.delete_lapsed_links(sql, key.tenant or "", key.created_at)
            api_keys.add(sql, key, secret)
        return NewKey(key, secret, f"/sign-in#{secret}")
