"""The client's uploads and downloads."""

import codecs
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import ExitStack, closing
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


def export(transport: Transport, target: Location | TextIO, arguments: dict[str, Any]) -> int:
    path = path_of(BY_NAME["store_export"], encoded(arguments))
    with exporting.opened(target) as out, transport.stream("GET", path) as reply:
        for text in codecs.iterdecode(reply.iter_bytes(), "utf-8"):
            out.write(text)
        return int(reply.headers[RECORDS])


def backup(transport: Transport, target: Path) -> None:
    if target.exists():
        raise InputError(f"{target} exists already. Choose a new path for the backup.")
    path = path_of(BY_NAME["store_backup"], {})
    with exporting.opened(target) as out, transport.stream("GET", path) as reply:
        out.buffer.writelines(reply.iter_bytes())


def import_file(
    transport: Transport,
    source: Location | BinaryIO,
    arguments: dict[str, Any],
    on_progress: Callable[[ImportReport, float | None], None] | None,
) -> ImportReport:
    path = path_of(BY_NAME["store_import_file"], encoded(arguments))
    headers = {"Content-Type": "application/octet-stream", "Accept": PROGRESS}
    # A copy's length is known and cannot change, so a server can refuse it before it is sent.
    with tempfile.TemporaryFile() as copy:
        _copy(importing.readable(source), copy)
        copy.seek(0)
        with closing(transport.json_lines(path, copy, headers)) as lines:
            while "progress" in (line := next(lines)):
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


def _copy(source: Path | BinaryIO, copy: IO[bytes]) -> None:
    """A folder travels as an archive of the files that an import would read."""
    try:
        with ExitStack() as stack:
            if isinstance(source, Path) and source.is_dir():
                archive = stack.enter_context(zipfile.ZipFile(copy, "w"))
                for file in sources.files_in(source, str(source), stack):
                    with file.open() as data, archive.open(file.name or "", "w", force_zip64=True) as entry:
                        shutil.copyfileobj(data, entry)
            else:
                shutil.copyfileobj(stack.enter_context(source.open("rb")) if isinstance(source, Path) else source, copy)
    except OSError as error:
        name = source if isinstance(source, Path) else "The input"
        raise InputError(f"{name} cannot be read: {error.strerror or error}. Check the path.") from None
