"""`Retentive`: an open store. The large use cases that most programs never call are imported when they are."""

import os
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from importlib import import_module
from pathlib import Path
from typing import BinaryIO, Literal, Self, TextIO

from retentive import checks
from retentive.access.keys import Keys
from retentive.curation import remember
from retentive.engine import Engine, Handle
from retentive.errors import InputError, StoreError
from retentive.index.vector_index import VectorIndex
from retentive.maintenance import health, indexes
from retentive.models.choose import curator_from, reranker_from
from retentive.models.curator import Curator
from retentive.models.embedders import Embedder, embedder_from
from retentive.models.reranker import Reranker
from retentive.policy import Policy
from retentive.privacy import forget
from retentive.records import Curate, Erasure, Event, Health, ImportReport, Labels
from retentive.scope import Names, Scope
from retentive.search import usage
from retentive.storage import copying
from retentive.storage.connect import chosen_index, connect, default_url, feeds
from retentive.storage.embedders import Spaces

Location = str | os.PathLike[str]


class Retentive:
    """A store of memories, safe to share between threads. Other processes may open it too.

    With no `url`, it opens $RETENTIVE_URL or a file in the user's data folder. Models load at first use.
    A server's http(s):// URL gives its client, which takes `api_key` or $RETENTIVE_API_KEY and no other option.
    """

    def __new__(cls, url: Location | None = None, *_more: object, **_options: object) -> Self:
        if is_server(url):
            cls = import_module("retentive.remote.backend").RemoteStore  # it is built on this module
        return super().__new__(cls)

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
        if api_key is not None:
            raise InputError("api_key is for a server. Give its http:// or https:// URL, or leave the key out.")
        if policy is not None and not isinstance(policy, Policy):
            raise InputError("policy must be a Policy, such as Policy(sensitive='keep').")
        chosen = None if embedder is None else embedder_from(embedder)
        models = curator_from(curator), reranker_from(reranker)
        vectors = chosen_index(index)
        database = connect(url)
        try:
            copying.refuse_unfinished(database)
            spaces = Spaces(database, chosen)
        except BaseException:
            database.close()
            raise
        now = clock or (lambda: datetime.now(UTC))
        self._engine = Engine(database, spaces, policy or Policy(), *models, now, feeds(database, vectors))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def warm(self) -> None:
        """Load the models now, so that the first call does not wait for them."""
        remember.warm(self._engine)

    def close(self) -> None:
        with suppress(StoreError):  # losing a note of use is better than a close that hangs or fails
            usage.flush(self._engine, casual=True)
        self._engine.database.close()
        self._engine.indexes.drop()
        for feed in self._engine.feeds:
            feed.index.close()

    @property
    def keys(self) -> Keys:
        """The keys that a server of this store accepts."""
        return Keys(self._engine)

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
        labels = scope_labels(_labels(tenant, user, team, project, agent))
        handle = Handle(
            self._engine,
            Labels(**labels),
            frozenset(checks.names("roles", roles)),
            checks.name("actor", actor),
        )
        return Scope(handle)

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
        labels = _in_tenant(_labels(tenant, user, team, project, agent))
        return [Scope(Handle(self._engine, found)) for found in self._engine.scopes(**labels)]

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
        if not labels.keys() - {"tenant"} and not (tenant and whole_tenant is True):
            raise InputError(
                "Say whom to erase, such as user='ada'. For a whole tenant, name it and pass whole_tenant=True."
            )
        return forget.erase(self._engine, _in_tenant(labels), actor=checks.name("actor", actor), dry_run=dry_run)

    def maintain(
        self, *, tenant: str | None = None, dry_run: bool = False, jobs_only: bool = False, retry_failed: bool = False
    ) -> list[Event]:
        """Run waiting jobs, then expire, merge, fade and scrub. Returns each change with its reason."""
        from retentive.maintenance import maintain

        within = checks.labels({"tenant": tenant})
        return maintain.maintain(self._engine, within, dry_run=dry_run, jobs_only=jobs_only, retry_failed=retry_failed)

    def status(self, *, tenant: str | None = None) -> Health:
        """The counts and unfinished work of the whole store, or of one tenant."""
        return health.of_store(self._engine, checks.optional_name("tenant", tenant))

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
        labels = _labels(tenant, user, team, project, agent)
        return health.activity(self._engine, labels and _in_tenant(labels), days)

    def reindex(
        self, embedder: Embedder | str | None = None, *, on_progress: Callable[[int], None] | None = None
    ) -> int:
        """Embed everything afresh, with another embedder if one is given. Call it again to resume."""
        return indexes.reindex(self._engine, None if embedder is None else embedder_from(embedder), on_progress)

    def check(self, *, repair: bool = False) -> list[str]:
        """Verify the database and its indexes, and return the problems. `repair` rebuilds what is wrong."""
        from retentive.maintenance import check

        return check.check(self._engine, repair=repair)

    def backup(self, path: Location) -> None:
        """Write a consistent copy of the store, even while it is in use."""
        copying.backup(self._engine.database, Path(path))

    def copy_to(self, url: Location, *, on_progress: Callable[[int, int], None] | None = None) -> int:
        """Copy the store to an empty one and verify it. Call it again to resume. Returns how many scopes it wrote."""
        with closing(connect(url)) as target:
            return copying.copy(self._engine.database, target, on_progress)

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

        return exporting.export(self._engine, target, format, _labels(tenant, user, team, project, agent))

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

        return importing.import_file(
            self._engine,
            source,
            into=into._handle if into else None,
            fallback=fallback._handle if fallback else None,
            curate=curate,
            date_order=date_order,
            on_progress=on_progress,
        )


def location_of(url: Location | None) -> Location:
    return default_url() if url is None else url


def is_server(url: Location | None) -> bool:
    location = location_of(url)
    return isinstance(location, str) and location.lower().startswith(("http://", "https://"))


def scope_labels(given: Mapping[str, object]) -> dict[str, str]:
    if not (labels := checks.labels(given)):
        raise InputError("A scope needs at least one label, such as db.scope(user='ada').")
    return labels


def _labels(*values: str | None) -> dict[str, str]:
    return checks.labels(dict(zip(("tenant", "user", "team", "project", "agent"), values, strict=True)))


def _in_tenant(labels: dict[str, str]) -> dict[str, str]:
    return Labels(**labels).as_dict()
