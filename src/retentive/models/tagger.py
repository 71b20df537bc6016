"""Reads a message with the `extract` adapter, and finds the spans worth keeping."""

import re
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from retentive.models.encoder import ADAPTERS, Floats, load
from retentive.text.chunks import Span

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"

RELATIONS = ("coexists", "replaces", "duplicate", "conflicts")
TOKEN_LABELS: dict[str, tuple[str, ...]] = {  # one choice from each group, for each token
    "place": ("outside", "first", "inside"),
    "kind": ("fact", "preference", "event", "decision", "task", "lesson", "procedure", "private"),
    "importance": ("1", "2", "3"),
    "category": ("none", "health", "beliefs", "sexuality", "immigration", "money", "identifier"),
    "certainty": ("sure", "unsure"),
    "context": ("alone", "answer"),
}
_ends = list(accumulate(map(len, TOKEN_LABELS.values())))
TOKEN_COLUMNS = {name: slice(end - len(TOKEN_LABELS[name]), end) for name, end in zip(TOKEN_LABELS, _ends, strict=True)}
_CONJUNCTIONS = frozenset("because since though can could what how please".split())
_EDGE_WORDS = frozenset("and but so also plus btw anyway oh well fyi ok okay".split())
_AT_PUNCTUATION, _AT_CONJUNCTION, _MID_CLAUSE = 0.3, 1.5, 5.0  # the cost, in log-odds, of a span's edge
_SUBJECT = re.compile(r"(?:i|im|ive|my|we|our)(?:['’]\w+)?", re.IGNORECASE)
_LONGEST_CLAUSE = 25  # words
_PLAIN_QUOTES = str.maketrans("’‘“”", "''\"\"")


@dataclass(frozen=True)
class Tagged:
    """A span, with how likely each label is across it."""

    start: int
    end: int
    chances: Floats

    @property
    def keep(self) -> float:
        return 1 - self.chance("place", "outside")

    def chance(self, group: str, label: str) -> float:
        return float(self.chances[TOKEN_COLUMNS[group]][TOKEN_LABELS[group].index(label)])

    def best(self, group: str, *, without: str = "") -> str:
        return max((label for label in TOKEN_LABELS[group] if label != without), key=lambda x: self.chance(group, x))


class Tagging:
    """The adapter's opinion of each word of a short text."""

    def __init__(self, text: str, previous: str) -> None:
        encoder = load(BASE_MODEL, ADAPTERS / "extract.safetensors")
        tokens, hidden = encoder.encode(previous.translate(_PLAIN_QUOTES), text.translate(_PLAIN_QUOTES))
        logits = encoder.dense("classifier", hidden)
        chances = np.concatenate([softmax(logits[:, columns]) for columns in TOKEN_COLUMNS.values()], axis=1)
        token_at = np.zeros(len(text) + 1, int)
        for number, (segment, (start, end)) in enumerate(zip(tokens.sequence_ids, tokens.offsets, strict=True)):
            if segment == 1:
                token_at[start:end] = number
        self._text = text
        self._words = [word.span() for word in re.finditer(r"[^\s—]+", text)]
        firsts = [start + _lead(text[start:end]) for start, end in self._words]
        self._chances = chances[token_at[firsts]]

    def over(self, start: int, end: int) -> Tagged:
        inside = [number for number, word in enumerate(self._words) if start < word[1] and word[0] < end]
        return Tagged(start, end, self._chances[inside].mean(axis=0) if inside else np.zeros_like(self._chances[0]))

    def spans(self, threshold: float) -> list[Tagged]:
        """Runs of words whose chance of being worth keeping is above the threshold."""
        runs: list[list[int]] = []
        starts_anew = self._chances[:, TOKEN_COLUMNS["place"]][:, 1] > 0.4
        for word in self._whole_clauses(self._kept_words(threshold)):
            if runs and runs[-1][-1] == word - 1 and not (starts_anew[word] and self._may_split(runs[-1], word)):
                runs[-1].append(word)
            else:
                runs.append([word])
        return [self.over(*span) for run in runs if (span := self._tidy(run))]

    def _kept_words(self, threshold: float) -> list[int]:
        """The likeliest path through keep and skip. Switching is dear within a clause, which keeps negations."""
        outside = np.clip(self._chances[:, 0], 0.01, 0.99)
        gains = np.log((1 - outside) / outside) - np.log(threshold / (1 - threshold))
        skipping: tuple[float, list[int]] = (0.0, [])
        keeping: tuple[float, list[int]] = (0.0, [])
        for word, gain in enumerate(gains.tolist()):
            cost = self._edge_cost(word)
            score, kept = max(keeping, (skipping[0] - cost, skipping[1]))
            skipping = max(skipping, (keeping[0] - cost, keeping[1]))
            keeping = (score + gain, [*kept, word])
        return max(skipping, keeping)[1]

    def _whole_clauses(self, chosen: list[int]) -> list[int]:
        """A span that starts or stops in mid-clause takes in the rest of it, unless a new subject begins there."""
        kept = set(chosen)

        def opens_clause(word: int) -> bool:
            at_edge = (word in kept) != (word - 1 in kept)
            return self._edge_cost(word) < _MID_CLAUSE or (at_edge and bool(_SUBJECT.fullmatch(self._word(word))))

        starts = [*filter(opens_clause, range(len(self._words))), len(self._words)]
        clauses = [range(start, end) for start, end in pairwise(starts) if end - start <= _LONGEST_CLAUSE]
        return sorted(kept.union(*(clause for clause in clauses if not kept.isdisjoint(clause))))

    def _edge_cost(self, word: int) -> float:
        if word == 0:
            return 0.0
        before = self._text[self._words[word - 1][1] - 1 : self._words[word][0]]
        if not before.strip(" ").isalnum() or self._word(word)[0] in "([":
            return _AT_PUNCTUATION
        joined = {self._word(word).lower(), self._word(word - 1).lower()} & (_CONJUNCTIONS | _EDGE_WORDS)
        return _AT_CONJUNCTION if joined else _MID_CLAUSE

    def _may_split(self, run: list[int], word: int) -> bool:
        return len(run) > 1 and self._edge_cost(word) < _MID_CLAUSE

    def _tidy(self, run: list[int]) -> Span | None:
        """Drop the conjunctions and punctuation that tied the span to its surroundings."""
        for edge in (0, -1):
            while run and self._is_filler(run[edge], leading=edge == 0):
                run.pop(edge)
        if not run:
            return None
        start, end = self._words[run[0]][0], self._words[run[-1]][1]
        opens_sentence = not self._text[:start].strip() or self._text[:start].rstrip(" ")[-1] in ".!?\n"
        piece = self._text[start:end].rstrip(".,;:!" if opens_sentence else ".,;:!?")  # the question was around it
        if piece.startswith("(") and piece.count("(") == 1 and (piece.endswith(")") or ")" not in piece):
            start, piece = start + 1, piece[1:].removesuffix(")")
        return (start, start + len(piece)) if piece else None

    def _is_filler(self, word: int, *, leading: bool) -> bool:
        bare = self._word(word).lower().strip(".,;:!-–*")
        if bare == "considering":  # it joins a clause on, unless it is the verb: "considering a move"
            return leading and word > 0 and self._edge_cost(word) == _AT_PUNCTUATION
        return not bare or bare in (_EDGE_WORDS if leading else ("and", "but", "so", "btw", "lol"))

    def _word(self, number: int) -> str:
        return self._text[slice(*self._words[number])]


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return chances


def _lead(word: str) -> int:
    """How much punctuation comes before the word's first letter."""
    return next((at for at, char in enumerate(word) if char.isalnum()), 0)
