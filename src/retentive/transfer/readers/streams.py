"""Turns a stream of bytes, seekable or not, into text."""

import codecs
import io
import json
from collections.abc import Callable
from typing import IO, Any, TextIO

_HEAD_BYTES = 1 << 16


class _Metered(io.RawIOBase):
    """Fills every read, however little a pipe gives at a time. Closing it leaves the stream open."""

    def __init__(self, stream: IO[bytes], on_read: Callable[[int], None]) -> None:
        self._stream = stream
        self._on_read = on_read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = 0
        while size < len(buffer) and (chunk := self._stream.read(len(buffer) - size)):
            buffer[size : size + len(chunk)] = chunk
            size += len(chunk)
        if size:
            self._on_read(size)
        return size


def peekable(stream: IO[bytes], on_read: Callable[[int], None] = lambda size: None) -> io.BufferedReader:
    return io.BufferedReader(_Metered(stream, on_read), _HEAD_BYTES)


def is_zip(stream: io.BufferedReader) -> bool:
    return stream.peek().startswith((b"PK\3\4", b"PK\5\6"))


def decode(stream: io.BufferedReader) -> tuple[str, TextIO]:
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
