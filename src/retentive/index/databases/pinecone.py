"""Pinecone: a serverless index for each number of dimensions, with a namespace for each scope."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from retentive.errors import InputError
from retentive.index.databases import base
from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats

if TYPE_CHECKING:
    from pinecone import Index, Pinecone, RetryConfig

_CONTROL_HOST = "api.pinecone.io"
_MOST = 1000  # records in one write
_READY_POLLS, _POLL_SECONDS = 20, 0.25


class _PineconeClients(NamedTuple):
    control: "Pinecone"
    indexes: dict[str, "Index"]  # by name; each has a host of its own


def from_url(url: str) -> "PineconeIndex":
    place = url.removeprefix("pinecone://")
    if place[:1] in ("", "/", "?"):
        url = f"pinecone://{_CONTROL_HOST}{place}"
    address = PineconeIndex.url_format.parse(url)
    if ".svc." in address.host or (address.tls and "." not in address.host):  # before the key is sent there
        raise InputError(f"A Pinecone URL takes a name, not an index's host, as in pinecone://{_CONTROL_HOST}/NAME.")
    if not address.key:
        raise InputError("Pinecone needs a key. Set PINECONE_API_KEY, or put it in the URL: pinecone://:KEY@host/NAME.")
    return PineconeIndex(address)


class PineconeIndex(base.VectorDatabase[_PineconeClients]):
    url_format = base.UrlFormat(
        "pinecone", "PINECONE_API_KEY", port=5080, options={"tls": "true", "cloud": "aws", "region": "us-east-1"}
    )
    needs = "Pinecone can be reached and the plan has room for an index and its namespaces"
    lag = 30.0

    def upsert(self, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        with self._client() as clients:
            from pinecone import NotFoundError

            try:
                self._write(clients, partition, ids, vectors)
            except NotFoundError:  # there is no index yet, or it has been deleted
                self._create(clients, partition)
                self._write(clients, partition, ids, vectors)

    def delete(self, partition: Partition, ids: Sequence[int]) -> None:
        with self._unless_missing() as clients, self._index(clients, partition) as index:
            for some in base.batches(ids, _MOST):
                index.delete(ids=list(map(str, some)), namespace=str(partition.scope))

    def drop(self, partition: Partition) -> None:
        with self._unless_missing() as clients, self._index(clients, partition) as index:
            index.namespaces.delete(name=str(partition.scope))

    def search(self, partition: Partition, vector: Floats, limit: int) -> list[int]:
        with self._unless_missing() as clients, self._index(clients, partition) as index:
            found = index.query(vector=vector.tolist(), top_k=limit, namespace=str(partition.scope))
            return [int(match.id) for match in found.matches]
        return []

    def count(self, partition: Partition) -> int:
        with self._unless_missing() as clients, self._index(clients, partition) as index:
            return index.namespaces.describe(name=str(partition.scope)).record_count
        return 0

    def _write(self, clients: _PineconeClients, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        with self._index(clients, partition) as index:
            for some, theirs in base.vector_batches(ids, vectors, _MOST):
                records = list(zip(map(str, some), theirs.tolist(), strict=True))
                index.upsert(vectors=records, namespace=str(partition.scope))

    def _title(self, partition: Partition) -> str:
        return f"{self._address.collection.replace('_', '-')}-{partition.dimensions}"

    @contextmanager
    def _unless_missing(self) -> Iterator[_PineconeClients]:
        """Leaves the block quietly if there is no index or namespace. A bare 404 may come from anything."""
        with self._client() as clients:
            from pinecone import NotFoundError

            try:
                yield clients
            except NotFoundError as error:
                if not error.body:
                    raise

    @contextmanager
    def _index(self, clients: _PineconeClients, partition: Partition) -> Iterator["Index"]:
        from pinecone import NotFoundError, PineconeError

        title = self._title(partition)
        index = clients.indexes.get(title) or clients.indexes.setdefault(title, _open(clients.control, title))
        try:
            yield index
        except PineconeError as error:
            if not (isinstance(error, NotFoundError) and "namespace" in str(error).lower()):
                clients.indexes.pop(title, None)  # an index that is made again may have another host
            raise

    def _create(self, clients: _PineconeClients, partition: Partition) -> None:
        from pinecone import ConflictError

        options = self._address.options
        field = {"type": "dense_vector", "dimension": partition.dimensions, "metric": "cosine"}
        with suppress(ConflictError):  # another process made it
            clients.control.indexes.create(
                name=self._title(partition),
                schema={"fields": {"_values": field}},  # this name makes it an index of vectors, not of documents
                deployment={"deployment_type": "managed", "cloud": options["cloud"], "region": options["region"]},
                timeout=-1,
            )

    def _connect(self) -> _PineconeClients:
        from pinecone import Pinecone

        key, origin = self._address.key, self._address.origin
        return _PineconeClients(Pinecone(key, host=origin, timeout=base.ANSWER_SECONDS, retry_config=_once()), {})

    def _disconnect(self, client: _PineconeClients) -> None:
        for index in list(client.indexes.values()):
            index.close()
        client.control.close()


def _open(control: "Pinecone", title: str) -> "Index":
    """Waits a little for an index that is being made."""
    for _ in range(_READY_POLLS):
        described = control.indexes.describe(title)
        if described.host and described.status.state != "Initializing":
            index = control.index(host=described.host)
            with suppress(AttributeError):  # the client has no public way to keep an index from trying four times
                index._http._client._transport._config = _once()  # type: ignore[attr-defined]
            return index
        time.sleep(_POLL_SECONDS)
    raise TimeoutError(f"{title} is still being created; try again shortly")


def _once() -> "RetryConfig":
    from pinecone import RetryConfig

    return RetryConfig(max_retries=0)
