"""From arguments, files and standard input to the values that the library takes."""

import json
import pkgutil
import re
import sys
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import fields
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from retentive import InputError, Kind, Policy


def option(usage: str, help: str, **settings: Any) -> Any:
    """`usage` is the flags, and then the value's name if there is one: "--limit -n N"."""
    flags = [word for word in usage.split() if word.startswith("-")]
    return Option(*flags, metavar=" ".join(usage.split()[len(flags) :]) or None, help=help, **settings)


def argument(name: str, help: str, **settings: Any) -> Any:
    return Argument(metavar=name, help=help, **settings)


Id = Annotated[str, argument("ID", "A memory's id.")]
Thread = Annotated[str | None, option("--thread NAME", "The conversation.")]
Source = Annotated[str | None, option("--source NAME", "An outside source, such as a document.")]
At = Annotated[str | None, option("--at TIME", "When it was said. The default is now.")]
Since = Annotated[str | None, option("--since TIME", "Only what was said from this time on.")]
Until = Annotated[str | None, option("--until TIME", "Only what was said before this time.")]
Expires = Annotated[str | None, option("--expires TIME", "When it stops being true.")]
OneKind = Annotated[str | None, option("--kind KIND", f"One of: {', '.join(Kind)}.")]
Kinds = Annotated[list[str] | None, option("--kind KIND", "Only memories of this kind. Repeatable.")]
Key = Annotated[str | None, option("--key KEY", "A name that holds one current memory.")]
Importance = Annotated[float | None, option("--importance N", "How much it matters, from 0 to 1.")]
Confidence = Annotated[float | None, option("--confidence N", "How sure it is, from 0 to 1.")]
Readers = Annotated[list[str] | None, option("--reader ROLE", "A role that may read it. Repeatable.")]
Meta = Annotated[list[str] | None, option("--meta NAME=VALUE", "A field of metadata. Repeatable.")]
Where = Annotated[
    list[str] | None, option("--where TEST", "A test of metadata, such as team=core or 'rank>=2', or JSON. Repeatable.")
]
Curate = Annotated[
    Literal["now", "later", "never"], option("--curate WHEN", "Draw memories now, later (by a worker) or never.")
]
Rerank = Annotated[bool, option("--rerank", "Reorder with a cross-encoder, which is slower.")]
DryRun = Annotated[bool, option("--dry-run", "Report what would happen, and change nothing.")]
ShowOnly = Annotated[bool, option("--dry-run", "Show the change, and make none.")]

_OPERATORS = {"==": "eq", "=": "eq", "!=": "ne", ">=": "gte", ">": "gt", "<=": "lte", "<": "lt"}
_TEST = re.compile(rf"([^=!<>]+)({'|'.join(_OPERATORS)})(?![=<>~])(.*)", re.DOTALL)
_UNITS = {"m": 1, "h": 60, "d": 24 * 60, "w": 7 * 24 * 60, "y": 365 * 24 * 60}  # in minutes


def text(given: str) -> str:
    """The argument itself, or standard input for `-`."""
    return file_text(Path("-")).rstrip("\n") if given == "-" else given


def file_text(path: Path) -> str:
    piped = str(path) == "-"
    try:
        return (sys.stdin.buffer.read() if piped else path.read_bytes()).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise InputError(f"{'Standard input' if piped else path} is not UTF-8 text. Convert it first.") from None


def from_json(what: str, source: str) -> Any:
    try:
        return json.loads(source)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{what} is not valid JSON: {error}.") from None


def metadata(pairs: Sequence[str] | None) -> dict[str, Any] | None:
    split = [pair.partition("=") for pair in pairs or ()]
    if not all(name and equals for name, equals, _ in split):
        raise InputError("--meta takes a name and a value, such as --meta team=core.")
    return {name: _value(value) for name, _, value in split} or None


def where(tests: Sequence[str] | None) -> dict[str, dict[str, Any]] | None:
    merged: dict[str, dict[str, Any]] = {}
    for test in tests or ():
        for field, condition in _conditions(test).items():
            new, old = condition if isinstance(condition, dict) else {"eq": condition}, merged.get(field, {})
            if new.keys() & old.keys():
                example = json.dumps({field: {"in": ["a", "b"]}})
                raise InputError(f"--where tests {field!r} twice in the same way. For either value, use '{example}'.")
            merged[field] = old | new
    return merged or None


def period(written: str, *, units: str) -> timedelta | None:
    """A number and one of the units, such as 90d, or else None."""
    found = re.fullmatch(rf"([0-9]{{1,6}})([{units}])", written)
    return timedelta(minutes=int(found[1]) * _UNITS[found[2]]) if found else None


def read_policy(path: Path) -> Policy:
    """A `Policy` written as TOML, so that the command line and a worker follow the application's rules."""
    try:
        rules = tomllib.loads(file_text(path))
        return Policy(**{name: _policy_rule(name, value) for name, value in rules.items()})
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise InputError(f"In the policy file {path}: {error}") from None


def _conditions(test: str) -> dict[str, Any]:
    if test.lstrip().startswith("{"):
        return dict(from_json("--where", test))
    if not (found := _TEST.fullmatch(test)):
        raise InputError(f"--where cannot read {test!r}. Give a field, one of = != > >= < <=, and a value.")
    return {found[1].strip(): {_OPERATORS[found[2]]: _value(found[3].strip())}}


def _value(written: str) -> Any:
    """JSON where it is JSON, so that 2 is a number and "2" is text."""
    try:
        return json.loads(written, parse_constant=str)
    except (ValueError, RecursionError):
        return written


def _policy_rule(name: str, value: Any) -> Any:
    known = [field.name for field in fields(Policy)]
    if name not in known:
        raise InputError(f"there is no rule {name!r}. Use: {', '.join(known)}.")
    match name, value:
        case "retention", dict():
            return {kind: _policy_period(f"retention.{kind}", period) for kind, period in value.items()}
        case "retention", _:
            raise InputError('retention is a table of kinds, such as retention = { event = "90d" }.')
        case "keep_messages" | "search_tools", bool():
            return value
        case "keep_messages", _:
            return _policy_period(name, value)
        case "search_tools", _:
            raise InputError("search_tools must be true or false.")
        case "check", _:
            return _imported_function(str(value))
    return value


def _policy_period(name: str, value: object) -> timedelta:
    if (found := period(str(value), units="hdwy")) is None:
        raise InputError(f'{name} takes a period in hours, days, weeks or years: "12h", "90d", "6w" or "2y".')
    return found


def _imported_function(name: str) -> Callable[..., Any]:
    advice = 'Name a function that Python can import, such as "myapp.rules:check".'
    try:
        found: object = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"check cannot be loaded ({error}). {advice}") from None
    if not callable(found):
        raise InputError(f"check is not a function. {advice}")
    return found
