"""The API as any HTTP client meets it."""

import json
import logging
from functools import wraps

import pytest

from retentive import Scope
from tests.server.harness import serving


def code(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_pages_follow_their_cursors(ada, api):
    written = [ada.remember(f"Note {number}", reconcile=False).id for number in range(4)]
    first = api.post("/v1/memories/list", json={"limit": 2}).json()
    ada.forget(written[1])
    last = api.post("/v1/memories/list", json={"limit": 2, "after": first["next"]}).json()
    assert [item["id"] for item in first["items"] + last["items"]] == written
    assert (first["next"], last["next"]) == (first["cursors"][1], None)


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("POST", "/v1/recall", b"{not json", (400, "input")),
        ("POST", "/v1/recall", b"[" * 100_000, (400, "input")),
        ("POST", "/v1/recall", b"\xff\xfe\xfd", (400, "input")),
        ("POST", "/v1/recall", b"{}", (400, "input")),
        ("POST", "/v1/recall", b'{"query": "x", "limt": 3}', (400, "input")),
        ("POST", "/v1/recall?user=bo", b'{"query": "x"}', (400, "input")),
        ("POST", "/v1/forget", b'{"containing": "cabin", "dry_run": "false"}', (400, "input")),
        ("POST", "/v1/memories/list", b'{"limit": 0}', (400, "input")),
        ("GET", "/v1/audit?after=nonsense", None, (400, "input")),
        ("GET", "/v1/profile?user=ada&user=bo", None, (400, "input")),
        ("GET", "/v1/memories/a%2Fb", None, (404, "not_found")),
        ("GET", "/v1/nothing", None, (404, "not_found")),
        ("GET", "/v1/recall", None, (405, "wrong_method")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_every_error_has_one_format(api, method, path, body, expected):
    assert code(api.request(method, path, content=body)) == expected


def test_a_file_is_imported_and_exported_as_it_is(api):
    assert api.post("/v1/import", content="text\nI keep bees\n").json()["memories"] == 1
    reply = api.get("/v1/export", params={"format": "markdown"})
    assert "I keep bees" in reply.text and reply.headers["retentive-records"] == "1"
    assert reply.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/v1/profile", "/mcp", "/sign-in", "/metrics", "/openapi.json"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "localhost.evil.example"},
        {"Host": "evil.example@localhost"},
        {"Origin": "https://evil.example"},
        {"Origin": "http://127.0.0.1:1", "Sec-Fetch-Site": "same-site"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(api, path, headers):
    assert code(api.get(path, headers=headers)) == (403, "forbidden")


def test_a_named_host_and_its_own_origin_are_let_in(db, http):
    with serving(db, allow_hosts=["Memory.Example"], is_ready=lambda: False) as url:
        api = http(db.keys.create(user="ada").secret, url)
        assert api.get("/v1/profile", headers={"Host": "memory.example", "Origin": "https://memory.example"}).is_success
        assert api.get("/health", headers={"Host": "pod.internal"}).is_success
        assert code(api.get("/ready")) == (503, "store")


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(db, ada, http):
    with serving(db, max_body=1000, max_upload=5000) as url:
        api = http(db.keys.create(user="ada").secret, url)
        api.headers["Accept"] = "application/json, text/event-stream"
        for path, size in {"/v1/messages": 1001, "/mcp": 1001, "/sign-in": 1001, "/v1/import": 5001}.items():
            kind = "application/x-www-form-urlencoded" if path == "/sign-in" else "application/json"
            for body in (b"x" * size, iter([b"x" * size])):
                assert code(api.post(path, content=body, headers={"Content-Type": kind})) == (413, "too_large"), path
        assert api.post("/v1/import", content="text\n" + "word " * 400).json()["memories"] == 1


def test_each_key_has_its_own_rate(db, http):
    with serving(db, rate_limit=0.001) as url:
        ada, bo, guesser = (http(s, url) for s in (*(db.keys.create(user=u).secret for u in ("ada", "bo")), "guess"))
        assert [guesser.get(path).status_code for path in ("/v1/key", "/v1/key", "/sign-in")] == [401, 429, 429]
        assert [ada.get(path).status_code for path in ("/v1/key", "/v1/key", "/mcp", "/health")] == [200, 429, 429, 200]
        assert bo.get("/v1/key").is_success
        refusal = bo.get("/v1/key")
        assert code(refusal) == (429, "rate_limited") and int(refusal.headers["retry-after"]) > 0


def test_logs_and_metrics_hold_nothing_that_a_caller_wrote(db, http, caplog, monkeypatch):
    made, word = db.keys.create(), "quillwater"
    monkeypatch.setattr(Scope, "tasks", wraps(Scope.tasks)(lambda scope: {}[scope.labels.user]))
    with caplog.at_level(logging.INFO, "retentive.server"), serving(db) as url:
        api = http(made.secret, url)
        api.post("/v1/messages", json={"user": word, "messages": word})
        api.get(f"/v1/memories/{word}", params={"user": word})
        api.get(f"/{word}")
        crash, metrics = api.get("/v1/tasks", params={"user": word}), api.get("/metrics").text
    assert code(crash) == (500, "internal") and "KeyError" in caplog.text
    assert f"key={made.key.id}" in caplog.text and "GET /v1/memories/{id} 404" in caplog.text
    assert 'retentive_requests_total{method="POST",route="/v1/messages",status="200"} 1.0' in metrics
    assert not any(text in caplog.text + metrics + crash.text for text in (word, made.secret))


def test_readiness_follows_the_store(db, api):
    assert api.get("/ready").json() == {"status": "ready"}
    db.close()
    assert code(api.get("/ready")) == code(api.get("/v1/key")) == (503, "store")
    assert api.get("/health").is_success


def test_a_read_is_answered_in_the_middle_of_an_import(api, curator):
    answers, extract = [], curator._extract
    curator._extract = lambda turn: answers.append(api.post("/v1/recall", json={"query": "bees"})) or extract(turn)
    api.post("/v1/import", content=json.dumps([{"role": "user", "content": "I keep bees"}]))
    assert [[hit["text"] for hit in reply.json()["items"]] for reply in answers] == [["I keep bees"]]
