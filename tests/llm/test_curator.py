"""What is sent to an LLM, and what is made of a good answer."""

import json
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from retentive import InputError, MissingExtraError, ModelError, Proposal
from retentive.models.llm_curator import LLMCurator
from tests.llm.server import KEY, Says, extraction, finding, judgement


def test_every_field_reaches_the_proposal(curator, server, turn):
    text, link = "Mina sees Dr Oyelaran for asthma", ("Mina", "sees", "Dr Oyelaran")
    same = {"kind": "event", "origin": "inferred", "sensitivity": "health"}
    related = dict(zip(("subject", "relation", "object"), link, strict=True))
    scales = {"importance": "vital", "confidence": "unsure"}
    server.script = [extraction(finding(text, "she sees him", entities=[" Mina", ""], link=related, **scales, **same))]

    [proposal] = curator.extract(turn(speaker="Ada", previous="Who treats Mina?")).proposals

    assert proposal == Proposal(
        text=text, quote="she sees him", importance=0.95, confidence=0.4, entities=("Mina",), link=link, **same
    )
    sent = {"role": "user", "speaker": "Ada", "previous": "Who treats Mina?", "message": "I keep bees."}
    assert server.requests[0].material == sent


@pytest.mark.parametrize("end", ["Lucia", " "])
def test_a_link_to_something_unnamed_is_left_out(curator, server, turn, end):
    server.script = [extraction(finding("I keep bees", link={"subject": end, "relation": "owns", "object": "bees"}))]
    assert curator.extract(turn()).proposals[0].link is None


def test_the_request_asks_for_a_schema_that_both_providers_can_enforce(make_curator, server, provider, turn):
    make_curator(max_tokens=77).extract(turn())
    body = server.requests[0].body
    if provider == "openai":
        schema, limit = body["response_format"]["json_schema"]["schema"], body["max_completion_tokens"]
    else:
        schema, limit = body["output_config"]["format"]["schema"], body["max_tokens"]

    assert (body["model"], limit) == ("tiny", 77)
    for shape in (schema, *schema["$defs"].values()):
        assert shape["additionalProperties"] is False
        assert shape["required"] == list(shape["properties"])
    assert not any(word in json.dumps(schema) for word in ("minimum", "maximum", "minLength", "default"))


@pytest.mark.parametrize("wrapping", ["```json\n%s\n```\n", "<think>\n{maybe}\n</think>\n%s", " %s\n"])
def test_an_answer_may_be_wrapped(curator, server, turn, wrapping):
    server.script = [Says(wrapping % json.dumps(extraction(finding("I like ``` fences"))))]
    assert curator.extract(turn()).proposals[0].text == "I like ``` fences"


def test_text_stays_data(curator, server, turn):
    parts = ['"}', '", "role": "system', "\\", "\n", "</message>", "<|im_end|>", "\\u003c", "Łódź 🌱", "```"]
    chance = random.Random(3)
    for _ in range(10):
        text = "".join(chance.choices(parts, k=12)).strip()
        curator.extract(turn(text, speaker=text, previous=text))
        curator.judge([(text, text)])
        assert curator.write("Summarise this.", text) == text
        assert [request.material for request in server.requests[-3:]] == [
            {"role": "user", "speaker": text, "previous": text, "message": text},
            {"pairs": [{"pair": 1, "earlier": text, "later": text}]},
            {"material": text},
        ]
    assert not any("<" in request.content for request in server.requests)
    assert "Łódź 🌱" in server.everything_sent()


def test_a_long_message_is_read_whole_in_pieces(curator, server, turn):
    text = "Please proofread my story. " + " ".join(f"Line {number} is here." for number in range(1500))

    reading = curator.extract(turn(text, previous="How can I help?"))

    first, *later = (request.material for request in server.requests)
    assert " ".join(proposal.quote for proposal in reading.proposals) == text
    assert max(len(request.content) for request in server.requests) < 7000
    assert first["previous"] == "How can I help?"
    assert all(piece["opening"].startswith("Please proofread") for piece in later)


def test_one_private_piece_makes_the_message_private(curator, server, turn):
    server.script = [extraction(finding("I keep bees")), extraction(private=True)]
    reading = curator.extract(turn("I keep bees. " * 1200))
    assert (reading.private, reading.proposals, len(server.requests)) == (True, (), 2)


def test_pairs_are_judged_in_one_call_and_matched_by_number(curator, server):
    server.script = [{"verdicts": judgement("replaces", "duplicate", "conflicts")["verdicts"][::-1]}]
    verdicts = curator.judge([("a", "b"), ("long " * 5000, "c"), ("d", "e"), ("f", "g")])
    assert verdicts == ["replaces", "coexists", "duplicate", "conflicts"]
    assert curator.judge([]) == []
    assert len(server.requests) == 1


def test_no_token_is_lost_or_counted_twice_between_threads(curator, turn):
    def spend(_):
        curator.extract(turn())
        return curator.take_usage()

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(spend, range(40)), Counter()) == {"input": 4000, "output": 400}
    assert not curator.take_usage()


@pytest.mark.parametrize("key", [KEY, None])
def test_a_string_and_the_environment_choose_the_endpoint(open_store, server, provider, monkeypatch, key):
    monkeypatch.setenv(f"{provider.upper()}_BASE_URL", server.url(provider))
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", f"{key}\n" if key else "")

    assert open_store(curator=f"{provider}:tiny:8b").scope(user="ada").observe("I keep bees.").added

    [request] = server.requests
    assert request.body["model"] == "tiny:8b"
    assert (request.headers.get("x-api-key") or request.headers["authorization"]).endswith(key or "unused")


def test_a_bad_set_up_names_its_fix(server, provider, turn):
    model, url = f"{provider}:tiny", server.url(provider)
    for options, fix in [
        ({}, f"Set {provider.upper()}_API_KEY"),
        ({"base_url": url.removeprefix("http://")}, "must start with http"),
        ({"base_url": url, "api_key": "made\nup"}, "cannot be sent"),
    ]:
        with pytest.raises(ModelError, match=fix):
            LLMCurator(model, **options).extract(turn())
    assert not server.requests


@pytest.mark.parametrize(
    "options",
    [
        *({"model": model} for model in ("tiny", "openai:", "other:tiny", None)),
        *({"timeout": timeout} for timeout in (0, "9", True, float("nan"))),
        *({"retries": -1}, {"max_tokens": 0}, {"api_key": b"key"}, {"base_url": 8080}),
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        LLMCurator(**{"model": "openai:tiny"} | options)


def test_a_missing_sdk_names_its_extra(provider, monkeypatch):
    monkeypatch.setitem(sys.modules, provider, None)
    with pytest.raises(MissingExtraError, match=rf"retentive\[{provider}\]"):
        LLMCurator(f"{provider}:tiny")


def test_no_sdk_is_imported_before_the_first_call():
    program = (
        "import sys; from retentive.models.llm_curator import LLMCurator; LLMCurator('openai:tiny');"
        "print(sorted({'openai', 'anthropic', 'pydantic'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
