"""HNSW over half-precision vectors, in the store's own PostgreSQL schema."""

from collections.abc import Sequence
from functools import cached_property

from retentive.index.vector_index import Partition
from retentive.models.encoder import Floats
from retentive.storage.database import Database, Sql
from retentive.storage.postgres import Postgres
from retentive.storage.postgres_pool import PostgresUrl

_MOST_DIMENSIONS = 4000  # that HNSW can index; longer vectors are scanned
_IN_PARTITION = "scope = :scope AND dimensions = :dimensions"


class PgVector:
    name, lag = "pgvector", 0.0

    def __init__(self, address: PostgresUrl) -> None:
        self._address = address

    def upsert(self, partition: Partition, ids: Sequence[int], vectors: Floats) -> None:
        self._prepare(partition.dimensions)
        with self._database.write() as sql:
            sql.many(
                """INSERT INTO vectors VALUES (:scope, :dimensions, :seq, :embedding)
                   ON CONFLICT (scope, dimensions, seq) DO UPDATE SET embedding = excluded.embedding
                   WHERE vectors.embedding != excluded.embedding""",
                (partition._asdict() | {"seq": id, "embedding": _text(v)} for id, v in zip(ids, vectors, strict=True)),
            )

    def delete(self, partition: Partition, ids: Sequence[int]) -> None:
        with self._database.write() as sql:
            sql.all(f"DELETE FROM vectors WHERE {_IN_PARTITION} AND seq IN :ids", **partition._asdict(), ids=ids)

    def drop(self, partition: Partition) -> None:
        with self._database.write() as sql:
            sql.all(f"DELETE FROM vectors WHERE {_IN_PARTITION}", **partition._asdict())

    def search(self, partition: Partition, vector: Floats, limit: int) -> list[int]:
        with self._database.read() as sql:
            return self.search_in(sql, partition, vector, limit)

    def search_in(self, sql: Sql, partition: Partition, vector: Floats, limit: int) -> list[int]:
        """The graph is walked until it yields enough of this scope. If others crowd it out, the scope is scanned."""
        given = partition._asdict() | {"vector": _text(vector), "limit": limit}
        sql.script(
            f"""SET LOCAL hnsw.iterative_scan = relaxed_order; SET LOCAL hnsw.ef_search = {max(limit, 100):d};
                SET LOCAL enable_sort = off"""
        )
        for embedding in (_indexed(partition.dimensions), "embedding"):
            query = f"SELECT {embedding} <#> :vector, seq FROM vectors WHERE {_IN_PARTITION} ORDER BY 1 LIMIT :limit"
            if len(found := sql.tuples(query, **given)) == limit:
                break
        sql.script("SET LOCAL enable_sort TO DEFAULT")
        return [seq for _, seq in sorted(found)]

    def count(self, partition: Partition) -> int:
        with self._database.read() as sql:
            return int(sql.tuples(f"SELECT count(*) FROM vectors WHERE {_IN_PARTITION}", **partition._asdict())[0][0])

    def close(self) -> None:
        if database := vars(self).pop("_database", None):
            database.close()

    @cached_property
    def _database(self) -> Database:
        return Postgres(self._address)

    def _prepare(self, dimensions: int) -> None:
        name = f"vectors_{dimensions:d}"
        with self._database.write() as sql:
            if dimensions <= _MOST_DIMENSIONS and sql.tuples("SELECT to_regclass(:name) IS NULL", name=name)[0][0]:
                sql.lock(name)
                sql.script(
                    f"""CREATE INDEX IF NOT EXISTS {name} ON vectors
                        USING hnsw (({_indexed(dimensions)}) halfvec_ip_ops) WHERE dimensions = {dimensions:d}"""
                )


def _indexed(dimensions: int) -> str:
    return f"CAST(embedding AS halfvec({dimensions:d}))"


def _text(vector: Floats) -> str:
    return str(vector.astype(float).round(5).tolist())
