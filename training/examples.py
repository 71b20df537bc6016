"""Reads the examples, and splits off the tenth that validates."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from zlib import crc32

from retentive.models.labels import RELATIONS

FOLDER = Path(__file__).parent / "examples"
_FOREIGN = frozenset(
    """el los las una que por para con del mi soy tengo es y eu meu minha sou uma com em tenho je suis le les une des
    est et dans avec pour mon pas ich bin und der das ist nicht mein meine ein eine mit habe wir sono il di che mio
    mia non ho ik een het niet mijn jag och jestem nie mam bir ve saya yang tidak apa wat wie quali cosa""".split()
)
NAMES = "Amara Ben Chiara Dev Elif Farid Gwen Hugo Ines Jun Kofi Lena Marek Nia Omar Pia Quinn Rosa Sven Tess".split()


@dataclass(frozen=True)
class Pair:
    relation: str
    earlier: str
    later: str
    topic: str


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


def restyle(text: str) -> str:
    """Change the case and the final stop, which say nothing about the label. Offsets stay valid."""
    roll = random.random() if text.isascii() else 1
    if roll < 0.1:
        return text.lower()
    if roll < 0.2:
        return text.rstrip(".") or text
    if roll < 0.3:
        return text[0].upper() + text[1:] + ("." if text[-1].isalnum() else "")
    return text


def is_english(text: str) -> bool:
    """Good enough to sort the examples, whose other languages all have letters or words that English lacks."""
    return text.replace("’", "").isascii() and not _FOREIGN.intersection(text.lower().split())
