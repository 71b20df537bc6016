"""Turns what a caller passes to `observe` into clean, redacted messages."""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Any

from retentive import checks
from retentive.errors import InputError
from retentive.records import Skipped
from retentive.storage.messages import StoredMessage, digest
from retentive.text import block
from retentive.text.requests import opts_out
from retentive.text.secrets import REDACTED, answers_with_secret, redact

MessageLike = str | Mapping[str, Any]
PRIVATE = "the speaker asked for it not to be remembered"

_ROLES = {"user": "user", "assistant": "assistant", "system": "system", "tool": "tool"} | {
    "developer": "system",
    "function": "tool",
    "human": "user",
    "ai": "assistant",
}
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")


@dataclass
class Batch:
    thread: str
    lone: bool  # one message with neither id nor time, which is always new
    messages: list[StoredMessage] = field(default_factory=list)
    timed: set[str] = field(default_factory=set)  # the messages whose time is part of their identity
    skipped: list[Skipped] = field(default_factory=list)


@dataclass(frozen=True)
class _Said:
    role: str
    speaker: str | None
    text: str
    id: str | None = None
    at: datetime | None = None


def new_id() -> str:
    return secrets.token_hex(8)


def read(given: object, thread: str, at: datetime | None, now: datetime, before: str) -> Batch:
    """`before` is the thread's last stored message, which may have asked for a password."""
    items = _items(given)
    said = _flatten(items)
    batch = Batch(thread, lone=len(items) == 1 and not at and not any(one.id or one.at for one in said))
    private = False
    for one in said:
        text = REDACTED if answers_with_secret(before[-500:], one.text) else redact(block.strip(one.text))
        replies_to_private = private and one.role == "assistant"
        before, private = text, one.role == "user" and opts_out(text)
        if private or replies_to_private or not text.strip():
            batch.skipped.append(Skipped(one.id, PRIVATE if text.strip() else "it holds no text of its own"))
            continue
        message = StoredMessage(
            thread=thread,
            id=one.id or new_id(),
            id_given=one.id is not None,
            digest=digest(one.role, one.speaker, text),
            role=one.role,
            speaker=one.speaker,
            at=one.at or at or now,
            text=text,
        )
        batch.messages.append(message)
        if one.at or (at and len(items) == 1):
            batch.timed.add(message.id)
    batch.messages = list({message.id: message for message in batch.messages}.values())  # an id's last text wins
    return batch


def _items(given: object) -> list[object]:
    if isinstance(given, str | bytes | Mapping) or hasattr(given, "model_dump") or not isinstance(given, Iterable):
        return [given]
    items = list(islice(given, checks.BATCH_SIZE + 1))
    if len(items) > checks.BATCH_SIZE:
        raise InputError(f"One call takes at most {checks.BATCH_SIZE:,} messages. Send them in several calls.")
    return items


def _flatten(items: list[object]) -> list[_Said]:
    said: list[_Said] = []
    tools: dict[str, str] = {}
    for number, item in enumerate(items, 1):
        try:
            said += _unpack(item, tools)
        except InputError as error:
            raise InputError(f"Message {number}: {error} Nothing was stored.") from None
    if sum(len(one.text) for one in said) > checks.BATCH_LENGTH:
        raise InputError(f"One call takes at most {checks.BATCH_LENGTH:,} characters. Send them in several calls.")
    return said


def _unpack(item: object, tools: dict[str, str]) -> Iterator[_Said]:
    """Anthropic puts tool results inside a user's message. They are not the user's words, so they come apart."""
    message = _as_dict(item)
    role = _ROLES[checks.choice("role", message.get("role"), _ROLES)]
    id, at = checks.optional_name("id", message.get("id")), checks.optional_moment("at", message.get("at"))
    parts = _parts(message.get("content"))
    for call in [*parts, *_parts(message.get("tool_calls"))]:
        function = call.get("function", call)
        if isinstance(function, Mapping) and "name" in function:
            tools[str(call.get("id"))] = _speaker(function["name"]) or ""
    results = [part for part in parts if part.get("type") == "tool_result"]
    for number, result in enumerate(results, 1):
        tool = tools.get(str(result.get("tool_use_id")))
        yield _Said("tool", tool, _text(_parts(result.get("content"))), id and f"{id}#{number}", at)
    if (text := _text(parts)) or not results:
        speaker = _speaker(message.get("name") or message.get("speaker")) or tools.get(
            message.get("tool_call_id") or ""
        )
        yield _Said(role, speaker, text, id, at)


def _as_dict(item: object) -> Mapping[str, Any]:
    if isinstance(item, str):
        return {"role": "user", "content": item}
    message = item.model_dump() if hasattr(item, "model_dump") else item  # an SDK's own message object
    if not isinstance(message, Mapping):
        raise InputError(f"it must be text or a dict with role and content, not {type(item).__name__}.")
    match message.get("type"):  # items of OpenAI's Responses API that have no role
        case "function_call":
            return {
                "role": "assistant",
                "tool_calls": [{"id": message.get("call_id"), "name": message.get("name")}],
            }
        case "function_call_output":
            return {
                "role": "tool",
                "tool_call_id": str(message.get("call_id")),
                "content": message.get("output"),
            }
        case "reasoning":
            return {"role": "assistant"}
    if not message.keys() & {"content", "tool_calls", "function_call", "refusal"}:
        raise InputError('it has no "content". Write it like {"role": "user", "content": "Hello"}.')
    return {**message, "tool_call_id": str(message.get("tool_call_id"))}


def _parts(content: object) -> list[Mapping[str, Any]]:
    if content is None:
        return []
    parts: Any = content if isinstance(content, list | tuple) else [content]
    if not all(isinstance(part, str | Mapping) for part in parts):
        raise InputError("its content must be text or a list of parts.")
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]


def _text(parts: list[Mapping[str, Any]]) -> str:
    """The text parts, and any bare data such as a tool's JSON. Pictures, sound and reasoning are left out."""
    pieces = []
    for part in parts:
        if part.get("type") in _TEXT_PARTS or part.keys() == {"text"}:
            pieces.append(checks.text("its text", part.get("text") or "", checks.MESSAGE_LENGTH, blank=True))
        elif "type" not in part:
            pieces.append(_json(part))
    return checks.text("its text", "\n".join(filter(None, pieces)), checks.MESSAGE_LENGTH, blank=True)


def _json(part: Mapping[str, Any]) -> str:
    try:
        return json.dumps(part, ensure_ascii=False, default=str)
    except (TypeError, ValueError, RecursionError):
        raise InputError("its content cannot be written as JSON. Pass it as text.") from None


def _speaker(name: object) -> str | None:
    return redact(checks.text("name", name, checks.NAME_LENGTH, blank=True)).strip() or None if name else None
