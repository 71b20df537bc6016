"""The back end for a store that a server holds. Each use case becomes a request, and its reply becomes records."""

import codecs
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import IO, Any, BinaryIO, Concatenate, ParamSpec, TextIO, TypeVar, cast, get_args

from retentive import checks, local
from retentive.engine import Engine, Handle
from retentive.errors import InputError
from retentive.messages import parser
from retentive.records import Context, ImportReport, Key, Labels, Location
from retentive.remote import operations
from retentive.remote.operations import BY_NAME, LARGEST_PAGE, OPERATIONS, PAGE, RECORDS, Operation, decode_reply
from retentive.remote.transport import ServerTransport, bearer
from retentive.search.listing import Listing
from retentive.transfer import exporting, importing
from retentive.transfer.readers import sources

_P = ParamSpec("_P")
_Result = TypeVar("_Result")
_BY_USE_CASE = {operation.use_case: operation for operation in OPERATIONS}


class RemoteStore:
    def __init__(self, url: str, api_key: str | None, options: Mapping[str, object]) -> None:
        if chosen := [name for name, value in options.items() if value not in (None, False)]:
            raise _server_side(chosen[0])
        self.transport = ServerTransport(url, os.environ.get("RETENTIVE_API_KEY", "") if api_key is None else api_key)

    def call(
        self, use_case: Callable[Concatenate[Engine, _P], _Result], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _Result:
        given: dict[str, Any] = dict(kwargs)
        return cast(_Result, self._call(use_case, given.pop("labels", {}) | given))

    def scope(self, labels: dict[str, str], roles: tuple[str, ...] | None, actor: str) -> "RemoteScope":
        return RemoteScope(self, labels, {**labels, "roles": roles, "actor": actor})

    def close(self) -> None:
        self.transport.close()

    @cached_property
    def key(self) -> Key:
        """A scope knows its labels even once its store is closed, so this asks on a connection of its own."""
        with closing(self.transport.twin()) as transport:
            return decode_reply(Key, transport.json(BY_NAME["keys_verify"], {}))

    def request(self, operation: Operation, given: dict[str, Any]) -> Any:
        if operation.is_paged:
            given = operations.encode_arguments(given)  # every page sends them, and an iterator can be read only once
            first = self.transport.json(operation, given | {"limit": PAGE})  # so that a bad filter fails now
            return Listing(self._entries(operation, given, first), given.get("after"))
        reply = self.transport.json(operation, given)
        return operation.result and decode_reply(operation.result, reply, operation.envelope)

    def _entries(self, operation: Operation, given: dict[str, Any], page: Any) -> Iterator[tuple[Any, str]]:
        [item] = get_args(operation.result)
        while True:
            items, cursors = decode_reply(list[Any], page, "items"), decode_reply(list[str], page, "cursors")
            yield from ((decode_reply(item, one), cursor) for one, cursor in zip(items, cursors, strict=True))
            if page["next"] is None:
                return
            page = self.transport.json(operation, given | {"after": page["next"], "limit": LARGEST_PAGE // 2})

    def _call(self, use_case: Callable[..., Any], given: dict[str, Any]) -> Any:
        if use_case is local.warm:  # the models are the server's
            return None
        if use_case is local.copy_to:
            raise InputError("A store is copied where its database is. Run this on the server, or download a backup.")
        match (operation := _BY_USE_CASE[use_case]).name:
            case "keys_verify":
                return decode_reply(Key, self.transport.json(operation, {}, bearer(given["secret"])))
            case "store_backup":
                return self._backup(operation, Path(given["path"]))
            case "store_export":
                return self._export(operation, **given)
            case "store_import_file":
                return self._import_file(operation, **given)
            case "store_reindex":
                return self._reindex(operation, **given)
        return self.request(operation, given)

    def _backup(self, operation: Operation, path: Path) -> None:
        if path.exists():
            raise InputError(f"{path} exists already. Choose a new path for the backup.")
        with exporting.opened(path) as out, self.transport.stream(operation, {}) as reply:
            out.buffer.writelines(reply.iter_bytes())

    def _export(self, operation: Operation, target: Location | TextIO, **given: Any) -> int:
        with exporting.opened(target) as out, self.transport.stream(operation, given) as reply:
            for text in codecs.iterdecode(reply.iter_bytes(), "utf-8"):
                out.write(text)
            return int(reply.headers[RECORDS])

    def _import_file(
        self, operation: Operation, source: Any, into: object, fallback: object, on_progress: Any, **given: Any
    ) -> ImportReport:
        if not isinstance(owner := into or fallback, RemoteScope | None):
            raise InputError(importing.FOREIGN_SCOPE)
        given |= {"keep_owners": not into, **(owner.arguments if owner else {})}
        # A copy's length is known and cannot change, so a server can refuse it before it is sent.
        with tempfile.TemporaryFile() as copy:
            _copy(importing.readable(source), copy)
            copy.seek(0)
            with closing(self.transport.upload(operation, given, copy)) as lines:
                while "progress" in (line := next(lines)):
                    if on_progress:
                        on_progress(decode_reply(ImportReport, line["progress"]), line["done"])
        if "error" in line:
            # The server never learns the file's name.
            name = os.fspath(source) if isinstance(source, str | os.PathLike) else "The input"
            raise operations.error_from(line["error"]["code"], line["error"]["message"].replace("The input", name))
        report = decode_reply(ImportReport, line)
        if on_progress:
            on_progress(report, 1.0)
        return report

    def _reindex(self, operation: Operation, embedder: object, on_progress: Callable[[int], None] | None) -> int:
        if embedder is not None:
            raise _server_side("embedder")
        count: int = self.request(operation, {})
        if on_progress:
            on_progress(count)
        return count


@dataclass(frozen=True)
class RemoteScope:
    store: RemoteStore
    given: dict[str, str]  # the labels, without those that the key adds
    arguments: dict[str, Any]  # what every request says of it

    def __str__(self) -> str:
        return f"{self.given} at {self.store.transport.url}"

    @property
    def labels(self) -> Labels:
        key = self.store.key
        return Labels(**{"tenant": key.tenant or Labels().tenant} | key.labels | self.given)

    def call(
        self, use_case: Callable[Concatenate[Handle, _P], _Result], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _Result:
        operation, given = _BY_USE_CASE[use_case], dict[str, Any](kwargs) | self.arguments
        if operation.name == "context":
            return cast(_Result, self._context(operation, **given))
        if operation.name == "observe":
            given["messages"] = parser.listed(given["messages"])
            parser.flatten(given["messages"])  # it names the message that is at fault, which JSON cannot
        return cast(_Result, self.store.request(operation, given))

    def _context(
        self, operation: Operation, budget: int, count_tokens: Callable[[str], int] | None, **given: Any
    ) -> Context:
        """A tokenizer cannot travel, so the server is asked for less until its block fits by this one's count."""
        asked = room = checks.count("budget", budget)
        while True:
            found: Context = self.store.request(operation, given | {"budget": asked})
            if not (found and count_tokens):
                return found
            if (tokens := count_tokens(found.text)) <= room:
                return replace(found, tokens=tokens)
            asked = int(found.tokens * min(0.95, max(0.5, room / tokens)))  # a long step may skip every size that fits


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


def _server_side(option: str) -> InputError:
    return InputError(f"The {option} is the server's to choose. Leave it out here, and set it for `retentive serve`.")
