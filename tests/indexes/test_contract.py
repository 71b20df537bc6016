"""What every index promises."""

import os
import random
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from retentive.index.vector_index import BATCH, MOST_NEAREST, Partition
from tests.indexes.services import SERVED, index_at, settles, unit_vectors

LARGEST = 2**47 - 1
QUERY = unit_vectors(1, seed=99)[0]
CROWD = int(os.environ.get("RETENTIVE_TEST_CROWD", 2000))  # in whole batches; 20000 takes about a minute
SLACK = 0.03  # in cosine: an index may keep its vectors as bytes

# A local Qdrant folder syncs each vector to disk. Its engine is the one behind the stand-in.
in_bulk = pytest.mark.parametrize("index_url", [*SERVED, "pgvector"], indirect=True)


@pytest.fixture
def partition(index):
    """Makes partitions that nobody has used, and drops them afterwards."""
    made = []

    def make(dimensions=8, scope=None):
        made.append(Partition(scope or secrets.randbelow(LARGEST) + 1, dimensions))
        return made[-1]

    yield make
    for one in made:
        index.drop(one)


def holds(index, partition, ids):
    query = unit_vectors(1, partition.dimensions)[0]

    def state():
        return index.count(partition), sorted(index.search(partition, query, MOST_NEAREST))

    return settles(index, lambda: state() == (len(ids), sorted(ids)))


def are_nearest(found, vectors, query, limit):
    if len(set(found)) != len(found) or not set(found) <= set(vectors):
        return False
    best = sorted((vector @ query for vector in vectors.values()), reverse=True)[:limit]
    return len(found) == len(best) and np.allclose([vectors[id] @ query for id in found], best, atol=SLACK)


def test_a_partition_that_was_never_written_is_empty(index, partition):
    for _ in ("before any collection exists", "beside another partition"):
        empty = partition()
        index.delete(empty, [1])
        index.drop(empty)
        assert holds(index, empty, [])
        index.upsert(partition(), [1], unit_vectors(1))


def test_writes_of_nothing_change_nothing(index, partition):
    one = partition()
    index.upsert(one, [], unit_vectors(0))
    index.upsert(one, [1], unit_vectors(1))
    index.upsert(one, [], unit_vectors(0))
    index.delete(one, [])
    assert holds(index, one, [1])


def test_every_write_can_be_repeated(index, partition):
    one = partition()
    for write, left in [
        (lambda: index.upsert(one, [1, 2, 3], unit_vectors(3)), [1, 2, 3]),
        (lambda: index.delete(one, [2, 7]), [1, 3]),
        (lambda: index.drop(one), []),
        (lambda: index.upsert(one, [2], unit_vectors(1)), [2]),
        (lambda: index.delete(one, [2]), []),
    ]:
        write()
        write()
        assert holds(index, one, left)


def test_writing_an_id_again_moves_it(index, partition):
    one, axes = partition(), np.eye(8, dtype=np.float32)
    index.upsert(one, [1, 2], axes[[0, 1]])
    index.upsert(one, [1, 2], axes[[1, 0]])
    assert settles(index, lambda: index.search(one, axes[0], 5) == [2, 1])


def test_partitions_that_share_ids_or_a_scope_stay_apart(index, partition):
    first, second, wider = partition(scope=LARGEST), partition(scope=LARGEST - 1), partition(16, scope=LARGEST)
    ids = [1, LARGEST - 1, LARGEST]
    for one in (first, second, wider):
        index.upsert(one, ids, unit_vectors(3, one.dimensions))
    index.delete(second, [LARGEST])
    assert holds(index, first, ids)
    index.drop(first)
    assert holds(index, first, [])
    assert holds(index, second, ids[:2])
    assert holds(index, wider, ids)


@in_bulk
def test_a_small_scope_is_not_crowded_out_and_a_large_one_gives_all_that_is_asked(index, partition):
    small, large = partition(), partition()
    crowd = unit_vectors(CROWD)
    index.upsert(small, [1, 2, 3, 4, 5], -crowd[np.argsort(-(crowd @ QUERY))[:5]])  # as far away as can be
    for start in range(0, CROWD, BATCH):
        index.upsert(large, range(start + 1, start + BATCH + 1), crowd[start : start + BATCH])
    assert settles(index, lambda: index.count(large) == CROWD)
    assert sorted(index.search(small, QUERY, 10)) == [1, 2, 3, 4, 5]
    for limit in (1, 300, 301, MOST_NEAREST):
        assert are_nearest(index.search(large, QUERY, limit), dict(enumerate(crowd, 1)), QUERY, limit)
    index.delete(large, range(1, BATCH + 1))
    assert settles(index, lambda: index.count(large) == CROWD - BATCH)


@in_bulk
def test_copies_of_a_vector_are_all_found(index, partition):
    """They link only to each other, and so make islands in a graph."""
    one, ids, vectors = partition(), range(1, 401), np.repeat(unit_vectors(2), 200, axis=0)
    index.upsert(one, ids, vectors)
    assert holds(index, one, ids)
    assert are_nearest(index.search(one, QUERY, len(ids)), dict(zip(ids, vectors, strict=True)), QUERY, len(ids))


def test_long_vectors_are_split_over_requests(index, partition):
    one, vectors = partition(3072), unit_vectors(40, 3072)  # over 2 MB as JSON
    index.upsert(one, range(1, 41), vectors)
    assert holds(index, one, range(1, 41))
    assert index.search(one, vectors[-1], 1) == [40]


@in_bulk
def test_random_operations_agree_with_brute_force(index, partition):
    chance, reference = random.Random(5), {partition(): {}, partition(): {}, partition(16): {}}
    for step in range(40):
        one, vectors = chance.choice(list(reference.items()))
        ids = chance.sample(range(1, 50), chance.randint(1, 20))
        query, *fresh = unit_vectors(len(ids) + 1, one.dimensions, seed=step)
        if (action := chance.random()) < 0.55:
            index.upsert(one, ids, np.array(fresh))
            vectors.update(zip(ids, fresh, strict=True))
        elif action < 0.92:
            index.delete(one, ids)
            reference[one] = {id: vector for id, vector in vectors.items() if id not in ids}
        else:
            index.drop(one)
            vectors.clear()
        assert agrees(index, one, reference[one], query, chance.choice([1, 5, 50])), step
    assert all(holds(index, one, vectors) for one, vectors in reference.items())


def agrees(index, partition, vectors, query, limit):
    return settles(
        index,
        lambda: (
            index.count(partition) == len(vectors)
            and are_nearest(index.search(partition, query, limit), vectors, query, limit)
        ),
    )


def test_clients_and_threads_race_to_create_a_collection(index, index_url, partition):
    one, together = partition(), threading.Barrier(6)

    def write(id, client):
        together.wait()
        client.upsert(one, [id], unit_vectors(1, seed=id))

    with closing(index_at(index_url)) as other, ThreadPoolExecutor(6) as threads:
        list(threads.map(write, range(1, 7), [index, other] * 3))
    assert holds(index, one, range(1, 7))


def test_what_one_client_drops_and_writes_again_shows_in_another(index, index_url, partition):
    one = partition()
    index.upsert(one, [1], unit_vectors(1))
    assert holds(index, one, [1])
    with closing(index_at(index_url)) as other:
        other.drop(one)
        assert holds(other, one, [])
        other.upsert(one, [2], unit_vectors(1))
    assert holds(index, one, [2])


def test_an_index_connects_again_after_it_is_closed(index, partition):
    one = partition()
    index.upsert(one, [1], unit_vectors(1))
    index.close()
    index.close()
    assert holds(index, one, [1])
