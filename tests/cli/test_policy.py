"""The application's rules, from flags, variables and a file."""

from datetime import timedelta

import pytest

from retentive import Policy
from retentive.cli import inputs


def no_gossip(memory):
    return "gossip" not in memory.text


@pytest.fixture
def rules(tmp_path):
    def rules(text):
        (path := tmp_path / "policy.toml").write_text(text)
        return path

    return rules


def test_a_file_gives_the_same_policy_as_code(rules):
    path = rules('keep_messages = "2w"\ntrusted_tools = ["crm"]\nsearch_tools = true\n[retention]\nevent = "36h"')
    assert inputs.read_policy(path) == Policy(
        keep_messages=timedelta(days=14),
        trusted_tools=["crm"],
        search_tools=True,
        retention={"event": timedelta(hours=36)},
    )


def test_a_flag_beats_a_variable_which_beats_the_file(run, ask, rules, monkeypatch):
    monkeypatch.setenv("RETENTIVE_POLICY", str(rules('sensitive = "drop"')))
    ask("observe", "I have type 2 diabetes.", "--user", "a")
    assert ask("list", "all", "--user", "a") == []
    monkeypatch.setenv("RETENTIVE_SENSITIVE", "review")
    assert ask("observe", "I have type 2 diabetes.", "--user", "b")["pending"]
    assert ask("observe", "I have type 2 diabetes.", "--user", "c", "--sensitive", "keep")["added"]


def test_a_file_can_name_the_applications_check(run, rules):
    path = rules(f'check = "{__name__}:no_gossip"')
    run("remember", "I like tea", "--policy", path)
    run("remember", "I like gossip", "--policy", path, code=1)


def test_a_worker_follows_the_file(run, ask, rules):
    run("observe", "I'm vegetarian.", "--curate", "later")
    run("worker", "--once", "--policy", rules("keep_messages = false"))
    assert ask("status")["messages"] == 0


@pytest.mark.parametrize(
    "text",
    [
        "sensitiv = 'drop'",
        "sensitive = 'never'",
        "sensitive = ",
        "retention = 3",
        "retention = {rumour = '3d'}",
        "keep_messages = 90",
        "keep_messages = '0d'",
        "search_tools = 'no'",
        "min_confidence = 'high'",
        "check = 'nowhere:check'",
        "check = 'math:pi'",
    ],
)
def test_a_bad_rule_is_refused_not_ignored(run, rules, text):
    assert "policy.toml" in run("status", "--policy", rules(text), code=1).stderr
