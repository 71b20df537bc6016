"""What a run taught: a lesson if something failed, and otherwise a procedure."""

import re
from collections.abc import Sequence
from dataclasses import replace

from retentive import checks
from retentive.curation import remember
from retentive.engine import Handle
from retentive.errors import ConflictError, InputError, NotFoundError
from retentive.learning.steps import RunStep, looks_failed, read, step, telling_line
from retentive.learning.writing import clip, write
from retentive.models.curator import Writer
from retentive.policy import messages_cutoff
from retentive.records import Kind, Memory, Source
from retentive.search import lookup
from retentive.storage import history, messages
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text import chunks
from retentive.text.secrets import redact

_VERDICTS = dict.fromkeys(("success", "succeeded", "successful", "ok", "passed", "done"), True)
_VERDICTS |= dict.fromkeys(("failure", "failed", "fail", "error"), False)
_GAVE_UP = re.compile(r"(?i)\b(?:gave up|couldn['’]t|unsuccessful|broke|rolled back|not (?:work|succe|fix|pass))")
_RECOVERED = re.compile(r"(?i)(?<!not )(?<!never )\b(?:worked|succeeded|fixed|resolved|passed)\b")
_FAILURES, _ACTIONS, _SHOWN = 2, 8, 40  # how many are named, and how many steps a writer sees
_INSTRUCTIONS = {
    Kind.LESSON: "In at most three sentences, state this run's lesson: what failed, the error, and what then worked.",
    Kind.PROCEDURE: "In at most three sentences, state the steps that worked in this run, for someone to repeat.",
}


def reflect(handle: Handle, task: object, outcome: object, *, steps: object, thread: object, at: object) -> Memory:
    title = clip(redact(checks.text("task", task, checks.MEMORY_LENGTH)), 200).rstrip(".")
    succeeded, remark = _outcome(outcome)
    name, given = checks.optional_name("thread", thread), read(() if steps is None else steps)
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
    return bool(_RECOVERED.search(said) or not (looks_failed(said) or _GAVE_UP.search(said))), clip(said, 300)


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
            text = history.without(scope, message).replace(chunks.FILLER, "\n")
            if line := telling_line(text):
                start = text.index(line)
                run.append(step(message.speaker or "", text, source=message.span(start, start + len(line))))
    return run


def _turning_point(run: Sequence[RunStep], succeeded: bool) -> tuple[list[RunStep], list[RunStep]]:
    """The last few distinct failures, and what worked after the first of them."""
    failures = list({telling_line(one.result or one.action): one for one in run if not one.ok}.values())[-_FAILURES:]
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
        return clip(telling_line(one.action), 240) + ("" if looks_failed(one.action) else " failed")
    return f"{clip(one.action, 120) or 'A step'} failed with “{clip(telling_line(one.result), 200)}”"


def _done(one: RunStep) -> str:
    """A bare tool name says little, so its result stands in for its input."""
    result = clip(telling_line(one.result), 80) if one.source or not one.action else ""
    action = clip(one.action, 120).rstrip(".")
    return f"{action} ({result})" if action and result else action or result


def _material(title: str, succeeded: bool, remark: str, run: Sequence[RunStep]) -> str:
    lines = [
        f"- {'ok' if one.ok else 'FAILED'}: {clip(one.action, 200)} -> {clip(telling_line(one.result), 200)}"
        for one in run[-_SHOWN:]
    ]
    return "\n".join([f"Task: {title}", f"Outcome: {'success' if succeeded else 'failure'}. {remark}", *lines])
