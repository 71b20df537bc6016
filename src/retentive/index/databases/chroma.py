"""Chroma: a collection for each partition, since a filter on a shared one would walk past everyone else's vectors."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

import numpy as np

from retentive.index.databases import base
from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats

if TYPE_CHECKING:
    from chromadb import Collection, Where
    from chromadb.api.fastapi import FastAPI

_MOST = 300  # Chroma Cloud's limit on the records in one write, and in one answer
# A longer answer is merged from one query for each lane. Ids fall into lanes at random, so of the nearest 1,000
# a lane holds 200 ± 13, and the chance that it holds more than 300 is under 1e-13.
_LANES = 5
_MOST_SCANNED = 3000


def from_url(url: str) -> "ChromaIndex":
    return ChromaIndex(ChromaIndex.url_format.parse(url))


class ChromaIndex(base.VectorDatabase["FastAPI"]):
    url_format = base.UrlFormat("chroma", "CHROMA_API_KEY", port=8000, options={"tenant": "", "database": ""})
    needs = "Chroma 1.0 or later is running and has that tenant and database"

    def __init__(self, address: base.Address) -> None:
        super().__init__(address)
        self._home: dict[str, Any] = {}  # the tenant and the database, known once connected
        self._named = {
            part: address.options[part] or os.environ.get(f"CHROMA_{part.upper()}") for part in address.options
        }
        if named := "&".join(f"{part}={name}" for part, name in self._named.items() if name):
            self.name += f"?{named}"

    def upsert(self, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        with self._client() as api:
            collection = self._collection(api, partition, create=True)
            for some, theirs in base.vector_batches(ids, vectors, _MOST):
                collection.upsert(list(map(str, some)), theirs, [{"lane": _lane(id)} for id in some])

    def delete(self, partition: Partition, ids: Sequence[int]) -> None:
        with self._unless_missing() as api:
            collection = self._collection(api, partition)
            for some in base.batches(ids, _MOST):
                collection.delete(list(map(str, some)))

    def drop(self, partition: Partition) -> None:
        with self._unless_missing() as api:
            api.delete_collection(self._title(partition), **self._home)

    def search(self, partition: Partition, vector: Floats, limit: int) -> list[int]:
        with self._unless_missing() as api:
            collection = self._collection(api, partition)
            lanes: list[Where | None] = [None] if limit <= _MOST else [{"lane": lane} for lane in range(_LANES)]
            distances = dict(hit for lane in lanes for hit in _query(collection, vector, min(limit, _MOST), lane))
            if len(distances) < limit and len(distances) < (size := collection.count()):  # its graph has islands
                distances.update(_scan(collection, vector, min(size, _MOST_SCANNED)))
            return [int(id) for id in sorted(distances, key=distances.__getitem__)[:limit]]
        return []

    def count(self, partition: Partition) -> int:
        with self._unless_missing() as api:
            return self._collection(api, partition).count()
        return 0

    @contextmanager
    def _unless_missing(self) -> Iterator["FastAPI"]:
        with self._client() as api:
            from chromadb.errors import NotFoundError

            with suppress(NotFoundError):
                yield api

    def _title(self, partition: Partition) -> str:
        return f"{self._address.collection}_{partition.dimensions}_{partition.scope}"

    def _collection(self, api: "FastAPI", partition: Partition, *, create: bool = False) -> "Collection":
        """Looked up every time, because its id changes when another process drops it and writes again."""
        from chromadb import Collection

        title = self._title(partition)
        if create:
            model = api.get_or_create_collection(title, metadata={"hnsw:space": "cosine"}, **self._home)
        else:
            model = api.get_collection(title, **self._home)
        return Collection(api, model, embedding_function=None)

    def _connect(self) -> "FastAPI":
        api = self._api()
        try:
            self._home = self._find_home(api)
        except BaseException:
            self._disconnect(api)
            raise
        return api

    def _find_home(self, api: "FastAPI") -> dict[str, Any]:
        """The tenant and the database that were named, or else the key's own, or else the default ones."""
        from chromadb.auth.utils import maybe_set_tenant_and_database
        from chromadb.config import DEFAULT_DATABASE, DEFAULT_TENANT

        tenant, database = maybe_set_tenant_and_database(api.get_user_identity(), True)
        tenant = self._named["tenant"] or tenant or DEFAULT_TENANT
        database = self._named["database"] or database or DEFAULT_DATABASE
        api.get_database(database, tenant)  # or a mistyped name would look like an empty index
        return {"tenant": tenant, "database": database}

    def _api(self) -> "FastAPI":
        """The layer under `chromadb.HttpClient`, which has no timeout and makes requests before one could be set."""
        import httpx
        from chromadb.api.fastapi import FastAPI
        from chromadb.config import Settings, System

        key = self._address.key
        settings = Settings(
            _env_file=None,  # type: ignore[call-arg]
            chroma_server_host=self._address.origin,
            chroma_server_http_port=self._address.port,
            chroma_server_ssl_enabled=self._address.tls,
            chroma_server_headers={"X-Chroma-Token": key, "Authorization": f"Bearer {key}"} if key else None,
            anonymized_telemetry=False,
            chroma_otel_granularity="none",
        )
        api = System(settings).instance(FastAPI)
        api._session.timeout = httpx.Timeout(base.ANSWER_SECONDS, connect=base.CONNECT_SECONDS)
        return api

    def _disconnect(self, client: "FastAPI") -> None:
        client._session.close()


def _query(collection: "Collection", vector: Floats, limit: int, lane: "Where | None") -> Iterator[tuple[str, float]]:
    found = collection.query(vector, n_results=limit, where=lane, include=["distances"])
    return zip(found["ids"][0], (found["distances"] or [[]])[0], strict=True)


def _scan(collection: "Collection", vector: Floats, count: int) -> Iterator[tuple[str, float]]:
    for offset in range(0, count, _MOST):
        page = collection.get(limit=_MOST, offset=offset, include=["embeddings"])
        if page["ids"]:
            yield from zip(page["ids"], (1 - np.asarray(page["embeddings"]) @ vector).tolist(), strict=True)


def _lane(id: int) -> int:
    return int.from_bytes(blake2b(str(id).encode(), digest_size=4).digest()) % _LANES
