"""The back end for a store that this process opens itself."""

import os
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from retentive import checks
from retentive.curation import remember, worker
from retentive.engine import Engine, Handle
from retentive.errors import InputError, StoreError
from retentive.index.vector_index import VectorIndex, index_from
from retentive.index.vector_sync import VectorSync
from retentive.learning import summaries
from retentive.models.curator import Curator
from retentive.models.embedders import Embedder, embedder_from
from retentive.models.llm_curator import LLMCurator
from retentive.models.local_curator import LocalCurator
from retentive.models.reranker import Reranker, reranker_from
from retentive.policy import Policy
from retentive.records import Labels, Location
from retentive.search import embedding, usage
from retentive.storage import copying
from retentive.storage.database import Database
from retentive.storage.embedders import Spaces
from retentive.storage.sqlite import Sqlite

_P = ParamSpec("_P")
_Result = TypeVar("_Result")
_FOLLOW_UPS = (summaries.rebuild_dropped, embedding.catch_up, worker.record_llm_usage)


@dataclass(frozen=True)
class LocalStore:
    engine: Engine

    @classmethod
    def open(
        cls,
        url: Location,
        *,
        policy: Policy | None,
        embedder: Embedder | str | None,
        curator: Curator | str | None,
        reranker: Reranker | str | bool | None,
        index: VectorIndex | str | None,
        clock: Callable[[], datetime] | None,
    ) -> Self:
        if not isinstance(policy, Policy | None):
            raise InputError("policy must be a Policy, such as Policy(sensitive='keep').")
        chosen = None if embedder is None else embedder_from(embedder)
        models = _curator_from(curator), reranker_from(reranker)
        index = os.environ.get("RETENTIVE_INDEX") if index is None else index
        vectors = index_from(index) if index else None
        database, own_syncs = connect(url)
        try:
            copying.refuse_unfinished(database)
            spaces = Spaces(database, chosen)
        except BaseException:
            database.close()
            raise
        syncs = [VectorSync(database, vectors), *own_syncs] if vectors else own_syncs
        now = clock or (lambda: datetime.now(UTC))
        return cls(Engine(database, spaces, policy or Policy(), *models, now, syncs, _FOLLOW_UPS))

    def call(
        self, use_case: Callable[Concatenate[Engine, _P], _Result], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _Result:
        return use_case(self.engine, *args, **kwargs)

    def scope(self, labels: dict[str, str], roles: tuple[str, ...] | None, actor: str) -> Handle:
        return Handle(self.engine, Labels(**labels), frozenset(roles or ()), actor)

    def close(self) -> None:
        with suppress(StoreError):  # losing a note of use is better than a close that hangs or fails
            usage.flush(self.engine, best_effort=True)
        self.engine.database.close()
        self.engine.cache.drop()
        for sync in self.engine.syncs:
            sync.index.close()


def scopes(engine: Engine, *, labels: Mapping[str, object]) -> list[Labels]:
    return engine.scopes(**checks.in_tenant(labels))


def warm(engine: Engine) -> None:
    """Run each local model once."""
    sample = "I take the early ferry."
    engine.spaces.current().query(sample)
    remember.describe(sample)
    if isinstance(engine.curator, LocalCurator):
        engine.curator.judge([(sample, "I cycle to work.")])


def backup(engine: Engine, *, path: Location) -> None:
    copying.backup(engine.database, Path(path))


def copy_to(engine: Engine, *, url: Location, on_progress: Callable[[int, int], None] | None) -> int:
    with closing(connect(url)[0]) as target:
        return copying.copy(engine.database, target, on_progress)


def connect(url: Location) -> tuple[Database, list[VectorSync]]:
    """The database, and its own vector index if it has one."""
    if not isinstance(url, str | os.PathLike):
        raise InputError(f"A store's URL must be text or a path, not {type(url).__name__}.")
    location = os.fspath(url).removeprefix("sqlite:///")
    scheme, is_url, _ = location.partition("://")
    if is_url and scheme.partition("+")[0] in ("postgresql", "postgres"):
        checks.require("postgres", "psycopg", "psycopg_pool")
        from retentive.storage.pgvector import PgVector
        from retentive.storage.postgres import Postgres
        from retentive.storage.postgres_pool import PostgresUrl

        database = Postgres(address := PostgresUrl.of(location))
        return database, [VectorSync(database, PgVector(address), smallest=address.hnsw_from)]
    if is_url:
        raise InputError(f"Cannot open a {scheme[:20]}:// URL here. Give a file's path or a postgresql:// URL.")
    if location.strip() in ("", ":memory:"):
        raise InputError("A store is a file. Give its path; for a throwaway store, use a temporary folder.")
    return Sqlite(Path(location).expanduser()), []


def _curator_from(choice: Curator | str | None) -> Curator:
    if choice is None or choice == "local":
        return LocalCurator()
    if isinstance(choice, str):
        provider, _, model = choice.partition(":")
        if provider not in ("openai", "anthropic") or not model:
            raise InputError(f"Unknown curator {choice!r}. Use 'local', 'openai:MODEL' or 'anthropic:MODEL'.")
        return LLMCurator(choice)
    if not (hasattr(choice, "extract") and hasattr(choice, "judge")):
        raise InputError("A curator needs the methods extract(turn) and judge(pairs).")
    return choice
