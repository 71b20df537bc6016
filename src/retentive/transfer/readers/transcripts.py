"""Gathers a file's messages into conversations, and makes up stable ids where the file has none."""

import hashlib
import json
import re
import unicodedata
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from retentive.checks import MESSAGE_LENGTH
from retentive.errors import InputError
from retentive.messages import parser
from retentive.messages.parser import ParsedMessage
from retentive.text.secrets import REDACTED, answers_with_secret, redact
from retentive.transfer.readers import BadRecord, Item, Json, Problem, Transcript
from retentive.transfer.readers.fields import as_object, check_depth, list_in, text_in, time_in

_THREAD_KEYS = ("conversation_id", "thread_id", "session_id", "thread")
_TIME_KEYS = ("at", "timestamp", "created_at", "create_time")
_BATCH = 1000
_REMEMBERED = 100_000
_STEP = 4  # bytes of a trail for each message
_GREETING_WORD = re.compile(
    r"hi+|hello|hey|hiya|howdy|yo|greetings|good|morning|afternoon|evening|day|there|again|chatgpt|claude"
    r"|how|are|is|it|s|you|doing|going|today|what|up|anyone|can|could|i|me|need|have|a|some|quick|question"
    r"|help|please|start|test|ok|okay|yes|thanks|thank"
    r"|hola|buenos|buenas|días|bonjour|salut|hallo|guten|tag|morgen|ciao|olá|oi|hej|hei|привет|你好|こんにちは"
)


def parse_message(value: Any) -> ParsedMessage | None:
    """None if it says nothing.

    A file may write names, ids and times more freely than `observe` takes them. The fields that are tidied or passed
    over here go into the ids of imported messages, so reading them otherwise would make a second import add copies.
    """
    record = as_object(value, "the message")  # in a file, bare text is damage and not the user's words
    for call in list_in(record, "tool_calls"):
        as_object(call, "a tool call")
    check_depth(record)
    tidied = {"name": text_in(record, "name"), "speaker": None} | ({"type": None} if "role" in record else {})
    if "refusal" in record:
        tidied["refusal"] = text_in(record, "refusal") if record.get("content") is None else None
    try:
        message = parser.parse(record | tidied)
    except InputError as error:
        raise BadRecord(str(error)) from None
    if not (message.calls or (message.content and str(message.content).strip())):
        return None
    return replace(message, id=text_in(record, "id"), at=time_in(record, *_TIME_KEYS))


class ThreadNames:
    """Names a conversation by a hash of its opening, so that it keeps its name as it grows.

    The opening ends with the first thing the user says beyond a greeting. If a conversation that
    went another way has already taken that name, the opening is lengthened until the two differ.
    """

    def __init__(self) -> None:
        self._trails: OrderedDict[bytes, bytes] = OrderedDict()

    def name(self, messages: list[ParsedMessage]) -> str:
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


def read_messages(
    position: str,
    values: Iterable[Any],
    names: ThreadNames,
    parse: Callable[[Any], ParsedMessage | None] = parse_message,
    thread: str | None = None,
    at: datetime | None = None,
) -> Iterator[Item]:
    """Yield a problem for each bad message, then the conversation of the good ones."""
    messages, places = [], []
    for number, value in enumerate(values, 1):
        place = f"{position}, message {number}"
        try:
            if message := parse(value):
                messages.append(message)
                places.append(place)
        except BadRecord as error:
            yield Problem(place, str(error))
    if messages:
        name = thread or names.name(messages)
        yield Transcript(position, name, messages, at or messages[0].at, places, named=bool(thread))


def read_request(position: str, record: Json, names: ThreadNames) -> Iterator[Item]:
    """Read an object with `messages`: an API request, or a line of a fine-tuning file."""
    thread = text_in(record, *_THREAD_KEYS, "id", "uuid")
    if thread and thread.isdecimal():  # a row number, which another file will use again
        thread = None
    at = time_in(record, *_TIME_KEYS)
    return read_messages(position, list_in(record, "messages"), names, thread=thread, at=at)


class MessageLog:
    """Messages that arrive one at a time, perhaps from several threads."""

    def __init__(self, names: ThreadNames) -> None:
        self._names = names
        self._waiting: dict[str | None, list[tuple[str, ParsedMessage]]] = {}  # by thread, with their positions
        self._made_up: str | None = None  # the name of the conversation that has no id, once a batch of it has gone
        self._count = 0

    def read_message(self, position: str, record: Json) -> Iterator[Transcript]:
        return self.add(position, text_in(record, *_THREAD_KEYS), parse_message(record))

    def add(self, position: str, thread: str | None, message: ParsedMessage | None) -> Iterator[Transcript]:
        """Messages with ids can be stored in batches. Those without are only recognised as a whole."""
        if message is None:
            return
        self._waiting.setdefault(thread, []).append((position, message))
        self._count += 1
        if self._count % _BATCH == 0:
            ready = [name for name, waiting in self._waiting.items() if all(one.id for _, one in waiting)]
            yield from map(self._release, ready)

    def finish(self) -> Iterator[Transcript]:
        yield from map(self._release, list(self._waiting))
        self._made_up = None

    def _release(self, thread: str | None) -> Transcript:
        waiting = self._waiting.pop(thread)
        places, messages = [place for place, _ in waiting], [message for _, message in waiting]
        if not (name := thread):
            name = self._made_up = self._made_up or self._names.name(messages)
        return Transcript(places[0], name, messages, messages[0].at, places, named=bool(thread))


def with_ids(messages: list[ParsedMessage], *, trust_numbers: bool) -> list[ParsedMessage]:
    """Name each message that has no id by all that was said up to it, so that only a true repeat is known."""
    keeps = [message.id and (trust_numbers or not message.id.isdecimal()) for message in messages]
    if all(keeps):
        return messages
    return [
        message if keep else replace(message, id=digest[:8].hex())
        for message, keep, digest in zip(messages, keeps, _running_digests(messages), strict=True)
    ]


def _running_digests(messages: list[ParsedMessage]) -> Iterator[bytes]:
    """A hash of the first message, of the first two, and so on. Secrets stay out: a hash lets one test guesses."""
    running, text = hashlib.blake2b(digest_size=12), ""
    for message in messages:
        said = _text(message)[:MESSAGE_LENGTH]
        text = REDACTED if answers_with_secret(text[-500:], said) else redact(said)
        at = message.at.timestamp() if message.at else None
        running.update(json.dumps([message.role, message.speaker, at, text]).encode())
        yield running.digest()


def _end_of_opening(messages: list[ParsedMessage]) -> int:
    for index, message in enumerate(messages):
        if message.role == "user" and not _is_greeting(_text(message)):
            return index
    return len(messages) - 1


def _is_greeting(text: str) -> bool:
    return all(_GREETING_WORD.fullmatch(word[0]) for word in re.finditer(r"\w+", text.lower()))


def _text(message: ParsedMessage) -> str:
    """What a message says, whether it is written as a string or as parts."""
    return " ".join(unicodedata.normalize("NFC", parser.raw_text(message)).split())
