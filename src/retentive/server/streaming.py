"""Uploads and downloads. Each passes through a temporary file, so that a slow client never holds the store."""

import asyncio
import io
import tempfile
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, Any

from anyio import CapacityLimiter, to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from retentive.access import rights
from retentive.access.caller import Caller
from retentive.records import ImportReport
from retentive.remote.operations import HANDLE_NAMES, PROGRESS, RECORDS, encode_reply
from retentive.server.middleware import error_body

EXPORTS = {"jsonl": "application/x-ndjson", "markdown": "text/markdown", "csv": "text/csv"}
BACKUP = "application/vnd.sqlite3"
_CHUNK = 1 << 18
_HEARTBEAT = 0.25  # seconds between lines of progress


def export(caller: Caller, given: dict[str, Any]) -> Response:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        text = io.TextIOWrapper(file, encoding="utf-8", newline="")
        records = caller.export(text, **given)
        text.detach()
        on_failure.pop_all()
    format = given.get("format", "jsonl")
    return _download(file, f"memories.{format.replace('markdown', 'md')}", EXPORTS[format], {RECORDS: str(records)})


def backup(caller: Caller) -> Response:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        caller.backup(path := Path(folder, "backup.db"))
        return _download(path.open("rb"), path.name, BACKUP, {})


def _download(file: IO[bytes], name: str, media_type: str, headers: dict[str, str]) -> Response:
    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            yield from iter(partial(file.read, _CHUNK), b"")

    about = {"Content-Length": str(file.seek(0, io.SEEK_END)), "Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(chunks(), headers=headers | about, media_type=media_type)


async def upload(caller: Caller, given: dict[str, Any], request: Request, limiter: CapacityLimiter) -> Response:
    """Records go into the request's scope, or with `keep_owners` to the owners that the file names."""
    rights.require_importer(caller.key)  # before the file is read
    handle = {name: given.pop(name) for name in HANDLE_NAMES if name in given}
    owner = "fallback" if given.pop("keep_owners", False) else "into"
    if handle or caller.is_bound:
        given[owner] = caller.scope(**handle)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        async for chunk in request.stream():
            await to_thread.run_sync(file.write, chunk)
        on_failure.pop_all()
    job = _Import(file, partial(caller.import_file, **given), limiter)
    if PROGRESS in request.headers.get("accept", ""):
        return StreamingResponse(job.lines(), media_type=PROGRESS)
    return Response(encode_reply(await job.run()), media_type="application/json")


class _Import:
    """It stops at the next record once its request is cancelled. Sending the file again resumes it."""

    def __init__(self, file: IO[bytes], call: Callable[..., ImportReport], limiter: CapacityLimiter) -> None:
        self._file, self._size, self._call, self._limiter = file, file.tell(), call, limiter
        self._abandoned = threading.Event()
        self._progress: tuple[ImportReport, float | None] = ImportReport(), 0.0

    async def run(self) -> ImportReport:
        try:
            return await to_thread.run_sync(self._work, limiter=self._limiter, abandon_on_cancel=True)
        finally:
            self._abandoned.set()

    async def lines(self) -> AsyncIterator[bytes]:
        """Progress, which also keeps proxies from timing out, and last the report or the error."""
        task = asyncio.ensure_future(self.run())
        try:
            while not (await asyncio.wait([task], timeout=_HEARTBEAT))[0]:
                report, done = self._progress
                yield encode_reply({"progress": vars(report) | {"problems": []}, "done": done}) + b"\n"
        finally:
            task.cancel()
        error = task.exception()
        yield encode_reply(error_body(error) if isinstance(error, Exception) else task.result()) + b"\n"

    def _work(self) -> ImportReport:
        with self._file as file:
            file.seek(0)
            return self._call(file, on_progress=self._note)

    def _note(self, report: ImportReport, _: float | None) -> None:
        if self._abandoned.is_set():
            raise ClientDisconnect
        self._progress = report, max(self._progress[1] or 0, self._file.tell() / self._size)
