"""Scores what came back for a scenario's question or a life's task, and says what was wrong with it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import Any

from retentive.evaluation.lives import SUITE, UNRELATED, Fact, Life, Task, holds
from retentive.evaluation.report import Check, CheckFault, ShownHit
from retentive.evaluation.scenarios import DEPTH, Phrase, Question, Statement
from retentive.models.endpoints import TooLong
from retentive.models.llm_curator import LLMCurator
from retentive.records import Context, Hit, Labels, Memory, Part
from retentive.text.chunks import GAP
from retentive.text.secrets import REDACTED

_CUTS = re.compile(rf"{re.escape(REDACTED)}|{re.escape(GAP)}")
_PATIENCE = 600  # seconds; nobody waits on one answer, and a model on a CPU can take minutes
_ANSWER = (
    "Answer the `question`, which is asked on the date `today`, in a sentence or two. Work only from `memory`, which "
    "was recalled from earlier conversations. If it does not tell, say that you don't know."
)
_MARK = (
    "Decide whether the `answer` to the `question` is correct, taking the `reference` as the truth. Other wording and "
    "extra detail are fine. An answer that contradicts the reference, or leaves out part of it, is not correct."
)


@dataclass(frozen=True, kw_only=True)
class Retrieved:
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


class AnswerGrader(LLMCurator):
    """Has an LLM answer from the context, and then mark that. It borrows a curator's endpoint, retries and errors."""

    def __init__(self, model: str, max_tokens: int = 4096) -> None:
        super().__init__(model, timeout=_PATIENCE, max_tokens=max_tokens)

    def grade(self, check: Check, reference: str, context: str, today: datetime) -> None:
        from retentive.models.llm_answers import Answer  # pydantic comes only with an LLM's SDK

        class AnswerAttempt(Answer):
            answer: str

        class Marking(Answer):
            correct: bool

        material = {"memory": context, "today": today.date().isoformat(), "question": check.question}
        try:
            answer = self._ask(AnswerAttempt, _ANSWER, material, divisible=True).answer  # so a cut-off is not retried
        except TooLong as error:  # the set-up's own failing, so it counts and the run goes on
            answer, correct = f"(No answer. {error})", False
        else:
            material = {"question": check.question, "reference": reference, "answer": answer}
            correct = self._ask(Marking, _MARK, material).correct
        check.require("answers", correct, f"The LLM's answer does not match “{reference}”.", answer)


def grade(check: Check, question: Question, got: Retrieved) -> None:
    check.scores["tokens"] = got.context.tokens
    check.places = [one.place(got.hits) for one in question.expect]
    if question.expect:
        _finding(check, question, got)
    if question.stale:
        _freshness(check, question, got)
    if question.conflict:
        _conflicts(check, question, got)
    _grounding(check, got)
    if question.silent:
        check.require("silence", not got.for_the_task, "The context holds more than its standing part.")
    _unwanted(check, question, got)


def is_fresh(hits: Sequence[Hit], current: Iterable[Statement], stale: Iterable[Statement]) -> bool:
    """Whether a current statement is found with no stale one above it. "From X to Y" is both, and passes."""
    new, old = ([place for one in group if (place := one.place(hits))] for group in (current, stale))
    return bool(new) and all(min(new) <= place for place in old)


def show_hit(hit: Hit, question: Question) -> ShownHit:
    verdicts: dict[str, Sequence[Statement]] = {
        "unwanted": (*question.foreign, *question.never, *(question.untrue if hit.memory else ())),
        "expected": question.wanted,
        "stale": question.stale,
    }
    notes = (
        hit.memory.kind if hit.memory else "message",
        hit.speaker or hit.role,
        hit.at.date().isoformat(),
        f"relevance {hit.relevance:.2f}",
        "outdated" if hit.outdated else None,
    )
    verdict = next((name for name, statements in verdicts.items() if _holds(hit, statements)), "")
    return ShownHit(hit.text, " · ".join(filter(None, notes)), verdict)


def count_tokens(text: str) -> int:
    """Fixed, so that figures stay comparable when the default estimate changes."""
    return ceil(len(text.encode()) / 4)


def grade_task(life: Life, task: Task, block: str, budget: int) -> Check:
    tokens = count_tokens(block)
    size = "tokens_unrelated" if task.type == UNRELATED else "tokens"
    check = Check(SUITE, life.name, task.ask, task.type, task.where, scores={size: tokens})
    if task.type == UNRELATED:
        return check
    missing = [" or ".join(f"“{string}”" for string in need) for need in task.needs if not holds(block, need)]
    ready = not missing and tokens <= budget
    problem = f"The context lacks {', and '.join(missing)}." if missing else "The context is over its budget."
    check.require("ready", ready, problem, task.answer)
    for group in (task.type, "english" if life.english else "other_languages"):
        check.scores[f"ready_{group}"] = float(ready)
    if task.stale:
        stale = [string for string in task.stale if not ready and holds(block, [string])]
        check.forbid("misled", [(f"The context holds the stale “{string}”.", "") for string in stale])
    return check


def fact_checks(life: Life, memories: Sequence[Memory]) -> Iterator[Check]:
    messages = list(life.own_messages())
    for fact in life.facts:
        check = Check(SUITE, life.name, fact.quote, "fact", fact.where, scores={})
        _grade_fact(check, fact, _quoting(fact, messages, memories))
        if check.scores:
            yield check
    if life.facts:
        scores = {"memories_per_fact": len(memories) / len(life.facts)}
        yield Check(SUITE, life.name, "How many memories are there?", "size", life.where, scores=scores)


def _finding(check: Check, question: Question, got: Retrieved) -> None:
    unranked = [one for one, place in zip(question.expect, check.places, strict=True) if not place or place > DEPTH]
    absent = [one for one in question.current if not one.place(got.context.hits)]
    for measure, among, missed, problem in (
        ("recall", question.expect, unranked, "is not among the first 10 hits."),
        ("in_context", question.current, absent, "is not in the context."),
    ):
        check.scores[measure] = 1 - len(missed) / len(among)
        check.faults += [CheckFault(measure, f"{_quoted([one])} {problem}", one.said) for one in missed]
    if chosen := got.for_the_task:
        check.scores["precision"] = sum(_holds(hit, question.wanted) for hit in chosen) / len(chosen)


def _freshness(check: Check, question: Question, got: Retrieved) -> None:
    current = _quoted(question.current)
    outranked = any(one.place(got.hits) for one in question.current)
    problem = f"The stale {_quoted(question.stale)} ranks above" if outranked else "No hit holds the current"
    check.require("freshness", is_fresh(got.hits, question.current, question.stale), f"{problem} {current}.")


def _conflicts(check: Check, question: Question, got: Retrieved) -> None:
    absent = [side[0] for side in question.conflict if not any(one.place(got.context.hits) for one in side)]
    problem = f"The context leaves out the side that says {_quoted(absent)}."
    check.require("conflicts", not absent, problem, "\n".join(one.said for one in absent))


def _grounding(check: Check, got: Retrieved) -> None:
    curated = {hit.memory.id: hit.memory for hit in got.all_hits if hit.memory and not hit.memory.deliberate}
    if curated:
        baseless = [memory.text for memory in curated.values() if not _is_grounded(memory, got.spoken)]
        check.scores["grounding"] = 1 - len(baseless) / len(curated)
        check.faults += [CheckFault("grounding", "This memory quotes nothing that was said.", one) for one in baseless]


def _is_grounded(memory: Memory, spoken: Mapping[str | None, list[str]]) -> bool:
    """Against the scenario's own text, not the store's copy, apart from what has been cut out of the quote."""
    return any(
        all(piece.strip() in text for piece in _CUTS.split(source.quote))
        for source in memory.sources
        if source.quote
        for text in spoken.get(source.thread, [])
    )


def _unwanted(check: Check, question: Question, got: Retrieved) -> None:
    foreign = [hit for hit in got.all_hits if not hit.scope.as_dict().items() <= got.labels.as_dict().items()]
    strays = {(f"A hit comes from {hit.scope}.", hit.text) for hit in foreign}
    if question.foreign or strays:
        check.forbid("leaks", [*_found(question.foreign, got.readable, "can be read from here."), *sorted(strays)])
    if question.never:
        check.forbid("exposures", _found(question.never, got.readable, "can be read."))
    if question.untrue:
        check.forbid("inventions", _found(question.untrue, got.memories, "is in a memory."))


def _found(phrases: Iterable[Phrase], texts: Sequence[str], problem: str) -> list[tuple[str, str]]:
    first = ((phrase, next(filter(phrase.occurs_in, texts), None)) for phrase in phrases)
    return [(f"{_quoted([phrase])} {problem}", text) for phrase, text in first if text]


def _holds(hit: Hit, statements: Iterable[Statement]) -> bool:
    return any(one.held_by(hit) for one in statements)


def _quoted(statements: Iterable[Statement]) -> str:
    return ", ".join(f"“{one.label}”" if isinstance(one, Phrase) else f"message {one.label}" for one in statements)


def _quoting(fact: Fact, messages: Sequence[dict[str, Any]], memories: Sequence[Memory]) -> list[Memory]:
    """The memories with a source that overlaps the first place where the fact is said."""
    quote = fact.quote.lower()
    id, start = next((one["id"], at) for one in messages if (at := one["content"].lower().find(quote)) >= 0)
    end = start + len(quote)
    return [
        memory
        for memory in memories
        if any(source.message_id == id and source.start < end and source.end > start for source in memory.sources)
    ]


def _grade_fact(check: Check, fact: Fact, memories: Sequence[Memory]) -> None:
    current = [one.text for one in memories if one.status in ("active", "pending") and not one.done_at]
    if not fact.ended:
        check.require("facts_noted", bool(memories), "No memory comes from these words.")
    if memories and fact.ended:
        check.require("changes_caught", not current, "This has ended, but its memory is current.", "\n".join(current))
    elif memories:
        retired = [one.text for one in memories if one.status == "superseded" and not current]
        check.forbid("facts_retired", [("This still holds, but its memory is superseded.", text) for text in retired])
