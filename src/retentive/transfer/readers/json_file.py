"""Tells the JSON formats apart, record by record."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any, TextIO

from retentive.transfer import export_format
from retentive.transfer.readers import chatgpt, claude_ai, claude_code, graphs
from retentive.transfer.readers.fields import text_in
from retentive.transfer.readers.items import BadRecord, Item, Json, Problem, until_hopeless
from retentive.transfer.readers.json_stream import Place, records
from retentive.transfer.readers.mem0 import Mem0
from retentive.transfer.readers.messages import is_message, parse_message
from retentive.transfer.readers.own import OwnExport
from retentive.transfer.readers.threads import ThreadNames
from retentive.transfer.readers.transcripts import THREAD_KEYS, Log, read_messages, read_request

_Reader = Callable[[str, Any], Iterable[Item]]
_PATIENCE = 100  # unknown records at the start of a file, before it is refused


class Unrecognised(Exception):
    """A file holds no record of a known format."""

    def __init__(self, first: Problem | None) -> None:
        self.first = first


class JsonFile:
    def __init__(self, names: ThreadNames) -> None:
        self._names = names
        self._log = Log(names)
        self._mem0 = Mem0()
        self._own = OwnExport()
        self._session: str | None = None
        self._list_line: int | None = None
        self._recognised = False

    def read(self, text: TextIO) -> Iterator[Item]:
        """Yield the file's items, holding problems back until it proves to be of a known format."""
        held: list[Item] = []
        for item in self._items(text):
            held.append(item)
            if self._recognised:
                yield from held
                held.clear()
            elif len(held) > _PATIENCE:
                break
        if not self._recognised:
            raise Unrecognised(next((item for item in held if isinstance(item, Problem)), None))
        yield from held

    def _items(self, text: TextIO) -> Iterator[Item]:
        read = ([record] if isinstance(record, Problem) else self._record(*record) for record in records(text))
        yield from until_hopeless(chain.from_iterable(read))
        yield from self._log.finish()
        yield from self._mem0.finish()
        yield from self._own.finish()

    def _record(self, place: Place, value: Any) -> Iterator[Item]:
        if not (found := self._identify(value)):
            yield Problem(place.describe(), "is not a conversation, a message or a memory")
            return
        self._recognised = True
        noun, read = found
        if noun == "message" and place.list_line != self._list_line:  # each list is a conversation
            self._list_line = place.list_line
            yield from self._log.finish()
        position = place.describe(noun)
        try:
            yield from read(position, value)
        except BadRecord as error:
            yield Problem(position, str(error))

    def _identify(self, value: Any) -> tuple[str, _Reader] | None:
        """What to call this record, and how to read it."""
        match value:
            case {"format": export_format.FORMAT}:
                return "record", self._own.read_header
            case {"record": str(), "scope": _} | {"record": "end", "counts": _}:
                return "record", self._own.read_record
            case _ if self._own.is_open:
                return "record", self._own.read_record
            case list() if self._recognised or any(isinstance(each, dict) and is_message(each) for each in value):
                return "conversation", partial(read_messages, names=self._names)
            case {"mapping": _}:
                return "conversation", partial(chatgpt.read_conversation, names=self._names)
            case {"chat_messages": _}:
                return "conversation", partial(claude_ai.read_conversation, names=self._names)
            case {"messages": list()}:
                return "conversation", partial(read_request, names=self._names)
            case {"type": "entity"} | {"entityType": _}:
                return "entity", graphs.read_entity
            case {"type": "relation"} | {"relationType": _}:
                return "relation", graphs.read_relation
            case {"memory": _} if "content" not in value:
                return "memory", self._mem0.read_memory
            case {"source": _, "relationship": _}:
                return "relation", self._mem0.hold_relation
            case dict() if claude_code.is_line(value):
                return "message", self._read_log_line
            case dict() if is_message(value):
                return "message", self._read_message
            case {"type": str()} if self._session:  # Claude Code keeps adding kinds of bookkeeping
                return "message", self._read_log_line
        return None

    def _read_message(self, position: str, record: Json) -> Iterator[Item]:
        return self._log.add(position, text_in(record, *THREAD_KEYS), parse_message(record))

    def _read_log_line(self, position: str, line: Json) -> Iterator[Item]:
        self._session = text_in(line, "sessionId") or self._session
        return self._log.add(position, self._session, claude_code.parse_line(line))
