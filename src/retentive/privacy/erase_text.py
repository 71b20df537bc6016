"""Finds a text wherever it stands in a scope, and has it erased."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from retentive import checks
from retentive.errors import InputError
from retentive.privacy.cascade import Eraser
from retentive.records import Memory, new_id
from retentive.storage import memories, messages, threads, tombstones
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
    unit = eraser.unit
    eraser.erase_memories(memories.matching(unit, needle.is_in))
    for message in messages.every(unit):
        if needle.is_in(message.speaker):
            eraser.erase_message(message)
        elif needle.is_in(message.text):
            eraser.cut(message, needle.sentences_in(message.text))
    for memory in memories.corrected_or_citing(unit, needle.is_in):
        _clean_past(eraser, needle, memory)
    _rename(eraser, needle)


def _clean_past(eraser: Eraser, needle: Needle, memory: Memory) -> None:
    """The text may live on in an earlier version, a kept quote or a reference, though not in the memory."""
    for old in memories.earlier_versions(eraser.unit, memory.id) if memory.version > 1 else ():
        if needle.is_in_memory(old):
            memories.drop_versions(eraser.unit, memory.id, old.version)
            eraser.result.spans += 1
    clean = tuple(
        replace(s, quote=needle.masked(s.quote), reference=needle.masked(s.reference)) for s in memory.sources
    )
    if clean != memory.sources:
        eraser.revise(memory, sources=clean)
        eraser.result.spans += 1


def _rename(eraser: Eraser, needle: Needle) -> None:
    """A thread or a message whose name holds the text gets a random one, and keeps what was said."""
    unit = eraser.unit
    places = messages.names(unit)
    names = {thread for thread, _ in places} | {thread.thread for thread in threads.every(unit)}
    for thread, id in places:
        if id and needle.is_in_name(id):
            tombstones.add_messages(unit, messages.by_id(unit, thread, [id]).values())
            messages.rename(unit, thread, id, new_id())
            eraser.result.spans += 1
    for thread in filter(needle.is_in_name, names):
        eraser.stop_summarizing(thread)
        tombstones.add_messages(unit, messages.every(unit, thread=thread))
        messages.rename_thread(unit, thread, new_id())
        eraser.result.spans += 1


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _strings(list(value.items()))
    elif isinstance(value, list | tuple):
        yield from (text for inner in value for text in _strings(inner))
    elif value is not None and not isinstance(value, bool):
        yield str(value)
