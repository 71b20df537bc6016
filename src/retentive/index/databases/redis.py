"""Redis 8: a vector set for each partition, which exists for as long as it holds anything."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from retentive.index.databases import base
from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats

if TYPE_CHECKING:
    from redis import Redis
    from redis.commands.vectorset import VectorSet

_PIPELINE = 100  # Redis serves nobody else while it works through these
_EFFORT = 200  # candidates that a search keeps in hand
_DATABASE_IN_PATH = re.compile(r"(\w+://[^/?]*)/([0-9]{1,9})(?=$|[/?])(.*)")


def from_url(url: str) -> "RedisIndex":
    """Also reads Redis's own conventions: `rediss://` for TLS, and a database's number first in the path."""
    database = 0
    if numbered := _DATABASE_IN_PATH.fullmatch(url):
        url, database = numbered[1] + numbered[3], int(numbered[2])
    address = RedisIndex.url_format.parse(url)
    return RedisIndex(replace(address, tls=address.tls or url.startswith("rediss:")), database)


class RedisIndex(base.VectorDatabase["Redis"]):
    url_format = base.UrlFormat("redis", "REDIS_PASSWORD", port=6379, tls_port=6379, has_users=True)
    needs = "Redis 8 or later is running, not as a cluster"

    def __init__(self, address: base.Address, database: int) -> None:
        super().__init__(address)
        self._database = database
        self.name = f"redis://{address.bracketed_host}:{address.port}/{database}/{address.collection}"

    def upsert(self, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        for some, theirs in base.vector_batches(ids, vectors, _PIPELINE):
            with self._pipeline() as commands:
                for id, vector in zip(some, theirs, strict=True):
                    commands.vadd(self._key(partition), _blob(vector), str(id))

    def delete(self, partition: Partition, ids: Sequence[int]) -> None:
        for some in base.batches(ids, _PIPELINE):
            with self._pipeline() as commands:
                for id in some:
                    commands.vrem(self._key(partition), str(id))

    def drop(self, partition: Partition) -> None:
        with self._client() as client:
            client.unlink(self._key(partition))

    def search(self, partition: Partition, vector: Floats, limit: int) -> list[int]:
        key, query = self._key(partition), _blob(vector)
        with self._client() as client:
            found = client.vset().vsim(key, query, count=limit, ef=max(limit, _EFFORT))
            if len(found or []) < limit:  # the set is small, or its graph has islands: scan it
                found = client.vset().vsim(key, query, count=limit, truth=True)
            return [int(id) for id in cast(list[bytes], found or [])]

    def count(self, partition: Partition) -> int:
        with self._client() as client:
            return int(client.vset().vcard(self._key(partition)))

    @contextmanager
    def _pipeline(self) -> Iterator["VectorSet"]:
        """Sends the block's commands together. The pipeline's own error would quote the command, vector and all."""
        with self._client() as client, client.pipeline(transaction=False) as pipeline:
            yield pipeline.vset()
            for reply in pipeline.execute(raise_on_error=False):
                if isinstance(reply, Exception):
                    raise reply

    def _key(self, partition: Partition) -> str:
        return f"{self._address.collection}:{partition.dimensions}:{partition.scope}"

    def _connect(self) -> "Redis":
        from redis import ConnectionError, Redis
        from redis.backoff import NoBackoff
        from redis.retry import Retry

        return Redis(
            self._address.host,
            self._address.port,
            self._database,
            username=self._address.user or None,
            password=self._address.key or None,
            ssl=self._address.tls,
            socket_connect_timeout=base.CONNECT_SECONDS,
            socket_timeout=base.ANSWER_SECONDS,
            retry=Retry(NoBackoff(), 1, (ConnectionError,)),  # once, for a connection that died while idle
            max_connections=2**31,  # past its default, a thread gets an error instead of a turn
            protocol=2,
        )


def _blob(vector: Floats) -> bytes:
    return vector.astype("<f4").tobytes()
