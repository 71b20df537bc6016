"""Qdrant: a collection for each number of dimensions, in which a tenant index keeps each scope's points together."""

import os
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, ClassVar
from urllib.parse import unquote
from uuid import UUID

from retentive.errors import InputError, StoreError
from retentive.index.databases import base
from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats

if TYPE_CHECKING:
    from qdrant_client import QdrantClient, models

_BATCH = 256
_MEMORY = ":memory:"


def from_url(url: str) -> "QdrantIndex":
    place = url.removeprefix("qdrant://")
    if place == _MEMORY:
        return LocalQdrantIndex(_MEMORY)
    if not place.startswith("/"):
        return QdrantIndex(QdrantIndex.url_format.parse(url))
    if not place.strip("/") or "?" in place:
        raise InputError("A local Qdrant index takes a folder and no options, as in qdrant:///a/folder.")
    return LocalQdrantIndex(os.path.realpath(unquote(place)))


class QdrantIndex(base.VectorDatabase["QdrantClient"]):
    url_format = base.UrlFormat("qdrant", "QDRANT_API_KEY", port=6333, tls_port=6333)
    needs = "Qdrant 1.11 or later is running, with its REST API on that port"

    def upsert(self, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        with self._client() as client:
            from qdrant_client.models import Batch

            self._prepare(client, partition)
            payload = {"scope": str(partition.scope)}
            for some, theirs in base.vector_batches(ids, vectors, _BATCH):
                points = Batch(ids=_points(partition, some), vectors=theirs.tolist(), payloads=[payload] * len(some))
                client.upsert(self._collection(partition), points, wait=True)

    def delete(self, partition: Partition, ids: Sequence[int]) -> None:
        if len(ids):
            with self._client() as client, _unless_missing():
                client.delete(self._collection(partition), _points(partition, ids), wait=True)

    def drop(self, partition: Partition) -> None:
        with self._client() as client, _unless_missing():
            client.delete(self._collection(partition), _within(partition), wait=True)

    def search(self, partition: Partition, vector: Floats, limit: int) -> list[int]:
        with self._client() as client, _unless_missing():
            name, within = self._collection(partition), _within(partition)
            found = client.query_points(name, vector.tolist(), query_filter=within, limit=limit, with_payload=False)
            return [base.id_of(UUID(str(point.id))) for point in found.points]
        return []

    def count(self, partition: Partition) -> int:
        with self._client() as client, _unless_missing():
            return client.count(self._collection(partition), _within(partition), exact=True).count
        return 0

    def _collection(self, partition: Partition) -> str:
        return f"{self._address.collection}_{partition.dimensions}"

    def _prepare(self, client: "QdrantClient", partition: Partition) -> None:
        """Checked at every write: the server may have lost the collection, or its maker died halfway."""
        from qdrant_client.models import KeywordIndexParams, KeywordIndexType

        with _unless_missing():
            if "scope" in client.get_collection(self._collection(partition)).payload_schema:
                return
        self._create(client, partition)
        tenants = KeywordIndexParams(type=KeywordIndexType.KEYWORD, is_tenant=True)
        client.create_payload_index(self._collection(partition), "scope", tenants, wait=True)

    def _create(self, client: "QdrantClient", partition: Partition) -> None:
        from qdrant_client.http.exceptions import UnexpectedResponse
        from qdrant_client.models import Distance, HnswConfigDiff, VectorParams

        try:
            client.create_collection(
                self._collection(partition),
                VectorParams(size=partition.dimensions, distance=Distance.COSINE),
                hnsw_config=HnswConfigDiff(m=0, payload_m=16),  # a graph for each scope, and none across them
            )
        except UnexpectedResponse:
            if not client.collection_exists(self._collection(partition)):  # else another process made it
                raise

    def _connect(self) -> "QdrantClient":
        from qdrant_client import QdrantClient

        origin, key = self._address.origin, self._address.key or None
        return QdrantClient(origin, api_key=key, timeout=base.ANSWER_SECONDS, check_compatibility=False)


class LocalQdrantIndex(QdrantIndex):
    """The client's local mode. It is not safe across threads, and allows a folder only one client, which is shared."""

    _locks: ClassVar[dict[int, threading.Lock]] = {}  # by process, since a fork may copy a lock that is held
    _shared: ClassVar[dict[tuple[int, str], "QdrantClient"]] = {}
    _users: ClassVar[Counter[tuple[int, str]]] = Counter()

    def __init__(self, place: str) -> None:
        super().__init__(
            base.Address("", 0, tls=False, collection=base.DEFAULT_COLLECTION, options={}, user="", key="")
        )
        self.name, self._place = f"qdrant://{place}", place
        self._advice = "A local index needs a folder that it can write, and serves one process. For more, run a server."

    def close(self) -> None:
        with self._lock():
            super().close()

    @contextmanager
    def _client(self) -> Iterator["QdrantClient"]:
        if self._clients and os.getpid() not in self._clients:
            raise StoreError(f"The index {self.name} was opened before this process was forked. {self._advice}")
        with self._lock(), super()._client() as client:
            yield client

    def _lock(self) -> threading.Lock:
        return self._locks.setdefault(os.getpid(), threading.Lock())

    def _prepare(self, client: "QdrantClient", partition: Partition) -> None:
        if not client.collection_exists(self._collection(partition)):
            self._create(client, partition)

    def _connect(self) -> "QdrantClient":
        from qdrant_client import QdrantClient

        if self._place == _MEMORY:
            return QdrantClient(_MEMORY)
        folder = os.getpid(), self._place
        if folder not in self._shared:
            self._shared[folder] = QdrantClient(path=self._place, force_disable_check_same_thread=True)
        self._users[folder] += 1
        return self._shared[folder]

    def _disconnect(self, client: "QdrantClient") -> None:
        folder = os.getpid(), self._place
        self._users[folder] -= 1
        if self._users[folder] <= 0:
            del self._users[folder]
            self._shared.pop(folder, client).close()


@contextmanager
def _unless_missing() -> Iterator[None]:
    """Leaves the block quietly if there is no collection. A bare 404 is an error: it may come from anything."""
    from qdrant_client.http.exceptions import UnexpectedResponse

    try:
        yield
    except UnexpectedResponse as error:
        if error.status_code != 404 or b"Collection" not in error.content:
            raise
    except ValueError as error:  # as local mode says it
        if not (str(error).startswith("Collection") and str(error).endswith("not found")):
            raise


def _points(partition: Partition, ids: Sequence[int]) -> list["models.ExtendedPointId"]:
    return [str(base.point_id(partition, id)) for id in ids]


def _within(partition: Partition) -> "models.Filter":
    from qdrant_client.models import FieldCondition, Filter, MatchValue

    return Filter(must=[FieldCondition(key="scope", match=MatchValue(value=str(partition.scope)))])
