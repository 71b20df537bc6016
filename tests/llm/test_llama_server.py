"""The OpenAI route against a real server. The model is tiny, so this checks the contract and not its taste."""

from retentive import ModelError
from retentive.models.llm_curator import LLMCurator
from tests.servers import setting


def test_a_real_model_gives_grounded_memories_or_a_reported_failure(open_store):
    llama_url = setting("LLM_URL")
    curator = LLMCurator("openai:smollm2", base_url=llama_url, api_key="unused", timeout=300, retries=0, max_tokens=140)
    db = open_store(curator=curator)
    ada, said = db.scope(user="ada"), "I keep bees in Tartu."

    try:
        outcome = ada.observe(said)
    except ModelError:
        [job] = db.status().failed_jobs
        assert "cut off" in job.error  # the server enforces the schema, so nothing else may go wrong
    else:
        assert outcome.added or outcome.pending or outcome.skipped
        assert not db.status().queued_jobs

    for memory in ada.memories(status="all"):
        assert memory.sources[0].quote in said
    tokens = db.status().llm_tokens
    assert tokens["input"] > 500
    assert 0 < tokens["output"] <= 140
