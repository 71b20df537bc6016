"""What holds for every framework."""

import importlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from retentive import RetentiveError
from tests.integrations.frameworks import ASK, BLOCK, anthropic_script, run_memory_tool, said

FACT = "I live in Tromsø"


def test_a_fact_from_one_process_is_in_the_prompt_of_another_for_that_user_only(db, url, server):
    for name, ask in ASK.items():
        ask(db.scope(tenant=name, user="ada"), FACT)
    server.script = anthropic_script({"command": "create", "path": "/memories/home.md", "file_text": FACT})
    run_memory_tool(db, "ada", server.url("anthropic"))

    server.requests.clear()
    server.script = 2 * anthropic_script({"command": "view", "path": "/memories/home.md"})
    command = [sys.executable, "-m", "tests.integrations.frameworks", url, server.url("anthropic")]
    child = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert child.returncode == 0, child.stderr

    prompts = json.loads(child.stdout)
    prompts["anthropic"] = {"ada": str(server.requests[1].body), "bo": str(server.requests[3].body)}
    assert {name: [user for user in seen if FACT in seen[user]] for name, seen in prompts.items()} == {
        name: ["ada"] for name in [*ASK, "anthropic"]
    }


@pytest.mark.parametrize("name", ASK)
def test_secrets_and_context_are_not_stored_and_erasure_reaches_the_rest(name, db, ada):
    ada.remember("Answer in Norwegian", pinned=True)
    assert BLOCK in ASK[name](ada, "The relay has MAIL_PASSWORD=made-up-value-123")
    assert said(ada) == [("user", "The relay has MAIL_PASSWORD=[redacted]"), ("assistant", "Noted.")]
    db.erase(user="ada")
    assert BLOCK not in ASK[name](ada, "What does the relay have?")


@pytest.mark.parametrize("name", ASK)
def test_what_is_not_a_scope_is_refused(name):
    with pytest.raises(RetentiveError, match="scope"):
        ASK[name]("ada", FACT)


@pytest.mark.parametrize("module", ["langgraph", "openai_agents", "anthropic", "llamaindex"])
def test_a_missing_extra_names_itself(module, monkeypatch):
    monkeypatch.delitem(sys.modules, f"retentive.integrations.{module}", raising=False)
    monkeypatch.setattr("retentive.checks.find_spec", lambda name: None)
    with pytest.raises(ImportError, match=rf"retentive\[{module.replace('_', '-')}\]"):
        importlib.import_module(f"retentive.integrations.{module}")
