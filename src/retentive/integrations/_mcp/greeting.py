"""Answers a client's opening requests while the SDK is still being imported.

The answers are the ones that the SDK would give. Anything unusual is left to it.
"""

import json
from collections.abc import Callable, Iterable
from typing import Any

from retentive.integrations._definitions import Json
from retentive.integrations._mcp import catalog

REPLAYED = "retentive-replayed"  # the id of a request that the SDK must hear, but that has had its answer
_HANDSHAKE_VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
_ENVELOPE_VERSION = "2026-07-28"  # it has no handshake: each request names its version
_META = "io.modelcontextprotocol/"


def greet(lines: Iterable[str], send: Callable[[str], object], *, read_only: bool) -> list[str] | None:
    """Read up to the first request that needs the SDK. Returns the lines that it must hear, or None at the end."""
    greeter, backlog = _Greeter(read_only), []
    for line in lines:
        message = _parsed(line)
        if "method" in message and "id" not in message:
            backlog.append(line)
        elif (result := greeter.result(message)) is None:
            return [*backlog, line]
        else:
            send(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}) + "\n")
            if message["method"] == "initialize":
                backlog.append(json.dumps(message | {"id": REPLAYED}))
    return None


class _Greeter:
    def __init__(self, read_only: bool) -> None:
        self._initialized = False
        self._identity = {"name": catalog.NAME, "version": catalog.version()}
        self._offer = {"capabilities": catalog.CAPABILITIES, "instructions": catalog.INSTRUCTIONS}
        self._listings = {
            "tools/list": catalog.tools(read_only=read_only),
            "resources/list": catalog.resources(),
            "resources/templates/list": {"resourceTemplates": []},
        }

    def result(self, message: Json) -> Json | None:
        match message:
            case {"jsonrpc": "2.0", "id": int() | str(), "method": str(method)}:
                params = message.get("params")
                return self._after_handshake(method) if self._initialized else self._opening(method, params)
        return None

    def _after_handshake(self, method: str) -> Json | None:
        return {} if method == "ping" else self._listings.get(method)

    def _opening(self, method: str, params: Any) -> Json | None:
        match method, params:
            case "initialize", {
                "protocolVersion": version,
                "capabilities": dict(),
                "clientInfo": {"name": str(), "version": str()},
            } if version in _HANDSHAKE_VERSIONS:
                self._initialized = True
                return self._offer | {"protocolVersion": version, "serverInfo": self._identity}
            case _, {"_meta": dict(meta)} if meta.get(f"{_META}protocolVersion") == _ENVELOPE_VERSION:
                return self._enveloped(method)
        return None

    def _enveloped(self, method: str) -> Json | None:
        discovery = self._offer | {"supportedVersions": [_ENVELOPE_VERSION]}
        result = discovery if method == "server/discover" else self._listings.get(method)
        envelope = {"resultType": "complete", "cacheScope": "private", "ttlMs": 0}
        return result and result | envelope | {"_meta": {f"{_META}serverInfo": self._identity}}


def _parsed(line: str) -> Json:
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}
