"""A back end for Anthropic's memory tool, whose files belong to one scope."""

# ruff: noqa: E402
from retentive.checks import require

require("anthropic")

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Sequence
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from anthropic.lib.tools import ToolError
from anthropic.tools.memory import BetaAbstractMemoryTool, BetaAsyncAbstractMemoryTool
from anthropic.types import beta

from retentive import checks
from retentive.aio import AsyncRetentive
from retentive.client import Retentive
from retentive.errors import InputError, PolicyError
from retentive.integrations._files import DIRECTORY_SIZE, Files, resolve
from retentive.integrations._shelf import Shelf, opened

__all__ = ["AsyncRetentiveMemoryTool", "RetentiveMemoryTool"]

_P = ParamSpec("_P")
_T = TypeVar("_T")
_FIELDS: dict[str, dict[str, type]] = {
    "view": {"path": str},
    "create": {"path": str, "file_text": str},
    "str_replace": {"path": str, "old_str": str, "new_str": str},
    "insert": {"path": str, "insert_line": int, "insert_text": str},
    "delete": {"path": str},
    "rename": {"old_path": str, "new_path": str},
}


class RetentiveMemoryTool(BetaAbstractMemoryTool):
    """The files of the scope that the labels name, as in `RetentiveMemoryTool(db, user="ada")`."""

    def __init__(
        self,
        db: Retentive | AsyncRetentive,
        *,
        cache_control: beta.BetaCacheControlEphemeralParam | None = None,
        **labels: str,
    ) -> None:
        super().__init__(cache_control=cache_control)
        for name, value in labels.items():  # a user of None would quietly mean the wider, shared scope
            checks.name(name, value)
        self._files = Files(Shelf(opened(db), "memory-tool", labels))

    def execute(self, command: beta.BetaMemoryTool20250818Command) -> Any:
        """What the model can put right goes back to it as a `ToolError`."""
        try:
            name = checks.choice("command", getattr(command, "command", None), _FIELDS)
            for field, kind in _FIELDS[name].items():
                if not isinstance(getattr(command, field, None), kind):
                    raise InputError(f"{name} needs {field}, as {'text' if kind is str else 'a whole number'}.")
            return super().execute(command)
        except (InputError, PolicyError) as error:
            raise ToolError(str(error)) from error

    def view(self, command: beta.BetaMemoryTool20250818ViewCommand) -> str:
        if self._files.is_directory(path := resolve(command.path)):
            listed = [(DIRECTORY_SIZE, command.path), *self._files.listing(path)]
            rows = [f"{_size(size)}\t{name}" for size, name in listed]
            header = f"Here're the files and directories up to 2 levels deep in {command.path}, excluding hidden items:"
            return "\n".join([header, *rows])
        content = self._files.read(command.path).value
        return f"Here's the content of {command.path} with line numbers:\n{_numbered(content, command.view_range)}"

    def create(self, command: beta.BetaMemoryTool20250818CreateCommand) -> str:
        self._files.create(command.path, command.file_text)
        return f"File created successfully at: {command.path}"

    def str_replace(self, command: beta.BetaMemoryTool20250818StrReplaceCommand) -> str:
        before, after = self._files.edit(command.path, partial(_replaced, command))
        line = next(_lines_with(command.old_str, before))
        snippet = _numbered(after, [line - 2, line + 2])
        return (
            f"The memory file has been edited. Here is the snippet showing the change (with line numbers):\n{snippet}"
        )

    def insert(self, command: beta.BetaMemoryTool20250818InsertCommand) -> str:
        self._files.edit(command.path, partial(_inserted, command))
        return f"The file {command.path} has been edited."

    def delete(self, command: beta.BetaMemoryTool20250818DeleteCommand) -> str:
        """Erases a file or a directory, with every earlier version."""
        self._files.delete(command.path)
        return f"Successfully deleted {command.path}"

    def rename(self, command: beta.BetaMemoryTool20250818RenameCommand) -> str:
        self._files.rename(command.old_path, command.new_path)
        return f"Successfully renamed {command.old_path} to {command.new_path}"

    def clear_all_memory(self) -> str:
        """Erases the files, and nothing else in the scope."""
        self._files.clear()
        return "All memory cleared"

    def search(self, query: str, *, limit: int = 10) -> list[str]:
        """The paths of the files that match best. This is for the application; the model has no such command."""
        return self._files.search(query, checks.count("limit", limit))

    def versions(self, path: str) -> list[str]:
        """What a file has held, oldest first, under any of its names."""
        return self._files.versions(path)


def _awaited(
    method: Callable[Concatenate[RetentiveMemoryTool, _P], _T],
) -> Callable[Concatenate["AsyncRetentiveMemoryTool", _P], Coroutine[Any, Any, _T]]:
    @wraps(method)
    async def call(self: "AsyncRetentiveMemoryTool", /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return await asyncio.to_thread(lambda: method(self._sync, *args, **kwargs))

    return call


class AsyncRetentiveMemoryTool(BetaAsyncAbstractMemoryTool):
    """`RetentiveMemoryTool`, for the async client."""

    def __init__(
        self,
        db: Retentive | AsyncRetentive,
        *,
        cache_control: beta.BetaCacheControlEphemeralParam | None = None,
        **labels: str,
    ) -> None:
        super().__init__(cache_control=cache_control)
        self._sync = RetentiveMemoryTool(db, cache_control=cache_control, **labels)

    execute = _awaited(RetentiveMemoryTool.execute)
    view = _awaited(RetentiveMemoryTool.view)
    create = _awaited(RetentiveMemoryTool.create)
    str_replace = _awaited(RetentiveMemoryTool.str_replace)
    insert = _awaited(RetentiveMemoryTool.insert)
    delete = _awaited(RetentiveMemoryTool.delete)
    rename = _awaited(RetentiveMemoryTool.rename)
    clear_all_memory = _awaited(RetentiveMemoryTool.clear_all_memory)
    search = _awaited(RetentiveMemoryTool.search)
    versions = _awaited(RetentiveMemoryTool.versions)


def _replaced(command: beta.BetaMemoryTool20250818StrReplaceCommand, content: str) -> str:
    old = command.old_str
    if old not in content:
        raise ToolError(f"No replacement was performed, old_str `{old}` did not appear verbatim in {command.path}.")
    if content.count(old) > 1:
        lines = ", ".join(map(str, _lines_with(old, content)))
        raise ToolError(
            f"No replacement was performed. Multiple occurrences of old_str `{old}` in lines: {lines}. "
            "Please ensure it is unique"
        )
    return content.replace(old, command.new_str)


def _inserted(command: beta.BetaMemoryTool20250818InsertCommand, content: str) -> str:
    lines = content.removesuffix("\n").split("\n") if content else []
    if not 0 <= command.insert_line <= len(lines):
        raise ToolError(
            f"Invalid `insert_line` parameter: {command.insert_line}. It should be within the range [0, {len(lines)}]."
        )
    lines.insert(command.insert_line, command.insert_text.rstrip("\n"))
    return "\n".join(lines).removesuffix("\n") + "\n"


def _lines_with(text: str, content: str) -> Iterator[int]:
    """The number of the line on which each occurrence starts."""
    line, counted, at = 1, 0, content.find(text)
    while at >= 0:
        line += content.count("\n", counted, at)
        yield line
        counted, at = at, content.find(text, at + 1)


def _numbered(content: str, span: Sequence[int] | None) -> str:
    """The lines from the span's first to its last, where -1 is the end."""
    if span and not (isinstance(span, list) and all(isinstance(end, int) for end in span)):
        raise ToolError("view_range takes two line numbers, such as [1, 20].")
    first, last = span if span and len(span) == 2 else (1, -1)
    lines = list(enumerate(content.split("\n"), 1))[max(first, 1) - 1 : None if last == -1 else last]
    return "\n".join(f"{number:6}\t{line}" for number, line in lines)


def _size(size: int) -> str:
    power = max(size.bit_length() - 1, 0) // 10
    scaled = size / 1024**power
    return f"{scaled:.{0 if scaled.is_integer() else 1}f}{'BKMG'[power]}"
