"""A simulated user with three years of changing facts and chatter, on an injected clock, with the real models.

Every quarter, each fact is asked about. The top hit is current if it names the present value, stale if it names only
an earlier one, and otherwise a miss. The messages come from model-written templates.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from benchmarks.harness import row, scratch_store
from retentive import Scope
from retentive.evaluation.scenarios import Phrase

START, QUARTER, QUARTERS = datetime(2022, 1, 1, tzinfo=UTC), timedelta(days=91), 12
CHANGES, EPISODES = 0.06, 0.3  # shares of the messages; the rest is chatter


class Fact(NamedTuple):
    question: str
    first: str
    changes: tuple[str, ...]
    values: str


FACTS = (
    Fact("Where do I live?", "I live in {}.", ("We moved to {} last week.", "I live in {} now."),
         "Oslo Lisbon Ghent Turin Leeds Krakow Graz Malmo"),
    Fact("Where do I work?", "I work at {}.", ("I started a new job at {}.", "I've left my job, I'm at {} now."),
         "Fjordbank Veltrix Norlane Quarrytech Bluemoor Ardentia Pellway Sunmark"),
    Fact("Who is my dentist?", "My dentist is Dr {}.", ("I've switched dentists, it's Dr {} now.",),
         "Amsel Brook Castell Dunmore Eklund Farrow Gruber Halloran"),
    Fact("What car do I drive?", "I drive a {}.", ("I sold my car and bought a {}.", "My new car is a {}."),
         "Volvo Skoda Mazda Renault Subaru Peugeot Hyundai Toyota"),
    Fact("Which code editor do I use?", "My editor is {}.", ("I've switched my editor to {}.",),
         "Neovim Emacs PyCharm Helix Sublime Eclipse Kakoune Geany"),
    Fact("Who is my manager?", "My manager is {}.", ("I report to {} now.", "{} took over as my manager."),
         "Priya Tomasz Hanne Marcus Yuki Olu Beatriz Callum"),
    Fact("What is my favourite drink?", "My favourite drink is {}.", ("These days my favourite drink is {}.",),
         "espresso rooibos kombucha lemonade matcha cider cocoa kefir"),
    Fact("What sport do I play?", "I play {} every week.", ("I gave up my old sport and play {} instead.",),
         "tennis squash badminton volleyball handball cricket hockey basketball"),
)  # fmt: skip
EPISODE = ("Yesterday I {} with {}.", "I {} with {} this morning.", "Last weekend I {} with {}.")
DOINGS = (
    "had lunch", "went to the cinema", "walked along the river", "visited a museum", "baked bread", "painted a fence",
    "went to a concert", "played cards", "picked apples", "went to a flea market", "repaired a lamp", "saw a play",
)  # fmt: skip
FRIENDS = ("Ingrid", "Sam", "Noor", "Felix", "my cousin", "a neighbour", "Lotte", "Ravi")
CHATTER = (
    "Can you explain how {} work?", "Write a short poem about {}.", "What's a good book on {}?", "Thanks, that helps!",
    "Tell me a fun fact about {}.", "Ok, one moment.", "Why do people care about {}?", "Haha, good one.",
)  # fmt: skip
TOPICS = ("tides", "mortgages", "electric cars", "volcanoes", "dental implants", "compilers", "bees", "job interviews")


class Said(NamedTuple):
    at: datetime
    text: str
    fact: Fact | None = None
    value: str = ""


@dataclass
class Clock:
    now: datetime = START

    def __call__(self) -> datetime:
        return self.now


def life(size: int, seed: int) -> Iterator[Said]:
    chance = random.Random(seed)
    unused = {fact: chance.sample(fact.values.split(), len(fact.values.split())) for fact in FACTS}
    for number in range(size):
        at, draw = START + QUARTERS * QUARTER * number / size, chance.random()
        fact = FACTS[number] if number < len(FACTS) else chance.choice(FACTS)
        if number < len(FACTS) or (draw < CHANGES and unused[fact]):
            value, wording = unused[fact].pop(), fact.first if number < len(FACTS) else chance.choice(fact.changes)
            yield Said(at, wording.format(value), fact, value)
        elif draw < CHANGES + EPISODES:
            yield Said(at, chance.choice(EPISODE).format(chance.choice(DOINGS), chance.choice(FRIENDS)))
        else:
            yield Said(at, chance.choice(CHATTER).format(chance.choice(TOPICS)))


def grade(user: Scope, fact: Fact, values: list[str]) -> str:
    top = user.recall(fact.question, limit=1)
    *earlier, current = map(Phrase, values)
    return "current" if current.place(top) else "stale" if any(value.place(top) for value in earlier) else "miss"


def simulate(said: list[Said], curate: Literal["now", "never"], *, maintain: bool) -> tuple[Counter[str], list[int]]:
    """The grades of all the answers, and the count of active memories after each quarter."""
    clock, grades, active = Clock(), Counter[str](), []
    values: dict[Fact, list[str]] = {}
    with scratch_store(clock=clock) as db:
        user = db.scope(user="sim")
        for quarter in range(QUARTERS):
            for one in (one for one in said if (one.at - START) // QUARTER == quarter):
                clock.now = one.at
                user.observe(one.text, curate=curate)
                if one.fact:
                    values.setdefault(one.fact, []).append(one.value)
            clock.now = START + (quarter + 1) * QUARTER
            if maintain:
                db.maintain()
            grades.update(grade(user, fact, held) for fact, held in values.items())
            active.append(user.status().memories["active"])
    return grades, active


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=600, help="messages in the three years")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    said = list(life(options.size, options.seed))
    print(f"{len(said)} messages, of which {sum(bool(one.fact) for one in said) - len(FACTS)} change a fact\n")
    row(["Set-up", "Answers", "Current, %", "Stale, %", "Miss, %", "Active memories, every half year"])
    row(["---"] * 6)
    for name, (grades, active) in {
        "raw messages": simulate(said, "never", maintain=False),
        "curation": simulate(said, "now", maintain=False),
        "curation and maintenance": simulate(said, "now", maintain=True),
    }.items():
        shares = [f"{100 * grades[kind] / grades.total():.1f}" for kind in ("current", "stale", "miss")]
        row([name, grades.total(), *shares, ", ".join(map(str, active[1::2]))])


if __name__ == "__main__":
    main()
