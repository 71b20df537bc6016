"""Both real SDKs against a server that fails."""

import json

import pytest

from retentive import ModelError
from tests.llm.server import DROP, HANG, KEY, Raw, Says, error, extraction, finding, judgement, keep_everything

ECHO = f"You sent: I keep bees, with the key {KEY}"
CUT_OFF = Says(json.dumps(extraction()), "cut off")  # even one that happens to parse may have had more to say
PASSING = {
    "rate limit": (error(429, ECHO), "HTTP 429.*rate limit"),
    "server error": (error(500, ECHO), "HTTP 500"),
    "overloaded": (error(529, ECHO), "HTTP 529"),
    "dropped": (DROP, "cannot be reached"),
    "cut off": (CUT_OFF, "cut off.*max_tokens"),
    "cut off unannounced": (Says(json.dumps(extraction(finding(ECHO)))[:-20]), "malformed"),
    "prose": (Says(ECHO), "malformed"),
    "empty": (Says(""), "malformed"),
    "no fields": ({}, "malformed"),
    "unknown kind": (extraction(finding("I keep bees"), finding(ECHO, kind="summary")), "malformed"),
    "blank text": (extraction(finding(" ", ECHO)), "malformed"),
    "lone surrogate": (extraction(finding("bees \ud800")), "malformed"),
    "wrong type": (extraction(private="no"), "malformed"),
}
LASTING = {
    "bad key": (error(401, ECHO), "API key"),
    "no such model": (error(404, ECHO), "model's name"),
    "bad request": (error(400, ECHO), "JSON schemas"),
    "small context": (error(400, f"prompt is too long. {ECHO}"), "larger context"),
    "refusal": (Says(ECHO, "refused"), "refused"),
    "filter": (Says(json.dumps(extraction()), "filtered"), "refused"),
    "web page": (Raw(200, f"<p>{ECHO}</p>", "text/html"), "base URL"),
    "broken JSON": (Raw(200, ECHO), "base URL"),
    "no choices": (Raw(200, '{"choices": []}'), "base URL"),
    "error as success": (Raw(200, json.dumps({"error": ECHO})), "base URL"),
}


@pytest.mark.parametrize("fault", PASSING)
def test_a_passing_fault_is_retried(curator, server, turn, fault):
    server.script = [PASSING[fault][0]]
    assert [proposal.text for proposal in curator.extract(turn()).proposals] == ["I keep bees."]
    assert len(server.requests) == 2


@pytest.mark.parametrize("fault", PASSING | LASTING)
def test_a_fault_that_stays_raises_without_the_text_or_the_key(make_curator, server, turn, fault):
    reply, cause = (PASSING | LASTING)[fault]
    server.behaviour = lambda _: reply
    curator = make_curator(retries=1)

    with pytest.raises(ModelError, match=cause) as raised:
        curator.extract(turn())

    assert "bees" not in str(raised.value)
    assert KEY not in f"{raised.value} {curator!r} {vars(curator)}"
    assert len(server.requests) == (2 if fault in PASSING else 1)


def test_a_time_out_is_retried_and_then_reported(make_curator, server, turn):
    server.behaviour = lambda _: HANG
    with pytest.raises(ModelError, match=r"within 0\.2 seconds"):
        make_curator(timeout=0.2, retries=1).extract(turn())
    assert len(server.requests) == 2


@pytest.mark.parametrize("too_much", [CUT_OFF, error(413), error(400, "exceeds the available context size")])
def test_what_does_not_fit_is_asked_in_parts(curator, server, turn, too_much):
    server.behaviour = lambda request: too_much if len(request.content) > 1000 else keep_everything(request)
    text = " ".join(f"Hive {number} is painted blue." for number in range(100))
    assert " ".join(proposal.quote for proposal in curator.extract(turn(text)).proposals) == text

    server.script = [too_much, judgement("replaces"), judgement("coexists", "duplicate")]
    assert curator.judge([("a", "b"), ("c", "d"), ("e", "f")]) == ["replaces", "coexists", "duplicate"]


def test_dividing_comes_to_an_end(curator, server, turn):
    server.behaviour = lambda _: CUT_OFF
    with pytest.raises(ModelError, match="cut off"):
        curator.extract(turn("x" * 50_000))
    with pytest.raises(ModelError, match="cut off"):
        curator.judge([(str(number), "b") for number in range(16)])
    assert len(server.requests) < 20


@pytest.mark.parametrize("numbers", [[], [1], [1, 1], [0, 1], [1, 2, 3]])
def test_every_pair_needs_exactly_one_verdict(curator, server, numbers):
    server.behaviour = lambda _: {"verdicts": [{"pair": number, "verdict": "replaces"} for number in numbers]}
    with pytest.raises(ModelError, match="malformed"):
        curator.judge([("a", "b"), ("c", "d")])


def test_blank_writing_is_a_failure(curator, server):
    server.behaviour = lambda _: {"text": " "}
    with pytest.raises(ModelError, match="malformed"):
        curator.write("Summarise this.", "I keep bees.")


def test_failed_answers_cost_tokens_too(curator, server, turn):
    server.script = [CUT_OFF, Says("Sure!"), Says("No.", "refused")]
    with pytest.raises(ModelError):
        curator.extract(turn())
    assert curator.take_usage() == {"input": 300, "output": 30}


def test_a_server_need_not_report_usage(curator, server, turn):
    text = json.dumps(extraction())
    either = {"choices": [{"message": {"content": text}}], "content": [{"type": "text", "text": text}]}
    server.script = [Raw(200, json.dumps(either))]
    assert not curator.extract(turn()).proposals
    assert not curator.take_usage()
