"""Requests that are large, or never finished, cost the server nothing once they are over."""

import gc
import json
import socket
import time
import tracemalloc
from functools import wraps
from urllib.parse import urlsplit

import pytest

from retentive import Retentive, Scope
from retentive.server import middleware
from tests.server.harness import serving

SIZE = 1 << 20
TIMEOUT = 1.5
HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
FORM = "application/x-www-form-urlencoded"


def tool_call(**arguments):
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "recall", "arguments": arguments}}


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/v1/recall", lambda text: json.dumps({"query": [text]}), 400),
        ("/v1/recall", lambda text: text, 400),
        ("/v1/memories", lambda text: json.dumps({"text": "x", "kind": text}), 400),
        ("/v1/related", lambda text: json.dumps({"entity": text}), 500),
        ("/v1/import", lambda text: f'[{{"{text}', 400),
        ("/mcp", lambda text: text, 400),
        ("/mcp", lambda text: json.dumps(tool_call(query=[text])), 200),
        ("/sign-in", lambda text: f"key={text[:-100]}", 403),
        ("/sign-in", lambda text: f"key={text}{text[:100]}", 400),
    ],
    ids=["argument", "json", "write", "crash", "import", "mcp-json", "mcp-tool", "form", "large-field"],
)
def test_a_refused_request_is_freed_without_the_collector(api, monkeypatch, path, body, status):
    monkeypatch.setattr(Scope, "related", wraps(Scope.related)(lambda scope, entity: 1 / 0))
    content, headers = body("x" * SIZE).encode(), HEADERS | ({"Content-Type": FORM} if path == "/sign-in" else {})
    api.post(path, content=content, headers=headers)  # so that whatever is loaded once is not counted
    gc.disable()
    tracemalloc.start()
    try:
        statuses = {api.post(path, content=content, headers=headers).status_code for _ in range(4)}
        api.get("/v1/key")  # the last reply may come before its request has been let go
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert statuses == {status} and kept < SIZE


@pytest.fixture
def impatient(db, monkeypatch):
    monkeypatch.setattr(middleware, "READ_TIMEOUT", TIMEOUT)
    with serving(db) as url:
        yield url


@pytest.fixture
def dial(impatient, opened):
    """A connection on which some text has been sent."""

    def dial(text):
        connection = opened(socket.create_connection(("127.0.0.1", urlsplit(impatient).port), timeout=30))
        connection.sendall(text.encode())
        return connection

    return dial


def head(path, secret, kind="application/json"):
    headers = HEADERS | {"Host": "localhost", "Authorization": f"Bearer {secret}", "Content-Length": 100}
    lines = (f"{name}: {value}\r\n" for name, value in (headers | {"Content-Type": kind}).items())
    return f"POST {path} HTTP/1.1\r\n{''.join(lines)}\r\n"


def until_closed(connection):
    return b"".join(iter(lambda: connection.recv(4096), b""))


def test_half_sent_headers_and_bodies_time_out(db, dial):
    secret = db.keys.create(user="ada").secret
    unanswered = [dial(""), dial("POST /v1/rec"), dial(head("/v1/recall", secret)[:-2])]
    stalled = [dial(head(path, secret) + "{") for path in ("/v1/recall", "/v1/import", "/mcp")]
    stalled.append(dial(head("/sign-in", secret, FORM) + "key="))
    answered = [dial(head("/v1/recall", "wrong")), dial("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n")]
    for connection in answered:
        assert connection.recv(12) in (b"HTTP/1.1 401", b"HTTP/1.1 200")
        while not connection.recv(4096).endswith(b"}"):
            pass
        connection.sendall(b"G")  # more of the refused body, or the start of another request
    assert {until_closed(connection) for connection in unanswered + answered} == {b""}
    for reply in map(until_closed, stalled):
        assert reply.startswith(b"HTTP/1.1 408") and b'"code":"timeout"' in reply


def test_headers_that_trickle_time_out(dial):
    connection = dial("GET /health HTTP/1.1\r\nPadding: ")
    with pytest.raises(ConnectionError):
        for _ in range(300):
            connection.sendall(b"x")
            time.sleep(0.1)


def test_a_slow_upload_is_not_cut_off(db, http, impatient):
    def pieces():
        for piece in (b"text\n", *[b"word "] * 20):
            time.sleep(TIMEOUT / 15)
            yield piece

    api = http(db.keys.create(user="ada").secret, impatient)
    assert api.post("/v1/import", content=pieces()).json()["memories"] == 1


def test_a_long_reply_is_not_cut_off(db, curator, impatient, tmp_path):
    extract = curator._extract
    curator._extract = lambda turn: time.sleep(TIMEOUT * 1.5) or extract(turn)
    (file := tmp_path / "talk.json").write_text(json.dumps([{"role": "user", "content": "I keep bees"}]))
    with Retentive(impatient, api_key=db.keys.create(user="ada").secret) as remote:
        assert remote.import_file(file).messages == 1
