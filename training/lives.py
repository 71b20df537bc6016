"""Reads the training lives, with each label tied to its place. python -m training.lives checks them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import yaml

FOLDER = Path(__file__).with_suffix("")


class Turn(NamedTuple):
    conversation: int
    role: str
    speaker: str | None
    text: str
    at: datetime


class Quote(NamedTuple):
    turn: int
    start: int
    end: int

    def overlaps(self, other: "Quote") -> bool:
        """By more than a stray word."""
        shared = min(self.end, other.end) - max(self.start, other.start)
        return self.turn == other.turn and shared >= min(12, self.end - self.start, other.end - other.start)


@dataclass(frozen=True, eq=False)
class Fact:
    labels: dict[str, Any]
    quote: Quote
    context: list[Quote]
    echoes: list[Quote]
    ended_by: Quote | None

    @property
    def is_core(self) -> bool:
        return bool(self.labels.get("core"))

    @property
    def is_rule(self) -> bool:
        return self.is_core and (self.labels["kind"] == "instruction" or self.labels.get("attr") == "constraint")

    @property
    def is_task(self) -> bool:
        return self.labels["kind"] in ("task", "plan")


@dataclass(frozen=True, eq=False)
class Task:
    """A life's task, or a fact's own `ask`, whose type is "fact"."""

    ask: str
    type: str
    facts: list[Fact]  # those that are current
    needs: list[list[Quote]]  # every place where each need is met
    labels: dict[str, Any]
    other_asks: Sequence[str] = ()

    def reworded(self, number: int) -> "Task":
        asks = [self.ask, *self.other_asks]
        return replace(self, ask=asks[number % len(asks)])


class Life:
    def __init__(self, path: Path) -> None:
        self.name, self._labels = path.stem, yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        self.language: str = self._labels["language"]
        self.now = datetime.fromisoformat(self._labels["now"]).replace(hour=12, tzinfo=UTC)
        self.turns = list(self._turns())
        self._folded = [turn.text.lower() for turn in self.turns]
        self.facts = [self._fact(labels) for labels in self._labels["facts"]]

    @property
    def is_held_out(self) -> bool:
        """The sentence model never sees these lives, so the weights fitted on them meet its real error."""
        return crc32(self.name.encode()) % 4 == 0

    @cached_property
    def tasks(self) -> list[Task]:
        by_id = {fact.labels["id"]: fact for fact in self.facts}
        tasks = [
            Task(
                labels["ask"],
                labels["type"],
                [by_id[id] for id in labels.get("uses", [])],
                [[quote for words in need for quote in self.places(words)] for need in labels["needs"]],
                labels,
            )
            for labels in self._labels["tasks"]
        ]
        more = self._labels.get("asks", {})
        return tasks + [
            Task(fact.labels["ask"], "fact", self.current(fact), [], {}, more.get(id, ())) for id, fact in by_id.items()
        ]

    @cached_property
    def idle(self) -> list[list[Turn]]:
        """The conversations with an assistant that hold no fact."""
        quotes = [quote for fact in self.facts for quote in (fact.quote, fact.ended_by, *fact.echoes) if quote]
        telling = {self.turns[quote.turn].conversation for quote in quotes}
        chats = (
            list(turns) for number, turns in groupby(self.turns, lambda t: t.conversation) if number not in telling
        )
        return [chat for chat in chats if any(turn.role == "assistant" for turn in chat)]

    def endings(self, fact: Fact) -> list[Quote]:
        """The words that end it, those that state what follows it, and so on."""
        if not (end := fact.ended_by):
            return []
        return [end, *(quote for other in self._successors(fact) for quote in (other.quote, *self.endings(other)))]

    def current(self, fact: Fact) -> list[Fact]:
        """The fact itself or, if it has ended, whatever stands in its place."""
        if not (end := fact.ended_by):
            return [fact]
        ending = Fact(fact.labels | {"core": False, "kind": "event"}, end, [], [], None)
        return [last for other in self._successors(fact) for last in self.current(other)] or [ending]

    def former(self, task: Task) -> list[Fact]:
        """The facts that ended, and that the task's own stand in place of."""
        places = {fact.quote for fact in task.facts}
        return [old for old in self.facts if old.ended_by and places & {last.quote for last in self.current(old)}]

    def _successors(self, fact: Fact) -> list[Fact]:
        return [other for other in self.facts if other.quote.overlaps(fact.ended_by) and other.quote > fact.quote]

    def _turns(self) -> Iterator[Turn]:
        for number, conversation in enumerate(self._labels["conversations"]):
            start = datetime.fromisoformat(conversation["at"]).replace(tzinfo=UTC)
            for position, turn in enumerate(conversation["turns"]):
                [(who, text)] = turn.items()
                role, _, speaker = who.partition("/")
                yield Turn(number, role, speaker or None, text, start + timedelta(seconds=40 * position))

    def _fact(self, labels: dict[str, Any]) -> Fact:
        context, echoes = ([self._place(words) for words in labels.get(key, [])] for key in ("with", "echoes"))
        end = self._place(labels["ended_by"]) if "ended_by" in labels else None
        return Fact(labels, self._place(labels["quote"]), context, echoes, end)

    def _place(self, words: str) -> Quote:
        if len(places := self.places(words)) != 1:
            raise ValueError(f"In {self.name}, {len(places)} turns hold {words!r}. Quote words that only one does.")
        return places[0]

    def places(self, words: str) -> list[Quote]:
        starts = enumerate(text.find(words.lower()) for text in self._folded)
        return [Quote(turn, start, start + len(words)) for turn, start in starts if start >= 0]


@cache
def lives() -> list[Life]:
    return [Life(path) for path in sorted(FOLDER.glob("*.yaml"))]


if __name__ == "__main__":
    for life in lives():
        if unmet := [task.ask for task in life.tasks if not all(task.needs)]:
            raise SystemExit(f"In {life.name}, no turn meets a need of {unmet[0]!r}.")
    facts, tasks = (sum(len(getattr(life, part)) for life in lives()) for part in ("facts", "tasks"))
    print(f"{len(lives())} lives, {facts} facts and {tasks} tasks, counting each fact's own.")
