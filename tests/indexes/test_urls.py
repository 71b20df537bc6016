"""How a URL names an index. Nothing here connects to a server."""

import random
import subprocess
import sys
import traceback
from contextlib import closing
from urllib.parse import quote

import pytest

from retentive.errors import InputError, MissingExtraError, StoreError
from retentive.index.vector_index import Partition, index_from
from tests.indexes.services import SERVED, unit_vectors

ONE = Partition(7, 8)


@pytest.mark.parametrize(
    ("url", "name", "tls"),
    [
        ("qdrant://db", "qdrant://db:6333/retentive", False),
        (" QDRANT://:hunter2@DB:1/notes/?tls=true\n", "qdrant://db:1/notes", True),
        ("qdrant://[::1]/a-b_c", "qdrant://[::1]:6333/a-b_c", False),
        ("chroma://db", "chroma://db:8000/retentive", False),
        ("chroma://db/notes?database=d&tls=true&tenant=t", "chroma://db:443/notes?tenant=t&database=d", True),
        ("redis://db", "redis://db:6379/0/retentive", False),
        ("redis://db/notes?tls=true", "redis://db:6379/0/notes", True),
        ("rediss://ada:hunter2@db:1/3", "redis://db:1/3/retentive", True),
        ("redis://db/3/notes", "redis://db:6379/3/notes", False),
        ("weaviate://db?grpc_port=1", "weaviate://db:8080/retentive", False),
        ("pinecone://", "pinecone://api.pinecone.io:443/retentive", True),
        ("pinecone:///notes?region=eu-west-1", "pinecone://api.pinecone.io:443/notes", True),
        ("pinecone://:hunter2@localhost?tls=false", "pinecone://localhost:5080/retentive", False),
    ],
)
def test_a_url_names_a_server_and_a_collection(url, name, tls, monkeypatch):
    monkeypatch.setenv("PINECONE_API_KEY", "hunter2")
    index = index_from(url)
    assert (index.name, index._address.tls) == (name, tls)
    assert "hunter2" not in repr(vars(index))


@pytest.mark.parametrize(
    ("url", "grpc"),
    [
        ("weaviate://db", ("db", 50051)),
        ("weaviate://db?grpc_host=other&grpc_port=9", ("other", 9)),
        ("weaviate://a.gcp.weaviate.cloud?tls=true", ("grpc-a.gcp.weaviate.cloud", 443)),
    ],
)
def test_where_weaviate_serves_grpc(url, grpc):
    index = index_from(url)
    assert (index._grpc_host, index._grpc_port) == grpc


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("", "qdrant://"),
        ("hunter2", "qdrant://"),
        ("https://:hunter2@db", "qdrant://"),
        ("qdrant://", "no valid host"),
        ("qdrant://:hunter2@d b", "no valid host"),
        ("qdrant://hunter2@db", "after a colon"),
        ("qdrant://:hunter2", "bad port"),
        ("qdrant://db:99999", "bad port"),
        ("qdrant://[hunter2", "bad port"),
        ("qdrant://:1/hunter2@db", "percent-encoded"),
        ("qdrant://:1#hunter2@db", "percent-encoded"),
        ("qdrant://:hunter2%0A@db", "odd character"),
        ("qdrant://db?api_key=hunter2", "takes only tls"),
        ("qdrant://db?hunter2", "takes only tls"),
        ("qdrant://db?tls=hunter2", "true or false"),
        ("qdrant://db?tls=true&tls=false", "repeated"),
        ("qdrant:///", "folder"),
        ("qdrant:///folder?key=hunter2", "no options"),
        ("chroma://db/hunter2/more", "collection"),
        ("chroma://db/Hunter2", "collection"),
        (f"chroma://db/{'a' * 33}", "collection"),
        ("chroma://db?tenant=", "no value"),
        ("redis://db/1/2", "collection"),
        ("weaviate://db?grpc_port=hunter2", "grpc_port"),
        ("pinecone:///notes", "PINECONE_API_KEY"),
        ("pinecone://:hunter2@notes", "/NAME"),
        ("pinecone://:hunter2@notes-abc.svc.aped-1.pinecone.io", "/NAME"),
    ],
)
def test_a_bad_url_is_explained_and_never_repeated(url, advice):
    with pytest.raises(InputError, match=advice) as caught:
        index_from(url)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value.with_traceback(None))).lower()


def test_a_key_with_any_punctuation_is_read_exactly_or_refused_and_never_shown():
    chance = random.Random(5)
    for _ in range(1000):
        service, key = chance.choice(SERVED), "".join(chance.choices("1a:/?#@[]&=%.", k=3)) + "hunter2"
        assert index_from(f"{service}://:{quote(key, safe='')}@db.example")._address.key == key
        try:
            shown = index_from(f"{service}://:{key}@db.example").name
        except InputError as error:
            shown = str(error)
        assert "hunter2" not in shown


def test_an_index_is_passed_through_and_anything_else_is_refused():
    index = index_from("qdrant://:memory:")
    assert index_from(index) is index
    with pytest.raises(InputError, match="int lacks name, lag"):
        index_from(5)


@pytest.mark.parametrize("service", SERVED)
def test_a_missing_client_names_its_extra(service, monkeypatch):
    monkeypatch.setattr("retentive.checks.find_spec", lambda module: None)
    with pytest.raises(MissingExtraError, match=rf"retentive\[{service}\]"):
        index_from(f"{service}://db")


def test_no_client_is_imported_until_it_is_used():
    program = f"""
import sys
from retentive.index.vector_index import index_from
for service in {SERVED}:
    index_from(f"{{service}}://:key@db.example").close()
print(*{{"qdrant_client", "chromadb", "redis", "weaviate", "pinecone", "grpc"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "\n"


def test_each_index_in_memory_is_its_own():
    with closing(index_from("qdrant://:memory:")) as first, closing(index_from("qdrant://:memory:")) as second:
        first.upsert(ONE, [1], unit_vectors(1))
        assert (first.count(ONE), second.count(ONE)) == (1, 0)


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "a file").touch()
    with pytest.raises(StoreError, match="folder that it can write"):
        index_from(f"qdrant://{tmp_path}/a%20file").count(ONE)
