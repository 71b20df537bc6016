"""Finds a text wherever it stands in a scope, and has it erased."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from retentive import checks
from retentive.errors import InputError
from retentive.messages.intake import new_id
from retentive.privacy import scrubbing
from retentive.privacy.eraser import Eraser
from retentive.records import Memory
from retentive.storage import memories, messages, threads
from retentive.storage.scopes import Change
from retentive.text import chunks

_GENERATED = re.compile(r"[0-9a-f-]{16,}")  # a random name holds a short text only by chance


class Needle:
    """A text to look for, whatever its case, spacing or Unicode form."""

    def __init__(self, text: object) -> None:
        self._text = _folded(checks.text("containing", text, checks.MEMORY_LENGTH))
        if len(self._text.encode()) < 3:
            raise InputError(
                "containing is so short that it would match nearly everything. Give three letters or more."
            )

    def is_in(self, *values: object) -> bool:
        return any(self._text in _folded(text) for text in _strings(values))

    def is_in_memory(self, memory: Memory) -> bool:
        return self.is_in(memory.text, memory.key, memory.speaker, memory.entities, memory.link, memory.metadata)

    def is_in_name(self, name: str | None) -> bool:
        return name is not None and not _GENERATED.fullmatch(name) and self.is_in(name)

    def masked(self, text: str | None) -> str | None:
        return chunks.GAP if self.is_in(text) else text

    def sentences_in(self, text: str) -> list[chunks.Span]:
        """The sentences that hold it, or between them hold it."""
        spans = chunks.sentences(text)
        folded = [_folded(text[start:end]) for start, end in spans]
        joined, reach, found, at = " ".join(folded), len(self._text) - 1, [], 0
        for span, sentence in zip(spans, folded, strict=True):
            if self._text in joined[max(0, at - reach) : at + len(sentence) + reach]:
                found.append(span)
            at += len(sentence) + 1
        return found if found and not self.is_in(chunks.blank(text, found)) else [(0, len(text))]


def sweep(eraser: Eraser, needle: Needle) -> None:
    change = eraser.change
    eraser.erase_memories(_memories_holding(change, needle))
    for message in messages.every(change):
        if needle.is_in(message.speaker):
            eraser.erase_message(message)
        elif needle.is_in(message.text):
            eraser.cut(message, needle.sentences_in(message.text))
    for memory in _memories_with_a_past(change, needle):
        _clean_past(eraser, needle, memory)
    _rename(eraser, needle)


def _memories_holding(change: Change, needle: Needle) -> list[Memory]:
    """The scope is locked meanwhile, so rows are tested before any is made into a record."""
    rows = change.tuples("SELECT id, text, key, speaker, entities, link, metadata FROM memories WHERE scope = :scope")
    ids = [row[0] for row in rows if needle.is_in(*row[1:4], json.loads(f"[{','.join(row[4:])}]"))]
    return memories.select(change, "id IN :ids ORDER BY seq", ids=ids)


def _memories_with_a_past(change: Change, needle: Needle) -> list[Memory]:
    sources = change.tuples("SELECT memory, quote, reference FROM sources WHERE scope = :scope")
    ids = {id for id, *texts in sources if needle.is_in(texts)}
    return memories.select(change, "(version > 1 OR id IN :ids) ORDER BY seq", ids=ids)


def _clean_past(eraser: Eraser, needle: Needle, memory: Memory) -> None:
    """The text may live on in an earlier version, a kept quote or a reference, though not in the memory."""
    for old in memories.earlier_versions(eraser.change, memory.id) if memory.version > 1 else ():
        if needle.is_in_memory(old):
            memories.drop_versions(eraser.change, memory.id, old.version)
            eraser.result.spans += 1
    clean = tuple(
        replace(s, quote=needle.masked(s.quote), reference=needle.masked(s.reference)) for s in memory.sources
    )
    if clean != memory.sources:
        eraser.revise(memory, sources=clean)
        eraser.result.spans += 1


def _rename(eraser: Eraser, needle: Needle) -> None:
    """A thread or a message whose name holds the text gets a random one, and keeps what was said."""
    change = eraser.change
    places = change.tuples(
        """SELECT thread, id FROM messages WHERE scope = :scope
           UNION SELECT thread, message_id FROM sources WHERE scope = :scope AND thread IS NOT NULL"""
    )
    names = {thread for thread, _ in places} | {thread.thread for thread in threads.every(change)}
    for thread, id in places:
        if needle.is_in_name(id):
            _rename_message(change, thread, id)
            eraser.result.spans += 1
    for thread in filter(needle.is_in_name, names):
        eraser.stop_summarizing(thread)
        _rename_thread(change, thread)
        eraser.result.spans += 1


def _rename_message(change: Change, thread: str, id: str) -> None:
    scrubbing.bury(change, messages.by_id(change, thread, [id]).values())
    fresh = new_id()
    for table, column in (("messages", "id"), ("sources", "message_id")):
        query = f"UPDATE {table} SET {column} = :fresh WHERE scope = :scope AND thread = :thread AND {column} = :id"
        change.all(query, fresh=fresh, thread=thread, id=id)


def _rename_thread(change: Change, thread: str) -> None:
    scrubbing.bury(change, messages.every(change, thread=thread))
    fresh = new_id()
    for table in ("messages", "sources"):
        query = f"UPDATE {table} SET thread = :fresh WHERE scope = :scope AND thread = :thread"
        change.all(query, fresh=fresh, thread=thread)
    change.purged_revision = change.revision + 1  # resident indexes know the thread by its old name


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _strings(list(value.items()))
    elif isinstance(value, list | tuple):
        yield from (text for inner in value for text in _strings(inner))
    elif value is not None and not isinstance(value, bool):
        yield str(value)
