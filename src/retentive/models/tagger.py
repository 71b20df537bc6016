"""Reads a window with the `extract` adapter, and finds the spans worth keeping and the words that they lean on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from retentive.models.encoder import ADAPTERS, Encoder, Floats, load, product, sigmoid
from retentive.models.labels import BASE_MODEL, KEY, POINTER, POINTER_ODDS, QUERY, TOKEN_COLUMNS, TOKEN_LABELS
from retentive.models.windows import Said, TokenWindow
from retentive.text.chunks import FILLER, Span
from retentive.text.terms import UNSPACED

_WORD = re.compile(rf"[{UNSPACED}][^\w\s]*|[^\s—{UNSPACED}，。]+[，。]?")
_AT_PUNCTUATION, _MID_CLAUSE = 0.3, 3.5  # the cost, in log-odds, of a span's edge
_TIES = " .,;:!…—–-*，。；：！、"  # the marks that tie a span to its surroundings
_MOST_CONTEXT = 3  # pieces


@dataclass(frozen=True)
class Tagged:
    """A span of a turn, with what the adapter makes of it on average."""

    turn: int
    start: int
    end: int
    outputs: Floats  # the chance of each label, and then the query for its context

    @property
    def keep(self) -> float:
        return 1 - self.chance("place", "outside")

    def chance(self, group: str, label: str) -> float:
        return float(self.outputs[TOKEN_COLUMNS[group]][TOKEN_LABELS[group].index(label)])

    def best(self, group: str, *, without: str = "") -> str:
        return max((label for label in TOKEN_LABELS[group] if label != without), key=lambda x: self.chance(group, x))


def encoder() -> Encoder:
    return load(BASE_MODEL, ADAPTERS / "extract.safetensors")


def outputs(window: TokenWindow) -> Floats:
    return encoder().dense("classifier", encoder().run(window.tokens["id"], visible=window.visible))


class Tagging:
    """The adapter's opinion of each word in a window."""

    def __init__(self, turns: Sequence[Said], window: TokenWindow) -> None:
        logits = outputs(window)
        chances = [softmax(logits[:, columns]) for columns in TOKEN_COLUMNS.values()]
        self._outputs = np.concatenate([*chances, logits[:, QUERY.start :]], axis=1)
        self._turns, self._window = turns, window

    @cached_property
    def new(self) -> list["Words"]:
        return self._words(self._window.new)

    def context(self, span: Tagged, threshold: float) -> list[tuple[int, Span]]:
        """The earlier words that it points at, in the order said, each with its turn."""
        scored = []
        for words in self._all:
            chances = sigmoid(
                product(words.outputs[:, KEY], span.outputs[QUERY, None])[:, 0] / POINTER**0.5 + POINTER_ODDS
            )
            earlier = np.array([(words.turn, end) <= (span.turn, span.start) for _, end in words.places])
            scored.append((words, chances * earlier))
        least = max(threshold, max(float(chances.max()) for _, chances in scored) / 2)
        runs = [
            (chances[run].mean(), words.over(run)) for words, chances in scored for run in words.runs(chances, least)
        ]
        best = sorted(runs, key=lambda run: -run[0])[:_MOST_CONTEXT]
        found = ((one.turn, (one.start, one.end)) for _, one in best if (one.turn, one.end) <= (span.turn, span.start))
        return sorted(found)

    @cached_property
    def _all(self) -> list["Words"]:
        return self._words(0)

    def _words(self, first: int) -> list["Words"]:
        """For each unbroken stretch of a turn, from this token on."""
        tokens = self._window.tokens
        said = first + np.flatnonzero(tokens["end"][first:])
        breaks = (np.diff(tokens["turn"][said]) != 0) | (tokens["start"][said[1:]] - tokens["end"][said[:-1]] > 20)
        found = []
        for rows in np.split(said, 1 + np.flatnonzero(breaks)) if len(said) else ():
            turn, ends = int(tokens["turn"][rows[0]]), tokens["end"][rows]
            text = self._turns[turn].text
            if places := [word.span() for word in _WORD.finditer(text, tokens["start"][rows[0]], ends[-1])]:
                held = [rows[ends.searchsorted(start, "right") : ends.searchsorted(end) + 1] for start, end in places]
                means = np.array([self._outputs[own].mean(axis=0) for own in held])
                opens = np.array([self._outputs[own, TOKEN_COLUMNS["place"]][:2, 1].max() for own in held])
                found.append(Words(turn, text, places, means, opens))
        return found


@dataclass(frozen=True)
class Words:
    """A stretch of one turn. In a script without spaces, each character is a word."""

    turn: int
    text: str  # the whole turn's
    places: list[Span]
    outputs: Floats
    opens: Floats  # the chance that a span begins with each

    def chances(self, group: str, label: str) -> Floats:
        return self.outputs[:, TOKEN_COLUMNS[group]][:, TOKEN_LABELS[group].index(label)]

    def spans(self, threshold: float) -> Iterator[Tagged]:
        """Runs of words that are worth keeping, divided where a new statement begins."""
        for run in self.runs(1 - self.chances("place", "outside"), threshold):
            start = run.start
            for word in run[2:-1]:
                if word > start + 1 and self.opens[word] > (0.3 if self._follows_punctuation(word) else 0.55):
                    yield self.over(range(start, word))
                    start = word
            yield self.over(range(start, run.stop))

    def runs(self, chances: Floats, threshold: float) -> list[range]:
        """The likeliest path through in and out. Switching is dear within a clause, which keeps negations."""
        bounded = np.clip(chances, 0.01, 0.99)
        gains = np.log(bounded / (1 - bounded)) - np.log(threshold / (1 - threshold))
        outside: tuple[float, list[range]] = (0.0, [])
        inside: tuple[float, list[range]] = (-np.inf, [])
        for word, gain in enumerate(gains.tolist()):
            cost = _AT_PUNCTUATION if self._follows_punctuation(word) else _MID_CLAUSE * (1 - float(self.opens[word]))
            going_on = inside[0], [*inside[1][:-1], *(range(last.start, word + 1) for last in inside[1][-1:])]
            score, runs = max(going_on, (outside[0] - cost, [*outside[1], range(word, word + 1)]), key=_score)
            outside = max(outside, (inside[0] - cost, inside[1]), key=_score)
            inside = (-np.inf if FILLER in self.text[slice(*self.places[word])] else score + gain, runs)
        return max(outside, inside, key=_score)[1]

    def over(self, run: range) -> Tagged:
        start, end = self.places[run.start][0], self.places[run.stop - 1][1]
        words = self.text[start:end]
        start += len(words) - len(words.lstrip("—–-*• "))
        end = max(start, end - len(words) + len(words.rstrip(_TIES)))
        return Tagged(self.turn, start, end, self.outputs[run.start : run.stop].mean(axis=0))


    def _follows_punctuation(self, word: int) -> bool:
        if word == 0:
            return True
        start = self.places[word][0]
        before = self.text[self.places[word - 1][1] - 1 : start].strip(" ")
        return any(mark in _TIES or mark in "\n?？؟।)" for mark in before) or self.text[start] in "(["


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return chances


def _score(path: tuple[float, list[range]]) -> float:
    return path[0]
