"""Finds the files in a path, a folder, a zip archive or a stream, and reads each as text."""

import codecs
import io
import json
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, TextIO

from retentive.errors import InputError
from retentive.transfer.readers import DateOrder, Item, Problem, Transcript
from retentive.transfer.readers.registry import KNOWN_FORMATS, BadFile, EmptyFile, read_text
from retentive.transfer.readers.transcripts import ThreadNames

MAX_EXPANSION = 200  # chat history shrinks about tenfold
_SMALL_ENOUGH = 4 << 20  # decoded, JSON can take 25 times as much memory
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".zip")
_CONVERSATIONS = re.compile(r"conversations(-\d+)?\.json")
_EXPORT_SIGNS = {"chat.html", "user.json", "users.json", "projects.json", "export_manifest.json"}
_CLUTTER = re.compile(r"(^|/)(\.|__MACOSX/|tool-results/|sessions-index\.json$)|\.meta\.json$")

_HEAD_BYTES = 1 << 16


@dataclass(frozen=True)
class File:
    name: str | None  # within its folder or archive; None when it is the source itself
    size: int | None
    open: Callable[[], IO[bytes]]


@dataclass
class ByteCount:
    read: int = 0
    total: int = 0  # stays 0 for a stream


def read(
    source: Path | IO[bytes], *, count: ByteCount | None = None, date_order: DateOrder | None = None
) -> Iterator[Item]:
    """Yield what a file, folder or stream holds, whichever known format it is in.

    A bad record is yielded as a `Problem`, and so is a bad file among good ones. `count` is kept
    up to date as the files are read. `date_order` settles dates like 01/02/2024.

    Raises `InputError`, once iterated, if the source is missing, empty or of no known format.
    """
    label = str(source) if isinstance(source, Path) else "The input"
    with ExitStack() as stack:
        try:
            files = files_in(source, label, stack)
        except OSError as error:
            raise InputError(f"{label} cannot be read: {error.strerror or error}. Check the path.") from None
        yield from _read_files(files, label, count or ByteCount(), date_order)


def _read_files(files: list[File], label: str, count: ByteCount, order: DateOrder | None) -> Iterator[Item]:
    count.total = sum(file.size or 0 for file in files)
    names, any_good = ThreadNames(), False
    for file in files:
        try:
            for item in _read_file(file, count, names, order):
                any_good = True
                yield _within(file.name, item) if file.name else item
            any_good = True
        except BadFile as error:
            if len(files) == 1 and not any_good:
                subject = f"{file.name} in {label}" if file.name else label
                raise InputError(f"{subject} {error}") from None
            if not isinstance(error, EmptyFile):
                yield Problem(file.name or label, str(error))
    if not any_good:
        raise InputError(f"{label} holds no file of a known format. {KNOWN_FORMATS}")


def _within(name: str, item: Item) -> Item:
    if isinstance(item, Transcript):
        item = replace(item, places=[f"{name}, {place}" for place in item.places])
    return replace(item, position=f"{name}, {item.position}")


def _read_file(file: File, count: ByteCount, names: ThreadNames, order: DateOrder | None) -> Iterator[Item]:
    try:
        with file.open() as raw:
            stream = _peekable(raw, count)
            if _is_zip(stream):
                raise BadFile("is an archive inside a folder or another archive. Import it by itself.")
            yield from read_text(*_decode(stream), names, order)
    except OSError as error:
        raise BadFile(f"cannot be read: {error.strerror or error}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        raise BadFile("is damaged. Download the archive again.") from None


def files_in(source: Path | IO[bytes], label: str, stack: ExitStack) -> list[File]:
    """List the files of `source`. What has to stay open for them is put on `stack`."""
    if isinstance(source, Path) and source.is_dir():
        paths = {path.relative_to(source).as_posix(): path for path in source.rglob("*") if path.is_file()}
        return [File(name, paths[name].stat().st_size, partial(io.FileIO, paths[name])) for name in _choose(paths)]
    size = source.stat().st_size if isinstance(source, Path) and source.is_file() else None
    raw = stack.enter_context(source.open("rb")) if isinstance(source, Path) else source
    stream = _peekable(raw, ByteCount())
    if not _is_zip(stream):
        return [File(None, size, lambda: stream)]
    if size is None:  # an archive's index is at its end, and a pipe cannot go back
        raw = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(stream, raw)
        size = raw.tell()
    try:
        archive = stack.enter_context(zipfile.ZipFile(raw))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError(f"{label} is a damaged or incomplete zip archive. Download it again.") from None
    return _files_in_archive(archive, size, label)


def _files_in_archive(archive: zipfile.ZipFile, size: int, label: str) -> list[File]:
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        raise InputError(f"{label} is a workbook or an office document. Save it as CSV, and import that.")
    entries = [archive.getinfo(name) for name in _choose(archive.namelist())]
    if sum(entry.file_size for entry in entries) > max(_SMALL_ENOUGH, size * MAX_EXPANSION):
        raise InputError(
            f"{label} would unpack to over {MAX_EXPANSION} times its size. "
            "If you trust it, unzip it and import the folder."
        )
    if not all(map(_is_plain, entries)):
        raise InputError(f"{label} is encrypted or unusually compressed. Unzip it and import the folder.")
    return [File(entry.filename, entry.file_size, partial(archive.open, entry)) for entry in entries]


def _is_plain(entry: zipfile.ZipInfo) -> bool:
    """Unencrypted, and packed by a method that `zipfile` unpacks in bounded memory."""
    return not entry.flag_bits & 1 and entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def _choose(names: Iterable[str]) -> list[str]:
    """The data files. Of an export, only the conversations: the rest is settings and uploads."""
    paths = {name: PurePosixPath(name) for name in names if not _CLUTTER.search(name.removeprefix("./"))}
    conversations = {path for path in paths.values() if _CONVERSATIONS.fullmatch(path.name)}
    exports = {path.parent for path in conversations} & {
        path.parent for path in paths.values() if path.name in _EXPORT_SIGNS
    }
    return sorted(
        name
        for name, path in paths.items()
        if path in conversations or (name.lower().endswith(_SUFFIXES) and exports.isdisjoint(path.parents))
    )


class _Counted(io.RawIOBase):
    """Fills every read, however little a pipe gives at a time. Closing it leaves the stream open."""

    def __init__(self, stream: IO[bytes], count: ByteCount) -> None:
        self._stream = stream
        self._count = count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = 0
        while size < len(buffer) and (chunk := self._stream.read(len(buffer) - size)):
            buffer[size : size + len(chunk)] = chunk
            size += len(chunk)
        self._count.read += size
        return size


def _peekable(stream: IO[bytes], count: ByteCount) -> io.BufferedReader:
    return io.BufferedReader(_Counted(stream, count), _HEAD_BYTES)


def _is_zip(stream: io.BufferedReader) -> bool:
    return stream.peek().startswith((b"PK\3\4", b"PK\5\6"))


def _decode(stream: io.BufferedReader) -> tuple[str, TextIO]:
    """Return the start of the text, to detect its format by, and the whole of it."""
    head = stream.peek()
    encoding = json.detect_encoding(head)
    errors = "retentive-cp1252" if encoding.startswith("utf-8") else "replace"
    start = io.TextIOWrapper(io.BytesIO(head), encoding, errors).read()
    return start, io.TextIOWrapper(stream, encoding, errors)


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are taken to come from a spreadsheet on Windows."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("retentive-cp1252", _as_cp1252)
