"""A write that is sent again with its Idempotency-Key."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from retentive import Policy, Reading
from retentive.server import idempotency
from tests.fakes import WordEmbedder
from tests.server.harness import shared

pytestmark = pytest.mark.only_on("sqlite", "postgres")
NOTE = {"text": "My cabin is called Quillwater", "reconcile": False}
SAID = {"messages": "My cabin is called Quillwater", "thread": "quillwater"}


def send(api, route, body, key="one"):
    return api.post(f"/v1/{route}", json=body, headers={"Idempotency-Key": key})


@pytest.mark.parametrize(("route", "body"), [("memories", NOTE), ("messages", SAID)])
def test_duplicates_sent_at_once_to_two_servers_write_once(db, ada, open_store, curator, http, base, route, body):
    secret, start = db.keys.create(user="ada").secret, threading.Barrier(6)

    def attempt(api):
        start.wait()
        return send(api, route, body).json()

    twin = open_store(embedder=WordEmbedder(), curator=curator, policy=Policy(sensitive="keep"))
    with shared(twin) as other, ThreadPoolExecutor(6) as pool:
        first, *rest = pool.map(attempt, [http(secret, url) for url in (base, other) * 3])
    assert "error" not in first and rest == [first] * 5
    assert (len(list(ada.memories())), len(list(ada.messages()))) == (1, route == "messages")


def test_each_kind_of_reply_is_given_again(ada, api):
    id = send(api, "memories", NOTE, "first").json()["id"]
    for route, body in [
        (f"memories/{id}/feedback", {"helped": True}),
        ("documents", {"text": "Deploys are on Monday.", "source": "wiki"}),
        ("messages", {"messages": "I row"}),
        ("archive", {"everything": True}),
        ("forget", {"id": id}),
        ("pause", {}),
    ]:
        first, log = send(api, route, body, route), list(ada.audit())
        again = send(api, route, body, route)
        assert first.is_success and (again.status_code, again.text) == (first.status_code, first.text)
        assert list(ada.audit()) == log


def test_a_retry_after_forgetting_neither_shows_nor_restores(db, ada, api, backend, tmp_path):
    send(api, "memories", NOTE, "note")
    send(api, "messages", SAID, "said")
    ada.forget(thread="quillwater")
    ada.forget(containing="Quillwater")
    assert send(api, "memories", NOTE, "note").status_code == 404
    assert send(api, "messages", SAID, "said").json()["added"] == []
    assert [*ada.memories(status="all"), *ada.messages()] == []
    if backend == "sqlite":
        assert not any(b"quillwater" in file.read_bytes().lower() for file in tmp_path.glob("store.db*"))


def test_erasing_a_user_keeps_no_trace_of_their_requests(db, api):
    first = send(api, "memories", NOTE).json()
    db.erase(user="ada")
    assert send(api, "memories", NOTE).json()["id"] != first["id"]


def test_a_key_belongs_to_one_request_of_one_caller_for_a_day(db, ada, api, http, clock):
    send(api, "memories", NOTE)
    assert send(api, "memories", NOTE | {"text": "Another"}).status_code == 400
    send(http(db.keys.create(user="ada").secret), "memories", NOTE)
    clock.advance(days=1)
    send(api, "memories", NOTE)
    assert len(list(ada.memories())) == 3


def test_a_request_that_wrote_nothing_can_be_tried_again(ada, api):
    ada.pause()
    assert send(api, "memories", NOTE).status_code == 422
    ada.resume()
    assert send(api, "memories", NOTE).status_code == 200


def test_a_request_that_failed_after_writing_is_not_repeated(ada, api, curator):
    curator.broken = True
    assert [send(api, "messages", SAID).json()["error"]["code"] for _ in range(2)] == ["model", "model"]
    assert len(list(ada.messages())) == 1


def test_a_duplicate_does_not_wait_for_ever(ada, api, curator, monkeypatch):
    monkeypatch.setattr(idempotency, "PATIENCE", 0)
    duplicates = []
    curator._extract = lambda turn: duplicates.append(send(api, "messages", SAID)) or Reading([])
    assert send(api, "messages", SAID).status_code == 200
    assert [reply.status_code for reply in duplicates] == [409] and len(list(ada.messages())) == 1
