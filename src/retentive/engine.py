"""What every use case works with: the open store, and one caller's way into it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime

from retentive import checks
from retentive.access import rights
from retentive.errors import AccessError, NotFoundError, StoreError
from retentive.index.cache import Extent, Index, Indexes
from retentive.index.vector_sync import Feed
from retentive.models.curator import Curator
from retentive.models.reranker import Reranker
from retentive.models.space import Space
from retentive.policy import Policy
from retentive.records import Key, Labels, Memory
from retentive.storage import index_jobs, memories, scopes
from retentive.storage.database import Database
from retentive.storage.embedders import Record, Spaces
from retentive.storage.scopes import Change, Rows


@dataclass
class Engine:
    database: Database
    spaces: Spaces
    policy: Policy
    curator: Curator
    reranker: Reranker | None
    clock: Callable[[], datetime]
    feeds: list[Feed]  # the first is the one that is searched; a later one is only kept from going stale
    indexes: Indexes = field(default_factory=Indexes)
    unrecorded_uses: dict[tuple[Labels, str], datetime] = field(default_factory=dict)

    def now(self) -> datetime:
        return checks.moment("The clock's time", self.clock())

    def index(self, rows: Rows, space: Space | Record, extent: Extent) -> Index:
        return self.indexes.of(rows, extent, space.generation, space.dimensions)

    def finish(self, change: Change) -> None:
        if change.changes_vectors and self.feeds and change.last_seq >= self.feeds[0].smallest:
            index_jobs.enrol(change.sql, change.id, self.feeds[0].index.name, change.revision)
        change.finish()

    def publish(self, scope: int) -> None:
        """Tell the vector indexes of a commit. A backlog, or a failure, is left on the job for maintenance."""
        for feed in self.feeds:
            with suppress(StoreError):
                feed.send(scope, self.now, briefly=True)

    def scopes(self, **labels: str) -> list[Labels]:
        with self.database.read() as sql:
            return scopes.carrying(sql, labels)


@dataclass(frozen=True)
class Handle:
    """Reads the scopes whose labels are a subset of its own, and changes only its own."""

    engine: Engine
    labels: Labels
    roles: frozenset[str] = frozenset()
    actor: str = "application"
    key: Key | None = None  # the server's key that it acts for, which may reach less than its labels do

    def __post_init__(self) -> None:
        if self.key and not rights.changes(self.key, self.labels):
            raise AccessError(f"This key does not reach the scope {self.labels}. Use another key.")

    @contextmanager
    def visible(self) -> Iterator[list[Rows]]:
        """One snapshot of every scope that it may read, narrowest first."""
        with self.engine.database.read() as sql:
            yield self.among(scopes.visible(sql, self.labels, self.engine.now()))

    @contextmanager
    def own(self) -> Iterator[Rows | None]:
        """A snapshot of its own scope, or None if nothing was ever written there."""
        with self.engine.database.read() as sql:
            yield scopes.exactly(sql, self.labels, self.engine.now())

    @contextmanager
    def change(self, *, rehearse: bool = False) -> Iterator[Change]:
        with self.engine.database.write(rehearse=rehearse) as sql:
            change = Change(sql, self.labels, self.engine.now(), self.actor)
            yield change
            self.engine.finish(change)
        if change.changes_vectors and not rehearse:
            self.engine.publish(change.id)

    @contextmanager
    def change_existing(self, *, rehearse: bool = False) -> Iterator[Change | None]:
        """Like `change`, but it never brings back a scope that has been erased meanwhile."""
        with self.engine.database.write(rehearse=rehearse) as sql:
            now = self.engine.now()
            change = Change(sql, self.labels, now, self.actor) if scopes.locked(sql, self.labels, now) else None
            yield change
            if change:
                self.engine.finish(change)
        if change and change.changes_vectors and not rehearse:
            self.engine.publish(change.id)

    def among(self, visible: list[Rows]) -> list[Rows]:
        return [rows for rows in visible if self.key is None or rights.reads(self.key, rows.labels)]

    def may_read(self, readers: tuple[str, ...]) -> bool:
        return not readers or not self.roles.isdisjoint(readers)

    def require(self, rows: Rows | None, id: str) -> Memory:
        """One of the scope's own memories. Another scope's id looks like a missing one."""
        memory = memories.get(rows, id) if rows else None
        if memory is None or not self.may_read(memory.readers):
            raise self.missing(id)
        return memory

    def missing(self, id: str) -> NotFoundError:
        return NotFoundError(
            f"There is no memory {id[:40]!r} in the scope {self.labels}. Check the id; a memory can be changed "
            "only through the scope that holds it."
        )
