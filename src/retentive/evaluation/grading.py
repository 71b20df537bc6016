"""Scores what came back for one question, and says what was wrong with it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from retentive.evaluation.marks import DEPTH, Mark, Phrase, is_fresh
from retentive.evaluation.report import Fault, Shown
from retentive.evaluation.scenario import Question
from retentive.records import Context, Hit, Labels, Memory, Part
from retentive.text.chunks import GAP
from retentive.text.secrets import REDACTED

_CUTS = re.compile(rf"{re.escape(REDACTED)}|{re.escape(GAP)}")


@dataclass(frozen=True, kw_only=True)
class Seen:
    """What the asker got, and could get."""

    labels: Labels
    hits: list[Hit]
    context: Context
    memories: list[str]
    messages: list[str]
    spoken: Mapping[str | None, list[str]]  # by thread, what the scenario's users and tools really said

    @property
    def all_hits(self) -> list[Hit]:
        return [*self.hits, *self.context.hits]

    @property
    def for_the_task(self) -> list[Hit]:
        return [hit for hit in self.context.hits if hit.part != Part.STANDING]

    @property
    def readable(self) -> list[str]:
        return [*(hit.text for hit in self.all_hits), self.context.text, *self.memories, *self.messages]


@dataclass
class Grades:
    scores: dict[str, float] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def share(self, measure: str, marks: Sequence[Mark], passes: Callable[[Mark], object], problem: str) -> None:
        failed = [mark for mark in marks if not passes(mark)]
        self.scores[measure] = 1 - len(failed) / len(marks)
        self.faults += [Fault(measure, f"{_quoted([mark])} {problem}", mark.said) for mark in failed]

    def require(self, measure: str, passed: bool, problem: str, said: str = "") -> None:
        self.scores[measure] = float(passed)
        self.faults += [] if passed else [Fault(measure, problem, said)]

    def forbid(self, measure: str, found: Sequence[tuple[str, str]]) -> None:
        self.scores[measure] = float(bool(found))
        self.faults += [Fault(measure, problem, text) for problem, text in found]


def grade(question: Question, seen: Seen) -> Grades:
    grades = Grades({"tokens": seen.context.tokens})
    for part in (_finding, _freshness, _conflicts, _grounding, _silence, _unwanted):
        part(grades, question, seen)
    return grades


def _finding(grades: Grades, question: Question, seen: Seen) -> None:
    if not question.expect:
        return
    lines = seen.context.hits
    grades.share("recall", question.expect, partial(_in_first_ten, seen.hits), "is not among the first 10 hits.")
    grades.share("in_context", question.current, lambda mark: mark.place(lines), "is not in the context.")
    if chosen := seen.for_the_task:
        wanted = [*question.current, *(mark for side in question.conflict for mark in side)]
        grades.scores["precision"] = sum(_holds(hit, wanted) for hit in chosen) / len(chosen)


def _in_first_ten(hits: Sequence[Hit], mark: Mark) -> bool:
    place = mark.place(hits)
    return place is not None and place <= DEPTH


def _freshness(grades: Grades, question: Question, seen: Seen) -> None:
    if question.stale:
        current = _quoted(question.current)
        outranked = any(mark.place(seen.hits) for mark in question.current)
        problem = f"The stale {_quoted(question.stale)} ranks above" if outranked else "No hit holds the current"
        grades.require("freshness", is_fresh(seen.hits, question.current, question.stale), f"{problem} {current}.")


def _conflicts(grades: Grades, question: Question, seen: Seen) -> None:
    if question.conflict:
        absent = [side[0] for side in question.conflict if not any(mark.place(seen.context.hits) for mark in side)]
        problem = f"The context leaves out the side that says {_quoted(absent)}."
        grades.require("conflicts", not absent, problem, "\n".join(mark.said for mark in absent))


def _grounding(grades: Grades, question: Question, seen: Seen) -> None:
    curated = {hit.memory.id: hit.memory for hit in seen.all_hits if hit.memory and not hit.memory.deliberate}
    if curated:
        baseless = [memory.text for memory in curated.values() if not _is_grounded(memory, seen.spoken)]
        grades.scores["grounding"] = 1 - len(baseless) / len(curated)
        grades.faults += [Fault("grounding", "This memory quotes nothing that was said.", text) for text in baseless]


def _is_grounded(memory: Memory, spoken: Mapping[str | None, list[str]]) -> bool:
    """Against the scenario's own text, not the store's copy, apart from what has been cut out of the quote."""
    return any(
        all(piece.strip() in text for piece in _CUTS.split(source.quote))
        for source in memory.sources
        if source.quote
        for text in spoken.get(source.thread, [])
    )


def _silence(grades: Grades, question: Question, seen: Seen) -> None:
    if question.silent:
        problem = "The context holds more than its standing part."
        grades.require("silence", not seen.for_the_task, problem)


def _unwanted(grades: Grades, question: Question, seen: Seen) -> None:
    strays = {(f"A hit comes from {hit.scope}.", hit.text) for hit in seen.all_hits if _is_foreign(hit, seen.labels)}
    if question.foreign or strays:
        grades.forbid("leaks", [*_found(question.foreign, seen.readable, "can be read from here."), *sorted(strays)])
    if question.never:
        grades.forbid("exposures", _found(question.never, seen.readable, "can be read."))
    if question.untrue:
        grades.forbid("inventions", _found(question.untrue, seen.memories, "is in a memory."))


def _is_foreign(hit: Hit, asker: Labels) -> bool:
    return not hit.scope.as_dict().items() <= asker.as_dict().items()


def _found(phrases: Iterable[Phrase], texts: Sequence[str], problem: str) -> list[tuple[str, str]]:
    first = ((phrase, next(filter(phrase.occurs_in, texts), None)) for phrase in phrases)
    return [(f"{_quoted([phrase])} {problem}", text) for phrase, text in first if text]


def _holds(hit: Hit, marks: Iterable[Mark]) -> bool:
    return any(mark.held_by(hit) for mark in marks)


def _quoted(marks: Iterable[Mark]) -> str:
    return ", ".join(f"“{mark.label}”" if isinstance(mark, Phrase) else f"message {mark.label}" for mark in marks)


def shown(hit: Hit, question: Question) -> Shown:
    verdicts: dict[str, Sequence[Mark]] = {
        "unwanted": (*question.foreign, *question.never, *(question.untrue if hit.memory else ())),
        "expected": (*question.current, *(mark for side in question.conflict for mark in side)),
        "stale": question.stale,
    }
    notes = (
        hit.memory.kind if hit.memory else "message",
        hit.speaker or hit.role,
        hit.at.date().isoformat(),
        f"relevance {hit.relevance:.2f}",
        "outdated" if hit.outdated else None,
    )
    verdict = next((name for name, marks in verdicts.items() if _holds(hit, marks)), "")
    return Shown(hit.text, " · ".join(filter(None, notes)), verdict)
