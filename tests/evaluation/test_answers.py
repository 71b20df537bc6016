"""Scoring answers, against a scripted endpoint and a real one."""

import threading
from functools import partial

import pytest

from retentive.evaluation.grading import AnswerGrader
from tests.llm.server import Says, Server, error
from tests.servers import setting

STEPS = """
    - {at: 2025-03-01, observe: I keep bees in Tartu.}
    - {ask: "Where do I keep bees?", answer: In Tartu}
"""


@pytest.fixture
def server(monkeypatch):
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        for provider in ("openai", "anthropic"):
            monkeypatch.setenv(f"{provider.upper()}_BASE_URL", server.url(provider))
        yield server
        server.shutdown()


@pytest.mark.parametrize(("provider", "correct"), [("openai", True), ("anthropic", False)])
def test_an_answer_is_drawn_from_the_context_and_then_marked(results, scenario, server, provider, correct):
    server.script = [{"answer": "Estonia"}, {"correct": correct}]
    [check] = results(scenario(STEPS), "--llm", f"{provider}:tiny")["checks"]
    asking, marking = (request.material for request in server.requests)
    assert "I keep bees in Tartu" in asking.pop("memory")
    assert asking == {"today": "2025-03-01", "question": "Where do I keep bees?"}
    assert (marking["reference"], marking["answer"]) == ("In Tartu", "Estonia")
    assert check["scores"]["answers"] == correct
    assert [fault["said"] for fault in check["faults"]] == ([] if correct else ["Estonia"])


def test_an_answer_that_is_cut_off_is_wrong(results, scenario, server):
    server.script = [Says('{"answer": "In', "cut off")]
    [check] = results(scenario(STEPS), "--llm", "openai:tiny")["checks"]
    assert check["scores"]["answers"] == 0
    assert "cut off" in check["faults"][0]["said"]


def test_a_failing_endpoint_is_an_error_and_not_a_score(run, scenario, server):
    server.script = [error(401)]
    assert (
        "mine.yaml:6: openai:tiny answered with HTTP 401" in run(scenario(STEPS), "--llm", "openai:tiny", code=1).stderr
    )


def test_a_real_server_gives_a_score(results, scenario, monkeypatch):
    """The model is tiny, so this checks the contract and not its taste."""
    monkeypatch.setenv("OPENAI_BASE_URL", setting("LLM_URL"))
    monkeypatch.setattr("retentive.cli.evaluate.AnswerGrader", partial(AnswerGrader, max_tokens=40))  # it rambles
    assert results(scenario(STEPS), "--llm", "openai:smollm2")["summary"]["mine"]["answers"]["checks"] == 1
