"""Plays scenarios, each in a scratch store of its own and on its own clock."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from retentive.client import Retentive
from retentive.errors import PolicyError, RetentiveError
from retentive.evaluation import grading
from retentive.evaluation.answers import Examiner
from retentive.evaluation.marks import DEPTH
from retentive.evaluation.report import Check
from retentive.evaluation.scenario import Erase, Forget, Maintain, Observe, Question, Remember, Scenario, Step
from retentive.records import Context
from retentive.scope import Scope
from retentive.write.observe import Curate


@dataclass(frozen=True, kw_only=True)
class Setup:
    store: dict[str, Any] = field(default_factory=dict)  # options for `Retentive`
    curate: Curate = "now"
    budget: int = 1000
    examiner: Examiner | None = None


@contextmanager
def scratch_store(url: str | None = None, *, index: str | None = None, **options: Any) -> Iterator[Retentive]:
    """A store that is removed afterwards, unless it is given a `url`. The environment chooses nothing for it."""
    with (
        TemporaryDirectory(prefix="retentive-") as folder,
        Retentive(url or Path(folder, "scratch.db"), index=index or "", **options) as db,
    ):
        yield db


def run(
    scenarios: Iterable[Scenario], setup: Setup, on_step: Callable[[str, float], None] = lambda name, share: None
) -> Iterator[Check]:
    for scenario in scenarios:
        player = _Player(scenario, setup)
        with scratch_store(**setup.store, clock=lambda player=player: player.now) as db:
            for done, step in enumerate(scenario.steps):
                on_step(scenario.name, done / len(scenario.steps))
                try:
                    yield from player.play(db, step)
                except RetentiveError as error:
                    raise type(error)(f"{step.where}: {error}") from error


class _Player:
    def __init__(self, scenario: Scenario, setup: Setup) -> None:
        self._scenario, self._setup = scenario, setup
        self.now = scenario.steps[0].at
        self._spoken: dict[str | None, list[str]] = defaultdict(list)
        self._writes, self._times = 0, defaultdict[str, float](float)  # since the last question

    def play(self, db: Retentive, step: Step) -> Iterator[Check]:
        self.now = max(self.now, step.at)
        scope = db.scope(**step.scope)
        match action := step.action:
            case Observe(background=True):
                scope.observe(action.messages, at=step.at, curate="never")
            case Observe():
                with self._writing(len(action.messages)):
                    outcome = scope.observe(
                        action.messages, thread=action.thread, at=step.at, curate=self._setup.curate
                    )
                spoken = (one["content"] for one in action.messages if one["role"] in ("user", "tool"))
                self._spoken[outcome.thread] += spoken
            case Remember():
                # What the policy drops is then missed by the questions, which is the result being measured.
                with self._writing(1), suppress(PolicyError):
                    scope.remember(action.text, at=step.at, **action.options)
            case Forget():
                scope.forget(**action.target)
            case Erase():
                db.erase(**action.labels, whole_tenant=action.labels.keys() == {"tenant"})
            case Maintain():
                db.maintain()
            case Question():
                yield self._check(scope, action, step.where)

    def _check(self, scope: Scope, question: Question, where: str) -> Check:
        seen = self._ask(scope, question)
        grades = grading.grade(question, seen)
        self._examine(grades, question, seen.context)
        return Check(
            suite=self._scenario.suite,
            scenario=self._scenario.name,
            question=question.text,
            category=question.category,
            where=where,
            scores=grades.scores | self._take_times(),
            places=[mark.place(seen.hits) for mark in question.expect],
            faults=grades.faults,
            hits=[grading.shown(hit, question) for hit in seen.hits if grades.faults],
            context=seen.context.text if grades.faults else "",
        )

    def _ask(self, scope: Scope, question: Question) -> grading.Seen:
        with self._timed("recall_ms"):
            hits = scope.recall(question.text, limit=DEPTH)
        with self._timed("context_ms"):
            context = scope.context(question.text, budget=self._setup.budget)
        listed = question.foreign or question.never or question.untrue
        return grading.Seen(
            labels=scope.labels,
            hits=hits,
            context=context,
            memories=[memory.text for memory in scope.memories(status=["active", "superseded"])] if listed else [],
            messages=[message.text for message in scope.messages()] if listed else [],
            spoken=self._spoken,
        )

    def _examine(self, grades: grading.Grades, question: Question, context: Context) -> None:
        if self._setup.examiner and question.answer:
            answer, correct = self._setup.examiner.examine(question.text, question.answer, context.text, self.now)
            grades.require("answers", correct, f"The LLM's answer does not match “{question.answer}”.", answer)

    @contextmanager
    def _timed(self, score: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self._times[score] += 1000 * (time.perf_counter() - started)

    @contextmanager
    def _writing(self, count: int) -> Iterator[None]:
        self._writes += count
        with self._timed("write_ms"):
            yield

    def _take_times(self) -> dict[str, float]:
        if self._writes:
            self._times["write_ms"] /= self._writes
        times = {score: round(taken, 2) for score, taken in self._times.items()}
        self._writes = 0
        self._times.clear()
        return times
