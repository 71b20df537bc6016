"""The steps of an agent's run, read from plain text, dicts or chat messages with tool calls."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from retentive import checks
from retentive.errors import InputError
from retentive.messages import parser
from retentive.records import Source
from retentive.text.secrets import REDACTED, is_secret_name, redact

_HARMLESS = re.compile(
    r"(?i)\b(?:0|no|without) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)\W{1,3}(?:0|null|none|false)\b"
)
_SIGNS = (  # of a failure, the most telling first
    re.compile(r"\b[\w.]{0,60}(?:Error|Exception)\b ?[:(]"),
    re.compile(r"(?i)(?<![\w/.-])(?:error|fatal|panic)(?:\[\w+\]| [A-Z]+\d+|\")?:|\bERR!"),
    re.compile(
        r"(?i)\b(?:denied|refused|not found|no such|timed out|unauthori[sz]ed|forbidden|cannot|could not|unable to)\b"
    ),
    re.compile(r"(?i)\b(?:fail(?:ed|s|ure)|crashed|traceback|did(?: not|n['’]t) work|exit (?:code|status):? [1-9])"),
)
_STEP_FIELDS = {"action", "tool", "input", "result", "output", "error", "ok"}


@dataclass(frozen=True)
class RunStep:
    """Everything in it is redacted. Either its action or its result may be empty."""

    action: str
    result: str
    ok: bool
    source: Source | None = None


def step(action: str, result: str, ok: bool | None = None, source: Source | None = None) -> RunStep:
    """Without `ok`, the result's words decide, or else the action's."""
    return RunStep(action, result, not looks_failed(result or action) if ok is None else ok, source)


def looks_failed(text: str) -> bool:
    plain = _HARMLESS.sub("", text)
    return any(sign.search(plain) for sign in _SIGNS)


def telling_line(output: str) -> str:
    """A traceback names its error last, and most other tools name theirs first."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    searched = lines[::-1] if "Traceback (most recent call last)" in output else lines
    found = (line for sign in _SIGNS for line in searched if sign.search(_HARMLESS.sub("", line)))
    return next(found, lines[-1] if lines else "")


def read(given: object) -> list[RunStep]:
    steps: list[RunStep] = []
    calls: dict[str, str] = {}
    for number, item in enumerate(parser.listed(given), 1):
        try:
            steps += _unpack(parser.unwrapped(item), calls)
        except InputError as error:
            raise InputError(f"Step {number}: {error} Nothing was stored.") from None
    return steps


def _unpack(item: object, calls: dict[str, str]) -> Iterable[RunStep]:
    if isinstance(item, str):
        return [step(_text(item), "")] if item.strip() else []
    if isinstance(item, Mapping) and parser.is_message(item) and not item.keys() & {"action", "tool"}:
        return _from_message(parser.parse(item), calls)
    if not isinstance(item, Mapping) or not item.keys() & _STEP_FIELDS:
        raise InputError('it must be text, a chat message, or a dict like {"action": "make", "error": "no rule"}.')
    if not isinstance(ok := item.get("ok"), bool | None):
        raise InputError("its ok must be True or False.")
    result = item.get("error") or item.get("result", item.get("output"))
    action = _call(item.get("action") or item.get("tool"), item.get("input"))
    return [step(action, _text(result), False if ok is None and item.get("error") else ok)]


def _from_message(message: parser.ParsedMessage, calls: dict[str, str]) -> Iterator[RunStep]:
    """A call is noted in `calls`, and becomes a step when its result arrives."""
    for call in message.calls:
        if call.name and call.arguments is not None:
            calls[str(call.id)] = _call(call.name, call.arguments)
    for result in message.results or ([message] if message.role == "tool" else []):
        action = calls.get(str(result.call_id), _text(result.speaker or None))
        yield step(action, _text(result.text), None if result.failed is None else not result.failed)


def _call(name: object, given: object) -> str:
    """A lone argument is shown bare, as in `shell: make test`."""
    arguments = _parsed(given)
    if isinstance(arguments, Mapping) and len(arguments) == 1:
        [(field, value)] = arguments.items()
        arguments = REDACTED if is_secret_name(str(field)) else value
    return redact(": ".join(filter(None, [_text(name), _text(arguments or None)])))


def _parsed(value: object) -> object:
    try:
        return json.loads(value) if isinstance(value, str) and value.startswith("{") else value
    except (ValueError, RecursionError):
        return value


def _text(value: object) -> str:
    if isinstance(value, BaseException):
        value = f"{type(value).__name__}: {value}"
    if not isinstance(value, str | None):
        try:
            value = json.dumps(value, ensure_ascii=False, default=str)
        except (TypeError, ValueError, RecursionError):
            raise InputError("it cannot be written as JSON. Pass it as text.") from None
    return redact(checks.text("its text", value or "", checks.MESSAGE_LENGTH, blank=True)).strip()
