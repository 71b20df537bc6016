"""What a run taught: a lesson if something failed, and otherwise a procedure."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from retentive import checks
from retentive.curation import remember
from retentive.engine import Handle
from retentive.errors import ConflictError, InputError, NotFoundError
from retentive.messages import parser
from retentive.models.curator import Writer, write
from retentive.policy import messages_cutoff
from retentive.records import Kind, Memory, Source
from retentive.search import lookup
from retentive.storage import messages, visibility
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.chunks import clip
from retentive.text.secrets import REDACTED, is_secret_name, redact

_VERDICTS = dict.fromkeys(("success", "succeeded", "successful", "ok", "passed", "done"), True)
_VERDICTS |= dict.fromkeys(("failure", "failed", "fail", "error"), False)
_GAVE_UP = re.compile(r"(?i)\b(?:gave up|couldn['’]t|unsuccessful|broke|rolled back|not (?:work|succe|fix|pass))")
_RECOVERED = re.compile(r"(?i)(?<!not )(?<!never )\b(?:worked|succeeded|fixed|resolved|passed)\b")
_FAILURES, _ACTIONS, _SHOWN = 2, 8, 40  # how many are named, and how many steps a writer sees
_INSTRUCTIONS = {
    Kind.LESSON: "In at most three sentences, state this run's lesson: what failed, the error, and what then worked.",
    Kind.PROCEDURE: "In at most three sentences, state the steps that worked in this run, for someone to repeat.",
}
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


def reflect(handle: Handle, task: object, outcome: object, *, steps: object, thread: object, at: object) -> Memory:
    title = clip(redact(checks.text("task", task, checks.MEMORY_LENGTH)), 200).rstrip(".")
    succeeded, remark = _outcome(outcome)
    name, given = checks.optional_name("thread", thread), _read_steps(() if steps is None else steps)
    run = given or (_from_thread(handle, name) if name else [])
    if not run and not remark and succeeded:
        raise InputError("There is nothing to learn from. Give steps=, a thread with tool results, or a sentence.")

    kind = Kind.PROCEDURE if succeeded and all(one.ok for one in run) else Kind.LESSON
    failed, worked = _turning_point(run, succeeded)
    if isinstance(writer := handle.engine.curator, Writer):
        body = write(writer, _INSTRUCTIONS[kind], _material(title, succeeded, remark, run))
    else:
        body = _account(failed, worked, succeeded, remark)
    text = f"{'Lesson from' if kind == Kind.LESSON else 'How to do'} “{title}”: {body}"
    memory = remember.admitted(handle, text, at=at, kind=kind, importance=0.6)
    if name:  # erasing the thread then erases what was learned from it
        sources = tuple(one.source for one in (*failed, *worked) if one.source)
        memory = replace(memory, deliberate=False, sources=sources or (Source(at=memory.valid_from, thread=name),))

    def check_thread(unit: UnitOfWork) -> None:
        if name and not given and _tool_results(unit, name)[: len(run)] != run:
            raise ConflictError("The thread was edited or erased meanwhile, so nothing was stored. Try again.")

    return lookup.as_written(handle, remember.keep(handle, memory, thread=name, check=check_thread))


def _outcome(outcome: object) -> tuple[bool, str]:
    """Whether the run succeeded, and anything more that the caller says of it."""
    if isinstance(outcome, bool):
        return outcome, ""
    if not isinstance(outcome, str):
        raise InputError('outcome must be True, False, "success", "failure" or a sentence that says how it went.')
    said = redact(checks.text("outcome", outcome, checks.MEMORY_LENGTH))
    if (verdict := _VERDICTS.get(said.strip(" .!").casefold())) is not None:
        return verdict, ""
    return bool(_RECOVERED.search(said) or not (_looks_failed(said) or _GAVE_UP.search(said))), clip(said, 300)


def _from_thread(handle: Handle, name: str) -> list[RunStep]:
    with handle.read() as scope:
        if not messages.page(scope, thread=name, limit=1):
            raise NotFoundError(
                f"The scope {handle.labels} has no thread {name[:40]!r}. Check the name, or give steps=."
            )
        return _tool_results(scope, name)


def _tool_results(scope: ScopeReader, name: str) -> list[RunStep]:
    """A thread keeps each tool's name and output, but not what it was called with."""
    cutoff, run = messages_cutoff(scope.policy, scope.now), []
    for message in messages.every(scope, thread=name):
        if message.role == "tool" and not message.hidden and (cutoff is None or message.at >= cutoff):
            text = visibility.visible_text(scope, message).replace(chunks.FILLER, "\n")
            if line := _telling_line(text):
                start = text.index(line)
                run.append(_step(message.speaker or "", text, source=message.span(start, start + len(line))))
    return run


def _turning_point(run: Sequence[RunStep], succeeded: bool) -> tuple[list[RunStep], list[RunStep]]:
    """The last few distinct failures, and what worked after the first of them."""
    failures = list({_telling_line(one.result or one.action): one for one in run if not one.ok}.values())[-_FAILURES:]
    if not succeeded:
        return failures, [] if failures else list(run[-_FAILURES:])
    later = run[min(map(run.index, failures), default=0) :]
    return failures, [one for one in later if one.ok][-_ACTIONS:]


def _account(failed: Sequence[RunStep], done: Sequence[RunStep], succeeded: bool, remark: str) -> str:
    actions = list(dict.fromkeys(map(_done, done)))
    lead = "It failed after" if not succeeded else "What worked" if failed else "Steps"
    sentences = [*map(_failure, failed), f"{lead}: {'; then '.join(actions)}" if actions else "", remark]
    if not succeeded and not actions and not remark:
        sentences.append("No fix was found" if failed else "It failed")
    return " ".join(text if text.endswith((".", "!", "?")) else f"{text}." for text in sentences if text)


def _failure(one: RunStep) -> str:
    if not one.result:
        return clip(_telling_line(one.action), 240) + ("" if _looks_failed(one.action) else " failed")
    return f"{clip(one.action, 120) or 'A step'} failed with “{clip(_telling_line(one.result), 200)}”"


def _done(one: RunStep) -> str:
    """A bare tool name says little, so its result stands in for its input."""
    result = clip(_telling_line(one.result), 80) if one.source or not one.action else ""
    action = clip(one.action, 120).rstrip(".")
    return f"{action} ({result})" if action and result else action or result


def _material(title: str, succeeded: bool, remark: str, run: Sequence[RunStep]) -> str:
    lines = [
        f"- {'ok' if one.ok else 'FAILED'}: {clip(one.action, 200)} -> {clip(_telling_line(one.result), 200)}"
        for one in run[-_SHOWN:]
    ]
    return "\n".join([f"Task: {title}", f"Outcome: {'success' if succeeded else 'failure'}. {remark}", *lines])


def _step(action: str, result: str, ok: bool | None = None, source: Source | None = None) -> RunStep:
    """Without `ok`, the result's words decide, or else the action's."""
    return RunStep(action, result, not _looks_failed(result or action) if ok is None else ok, source)


def _looks_failed(text: str) -> bool:
    plain = _HARMLESS.sub("", text)
    return any(sign.search(plain) for sign in _SIGNS)


def _telling_line(output: str) -> str:
    """A traceback names its error last, and most other tools name theirs first."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    searched = lines[::-1] if "Traceback (most recent call last)" in output else lines
    found = (line for sign in _SIGNS for line in searched if sign.search(_HARMLESS.sub("", line)))
    return next(found, lines[-1] if lines else "")


def _read_steps(given: object) -> list[RunStep]:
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
        return [_step(_text(item), "")] if item.strip() else []
    if isinstance(item, Mapping) and parser.is_message(item) and not item.keys() & {"action", "tool"}:
        return _from_message(parser.parse(item), calls)
    if not isinstance(item, Mapping) or not item.keys() & _STEP_FIELDS:
        raise InputError('it must be text, a chat message, or a dict like {"action": "make", "error": "no rule"}.')
    if not isinstance(ok := item.get("ok"), bool | None):
        raise InputError("its ok must be True or False.")
    result = item.get("error") or item.get("result", item.get("output"))
    action = _call(item.get("action") or item.get("tool"), item.get("input"))
    return [_step(action, _text(result), False if ok is None and item.get("error") else ok)]


def _from_message(message: parser.ParsedMessage, calls: dict[str, str]) -> Iterator[RunStep]:
    """A call is noted in `calls`, and becomes a step when its result arrives."""
    for call in message.calls:
        if call.name and call.arguments is not None:
            calls[str(call.id)] = _call(call.name, call.arguments)
    for result in message.results or ([message] if message.role == "tool" else []):
        action = calls.get(str(result.call_id), _text(result.speaker or None))
        yield _step(action, _text(result.text), None if result.failed is None else not result.failed)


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
