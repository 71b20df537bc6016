"""The pairs that the judge learns from: a life's statements against their nearest, and the written examples."""

import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from retentive.models import sentence_model
from retentive.models.encoder import unit
from retentive.text import quoting
from retentive.text.terms import terms
from training import examples
from training.lives import Life, Quote

_UNTELLING = frozenset({"coexists", "duplicate"})


class Pair(NamedTuple):
    earlier: str  # each as the judge reads it
    later: str
    right: frozenset[str]


def relation(life: Life, earlier: Quote, later: Quote) -> frozenset[str] | None:
    """What the labels say that later words do to earlier ones. None if they do not say."""
    stated = [fact for fact in life.facts if any(map(earlier.overlaps, (fact.quote, *fact.echoes)))]
    ended = [fact for fact in stated if fact.ended_by and fact.ended_by.overlaps(later)]
    if len(ended) == len(stated) > 0:
        done = all(fact.is_task and fact.labels["end"] == "done" for fact in ended)
        return frozenset({"completes" if done else "replaces"})
    if ended:
        return frozenset({"conflicts"})
    conversation = life.turns[later.turn].conversation
    if any(fact.ended_by and life.turns[fact.ended_by.turn].conversation <= conversation for fact in stated):
        return None  # it has ended already, or does so in other words close by
    if not stated and any(fact.ended_by and fact.ended_by.overlaps(later) for fact in life.facts):
        return None  # an unlabelled remark may well end with the fact that it is about
    repeats = any(later.overlaps(quote) for fact in stated for quote in (fact.quote, *fact.echoes))
    return _UNTELLING if repeats or not stated else frozenset({"coexists"})


def of_life(life: Life, nearest: int) -> Iterator[Pair]:
    """Each change, and for each statement one near miss from among its `nearest`, or for a change three."""
    contexts = {fact.quote: fact.context for fact in life.facts}
    endings = {fact.ended_by for fact in life.facts if fact.ended_by}
    contexts |= {end: [] for end in endings if not any(map(end.overlaps, contexts))}
    quotes = sorted(contexts)
    likeness = _likeness(tuple(_statement(life, quote, contexts[quote]) for quote in quotes))

    def pair(earlier: Quote, later: Quote, right: frozenset[str]) -> Pair:
        texts = (_statement(life, one, contexts[one] if random.random() < 0.7 else []) for one in (earlier, later))
        return Pair(*texts, right)

    for at, later in enumerate(quotes):
        before = (quotes[one] for one in np.argsort(-likeness[at, :at]) if quotes[one].turn < later.turn)
        related = [(one, right) for one in before if (right := relation(life, one, later))]
        misses = [(one, right) for one, right in related if "coexists" in right][:nearest]
        count = 3 if any(map(later.overlaps, endings)) else 1
        chosen = [one for one in related if "coexists" not in one[1]] + random.sample(misses, min(count, len(misses)))
        yield from (pair(earlier, later, right) for earlier, right in chosen)


def _statement(life: Life, quote: Quote, context: list[Quote]) -> str:
    def words(one: Quote) -> str:
        return life.turns[one.turn].text[one.start : one.end]

    turn = life.turns[quote.turn]
    near = [(one, life.turns[one.turn]) for one in sorted(context) if 0 <= quote.turn - one.turn <= 4 and one < quote]
    led = [
        (words(one), (its.role, its.speaker) == (turn.role, turn.speaker)) for one, its in near if its.role != "tool"
    ]
    speaker = "assistant" if turn.role == "assistant" else turn.speaker
    return quoting.as_sentence((f"{speaker}: " if speaker else "") + quoting.joined(led, words(quote)))


@cache
def _likeness(texts: tuple[str, ...]) -> np.ndarray:
    vectors = unit(sentence_model.encoder().dense("head.statement", np.array(list(map(sentence_model.pooled, texts)))))
    words = [set(terms(text)) for text in texts]
    return vectors @ vectors.T + 0.4 * np.array([[len(a & b) / max(len(a), 1) for b in words] for a in words])


def written(*, validation: bool) -> Iterator[tuple[Pair, bool]]:
    """Each with whether it is one of the tidy ones."""
    for folder in ("pairs", "crowds"):
        for one in examples.pairs(validation=validation, folder=folder):
            texts = [quoting.as_sentence(examples.restyle(text)) for text in (one.earlier, one.later)]
            is_tidy = one.topic not in ("tasks", "messy")
            if not validation and random.random() < {"duplicate": 0.5, "coexists": 0.15 * is_tidy}.get(one.relation, 0):
                texts.reverse()
            right = {"replaces", "completes"} if is_tidy and one.relation == "replaces" else {one.relation}
            yield Pair(*texts, frozenset(right)), is_tidy
