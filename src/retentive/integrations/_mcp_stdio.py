"""MCP on the standard streams: greet at once, load the rest meanwhile, and end when the client does.

The SDK takes longer to import than a handshake may, so the opening requests are answered here, as it would answer
them. Anything unusual is left to it.
"""

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import chain
from threading import Lock, Thread
from typing import TextIO

from retentive.errors import RetentiveError
from retentive.integrations._mcp_catalog import CAPABILITIES, IDENTITY, INSTRUCTIONS, listings
from retentive.integrations.tools import Json
from retentive.scope import Scope

_SURROGATE = r"\\u[dD][89a-fA-F][0-9a-fA-F]{2}"
_ESCAPE = re.compile(rf"(\\\\|\\u[dD][89abAB][0-9a-fA-F]{{2}}\\u[dD][c-fC-F][0-9a-fA-F]{{2}})|{_SURROGATE}")
_REPLAYED = "retentive-replayed"  # the id of a request that the SDK must hear, but that has had its answer
_HANDSHAKE_VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
_ENVELOPE_VERSION = "2026-07-28"  # it has no handshake: each request names its version
_META = "io.modelcontextprotocol/"
_ENVELOPE = {"resultType": "complete", "cacheScope": "private", "ttlMs": 0, "_meta": {f"{_META}serverInfo": IDENTITY}}
_OFFER: Json = {"capabilities": CAPABILITIES, "instructions": INSTRUCTIONS}


def serve(open_scope: Callable[[], Scope], load_models: Callable[[], None], *, read_only: bool) -> None:
    """Returns when the client leaves. Threads may still be loading a model then, so the caller must not wait."""
    incoming, outgoing = _take_streams()
    lock, cached = Lock(), cache(open_scope)  # a failure is not kept, so a store that comes back is picked up

    def opened() -> Scope:
        with lock:
            return cached()

    sdk = Thread(target=import_module, args=["retentive.integrations.mcp"], daemon=True)
    sdk.start()
    Thread(target=_warm, args=[opened, None if read_only else load_models, sdk], daemon=True).start()
    lines = map(_mended, incoming)
    with suppress(BrokenPipeError):
        if backlog := _greet(lines, outgoing.write, read_only=read_only):
            sdk.join()
            _hand_over(chain(backlog, lines), outgoing, opened, read_only)


def _take_streams() -> tuple[TextIO, TextIO]:
    """The protocol gets private copies in UTF-8. Whatever a library prints from now on goes to standard error."""
    incoming = open(os.dup(0), encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    outgoing = open(os.dup(1), "w", buffering=1, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    os.dup2(2, 1)
    return incoming, outgoing


def _mended(line: str) -> str:
    """The SDK refuses a whole request for one half of an emoji, which a client that cuts text short may send."""
    return _ESCAPE.sub(lambda found: found[1] or "\ufffd", line)


def _warm(open_scope: Callable[[], Scope], load_models: Callable[[], None] | None, after: Thread) -> None:
    after.join()
    try:
        open_scope().recall("warm up", limit=0)
        if load_models:
            load_models()
    except RetentiveError as error:
        print(f"Warning: {error}", file=sys.stderr)


def _hand_over(lines: Iterator[str], outgoing: TextIO, open_scope: Callable[[], Scope], read_only: bool) -> None:
    import anyio
    from mcp.server.stdio import stdio_server

    from retentive.integrations.mcp import McpCaller, build_server

    caller = McpCaller(open_scope, read_only)
    app, streams = build_server(lambda _: caller), _SdkStreams(lines, outgoing)

    async def run() -> None:
        async with stdio_server(anyio.wrap_file(streams), anyio.wrap_file(streams)) as (reading, writing):
            await app.run(reading, writing, app.create_initialization_options())

    anyio.run(run)


class _SdkStreams(io.StringIO):
    """The streams as the SDK sees them: the greeting is heard again, but not answered again."""

    def __init__(self, lines: Iterator[str], outgoing: TextIO) -> None:
        super().__init__()
        self._lines, self._outgoing = lines, outgoing

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return next(self._lines, "")

    def write(self, line: str, /) -> int:
        if f'"id":"{_REPLAYED}"' not in line:
            with suppress(BrokenPipeError):  # the end of the input follows
                self._outgoing.write(line)
        return len(line)


def _greet(lines: Iterable[str], send: Callable[[str], object], *, read_only: bool) -> list[str] | None:
    """Read up to the first request that needs the SDK. Returns the lines that it must hear, or None at the end."""
    results, initialized, backlog = listings(read_only=read_only), False, []
    for line in lines:
        message = _parsed(line)
        if "method" in message and "id" not in message:
            backlog.append(line)
        elif (result := _early_result(message, results, initialized)) is None:
            return [*backlog, line]
        else:
            send(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}) + "\n")
            if message["method"] == "initialize":
                initialized = True
                backlog.append(json.dumps(message | {"id": _REPLAYED}))
    return None


def _early_result(message: Json, listed: dict[str, Json], initialized: bool) -> Json | None:
    if message.get("jsonrpc") != "2.0" or not isinstance(message.get("id"), int | str):
        return None
    match message.get("method"), message.get("params"):
        case str(method), _ if initialized:
            return {} if method == "ping" else listed.get(method)
        case "initialize", {
            "protocolVersion": version,
            "capabilities": dict(),
            "clientInfo": {"name": str(), "version": str()},
        } if version in _HANDSHAKE_VERSIONS:
            return _OFFER | {"protocolVersion": version, "serverInfo": IDENTITY}
        case str(method), {"_meta": dict(meta)} if meta.get(f"{_META}protocolVersion") == _ENVELOPE_VERSION:
            discovery: Json = _OFFER | {"supportedVersions": [_ENVELOPE_VERSION]}
            result = discovery if method == "server/discover" else listed.get(method)
            return result and result | _ENVELOPE
    return None


def _parsed(line: str) -> Json:
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}
