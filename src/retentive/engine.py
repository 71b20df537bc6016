"""What every use case works with: the open store, and one caller's way into it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from retentive import checks
from retentive.errors import NotFoundError
from retentive.models.curator import Curator
from retentive.models.reranker import Reranker
from retentive.models.space import Space
from retentive.policy import Policy
from retentive.records import Labels, Memory
from retentive.storage import memories, scopes
from retentive.storage.database import Database
from retentive.storage.resident import Index, Indexes
from retentive.storage.scopes import Change, Rows
from retentive.storage.spaces import Spaces


@dataclass
class Engine:
    database: Database
    spaces: Spaces
    policy: Policy
    curator: Curator
    reranker: Reranker | None
    clock: Callable[[], datetime]
    indexes: Indexes = field(default_factory=Indexes)
    unrecorded_uses: dict[tuple[Labels, str], datetime] = field(default_factory=dict)

    def now(self) -> datetime:
        return checks.moment("The clock's time", self.clock())

    def index(self, rows: Rows, space: Space) -> Index:
        return self.indexes.of(rows, space.generation, space.dimensions)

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

    @contextmanager
    def visible(self) -> Iterator[list[Rows]]:
        """One snapshot of every scope that it may read, narrowest first."""
        with self.engine.database.read() as sql:
            yield scopes.visible(sql, self.labels, self.engine.now())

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
            change.finish()

    @contextmanager
    def change_existing(self, *, rehearse: bool = False) -> Iterator[Change | None]:
        """Like `change`, but it never brings back a scope that has been erased meanwhile."""
        with self.engine.database.write(rehearse=rehearse) as sql:
            sql.lock(repr(self.labels))
            now = self.engine.now()
            change = Change(sql, self.labels, now, self.actor) if scopes.exactly(sql, self.labels, now) else None
            yield change
            if change:
                change.finish()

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
