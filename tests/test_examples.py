"""The examples run, and show what they say that they show."""

import io
import runpy
import sys
from pathlib import Path

import pytest

from tests.servers import setting

EXAMPLES = Path(__file__).parent.parent / "examples"
SHOWS = {
    "personal_assistant": ["vegetarian", "(maybe outdated): I live in Oslo", "In March: I live in Oslo"],
    "support_desk": ["'plan': 'On the Fibre plan'", "Case 4417", "company's Rosa: []", "Open cases: []"],
    "coding_agent": ["psycopg2-binary", "Another project: []"],
    "shared_task_log": ["finished: Write", "finished: Run", "finished: Update", "Left to do: []"],
    "evaluation_pipeline": ["Regression", "summaries: v3 fell from 0.73 to 0.61", "[0.74, 0.73, 0.61]"],
}


def run(name):
    runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")


@pytest.mark.parametrize("name", sorted({file.stem for file in EXAMPLES.glob("*.py")} - {"chat"}))
def test_an_example_shows_each_thing_once(name, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(name)
    printed = capsys.readouterr().out
    assert [printed.count(expected) for expected in SHOWS[name]] == [1] * len(SHOWS[name]), printed
    assert list(tmp_path.iterdir()) == []


def test_the_chat_tells_a_real_model_what_an_earlier_conversation_said(path, capsys, monkeypatch):
    """The model is tiny, so this checks its prompt and not its answer."""
    from openai.resources.chat import Completions

    prompts, create = [], Completions.create

    def watched(self, **options):
        prompts.append(options["messages"])
        return create(self, **options)

    monkeypatch.setattr(Completions, "create", watched)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(sys, "argv", ["chat", "--url", setting("LLM_URL"), "--store", str(path), "--max-tokens", "8"])
    monkeypatch.setattr(sys, "stdin", io.StringIO("I keep bees in Tartu.\n/new\nWhere do I keep bees?\n"))
    run("chat")

    [asked] = prompts[1]
    assert "Tartu" in asked["content"]
    assert capsys.readouterr().out.partition("left of the last.")[2].strip()
