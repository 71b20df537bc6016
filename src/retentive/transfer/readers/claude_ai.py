"""Claude.ai's export."""

from collections.abc import Iterator
from typing import Any

from retentive.transfer.readers.fields import as_object, list_in, required_text_in, text_in, time_in
from retentive.transfer.readers.items import BadRecord, Item, Json
from retentive.transfer.readers.messages import parse_message
from retentive.transfer.readers.threads import ThreadNames
from retentive.transfer.readers.transcripts import transcript


def read_conversation(position: str, record: Json, names: ThreadNames) -> Iterator[Item]:
    thread, at = text_in(record, "uuid"), time_in(record, "created_at")
    return transcript(position, list_in(record, "chat_messages"), _message, names, thread, at)


def _message(value: Any) -> Json | None:
    message = as_object(value, "the message")
    if not message.keys() & {"content", "text"}:
        raise BadRecord("`content` is missing")
    return parse_message(
        {
            "role": required_text_in(message, "sender"),
            "content": message.get("content") or message.get("text"),  # older exports have only `text`
            "id": message.get("uuid"),
            "created_at": message.get("created_at"),
        }
    )
