"""Edits to files that belong to someone else: planned first, then made whole or not at all.

Setting a value in JSON or TOML leaves the rest of the text as it is, comments included.
"""

import json
import os
import re
import stat
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from retentive.errors import ConflictError, InputError
from retentive.files import replacing

_BOM = "\ufeff"

_SEPARATORS = re.compile(r"[\s,:]*")
_FIRST_INDENT = re.compile(r'^[ \t]+(?=")', re.MULTILINE)
_DECODER = json.JSONDecoder()


class CannotEdit(Exception):
    """A file's text cannot be edited safely. The message says why, without quoting it."""


@dataclass(frozen=True)
class Edit:
    path: Path
    before: str  # empty if there is no file
    after: str

    @property
    def changes(self) -> bool:
        return self.before != self.after

    def apply(self, *, mode: int = 0o666) -> None:
        """A link stays a link, and a file that is left empty goes. `mode` is for a new file."""
        if not self.changes:
            return
        if _read(self.path) != self.before:
            raise ConflictError(f"Another program has just changed {self.path}. Run the command again.")
        if self.after.strip(f"{_BOM}{{}} \r\n") or self.path.is_symlink():
            _replace(self.path.resolve(), self.after.encode(errors="surrogateescape"), mode)
        else:
            self.path.unlink(missing_ok=True)


def plan(path: Path, change: Callable[[str], str]) -> Edit:
    """`change` sees plain text. The file's byte order mark and line ends are put back afterwards."""
    before = _read(path)
    mark = _BOM if before.startswith(_BOM) else ""
    line_end = "\r\n" if before.count("\r\n") == before.count("\n") > 0 else "\n"
    try:
        after = change(before.removeprefix(mark).replace(line_end, "\n"))
    except CannotEdit as error:
        raise InputError(f"Cannot edit {path}: {error}. Nothing was changed. Fix the file and try again.") from None
    edit = Edit(path, before, mark + after.replace("\n", line_end))
    if edit.changes and path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        raise InputError(f"{path} is read-only, so nothing was changed. Make it writable and try again.")
    return edit


def _read(path: Path) -> str:
    try:
        return path.read_bytes().decode(errors="surrogateescape")
    except FileNotFoundError:
        return ""


def _replace(target: Path, content: bytes, mode: int) -> None:
    """A file that exists keeps its owner and its mode."""
    target.parent.mkdir(parents=True, exist_ok=True)
    old = target.stat() if target.exists() else None
    with replacing(target, 0o600 if old else mode) as draft:
        draft.write_bytes(content)
        if old:
            if ((new := draft.stat()).st_uid, new.st_gid) != (old.st_uid, old.st_gid):
                os.chown(draft, old.st_uid, old.st_gid)
            draft.chmod(stat.S_IMODE(old.st_mode))


class _JsonMember(NamedTuple):
    name: str
    start: int
    value: int
    end: int


def get_json(text: str, path: Sequence[str]) -> Any:
    try:
        found = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise CannotEdit(f"it is not plain JSON (line {error.lineno}: {error.msg})") from None
    except (ValueError, RecursionError):
        raise CannotEdit("it is not plain JSON") from None
    for depth, name in enumerate(path):
        if not isinstance(found, dict):
            raise CannotEdit(f"{'.'.join(path[:depth]) or 'it'} is not a JSON object")
        if name not in found:
            return None
        found = found[name]
    return found


def put_json(text: str, path: Sequence[str], value: object) -> str:
    """None removes the value, and any object that this leaves empty."""
    if get_json(text, path) == value:
        return text
    text = text if text.strip() else "{}\n"
    indent = found[0] if (found := _FIRST_INDENT.search(text)) else "  "
    return _put_json(text, text.index("{"), path, value, indent, indent)


def _put_json(text: str, brace: int, path: Sequence[str], value: object, indent: str, margin: str) -> str:
    members, closing = _members(text, brace)
    name, *deeper = path
    match [member for member in members if member.name == name]:
        case []:
            for inner in reversed(deeper):
                value = {inner: value}
            added = f"\n{margin}{json.dumps(name)}: {_written(value, indent, margin)}"
            if members:
                return f"{text[: members[-1].end]},{added}{text[members[-1].end :]}"
            return f"{text[: brace + 1]}{added}\n{margin.removesuffix(indent)}{text[closing:]}"
        case [member] if deeper:
            text = _put_json(text, member.value, deeper, value, indent, margin + indent)
            return text if _members(text, member.value)[0] else _put_json(text, brace, [name], None, indent, margin)
        case [member] if value is not None:
            return text[: member.value] + _written(value, indent, margin) + text[member.end :]
        case [member]:
            start, end = _span_to_cut(members, members.index(member)) if members[1:] else (brace + 1, closing)
            return text[:start] + text[end:]
    raise CannotEdit(f"it has {name} twice")


def _members(text: str, brace: int) -> tuple[list[_JsonMember], int]:
    """The members of the object that opens at `brace`, and where it closes."""
    members, start = [], _skip(text, brace + 1)
    while text[start] != "}":
        name, after_name = _DECODER.raw_decode(text, start)
        value = _skip(text, after_name)
        members.append(_JsonMember(name, start, value, _DECODER.raw_decode(text, value)[1]))
        start = _skip(text, members[-1].end)
    return members, start


def _skip(text: str, position: int) -> int:
    found = _SEPARATORS.match(text, position)
    return found.end() if found else position


def _span_to_cut(members: list[_JsonMember], index: int) -> tuple[int, int]:
    """A member with one of the commas beside it."""
    return (members[index - 1].end, members[index].end) if index else (members[0].start, members[1].start)


def _written(value: object, indent: str, margin: str) -> str:
    return json.dumps(value, indent=indent).replace("\n", f"\n{margin}")


def get_toml(text: str, path: Sequence[str]) -> Any:
    section, name = path
    tables = _parse_toml(text).get(section, {})
    if not isinstance(tables, dict):
        raise CannotEdit(f"{section} is not a table")
    return tables.get(name)


def put_toml(text: str, path: Sequence[str], table: Mapping[str, Any] | None) -> str:
    """None removes the table. TOML has many spellings, so the result is read back before it is trusted."""
    if get_toml(text, path) == table:
        return text
    section, name = path
    others = _other_tables(text, section, name)
    with suppress(TOMLKitError):
        for attempt in _toml_attempts(text, section, name, table):
            with suppress(CannotEdit):
                if get_toml(attempt, path) == table and _other_tables(attempt, section, name) == others:
                    return attempt
    raise CannotEdit(f"the way that {section} is written cannot be kept; give each server a [{section}.NAME] table")


def _toml_attempts(text: str, section: str, name: str, table: Mapping[str, Any] | None) -> Iterator[str]:
    document: Any = tomlkit.parse(text)
    if table is None:
        del document[section][name]
        yield _with_comments_of(text, tomlkit.dumps(document))
    elif name in document.get(section, {}):
        old = document[section][name]
        old.update({key: value for key, value in table.items() if old.get(key) != value})
        yield tomlkit.dumps(document)
    else:  # at the end, it cannot come between another table and its comment
        yield (f"{text}\n" if text else "") + tomlkit.dumps({section: {name: table}})
        document[section][name] = table
        yield tomlkit.dumps(document)


def _with_comments_of(before: str, after: str) -> str:
    """tomlkit removes the comments under a table with it, though they usually describe the next one."""
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    kept: list[str] = []
    for action, old_start, old_end, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if action == "delete":
            kept += [line for line in old[old_start:old_end] if line.lstrip().startswith("#")]
        kept += new[start:end]
    text = "".join(kept)
    return text.removesuffix("\n") if before.startswith(f"{text}[") else text  # it was last, after a line of its own


def _other_tables(text: str, section: str, name: str) -> str:
    document = _parse_toml(text)
    tables = {key: value for key, value in document.pop(section, {}).items() if key != name}
    return repr((document, tables))  # nan equals itself this way


def _parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise CannotEdit(f"it is not valid TOML ({str(error).rpartition('(')[2].rstrip(')')})") from None
