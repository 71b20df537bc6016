"""What every use case works with: the open store, and one caller's way into it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Concatenate, ParamSpec, Self, TypeVar

from retentive import checks
from retentive.access import rights
from retentive.errors import NotFoundError, StoreError
from retentive.index.cache import Index, IndexCache
from retentive.index.vector_sync import VectorSync
from retentive.models.curator import Curator
from retentive.models.reranker import Reranker
from retentive.models.space import Space
from retentive.policy import Policy
from retentive.records import Key, Labels, Memory
from retentive.storage import index_jobs, memories, unit_of_work
from retentive.storage.database import Database
from retentive.storage.embedders import EmbedderRecord, Spaces
from retentive.storage.index_rows import Extent
from retentive.storage.scopes import ScopeReader, Transaction
from retentive.storage.unit_of_work import UnitOfWork

_P = ParamSpec("_P")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Engine:
    database: Database
    spaces: Spaces
    policy: Policy
    curator: Curator
    reranker: Reranker | None
    clock: Callable[[], datetime]
    syncs: list[VectorSync]  # the first one's index is searched; a later one is only kept from going stale
    follow_ups: Sequence[Callable[["Handle"], object]]  # each rebuilds something that a write may have invalidated
    key: Key | None = None  # the server's key that it acts for
    cache: IndexCache = field(default_factory=IndexCache)
    unrecorded_uses: dict[tuple[Labels, str], datetime] = field(default_factory=dict)

    def now(self) -> datetime:
        return checks.moment("The clock's time", self.clock())

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self.database.read() as sql:
            yield Transaction(sql, self.now(), self.policy)

    @contextmanager
    def write(self, *, dry_run: bool = False, best_effort: bool = False) -> Iterator[Transaction]:
        with self.database.write(dry_run=dry_run, best_effort=best_effort) as sql:
            yield Transaction(sql, self.now(), self.policy)

    def scopes(self, **labels: str) -> list[Labels]:
        with self.read() as transaction:
            return [scope.labels for scope in transaction.carrying(labels)]

    def index(self, scope: ScopeReader, space: Space | EmbedderRecord, extent: Extent) -> Index:
        return self.cache.of(scope, extent, space.generation, space.dimensions)

    def sync_for(self, scope: ScopeReader) -> VectorSync | None:
        """The vector index that serves a scope of this size, if there is one."""
        return self.syncs[0] if self.syncs and scope.last_seq >= self.syncs[0].smallest else None

    def publish(self, scope: int) -> None:
        """Tell the vector indexes of a commit. A backlog, or a failure, is left on the job for maintenance."""
        for sync in self.syncs:
            with suppress(StoreError):
                sync.send(scope, self.read, briefly=True)


@dataclass(frozen=True)
class Handle:
    """Reads the scopes whose labels are a subset of its own, and changes only its own."""

    engine: Engine
    labels: Labels
    roles: frozenset[str] = frozenset()
    actor: str = "application"
    follows_up: bool = True  # after each write

    def __post_init__(self) -> None:
        rights.require_reach(self.engine.key, self.labels)

    def __str__(self) -> str:
        return str(self.labels)

    def call(
        self, use_case: Callable[Concatenate["Handle", _P], _Result], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _Result:
        return use_case(self, *args, **kwargs)

    @contextmanager
    def visible(self) -> Iterator[list[ScopeReader]]:
        """One snapshot of every scope that it may read, narrowest first."""
        with self.engine.read() as transaction:
            yield self.visible_in(transaction)

    def visible_in(self, transaction: Transaction) -> list[ScopeReader]:
        return [
            scope for scope in transaction.visible(self.labels) if rights.may_read_scope(self.engine.key, scope.labels)
        ]

    @contextmanager
    def read(self) -> Iterator[ScopeReader]:
        """A snapshot of its own scope."""
        with self.engine.read() as transaction:
            yield transaction.scope(self.labels)

    @contextmanager
    def write(self, *, dry_run: bool = False) -> Iterator[UnitOfWork]:
        engine = self.engine
        with unit_of_work.begin(engine.write(dry_run=dry_run), self.labels, self.actor, dry_run=dry_run) as unit:
            yield unit
            if unit.changes_vectors and unit.exists:
                if sync := engine.sync_for(unit):
                    index_jobs.enrol(unit.sql, unit.id, sync.index.name, unit.revision)
                unit.after_commit.append(partial(engine.publish, unit.id))
            if self.follows_up:
                unit.after_commit.append(self.follow_up)

    def in_bulk(self) -> Self:
        """For work of many transactions, which calls `follow_up` once, at its end."""
        return replace(self, follows_up=False)

    def follow_up(self) -> None:
        """What cannot be done now is left to maintenance."""
        for step in self.engine.follow_ups:
            step(self.in_bulk())

    def may_read(self, readers: Collection[str]) -> bool:
        return rights.roles_may_read(self.roles, readers)

    def require(self, scope: ScopeReader, id: object) -> Memory:
        """One of the scope's own memories. Another scope's id looks like a missing one."""
        memory = memories.get(scope, name := checks.name("id", id))
        if memory is None or not self.may_read(memory.readers):
            raise self.missing(name)
        return memory

    def missing(self, id: str) -> NotFoundError:
        return NotFoundError(
            f"There is no memory {id[:40]!r} in the scope {self.labels}. Check the id; a memory can be changed "
            "only through the scope that holds it."
        )
