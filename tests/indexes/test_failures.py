"""Servers that are down, silent, restarted, emptied or not what the URL says, and processes that fork."""

import re
import secrets
import socket
import subprocess
import sys
import traceback
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from retentive.errors import StoreError
from retentive.index.vector_index import Partition, index_from
from tests.indexes.services import REAL, SERVED, lose_data, own_server, unit_vectors, with_collection
from tests.indexes.standins.loopback import KEY
from tests.servers import free_port, setting

ONE = Partition(7, 8)
VECTORS = unit_vectors(3)
STAND_INS = [name for name in SERVED if name not in REAL]


def calls(index):
    return [
        partial(index.search, ONE, VECTORS[0], 5),
        partial(index.count, ONE),
        partial(index.upsert, ONE, [3], VECTORS[2:]),
        partial(index.delete, ONE, [1]),
        partial(index.drop, ONE),
    ]


def failure(call):
    """All that a log would show of it."""
    with pytest.raises(StoreError) as caught:
        call()
    return "".join(traceback.format_exception(caught.value.with_traceback(None)))


def at(name, port):
    return closing(index_from(f"{name}://:{KEY}@127.0.0.1:{port}?tls=false"))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("retentive.index.databases.base.ANSWER_SECONDS", 1)


@pytest.mark.parametrize("name", SERVED)
def test_with_no_server_every_call_says_where_it_looked_and_hides_the_key(name):
    with at(name, free_port()) as index:
        for message in map(failure, calls(index)):
            assert index.name in message
            assert "Check that" in message
            assert KEY not in message


@pytest.mark.timeout(30)
@pytest.mark.parametrize("name", SERVED)
def test_a_server_that_never_answers_is_given_up(name, impatient):
    with socket.create_server(("127.0.0.1", 0)) as silent, at(name, silent.getsockname()[1]) as index:
        assert "time" in failure(partial(index.count, ONE)).lower()


@pytest.mark.parametrize("name", SERVED)
def test_an_index_outlives_a_restart_and_the_loss_of_its_data(name):
    with own_server(name) as server, closing(index_from(server.url)) as index:
        index.upsert(ONE, [1, 2], VECTORS[:2])
        server.stop()
        assert all(index.name in failure(call) for call in calls(index))
        server.start()
        assert index.search(ONE, VECTORS[1], 5) == [2, 1]

        server.stop()
        lose_data(server)
        server.start()
        index.upsert(ONE, [3], VECTORS[2:])  # with no failure in between, from which it could have learnt
        assert (index.search(ONE, VECTORS[1], 5), index.count(ONE)) == ([3], 1)


@pytest.mark.parametrize("name", STAND_INS)
def test_a_wrong_key_is_an_error_that_hides_it_even_if_the_server_repeats_it(name, stand_in):
    with closing(index_from(stand_in(name).url.replace(KEY, "mistaken"))) as index:
        for message in map(failure, calls(index)):
            assert "401" in message
            assert "mistaken" not in message


@pytest.mark.parametrize("name", STAND_INS)
def test_the_key_may_come_from_the_usual_variable(name, stand_in, monkeypatch):
    monkeypatch.setenv(f"{name.upper()}_API_KEY", f"{KEY}\n")
    with closing(index_from(with_collection(stand_in(name).url.replace(f":{KEY}@", ""), "keyed"))) as index:
        index.upsert(ONE, [1], VECTORS[:1])
        assert index.count(ONE) == 1


@pytest.mark.parametrize("name", ["qdrant", "chroma", "weaviate", "pinecone"])
def test_another_kind_of_server_does_not_pass_for_an_empty_index(name, stand_in):
    other = stand_in("qdrant" if name == "pinecone" else "pinecone")
    with at(name, other.port) as index:
        assert all(index.name in failure(call) for call in calls(index))


@pytest.mark.parametrize("name", ["qdrant", "chroma", "weaviate", "pinecone"])
def test_asking_for_tls_never_falls_back_to_plain_text(name, stand_in, impatient):
    with closing(index_from(f"{name}://:{KEY}@127.0.0.1:{stand_in('pinecone').port}?tls=true")) as index:
        assert not re.search(r"\b401\b", failure(partial(index.count, ONE)))  # a port may have those digits


def test_redis_takes_a_user_a_password_and_a_database():
    from redis import Redis

    with own_server("redis") as server, Redis(port=server.port, host="127.0.0.1", db=3) as direct:
        direct.execute_command("ACL SETUSER ada on >p@ss/word ~mine:* +@all")
        url = f"redis://ada:p%40ss%2Fword@127.0.0.1:{server.port}/3"
        with closing(index_from(f"{url}/mine")) as index, closing(index_from(url)) as forbidden:
            index.upsert(ONE, [1], VECTORS[:1])
            assert "No permissions" in failure(partial(forbidden.upsert, ONE, [1], VECTORS[:1]))
        assert direct.keys() == [b"mine:8:7"]


def test_chroma_uses_the_database_that_is_named_and_a_missing_one_does_not_pass_for_empty():
    import httpx

    url, database = setting("CHROMA_URL"), f"test-{secrets.token_hex(4)}"
    with closing(index_from(f"{url}?database={database}")) as index:
        assert f"{database}] not found" in failure(partial(index.count, ONE))
        databases = f"{url.replace('chroma', 'http', 1)}/api/v2/tenants/default_tenant/databases"
        httpx.post(databases, json={"name": database})
        index.upsert(ONE, [1], VECTORS[:1])
        assert [one["name"] for one in httpx.get(f"{databases}/{database}/collections").json()] == ["retentive_8_7"]


def test_qdrant_finishes_a_collection_whose_maker_died(stand_in):
    server = stand_in("qdrant")
    server.create("halfway_8", {"vectors": {"size": 8, "distance": "Cosine"}})
    with closing(index_from(with_collection(server.url, "halfway"))) as index:
        index.upsert(ONE, [1], VECTORS[:1])
    assert server.indexed["halfway_8"] == {"scope": {"type": "keyword", "is_tenant": True}}


def test_weaviate_reports_a_batch_that_failed_in_part():
    with own_server("weaviate") as server, closing(index_from(server.url)) as index:
        server.full = True
        assert "read-only" in failure(partial(index.upsert, ONE, [1, 2, 3], VECTORS))
        assert "could not be deleted" in failure(partial(index.delete, ONE, [1]))


@pytest.mark.timeout(30)
def test_weaviate_gives_up_on_a_closed_grpc_port(impatient):
    with own_server("weaviate") as server, closing(index_from(server.url)) as index:
        index.upsert(ONE, [1], VECTORS[:1])
        server.grpc.stop(0).wait()
        assert "grpc_port" in failure(partial(index.search, ONE, VECTORS[0], 1))


def test_pinecone_waits_a_little_for_a_new_index(monkeypatch):
    monkeypatch.setattr("retentive.index.databases.pinecone._POLL_SECONDS", 0)
    with own_server("pinecone") as server, closing(index_from(server.url)) as index:
        server.polls_until_ready = 30
        assert "still being created" in failure(partial(index.upsert, ONE, [1], VECTORS[:1]))
        index.upsert(ONE, [1], VECTORS[:1])
        assert index.count(ONE) == 1


def test_a_pinecone_index_tries_a_request_only_once():
    with own_server("pinecone") as server, closing(index_from(server.url)) as index:
        index.upsert(ONE, [1], VECTORS[:1])
        asked, look_up = [], server.index
        server.polls_until_ready, server.index = 1, lambda host: asked.append(host) or look_up(host)
        assert "503" in failure(partial(index.search, ONE, VECTORS[0], 1))
        assert len(asked) == 1


def test_a_forked_child_and_its_parent_both_carry_on(stand_in, tmp_path):
    urls = [setting(f"{name.upper()}_URL") if name in REAL else stand_in(name).url for name in SERVED]
    urls += ["qdrant://:memory:", f"qdrant://{tmp_path}/local"]
    command = [sys.executable, Path(__file__).with_name("forking.py"), *urls]
    run = subprocess.run(command, capture_output=True, text=True, timeout=100)
    assert run.stdout.splitlines() == ["[1, 2, 3]"] * len(SERVED) + ["refused", "[1, 3]"] * 2, run.stderr
