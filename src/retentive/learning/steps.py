"""The steps of an agent's run, read from plain text, dicts or chat messages with tool calls."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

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
class Step:
    """Everything in it is redacted. Either its action or its result may be empty."""

    action: str
    result: str
    ok: bool
    source: Source | None = None


def step(action: str, result: str, ok: bool | None = None, source: Source | None = None) -> Step:
    """Without `ok`, the result's words decide, or else the action's."""
    return Step(action, result, not looks_failed(result or action) if ok is None else ok, source)


def looks_failed(text: str) -> bool:
    plain = _HARMLESS.sub("", text)
    return any(sign.search(plain) for sign in _SIGNS)


def telling_line(output: str) -> str:
    """A traceback names its error last, and most other tools name theirs first."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    searched = lines[::-1] if "Traceback (most recent call last)" in output else lines
    found = (line for sign in _SIGNS for line in searched if sign.search(_HARMLESS.sub("", line)))
    return next(found, lines[-1] if lines else "")


def read(given: object) -> list[Step]:
    steps: list[Step] = []
    calls: dict[str, str] = {}
    for number, item in enumerate(parser.listed(given), 1):
        try:
            steps += _unpack(item.model_dump() if hasattr(item, "model_dump") else item, calls)
        except InputError as error:
            raise InputError(f"Step {number}: {error} Nothing was stored.") from None
    return steps


def _unpack(item: object, calls: dict[str, str]) -> Iterable[Step]:
    if isinstance(item, str):
        return [step(_text(item), "")] if item.strip() else []
    if isinstance(item, Mapping) and (item.keys() & {"role", "type"} and not item.keys() & {"action", "tool"}):
        return _from_message(item, calls)
    if not isinstance(item, Mapping) or not item.keys() & _STEP_FIELDS:
        raise InputError('it must be text, a chat message, or a dict like {"action": "make", "error": "no rule"}.')
    if not isinstance(ok := item.get("ok"), bool | None):
        raise InputError("its ok must be True or False.")
    result = item.get("error") or item.get("result", item.get("output"))
    action = _call(item.get("action") or item.get("tool"), item.get("input"))
    return [step(action, _text(result), False if ok is None and item.get("error") else ok)]


def _from_message(message: Mapping[str, Any], calls: dict[str, str]) -> Iterator[Step]:
    """A call is noted in `calls`, and becomes a step when its result arrives."""
    results = [said for said in parser.flatten([message]) if said.role == "tool"]
    parts = [*_dicts(message.get("content")), *_dicts(message.get("tool_calls")), message]
    for part in parts:
        call = next(iter(_dicts(part.get("function"))), part)
        if call.get("name") and call.keys() & {"arguments", "input", "args"}:
            given = call.get("arguments") or call.get("input") or call.get("args")
            calls[str(part.get("call_id") or part.get("id"))] = _call(call["name"], given)
    answers = [part for part in parts if part.get("type") == "tool_result"] or [message]
    for answer, said in zip(answers, results, strict=False):
        id = answer.get("tool_use_id") or answer.get("tool_call_id") or answer.get("call_id")
        ok = not answer["is_error"] if isinstance(answer.get("is_error"), bool) else None
        yield step(calls.get(str(id), said.speaker or ""), _text(said.text), ok)


def _dicts(value: object) -> list[Mapping[str, Any]]:
    return [part for part in (value if isinstance(value, list | tuple) else [value]) if isinstance(part, Mapping)]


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
