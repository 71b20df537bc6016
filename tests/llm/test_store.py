"""An LLM proposes, and the store decides."""

import json

import pytest

from retentive import ModelError, Policy
from tests.fakes import WordEmbedder
from tests.llm.server import Says, error, extraction, finding, judgement, keep_everything


def texts(scope):
    return [memory.text for memory in scope.memories()]


def test_a_rewritten_fact_cites_its_source_and_supersedes(ada, db, server, clock):
    ada.observe("I live in Bergen.")
    clock.advance(days=30)
    server.script = [extraction(finding("I moved to Porto", "moved there")), judgement("replaces")]

    outcome = ada.observe("Porto is lovely. I moved there!")

    assert [(memory.text, memory.sources[0].quote) for memory in outcome.added] == [("I moved to Porto", "moved there")]
    assert [memory.text for memory in outcome.superseded] == ["I live in Bergen."]
    assert db.status().llm_tokens == {"input": 300, "output": 30}


def test_a_fact_stays_in_its_language(ada, server):
    server.script = [extraction(finding("Моя сестра Оля живёт в Казани", "Она живёт в Казани"))]
    ada.observe("Моя сестра Оля приедет завтра. Она живёт в Казани.")
    assert texts(ada) == ["Моя сестра Оля живёт в Казани"]


@pytest.mark.parametrize("label", [{"sensitivity": "money"}, {"origin": "inferred"}, {"confidence": "unsure"}])
def test_the_policy_holds_back_what_the_llm_flags(ada, server, label):
    server.script = [extraction(finding("I keep bees", **label))]
    assert len(ada.observe("I keep bees.").pending) == 1
    assert texts(ada) == []


def test_a_private_message_is_not_recalled(ada, server):
    server.script = [extraction(private=True)]
    ada.observe("Ich habe ein Boot, aber merk dir das bitte nicht.")
    assert ada.recall("Boot") == []


@pytest.mark.parametrize("quote", ["Tomas owns a vineyard", "let me think"])
def test_an_invention_is_skipped_as_unsupported(ada, server, quote):
    server.script = [extraction(finding("Tomas owns a vineyard", quote))]
    [skipped] = ada.observe("Wait, let me think.").skipped
    assert "unsupported" in skipped.reason
    assert not list(ada.memories(status="all"))


@pytest.mark.parametrize("repair", ["maintain", "observe"])
def test_a_refused_message_is_saved_and_later_curated_once(ada, db, server, repair):
    message = {"role": "user", "id": "m1", "content": "I keep bees."}
    server.behaviour = lambda _: Says("I won't discuss bees.", "refused")
    with pytest.raises(ModelError, match=r"refused.*saved"):
        ada.observe(message, thread="t")
    [job] = db.status().failed_jobs
    assert "refused" in job.error
    assert "bees" not in job.error
    assert [message.text for message in ada.messages()] == ["I keep bees."]

    server.behaviour = keep_everything
    for _ in range(2):
        db.maintain() if repair == "maintain" else ada.observe(message, thread="t")

    [memory] = ada.memories(status="all")
    assert (len(memory.sources), len(server.requests), db.status().failed_jobs) == (1, 2, [])


def test_a_failed_judgement_loses_nothing(ada, db, server):
    ada.observe("I live in Bergen.")
    server.script = [extraction(finding("I live in Porto")), error(401)]
    with pytest.raises(ModelError, match="401"):
        ada.observe("I live in Porto.")
    assert (texts(ada), len(db.status().failed_jobs)) == (["I live in Bergen."], 1)


def test_an_answer_cut_off_in_its_fourth_item_is_never_taken_for_whole(ada, db, server):
    facts = ["I keep bees", "I play the oboe", "My van is green", "We rent a barn"]
    message = {"role": "user", "id": "m1", "content": ". ".join(facts)}
    whole = extraction(*map(finding, facts))
    cut = Says(json.dumps(whole).partition("a barn")[0], "cut off")
    server.script = [cut, cut, cut, cut, whole]

    with pytest.raises(ModelError, match="cut off"):
        ada.observe(message, thread="t")
    assert (texts(ada), len(db.status().failed_jobs)) == ([], 1)

    ada.observe(message, thread="t")
    assert texts(ada) == facts


def test_a_fact_at_the_end_of_a_huge_message_is_kept(open_store, curator, server):
    fact = "My kayak is called Petrel"
    server.behaviour = lambda request: extraction(*[finding(fact)] * (fact in request.content))
    ada = open_store(curator=curator, embedder=WordEmbedder()).scope(user="ada")
    ada.observe("The tide came in again. " * 12_500 + fact)
    assert texts(ada) == [fact]


def test_secrets_reach_no_llm(open_store, curator, server):
    ada = open_store(curator=curator, policy=Policy(trusted_tools=["shell"])).scope(user="ada")
    settings = "SMTP_PASSWORD=invented-value-987\nSMTP_PORT=2587"
    tool, assistant = {"role": "tool", "name": "shell", "content": settings}, {"role": "assistant", "content": settings}
    ada.observe([tool, assistant, f"My mail settings are {settings}"])
    ada.remember(f"Our mail settings are {settings}")

    assert {"message", "previous", "pairs"} <= {name for request in server.requests for name in request.material}
    assert "2587" in server.everything_sent()
    assert "invented-value" not in server.everything_sent()


@pytest.mark.parametrize("how", ["erase", "thread", "containing", "memory"])
def test_erased_words_reach_no_llm(ada, db, server, how):
    [memory] = ada.observe({"role": "user", "name": "Ada", "content": "My boat is called Marrowgate"}, thread="t").added
    if how == "erase":
        db.erase(user="ada")
    else:
        ada.forget(**{"thread": {"thread": "t"}, "containing": {how: "Marrowgate"}, "memory": {"id": memory.id}}[how])
    server.requests.clear()

    ada.observe({"role": "user", "name": "Bo", "content": "The boat is called Tern now"}, thread="t")
    ada.observe({"role": "user", "name": "Ada", "content": "My boat is called Tern"}, thread="t")

    assert "Tern" in server.everything_sent()
    assert "Marrowgate" not in server.everything_sent()


def test_another_persons_memories_reach_no_prompt(ada, db, server):
    db.scope(user="bo").observe("I live in Bergen.")
    server.requests.clear()
    assert ada.observe("I live in Porto.").added
    assert "Bergen" not in server.everything_sent()
