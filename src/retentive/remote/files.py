"""The client's uploads and downloads."""

import codecs
import io
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, BinaryIO, TextIO

from retentive.errors import InputError, RetentiveError
from retentive.records import ImportReport, Location
from retentive.remote import wire
from retentive.remote.operations import BY_NAME, PROGRESS, RECORDS
from retentive.remote.transport import Transport
from retentive.remote.wire import encoded, loaded, path_of
from retentive.transfer import exporting, importing
from retentive.transfer.readers import sources

_CHUNK = 1 << 18


def export(transport: Transport, target: Location | TextIO, arguments: dict[str, Any]) -> int:
    path = path_of(BY_NAME["store_export"], encoded(arguments))
    with exporting.opened(target) as out, transport.stream("GET", path) as reply:
        for text in codecs.iterdecode(iter(partial(reply.read, _CHUNK), b""), "utf-8"):
            out.write(text)
        return int(reply.headers[RECORDS])


def backup(transport: Transport, target: Path) -> None:
    if target.exists():
        raise InputError(f"{target} exists already. Choose a new path for the backup.")
    with exporting.opened(target) as out, transport.stream("GET", path_of(BY_NAME["store_backup"], {})) as reply:
        out.buffer.writelines(iter(partial(reply.read, _CHUNK), b""))


def import_file(
    transport: Transport,
    source: Location | BinaryIO,
    arguments: dict[str, Any],
    on_progress: Callable[[ImportReport, float | None], None] | None,
) -> ImportReport:
    path = path_of(BY_NAME["store_import_file"], encoded(arguments))
    with _sized(importing.readable(source)) as (file, size):
        headers = {"Content-Type": "application/octet-stream", "Content-Length": str(size), "Accept": PROGRESS}
        with transport.stream("POST", path, file, headers) as reply:
            while "progress" in (line := reply.line()):
                if on_progress:
                    on_progress(loaded(ImportReport, line["progress"]), line["done"])
    if "error" in line:
        raise _naming(source, **line["error"])
    report: ImportReport = loaded(ImportReport, line)
    if on_progress:
        on_progress(report, 1.0)
    return report


def _naming(source: Location | BinaryIO, code: str, message: str) -> RetentiveError:
    """The server never learns the file's name."""
    named = message.replace("The input", os.fspath(source)) if isinstance(source, str | os.PathLike) else message
    return wire.error_from(code, named)


@contextmanager
def _sized(source: Path | BinaryIO) -> Iterator[tuple[IO[bytes], int]]:
    """A copy whose length is known and cannot change, so that a server can refuse it before it is sent."""
    with tempfile.TemporaryFile() as copy:
        try:
            _copy(source, copy)
        except OSError as error:
            name = source if isinstance(source, Path) else "The input"
            raise InputError(f"{name} cannot be read: {error.strerror or error}. Check the path.") from None
        size = copy.seek(0, io.SEEK_END)
        copy.seek(0)
        yield copy, size


def _copy(source: Path | BinaryIO, copy: IO[bytes]) -> None:
    """A folder travels as an archive of the files that an import would read."""
    with ExitStack() as stack:
        if not isinstance(source, Path):
            shutil.copyfileobj(source, copy)
        elif not source.is_dir():
            shutil.copyfileobj(stack.enter_context(source.open("rb")), copy)
        else:
            archive = stack.enter_context(zipfile.ZipFile(copy, "w"))
            for file in sources.files_in(source, str(source), stack):
                with file.open() as data, archive.open(file.name or "", "w", force_zip64=True) as entry:
                    shutil.copyfileobj(data, entry)
