"""Builders of small files in each format, and shorthands for reading them."""

import io
import json
import zipfile
from typing import Any

from retentive.transfer.readers import Item, Note, Problem, Transcript
from retentive.transfer.readers.sources import read


def items(data: Any, **options: Any) -> list[Item]:
    """Read bytes, text, or any other value as JSON."""
    if not isinstance(data, bytes):
        data = (data if isinstance(data, str) else json.dumps(data)).encode()
    return list(read(io.BytesIO(data), **options))


def conversations(found: list[Item]) -> list[Transcript]:
    return [item for item in found if isinstance(item, Transcript)]


def notes(found: list[Item]) -> list[Note]:
    return [item for item in found if isinstance(item, Note)]


def problems(found: list[Item]) -> dict[str, str]:
    return {item.position: item.reason for item in found if isinstance(item, Problem)}


def contents(found: list[Item]) -> list[list[Any]]:
    return [[message.content for message in each.messages] for each in conversations(found)]


def as_chat(transcript: Transcript) -> list[dict[str, Any]]:
    return [{"role": message.role, "content": message.text} for message in transcript.messages]


def lines(*records: Any) -> str:
    """JSON Lines. A string is written as it is."""
    return "".join(f"{record if isinstance(record, str) else json.dumps(record)}\n" for record in records)


def chat(*texts: str) -> list[dict[str, Any]]:
    return [{"role": ("user", "assistant")[turn % 2], "content": text} for turn, text in enumerate(texts)]


def said(role: str, *parts: Any, **fields: Any) -> dict[str, Any]:
    """A message of ChatGPT's export."""
    return {"author": {"role": role}, "content": {"content_type": "text", "parts": list(parts)}} | fields


def chatgpt(*messages: dict[str, Any], thread: str = "c1") -> dict[str, Any]:
    """A conversation of ChatGPT's export with one branch, whose nodes are n0 (the root), n1 and so on."""
    mapping: dict[str, Any] = {"n0": {"id": "n0", "parent": None, "message": None}}
    for number, message in enumerate(messages, 1):
        mapping[f"n{number}"] = {"id": f"n{number}", "parent": f"n{number - 1}", "message": message}
    return {
        "id": thread,
        "create_time": 1_700_000_000,
        "mapping": mapping,
        "current_node": f"n{len(messages)}",
    }


def log_line(kind: str, content: Any, **fields: Any) -> dict[str, Any]:
    """A line of a Claude Code log."""
    return {"type": kind, "sessionId": "s1", "message": {"role": kind, "content": content}} | fields


def zipped(files: dict[str, Any]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, value in files.items():
            archive.writestr(name, value if isinstance(value, bytes) else json.dumps(value))
    return buffer.getvalue()
