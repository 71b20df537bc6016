"""Asks the model which lines belong in every briefing, and which bear on a task."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from retentive.briefing import signals
from retentive.briefing.intents import Intents
from retentive.briefing.lines import Lines
from retentive.briefing.links import Links, Pairs, Places
from retentive.briefing.model import Model, Network, Signals
from retentive.briefing.signals import best_of
from retentive.models.encoder import Floats, product, sigmoid

_COMPARED = 8  # the best matches, which every line is compared with


@dataclass(frozen=True)
class Scored:
    lines: Lines
    links: Links
    network: Network
    signals: Signals
    chances: Floats

    def why(self, at: int) -> dict[str, float]:
        return {group: float(shares[at]) for group, shares in self._shares.items()}

    @cached_property
    def _shares(self) -> Signals:
        return self.network.explain(self.signals)


def standing(lines: Lines, model: Model, width: int) -> Scored:
    own = signals.of_lines(lines)
    links = Links(lines, Pairs.around(lines, own, standing_leaders(own, width)), model)
    found = own | standing_signals(lines, links)
    return Scored(lines, links, model["stands"], found, sigmoid(model["stands"](found)))


def evidence(lines: Lines, intents: Intents, model: Model, width: int) -> Scored:
    """Each line is scored alone, and then again knowing how its neighbours and links did."""
    own = signals.of_lines(lines) | signals.of_match(lines, intents)
    matches = sigmoid(model["matches"](own))
    links = Links(lines, Pairs.around(lines, own, leaders(matches, width)), model)
    found = own | context_signals(lines, links, matches)
    return Scored(lines, links, model["bears"], found, sigmoid(model["bears"](found)))


def leaders(scores: Floats, count: int) -> Places:
    """The lines whose links are looked for."""
    return np.argsort(-scores, kind="stable")[:count]


def standing_leaders(own: Signals, count: int) -> Places:
    return leaders(own["content.core"] + np.float32(0.1) * own["memory.importance"], count)


def standing_signals(lines: Lines, links: Links) -> Signals:
    return {
        "change.ended": links.of_first(links.ends),
        "change.ends_core": links.passed_on(links.ends, lines.tags["core"]),
    }


def context_signals(lines: Lines, links: Links, matches: Floats) -> Signals:
    by_turn, best = best_of(lines.turn, matches), leaders(matches, _COMPARED)
    facts, choices = (best_of(lines.turn, lines.tags["fact"] * share) for share in (1, lines.tags["leans"]))
    likeness = product(lines.vectors, lines.vectors[best].T)
    likeness[best, np.arange(len(best))] = 0
    is_later = lines.time_order[:, None] > lines.time_order[best]
    changes = lines.tags["change"] * (is_later * matches[best]).max(axis=1)
    chances = {
        "search.alone": matches,
        "search.best": np.full(len(lines), matches.max()),
        **{f"conversation.turn_{step}": by_turn[lines.turn + step] for step in (-2, -1, 0, 1, 2)},
        "conversation.earlier": np.max([by_turn[lines.turn - step] for step in (3, 4, 5)], axis=0),
        "conversation.later": np.max([by_turn[lines.turn + step] for step in (3, 4)], axis=0),
        "conversation.sentence_before": np.roll(matches, 1) * ~lines.opens,
        "conversation.sentence_after": np.roll(matches, -1) * ~lines.closes,
        "conversation.leans_on": lines.tags["leans"] * np.maximum(by_turn[lines.turn - 1], by_turn[lines.turn - 2]),
        "conversation.chosen_from": choices[lines.turn + 1] * np.max([by_turn[lines.turn + n] for n in (-1, 0, 1)], 0),
        **{f"conversation.fact_{step}": facts[lines.turn + step] for step in (-1, 0, 1)},
        "conversation.answers": best_of(lines.turn, matches * lines.asks)[lines.turn - 1],
        "conversation.taken_up": choices[lines.turn + 1],
        "conversation.thread": best_of(lines.thread, matches)[lines.thread],
        "conversation.explains": links.passed_on(links.explains, matches),
        "conversation.explained_by": links.passed_back(links.explains, matches),
        "change.ends_match": links.passed_on(links.ends, matches),
        "change.ended": links.of_first(links.ends),
        "change.since_match": changes,
        "change.only_since_match": changes**2 / (changes.sum() + 1e-6),
    }
    return {name: np.sqrt(values) for name, values in chances.items()} | {
        "search.alone_odds": np.log(matches + 1e-4),
        "search.place": signals.ranks(matches),
        "change.like_earlier": (likeness * is_later * np.sqrt(matches[best])).max(axis=1),
        "change.like_later": (likeness * ~is_later * np.sqrt(matches[best])).max(axis=1),
    }
