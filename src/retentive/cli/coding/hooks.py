"""The commands that Claude Code runs. Each reads the event from standard input, and exits with 0 come what may."""

import hashlib
import json
import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from subprocess import DEVNULL, Popen
from threading import Thread
from typing import Annotated, Any

from platformdirs import user_state_path

from retentive.cli import terminal
from retentive.cli.app import THIS_PROGRAM, CommandGroup, GlobalOptions
from retentive.cli.coding import projects
from retentive.cli.inputs import argument
from retentive.errors import InputError, PolicyError, RetentiveError
from retentive.integrations import _tool_answers
from retentive.records import ImportReport
from retentive.text.secrets import redact

_PATIENCE = 5.0  # seconds that a session's start may wait for the store
_LARGEST_LOG = 1_000_000
_LEAD = "The foremost of this project's memories. Retentive's recall tool finds more."


def start(opts: GlobalOptions) -> None:
    """Give a new session the project's memories."""
    answer: dict[str, object] = {}

    def load() -> None:
        with _failure_noted("Loading the project's memories"), closing(_in_project(opts, _event())) as scoped:
            chosen = projects.top_memories(scoped.scope.memories(), 30)
            if entries := _tool_answers.of_memories(chosen, scoped.scope.labels):
                context = _tool_answers.answer(_LEAD, entries, room=9000)
                answer["hookSpecificOutput"] = {"hookEventName": "SessionStart", "additionalContext": context}

    loading = Thread(target=load, daemon=True)
    loading.start()
    loading.join(_PATIENCE)
    if loading.is_alive():
        _note(f"Loading the project's memories took over {_PATIENCE:g} seconds, so the session has none.")
    with suppress(OSError):  # the person is told once after each run of failures
        (_state_folder() / "unreported").unlink()
        answer["systemMessage"] = f"A Retentive hook failed. See {_state_folder() / 'failures.log'}"
    print(json.dumps(answer.copy()))


def end(opts: GlobalOptions) -> None:
    """Start taking in the session's log, in the background."""
    with _failure_noted("Starting to take in a session"):
        event = _event()
        if not isinstance(log := event.get("transcript_path"), str):
            raise InputError("The event has no transcript_path. Let Claude Code run this command.")
        if (path := Path(log).expanduser().absolute()).exists():  # a session in which nothing was said has no log
            command = [*THIS_PROGRAM, *_ingesting(_in_project(opts, event), path)]
            # It holds none of the agent's pipes, and outlives its process group.
            Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)


def ingest(opts: GlobalOptions, log: Annotated[Path, argument("LOG", "A session's .jsonl file.")]) -> None:
    """Take in what is new in a session's log, and wait for it."""
    command = f"`retentive {shlex.join(_ingesting(opts, log))}`"
    with _failure_noted(command), closing(projects.within(opts, Path())) as scoped:
        report = _take_in(scoped, log)
        for problem in report.problems:
            _note(f"Among the new lines of {log}, {problem}")
        opts.show(report, f"New messages: {report.messages}. New memories: {report.memories}.")


hook = CommandGroup("What Claude Code runs when a session starts and ends.", [start, end, ingest])


def _event() -> dict[str, Any]:
    # Past Python's buffer, whose lock would abort the program's exit if a thread were still waiting here.
    stream: Any = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    try:
        event = {} if sys.stdin.isatty() else json.loads(stream.read().strip() or "{}")
    except ValueError:
        event = None
    if not isinstance(event, dict):
        raise InputError("Standard input is not a hook's JSON object. Let Claude Code run this command.")
    return event


def _in_project(opts: GlobalOptions, event: dict[str, Any]) -> GlobalOptions:
    """Where the session began, since the agent may have moved to another repository by its end."""
    return projects.within(opts, Path(os.environ.get("CLAUDE_PROJECT_DIR") or event.get("cwd") or "."))


def _ingesting(opts: GlobalOptions, log: Path) -> list[str]:
    return ["hook", "ingest", str(log), *opts.as_arguments()]


# Taking in what is new in a log


def _take_in(opts: GlobalOptions, log: Path) -> ImportReport:
    """Each line that has been dealt with leaves a fingerprint. Unlike an offset, that holds when a log is rewritten or
    is copied into another session, so neither brings back what has been forgotten or erased since.
    """
    store = redact(opts.url or os.environ.get("RETENTIVE_URL", ""))
    ledger = _state_folder() / f"{_fingerprint([store, opts.labels])}.seen"
    seen = set(ledger.read_text(errors="replace").split()) if ledger.exists() else set()
    new = {mark: line for mark, line in _spoken_lines(log) if mark not in seen}
    report = ImportReport()
    if new:
        with suppress(PolicyError):  # memory is paused, so these lines are passed over for good
            report = opts.db.import_file(BytesIO(b"\n".join(new.values()) + b"\n"), into=opts.scope)
        with ledger.open("a") as file:
            file.write("".join(f"\n{mark}" for mark in new))
    return report


def _spoken_lines(log: Path) -> Iterator[tuple[str, bytes]]:
    with log.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                record = json.loads(line.decode(errors="replace").lstrip("\ufeff").strip() or "{}")
            except (ValueError, RecursionError):
                if line.endswith(b"\n"):  # otherwise it is still being written
                    _note(f"Line {number} of {log} is not JSON, so it was left out.")
                continue
            if isinstance(record, dict) and record.get("type") in ("user", "assistant") and "message" in record:
                content = message.get("content") if isinstance(message := record["message"], dict) else message
                yield _fingerprint([record.get("uuid") or record.get("timestamp"), content]), line.strip()


def _fingerprint(value: object) -> str:
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=8).hexdigest()


# Failures go to a file, since they must not trouble the agent


def _state_folder() -> Path:
    path = user_state_path("retentive") / "hooks"
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


@contextmanager
def _failure_noted(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # noqa: BLE001 - whatever went wrong, the agent must go on
        explained = isinstance(error, RetentiveError | OSError)  # other errors may quote the conversation
        _note(f"{what} failed: {error if explained else type(error).__name__}")


def _note(problem: str) -> None:
    line = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {terminal.one_line(redact(problem))}\n"
    sys.stderr.write(line)
    with suppress(OSError):  # standard error has it
        log = _state_folder() / "failures.log"
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old"))
        with log.open("a", encoding="utf-8") as file:
            file.write(line)
        (_state_folder() / "unreported").touch()
