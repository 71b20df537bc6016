"""The index in memory must always answer as one loaded afresh would."""

import random
from collections import Counter

import numpy as np
import pytest

from retentive import Policy, Retentive
from retentive.index.cache import Postings, pairs_of
from tests.fakes import WordEmbedder

WORDS = "kiln clay glaze wheel shelf fire slip mould bowl vase".split()


@pytest.mark.parametrize("seed", range(3))
def test_an_index_kept_fresh_matches_a_new_one(open_store, url, clock, seed):
    chance, options = random.Random(seed), {"embedder": WordEmbedder(), "policy": Policy(sensitive="keep")}
    writer, reader = (open_store(**options).scope(user="ada") for _ in range(2))

    def ranking(scope):
        return {hit.text: hit.score for hit in scope.recall("kiln glaze", limit=500)}

    for step in range(60):
        text, thread = " ".join([*chance.sample(WORDS, 3), str(step)]), chance.choice("abc")
        kept = [memory.id for memory in writer.memories()]
        match chance.choice(["say", "say", "say", "note", "correct", "forget"]):
            case "note":
                writer.remember(text, reconcile=False, pinned=True)
            case "correct" if kept:
                writer.correct(chance.choice(kept), text)
            case "forget":
                writer.forget(thread=thread)
            case _:
                message = {"role": "user", "id": str(chance.randrange(9)), "content": text}
                writer.observe(message, thread=thread, at=f"2025-01-{chance.randint(10, 28)}", curate="never")
        seen = ranking(reader)
        if step % 6 == 5:
            with Retentive(url, clock=clock, **options) as fresh:
                assert seen == pytest.approx(ranking(fresh.scope(user="ada")), abs=1e-3)


def test_postings_agree_with_counting():
    chance, postings, rows = np.random.default_rng(1), Postings(), []
    for size in (3, 4000, 1, 0, 50):
        added = [chance.choice([0, 7, 2**32 - 1], chance.integers(0, 9)).astype(np.uint32) for _ in range(size)]
        flat = np.concatenate([np.empty(0, np.uint32), *added])
        postings = postings.plus([pairs_of(flat, np.array([len(terms) for terms in added], np.int32), len(rows))])
        rows += added
        for term in (0, 7, 8, 2**32 - 1):
            expected = Counter(row for row, terms in enumerate(rows) for found in terms if found == term)
            assert list(zip(*postings.find(term), strict=True)) == sorted(expected.items())
