"""Turns lives and tidy examples into the batches that the sentence model learns from."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from retentive.models.local_curator import is_english
from retentive.models.sentence_model import INTENTS, Passage
from retentive.text import chunks
from training import examples
from training.lives import Fact, Life, Quote, Task

Labels = dict[str, bool]  # a label that is left out is not known
TASKS, IDLE_SENTENCES = 34, 36  # in a batch, from one life
TIDY_MESSAGES, TIDY_TASKS, TIDY_PAIRS, TIDY_QUERIES = 5, 9, 2, 8  # and from the examples
TIDY_CHANGES, TIDY_STANDING = 5, 6


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    labels: Labels  # its tags, and "english"
    quote: Quote | None = None


@dataclass(frozen=True)
class Query:
    """One sentence of each of `wanted` should come first. Those that are `excused` count neither way."""

    text: str
    intents: Labels
    wanted: list[list[Sentence]] = field(default_factory=list)
    excused: list[Sentence] = field(default_factory=list)
    searches: bool = True  # false if only its intents are known


@dataclass
class Batch:
    sentences: list[Sentence] = field(default_factory=list)
    queries: list[Query] = field(default_factory=list)
    pairs: list[tuple[Sentence, list[Sentence]]] = field(default_factory=list)  # and the others on the same matter


class Labelled:
    """A life's sentences, cut as the product cuts them."""

    def __init__(self, life: Life) -> None:
        self.life = life
        self._by_turn = [[] if turn.role == "tool" else [*self._cut(at)] for at, turn in enumerate(life.turns)]
        self.sentences = [sentence for turn in self._by_turn for sentence in turn]

    def at(self, *quotes: Quote | None) -> list[Sentence]:
        return [one for quote in quotes if quote for one in self._by_turn[quote.turn] if quote.overlaps(one.quote)]

    def query(self, task: Task) -> Query:
        wanted = [self.at(fact.quote, *fact.context) for fact in task.facts]
        wanted = wanted or [self.at(*need) for need in task.needs]
        facts = task.facts + self.life.former(task)
        around = [quote for fact in facts for quote in (fact.quote, *fact.context, *fact.echoes)]
        excused = self.at(*around, *(quote for need in task.needs for quote in need))
        intents = {name: task.type == name for name in INTENTS}
        if task.type == "fact" and any(fact.is_task for fact in task.facts):
            del intents["open"]
        if task.type in ("fact", "lookup", "reference"):
            del intents["past"]
        wanted = [group for group in wanted if group]
        return Query(task.ask, intents, wanted, excused, searches=bool(wanted) or task.type == "unrelated")

    def batches(self, epoch: int) -> Iterator[Batch]:
        """Each has some of the tasks, the sentences that they need, and a few others of the same life."""
        tasks = [task.reworded(epoch + number) for number, task in enumerate(self.life.tasks)]
        random.shuffle(tasks)
        count = max(1, round(len(tasks) / TASKS))
        weights = [3 if self.life.turns[one.quote.turn].role == "user" else 1 for one in self.sentences]
        for share in (tasks[start::count] for start in range(count)):
            batch = Batch(queries=[self.query(task) for task in share])
            needed = [one for query in batch.queries for group in query.wanted for one in group]
            for fact in self.life.facts:
                old, new = self.at(fact.quote), self.at(fact.ended_by)
                if old and new and set(new) & set(needed) and not set(old) & set(new):
                    batch.pairs += [(old[0], new), (new[0], old)]
                    needed += old
            for task, query in zip(share, batch.queries, strict=True):
                if task.type == "fact" and task.facts[0] in self.life.facts and random.random() < 0.35:
                    self._add_note(batch, task.facts[0], query)
            batch.sentences += dict.fromkeys(needed + random.choices(self.sentences, weights, k=IDLE_SENTENCES))
            yield batch

    def _add_note(self, batch: Batch, fact: Fact, query: Query) -> None:
        """The fact in plain English, as an application would `remember` it. It also ties the languages together."""
        if (said := self.at(fact.quote)) and not fact.ended_by:
            labels = {"core": fact.is_core, "rule": fact.is_rule, "open": fact.is_task, "leans": False}
            labels |= {"sensitive": "sensitive" in fact.labels, "fact": True, "english": True}
            batch.sentences.append(note := Sentence(fact.labels["about"], labels))
            batch.pairs.append((note, said))
            for other in batch.queries:
                if set(said) & set(other.excused):
                    other.excused.append(note)
            query.wanted.append([note])

    def _cut(self, number: int) -> Iterator[Sentence]:
        turn, language = self.life.turns[number], self.life.language
        for start, end in chunks.passages(turn.text):
            for first, last in chunks.quotable(turn.text[start:end]):
                quote, text = Quote(number, start + first, start + last), turn.text[start + first : start + last]
                english = {"english": language == "en"} if language != "mixed" and len(text.encode()) > 12 else {}
                yield Sentence(str(Passage(turn.speaker, text)), self._tags(quote) | english, quote)

    def _tags(self, place: Quote) -> Labels:
        stated = [fact for fact in self.life.facts if fact.quote.overlaps(place)]
        changes = any(fact.ended_by and fact.ended_by.overlaps(place) for fact in self.life.facts)
        tags = {
            "fact": bool(stated) or changes,
            "core": any(fact.is_core for fact in stated),
            "rule": any(fact.is_rule for fact in stated),
            "open": any(fact.is_task for fact in stated),
            "change": changes,
            "sensitive": any("sensitive" in fact.labels for fact in stated),
        }
        if stated:
            tags["leans"] = any(quote.turn < place.turn for fact in stated for quote in fact.context)
        elif any(quote.overlaps(place) for fact in self.life.facts for quote in fact.echoes + fact.context):
            del tags["fact"], tags["sensitive"]
        return tags


def add_tidy(batch: Batch) -> Batch:
    """Short examples on their own, which cover more topics than the lives do."""
    _add_changes(batch)
    batch.sentences += [one for message in random.sample(_messages(), TIDY_MESSAGES) for one in _sentences(message)]
    by_topic = {line[0]: line for line in random.sample(_tasks(), TIDY_TASKS)}
    for topic, statement, *tasks in by_topic.values():
        if topic != "none":
            rule = {"rule": True, "core": True} if topic == "always" else {}
            batch.sentences.append(note := Sentence(statement, {"fact": True, "open": False} | rule))
            if topic != "always":
                batch.queries.append(Query(random.choice(tasks), {"unrelated": False}, [[note]]))
    for pair in random.sample(_replacements(), TIDY_PAIRS):
        old, new = Sentence(pair.earlier, {"fact": True}), Sentence(pair.later, {"fact": True})
        batch.sentences += [old, new]
        batch.pairs.append((old, [new]))
    for intent, text in random.sample(examples.intents(validation=False), TIDY_QUERIES):
        batch.queries.append(
            Query(text, {name: name in intent.split("+") for name in INTENTS}, searches=intent == "unrelated")
        )
    standing = [
        Sentence(text, {"fact": label != "none", "core": label in ("rule", "core"), "rule": label == "rule"})
        for label, text in random.sample(examples.fields("standing"), TIDY_STANDING)
    ]
    _add_unrivalled(batch, standing)
    return batch


def _add_changes(batch: Batch) -> None:
    """Each line of a change is wanted. A life's own facts may be on the same matter, so they count neither way."""
    facts, queries, said = [one for one in batch.sentences if one.labels.get("fact", True)], [], []
    by_topic = {line[0]: line[1:] for line in random.sample(examples.fields("changes"), TIDY_CHANGES)}
    for question, request, old, *later in by_topic.values():
        chain = [Sentence(old, {"fact": True}), *(Sentence(text, {"fact": True}) for text in later)]
        chain[-1].labels["change"] = True
        wanted = [[one] for one in chain]
        queries += [Query(ask, {"unrelated": False, "past": False}, wanted, [*facts]) for ask in (question, request)]
        batch.pairs.append((chain[0], chain[1:]))
        said += chain
    _add_unrivalled(batch, said)
    batch.queries += queries


def _add_unrivalled(batch: Batch, sentences: list[Sentence]) -> None:
    """Nobody has judged whether these bear on the batch's tasks."""
    batch.sentences += sentences
    for query in batch.queries:
        if query.wanted:
            query.excused.extend(sentences)


def _sentences(example: examples.Marked) -> Iterator[Sentence]:
    for start, end in chunks.quotable(example.text):
        marks = [mark.labels for mark in example.marks if mark.start < end and start < mark.end]
        known = {"fact": bool(marks), "sensitive": any("category" in mark for mark in marks), "english": True}
        if not any(mark["kind"] == "event" for mark in marks):
            known["open"] = any(mark["kind"] == "task" for mark in marks)
        if any(mark.get("importance") == "3" for mark in marks) and all(mark["kind"] == "preference" for mark in marks):
            known |= {"core": True, "rule": True}
        known |= {"leans": any("context" in mark for mark in marks)} if marks else {"core": False, "rule": False}
        yield Sentence(example.text[start:end], known)


@cache
def _messages() -> list[examples.Marked]:
    found = (one for one in examples.messages(validation=False) if len(one.text) < 400 and is_english(one.text))
    return [one for one in found if all(mark.labels["kind"] != "private" for mark in one.marks)]


@cache
def _tasks() -> list[list[str]]:
    return [line for line in examples.tasks() if not examples.validates(line[1])]


@cache
def _replacements() -> list[examples.Pair]:
    return [pair for pair in examples.pairs(validation=False) if pair.relation == "replaces"]
