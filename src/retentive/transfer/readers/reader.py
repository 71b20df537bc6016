"""The way in: from a source to conversations, notes and problems."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from retentive.errors import InputError
from retentive.transfer.readers.items import Conversation, DateOrder, Item, Problem, until_hopeless
from retentive.transfer.readers.json_file import JsonFile, Unrecognised
from retentive.transfer.readers.sources import File, files_in
from retentive.transfer.readers.streams import decode, is_zip, peekable
from retentive.transfer.readers.table import find_header, read_table
from retentive.transfer.readers.threads import ThreadNames

OnProgress = Callable[[int, int | None], None]

_JSON_OPENING = re.compile(r'\s*[\[{]\s*[\[{"]')
_NEITHER = "it has neither JSON records nor a column headed text, memory, content or note"
_EXPECTED = (
    "Give a Retentive, ChatGPT or Claude.ai export, a Claude Code log, OpenAI or Anthropic messages, "
    "mem0's get_all output, an MCP memory.jsonl, or a CSV of memories."
)


def read(
    source: Path | BinaryIO, *, on_progress: OnProgress | None = None, date_order: DateOrder | None = None
) -> Iterator[Item]:
    """Yield what a file, folder or stream holds, whichever known format it is in.

    A bad record is yielded as a `Problem`, and so is a bad file among good ones. `on_progress`
    gets the bytes read so far and their total, if known. `date_order` settles dates like 01/02/2024.

    Raises `InputError`, once iterated, if the source is missing, empty or of no known format.
    """
    label = str(source) if isinstance(source, Path) else "The input"
    with ExitStack() as stack:
        try:
            files = files_in(source, label, stack)
        except OSError as error:
            raise InputError(f"{label} cannot be read: {error.strerror or error}. Check the path.") from None
        yield from _read_files(files, label, _meter(files, on_progress), date_order)


class _BadFile(Exception):
    """The message completes a sentence that starts with the file's name."""


class _EmptyFile(_BadFile):
    pass


def _read_files(
    files: list[File], label: str, on_read: Callable[[int], None], order: DateOrder | None
) -> Iterator[Item]:
    names, any_good = ThreadNames(), False
    for file in files:
        try:
            for item in _read_file(file, on_read, names, order):
                any_good = True
                yield _within(file.name, item) if file.name else item
            any_good = True
        except _BadFile as error:
            if len(files) == 1 and not any_good:
                subject = f"{file.name} in {label}" if file.name else label
                raise InputError(f"{subject} {error}") from None
            if not isinstance(error, _EmptyFile):
                yield Problem(file.name or label, str(error))
    if not any_good:
        raise InputError(f"{label} holds no file of a known format. {_EXPECTED}")


def _within(name: str, item: Item) -> Item:
    if isinstance(item, Conversation):
        item = replace(item, places=[f"{name}, {place}" for place in item.places])
    return replace(item, position=f"{name}, {item.position}")


def _read_file(
    file: File, on_read: Callable[[int], None], names: ThreadNames, order: DateOrder | None
) -> Iterator[Item]:
    try:
        with file.open() as stream:
            yield from _read_stream(peekable(stream, on_read), names, order)
    except OSError as error:
        raise _BadFile(f"cannot be read: {error.strerror or error}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        raise _BadFile("is damaged. Download the archive again.") from None


def _read_stream(stream: io.BufferedReader, names: ThreadNames, order: DateOrder | None) -> Iterator[Item]:
    if is_zip(stream):
        raise _BadFile("is an archive inside a folder or another archive. Import it by itself.")
    head, text = decode(stream)
    like_json = _JSON_OPENING.match(head)
    if not like_json and (header := find_header(head)):
        rows = read_table(text, header, order)
        if (first := next(rows, None)) is None:
            raise _EmptyFile("is empty below its header. Export it again.")
        yield from until_hopeless(chain([first], rows))
        return
    try:
        yield from JsonFile(names).read(text)
    except Unrecognised as error:
        if error.first is None:
            raise _EmptyFile("is empty. Export it again.") from None
        cause = f"{error.first.position} {error.first.reason}" if like_json else _NEITHER
        raise _BadFile(f"is not in a known format: {cause}. {_EXPECTED}") from None


def _meter(files: list[File], on_progress: OnProgress | None) -> Callable[[int], None]:
    """Turn the size of each read into a report of overall progress."""
    done, total = 0, sum(file.size or 0 for file in files) or None

    def on_read(size: int) -> None:
        nonlocal done
        done += size
        if on_progress:
            on_progress(done, total)

    return on_read
