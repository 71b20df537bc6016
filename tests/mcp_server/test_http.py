"""The SDK's client against the application that `retentive serve` runs."""

import asyncio
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from starlette.applications import Starlette
from starlette.routing import Route

from retentive import AccessError, Retentive
from retentive.integrations.mcp import http_app
from retentive.integrations.tools import MemoryTools
from tests.server.harness import running, serving


@asynccontextmanager
async def connected(base, secret, mode="auto"):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {secret}"}, trust_env=False, timeout=120) as http,
        Client(streamable_http_client(f"{base}/mcp", http_client=http), mode=mode) as client,
    ):
        yield client


async def answer(client, tool, **arguments):
    return (await client.call_tool(tool, arguments)).content[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_memory_survives_a_restart_for_its_key_alone(open_store, mode):
    text, first = "Đào lives in Łódź 🌱", open_store()
    ada, reader, bo = (
        first.keys.create(user=user, access=access).secret
        for user, access in [("ada", "write"), ("ada", "read"), ("bo", "write")]
    )

    async def write(base):
        async with connected(base, ada, mode) as client:
            assert text in await answer(client, "remember", text=text, key="friend")

    async def read(base):
        async with connected(base, reader, mode) as hers, connected(base, bo, mode) as his:
            assert [len((await client.list_tools()).tools) for client in (hers, his)] == [3, 7]
            assert (await hers.call_tool("remember", {"text": "Tea"})).is_error
            found = await asyncio.gather(*(answer(client, "recall", query="Łódź") for client in [hers, his] * 4))
            assert [text in one for one in found] == [True, False] * 4
            profiles = [(await client.read_resource("retentive://profile")).contents[0].text for client in (hers, his)]
            assert [text in one for one in profiles] == [True, False]

    with serving(first) as base:
        asyncio.run(write(base))
    first.close()
    with serving(open_store()) as base:
        asyncio.run(read(base))


def test_any_host_can_serve_it_and_is_asked_about_each_request(ada):
    allowed = {"Bearer ada"}

    def resolve(headers):
        if headers.get("Authorization") not in allowed:
            raise AccessError("Sign in first.")
        return ada, False

    async def converse(base):
        async with connected(base, "ada") as client:
            assert "No memories" in await answer(client, "list")
            allowed.clear()
            with pytest.raises(MCPError, match="Sign in first"):
                await answer(client, "list")

    mcp = http_app(resolve)
    with running(Starlette(routes=[Route("/mcp", mcp)], lifespan=mcp.lifespan)) as base:
        asyncio.run(converse(base))


def test_the_tools_work_through_a_servers_client(db):
    with serving(db) as base, Retentive(base, api_key=db.keys.create(user="ada").secret) as client:
        tools = MemoryTools(client.scope(user="ada"))
        tools.call("remember", {"text": "Ada lives in Oslo", "key": "home"})
        assert "It superseded" in tools.call("remember", {"text": "Ada lives in Lisbon", "key": "home"})
        for found in (tools.call("list"), tools.call("recall", {"query": "home"})):
            assert "(fact): home = Ada lives in Lisbon" in found
        assert tools.call("forget", {"id": "missing"}).startswith("Error: There is no memory")
