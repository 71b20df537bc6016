"""A back end for Anthropic's memory tool, whose files belong to one scope.

A file's key is its path. A directory has an entry, whose key ends in a slash, only if it has been emptied. Answers and
errors are in the words of the SDK's own tool, which the model knows.
"""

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
from retentive.integrations._kv_store import KeyValueStore, StoredValue, opened, redacted

__all__ = ["AsyncRetentiveMemoryTool", "RetentiveMemoryTool"]

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Path = tuple[str, ...]
_FIELDS: dict[str, dict[str, type]] = {
    "view": {"path": str},
    "create": {"path": str, "file_text": str},
    "str_replace": {"path": str, "old_str": str, "new_str": str},
    "insert": {"path": str, "insert_line": int, "insert_text": str},
    "delete": {"path": str},
    "rename": {"old_path": str, "new_path": str},
}
_ROOT = "/memories"
_LONGEST_NAME = 255  # bytes
_DIRECTORY_SIZE = 4096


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
        self._store = KeyValueStore(opened(db), "memory-tool", labels)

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
        if self._is_directory(path := _resolve(command.path)):
            listed = [(_DIRECTORY_SIZE, command.path), *self._listing(path)]
            rows = [f"{_size(size)}\t{name}" for size, name in listed]
            header = f"Here're the files and directories up to 2 levels deep in {command.path}, excluding hidden items:"
            return "\n".join([header, *rows])
        content = self._read(command.path).value
        return f"Here's the content of {command.path} with line numbers:\n{_numbered(content, command.view_range)}"

    def create(self, command: beta.BetaMemoryTool20250818CreateCommand) -> str:
        content = redacted(command.file_text)
        self._store.put(_key(self._vacant(command.path)), content, content)
        return f"File created successfully at: {command.path}"

    def str_replace(self, command: beta.BetaMemoryTool20250818StrReplaceCommand) -> str:
        before, after = self._edit(command.path, partial(_replaced, command))
        line = next(_lines_with(command.old_str, before))
        snippet = _numbered(after, [line - 2, line + 2])
        return (
            f"The memory file has been edited. Here is the snippet showing the change (with line numbers):\n{snippet}"
        )

    def insert(self, command: beta.BetaMemoryTool20250818InsertCommand) -> str:
        self._edit(command.path, partial(_inserted, command))
        return f"The file {command.path} has been edited."

    def delete(self, command: beta.BetaMemoryTool20250818DeleteCommand) -> str:
        """Erases a file or a directory, with every earlier version."""
        path = self._below_root(command.path)
        self._require_directories(path, command.path)
        if not self._tree(path):
            raise ToolError(f"The path {command.path} does not exist")
        key = _key(path)
        every = self._store.entries(key, status="all")
        self._store.erase([entry for entry in every if f"{entry.key}/".startswith(f"{key}/")])
        self._keep(path[:-1])
        return f"Successfully deleted {command.path}"

    def rename(self, command: beta.BetaMemoryTool20250818RenameCommand) -> str:
        old, new = command.old_path, command.new_path
        source = self._below_root(old)
        self._require_directories(source, old)
        if not (moving := self._tree(source)):
            raise _refusal("no such file or directory", old)
        target = self._vacant(new)
        if target[: len(source)] == source:
            raise _refusal("a directory cannot move into itself", new)
        keys = [_key(target) + entry.key.removeprefix(_key(source)) for entry in moving]
        self._store.full_key(max(keys, key=len))  # refuse a path that is too long before anything has moved
        for entry, key in zip(moving, keys, strict=True):
            self._store.move(entry, key)
        self._keep(source[:-1])
        return f"Successfully renamed {old} to {new}"

    def clear_all_memory(self) -> str:
        """Erases the files, and nothing else in the scope."""
        self._store.erase(list(self._store.entries(status="all")))
        return "All memory cleared"

    def search(self, query: str, *, limit: int = 10) -> list[str]:
        """The paths of the files that match best. This is for the application; the model has no such command."""
        return [entry.key for entry, _ in self._store.search(query, lambda entry: True, checks.count("limit", limit))]

    def versions(self, path: str) -> list[str]:
        """What a file has held, oldest first, under any of its names."""
        contents = self._store.versions(self._read(path))
        return [content for at, content in enumerate(contents) if not at or content != contents[at - 1]]

    def _is_directory(self, path: _Path) -> bool:
        return not path or (not self._file(path) and any(self._within(path)))

    def _listing(self, path: _Path) -> list[tuple[int, str]]:
        """The size and path of what lies within two levels, hidden names aside."""
        found: dict[_Path, tuple[int, str]] = {}
        for entry in self._within(path):
            names = tuple(entry.key.split("/")[2:])
            for depth in range(len(path) + 1, min(len(path) + 2, len(names)) + 1):
                if names[depth - 1][:1] in ("", "."):
                    break
                shown = _key(names[:depth])
                if depth == len(names):
                    found[names] = len(entry.value.encode(errors="replace")), shown
                else:
                    found[names[:depth]] = _DIRECTORY_SIZE, f"{shown}/"
        return [found[names] for names in sorted(found)]

    def _read(self, given: str) -> StoredValue:
        if entry := self._file(path := _resolve(given)):
            return entry
        if self._is_directory(path):
            raise _refusal("not a regular file", given)
        raise ToolError(f"The path {given} does not exist. Please provide a valid path.")

    def _edit(self, given: str, change: Callable[[str], str]) -> tuple[str, str]:
        """Returns the content before and after. If another edit lands first, this one is applied on top of it."""
        while True:
            entry = self._read(given)
            content = redacted(change(entry.value))
            if self._store.swap(entry, content, content):
                return entry.value, content

    def _file(self, path: _Path) -> StoredValue | None:
        return self._store.get(_key(path))

    def _within(self, path: _Path) -> Iterator[StoredValue]:
        return self._store.entries(f"{_key(path)}/")

    def _tree(self, path: _Path) -> list[StoredValue]:
        return [file] if (file := self._file(path)) else list(self._within(path))

    def _keep(self, directory: _Path) -> None:
        if not self._is_directory(directory):
            self._store.put(f"{_key(directory)}/", "", "")

    def _below_root(self, given: str) -> _Path:
        if not (path := _resolve(given)):
            raise _refusal("not a path this module accepts", given)
        return path

    def _vacant(self, given: str) -> _Path:
        self._require_directories(path := _resolve(given), given)
        if self._file(path) or self._is_directory(path):
            raise _refusal("already exists", given)
        return path

    def _require_directories(self, path: _Path, given: str) -> None:
        if any(self._file(path[:depth]) for depth in range(1, len(path))):
            raise _refusal("not a directory", given)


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


def _resolve(given: str) -> _Path:
    """The names below the root. No file system is involved, so there are no links to follow."""
    if given != _ROOT and not given.startswith(f"{_ROOT}/"):
        raise ToolError(f"Path must start with {_ROOT}, got: {given}")
    names: list[str] = []
    for name in given.removeprefix(_ROOT).split("/"):
        if "\0" in name or len(name.encode(errors="replace")) > _LONGEST_NAME:
            raise _refusal("not a path this module accepts", given)
        if name == "..":
            if not names:
                raise _refusal("path leads outside the root", given)
            names.pop()
        elif name not in ("", "."):
            names.append(name)
    return tuple(names)


def _refusal(reason: str, given: str) -> ToolError:
    return ToolError(f'memory: {reason}: "{given.removeprefix(_ROOT).lstrip("/")}"')


def _key(path: _Path) -> str:
    return "/".join([_ROOT, *path])
