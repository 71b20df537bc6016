"""Reads messages in the shapes that OpenAI's, Anthropic's and LangChain's libraries give them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any

from retentive import checks
from retentive.errors import InputError
from retentive.text.secrets import redact

_ALIASES = {"developer": "system", "function": "tool", "human": "user", "ai": "assistant"}
_ROLES = {role: role for role in ("user", "assistant", "system", "tool")} | _ALIASES
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")


@dataclass(frozen=True)
class Said:
    """One message, not yet redacted."""

    role: str
    speaker: str | None
    text: str
    id: str | None = None
    at: datetime | None = None


def listed(given: object) -> list[object]:
    if isinstance(given, str | bytes | Mapping) or hasattr(given, "model_dump") or not isinstance(given, Iterable):
        return [given]
    items = list(islice(given, checks.BATCH_SIZE + 1))
    if len(items) > checks.BATCH_SIZE:
        raise InputError(f"One call takes at most {checks.BATCH_SIZE:,} messages. Send them in several calls.")
    return items


def flatten(items: list[object]) -> list[Said]:
    said: list[Said] = []
    tools: dict[str, str] = {}
    for number, item in enumerate(items, 1):
        try:
            said += _unpack(item, tools)
        except InputError as error:
            raise InputError(f"Message {number}: {error} Nothing was stored.") from None
    if sum(len(one.text) for one in said) > checks.BATCH_LENGTH:
        raise InputError(f"One call takes at most {checks.BATCH_LENGTH:,} characters. Send them in several calls.")
    return said


def _unpack(item: object, tools: dict[str, str]) -> Iterator[Said]:
    """Anthropic puts tool results inside a user's message. They are not the user's words, so they come apart."""
    message = _as_dict(item)
    role = _ROLES[checks.choice("role", message.get("role"), _ROLES)]
    id, at = checks.optional_name("id", message.get("id")), checks.optional_moment("at", message.get("at"))
    parts = _parts(message.get("content"))
    tools |= _tool_names([*parts, *_parts(message.get("tool_calls"))])
    results = [part for part in parts if part.get("type") == "tool_result"]
    for number, result in enumerate(results, 1):
        tool = tools.get(str(result.get("tool_use_id")))
        yield Said("tool", tool, _text(_parts(result.get("content"))), id and f"{id}#{number}", at)
    if (text := _text(parts) or _text(_parts(message.get("refusal")))) or not results:
        tool = tools.get(str(message.get("tool_call_id"))) if role == "tool" else None
        yield Said(role, _speaker(message.get("name") or message.get("speaker")) or tool, text, id, at)


def _tool_names(calls: list[Mapping[str, Any]]) -> dict[str, str]:
    """Each tool call's id, with the name of its tool."""
    names = {}
    for call in calls:
        function = call.get("function", call)
        if call.get("id") and isinstance(function, Mapping) and (name := _speaker(function.get("name"))):
            names[str(call["id"])] = name
    return names


def _unwrapped(value: object) -> object:
    """An SDK's own object becomes a dict."""
    return value.model_dump() if hasattr(value, "model_dump") else value


def _as_dict(item: object) -> Mapping[str, Any]:
    if isinstance(item, str):
        return {"role": "user", "content": item}
    message = _unwrapped(item)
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
                "tool_call_id": message.get("call_id"),
                "content": message.get("output"),
            }
        case "reasoning":
            return {"role": "assistant"}
    if not message.keys() & {"content", "tool_calls", "function_call", "refusal"}:
        raise InputError('it has no "content". Write it like {"role": "user", "content": "Hello"}.')
    if "role" not in message and message.get("type") in tuple(_ROLES):  # LangChain
        return {**message, "role": message["type"]}
    return message


def _parts(content: object) -> list[Mapping[str, Any]]:
    if content is None:
        return []
    parts: Any = [_unwrapped(part) for part in (content if isinstance(content, list | tuple) else [content])]
    if not all(isinstance(part, str | Mapping) for part in parts):
        raise InputError("its content must be text or a list of parts.")
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]


def _text(parts: list[Mapping[str, Any]]) -> str:
    """The text parts, and any bare data such as a tool's JSON. Pictures, sound and reasoning are left out."""
    pieces = []
    for part in parts:
        if part.get("type") in _TEXT_PARTS or part.keys() == {"text"}:
            text = part.get("text") or part.get("refusal") or ""
            pieces.append(checks.text("its text", text, checks.MESSAGE_LENGTH, blank=True))
        elif "type" not in part:
            pieces.append(_json(part))
    return checks.text("its text", "\n".join(filter(None, pieces)), checks.MESSAGE_LENGTH, blank=True)


def _json(part: Mapping[str, Any]) -> str:
    try:
        return json.dumps(part, ensure_ascii=False, default=str)
    except (TypeError, ValueError, RecursionError):
        raise InputError("its content cannot be written as JSON. Pass it as text.") from None


def _speaker(name: object) -> str | None:
    cleaned = checks.text("name", name or "", checks.NAME_LENGTH, blank=True)
    return redact(cleaned).strip() or None
