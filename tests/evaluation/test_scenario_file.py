"""The YAML format, and its errors."""

import random
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from retentive import InputError
from retentive.evaluation import runner
from retentive.evaluation.scenarios import Question

DOCUMENTED = re.search(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/evaluation.md").read_text(), re.S)[1]


def read(name):
    return list(runner.load([Path(name)]))


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("{ask: Where, expct: Oslo}", "no field 'expct'. Use: ask, at"),
        ("{ask: Where, expect: Olso}", "no earlier step says 'Olso'"),
        ("{ask: Where, never: Osl}", "no earlier step says 'Osl'"),
        ("{ask: Where}", "checks nothing"),
        ("{ask: Where, stale: Oslo}", "needs the current statement"),
        ("{ask: Where, conflict: Oslo}", "two sides"),
        ("{ask: Where, expect: Oslo, silent: true}", "Remove one"),
        ("{ask: Where, silent: yes}", "can only be true"),
        ("{ask: Where, expect: []}", "expect is empty"),
        ("{ask: Where, expect: Oslo, expect: Oslo}", "given twice"),
        ("{ask: [Where], expect: Oslo}", "must be text"),
        ("{ask: Where, observe: Hello}", "exactly one of"),
        ("{ask: Where, expect: Oslo, at: 2020-01-01}", "clock already stands"),
        ("{observe: Hello, at: Tuesday}", "not an ISO time"),
        ("{observe: {narrator: Hello}}", "a message is text"),
        ("{observe: Hello, scope: {roles: staff}}", "at least one label"),
        ("{remember: Hello, kind: rumour}", "kind cannot be 'rumour'"),
        ("{forget: {thread: t9}}", "no earlier step has the thread"),
        ("{forget: {thread: a, containing: Oslo}}", "either thread or containing"),
        ("{erase: {}}", "must be a mapping"),
        ("{observe: !custom Hello}", "tags and aliases"),
        ("{observe: [&one Hello, *one]}", "tags and aliases"),
        ("[" * 5000, "nested too deeply"),
        ("observe: a: b", "not valid YAML"),
        ("observe: a\x07", "does not allow this character"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_reported_with_its_file_and_line(scenario, step, complaint):
    with pytest.raises(InputError, match=rf"^mine\.yaml:6: .*{re.escape(complaint)}"):
        read(scenario(f"- observe: I live in Oslo\n- {step}"))


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "1: the file must be a mapping"),
        (b"scenarios: []", "1: the file lacks version"),
        (b"new: field\nversion: 2", "2: this release reads only version 1"),
        (b"version: 1\n---\nversion: 1", "3: a second document"),
        (b"version: 1\nscenarios: \xff", "2: this is not UTF-8"),
        (b"version: 1\nscenarios:\n- {name: A, steps: {observe: Hi}}", "3: this scenario asks nothing"),
        (b"version: 1\nscenarios:" + b"\n- {name: A, steps: {ask: Hi, silent: true}}" * 2, "4: there is already"),
    ],
)
def test_a_bad_file_is_refused(content, complaint):
    Path("mine.yaml").write_bytes(content)
    with pytest.raises(InputError, match=f"^mine.yaml:{complaint}"):
        read("mine.yaml")


def test_values_stay_as_written_and_the_clock_only_goes_forward(scenario):
    [one] = read(scenario("""
        - {at: 2025-03-01, observe: [no, 3.10, 007]}
        - {at: 2024-01-01, observe: null}
        - {ask: "?", expect: 3.10}
    """))  # fmt: skip
    assert [message["content"] for step in one.steps[:2] for message in step.action.messages] == [
        *("no", "3.10", "007", "null")
    ]
    assert one.steps[2].at == datetime(2025, 3, 1, 0, 1, tzinfo=UTC)


def test_any_damage_gives_scenarios_or_a_located_error():
    chance, refused = random.Random(0), 0
    for _ in range(150):
        at = chance.randrange(len(DOCUMENTED))
        damaged = DOCUMENTED[:at] + chance.choice("[]{}:-?*&!|\"'\n #") + DOCUMENTED[at + chance.randrange(12) :]
        Path("mine.yaml").write_text(damaged)
        try:
            assert read("mine.yaml")
        except InputError as error:
            refused += 1
            assert re.match(r"mine\.yaml:\d+: ", str(error))
    assert refused > 50


def test_the_documented_example_passes(run):
    Path("mine.yaml").write_text(DOCUMENTED)
    assert "mine: 3 of 3 checks passed" in run("mine.yaml").stdout


def test_the_built_in_suite_covers_every_kind_of_check():
    asked = [step.action for one in runner.load([]) for step in one.steps if isinstance(step.action, Question)]
    assert len(asked) >= 80
    for field in ("expect", "stale", "conflict", "foreign", "never", "untrue", "silent", "answer"):
        assert sum(bool(getattr(question, field)) for question in asked) >= 5
