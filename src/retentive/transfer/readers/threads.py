"""Stable names for conversations and messages that have no id."""

import hashlib
import json
import re
import unicodedata
from collections import OrderedDict
from collections.abc import Iterator

from retentive.checks import MESSAGE_LENGTH
from retentive.text.secrets import REDACTED, answers_with_secret, redact
from retentive.transfer.readers.items import Json

_REMEMBERED = 100_000
_STEP = 4  # bytes of a trail for each message
_GREETING_WORD = re.compile(
    r"hi+|hello|hey|hiya|howdy|yo|greetings|good|morning|afternoon|evening|day|there|again|chatgpt|claude"
    r"|how|are|is|it|s|you|doing|going|today|what|up|anyone|can|could|i|me|need|have|a|some|quick|question"
    r"|help|please|start|test|ok|okay|yes|thanks|thank"
    r"|hola|buenos|buenas|días|bonjour|salut|hallo|guten|tag|morgen|ciao|olá|oi|hej|hei|привет|你好|こんにちは"
)


class ThreadNames:
    """Names a conversation by a hash of its opening, so that it keeps its name as it grows.

    The opening ends with the first thing the user says beyond a greeting. If a conversation that
    went another way has already taken that name, the opening is lengthened until the two differ.
    """

    def __init__(self) -> None:
        self._trails: OrderedDict[bytes, bytes] = OrderedDict()

    def name(self, messages: list[Json]) -> str:
        digests = list(_running_digests(messages))
        trail = b"".join(digest[:_STEP] for digest in digests)
        for digest in digests[_end_of_opening(messages) :]:
            shorter, longer = sorted((trail, self._trails.get(digest, b"")), key=len)
            if longer.startswith(shorter):
                self._trails[digest] = longer
                break
        if len(self._trails) > _REMEMBERED:
            self._trails.popitem(last=False)
        return f"chat-{digest.hex()}"


def with_ids(messages: list[Json], *, trust_numbers: bool) -> list[Json]:
    """Name each message that has no id by all that was said up to it, so that only a true repeat is known."""
    keeps = ["id" in message and (trust_numbers or not message["id"].isdecimal()) for message in messages]
    if all(keeps):
        return messages
    return [
        message if keep else message | {"id": digest[:8].hex()}
        for message, keep, digest in zip(messages, keeps, _running_digests(messages), strict=True)
    ]


def _running_digests(messages: list[Json]) -> Iterator[bytes]:
    """A hash of the first message, of the first two, and so on. Secrets stay out: a hash lets one test guesses."""
    running, text = hashlib.blake2b(digest_size=12), ""
    for message in messages:
        said = _text(message)[:MESSAGE_LENGTH]
        text = REDACTED if answers_with_secret(text[-500:], said) else redact(said)
        at = message["at"].timestamp() if "at" in message else None
        running.update(json.dumps([message["role"], message.get("name"), at, text]).encode())
        yield running.digest()


def _end_of_opening(messages: list[Json]) -> int:
    for index, message in enumerate(messages):
        if message["role"] == "user" and not _is_greeting(_text(message)):
            return index
    return len(messages) - 1


def _is_greeting(text: str) -> bool:
    return all(_GREETING_WORD.fullmatch(word[0]) for word in re.finditer(r"\w+", text.lower()))


def _text(message: Json) -> str:
    """What a message says, whether it is written as a string or as parts."""
    content = message["content"] or ""
    if not isinstance(content, str):
        content = " ".join(str(part.get("text") or part.get("content") or "") for part in content)
    return " ".join(unicodedata.normalize("NFC", content).split())
