"""Weaviate: a multi-tenant collection for each number of dimensions, with a tenant for each scope."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from retentive.index.databases import base
from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats

if TYPE_CHECKING:
    from weaviate import WeaviateClient
    from weaviate.collections import Collection

_BATCH = 200
_VECTOR = "default"
_CHANNEL = [
    # A call that cannot connect then runs into its deadline. Otherwise the client retries it for a minute.
    ("grpc.service_config", json.dumps({"methodConfig": [{"name": [{}], "waitForReady": True}]})),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.use_local_subchannel_pool", 1),  # or a forked child would be handed its parent's connection
]


def from_url(url: str) -> "WeaviateIndex":
    return WeaviateIndex(WeaviateIndex.url_format.parse(url))


class WeaviateIndex(base.VectorDatabase["WeaviateClient"]):
    url_format = base.UrlFormat("weaviate", "WEAVIATE_API_KEY", port=8080, options={"grpc_host": "", "grpc_port": ""})
    needs = "Weaviate 1.32 or later is running, with its gRPC API at grpc_host and grpc_port"
    lag = 5.0  # on a server that indexes asynchronously

    def __init__(self, address: base.Address) -> None:
        super().__init__(address)
        port = address.options["grpc_port"] or ("443" if address.port == 443 else "50051")
        if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 2**16):
            raise self.url_format.error("needs a number from 1 to 65535 for grpc_port")
        self._grpc_port = int(port)
        self._grpc_host = address.options["grpc_host"] or _usual_grpc_host(address.bracketed_host)

    def upsert(self, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        with self._client() as client:
            from weaviate.classes.data import DataObject

            self._create(client, partition)
            tenant = self._collection(client, partition).with_tenant(str(partition.scope))
            for some, theirs in base.vector_batches(ids, vectors, _BATCH):
                objects: list[DataObject[Any, Any]] = [
                    DataObject({}, base.point_id(partition, id), vector={_VECTOR: vector})
                    for id, vector in zip(some, theirs.tolist(), strict=True)
                ]
                if errors := tenant.data.insert_many(objects).errors:
                    raise RuntimeError(next(iter(errors.values())).message)

    def delete(self, partition: Partition, ids: Sequence[int]) -> None:
        with self._tenant(partition) as tenant:
            from weaviate.classes.query import Filter

            if tenant is None:
                return
            for some in base.batches(ids, _BATCH):
                these = Filter.by_id().contains_any([base.point_id(partition, id) for id in some])
                if failed := tenant.data.delete_many(these).failed:
                    raise RuntimeError(f"{failed} objects could not be deleted")

    def drop(self, partition: Partition) -> None:
        with self._tenant(partition) as tenant:
            if tenant is not None:
                tenant.tenants.remove(str(partition.scope))

    def search(self, partition: Partition, vector: Floats, limit: int) -> list[int]:
        with self._tenant(partition) as tenant:
            if tenant is None:
                return []
            found = tenant.query.near_vector(vector.tolist(), limit=limit, target_vector=_VECTOR, return_properties=[])
            return [base.id_of(one.uuid) for one in found.objects]

    def count(self, partition: Partition) -> int:
        with self._tenant(partition) as tenant:
            return 0 if tenant is None else tenant.aggregate.over_all(total_count=True).total_count or 0

    def _collection(self, client: "WeaviateClient", partition: Partition) -> "Collection[Any, Any]":
        title = f"{self._address.collection.capitalize().replace('-', '_')}_{partition.dimensions}"
        return client.collections.use(title)

    @contextmanager
    def _tenant(self, partition: Partition) -> Iterator["Collection[Any, Any] | None"]:
        """Asks over REST whether it exists: gRPC says that only in prose, and is slower to notice a dead server."""
        with self._client() as client:
            from weaviate.exceptions import UnexpectedStatusCodeError

            collection, name = self._collection(client, partition), str(partition.scope)
            try:
                exists = collection.tenants.exists(name)
            except UnexpectedStatusCodeError:
                exists = client.collections.exists(collection.name) and collection.tenants.exists(name)
            yield collection.with_tenant(name) if exists else None

    def _create(self, client: "WeaviateClient", partition: Partition) -> None:
        """Checked at every write: on writing to a lost collection, the server would make one without tenants."""
        from weaviate.classes.config import Configure
        from weaviate.exceptions import UnexpectedStatusCodeError

        title = self._collection(client, partition).name
        if client.collections.exists(title):
            return
        tenancy = Configure.multi_tenancy(enabled=True, auto_tenant_creation=True, auto_tenant_activation=True)
        try:
            vectors = Configure.Vectors.self_provided(name=_VECTOR)
            client.collections.create(title, vector_config=vectors, multi_tenancy_config=tenancy)
        except UnexpectedStatusCodeError:
            if not client.collections.exists(title):  # else another process made it
                raise

    def _connect(self) -> "WeaviateClient":
        from weaviate import connect_to_custom
        from weaviate.classes.init import AdditionalConfig, Auth, GrpcConfig, Timeout

        address = self._address
        return connect_to_custom(
            http_host=address.bracketed_host,
            http_port=address.port,
            http_secure=address.tls,
            grpc_host=self._grpc_host,
            grpc_port=self._grpc_port,
            grpc_secure=address.tls,
            auth_credentials=Auth.api_key(address.key) if address.key else None,
            additional_config=AdditionalConfig(
                timeout=Timeout(query=base.ANSWER_SECONDS, insert=base.ANSWER_SECONDS),
                grpc_config=GrpcConfig(channel_options=_CHANNEL),
            ),
            skip_init_checks=True,  # one of them asks PyPI for the latest version
        )


def _usual_grpc_host(host: str) -> str:
    """Weaviate Cloud serves gRPC under a name of its own."""
    return f"grpc-{host}" if host.endswith(".weaviate.cloud") else host
