"""Messages in the shapes of OpenAI's and Anthropic's APIs."""

from typing import Any

from retentive.transfer.readers.fields import (
    as_object,
    check_depth,
    list_in,
    object_in,
    required_text_in,
    text_in,
    time_in,
    without_blanks,
)
from retentive.transfer.readers.items import BadRecord, Json

_ROLES = ("user", "assistant", "system", "developer", "tool")
_ROLE_ALIASES = {"human": "user", "ai": "assistant", "function": "tool"}
_TEXT_PARTS = ("text", "input_text", "output_text")
_CALLS = ("function_call", "custom_tool_call")
_CALL_OUTPUTS = ("function_call_output", "custom_tool_call_output")
_INTERNAL_ITEMS = ("reasoning", "item_reference", "compaction")


def is_message(record: Json) -> bool:
    return "role" in record or _is_responses_item(record)


def parse_message(value: Any) -> Json | None:
    """Check a message and keep the fields that `observe` takes. None if it says nothing."""
    record = as_object(value, "the message")
    check_depth(record)
    if _is_responses_item(record):
        if record["type"] not in _CALLS + _CALL_OUTPUTS:
            return None
        record = record | _as_chat_fields(record)
    role, content, calls = _role(record), _content(record), _tool_calls(record)
    if not content and not calls:
        return None
    return {"role": role, "content": content} | without_blanks(
        tool_calls=calls,
        tool_call_id=text_in(record, "tool_call_id"),
        name=text_in(record, "name"),
        id=text_in(record, "id"),
        at=time_in(record, "at", "timestamp", "created_at", "create_time"),
    )


def _is_responses_item(record: Json) -> bool:
    """Is this one of the Responses API's items other than a message?"""
    kind = record.get("type")
    if "role" in record or not isinstance(kind, str):
        return False
    return kind in _INTERNAL_ITEMS or kind.endswith(("_call", "_call_output")) or kind.startswith("mcp_")


def _as_chat_fields(item: Json) -> Json:
    call_id = text_in(item, "call_id")
    if item["type"] in _CALL_OUTPUTS:
        return {"role": "tool", "content": item.get("output"), "tool_call_id": call_id}
    function = {"name": required_text_in(item, "name"), "arguments": item.get("arguments", item.get("input"))}
    call = {"id": call_id, "type": "function", "function": function}
    return {"role": "assistant", "name": None, "tool_calls": [call]}


def _role(record: Json) -> str:
    role = required_text_in(record, "role").lower()
    role = _ROLE_ALIASES.get(role, role)
    if role not in _ROLES:
        raise BadRecord(f"`role` is not one of {', '.join(_ROLES)}")
    return role


def _content(record: Json) -> str | list[Json] | None:
    if not record.keys() & {"content", "tool_calls", "function_call", "refusal"}:
        raise BadRecord("`content` is missing")
    match record.get("content"):
        case None:
            return text_in(record, "refusal")
        case str(text):
            return text if text.strip() else None
        case list(parts):
            return [_part(part) for part in parts]
        case {"type": str()} as part:
            return [_part(part)]
    raise BadRecord("`content` is neither text nor a list of parts")


def _part(value: Any) -> Json:
    if isinstance(value, str):
        return {"type": "text", "text": value}
    part = as_object(value, "a part of `content`")
    if not isinstance(part.get("type"), str):
        raise BadRecord("a part of `content` has no `type`")
    if part["type"] in _TEXT_PARTS and not isinstance(part.get("text"), str):
        raise BadRecord("a text part of `content` has no `text`")
    return part


def _tool_calls(record: Json) -> list[Json]:
    if legacy := object_in(record, "function_call"):
        return [{"type": "function", "function": legacy}]
    calls = [as_object(call, "a tool call") for call in list_in(record, "tool_calls")]
    for call in calls:
        object_in(call, "function")
    return calls
