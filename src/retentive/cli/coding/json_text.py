"""Sets one value in a JSON file, leaving the rest of its text as it is."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from retentive.cli.coding.files import Unusable

_SEPARATORS = re.compile(r"[\s,:]*")
_FIRST_INDENT = re.compile(r'^[ \t]+(?=")', re.MULTILINE)
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    name: str
    start: int
    value: int
    end: int


def get(text: str, path: Sequence[str]) -> Any:
    try:
        found = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise Unusable(f"it is not plain JSON (line {error.lineno}: {error.msg})") from None
    except (ValueError, RecursionError):
        raise Unusable("it is not plain JSON") from None
    for depth, name in enumerate(path):
        if not isinstance(found, dict):
            raise Unusable(f"{'.'.join(path[:depth]) or 'it'} is not a JSON object")
        if name not in found:
            return None
        found = found[name]
    return found


def put(text: str, path: Sequence[str], value: object) -> str:
    """None removes the value, and any object that this leaves empty."""
    if get(text, path) == value:
        return text
    text = text if text.strip() else "{}\n"
    indent = found[0] if (found := _FIRST_INDENT.search(text)) else "  "
    return _put(text, text.index("{"), path, value, indent, indent)


def _put(text: str, brace: int, path: Sequence[str], value: object, indent: str, margin: str) -> str:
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
            text = _put(text, member.value, deeper, value, indent, margin + indent)
            return text if _members(text, member.value)[0] else _put(text, brace, [name], None, indent, margin)
        case [member] if value is not None:
            return text[: member.value] + _written(value, indent, margin) + text[member.end :]
        case [member]:
            start, end = _span_to_cut(members, members.index(member)) if members[1:] else (brace + 1, closing)
            return text[:start] + text[end:]
    raise Unusable(f"it has {name} twice")


def _members(text: str, brace: int) -> tuple[list[_Member], int]:
    """The members of the object that opens at `brace`, and where it closes."""
    members, start = [], _skip(text, brace + 1)
    while text[start] != "}":
        name, after_name = _DECODER.raw_decode(text, start)
        value = _skip(text, after_name)
        members.append(_Member(name, start, value, _DECODER.raw_decode(text, value)[1]))
        start = _skip(text, members[-1].end)
    return members, start


def _skip(text: str, position: int) -> int:
    found = _SEPARATORS.match(text, position)
    return found.end() if found else position


def _span_to_cut(members: list[_Member], index: int) -> tuple[int, int]:
    """A member with one of the commas beside it."""
    return (members[index - 1].end, members[index].end) if index else (members[0].start, members[1].start)


def _written(value: object, indent: str, margin: str) -> str:
    return json.dumps(value, indent=indent).replace("\n", f"\n{margin}")
