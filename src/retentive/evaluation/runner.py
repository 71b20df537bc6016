"""Plays scenarios and lives, each in a scratch store of its own and on its own clock."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from retentive.client import Retentive
from retentive.errors import PolicyError, RetentiveError
from retentive.evaluation import grading, life_grading
from retentive.evaluation.answers import Examiner
from retentive.evaluation.life import UNRELATED, Life
from retentive.evaluation.marks import DEPTH
from retentive.evaluation.report import Check
from retentive.evaluation.scenario import Erase, Forget, Maintain, Observe, Question, Remember, Scenario, Step
from retentive.policy import Policy
from retentive.records import Curate
from retentive.scope import Scope

OnStep = Callable[[str, float], None]  # takes a scenario's name and the share of it that is done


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
    scenarios: Iterable[Scenario | Life], setup: Setup, on_step: OnStep = lambda name, share: None
) -> Iterator[Check]:
    for one in scenarios:
        yield from _play_life(one, setup, on_step) if isinstance(one, Life) else _play_scenario(one, setup, on_step)


def _play_scenario(scenario: Scenario, setup: Setup, on_step: OnStep) -> Iterator[Check]:
    player = _Player(scenario, setup)
    with scratch_store(**setup.store, clock=lambda: player.now) as db:
        for done, step in enumerate(scenario.steps):
            on_step(scenario.name, done / len(scenario.steps))
            with _failing_at(step.where):
                yield from player.play(db, step)


def _play_life(life: Life, setup: Setup, on_step: OnStep) -> Iterator[Check]:
    """Sensitive facts are kept unless a policy is given, since nobody is there to review them."""
    options: dict[str, Any] = setup.store | {"policy": setup.store.get("policy") or Policy(sensitive="keep")}
    now, steps = life.now, len(life.conversations) + len(life.tasks)
    with scratch_store(**options, clock=lambda: now) as db:
        scope = db.scope(user="user")
        for done, (thread, messages) in enumerate(life.threads().items()):
            on_step(life.name, done / steps)
            now = messages[-1]["at"]
            with _failing_at(life.conversations[done].where):
                scope.observe(messages, thread=thread, curate=setup.curate)
        now = life.now
        db.maintain()
        for done, task in enumerate(life.tasks, len(life.conversations)):
            on_step(life.name, done / steps)
            with _failing_at(task.where):
                block = scope.context(task.ask, budget=setup.budget, count_tokens=life_grading.count_tokens).text
                grades = life_grading.grade_task(life, task, block, setup.budget)
                if setup.examiner and task.answer and task.type != UNRELATED:
                    _examine(setup.examiner, grades, task.ask, task.answer, block, now)
            yield life_grading.task_check(life, task, grades, block)
        yield from life_grading.fact_checks(life, list(scope.memories(status=life_grading.STATUSES)))


@contextmanager
def _failing_at(where: str) -> Iterator[None]:
    try:
        yield
    except RetentiveError as error:
        raise type(error)(f"{where}: {error}") from error


def _examine(examiner: Examiner, grades: grading.Grades, ask: str, expected: str, block: str, now: datetime) -> None:
    answer, correct = examiner.examine(ask, expected, block, now)
    grades.require("answers", correct, f"The LLM's answer does not match “{expected}”.", answer)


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
        if self._setup.examiner and question.answer:
            _examine(self._setup.examiner, grades, question.text, question.answer, seen.context.text, self.now)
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
