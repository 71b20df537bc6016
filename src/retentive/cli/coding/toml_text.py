"""Sets one table in a TOML file, keeping the rest with its comments."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from retentive.cli.coding.files import Unusable


def get(text: str, path: Sequence[str]) -> Any:
    section, name = path
    tables = _parsed(text).get(section, {})
    if not isinstance(tables, dict):
        raise Unusable(f"{section} is not a table")
    return tables.get(name)


def put(text: str, path: Sequence[str], table: Mapping[str, Any] | None) -> str:
    """None removes the table. TOML has many spellings, so the result is read back before it is trusted."""
    if get(text, path) == table:
        return text
    section, name = path
    with suppress(TOMLKitError):
        for attempt in _attempts(text, section, name, table):
            with suppress(Unusable):
                if get(attempt, path) == table and _others(attempt, section, name) == _others(text, section, name):
                    return attempt
    raise Unusable(f"the way that {section} is written cannot be kept; give each server a [{section}.NAME] table")


def _attempts(text: str, section: str, name: str, table: Mapping[str, Any] | None) -> Iterator[str]:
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


def _others(text: str, section: str, name: str) -> str:
    document = _parsed(text)
    tables = {key: value for key, value in document.pop(section, {}).items() if key != name}
    return repr((document, tables))  # nan equals itself this way


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unusable(f"it is not valid TOML ({str(error).rpartition('(')[2].rstrip(')')})") from None
