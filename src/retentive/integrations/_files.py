"""A tree of text files on a shelf. It answers in the words of the SDK's own tool, which the model knows."""

from collections.abc import Callable, Iterator

from anthropic.lib.tools import ToolError

from retentive.integrations._shelf import Entry, Shelf, redacted

ROOT = "/memories"
Path = tuple[str, ...]

_LONGEST_NAME = 255  # bytes
DIRECTORY_SIZE = 4096


def resolve(given: str) -> Path:
    """The names below the root. No file system is involved, so there are no links to follow."""
    if given != ROOT and not given.startswith(f"{ROOT}/"):
        raise ToolError(f"Path must start with {ROOT}, got: {given}")
    names: list[str] = []
    for name in given.removeprefix(ROOT).split("/"):
        if "\0" in name or len(name.encode(errors="replace")) > _LONGEST_NAME:
            raise refusal("not a path this module accepts", given)
        if name == "..":
            if not names:
                raise refusal("path leads outside the root", given)
            names.pop()
        elif name not in ("", "."):
            names.append(name)
    return tuple(names)


def refusal(reason: str, given: str) -> ToolError:
    return ToolError(f'memory: {reason}: "{given.removeprefix(ROOT).lstrip("/")}"')


class Files:
    """A file's key is its path. A directory has an entry, whose key ends in a slash, only if it has been emptied."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def is_directory(self, path: Path) -> bool:
        return not path or (not self._file(path) and any(self._within(path)))

    def listing(self, path: Path) -> list[tuple[int, str]]:
        """The size and path of what lies within two levels, hidden names aside."""
        found: dict[Path, tuple[int, str]] = {}
        for entry in self._within(path):
            names = tuple(entry.key.split("/")[2:])
            for depth in range(len(path) + 1, min(len(path) + 2, len(names)) + 1):
                if names[depth - 1][:1] in ("", "."):
                    break
                shown = _key(names[:depth])
                is_file = depth == len(names)
                found[names[:depth]] = (_size(entry), shown) if is_file else (DIRECTORY_SIZE, f"{shown}/")
        return [found[names] for names in sorted(found)]

    def read(self, given: str) -> Entry:
        if entry := self._file(path := resolve(given)):
            return entry
        if self.is_directory(path):
            raise refusal("not a regular file", given)
        raise ToolError(f"The path {given} does not exist. Please provide a valid path.")

    def versions(self, given: str) -> list[str]:
        contents = self._shelf.versions(self.read(given))
        return [content for at, content in enumerate(contents) if not at or content != contents[at - 1]]

    def search(self, query: str, limit: int) -> list[str]:
        return [entry.key for entry, _ in self._shelf.search(query, lambda entry: True, limit)]

    def create(self, given: str, content: str) -> None:
        content = redacted(content)
        self._shelf.put(_key(self._vacant(given)), content, content)

    def edit(self, given: str, change: Callable[[str], str]) -> tuple[str, str]:
        """Returns the content before and after. If another edit lands first, this one is applied on top of it."""
        while True:
            entry = self.read(given)
            content = redacted(change(entry.value))
            if self._shelf.swap(entry, content, content):
                return entry.value, content

    def delete(self, given: str) -> None:
        path = self._below_root(given)
        self._require_directories(path, given)
        if not self._tree(path):
            raise ToolError(f"The path {given} does not exist")
        key = _key(path)
        every = self._shelf.entries(key, status="all")
        self._shelf.erase([entry for entry in every if f"{entry.key}/".startswith(f"{key}/")])
        self._keep(path[:-1])

    def rename(self, old: str, new: str) -> None:
        source = self._below_root(old)
        self._require_directories(source, old)
        if not (moving := self._tree(source)):
            raise refusal("no such file or directory", old)
        target = self._vacant(new)
        if target[: len(source)] == source:
            raise refusal("a directory cannot move into itself", new)
        keys = [_key(target) + entry.key.removeprefix(_key(source)) for entry in moving]
        self._shelf.full_key(max(keys, key=len))  # refuse a path that is too long before anything has moved
        for entry, key in zip(moving, keys, strict=True):
            self._shelf.move(entry, key)
        self._keep(source[:-1])

    def clear(self) -> None:
        self._shelf.erase(list(self._shelf.entries(status="all")))

    def _file(self, path: Path) -> Entry | None:
        return self._shelf.get(_key(path))

    def _within(self, path: Path) -> Iterator[Entry]:
        return self._shelf.entries(f"{_key(path)}/")

    def _tree(self, path: Path) -> list[Entry]:
        return [file] if (file := self._file(path)) else list(self._within(path))

    def _keep(self, directory: Path) -> None:
        if not self.is_directory(directory):
            self._shelf.put(f"{_key(directory)}/", "", "")

    def _below_root(self, given: str) -> Path:
        if not (path := resolve(given)):
            raise refusal("not a path this module accepts", given)
        return path

    def _vacant(self, given: str) -> Path:
        self._require_directories(path := resolve(given), given)
        if self._file(path) or self.is_directory(path):
            raise refusal("already exists", given)
        return path

    def _require_directories(self, path: Path, given: str) -> None:
        if any(self._file(path[:depth]) for depth in range(1, len(path))):
            raise refusal("not a directory", given)


def _key(path: Path) -> str:
    return "/".join([ROOT, *path])


def _size(entry: Entry) -> int:
    return len(entry.value.encode(errors="replace"))
