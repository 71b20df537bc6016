"""Gathers messages into conversations, from a list of them or from a log."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from retentive.transfer.readers.fields import list_in, text_in, time_in
from retentive.transfer.readers.items import Conversation, Item, Json, Problem, attempt
from retentive.transfer.readers.messages import parse_message
from retentive.transfer.readers.threads import ThreadNames

THREAD_KEYS = ("conversation_id", "thread_id", "session_id", "thread")
_BATCH = 1000


def transcript(
    position: str,
    values: Iterable[Any],
    parse: Callable[[Any], Json | None],
    names: ThreadNames,
    thread: str | None = None,
    at: datetime | None = None,
) -> Iterator[Item]:
    """Yield a problem for each bad message, then the conversation of the good ones."""
    messages, places = [], []
    for number, value in enumerate(values, 1):
        for result in attempt(place := f"{position}, message {number}", parse, value):
            if isinstance(result, Problem):
                yield result
            else:
                messages.append(result)
                places.append(place)
    if messages:
        name = thread or names.name(messages)
        yield Conversation(position, name, messages, at or messages[0].get("at"), places, named=bool(thread))


def read_messages(position: str, values: list[Any], names: ThreadNames) -> Iterator[Item]:
    return transcript(position, values, parse_message, names)


def read_request(position: str, record: Json, names: ThreadNames) -> Iterator[Item]:
    """Read an object with `messages`: an API request, or a line of a fine-tuning file."""
    thread = text_in(record, *THREAD_KEYS, "id", "uuid")
    if thread and thread.isdecimal():  # a row number, which another file will use again
        thread = None
    at = time_in(record, "at", "timestamp", "created_at", "create_time")
    return transcript(position, list_in(record, "messages"), parse_message, names, thread, at)


@dataclass
class _Draft:
    thread: str | None
    named: bool
    places: list[str] = field(default_factory=list)
    messages: list[Json] = field(default_factory=list)


class Log:
    """Messages that arrive one at a time, perhaps from several threads."""

    def __init__(self, names: ThreadNames) -> None:
        self._names = names
        self._drafts: dict[str | None, _Draft] = {}
        self._count = 0

    def add(self, position: str, thread: str | None, message: Json | None) -> Iterator[Conversation]:
        if message is None:
            return
        draft = self._drafts.setdefault(thread, _Draft(thread, named=thread is not None))
        draft.places.append(position)
        draft.messages.append(message)
        self._count += 1
        if self._count % _BATCH == 0:
            yield from self._release_identified()

    def finish(self) -> Iterator[Conversation]:
        drafts, self._drafts = self._drafts, {}
        yield from (self._release(draft) for draft in drafts.values() if draft.messages)

    def _release_identified(self) -> Iterator[Conversation]:
        """Messages with ids can be stored in batches. Those without are only recognised as a whole."""
        for thread, draft in list(self._drafts.items()):
            if draft.messages and all("id" in message for message in draft.messages):
                yield self._release(draft)
                if thread is not None:  # an unnamed draft stays, to keep the name that it was given
                    del self._drafts[thread]

    def _release(self, draft: _Draft) -> Conversation:
        messages, places, draft.messages, draft.places = draft.messages, draft.places, [], []
        draft.thread = draft.thread or self._names.name(messages)
        return Conversation(places[0], draft.thread, messages, messages[0].get("at"), places, draft.named)
