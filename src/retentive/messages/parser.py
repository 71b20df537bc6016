"""The one reader of chat messages, in the shapes that OpenAI's, Anthropic's and LangChain's libraries give them.

`parse` reads one message. `flatten` reads a batch and checks it for storing. `spoken` reads only the dialogue.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Any, Literal

from retentive import checks
from retentive.errors import InputError
from retentive.text.secrets import redact

_ROLES = ("user", "assistant", "system", "developer", "tool")
_ALIASES = {"function": "tool", "human": "user", "ai": "assistant"}
_BODY_KEYS = {"content", "tool_calls", "function_call", "refusal"}
_TEXT_PARTS = ("text", "input_text", "output_text")
_ARGUMENT_KEYS = ("arguments", "input", "args")
_CALL_ITEMS = ("function_call", "custom_tool_call")  # these, and the next two, are items of OpenAI's Responses API
_RESULT_ITEMS = ("function_call_output", "custom_tool_call_output")
_INTERNAL_ITEMS = ("reasoning", "item_reference", "compaction")


@dataclass(frozen=True)
class ToolCall:
    id: Any
    name: str | None
    arguments: Any  # as given, often as JSON text; None if the call has no field for them
    api: Literal["chat", "responses", "anthropic"] | None

    def result(self, text: str, *, failed: bool) -> dict[str, Any]:
        """The answer, as the call's own API expects it."""
        if self.api == "anthropic":
            return {"type": "tool_result", "tool_use_id": self.id, "content": text, "is_error": failed}
        if self.api == "responses":
            return {"type": "function_call_output", "call_id": self.id, "output": text}
        return {"role": "tool", "tool_call_id": self.id, "content": text}


@dataclass(frozen=True)
class ParsedMessage:
    """One message, not yet redacted. Its speaker, id and time are as given, until `flatten` has checked them."""

    role: str
    text: str
    speaker: str | None = None
    id: str | None = None
    at: datetime | None = None
    calls: tuple[ToolCall, ...] = field(default=(), repr=False)
    results: tuple["ParsedMessage", ...] = ()  # Anthropic puts them inside a user's message, as if they were theirs
    call_id: Any = field(default=None, repr=False)  # of the call that a tool's message answers
    failed: bool | None = field(default=None, repr=False)
    content: Any = field(default=None, repr=False, compare=False)  # as given


# Batches, for storing


def listed(given: object) -> list[object]:
    if isinstance(given, str | bytes | Mapping) or hasattr(given, "model_dump") or not isinstance(given, Iterable):
        return [given]
    items = list(islice(given, checks.BATCH_SIZE + 1))
    if len(items) > checks.BATCH_SIZE:
        raise InputError(f"One call takes at most {checks.BATCH_SIZE:,} messages. Send them in several calls.")
    return items


def flatten(items: list[object]) -> list[ParsedMessage]:
    messages: list[ParsedMessage] = []
    tools: dict[str, str] = {}
    for number, item in enumerate(items, 1):
        try:
            messages += storable(parse(item), tools)
        except InputError as error:
            raise InputError(f"Message {number}: {error} Nothing was stored.") from None
    if sum(len(message.text) for message in messages) > checks.BATCH_LENGTH:
        raise InputError(f"One call takes at most {checks.BATCH_LENGTH:,} characters. Send them in several calls.")
    return messages


def storable(message: ParsedMessage, tools: dict[str, str]) -> list[ParsedMessage]:
    """The message, checked, with each tool result in it set apart. `tools` gathers the tools' names by call id."""
    id, at = checks.optional_name("id", message.id), checks.optional_moment("at", message.at)
    tools |= {str(call.id): name for call in message.calls if call.id and (name := _speaker(call.name))}

    def checked(one: ParsedMessage, id: str | None) -> ParsedMessage:
        text = checks.text("its text", one.text, checks.MESSAGE_LENGTH, blank=True)
        role = "system" if one.role == "developer" else one.role
        tool = tools.get(str(one.call_id)) if role == "tool" else None
        return ParsedMessage(role, text, _speaker(one.speaker) or tool, id, at)

    results = [checked(result, id and f"{id}#{number}") for number, result in enumerate(message.results, 1)]
    return [*results, checked(message, id)] if message.text or not results else results


def _speaker(name: object) -> str | None:
    if not name:
        return None
    return redact(checks.text("name", name, checks.NAME_LENGTH, blank=True)).strip() or None


# One message


def is_message(record: Mapping[str, Any]) -> bool:
    """Whether the record is meant as a message. It may still be malformed."""
    return "role" in record or _is_responses_item(record) or bool(_role(record) and record.keys() & _BODY_KEYS)


def parse(item: object) -> ParsedMessage:
    """Raises `InputError`, which never quotes the message."""
    if isinstance(item, ParsedMessage):
        return item
    message = {"role": "user", "content": item} if isinstance(item, str) else unwrapped(item)
    if not isinstance(message, Mapping):
        raise InputError(f"it must be text or a dict with role and content, not {type(item).__name__}.")
    if _is_responses_item(message):
        message = _as_chat_message(message)
    if not message.keys() & _BODY_KEYS:
        raise InputError('it has no "content". Write it like {"role": "user", "content": "Hello"}.')
    if not (role := _role(message)):
        raise InputError(f"its role must be one of: {', '.join(_ROLES)}.")
    content, refusal = message.get("content"), message.get("refusal")
    parts = _parts(content)
    return ParsedMessage(
        role,
        _text(parts) or _text(_parts(refusal)),
        message.get("name") or message.get("speaker"),
        message.get("id"),
        message.get("at"),
        calls=tuple(map(tool_call, _calls(message, parts))),
        results=tuple(_result(part) for part in parts if part.get("type") == "tool_result"),
        content=refusal if content is None else content,
        **_outcome(message),
    )


def tool_call(item: object) -> ToolCall:
    call = unwrapped(item)
    call = call if isinstance(call, Mapping) else {}
    function, kind = call.get("function"), call.get("type")
    fields = function if isinstance(function, Mapping) else call
    name, arguments = fields.get("name"), [fields[key] for key in _ARGUMENT_KEYS if key in fields]
    return ToolCall(
        call.get("call_id") or call.get("id"),
        name if isinstance(name, str) else None,
        next(filter(None, arguments), "") if arguments else None,
        "anthropic" if kind == "tool_use" else "responses" if kind == "function_call" else "chat" if function else None,
    )


def unwrapped(value: object) -> object:
    """An SDK's own object becomes a dict."""
    return value.model_dump() if hasattr(value, "model_dump") else value


def _role(message: object) -> str | None:
    given = get(message, "role") or get(message, "type")  # LangChain's word for it
    role = given.strip().lower() if isinstance(given, str) else ""
    return role if role in _ROLES else _ALIASES.get(role)


def _is_responses_item(record: Mapping[str, Any]) -> bool:
    """Is this one of the Responses API's items other than a message?"""
    kind = record.get("type")
    if "role" in record or not isinstance(kind, str):
        return kind in ("function_call", "function_call_output", "reasoning")
    return kind in _INTERNAL_ITEMS or kind.endswith(("_call", "_call_output")) or kind.startswith("mcp_")


def _as_chat_message(item: Mapping[str, Any]) -> dict[str, Any]:
    """Reasoning, and the calls of built-in tools, say nothing."""
    if item["type"] in _RESULT_ITEMS:
        kept = {key: item.get(key) for key in ("name", "call_id", "is_error")}
        return {"role": "tool", "content": item.get("output"), **kept}
    return {"role": "assistant", "tool_calls": [item] if item["type"] in _CALL_ITEMS else []}


def _calls(message: Mapping[str, Any], parts: list[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for part in (*parts, message):
        if part.get("type") == "tool_use" or (part.get("name") and part.keys() & _ARGUMENT_KEYS):
            yield part
    yield from _parts(message.get("tool_calls"))
    if (legacy := message.get("function_call")) and isinstance(legacy, Mapping):  # known only by its tool's name
        yield {"id": legacy.get("name"), "function": legacy}


def _result(part: Mapping[str, Any]) -> ParsedMessage:
    return ParsedMessage("tool", _text(_parts(part.get("content"))), **_outcome(part))


def _outcome(result: Mapping[str, Any]) -> dict[str, Any]:
    call_id = result.get("tool_use_id") or result.get("tool_call_id") or result.get("call_id")
    return {"call_id": call_id, "failed": result["is_error"] if isinstance(result.get("is_error"), bool) else None}


# Content


def raw_text(message: ParsedMessage) -> str:
    """Imports hash this into the ids that they make up. If it changed, a second import would add copies."""
    pieces = (
        part.get("text") or part.get("content") or ("" if "type" in part else part) for part in _parts(message.content)
    )
    return " ".join(map(str, pieces))


def with_prefix(content: Any, text: str) -> Any:
    """A copy of a message's content that opens with the text."""
    if not content or isinstance(content, str):
        return f"{text}\n\n{content}" if content else text
    parts = _as_list(content)
    kinds = [get(part, "type") for part in parts]
    kind = "input_text" if {"input_text", "input_image", "input_file"}.intersection(kinds) else "text"
    at = kinds.count("tool_result")  # Anthropic wants those first
    return [*parts[:at], {"type": kind, "text": text}, *parts[at:]]


def map_text(content: Any, change: Callable[[str], str]) -> Any:
    """A copy of a message's content with each text changed, and without the parts that this leaves empty."""
    match content:
        case str():
            return change(content)
        case list():
            return [changed for part in content if (changed := map_text(part, change)) != ""]
        case {"type": "text", "text": str(text)}:
            return (text := change(text)) and content | {"text": text}
        case {"type": "tool_result", "content": result}:
            return content | {"content": map_text(result, change)}
    return content


def _as_list(content: Any) -> list[Any]:
    return [] if content is None else list(content) if isinstance(content, list | tuple) else [content]


def _parts(content: object) -> list[Mapping[str, Any]]:
    parts: Any = [unwrapped(part) for part in _as_list(content)]
    if not all(isinstance(part, str | Mapping) for part in parts):
        raise InputError("its content must be text or a list of parts.")
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]


def _text(parts: list[Mapping[str, Any]]) -> str:
    """The text parts, and any bare data such as a tool's JSON. Pictures, sound and reasoning are left out."""
    pieces = (_words(part) if "type" in part or part.keys() == {"text"} else _json(part) for part in parts)
    return "\n".join(filter(None, pieces))


def _words(part: object) -> str:
    """What a text part says, and "" for any other part."""
    if isinstance(part, str):
        return part
    is_text = get(part, "type") in (*_TEXT_PARTS, "refusal") or (isinstance(part, Mapping) and part.keys() == {"text"})
    text = (get(part, "text") or get(part, "refusal") or "") if is_text else ""
    if not isinstance(text, str):
        raise InputError(f"its text must be text, not {type(text).__name__}.")
    return text


def _json(part: Mapping[str, Any]) -> str:
    try:
        return json.dumps(part, ensure_ascii=False, default=str)
    except (TypeError, ValueError, RecursionError):
        raise InputError("its content cannot be written as JSON. Pass it as text.") from None


# The dialogue, for hooks. A prompt is the model's to judge, so any object will do and what is unknown is passed over.


def get(value: object, name: str) -> Any:
    """A field of a dict or of an SDK's object."""
    return value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)


def spoken(message: object) -> ParsedMessage | None:
    """A user's message with only a picture still opens a turn. One with only a tool's result does not."""
    if (role := _role(message)) not in ("user", "assistant"):
        return None
    text, kinds = spoken_text(message), [get(part, "type") for part in _as_list(get(message, "content"))]
    opens_a_turn = role == "user" and "tool_result" not in kinds
    return ParsedMessage(role, text, get(message, "name")) if text or opens_a_turn else None


def spoken_text(message: object) -> str:
    """Bare data is left out, since it may be a tool's output.

    Typed text parts, where there are any, stand alone: a turn that is sent again must read as it was stored.
    """
    parts = _as_list(get(message, "content"))
    typed = "\n".join(_words(part) for part in parts if get(part, "type") in _TEXT_PARTS)
    return typed or "\n".join(filter(None, map(_words, parts))) or _words(get(message, "refusal"))


def calls_a_tool(message: object) -> bool:
    return bool(get(message, "tool_calls")) or get(message, "type") in _CALL_ITEMS
