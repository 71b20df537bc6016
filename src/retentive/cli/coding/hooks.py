"""The commands that Claude Code runs. Each reads the event from standard input, and exits with 0 come what may."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Annotated, Any

from typer import Argument

from retentive.cli.app import THIS_PROGRAM, CommandGroup, GlobalOptions
from retentive.cli.coding import failures, projects, transcripts
from retentive.errors import InputError
from retentive.integrations import _tool_answers

_PATIENCE = 5.0  # seconds that a session's start may wait for the store
_LEAD = "The foremost of this project's memories. Retentive's recall tool finds more."


def start(opts: GlobalOptions) -> None:
    """Give a new session the project's memories."""
    answer: dict[str, object] = {}

    def load() -> None:
        with failures.noted("Loading the project's memories"), closing(_in_project(opts, _event())) as scoped:
            chosen = projects.top_memories(scoped.scope.memories(), 30)
            if entries := _tool_answers.of_memories(chosen, scoped.scope.labels):
                context = _tool_answers.answer(_LEAD, entries, room=9000)
                answer["hookSpecificOutput"] = {"hookEventName": "SessionStart", "additionalContext": context}

    loading = Thread(target=load, daemon=True)
    loading.start()
    loading.join(_PATIENCE)
    if loading.is_alive():
        failures.note(f"Loading the project's memories took over {_PATIENCE:g} seconds, so the session has none.")
    if news := failures.news():
        answer["systemMessage"] = news
    print(json.dumps(answer.copy()))


def end(opts: GlobalOptions) -> None:
    """Start taking in the session's log, in the background."""
    with failures.noted("Starting to take in a session"):
        event = _event()
        if not isinstance(log := event.get("transcript_path"), str):
            raise InputError("The event has no transcript_path. Let Claude Code run this command.")
        if (path := Path(log).expanduser().absolute()).exists():  # a session in which nothing was said has no log
            _detach([*THIS_PROGRAM, *_ingesting(_in_project(opts, event), path)])


def ingest(opts: GlobalOptions, log: Annotated[Path, Argument(metavar="LOG", help="A session's .jsonl file.")]) -> None:
    """Take in what is new in a session's log, and wait for it."""
    command = f"`retentive {shlex.join(_ingesting(opts, log))}`"
    with failures.noted(command), closing(projects.within(opts, Path())) as scoped:
        report = transcripts.take_in(scoped, log)
        for problem in report.problems:
            failures.note(f"Among the new lines of {log}, {problem}")
        opts.show(report, f"New messages: {report.messages}. New memories: {report.memories}.")


hook = CommandGroup("What Claude Code runs when a session starts and ends.", [start, end, ingest])


def _event() -> dict[str, Any]:
    try:
        event = {} if sys.stdin.isatty() else json.loads(_read_all().strip() or "{}")
    except ValueError:
        event = None
    if not isinstance(event, dict):
        raise InputError("Standard input is not a hook's JSON object. Let Claude Code run this command.")
    return event


def _read_all() -> bytes:
    """Past Python's buffer, whose lock would abort the program's exit if a thread were still waiting here."""
    stream: Any = sys.stdin.buffer
    return bytes(getattr(stream, "raw", stream).read())


def _in_project(opts: GlobalOptions, event: dict[str, Any]) -> GlobalOptions:
    """Where the session began, since the agent may have moved to another repository by its end."""
    return projects.within(opts, Path(os.environ.get("CLAUDE_PROJECT_DIR") or event.get("cwd") or "."))


def _ingesting(opts: GlobalOptions, log: Path) -> list[str]:
    return ["hook", "ingest", str(log), *opts.as_arguments()]


def _detach(command: list[str]) -> None:
    """It holds none of the agent's pipes, and outlives its process group."""
    nowhere = subprocess.DEVNULL
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
