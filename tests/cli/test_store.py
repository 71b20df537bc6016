"""Importing, exporting, upkeep and the worker."""

import json
import signal

import apsw
import pytest

from retentive import Labels, Retentive, StoreError
from retentive.records import Event
from tests.fakes import WordEmbedder

CHAT = json.dumps({"id": "t", "messages": [{"role": "user", "content": "I'm vegetarian."}]})


def test_importing_twice_adds_nothing(run, ask, texts):
    result = run("import", "-", input=CHAT)
    assert (result.stdout, result.stderr) == ("Imported 1 message and 1 memory from 1 conversation.\n", "")
    assert ask("import", "-", input=CHAT)["messages"] == 0
    assert "vegetarian" in texts("recall", "what do I eat?")[0]


def test_labels_override_the_owner_that_a_file_names(run, texts):
    table = "text,user\nLikes tea,rosa\nLikes maps,\n"
    run("import", "-", input=table)
    assert (texts("list", "--user", "rosa"), texts("list")) == (["Likes tea"], ["Likes maps"])
    run("import", "-", "--user", "kim", input=table)
    assert texts("list", "--user", "kim") == ["Likes tea", "Likes maps"]


def test_problems_are_reported_by_position_and_the_rest_is_kept(run, texts, tmp_path):
    (chat := tmp_path / "chat.jsonl").write_text(f"{CHAT}\n{{broken\n")
    missing, broken = run("import", tmp_path / "missing.json", chat, "--curate", "never", code=1).stderr.splitlines()
    assert "missing.json" in missing and "chat.jsonl" in broken and "line 2" in broken
    assert (texts("list", "messages"), texts("list")) == (["I'm vegetarian."], [])


def test_a_terminal_sees_progress(on_terminal, tmp_path):
    (chat := tmp_path / "chat.json").write_text(CHAT)
    assert "━" in on_terminal("import", chat, "--curate", "never")


def test_exports_and_backups_hold_what_was_asked_for(run, ask, note, texts, tmp_path):
    note("I like tea")
    note("I like maps", "--user", "rosa")
    run("export", tmp_path / "mine.csv")
    table = (tmp_path / "mine.csv").read_text()
    assert "tea" in table and "maps" not in table and not table.startswith("{")
    run("import", "-", "--db", tmp_path / "copy.db", input=run("export", "--all").stdout)
    run("backup", tmp_path / "backup.db")
    for copy in ("copy.db", "backup.db"):
        assert texts("list", "--user", "rosa", "--db", tmp_path / copy) == ["I like maps"]
    assert "exists" in run("backup", tmp_path / "backup.db", code=1).stderr


def test_reindex_changes_the_embedder(run, ask, texts, open_store):
    open_store(embedder=WordEmbedder()).scope(user="ada").remember("I like tea")
    assert "retentive reindex" in run("recall", "tea", code=1).stderr
    assert ask("reindex", "--embedder", "default") == {"embedded": 1, "embedder": "retentive/multilingual-1"}
    assert texts("recall", "tea") == ["I like tea"]


def test_check_finds_and_repairs_a_lost_index(run, ask, note, path):
    note("I like tea")
    assert run("check").stdout == "The store is sound.\n"
    apsw.Connection(str(path)).execute("DELETE FROM passages")
    problems = ask("check", code=1)["problems"]
    assert problems and ask("check", "--repair") == {"problems": [], "repaired": problems}


@pytest.mark.parametrize("command", [["maintain"], ["worker", "--once"]])
def test_waiting_jobs_are_run(run, ask, texts, command):
    run("observe", "I'm vegetarian.", "--curate", "later")
    run("maintain", "--dry-run")
    assert ask("status")["queued_jobs"] == 1
    run(*command)
    assert ask("status")["queued_jobs"] == 0 and len(texts("list")) == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_worker_takes_new_jobs_and_stops_cleanly(run, start, texts, stop):
    worker = start("worker", "--poll", "0.05", "--json")
    run("observe", "I'm vegetarian.", "--curate", "later")
    assert json.loads(worker.stdout.readline())["action"]
    worker.send_signal(stop)
    assert (worker.wait(), worker.stderr.read()) == (0, b"")
    assert len(texts("list")) == 1


def test_failed_work_fails_the_command(run, open_store):
    open_store(embedder=WordEmbedder()).scope(user="ada").observe("I'm vegetarian.", curate="later")
    for command in (["maintain"], ["worker", "--once"]):  # the command line has no way to load that embedder
        assert "failed" in run(*command, code=1).stdout


def test_a_worker_outlasts_errors_and_keeps_its_schedule(run, monkeypatch, clock):
    passes = []

    def maintain(self, *, jobs_only):
        passes.append(jobs_only)
        if len(passes) <= 2:
            raise StoreError("The store is busy.")
        if len(passes) == 5:
            signal.raise_signal(signal.SIGTERM)
        return [Event(clock(), Labels(), "maintenance", "failed", None, "the model is down")]

    monkeypatch.setattr(Retentive, "maintain", maintain)
    result = run("worker", "--poll", "0.01")
    assert result.stderr.count("busy") == result.stdout.count("model is down") == 1
    assert passes == [False, True, True, True, True]
