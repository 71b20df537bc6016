"""Records what transformers computes, for the tests to hold the int8 graphs to: python -m training.reference"""

import json
from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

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


if __name__ == "__main__":
    with torch.no_grad():
        vectors = {
            name: embed(name, [query + QUERY, *(document + text for text in TEXTS)])
            for name, (query, document) in EMBEDDERS.items()
        }
        recorded = {"query": QUERY, "texts": TEXTS, "vectors": vectors, "reranker": rerank()}
    Path("tests/models/reference.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")
