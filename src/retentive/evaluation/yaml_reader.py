"""YAML whose every value knows its file and line. It is only parsed: no tag or alias makes anything."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

import yaml

from retentive import checks
from retentive.errors import InputError

_DEEPEST = 12
_Checked = TypeVar("_Checked")


@dataclass(frozen=True)
class YamlValue:
    """Every scalar is text until it is asked for as something else, so `no` and `7:40` stay as written."""

    where: str
    what: str
    content: "str | list[YamlValue] | dict[str, YamlValue]"
    typed: bool = False  # other readers would take this scalar for a date, a number, a flag or null

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.where}: {problem}")

    def text(self) -> str:
        if not isinstance(self.content, str):
            raise self.error(f"{self.what} must be text. Put it in quotes if it holds a colon or a bracket.")
        if not self.content.strip():
            raise self.error(f"{self.what} is empty. Give some text.")
        return self.content

    def checked(self, check: Callable[[str, str], _Checked]) -> _Checked:
        """The text, through one of `retentive.checks`."""
        text = self.text()
        try:
            return check(self.what, text)
        except InputError as error:
            raise self.error(str(error)) from None

    def name(self) -> str:
        return self.checked(checks.name)

    def names(self) -> list[str]:
        return [item.name() for item in self.items()]

    def moment(self) -> datetime:
        return self.checked(checks.moment)

    def flag(self) -> bool:
        if self.content != "true":
            raise self.error(f"{self.what} can only be true. Leave it out otherwise.")
        return True

    def items(self) -> list["YamlValue"]:
        """A list, or one value standing for a list of it."""
        if not self.content:
            raise self.error(f"{self.what} is empty. Give at least one entry, or leave it out.")
        return self.content if isinstance(self.content, list) else [self]

    def fields(
        self, required: Collection[str] = (), optional: Collection[str] = (), *, ignore_others: bool = False
    ) -> dict[str, "YamlValue"]:
        known = ", ".join([*required, *optional])
        if not isinstance(self.content, dict) or not self.content:
            raise self.error(f"{self.what} must be a mapping with fields from: {known}.")
        for name, value in self.content.items():
            if name not in required and name not in optional and not ignore_others:
                raise value.error(f"{self.what} has no field {name[:40]!r}. Use: {known}.")
        if missing := [name for name in required if name not in self.content]:
            raise self.error(f"{self.what} lacks {missing[0]}. Add it.")
        return self.content


def read(path: Path, name: str) -> YamlValue:
    """`name` is what errors and reports call the file."""
    data = path.read_bytes()
    try:
        text = data.decode("utf-8-sig")
        return _document(name, yaml.parse(text, yaml.SafeLoader))
    except UnicodeDecodeError as error:
        line, problem = data.count(b"\n", 0, error.start), "this is not UTF-8 text. Convert the file"
    except yaml.reader.ReaderError as error:
        line, problem = text.count("\n", 0, error.position), "YAML does not allow this character. Escape it"
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        problem = f"this is not valid YAML ({error.problem}). Check the indentation and the quotes"
    raise InputError(f"{name}:{line + 1}: {problem}.")


def _is_typed(event: yaml.ScalarEvent) -> bool:
    resolvers = yaml.SafeLoader.yaml_implicit_resolvers.get(event.value[:1], ())
    return not event.style and any(pattern.match(event.value) for _, pattern in resolvers)


def _document(file: str, events: Iterator[yaml.Event]) -> YamlValue:
    def value(event: yaml.Event, what: str, depth: int, where: str = "") -> YamlValue:
        where = where or f"{file}:{event.start_mark.line + 1 if event.start_mark else 1}"
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise InputError(f"{where}: tags and aliases are not read. Write the value out, or put it in quotes.")
        if depth > _DEEPEST:
            raise InputError(f"{where}: this is nested too deeply. Check the indentation and the brackets.")
        if isinstance(event, yaml.ScalarEvent):
            return YamlValue(where, what, event.value, _is_typed(event))
        inside = takewhile(lambda event: not isinstance(event, yaml.CollectionEndEvent), events)
        if isinstance(event, yaml.SequenceStartEvent):
            return YamlValue(where, what, [value(item, f"an entry of {what}", depth + 1) for item in inside])
        fields: dict[str, YamlValue] = {}
        for start in inside:
            key = value(start, "a field's name", depth + 1)
            if (name := key.text()) in fields:
                raise key.error(f"{name[:40]} is given twice. Remove one, or start a new entry with a dash.")
            fields[name] = value(next(events), name, depth + 1, key.where)
        return YamlValue(where, what, fields)

    framing = yaml.StreamStartEvent | yaml.StreamEndEvent | yaml.DocumentStartEvent | yaml.DocumentEndEvent
    found = [value(event, "the file", 0) for event in events if not isinstance(event, framing)]
    if len(found) > 1:
        raise found[1].error("a second document starts here. Give it a file of its own.")
    return found[0] if found else YamlValue(f"{file}:1", "the file", "")
