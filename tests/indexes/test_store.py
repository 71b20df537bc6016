"""A store with a vector index: the database stays the truth."""

import random
import warnings
from contextlib import closing

import pytest

from retentive import StoreError
from retentive.index import vector_sync
from retentive.index.vector_index import Partition, index_from
from tests import servers
from tests.fakes import WordEmbedder
from tests.indexes import services
from tests.support import PLAIN, scripted, texts

pytestmark = pytest.mark.filterwarnings("error:Recall is degraded")
WORDS = "kiln glaze wheel clay slip bisque ash shelf cone trim wedge fire cool sand wax oxide jar bowl mug tile".split()


class Watched:
    """Passes calls on to a real index, noting them. `before` runs ahead of each."""

    def __init__(self, index):
        self.index, self.calls, self.before = index, [], lambda name: None
        self.name, self.lag = index.name, 0

    def __getattr__(self, name):
        def call(*arguments):
            self.calls.append((name, *arguments))
            self.before(name)
            return getattr(self.index, name)(*arguments)

        return call

    def held(self):
        return sum(map(self.index.count, {call[1] for call in self.calls if call[0] == "upsert"}))

    def fail(self, *names):
        def before(name):
            if name in names:
                raise StoreError("The index is down.")

        self.before = before


@pytest.fixture
def watched():
    with closing(index_from(servers.setting("REDIS_URL"))) as index:
        yield Watched(index)


@pytest.fixture
def indexed(open_store, watched):
    return open_store(**scripted(), index=watched)


def lines(count, seed=1):
    chance = random.Random(seed)
    return [" ".join(chance.sample(WORDS, 5)) for _ in range(count)]


def fill(scope, count=400, seed=1, **options):
    for number, start in enumerate(range(0, count, 50)):
        scope.observe(lines(count, seed)[start : start + 50], thread=f"t{seed}.{number}", curate="never", **options)


def agreement(one, other, **options):
    """The share of hits that two ways of searching have in common."""
    found = [[set(texts(scope.recall(query, **options))) for scope in (one, other)] for query in lines(8, seed=9)]
    assert all(len(first) == len(second) for first, second in found)
    return sum(len(first & second) for first, second in found) / sum(len(first) for first, _ in found)


@pytest.mark.parametrize("index_url", services.SERVED, indirect=True)
def test_each_index_finds_what_an_exact_search_does_and_is_erased(open_store, index_url, clock):
    db = open_store(**scripted(), index=index_url)
    fill(db.scope(user="ada"))
    clock.advance(hours=1)
    assert agreement(db.scope(user="ada"), open_store(**scripted()).scope(user="ada")) >= 0.9
    assert (db.status().index_jobs, db.check()) == (0, [])
    with db.scope(user="ada")._backend.read() as rows:
        index, partition = db._backend.engine.syncs[0].index, Partition(rows.id, 96)
    assert index.count(partition) == 400
    assert db.erase(user="ada").scrubbed
    assert index.count(partition) == 0


@pytest.mark.only_on("postgres")
def test_hnsw_serves_large_scopes_and_leaves_small_ones_and_narrow_filters_whole(open_store, url):
    db, exact = open_store(f"{url}&hnsw_from=500", **scripted()), open_store(**scripted())
    fill(db.scope(user="crowd"), 1000, seed=2)
    fill(db.scope(user="ada"), 600, at="2025-01-01")
    fill(db.scope(user="ada"), 12, seed=3, at="2025-06-01")
    fill(db.scope(user="ben"), 7)
    with db._backend.engine.database.read() as sql:
        assert sql.tuples("SELECT count(*) FROM vectors GROUP BY scope ORDER BY 1") == [(612,), (1000,)]
    assert agreement(db.scope(user="ada"), exact.scope(user="ada")) >= 0.9
    assert agreement(db.scope(user="ada"), exact.scope(user="ada"), since="2025-05-01") == 1
    assert len(db.scope(user="ben").recall("kiln")) == 7
    with db._backend.engine.database.read() as sql:
        assert sql.tuples("SELECT 1 FROM pg_indexes WHERE schemaname = current_schema AND indexdef LIKE '%hnsw%'")
    exact.erase(user="crowd")
    with db._backend.engine.database.read() as sql:
        assert sql.tuples("SELECT count(*) FROM vectors") == [(612,)]


def test_the_index_is_asked_and_is_shown_only_numbers(indexed, watched):
    fill(ada := indexed.scope(user="ada"))
    ada.remember("The kiln is cold", key="kiln", **PLAIN)
    assert ada.recall("kiln")
    assert {"upsert", "search"} <= {call[0] for call in watched.calls}
    assert not any(word in repr([call[1:] for call in watched.calls]) for word in [*WORDS, "ada"])


def test_a_stale_index_cannot_bring_anything_back_and_hears_of_erasure_later(indexed, watched):
    fill(ada := indexed.scope(user="ada"))
    fill(indexed.scope(user="ben"), 50)
    watched.fail("delete", "drop")
    assert not ada.forget(thread="t1.0").scrubbed
    assert not indexed.erase(user="ben").scrubbed
    indexed._backend.engine.syncs[0].wake()
    assert all(hit.thread != "t1.0" for hit in ada.recall(lines(1)[0], limit=50))
    assert (watched.held(), indexed.status().index_jobs, indexed.status().index_error) == (450, 2, "The index is down.")
    assert "The index is down." in [event.reason for event in indexed.maintain(jobs_only=True)]
    watched.fail()
    indexed.maintain(jobs_only=True)
    assert (watched.held(), indexed.status().index_jobs, indexed.status().index_error) == (350, 0, None)


def test_a_process_without_the_index_leaves_it_jobs(indexed, watched, open_store):
    fill(indexed.scope(user="ada"))
    fill(indexed.scope(user="ben"), 50)
    plain = open_store(**scripted())
    plain.scope(user="ada").observe("sandpaper", thread="t1.0", curate="never")
    fill(plain.scope(user="cy"), 5)
    assert not plain.erase(user="ben").scrubbed
    assert indexed.scope(user="ada").recall("sandpaper")[0].why["meaning"] > 3
    indexed.maintain()
    assert (watched.held(), indexed.check()) == (406, [])


def test_a_backlog_is_sent_in_batches_and_searched_meanwhile(open_store, watched, monkeypatch):
    monkeypatch.setattr(vector_sync, "_BRIEF_BATCH", 30)
    exact = open_store(**scripted()).scope(user="ada")
    fill(exact)
    db = open_store(**scripted(), index=watched)
    db.scope(user="ada").observe("sandpaper", curate="never")
    assert watched.held() == 30
    assert agreement(db.scope(user="ada"), exact) >= 0.9
    db.maintain(jobs_only=True)
    assert watched.held() == 401


@pytest.mark.parametrize("upkeep", ["maintain", "reindex"])
def test_a_scope_of_many_batches_is_sent_whole_to_a_new_index(open_store, watched, monkeypatch, upkeep):
    monkeypatch.setattr(vector_sync, "BATCH", 30)
    fill(open_store(**scripted()).scope(user="ada"), 200)
    getattr(open_store(**scripted(), index=watched), upkeep)()
    assert watched.held() == 200


def test_purging_does_not_lose_removals_that_are_unsent(indexed, watched):
    fill(ada := indexed.scope(user="ada"))
    watched.fail("delete", "drop")
    for number in range(5):
        ada.forget(thread=f"t1.{number}")
    indexed.maintain()
    watched.fail()
    indexed.maintain(jobs_only=True)
    assert watched.held() == 150


def test_a_write_that_lands_after_its_erasure_is_erased_again(indexed, watched, open_store, clock):
    other = open_store(**scripted(), index=watched.index)

    def overtake(name):
        if name == "upsert":
            watched.fail()
            clock.advance(minutes=3)
            assert other.erase(user="ada").scrubbed

    watched.before = overtake
    indexed.scope(user="ada").observe("The kiln is cold", curate="never")
    indexed.maintain(jobs_only=True)
    assert watched.held() == 0


def test_lost_vectors_are_noticed_and_sent_again(indexed, watched, open_store):
    fill(ada := indexed.scope(user="ada"))
    watched.index.drop(watched.calls[-1][1])
    with pytest.warns(UserWarning, match="degraded.*lost vectors"):
        assert agreement(ada, open_store(**scripted()).scope(user="ada")) >= 0.95
    assert indexed.check() == ["In tenant=default user=ada, the vector index holds 400 vectors too few."]
    indexed.maintain()
    assert (watched.held(), indexed.check()) == (400, [])


def test_reindexing_refills_the_index_and_clears_the_old_models_vectors(indexed, watched):
    fill(ada := indexed.scope(user="ada"), 100)
    indexed.reindex(WordEmbedder("wider", 128))
    assert watched.held() == 100
    assert ada.recall("kiln")
    assert watched.calls[-1][1].dimensions == 128


def test_while_the_index_is_down_writes_are_kept_and_recall_says_so(open_store):
    with servers.Redis() as server:
        db = open_store(**scripted(), index=server.url)
        fill(ada := db.scope(user="ada"), 100)
        server.stop()
        ada.observe("sandpaper", curate="never")
        with pytest.warns(UserWarning, match="degraded.*redis://"):
            assert ada.recall("sandpaper")[0].text == "sandpaper"
        with pytest.raises(StoreError, match="redis://"):
            db.reindex()
        server.start()
        db.maintain(jobs_only=True)
        with warnings.catch_warnings(action="error"):
            assert ada.recall("sandpaper")[0].text == "sandpaper"
        assert (db.status().index_jobs, db.check()) == (0, [])
