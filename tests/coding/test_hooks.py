"""Claude Code's hooks load memories, take in what is new, and never get in the agent's way."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from threading import Event

import pytest

from retentive import Policy, Retentive
from retentive.cli.app import GlobalOptions
from retentive.cli.coding import hooks
from tests.fakes import WordEmbedder
from tests.server import harness


def line(number, content, role="user", session="s1"):
    record = {"type": role, "uuid": f"u{number}", "sessionId": session, "timestamp": f"2025-08-01T10:00:{number:02}Z"}
    return json.dumps(record | {"message": {"role": role, "content": content}}) + "\n"


@pytest.fixture
def log(home):
    return home / "session.jsonl"


@pytest.fixture
def ingest(run, log):
    """Writes the log, and gives how many of its messages were new."""

    def ingest(*lines):
        log.write_text("".join(lines))
        return json.loads(run("hook", "ingest", log, "--json").stdout)["messages"]

    return ingest


@pytest.fixture
def start(run):
    return lambda *options, event="{}": json.loads(run("hook", "start", *options, input=event).stdout)


def context(answer):
    assert answer["hookSpecificOutput"]["hookEventName"] == "SessionStart"
    return answer["hookSpecificOutput"]["additionalContext"]


def failures(answer):
    return Path(answer["systemMessage"].partition("See ")[2]).read_text()


def said(scope):
    return [message.text for message in scope.messages()]


def test_the_installed_hooks_carry_a_fact_to_the_next_session(run, repo, project, log, monkeypatch):
    monkeypatch.setenv("VIRTUAL_ENV", "activated")
    run("connect", "claude-code")
    installed = json.loads((repo / ".claude/settings.json").read_text())["hooks"]

    def fire(name):
        event = json.dumps({"hook_event_name": name, "transcript_path": str(log), "cwd": str(repo)})
        command = installed[name][0]["hooks"][0]["command"]
        return subprocess.run(command, shell=True, input=event, capture_output=True, text=True, check=True)

    os.mkfifo(log)  # nothing can be read from it until the hook has returned
    assert fire("SessionEnd").stdout == ""
    log.write_text(line(1, "We decided to use pnpm instead of npm for this repo."))
    while not any(project.memories()):
        time.sleep(0.1)
    assert "pnpm" in context(json.loads(fire("SessionStart").stdout))


def test_only_what_is_new_is_taken_in(ingest, project, start):
    first, second, third = line(1, "Hello"), line(2, "Hi there", "assistant"), line(3, "Run the tests")
    assert ingest('{"type": "summary", "leafUuid": "u0"}\n', first, second[:40]) == 1
    assert ingest(first, second, third.rstrip()) == 2
    assert ingest(first, second, third) == 0
    assert said(project) == ["Hello", "Hi there", "Run the tests"]
    assert "systemMessage" not in start()


@pytest.mark.only_on("postgres", "remote")
def test_other_stores_work_alike(run, start, log, backend, url, monkeypatch):
    with ExitStack() as opened:
        if backend == "remote":
            local = opened.enter_context(Retentive(url))
            monkeypatch.setenv("RETENTIVE_URL", opened.enter_context(harness.serving(local)))
            monkeypatch.setenv("RETENTIVE_API_KEY", local.keys.create().secret)
        log.write_text(line(1, "We decided to use pnpm instead of npm for this repo."))
        run("hook", "ingest", log)
        assert "pnpm" in context(start()) and "pnpm" in run("sync").stdout


def test_a_rewritten_or_copied_log_adds_only_its_new_lines(ingest, project):
    assert ingest(line(1, "One"), line(2, "Two"), line(3, "Three")) == 3
    assert ingest(line(3, "Three").replace(", ", ","), line(4, "Four")) == 1
    assert ingest(line(1, "One", session="fork"), line(5, "Five", session="fork")) == 1
    assert said(project) == ["One", "Two", "Three", "Four", "Five"]


@pytest.mark.parametrize("how", ["forgotten", "forgotten, and no record of the log", "erased"])
def test_what_was_removed_stays_removed(ingest, db, project, home, how):
    secret = line(1, "My cabin is called Quillwater")
    ingest(secret)
    db.erase(project=project.labels.project) if how == "erased" else project.forget("u1")
    if "no record" in how:
        [ledger] = home.rglob("*.seen")
        ledger.unlink()
    assert ingest(secret, line(2, "Thanks")) == 1
    assert said(project) == ["Thanks"]


def test_a_session_that_ends_while_paused_is_never_taken_in(ingest, project):
    project.pause()
    assert ingest(line(1, "Private")) == 0
    project.resume()
    ingest(line(1, "Private"), line(2, "Public"))
    assert said(project) == ["Public"]


def test_injected_memories_and_secrets_are_not_stored(ingest, start, project):
    project.remember("Deploys go through Quillwater")
    injected = context(start())
    result = {"type": "tool_result", "tool_use_id": "t", "content": f"{injected}\nMAIL_PASSWORD=made-up-value-123"}
    ingest(line(1, f"<system-reminder>{injected}</system-reminder>Hello"), line(2, [result]), line(3, injected))
    assert "Hello" in said(project)
    assert not any("Quillwater" in text or "made-up" in text for text in said(project))
    assert [memory.sources for memory in project.memories(status="all")] == [()]


def test_a_session_starts_with_the_foremost_memories_that_it_may_see(open_store, start, repo, monkeypatch):
    db = open_store(embedder=WordEmbedder(), policy=Policy(sensitive="keep"))
    project = db.scope(project=str(repo))
    assert start() == {}
    project.remember("Never force-push", pinned=True, importance=0, reconcile=False)
    project.remember("Rotate the keys", kind="task", importance=0, reconcile=False)
    project.complete(project.remember("Finished chore", kind="task", reconcile=False).id)
    project.remember("The lease ends", readers=["manager"], pinned=True, reconcile=False)
    db.scope(user="ada").remember("Ada likes short answers", pinned=True, reconcile=False)
    for number in range(40):
        project.remember(f"Note {number} " + "words " * 100, reconcile=False)

    given = context(start())
    assert "force-push" in given and "Rotate" in given and len(given) < 10_000
    assert not any(word in given for word in ("Finished", "lease", "Ada"))
    assert "Ada likes" in context(start("--user", "ada"))
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(repo))
    assert context(start(event=json.dumps({"cwd": str(repo.parent)}))) == given


@pytest.mark.parametrize(
    "event", ["not JSON", "[]", '{"cwd": 7}', '{"cwd": "/no/such/folder"}', "[" * 9999], ids=range(5)
)
def test_a_bad_event_is_noted_and_reported_once(run, start, event):
    assert run("hook", "end", input=event).stdout == ""
    assert len(failures(start(event=event)).splitlines()) == 2
    assert start() == {}


def test_a_failure_names_the_command_that_tries_again(run, start, log, path, open_store):
    log.write_text("damaged\n" + line(1, "Hello"))
    path.write_text("This is no database")
    run("hook", "ingest", log, "--project", "atlas")
    noted = failures(start())
    assert f"Line 1 of {log}" in noted and f"`retentive hook ingest {log} --project atlas` failed" in noted
    path.unlink()
    run("hook", "ingest", log, "--project", "atlas")
    assert said(open_store().scope(project="atlas")) == ["Hello"]


def test_the_note_of_a_failure_holds_no_password(run, start, log):
    run("hook", "ingest", log, "--db", "postgresql://ada:made-up-value-123@localhost/memory")  # the log is missing
    assert "made-up" not in failures(start())


def test_a_store_that_hangs_does_not_hold_up_the_session(start, db, monkeypatch):
    released = Event()
    monkeypatch.setattr(GlobalOptions, "open", lambda _: released.wait() and db)
    monkeypatch.setattr(hooks, "_PATIENCE", 0.01)
    assert "so the session has none" in failures(start())
    released.set()


def test_hooks_work_with_nowhere_to_note_a_failure(run, start, home):
    shutil.rmtree(home / ".local", ignore_errors=True)
    (home / ".local").write_text("")
    assert "not a hook's JSON" in run("hook", "end", input="junk").stderr
    assert start() == {}
