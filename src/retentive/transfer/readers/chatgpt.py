"""ChatGPT's export, in which a conversation is a tree of every edit and regenerated answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from retentive.messages.parser import ParsedMessage
from retentive.transfer.readers import BadRecord, Item, Json, Problem, Transcript
from retentive.transfer.readers.fields import as_object, list_in, object_in, text_in, time_in
from retentive.transfer.readers.transcripts import ThreadNames, parse_message, read_messages

_UNSPOKEN_CONTENT = (
    "user_editable_context",
    "model_editable_context",
    "thoughts",
    "reasoning_recap",
    "system_error",
)
_REASONING_TOOL = "a8km123"
_ENTITY = re.compile(r'\ue200(?:product_)?entity\ue202\["[^"\ue200]*",\s*"([^"\ue200]*)"[^\ue200\ue201]*\ue201')
_CITATION = re.compile(r" ?\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue20f]|【[\d:]+†[^【】]*】")


def read_conversation(position: str, record: Json, names: ThreadNames) -> Iterator[Item]:
    nodes = as_object(record["mapping"], "`mapping`")
    leaf = text_in(record, "current_node")
    branch = _branch(nodes, leaf if leaf in nodes else _newest_leaf(nodes))
    if branch and _is_cut_off(branch[0], nodes):
        yield Problem(position, "its chain of messages is broken; only those after the break were read")
    thread, at = text_in(record, "conversation_id", "id"), time_in(record, "create_time")
    for item in read_messages(position, branch, names, _message, thread, at):
        if isinstance(item, Transcript):
            _clamp_times(item.messages, item.at)
        yield item


def _is_cut_off(first: Any, nodes: Json) -> bool:
    """Does the tree have a root that the branch which starts at `first` never reached?"""
    roots = {_parent(node) for node in nodes.values()} - nodes.keys()
    return bool(roots - {_parent(first)})


def _branch(nodes: Json, leaf: str | None) -> list[Any]:
    """The nodes from the root to `leaf`."""
    path: dict[str, Any] = {}
    while leaf in nodes and leaf not in path:
        path[leaf] = nodes[leaf]
        leaf = _parent(nodes[leaf])
    return list(reversed(path.values()))


def _newest_leaf(nodes: Json) -> str | None:
    parents = {_parent(node) for node in nodes.values()}
    leaves = [key for key in reversed(nodes) if key not in parents]
    if nodes and not leaves:
        raise BadRecord("`mapping` is a loop, not a tree")
    return max(leaves, key=lambda key: _created(nodes[key]), default=None)


def _parent(node: Any) -> str | None:
    match node:
        case {"parent": str(parent)}:
            return parent
    return None


def _created(node: Any) -> float:
    match node:
        case {"message": {"create_time": int(seconds) | float(seconds)}}:
            return seconds
    return 0


def _message(value: Any) -> ParsedMessage | None:
    node = as_object(value, "the node")
    message = object_in(node, "message")
    if not message or _is_unspoken(message):
        return None
    author = object_in(message, "author")
    role, text = author.get("role"), _text(as_object(message.get("content"), "`content`"))
    return parse_message(
        {
            "role": role,
            "content": text if role == "user" else _CITATION.sub("", _ENTITY.sub(r"\1", text)).strip(),
            "name": author.get("name") if role == "tool" else None,
            "id": message.get("id") or node.get("id"),
            "create_time": message.get("create_time"),
        }
    )


def _is_unspoken(message: Json) -> bool:
    author, metadata = object_in(message, "author"), object_in(message, "metadata")
    return bool(
        author.get("role") == "system"
        or author.get("name") == _REASONING_TOOL
        or metadata.get("is_visually_hidden_from_conversation")
        or metadata.get("is_user_system_message")
        or message.get("channel") == "analysis"
        or object_in(message, "content").get("content_type") in _UNSPOKEN_CONTENT
        or (author.get("role") == "assistant" and message.get("recipient") not in (None, "", "all"))
    )


def _text(content: Json) -> str:
    """The typed parts and voice transcripts, without pictures and sound."""
    parts = list_in(content, "parts") or [content.get("text") or content.get("result")]
    texts = (part.get("text") if isinstance(part, dict) else part for part in parts)
    return "\n".join(text for text in texts if isinstance(text, str) and text)


def _clamp_times(messages: list[ParsedMessage], start: datetime | None) -> None:
    """An answer can be stamped before its question, and some messages are not stamped at all."""
    latest = messages[0].at or start
    for index, message in enumerate(messages):
        latest = max(filter(None, (latest, message.at)), default=None)
        messages[index] = replace(message, at=latest)
