import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from retentive import InputError, LocalEmbedder, ModelError
from retentive.models import cache
from retentive.models.reranker import LocalReranker

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())
SMALL = "sentence-transformers/all-MiniLM-L6-v2"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A model's files in a folder of one's own, and an empty cache."""
    monkeypatch.setenv("RETENTIVE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "model" / "1_Pooling").mkdir(parents=True)
    for name in ("config.json", "model.safetensors", "tokenizer.json"):
        (tmp_path / "model" / name).symlink_to(cache.fetch(SMALL) / name)
    return tmp_path / "model"


@pytest.mark.parametrize("model", REFERENCE["vectors"])
def test_vectors_match_those_of_transformers(model):
    embedder = LocalEmbedder(model)
    vectors = np.array([embedder.embed_query(REFERENCE["query"]), *embedder.embed_documents(REFERENCE["texts"])])
    assert (vectors * REFERENCE["vectors"][model]).sum(axis=1).min() > 0.97
    assert embedder.dimensions == 384


def test_the_reranker_matches_transformers():
    assert LocalReranker().score(REFERENCE["query"], REFERENCE["texts"]) == pytest.approx(
        REFERENCE["reranker"], abs=0.6
    )


def test_a_vector_does_not_depend_on_the_rest_of_its_batch():
    embedder, texts = LocalEmbedder(), REFERENCE["texts"]
    assert np.array_equal(embedder.embed_documents(texts)[0], embedder.embed_documents(texts[:1])[0])


@pytest.mark.parametrize("text", ["", "[SEP] [PAD] </s> <|endoftext|>", "word " * 5000])
def test_any_text_has_a_vector(text):
    assert np.linalg.norm(LocalEmbedder().embed_query(text)) == pytest.approx(1, abs=1e-4)


def test_the_multilingual_preset_crosses_languages(open_store):
    ada = open_store(embedder="multilingual").scope(user="ada")
    ada.observe(["Mein Hund heißt Bello.", "Ich arbeite als Krankenschwester.", "我喜欢爬山。"], curate="never")
    assert ada.recall("what is my profession?")[0].text == "Ich arbeite als Krankenschwester."


def test_a_folder_brings_its_own_pooling_and_prefixes(folder):
    (folder / "1_Pooling" / "config.json").write_text('{"pooling_mode_cls_token": true}')
    (folder / "config_sentence_transformers.json").write_text('{"prompts": {"query": "find: "}}')
    vector = LocalEmbedder(folder).embed_query("tea")
    assert np.allclose(vector, LocalEmbedder(folder, pooling="cls", query_prefix="").embed_query("find: tea"))
    assert not np.allclose(vector, LocalEmbedder(folder, pooling="mean").embed_query("tea"), atol=0.01)


def test_a_failed_preparation_leaves_nothing_behind(folder, tmp_path):
    (folder / "model.safetensors").unlink()
    (folder / "model.safetensors").write_bytes(b"cut off")
    with pytest.raises(ModelError, match="damaged"):
        LocalEmbedder(folder).embed_query("tea")
    assert list((tmp_path / "cache").iterdir()) == []


def test_processes_can_prepare_one_model_at_once(folder, tmp_path):
    script = f"import retentive; retentive.LocalEmbedder({str(folder)!r}).embed_query('tea')"
    processes = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert len(list((tmp_path / "cache").iterdir())) == 1


def test_a_prepared_model_needs_neither_the_hub_nor_torch():
    LocalEmbedder().embed_query("tea")
    script = """import sys, retentive
assert not {"onnxruntime", "tokenizers"} & sys.modules.keys()
retentive.LocalEmbedder().embed_query("tea")
assert not {"huggingface_hub", "torch", "onnx"} & sys.modules.keys()"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_first_use_without_a_network_says_what_to_do(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "hub"), "RETENTIVE_CACHE": str(tmp_path / "cache")}
    script = "import retentive; retentive.LocalEmbedder().embed_query('tea')"
    result = subprocess.run([sys.executable, "-c", script], env=os.environ | offline, capture_output=True, text=True)
    assert "ModelError: Cannot download intfloat/e5-small-v2" in result.stderr


def test_what_cannot_run_is_named(folder):
    (folder / "config.json").unlink()
    with pytest.raises(ModelError, match=r"has no config\.json"):
        LocalEmbedder(folder).embed_query("tea")
    (folder / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(ModelError, match="'gpt2' model cannot run"):
        LocalEmbedder(folder).embed_query("tea")
    with pytest.raises(InputError, match="mean, cls, max"):
        LocalEmbedder(pooling="median")
