"""`retentive eval` on lives: the format, the figures and the options."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from retentive import Scope
from retentive.evaluation import grading, runner
from retentive.records import Context, Source

ROOT = Path(__file__).parents[2]
LIFE = """\
now: "2026-06-01"
conversations:
  - at: "2026-01-01T09:00"
    turns:
      - user/Ada: "I live in Oslo. I keep bees."
      - assistant: "Wrap the hives for winter."
  - at: "2026-01-04T09:00"
    turns:
      - user/Ada: "I live in Lisbon now."
facts:
  - {quote: "i live in oslo", ended_by: "in Lisbon now"}
  - {quote: "I keep bees", kind: ignored}
tasks:
  - {ask: "Where do I live?", type: update, answer: "In Lisbon", needs: [["LISBON", "Lisboa"]], stale: ["Oslo"]}
  - {ask: "What is 7 times 8?", type: unrelated, needs: [], stale: []}
private: ignored
"""


def write(text=LIFE, name="ada.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def read(text=LIFE, among=None):
    [life] = runner.load([Path(write(text))], among=among)
    return life


def figures(found):
    return {name: (figure["value"], figure["checks"]) for name, figure in found["summary"]["lives"].items()}


def test_a_folder_of_lives_is_one_suite(results):
    write(), write(LIFE + "language: no", "bo.yaml")
    found = results(".")
    got = figures(found)
    assert got["ready"] == got["ready_update"] == got["facts_noted"] == got["changes_caught"] == (1, 2)
    assert got["ready_english"] == got["ready_other_languages"] == (1, 1)
    assert got["misled"] == got["facts_retired"] == (0, 2)
    assert {"tokens", "tokens_unrelated", "memories_per_fact"} < got.keys()
    assert found["settings"]["sensitive"] == "keep"
    assert {check["scenario"] for check in results(".", "--limit", 1, "--curate", "never")["checks"]} == {"ada"}


def test_the_example_and_the_docs_are_lives(results):
    assert figures(results(ROOT / "examples/life.yaml"))["ready"][1] == 3
    section = (ROOT / "docs/evaluation.md").read_text(encoding="utf-8").partition("## Lives")[2]
    assert read(re.search(r"```yaml\n(.*?)```", section, re.DOTALL)[1]).name == "potter-tartu"


def test_sensitive_facts_are_kept_unless_a_policy_is_given(results):
    write(LIFE.replace("I keep bees", "I was diagnosed with bipolar disorder last year"))
    assert figures(results("ada.yaml"))["facts_noted"] == (1, 1)
    assert figures(results("ada.yaml", "--sensitive", "drop"))["facts_noted"] == (0, 1)


@pytest.mark.parametrize(
    ("block", "ready", "misled"),
    [("Lisboa", 1, 0), ("oslo, then lisbon", 1, 0), ("Oslo", 0, 1), ("", 0, 0), ("Lisbon" + "é" * 18, 0, 0)],
)
def test_a_block_is_ready_or_misleading(block, ready, misled):
    life = read()
    scores = grading.grade_task(life, life.tasks[0], block, budget=10).scores
    assert (scores["ready"], scores["misled"]) == (ready, misled)


@pytest.mark.parametrize(
    ("span", "status", "done", "expected"),
    [
        ((0, 14), "active", False, {"changes_caught": 0, "facts_noted": 0}),
        ((0, 14), "active", True, {"changes_caught": 1, "facts_noted": 0}),
        ((14, 16), "active", False, {"facts_noted": 0}),
        ((16, 27), "pending", False, {"facts_noted": 1, "facts_retired": 0}),
        ((16, 27), "expired", False, {"facts_noted": 1, "facts_retired": 0}),
        ((0, 28), "superseded", False, {"changes_caught": 1, "facts_noted": 1, "facts_retired": 1}),
    ],
)
def test_a_fact_is_graded_by_the_memories_that_overlap_it(span, status, done, expected):
    life = read()
    source = Source(at=life.now, message_id="c0t0", start=span[0], end=span[1])
    memory = SimpleNamespace(text="", status=status, done_at=life.now if done else None, sources=[source])
    scores = {name: value for check in grading.fact_checks(life, [memory]) for name, value in check.scores.items()}
    assert scores == expected | {"memories_per_fact": 0.5}


def test_what_falls_short_is_shown(run, monkeypatch):
    monkeypatch.setattr(Scope, "context", lambda *_, **__: Context(text="Ada lives in Oslo"))
    assert "Ada lives in Oslo" not in run(write()).stdout
    shown = run("ada.yaml", "--show", "--html", "report.html").stdout
    for text in (shown, Path("report.html").read_text(encoding="utf-8")):
        assert all(part in text for part in ("lacks “LISBON” or “Lisboa”", "stale “Oslo”", "Ada lives in Oslo"))


def test_more_misleading_is_a_regression_and_a_small_group_is_not(run):
    run(write(), "--save", "before.json")
    before = json.loads(Path("before.json").read_text())
    for name, score, code in (("ready_update", 2, 0), ("misled", 1, 0), ("misled", -1, 1)):
        before["checks"][0]["scores"][name] = score
        Path("before.json").write_text(json.dumps(before))
        run("ada.yaml", "--baseline", "before.json", code=code)


def test_other_chats_are_spread_through_a_life_and_hold_none_of_its_facts(results):
    write(json.dumps([[{"user": "Do I keep bees?"}], [{"user": "Hi"}, {"assistant": "Hello"}]]), "chats.json")
    life = read(among=Path("chats.json"))
    assert [one.at for one in life.conversations] == [datetime(2026, 1, day, 9, tzinfo=UTC) for day in (1, 2, 3, 4)]
    assert [message["id"] for message in life.own_messages()] == ["c0t0", "c0t1", "c3t0"]
    assert figures(results("ada.yaml", "--among", "chats.json"))["ready"] == (1, 1)


@pytest.mark.parametrize(
    ("old", "new", "line", "complaint"),
    [
        ('now: "2026-06-01"\n', "", 1, "lacks now. Add it"),
        ('"2026-06-01"', "2026-06-01", 1, 'Put it in quotes: "2026-06-01"'),
        ('"2026-06-01"', '"2025-06-01"', 1, "Give 2026-01-04 or a later date"),
        ('"2026-01-01T09:00"', '"Thursday"', 3, "not an ISO time"),
        ('"Wrap the hives for winter."', "42", 6, 'Put it in quotes: "42"'),
        ('"Wrap the hives for winter."', "{a: b}", 6, "must be text"),
        ('"Wrap the hives for winter."', "", 6, "is empty"),
        ("- assistant:", "- bot:", 6, "not a role"),
        ("- assistant:", "  assistant:", 5, "one speaker"),
        ("- assistant:", "-", 6, "one speaker"),
        ("i live in oslo", "i live in bergen", 11, "no turn says 'i live in bergen'"),
        ('"in Lisbon now"', '"in Porto now"', 11, "Copy ended_by exactly"),
        ('{quote: "I keep bees", kind: ignored}', "bees", 12, "must be a mapping"),
        ('"LISBON", ', "", 14, "no turn says 'Lisboa'"),
        ('["Oslo"]', '["Olso"]', 14, "no turn says 'Olso'"),
        ('[["LISBON", "Lisboa"]]', "[]", 14, "Add needs"),
        ('[["LISBON", "Lisboa"]]', "{a: b}", 14, "must be text"),
        ("type: update", "type: updat", 14, "Use one of: lookup"),
    ],
)
def test_a_mistake_is_located_and_explained(run, old, new, line, complaint):
    error = run(write(LIFE.replace(old, new)), code=1).stderr
    assert f"ada.yaml:{line}: " in error
    assert complaint in error


@pytest.mark.parametrize("chats", ["[", "[]", '{"user": "Hi"}', '[["Hi"]]', '[[{"user": 3}]]', "[[]]"])
def test_bad_chats_are_refused(run, chats):
    assert "chats.json" in run(write(), "--among", write(chats, "chats.json"), code=1).stderr


def test_only_a_life_can_be_buried(run):
    assert "Give only lives" in run("--among", write('[[{"user": "Hi"}]]', "chats.json"), code=1).stderr
