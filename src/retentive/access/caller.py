"""`Caller`: the store as one key may use it. Every request, page and tool reaches the store through one."""

from dataclasses import replace
from datetime import date
from typing import Any, BinaryIO, TextIO

from retentive import checks
from retentive.access import rights
from retentive.client import Retentive
from retentive.errors import AccessError, InputError
from retentive.local import LocalStore
from retentive.records import Erasure, Event, Health, ImportReport, Key, Labels, Location, Names
from retentive.scope import Scope


def authenticate(db: Retentive, secret: str) -> "Caller":
    """Raises AccessError unless the key is valid now."""
    return Caller(db, db.keys.verify(secret))


class Caller:
    """Offers the calls of `Retentive`, each checked against the key.

    A scope that it hands out is fenced in, but can be written to: ask `may("write")` first.
    """

    def __init__(self, db: Retentive, key: Key) -> None:
        assert isinstance(db._backend, LocalStore)
        self._db, self.key = db, key
        self._keyed = Retentive._of(LocalStore(replace(db._backend.engine, key=key)))
        self.keys = self._keyed.keys

    def may(self, access: str) -> bool:
        """`access` is "read", "write", "admin" or "operator"."""
        return rights.allows(self.key, access)

    def require(self, access: str) -> None:
        rights.require(self.key, access)

    def require_metrics(self) -> None:
        if self.is_bound:
            raise AccessError("Metrics need a key that is bound to no label. Read access is enough.")

    def may_export(self, labels: Labels) -> bool:
        return self.may(rights.needed_to_export(self.within(**labels.as_dict())))

    def may_erase(self, labels: Labels) -> bool:
        return self.may(rights.needed_to_erase(self.within(**labels.as_dict())))

    @property
    def may_manage_tenant(self) -> bool:
        """Whether `status` and `maintain` are open to it."""
        return rights.is_unlimited(self.key)

    @property
    def is_bound(self) -> bool:
        """Whether the key has a label beyond its tenant."""
        return bool(self.key.labels)

    @property
    def is_end_user(self) -> bool:
        """Whether this is a person who came by a link, and not an application or whoever runs it."""
        return self.key.is_link

    def actor_as_shown(self, actor: str) -> str | None:
        """Who made a change. The names of other keys would mean nothing to an end user."""
        if actor == self._actor(None):
            return "you"
        return None if self.is_end_user else actor

    def within(self, **labels: str | None) -> dict[str, str]:
        """The labels with the key's own. They say nothing of `readers`, so export and erase through the caller."""
        return rights.labels_within(self.key, labels)

    def scope(self, *, roles: Names | None = None, actor: str | None = None, **labels: str | None) -> Scope:
        within = self.within(**labels)
        if not self.is_bound and not checks.labels(labels):
            # Falling back on the bare tenant would show one user's words to every other.
            raise InputError("Say whose memories these are, with a label such as user. This key is bound to none.")
        return self._keyed.scope(**within, roles=rights.roles_within(self.key, roles), actor=self._actor(actor))

    def scope_to_inspect(self, labels: Labels, *, alone: bool = False) -> Scope:
        """A scope for a person to look through, with what frameworks keep there. `alone` leaves out wider scopes."""
        within = self.within(**labels.as_dict())
        tenant = within.pop("tenant")
        # A link reads no wider scope, so the key is narrowed to a link for just this one.
        caller = Caller(self._db, replace(self.key, tenant=tenant, labels=within, is_link=True)) if alone else self
        return caller.scope(tenant=tenant, **within, roles=[*self.key.roles, *rights.FRAMEWORK_ROLES])

    def scopes(self, **labels: str | None) -> list[Scope]:
        return [self.scope(**found.labels.as_dict()) for found in self._db.scopes(**self.within(**labels))]

    def export(self, target: Location | TextIO, *, format: Any = "jsonl", **labels: str | None) -> int:
        """It leaves out what the key's roles do not open."""
        within = self.within(**labels)
        self.require(rights.needed_to_export(within))
        return self._keyed.export(target, format=format, **within)

    def erase(
        self, *, whole_tenant: bool = False, actor: str | None = None, dry_run: bool = False, **labels: str | None
    ) -> Erasure:
        within: dict[str, Any] = self.within(**labels)
        self.require(rights.needed_to_erase(within))
        return self._keyed.erase(**within, whole_tenant=whole_tenant, actor=self._actor(actor), dry_run=dry_run)

    def import_file(
        self, source: BinaryIO, *, into: Scope | None = None, fallback: Scope | None = None, **options: Any
    ) -> ImportReport:
        """`into` and `fallback` come from `scope`, which keeps the owners that the file names within the key."""
        rights.require_importer(self.key)
        if not (into or fallback or self.may("operator")):
            into = self.scope()
        return self._db.import_file(source, into=into, fallback=fallback, **options)

    def activity(self, *, days: int = 30, **labels: str | None) -> dict[date, dict[str, int]]:
        return self._db.activity(**self.within(**labels), days=days)

    def status(self, *, tenant: str | None = None) -> Health:
        return self._db.status(tenant=self._whole(tenant))

    def maintain(self, *, tenant: str | None = None, **options: bool) -> list[Event]:
        return self._db.maintain(tenant=self._whole(tenant), **options)

    def reindex(self) -> int:
        return self._whole_store().reindex()

    def check(self, *, repair: bool = False) -> list[str]:
        return self._whole_store().check(repair=repair)

    def backup(self, path: Location) -> None:
        self._whole_store().backup(path)

    def _whole(self, tenant: str | None) -> str | None:
        rights.require_unlimited(self.key)
        return self.within(tenant=tenant).get("tenant")

    def _whole_store(self) -> Retentive:
        self.require("operator")
        return self._db

    def _actor(self, claimed: str | None) -> str:
        """The audit log always names the key, whoever the caller says that it acts for."""
        own = f"key:{self.key.id}"
        return own if claimed in (None, "application") else f"{checks.name('actor', claimed)} via {own}"
