"""What only a server's client does. The behavioural suite checks that it is otherwise a store like any other."""

import asyncio
import inspect
import io
import json
import os
import subprocess
import sys
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from starlette.responses import PlainTextResponse, RedirectResponse

from retentive import AccessError, AsyncRetentive, InputError, NotFoundError, Policy, Retentive, Scope, StoreError
from retentive.client import Keys
from retentive.remote import transport
from retentive.remote.operations import OPERATIONS
from retentive.server.app import create_app
from retentive.server.rest import method_of
from tests.server.harness import running
from tests.support import texts


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(transport, "_WAITS", (0, 0, 0))


@pytest.fixture
def behind(db, opened):
    """An admin's client, whose requests first meet the given faults, one each. Also the paths that were asked for."""

    def behind(*faults):
        app, waiting, asked = create_app(db), list(faults), []

        async def proxy(connection, receive, send):
            if connection["type"] == "http":
                asked.append(connection["path"])
                if waiting:
                    return await waiting.pop(0)(app, connection, receive, send)
            return await app(connection, receive, send)

        return opened(Retentive(opened(running(proxy)), api_key=db.keys.create(access="admin").secret)), asked

    return behind


@pytest.fixture
def proxy(base, monkeypatch):
    """The requests that reach a proxy which the environment names. It forwards plain HTTP, and refuses tunnels."""
    seen = []

    class Forwarder(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(f"GET {self.path}")
            reply = httpx.get(base + self.path.removeprefix(base), headers=dict(self.headers), trust_env=False)
            self.send_response_only(reply.status_code)
            self.end_headers()
            self.wfile.write(reply.content)

        def do_CONNECT(self):
            seen.append(f"CONNECT {self.path}")
            self.send_response_only(403)
            self.end_headers()

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with HTTPServer(("127.0.0.1", 0), Forwarder) as server:
        for name in ("HTTP_PROXY", "HTTPS_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield seen
        server.shutdown()


def answering(response):
    return lambda app, *exchange: response(*exchange)


async def reply_cut_off(app, connection, receive, send):
    await app(connection, receive, lambda message: asyncio.sleep(0))
    await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"100")]})


@pytest.mark.parametrize("facade", [Retentive, Scope, Keys])
def test_every_call_has_its_route(facade):
    routed = {method_of(operation) for operation in OPERATIONS}
    names = {name for name, member in vars(facade).items() if inspect.isfunction(member) and member not in routed}
    assert {name for name in names if name[0] != "_"} <= {"scope", "close", "warm", "copy_to"}


def test_the_environment_names_the_server_and_the_key(db, base, monkeypatch):
    monkeypatch.setenv("RETENTIVE_URL", base)
    with pytest.raises(AccessError, match="RETENTIVE_API_KEY"):
        Retentive()
    monkeypatch.setenv("RETENTIVE_API_KEY", db.keys.create().secret)
    with Retentive() as remote:
        assert isinstance(remote, Retentive) and isinstance(remote.scope(user="ada"), Scope)
        remote.scope(user="ada").observe("I row")
    assert texts(db.scope(user="ada").memories()) == ["I row"]


@pytest.mark.parametrize(
    "option", [{"policy": Policy()}, {"embedder": "x"}, {"curator": "local"}, {"reranker": True}, {"index": "x"}]
)
def test_the_servers_options_are_refused(base, option):
    with pytest.raises(InputError, match="server's to choose"):
        Retentive(base, api_key="key", **option)


@pytest.mark.parametrize(
    "rest", ["", "ada:hunter2@localhost", "localhost:x", "localhost:99999", "local host", "a..b", "localhost/#hunter2"]
)
def test_a_malformed_url_is_refused_and_not_repeated(rest):
    with pytest.raises(InputError) as raised:
        Retentive(f"http://{rest}", api_key="key")
    assert "hunter2" not in str(raised.value)


def test_it_needs_no_extra_and_loads_no_model(db, base):
    code = """import sys, retentive
ada = retentive.Retentive().scope(user="ada")
ada.observe("I row")
print(ada.recall("row")[0].text, *sys.modules, sep="\\n")"""
    variables = os.environ | {"RETENTIVE_URL": base, "RETENTIVE_API_KEY": db.keys.create().secret}
    answer, *loaded = subprocess.check_output([sys.executable, "-c", code], env=variables, text=True).splitlines()
    assert answer == "I row"
    assert not {"onnxruntime", "tokenizers", "huggingface_hub", "httpx", "pydantic", "starlette"} & set(loaded)


def test_the_http_library_is_loaded_only_for_a_server(tmp_path):
    code = "import sys, retentive.cli; retentive.Retentive(sys.argv[1]).scopes(); print('httpx2' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path / "store.db"], text=True).strip() == "False"


def test_the_environments_proxy_is_used_unless_the_host_is_exempt(base, client, proxy, monkeypatch):
    assert client(access="admin").keys.list() and proxy == [f"GET {base}/v1/keys"]
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert client(access="admin").keys.list() and len(proxy) == 1


def test_https_asks_the_proxy_for_a_tunnel(base, proxy):
    remote = Retentive(base.replace("http", "https"), api_key="key")
    with remote, pytest.raises(StoreError, match=r"Cannot reach.*403.*proxy"):
        remote.keys.list()
    assert set(proxy) == {f"CONNECT {base.removeprefix('http://')}"}


def test_a_malformed_proxy_is_explained_and_not_repeated(client, proxy, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", "ftp://ada:hunter2@127.0.0.1")
    with pytest.raises(StoreError, match="HTTP_PROXY") as raised:
        client().scopes()
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("id", [".", ".."])
def test_an_id_of_dots_reaches_no_other_route(behind, id):
    remote, asked = behind()
    with pytest.raises(NotFoundError, match="no memory"):
        remote.scope(user="ada").archive(id)
    assert asked == [f"/v1/memories/{id}/archive"]


def test_an_imports_reply_is_split_only_at_line_feeds_and_must_end(behind):
    refusal = json.dumps({"error": {"code": "input", "message": "One\u2028line"}}, ensure_ascii=False)
    replies = (PlainTextResponse(f"{line}\n") for line in (refusal, '{"progress": {}, "done": 0}'))
    remote, _ = behind(*map(answering, replies))
    with pytest.raises(InputError, match="One\u2028line"):
        remote.import_file(io.BytesIO(b"text"))
    with pytest.raises(StoreError):
        remote.import_file(io.BytesIO(b"text"))


def test_it_can_be_awaited(db, base):
    async def main():
        async with AsyncRetentive(base, api_key=db.keys.create(access="admin").secret) as remote:
            ada = remote.scope(user="ada")
            await asyncio.gather(*(ada.remember(f"Note {number}", reconcile=False) for number in range(3)))
            async for _ in (listing := ada.memories()):
                break
            [found] = await remote.scopes(user="ada")
            assert len(await found.memories(after=listing.cursor)) == 2
            assert (await remote.keys.link(user="ada")).key.is_link

    asyncio.run(main())


def test_a_time_in_a_filter_stays_a_time(client):
    ada = client().scope(user="ada")
    ada.remember("Due", metadata={"due": "2025-01-01T23:00:00-05:00"}, reconcile=False)
    assert texts(ada.memories(where={"due": {"gte": datetime(2025, 1, 2, tzinfo=UTC)}})) == ["Due"]
    assert texts(ada.memories(where={"due": {"in": [datetime(2025, 1, 2, 4, tzinfo=UTC)]}})) == ["Due"]
    assert texts(ada.memories(where={"due": {"gte": "2025-01-02"}})) == []


def test_a_folder_is_imported_and_a_backup_downloaded(client, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "one.csv").write_text("text\nI keep bees\n")
    (folder / "two.json").write_text(json.dumps([{"role": "user", "content": "I row"}]))
    remote = client(all_tenants=True, access="admin")
    report = remote.import_file(folder, into=remote.scope(user="ada"))
    assert (report.memories, report.messages) == (2, 1)
    remote.backup(copy := tmp_path / "copy.db")
    with Retentive(copy) as restored:
        assert sorted(texts(restored.scope(user="ada").memories())) == ["I keep bees", "I row"]
    assert copy.stat().st_mode & 0o077 == 0


def test_a_write_whose_reply_is_lost_is_retried_and_happens_once(ada, behind):
    busy = PlainTextResponse("", 429, {"Retry-After": "0"})
    remote, asked = behind(reply_cut_off, answering(PlainTextResponse("Bad gateway", 502)), answering(busy))
    outcome = remote.scope(user="ada").observe("I row")
    assert len(asked) == 4 and texts(outcome.added) == texts(ada.messages()) == ["I row"]


def test_what_cannot_be_repeated_safely_is_not(db, behind):
    remote, _ = behind(reply_cut_off)
    with pytest.raises(StoreError, match="Lost the connection"):
        remote.keys.create(name="spare")
    assert [key.name for key in db.keys.list()].count("spare") == 1


def test_a_download_that_is_cut_off_leaves_no_file(behind, tmp_path):
    with pytest.raises(StoreError, match="cut off"):
        behind(reply_cut_off)[0].export(tmp_path / "out.jsonl")
    assert not (tmp_path / "out.jsonl").exists()


@pytest.mark.parametrize(
    "response", [RedirectResponse("/elsewhere", 307), PlainTextResponse("<html>"), PlainTextResponse("[]", 404)]
)
def test_a_redirect_or_another_servers_answer_is_an_error(behind, response):
    remote, asked = behind(answering(response))
    with pytest.raises(StoreError):
        remote.scope(user="ada").recall("anything")
    assert asked == ["/v1/recall"]


def test_a_server_that_has_stopped_is_an_error(db):
    with running(create_app(db)) as url:
        remote = Retentive(url, api_key=db.keys.create().secret)
        assert remote.scope(user="ada").tasks() == []
    with remote, pytest.raises(StoreError, match="Cannot reach"):
        remote.scope(user="ada").tasks()
