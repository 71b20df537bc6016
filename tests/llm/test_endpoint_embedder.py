"""`OpenAIEmbedder`, through the real SDK."""

import pytest

from retentive import ModelError, OpenAIEmbedder
from tests.fakes import WordEmbedder
from tests.llm.server import KEY, Raw, error, keep_everything


@pytest.fixture
def embedder(server):
    return OpenAIEmbedder("tiny", base_url=server.url("openai"), api_key=KEY)


@pytest.fixture
def db(open_store, embedder):
    return open_store(embedder=embedder)


def test_vectors_come_back_in_the_order_of_their_texts(embedder, server):
    texts = ["bees", "a green van", "Łódź 🌱"]
    assert embedder.embed_documents(texts) == [vector.tolist() for vector in WordEmbedder().embed_documents(texts)]
    [request] = server.requests
    assert (request.body["model"], request.headers["authorization"]) == ("tiny", f"Bearer {KEY}")


def test_the_size_is_asked_for_once_and_only_when_needed(embedder, server):
    assert (embedder.name, server.requests) == ("openai:tiny", [])
    assert (embedder.dimensions, embedder.dimensions, len(server.requests)) == (96, 96, 1)


def test_a_string_and_the_environment_choose_the_endpoint(open_store, server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url("openai"))
    db = open_store(embedder="openai:tiny")
    ada = db.scope(user="ada")
    ada.observe(["My van is green", "I keep bees", "SMTP_PASSWORD=invented-value-987"], curate="never")

    assert ada.recall("bees")[0].text == "I keep bees"
    assert db.status().embedder == "openai:tiny"
    assert "invented-value" not in server.everything_sent()


def test_no_endpoint_names_the_variables():
    with pytest.raises(ModelError, match=r"OPENAI_API_KEY.*OPENAI_BASE_URL"):
        OpenAIEmbedder("tiny").embed_query("bees")


def test_a_rate_limit_is_retried(embedder, server):
    server.script = [error(429), error(503)]
    assert len(embedder.embed_query("bees")) == 96


@pytest.mark.parametrize(
    "fault",
    [
        error(401),
        error(500),
        Raw(200, "<p>Sign in</p>", "text/html"),
        Raw(200, '{"data": []}'),
        Raw(200, '{"data": [{"index": 0, "embedding": [0.6, 0.8]}]}'),
        Raw(200, '{"data": [{"index": 0, "embedding": [NaN]}]}'),
    ],
)
def test_a_fault_is_reported_and_loses_nothing(ada, db, server, fault):
    ada.observe("My van is green", curate="never")
    server.behaviour = lambda _: fault
    with pytest.raises(ModelError, match="saved"):
        ada.observe("I keep bees", curate="never")
    assert db.status().unembedded == 1

    server.behaviour = keep_everything
    assert ada.recall("bees")[0].text == "I keep bees"
