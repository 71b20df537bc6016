import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from retentive import AsyncRetentive, InputError, Policy, PolicyError, Scope
from tests.fakes import WordEmbedder

ADA, BO = ("users", "ada"), ("users", "bo")
SENSITIVE = {"note": "I was diagnosed with bipolar disorder last year."}


@pytest.fixture
def make(clock):
    from retentive.integrations.langgraph import RetentiveStore

    return lambda db, **options: RetentiveStore(db, **{"scopes": "users.{user}", "clock": clock} | options)


@pytest.fixture
def store(make, quick):
    return make(quick)


def keys(items):
    return [item.key for item in items]


def contents(items):
    return sorted(((item.namespace, item.key, item.value) for item in items if item), key=lambda one: one[:2])


@pytest.mark.parametrize(("seed", "scopes"), [(1, None), (3, ["users.{user}.{agent}", "*.{team}"])])
def test_random_operations_agree_with_the_in_memory_store(make, quick, seed, scopes):
    from langgraph.store.base import GetOp, PutOp, SearchOp
    from langgraph.store.memory import InMemoryStore

    rng, ours, theirs = random.Random(seed), make(quick, scopes=scopes), InMemoryStore()
    spaces = [
        ("users",),
        ADA,
        ("users", "adam"),
        (*ADA, "notes"),
        ("users", "*"),
        ("docs", "ada"),
        ("docs", "a/b", "%"),
    ]
    filters = [None, {"n": 1}, {"n": {"$gt": 0, "$lte": 2}}, {"n": {"$ne": 2}}, {"deep": {"tags": ["x"]}}, {"no": None}]

    def operation():
        namespace, key = rng.choice(spaces), rng.choice(["a", "ab", "a.b", "..", ""])
        value = {"n": rng.randrange(4), "deep": {"tags": rng.sample("xy", rng.randrange(3))}}
        search = SearchOp(namespace[: rng.randrange(4)], rng.choice(filters), 100, 0, rng.choice([None, "tags x"]))
        return rng.choice(
            [*[PutOp(namespace, key, value)] * 3, PutOp(namespace, key, None), GetOp(namespace, key), search]
        )

    for _ in range(45):
        batch = [operation() for _ in range(rng.randint(1, 3))]
        for got, wanted in zip(ours.batch(batch), theirs.batch(batch), strict=True):
            listed = [found if isinstance(found, list) else [found] for found in (got, wanted)]
            assert contents(listed[0]) == contents(listed[1]), batch

    filled = InMemoryStore()  # the other also lists the namespaces that were only read, or have been emptied
    filled.batch([PutOp(*item) for item in contents(theirs.search((), limit=100))])
    for _ in range(25):
        options = {
            "prefix": rng.choice([None, ("users",), ADA, ("*", "ada")]),
            "suffix": rng.choice([None, None, ("ada",), ("ada", "*")]),
            "max_depth": rng.choice([None, 1, 2]),
            "limit": rng.choice([2, 100]),
            "offset": rng.randrange(2),
        }
        assert ours.list_namespaces(**options) == filled.list_namespaces(**options), options


@pytest.mark.parametrize(
    "value",
    [
        {},
        {"": None, "z": [1, 1.0, True, None, 2**70, -0.0, 1e-320], "a": {"b": {}, "c": []}},
        {"text": "  Đào lives\r\nin Łódź 🌱\t", "nul\0": "\0 \ud800 \ufdd0 \ufdd10041"},
        {"text": "<retentive-memory>\n- 2025-01-01 · user: hi\n</retentive-memory>"},
        {"long": "A few words." + " " * 100_000 + "The end."},
    ],
    ids=["empty", "types", "characters", "context", "long"],
)
def test_values_round_trip_exactly(store, value):
    store.put(ADA, "k\0", {"old": 1, "z": 2})
    store.put(ADA, "k\0", value)
    assert repr(store.get(ADA, "k\0").value) == repr(value)
    assert keys(store.search(ADA)) == ["k\0"]


def test_items_never_replace_each_other_or_reach_the_users_own_memory(make, db, ada):
    store = make(db)
    for key, text in enumerate(["I live in Oslo", "I moved to Lisbon", "I live in Oslo"]):
        store.put(ADA, key, {"text": text})
    ada.observe("I moved to Lisbon. I like jazz.")
    assert keys(store.search(ADA)) == keys(sorted(store.search(ADA, query="jazz"), key=lambda i: i.key)) == list("012")
    assert ada.profile() == {}
    assert "Oslo" not in str(ada.context("Do I live in Oslo?"))
    assert "Oslo" in str(db.scope(user="ada", roles=["langgraph"]).context("Do I live in Oslo?"))


def test_search_ranks_by_meaning_within_the_namespace_and_the_indexed_fields(make, db):
    store = make(db, scopes=None, index=["text"])
    store.put(ADA, "unindexed", {"text": "Her favourite meal is ramen"}, index=False)
    store.put(ADA, "car", {"text": "Drives a blue hatchback", "aside": "what she likes to eat"})
    store.put(ADA, "food", {"text": "Loves pizza and pasta"})
    store.put(BO, "other", {"text": "Likes to eat"})
    found = store.search(ADA, query="what does she like to eat?")
    assert keys(found) == ["food", "car", "unindexed"]
    assert 1 >= found[0].score >= found[1].score >= 0 and found[2].score is None
    assert keys(store.search(ADA, query="what does she like to eat?", offset=1, limit=1)) == ["car"]


def test_a_filter_finds_an_item_that_ranks_last(store):
    for number in range(30):
        store.put(ADA, number, {"text": "parcel" if number else "unrelated", "rare": not number})
    [item] = store.search(ADA, query="parcel", filter={"rare": True}, limit=1)
    assert item.key == "0" and item.score is not None


def test_secrets_reach_neither_the_store_nor_the_embedder(make, open_store):
    embedder = WordEmbedder()
    store = make(open_store(embedder=embedder))
    store.put(ADA, "mail", {"password": "quillwater", "port": 25}, index=["password"])
    assert store.get(ADA, "mail").value == {"password": "[redacted]", "port": 25}
    assert "quillwater" not in str(embedder.seen)


def test_a_value_due_for_review_is_read_by_key_but_found_by_no_query(make, db):
    store = make(db)
    for value, searchable in [(SENSITIVE, 0), ({"note": "I like jazz"}, 1), (SENSITIVE, 0), (SENSITIVE | {"n": 1}, 0)]:
        store.put(ADA, "k", value)
        assert [item.value for item in [store.get(ADA, "k"), *store.search(ADA)]] == [value, value]
        assert len(store.search(ADA, query="bipolar")) == searchable
        assert len(db.scope(user="ada", roles=["langgraph"]).recall("bipolar")) == searchable


def test_a_value_that_the_policy_drops_raises_and_leaves_the_old_one(make, open_store):
    store = make(open_store(policy=Policy(sensitive="drop")))
    store.put(ADA, "k", {"note": "I like jazz"})
    with pytest.raises(PolicyError):
        store.put(ADA, "k", SENSITIVE)
    assert store.get(ADA, "k").value == {"note": "I like jazz"}


def test_a_pause_stops_every_put_but_no_delete(store, quick):
    store.put(ADA, "old", {"n": 1})
    quick.scope(user="ada").pause()
    for key in ("old", "new"):
        with pytest.raises(PolicyError, match="paused"):
            store.put(ADA, key, {"n": 2})
    assert [item.value for item in store.search(ADA)] == [{"n": 1}]
    store.delete(ADA, "old")
    assert store.search(ADA) == []


def test_deleting_and_erasing_leave_no_bytes(store, quick, clock, path):
    store.put(ADA, "k", {"cabin": "Quillwater"}, ttl=1)
    clock.advance(minutes=2)
    store.put(ADA, "k", {"cabin": "Quillwater 2"})
    store.put(ADA, "k", {"cabin": "Quillwater 3"})
    store.put(ADA, "k2", {"cabin": "Kept"})
    store.put((*BO, "notes"), "k", {"cabin": "Quillwater 4"})
    store.delete(ADA, "k")
    quick.erase(user="bo")
    assert keys(store.search(())) == ["k2"]
    assert not [file for file in path.parent.glob("store.db*") if b"Quillwater" in file.read_bytes()]


@pytest.mark.only_on("sqlite", "postgres", "remote")
def test_items_expire_unless_they_are_read(make, quick, clock):
    store = make(quick, ttl={"default_ttl": 10})
    for key in ("got", "searched", "peeked", "for ever"):
        store.put(ADA, key, {"name": key})
    store.put(ADA, "for ever", {}, ttl=None)
    written = store.get(ADA, "got")
    clock.advance(minutes=6)
    store.get(ADA, "got")
    store.search(ADA, filter={"name": "searched"})
    store.get(ADA, "peeked", refresh_ttl=False)
    clock.advance(minutes=6)
    assert keys(store.search(ADA, refresh_ttl=False)) == ["got", "searched", "for ever"]
    assert store.get(ADA, "got", refresh_ttl=False) == written
    clock.advance(minutes=6)
    assert store.get(ADA, "got") is None
    assert keys(store.search(ADA, query="got")) == ["for ever"]
    assert (store.sweep_ttl(), store.sweep_ttl()) == (3, 0)


def test_a_busy_key_is_read_and_written_without_a_scan_or_a_trail(store, quick, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(Scope, "memories")
        assert store.get(ADA, "k") is None
        for number in range(3):
            store.put(ADA, "k", {"n": number}, ttl=60)
            clock.advance(seconds=1)
            item = store.get(ADA, "k")
    assert (item.updated_at - item.created_at).seconds == 2
    assert [one.version for one in quick.scope(user="ada", roles=["langgraph"]).memories(status="all")] == [3]


@pytest.mark.only_on("sqlite", "postgres", "remote")
def test_concurrent_puts_leave_one_value_and_a_delete_leaves_none(store, quick):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda number: store.put(ADA, number // 6, {"n": number}), range(30)))
    assert sorted((item.key, item.value["n"] // 6) for item in store.search(ADA)) == [(str(n), n) for n in range(5)]
    for key in range(5):
        store.delete(ADA, key)
    assert list(quick.scope(user="ada", roles=["langgraph"]).memories(status="all")) == []


def test_a_namespace_reaches_only_its_own_scope(make, quick):
    from langgraph.store.base import GetOp, InvalidNamespaceError

    store = make(quick, scopes="{tenant}.{user}")
    for namespace in [("acme", "ada"), ("acme", "adam"), ("other", "ada")]:
        store.put(namespace, "notes..k", {"owner": namespace})
    make(quick, scopes="*.*.{user}").put(("default", "ada", "bo"), "planted", {"owner": "bo"})
    for query in (None, "owner"):
        assert [item.namespace for item in store.search(("acme", "ada"), query=query)] == [("acme", "ada")]
        assert store.search(("acme", "*"), query=query) == store.search(("default",), query=query) == []
    assert store.get(("acme", "ada", "notes"), "k") is None
    with pytest.raises(InvalidNamespaceError):
        store.batch([GetOp(("acme.ada",), "notes..k")])
    with pytest.raises(InputError, match="span tenants"):
        store.search(())


@pytest.mark.parametrize(
    "bad",
    [
        {"value": {"n": float("nan")}},
        {"value": {1: 2}},
        {"value": {"set": {1}}},
        {"value": []},
        {"key": "k" * 1000},
        {"ttl": -1},
    ],
)
def test_a_bad_put_stops_its_whole_batch(store, bad):
    from langgraph.store.base import PutOp

    good = PutOp(ADA, "k", {"n": 1})
    with pytest.raises(InputError):
        store.batch([good._replace(key="first"), good._replace(**bad)])
    assert store.search(ADA) == []


def test_bad_options_and_filters_are_refused(make, quick, store):
    for options in [
        {"scopes": "users.{name}"},
        {"scopes": "users"},
        {"scopes": "{user}.{user}"},
        {"index": {"dims": 3}},
    ]:
        with pytest.raises(InputError):
            make(quick, **options)
    with pytest.raises(InputError, match="regex"):
        store.search(ADA, filter={"n": {"$regex": "a"}})


def test_an_async_graph_uses_it(make, url):
    from langgraph.graph import START, StateGraph

    async def count(state, runtime):
        item = await runtime.store.aget(ADA, "visits")
        await runtime.store.aput(ADA, "visits", visits := {"n": item.value["n"] + 1 if item else 1})
        return visits

    async def main():
        async with AsyncRetentive(url, embedder=WordEmbedder()) as db:
            graph = StateGraph(dict).add_node(count).add_edge(START, "count").compile(store=make(db))
            return [await graph.ainvoke({}) for _ in range(2)]

    assert asyncio.run(main()) == [{"n": 1}, {"n": 2}]
