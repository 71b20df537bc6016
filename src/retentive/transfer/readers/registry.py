"""Where readers are registered: tells a file's format, record by record, and hands each record to its reader."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any, TextIO

from retentive.messages.parser import is_message
from retentive.transfer import export_format
from retentive.transfer.readers import BadRecord, DateOrder, Item, Problem, chatgpt, claude, memory_stores
from retentive.transfer.readers.json_stream import RecordPosition, records
from retentive.transfer.readers.retentive_export import RetentiveExport
from retentive.transfer.readers.spreadsheet import find_header, read_table
from retentive.transfer.readers.transcripts import MessageLog, ThreadNames, read_messages, read_request

_Reader = Callable[[str, Any], Iterable[Item]]

_JSON_OPENING = re.compile(r'\s*[\[{]\s*[\[{"]')
_NEITHER = "it has neither JSON records nor a column headed text, memory, content or note"
KNOWN_FORMATS = (
    "Give a Retentive, ChatGPT or Claude.ai export, a Claude Code log, OpenAI or Anthropic messages, "
    "mem0's get_all output, an MCP memory.jsonl, or a CSV of memories."
)
_PATIENCE = 100  # unknown records at the start of a file, before it is refused
_MOST_PROBLEMS_RUNNING = 10_000


class BadFile(Exception):
    """The message completes a sentence that starts with the file's name."""


class EmptyFile(BadFile):
    """Among other files, it is passed over without a report."""


def read_text(head: str, text: TextIO, names: ThreadNames, order: DateOrder | None) -> Iterator[Item]:
    """Read one file as a table or as JSON, whichever its start, `head`, looks like."""
    like_json = _JSON_OPENING.match(head)
    if not like_json and (header := find_header(head)):
        rows = read_table(text, header, order)
        if (first := next(rows, None)) is None:
            raise EmptyFile("is empty below its header. Export it again.")
        yield from _until_hopeless(chain([first], rows))
    else:
        yield from _read_json(text, names, like_json=bool(like_json))


def _read_json(text: TextIO, names: ThreadNames, *, like_json: bool) -> Iterator[Item]:
    """Problems are held back until the file proves to be of a known format."""
    file, held = _JsonFile(names), []
    items = file.items(text)
    for item in items:
        held.append(item)
        if file.recognised or len(held) > _PATIENCE:
            break
    if file.recognised:
        return chain(held, items)
    if not (first := next((item for item in held if isinstance(item, Problem)), None)):
        raise EmptyFile("is empty. Export it again.")
    cause = f"{first.position} {first.reason}" if like_json else _NEITHER
    raise BadFile(f"is not in a known format: {cause}. {KNOWN_FORMATS}")


def _until_hopeless(items: Iterable[Item]) -> Iterator[Item]:
    """A file of nothing but bad records would otherwise fill the memory with their reports."""
    running = 0
    for item in items:
        yield item
        running = running + 1 if isinstance(item, Problem) else 0
        if running == _MOST_PROBLEMS_RUNNING:
            yield Problem(f"after {item.position}", f"is not read, since {running:,} bad records came before it")
            return


class _JsonFile:
    """One file may mix formats, so each record is identified by itself."""

    def __init__(self, names: ThreadNames) -> None:
        self._names = names
        self._log = MessageLog(names)
        self._claude_code = claude.CodeLog(self._log)
        self._mem0 = memory_stores.Mem0Export()
        self._own = RetentiveExport()
        self._list_line: int | None = None
        self.recognised = False

    def items(self, text: TextIO) -> Iterator[Item]:
        read = ([record] if isinstance(record, Problem) else self._record(*record) for record in records(text))
        yield from _until_hopeless(chain.from_iterable(read))
        yield from self._log.finish()
        yield from self._mem0.finish()
        yield from self._own.finish()

    def _record(self, place: RecordPosition, value: Any) -> Iterator[Item]:
        if not (found := self._identify(value)):
            yield Problem(place.describe(), "is not a conversation, a message or a memory")
            return
        self.recognised = True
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
        """What to call this record, and its reader. The first case that fits wins."""
        match value:
            case {"format": export_format.FORMAT}:
                return "record", self._own.read_header
            case {"record": str(), "scope": _} | {"record": "end", "counts": _}:
                return "record", self._own.read_record
            case _ if self._own.is_open:
                return "record", self._own.read_record
            case list() if self.recognised or any(isinstance(each, dict) and is_message(each) for each in value):
                return "conversation", partial(read_messages, names=self._names)
            case {"mapping": _}:
                return "conversation", partial(chatgpt.read_conversation, names=self._names)
            case {"chat_messages": _}:
                return "conversation", partial(claude.read_conversation, names=self._names)
            case {"messages": list()}:
                return "conversation", partial(read_request, names=self._names)
            case {"type": "entity"} | {"entityType": _}:
                return "entity", memory_stores.read_mcp_entity
            case {"type": "relation"} | {"relationType": _}:
                return "relation", memory_stores.read_mcp_relation
            case {"memory": _} if "content" not in value:
                return "memory", self._mem0.read_memory
            case {"source": _, "relationship": _}:
                return "relation", self._mem0.hold_relation
            case dict() if self._claude_code.recognises(value):
                return "message", self._claude_code.read_line
            case dict() if is_message(value):
                return "message", self._log.read_message
        return None
