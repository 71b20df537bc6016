"""Records what torch computes, for the tests to hold the int8 graphs to: python -m training.reference"""

import json
from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from retentive.models.labels import KEY, RELATIONS, TOKEN_COLUMNS
from training import judge, reader
from training.dialogues import Dialogue, Line
from training.network import CuratorNetwork
from training.pairs import Pair

TEXTS = [
    "The ferry leaves at 7:40, so I skip breakfast.",
    "Đào sống ở Łódź 🌱",
    "def area(r):\n    return 3.14159 * r ** 2  # " + "a long comment that goes on and on; " * 20,
]
QUERY = "when does the boat go?"
EMBEDDERS = {  # each with its query and document prefix
    "intfloat/e5-small-v2": ("query: ", "passage: "),
    "sentence-transformers/all-MiniLM-L6-v2": ("", ""),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": ("", ""),
}
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
TURNS = [
    ("user", "any idea what to get my aunt? she keeps bees"),
    ("assistant", "A hive scale would be useful. Shall I order one?"),
    ("user", "ja bitte. Ich bin übrigens allergisch gegen Wespen"),
]
PAIRS = [
    ("I drive a Fiesta.", "Sold the car, I cycle everywhere now."),
    ("I have to renew my permit.", "The permit office opens at nine."),
    ("我在银行工作。", "I might look for a new job."),
]


def embed(name: str, texts: list[str]) -> list[list[float]]:
    model, tokenizer = AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    means = [model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0) for text in texts]
    return [[round(value, 4) for value in (mean / mean.norm()).tolist()] for mean in means]


def rerank() -> list[float]:
    model, tokenizer = (
        AutoModelForSequenceClassification.from_pretrained(RERANKER),
        AutoTokenizer.from_pretrained(RERANKER),
    )
    return [round(model(**tokenizer(QUERY, text, return_tensors="pt")).logits.item(), 3) for text in TEXTS]


def curate() -> dict:
    extractor, judging = CuratorNetwork(KEY.stop, reader.LAYERS), CuratorNetwork(len(RELATIONS), judge.LAYERS)
    extractor.eval().load(reader.ADAPTER)
    judging.eval().load(judge.ADAPTER)
    window = list(reader.examples_of(Dialogue([Line(role, None, text) for role, text in TURNS])))
    keeping = 1 - reader.outputs(extractor, window)[0, :, TOKEN_COLUMNS["place"]].softmax(-1)[:, 0]
    relations = judge.outputs(judging, judge.encoded(Pair(*pair, frozenset()) for pair in PAIRS)).softmax(-1)
    chances = {"keeping": keeping, "relations": relations}
    return {"turns": TURNS, "pairs": PAIRS} | {
        name: one.double().round(decimals=3).tolist() for name, one in chances.items()
    }


if __name__ == "__main__":
    with torch.no_grad():
        vectors = {
            name: embed(name, [query + QUERY, *(document + text for text in TEXTS)])
            for name, (query, document) in EMBEDDERS.items()
        }
        recorded = {"query": QUERY, "texts": TEXTS, "vectors": vectors, "reranker": rerank(), "curator": curate()}
    Path("tests/models/reference.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")
