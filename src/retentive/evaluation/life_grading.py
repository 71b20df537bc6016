"""Scores the blocks that a life's tasks get, and the memories that its facts leave."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

from retentive.evaluation.grading import Grades
from retentive.evaluation.life import SUITE, UNRELATED, Fact, Life, Task, holds
from retentive.evaluation.report import Check
from retentive.records import Memory

STATUSES = ("active", "pending", "superseded", "archived", "expired")


def count_tokens(text: str) -> int:
    """Fixed, so that figures stay comparable when the default estimate changes."""
    return ceil(len(text.encode()) / 4)


def grade_task(life: Life, task: Task, block: str, budget: int) -> Grades:
    tokens = count_tokens(block)
    if task.type == UNRELATED:
        return Grades({"tokens_unrelated": tokens})
    grades = Grades({"tokens": tokens})
    missing = [" or ".join(f"“{string}”" for string in need) for need in task.needs if not holds(block, need)]
    ready = not missing and tokens <= budget
    problem = f"The context lacks {', and '.join(missing)}." if missing else "The context is over its budget."
    grades.require("ready", ready, problem, task.answer)
    for group in (task.type, "english" if life.english else "other_languages"):
        grades.scores[f"ready_{group}"] = float(ready)
    if task.stale:
        stale = [string for string in task.stale if not ready and holds(block, [string])]
        grades.forbid("misled", [(f"The context holds the stale “{string}”.", "") for string in stale])
    return grades


def task_check(life: Life, task: Task, grades: Grades, block: str) -> Check:
    return _check(life, task.ask, task.type, task.where, grades, block if grades.faults else "")


def fact_checks(life: Life, memories: Sequence[Memory]) -> Iterator[Check]:
    messages = list(life.own_messages())
    for fact in life.facts:
        if (grades := _grade_fact(fact, _quoting(fact, messages, memories))).scores:
            yield _check(life, fact.quote, "fact", fact.where, grades)
    if life.facts:
        ratio = Grades({"memories_per_fact": len(memories) / len(life.facts)})
        yield _check(life, "How many memories are there?", "size", life.where, ratio)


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


def _grade_fact(fact: Fact, memories: Sequence[Memory]) -> Grades:
    grades = Grades()
    current = [one.text for one in memories if one.status in ("active", "pending") and not one.done_at]
    if not fact.ended:
        grades.require("facts_noted", bool(memories), "No memory comes from these words.")
    if memories and fact.ended:
        grades.require("changes_caught", not current, "This has ended, but its memory is current.", "\n".join(current))
    elif memories:
        retired = [one.text for one in memories if one.status == "superseded" and not current]
        grades.forbid("facts_retired", [("This still holds, but its memory is superseded.", text) for text in retired])
    return grades


def _check(life: Life, question: str, category: str, where: str, grades: Grades, context: str = "") -> Check:
    return Check(
        suite=SUITE,
        scenario=life.name,
        question=question,
        category=category,
        where=where,
        scores=grades.scores,
        faults=grades.faults,
        context=context,
    )
