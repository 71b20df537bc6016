"""Lives, dialogues and tidy messages in one form: turns, with marks on their words."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from retentive.models.labels import TOKEN_LABELS
from retentive.text.chunks import passages
from training import examples
from training.lives import Fact, Life, Quote

Labels = dict[str, set[str]]  # for each group that is known, the labels that would be right

_MARK = re.compile(r"\[\[([a-z@][^|\[\]]*)\|(.+?)\]\]", re.DOTALL)
_ROLES = {"U": "user", "A": "assistant", "T": "tool"}
_PRIVACY = {"private": "private", "unrecorded": "private", "secret": "secret", "forget": "forget"}
_GROUPS = {label: group for group, labels in TOKEN_LABELS.items() if group != "attribute" for label in labels}
_SPAN_GROUPS = [group for group in TOKEN_LABELS if group not in ("place", "privacy")]
_WIDER_KINDS = {"preference": "instruction", "lesson": "instruction", "event": "plan"}  # of the tidy messages
_ALLERGY = re.compile("allerg|intoleran|coeliac|celiac", re.IGNORECASE)


class Line(NamedTuple):
    role: str
    speaker: str | None
    text: str
    is_labelled: bool = True


@dataclass(frozen=True)
class Mark:
    quote: Quote
    labels: Labels
    context: list[Quote] | None = None  # None if it is not known


@dataclass(frozen=True)
class Dialogue:
    turns: list[Line]
    kept: list[Mark] = field(default_factory=list)
    private: list[Mark] = field(default_factory=list)
    doubtful: list[Quote] = field(default_factory=list)  # neither keeping nor skipping these words would be wrong

    @property
    def is_idle(self) -> bool:
        return not (self.kept or self.private)


def of_life(life: Life) -> Iterator[Dialogue]:
    kept = [Mark(fact.quote, _labels(life, fact), fact.context) for fact in life.facts]
    endings = {fact.ended_by: fact for fact in life.facts if fact.ended_by}
    for end, fact in endings.items():
        if not any(end.overlaps(mark.quote) for mark in kept):
            kinds = {"event", "action"} if fact.labels["end"] == "done" else set(TOKEN_LABELS["kind"]) - {"task"}
            kept.append(Mark(end, {"kind": kinds, "news": {"change"}, "certainty": {"sure"}}))
    private = [Mark(quote, {"privacy": {_PRIVACY[kind]}}) for quote, kind in life.private if kind in _PRIVACY]
    echoes = [echo for fact in life.facts for echo in fact.echoes if life.turns[echo.turn].role == "user"]
    for _, numbered in groupby(enumerate(life.turns), lambda one: one[1].conversation):
        numbers, turns = zip(*numbered, strict=True)
        yield Dialogue(
            [Line(turn.role, turn.speaker, turn.text) for turn in turns],
            _within(kept, numbers),
            _within(private, numbers),
            [quote._replace(turn=quote.turn - numbers[0]) for quote in (*echoes, *endings) if quote.turn in numbers],
        )


def _labels(life: Life, fact: Fact) -> Labels:
    given = fact.labels
    changes = any(other.ended_by and other.ended_by.overlaps(fact.quote) for other in life.facts)
    labels = {
        "kind": given["kind"],
        "attribute": given.get("attr", "none"),
        "subject": "own" if given.get("of", "assistant") == "assistant" else "other",
        "standing": "core" if fact.is_core else "minor",
        "category": "none" if _ALLERGY.search(given["about"]) else given.get("sensitive", "none"),
        "certainty": "sure",
        "news": "change" if changes else "first",
        "context": "answer" if any(quote < fact.quote for quote in fact.context) else "alone",
    }
    importance = {"3"} if fact.is_rule else {"2", "3"} if fact.is_core else {"1", "2"}
    return {group: {label} for group, label in labels.items()} | {"importance": importance}


def _within(marks: list[Mark], numbers: tuple[int, ...]) -> list[Mark]:
    def moved(quote: Quote) -> Quote:
        return quote._replace(turn=quote.turn - numbers[0])

    return [
        Mark(moved(mark.quote), mark.labels, mark.context and [moved(one) for one in mark.context])
        for mark in marks
        if mark.quote.turn in numbers
    ]


def written(*, validation: bool) -> list[Dialogue]:
    found = (_dialogue(line) for _, line in examples.lines("dialogues"))
    return [one for one in found if examples.validates(one.turns[0].text) == validation]


def tidy(*, validation: bool, topic: str = "") -> list[Dialogue]:
    found = (_message(its, line) for its, line in examples.lines("messages") if topic in ("", its))
    return [one for one in found if examples.validates(one.turns[-1].text) == validation]


def _dialogue(line: str) -> Dialogue:
    turns, marks = [], []
    for number, turn in enumerate(line.split(" >> ")):
        who, _, marked = turn.partition(": ")
        text, found = _unmarked(number, marked)
        turns.append(Line(_ROLES[who[0]], who[2:] or None, text))
        marks += found
    dialogue = Dialogue(turns)
    for quote, flags in marks:
        if flags[0] in _PRIVACY:
            dialogue.private.append(Mark(quote, {"privacy": {_PRIVACY[flags[0]]}}))
        elif not flags[0].startswith("@"):
            wanted = {flag[1:] for flag in flags if flag.startswith("@")}
            context = [one for one, its in marks for n in wanted if its[0] == f"@{n}" or f"={n}" in its]
            dialogue.kept.append(Mark(quote, _flagged([*flags, "answer" if context else "alone"]), context))
    return dialogue


def _message(topic: str, line: str) -> Dialogue:
    """These have fewer labels, and the turn before has none."""
    previous, _, marked = line.rpartition(" >> ")
    names = random.Random(line).sample(examples.NAMES, 2) if topic == "friends" else [None, None]
    turns = [Line("user" if names[0] else "assistant", names[0], previous, is_labelled=False)] if previous else []
    text, marks = _unmarked(len(turns), marked)
    dialogue = Dialogue([*turns, Line("user", names[1], text)])
    for quote, flags in marks:
        if flags[0] in _PRIVACY:
            dialogue.private.append(Mark(quote, {"privacy": {"private"}}))
            continue
        labels = {group: _flagged(flags)[group] for group in ("importance", "category", "certainty", "context")}
        labels["kind"] = {flags[0], _WIDER_KINDS.get(flags[0], flags[0])}
        dialogue.kept.append(Mark(quote, labels, [Quote(0, 0, len(previous))] if "answer" in flags else []))
    return dialogue


def _unmarked(turn: int, marked: str) -> tuple[str, list[tuple[Quote, list[str]]]]:
    text, marks, done = "", [], 0
    for match in _MARK.finditer(marked):
        text += marked[done : match.start()]
        marks.append((Quote(turn, len(text), len(text) + len(match[2])), match[1].split()))
        text, done = text + match[2], match.end()
    return text + marked[done:], marks


def _flagged(flags: list[str]) -> Labels:
    """A group without a flag has its first label."""
    given = {"attribute" if flag[0] == "." else _GROUPS.get(flag): flag.lstrip(".") for flag in flags}
    return {group: {given.get(group, TOKEN_LABELS[group][0])} for group in _SPAN_GROUPS}


def abridged(dialogue: Dialogue) -> Dialogue:
    """Most of a life is the assistant's advice, which teaches little. So most replies with no mark are cut short."""
    marked = {quote.turn for mark in dialogue.kept for quote in (mark.quote, *(mark.context or ()))}
    turns = list(dialogue.turns)
    for at, turn in enumerate(turns):
        if turn.role == "assistant" and at not in marked and random.random() < 0.7:
            turns[at] = turn._replace(text=turn.text[: passages(turn.text, 110)[0][1]])
    return replace(dialogue, turns=turns)


def restyled(dialogue: Dialogue) -> Dialogue:
    """With other case and final stops, and at times a name for a nameless user. None of that changes a label."""
    name = random.choice(examples.NAMES) if random.random() < 0.08 else None
    turns = [
        turn._replace(text=examples.restyle(turn.text), speaker=turn.speaker or name) if turn.role == "user" else turn
        for turn in dialogue.turns
    ]
    return replace(dialogue, turns=turns)
