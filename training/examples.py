"""Reads the examples, and splits off the tenth that validates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from zlib import crc32

from retentive.models.tagger import RELATIONS, TOKEN_LABELS

FOLDER = Path(__file__).parent / "examples"
_MARK = re.compile(r"\[\[([a-z]+[a-z0-9 ]*)\|(.+?)\]\]", re.DOTALL)
_GROUP_OF = {label: group for group, labels in TOKEN_LABELS.items() for label in labels}


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    labels: dict[str, str]


@dataclass(frozen=True)
class Marked:
    previous: str
    text: str
    marks: tuple[Mark, ...]
    topic: str


@dataclass(frozen=True)
class Pair:
    relation: str
    earlier: str
    later: str
    topic: str


def messages(*, validation: bool) -> list[Marked]:
    found = (_marked(line, topic) for topic, line in lines("messages"))
    return [example for example in found if validates(example.text) == validation]


def pairs(*, validation: bool, folder: str = "pairs") -> list[Pair]:
    found = []
    for topic, line in lines(folder):
        relation, *statements = line.split(" | ")
        if relation not in (*RELATIONS, "together"):
            raise ValueError(f"Unknown label in: {line}")
        if validates(statements[0]) == validation:  # lines that share a statement stay on one side
            relation = relation.replace("together", "coexists")
            found += [Pair(relation, first, second, topic) for first, second in combinations(statements, 2)]
    return found


def tasks() -> list[list[str]]:
    """A topic, a statement, and the queries that it bears on. Each question is a topic of its own."""
    return [*fields("tasks"), *([" | ".join(question), *question] for question in fields("questions"))]


@cache
def intents(*, validation: bool) -> list[list[str]]:
    """An intent, and a query that has it."""
    return [example for example in fields("intents") if validates(" | ".join(example)) == validation]


@cache
def fields(task: str) -> list[list[str]]:
    return [line.split(" | ") for _, line in lines(task)]


def lines(task: str) -> Iterator[tuple[str, str]]:
    """Each example's line, with the topic that its file is named for."""
    for path in sorted((FOLDER / task).glob("*.txt")):
        for line in path.read_text(encoding="utf-8").split("\n"):
            if line.strip():
                yield path.stem.split("-")[0], line.replace("\\n", "\n")


def validates(text: str) -> bool:
    return crc32(text.lower().strip(". ").encode()) % 10 == 0


def _marked(line: str, topic: str) -> Marked:
    previous, _, source = line.rpartition(" >> ")
    text, marks, done = "", [], 0
    for match in _MARK.finditer(source):
        text += source[done : match.start()]
        labels = {_GROUP_OF[label]: label for label in match[1].split()}
        marks.append(Mark(len(text), len(text) + len(match[2]), labels))
        text, done = text + match[2], match.end()
    return Marked(previous, text + source[done:], tuple(marks), topic)
