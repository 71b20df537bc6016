"""Messages, replies and stream events as OpenAI's and Anthropic's APIs shape them, as dicts or SDK objects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from retentive.errors import InputError
from retentive.integrations._turns import Line, joined

Ending = Literal["complete", "cut off", "tool call"]

_TEXT_PARTS = ("text", "input_text", "output_text")
_ENDINGS: dict[str, Ending] = {
    "stop": "complete",
    "end_turn": "complete",
    "stop_sequence": "complete",
    "completed": "complete",
    "tool_calls": "tool call",
    "function_call": "tool call",
    "custom_tool_call": "tool call",
    "tool_use": "tool call",
    "pause_turn": "tool call",
}


def lines(messages: Iterable[Any]) -> list[Line]:
    return [line for message in messages if (line := _line(message))]


def with_context(messages: Sequence[Any], block: str) -> list[Any]:
    """A copy with the block in the user's last message, the one place that every API has and none has cached."""
    copy = list(messages)
    asking = [at for at, message in enumerate(copy) if (line := _line(message)) and line.role == "user"]
    if block and asking:
        copy[asking[-1]] = _opening_with(block, copy[asking[-1]])
    elif block:  # a handoff may have folded it into a summary
        copy.append({"role": "user", "content": block})
    return copy


@dataclass
class Reply:
    """Until the model says why it stopped, a reply counts as cut off."""

    text: str = ""
    ending: Ending = "cut off"

    def read(self, response: Any) -> None:
        if isinstance(response, str):
            self.text, self.ending = response, "complete"
        elif choices := _get(response, "choices"):
            message = _get(choices[0], "message")
            self.text = _text(_get(message, "content"))
            self._end("tool_calls" if _get(message, "tool_calls") else _get(choices[0], "finish_reason"))
        elif (output := _get(response, "output")) is not None:
            self.text = joined(*(line.text for line in lines(output)))
            calls = [kind for item in output if (kind := _get(item, "type")) in _ENDINGS]
            self._end(calls[0] if calls else _get(response, "status"))
        elif reason := _get(response, "stop_reason"):
            self.text = _text(_get(response, "content"))
            self._end(reason)
        else:
            raise InputError(
                f"The model's reply is a {type(response).__name__}. Return text, or OpenAI's or Anthropic's "
                "response. For a stream, call stream() or astream()."
            )

    def add(self, event: Any) -> None:
        event = _get(event, "chunk") or event
        kind, delta = _get(event, "type"), _get(event, "delta")
        if isinstance(event, str):  # bare text has no end marker, so running out is its end
            self.text, self.ending = self.text + event, "complete"
        elif kind in ("response.completed", "response.incomplete"):
            self.read(_get(event, "response"))
        elif kind in ("content_block_delta", "message_delta"):
            self.text += _get(delta, "text") or ""
            self._end(_get(delta, "stop_reason"))
        for choice in _get(event, "choices") or ():
            if not _get(choice, "index"):
                self.text += _get(_get(choice, "delta"), "content") or ""
                self._end(_get(choice, "finish_reason"))

    def _end(self, reason: str | None) -> None:
        if reason:
            self.ending = _ENDINGS.get(reason, "cut off")


def _get(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else getattr(value, name, None)


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(_get(part, "text") for part in content or () if _get(part, "type") in _TEXT_PARTS)


def _line(message: Any) -> Line | None:
    """A user's message with only a picture still opens a turn. One with only a tool's result does not."""
    role, content = _get(message, "role"), _get(message, "content")
    if role not in ("user", "assistant"):
        return None
    text = _text(content)
    if text or (role == "user" and not any(_get(part, "type") == "tool_result" for part in content or ())):
        return Line(role, text, name=_get(message, "name"))
    return None


def _opening_with(block: str, message: Any) -> dict[str, Any]:
    fields = message if isinstance(message, dict) else message.model_dump(exclude_none=True)
    content = fields.get("content") or ""
    if isinstance(content, str):
        return fields | {"content": joined(block, content)}
    kinds = [_get(part, "type") for part in content]
    kind = "input_text" if {"input_text", "input_image", "input_file"}.intersection(kinds) else "text"
    at = kinds.count("tool_result")  # Anthropic wants those first
    return fields | {"content": [*content[:at], {"type": kind, "text": block}, *content[at:]]}
