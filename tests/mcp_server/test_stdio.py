"""`retentive mcp`, as a process. Each launch costs seconds, so each test checks several things."""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from mcp import Client, MCPError, StdioServerParameters

from tests.fakes import WordEmbedder

HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
ENVELOPE = {
    "_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
}
LISTINGS = ["tools/list", "resources/list", "resources/templates/list"]


class Wire:
    """A bare client, which sees every line of the server's output."""

    def __init__(self, process):
        self.process, self.count = process, 0

    def send(self, method, params=None, **more):
        message = {"jsonrpc": "2.0", "method": method, **more} | ({} if params is None else {"params": params})
        self.process.stdin.write(json.dumps(message).encode() + b"\n")
        self.process.stdin.flush()

    def receive(self):
        return json.loads(self.process.stdout.readline())

    def ask(self, method, params=None):
        self.count += 1
        self.send(method, params, id=self.count)
        answer = self.receive()
        assert answer["id"] == self.count
        return answer.get("result", answer.get("error"))

    def greet(self):
        result = self.ask("initialize", HELLO)
        self.send("notifications/initialized")
        return result

    def leave(self):
        self.process.stdin.close()
        assert self.process.wait() == 0
        return self.process.stdout.read()


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "gate"


@pytest.fixture
def launch(url, gate):
    with ExitStack() as running:

        def launch(held, *options):
            command = [sys.executable, "-m", "tests.mcp_server.held", held, gate, "mcp", "--db", url, *options]
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
            )
            running.enter_context(process)
            running.callback(process.kill)
            return Wire(process)

        yield launch


def test_the_real_client_shares_a_file_that_outlives_the_server(url, ada):
    text = "Đào lives in Łódź 🌱"

    def connect(*options, mode):
        arguments = ["-m", "retentive", "mcp", "--db", url, "--user", "ada", *options]
        legacy_locale = {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LC_ALL": "C"}
        launched = StdioServerParameters(command=sys.executable, args=arguments, env=os.environ | legacy_locale)
        return Client(launched, mode=mode)

    async def converse():
        async with connect(mode="auto") as writer:
            assert not (await writer.call_tool("remember", {"text": text, "key": "friend"})).is_error
            ada.remember("Water the basil", kind="task")
            assert "basil" in (await writer.call_tool("recall", {"query": "plants"})).content[0].text

        async with connect("--read-only", mode="legacy") as reader:
            assert [tool.name for tool in (await reader.list_tools()).tools] == ["context", "recall", "list"]
            assert (await reader.call_tool("remember", {"text": text})).is_error
            uris = [resource.uri for resource in (await reader.list_resources()).resources]
            profile, tasks = [(await reader.read_resource(uri)).contents[0].text for uri in uris]
            assert f"friend = {text}" in profile and "(open task): Water the basil" in tasks
            with pytest.raises(MCPError, match="no such resource"):
                await reader.read_resource("retentive://users/bo")

    asyncio.run(converse())
    assert ada.get(key="friend").text == text


def test_the_handshake_needs_no_sdk_and_says_what_the_sdk_says(launch, gate):
    wire = launch("sdk", "--read-only")
    early = [wire.greet(), *map(wire.ask, ["ping", *LISTINGS])]
    gate.touch()
    assert wire.ask("tools/call", {"name": "list"})["isError"] is False
    assert [wire.greet(), *map(wire.ask, ["ping", *LISTINGS])] == early
    assert wire.leave() == b""


def test_so_does_discovery_and_a_store_that_cannot_be_opened_is_an_error(launch, gate, path):
    path.write_text("This is no database")
    wire = launch("sdk", "--read-only")
    early = [wire.ask(method, ENVELOPE) for method in ["server/discover", *LISTINGS]]
    gate.touch()
    failed = wire.ask("tools/call", ENVELOPE | {"name": "list"})
    assert failed["isError"] and path.name in failed["content"][0]["text"]
    assert [wire.ask(method, ENVELOPE) for method in ["server/discover", *LISTINGS]] == early

    path.unlink()
    assert not wire.ask("tools/call", ENVELOPE | {"name": "list"})["isError"]


def test_an_early_search_waits_for_the_model_and_only_protocol_comes_out(launch, gate, open_store, tmp_path):
    project = open_store(embedder=WordEmbedder()).scope(project=str(tmp_path))
    project.remember("Tea \ufffd at four \\ud83d 🌱")
    wire = launch("model", "--repo", tmp_path, "--read-only")
    wire.greet()
    wire.send("tools/call", {"name": "recall", "arguments": {"query": "tea \ud83d \0 \\ud83d 🌱"}}, id="search")
    wire.process.stdin.write(b"\xff not JSON\n")
    assert len(wire.ask("tools/list")["tools"]) == 3
    gate.touch()
    assert "Tea \ufffd at four \\ud83d 🌱" in wire.receive()["result"]["content"][0]["text"]
    assert wire.leave() == b""


def test_it_ends_with_its_client_while_a_model_loads(launch, gate, open_store):
    open_store(embedder=WordEmbedder()).scope(user="ada").remember("Tea at four")
    wire = launch("model", "--user", "ada")
    wire.greet()
    while not gate.with_suffix(".waiting").exists():  # nobody has asked, so this is the warm-up
        assert wire.process.poll() is None
        time.sleep(0.02)
    wire.send("tools/call", {"name": "recall", "arguments": {"query": "tea"}}, id="search")
    wire.ask("ping")
    assert b"Tea" not in wire.leave()


def test_it_ends_with_a_client_that_says_nothing(launch):
    assert launch("sdk").leave() == b""
