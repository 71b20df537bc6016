"""`Retentive`: an open store. The large use cases that most programs never call are imported when they are."""

import os
from collections.abc import Callable
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, BinaryIO, Literal, Self, TextIO

from retentive import checks, local
from retentive.access import keys
from retentive.checks import When
from retentive.errors import InputError
from retentive.index.vector_index import VectorIndex
from retentive.local import LocalStore
from retentive.maintenance import health, indexes
from retentive.models.curator import Curator
from retentive.models.embedders import Embedder
from retentive.models.reranker import Reranker
from retentive.policy import Policy
from retentive.privacy import forget
from retentive.records import LABELS, Curate, Erasure, Event, Health, ImportReport, Key, Location, Names, NewKey
from retentive.scope import Scope

if TYPE_CHECKING:
    from retentive.remote.backend import RemoteStore


class Retentive:
    """A store of memories, safe to share between threads. Other processes may open it too.

    With no `url`, it opens $RETENTIVE_URL or a file in the user's data folder. Models load at first use.
    A server's http(s):// URL gives its client, which takes `api_key` or $RETENTIVE_API_KEY and no other option.
    """

    def __init__(
        self,
        url: Location | None = None,
        *,
        policy: Policy | None = None,
        embedder: Embedder | str | None = None,
        curator: Curator | str | None = None,
        reranker: Reranker | str | bool | None = None,
        index: VectorIndex | str | None = None,
        api_key: str | None = None,
        clock: Callable[[], datetime] | None = None,
    ) -> None:
        options: dict[str, Any] = {"policy": policy, "embedder": embedder, "curator": curator}
        options |= {"reranker": reranker, "index": index, "clock": clock}
        self._backend: LocalStore | RemoteStore
        if is_server(url):
            from retentive.remote import backend

            self._backend = backend.RemoteStore(str(location_of(url)), api_key, options)
        elif api_key is None:
            self._backend = LocalStore.open(location_of(url), **options)
        else:
            raise InputError("api_key is for a server. Give its http:// or https:// URL, or leave the key out.")

    @classmethod
    def _of(cls, backend: LocalStore) -> Self:
        """Another face on a store that is open already."""
        db = object.__new__(cls)
        db._backend = backend
        return db

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def warm(self) -> None:
        """Load the models now, so that the first call does not wait for them."""
        self._backend.call(local.warm)

    def close(self) -> None:
        self._backend.close()

    @property
    def keys(self) -> "Keys":
        """The keys that a server of this store accepts."""
        return Keys(self._backend)

    def scope(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
        roles: Names | None = None,
        actor: str = "application",
    ) -> Scope:
        """A handle for these labels. `roles` open memories that have `readers`; `actor` is for the audit log."""
        if not (labels := _labels(tenant, user, team, project, agent)):
            raise InputError("A scope needs at least one label, such as db.scope(user='ada').")
        chosen = None if roles is None else checks.names("roles", roles)
        return Scope(self._backend.scope(labels, chosen, checks.name("actor", actor)))

    def scopes(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
    ) -> list[Scope]:
        """Every scope of one tenant that carries these labels."""
        found = self._backend.call(local.scopes, labels=_labels(tenant, user, team, project, agent))
        return [self.scope(**labels.as_dict()) for labels in found]

    def erase(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
        whole_tenant: bool = False,
        actor: str = "application",
        dry_run: bool = False,
    ) -> Erasure:
        """Erase every scope that `scopes` lists for these labels, leaving nothing of them."""
        labels = _labels(tenant, user, team, project, agent)
        return self._backend.call(forget.erase, whole_tenant=whole_tenant, actor=actor, dry_run=dry_run, labels=labels)

    def maintain(
        self, *, tenant: str | None = None, dry_run: bool = False, jobs_only: bool = False, retry_failed: bool = False
    ) -> list[Event]:
        """Run waiting jobs, then expire, merge, fade and scrub. Returns each change with its reason."""
        from retentive.maintenance import maintain

        return self._backend.call(
            maintain.maintain, tenant=tenant, dry_run=dry_run, jobs_only=jobs_only, retry_failed=retry_failed
        )

    def status(self, *, tenant: str | None = None) -> Health:
        """The counts and unfinished work of the whole store, or of one tenant."""
        return self._backend.call(health.of_store, tenant=tenant)

    def activity(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
        days: int = 30,
    ) -> dict[date, dict[str, int]]:
        """The audit log's actions, counted by day, in the scopes that carry these labels or else the whole store."""
        return self._backend.call(health.activity, days=days, labels=_labels(tenant, user, team, project, agent))

    def reindex(
        self, embedder: Embedder | str | None = None, *, on_progress: Callable[[int], None] | None = None
    ) -> int:
        """Embed everything afresh, with another embedder if one is given. Call it again to resume."""
        return self._backend.call(indexes.reindex, embedder=embedder, on_progress=on_progress)

    def check(self, *, repair: bool = False) -> list[str]:
        """Verify the database and its indexes, and return the problems. `repair` rebuilds what is wrong."""
        from retentive.maintenance import check

        return self._backend.call(check.check, repair=repair)

    def backup(self, path: Location) -> None:
        """Write a consistent copy of the store, even while it is in use."""
        self._backend.call(local.backup, path=path)

    def copy_to(self, url: Location, *, on_progress: Callable[[int, int], None] | None = None) -> int:
        """Copy the store to an empty one and verify it. Call it again to resume. Returns how many scopes it wrote."""
        return self._backend.call(local.copy_to, url=url, on_progress=on_progress)

    def export(
        self,
        target: Location | TextIO,
        *,
        format: Literal["jsonl", "markdown", "csv"] = "jsonl",
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
    ) -> int:
        """Write the scopes that carry these labels, or with none the whole store. Returns the count of records."""
        from retentive.transfer import exporting

        labels = _labels(tenant, user, team, project, agent)
        return self._backend.call(exporting.export, target=target, format=format, labels=labels)

    def import_file(
        self,
        source: Location | BinaryIO,
        *,
        into: Scope | None = None,
        fallback: Scope | None = None,
        curate: Curate = "now",
        date_order: Literal["dmy", "mdy"] | None = None,
        on_progress: Callable[[ImportReport, float | None], None] | None = None,
    ) -> ImportReport:
        """Import an export, a chat history or a table of memories. A second run adds only what is new.

        Records go `into` a scope, or else to the owner that the file names, or else to `fallback`.
        """
        from retentive.transfer import importing

        return self._backend.call(
            importing.import_file,
            source=source,
            into=into and into._backend,
            fallback=fallback and fallback._backend,
            curate=curate,
            date_order=date_order,
            on_progress=on_progress,
        )


class Keys:
    """A store's keys. Through a server, they are managed within the rights of the caller's own key."""

    def __init__(self, backend: "LocalStore | RemoteStore") -> None:
        self._backend = backend

    def create(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
        roles: Names | None = None,
        access: Literal["read", "write", "admin"] = "write",
        name: str = "",
        expires_at: When | None = None,
        all_tenants: bool = False,
    ) -> NewKey:
        """Make a key for one tenant, or with `all_tenants` an operator's. Its secret is shown only now."""
        labels = _labels(tenant, user, team, project, agent)
        return self._backend.call(
            keys.create,
            roles=roles,
            access=access,
            name=name,
            expires_at=expires_at,
            all_tenants=all_tenants,
            labels=labels,
        )

    def link(
        self,
        *,
        tenant: str | None = None,
        user: str | None = None,
        team: str | None = None,
        project: str | None = None,
        agent: str | None = None,
        roles: Names | None = None,
        access: Literal["read", "write"] = "write",
        expires_in: int = 900,
    ) -> NewKey:
        """Mint a sign-in link with which one user manages their own memories, for `expires_in` seconds."""
        labels = _labels(tenant, user, team, project, agent)
        return self._backend.call(keys.link, roles=roles, access=access, expires_in=expires_in, labels=labels)

    def list(self, *, tenant: str | None = None) -> list[Key]:
        """The keys and links of one tenant, or of all, oldest first."""
        return self._backend.call(keys.every, tenant=tenant)

    def revoke(self, id: str) -> None:
        """Delete a key, and the links that it minted. They stop working at once."""
        self._backend.call(keys.revoke, id=id)

    def verify(self, secret: str) -> Key:
        """The key that has this secret. Raises AccessError unless it is valid now."""
        return self._backend.call(keys.verify, secret=secret)


def location_of(url: Location | None) -> Location:
    if url is not None:
        return url
    from platformdirs import user_data_path

    return os.environ.get("RETENTIVE_URL") or str(user_data_path("retentive") / "memory.db")


def is_server(url: Location | None) -> bool:
    location = location_of(url)
    return isinstance(location, str) and location.lower().startswith(("http://", "https://"))


def _labels(*values: str | None) -> dict[str, str]:
    return checks.labels(dict(zip(LABELS, values, strict=True)))
