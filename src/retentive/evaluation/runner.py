"""Plays scenarios and lives, each in a scratch store of its own and on its own clock."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from retentive import Policy, PolicyError, Retentive, RetentiveError, Scope
from retentive.evaluation import grading
from retentive.evaluation.grading import AnswerGrader
from retentive.evaluation.lives import UNRELATED, Life
from retentive.evaluation.report import Check
from retentive.evaluation.scenarios import DEPTH, ApiCall, Observe, Question, Scenario, ScenarioStep
from retentive.records import Curate

OnStep = Callable[[str, float], None]  # takes a scenario's name and the share of it that is done


@dataclass(frozen=True, kw_only=True)
class Setup:
    store: dict[str, Any] = field(default_factory=dict)  # options for `Retentive`
    curate: Curate = "now"
    budget: int = 1000
    answer_grader: AnswerGrader | None = None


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
                block = scope.context(task.ask, budget=setup.budget, count_tokens=grading.count_tokens).text
                grades = grading.grade_task(life, task, block, setup.budget)
                if setup.answer_grader and task.answer and task.type != UNRELATED:
                    setup.answer_grader.grade(grades, task.ask, task.answer, block, now)
            yield grading.life_check(life, task.ask, task.type, task.where, grades, block)
        yield from grading.fact_checks(life, list(scope.memories(status="all")))


@contextmanager
def _failing_at(where: str) -> Iterator[None]:
    try:
        yield
    except RetentiveError as error:
        raise type(error)(f"{where}: {error}") from error


class _Player:
    def __init__(self, scenario: Scenario, setup: Setup) -> None:
        self._scenario, self._setup = scenario, setup
        self.now = scenario.steps[0].at
        self._spoken: dict[str | None, list[str]] = defaultdict(list)
        self._times: dict[str, list[float]] = defaultdict(list)  # since the last question

    def play(self, db: Retentive, step: ScenarioStep) -> Iterator[Check]:
        self.now = max(self.now, step.at)
        scope = db.scope(**step.scope)
        match action := step.action:
            case Observe(background=True):
                scope.observe(action.messages, at=step.at, curate="never")
            case Observe(messages, thread):
                with self._timed("write_ms", len(messages)):
                    outcome = scope.observe(messages, thread=thread, at=step.at, curate=self._setup.curate)
                self._spoken[outcome.thread] += (one["content"] for one in messages if one["role"] in ("user", "tool"))
            case ApiCall("remember"):
                # What the policy drops is then missed by the questions, which is the result being measured.
                with self._timed("write_ms"), suppress(PolicyError):
                    scope.remember(at=step.at, **action.arguments)
            case ApiCall("forget"):
                scope.forget(**action.arguments)
            case ApiCall("erase"):
                db.erase(**action.arguments, whole_tenant=action.arguments.keys() == {"tenant"})
            case ApiCall("maintain"):
                db.maintain()
            case Question():
                yield self._check(scope, action, step.where)

    def _check(self, scope: Scope, question: Question, where: str) -> Check:
        got = self._ask(scope, question)
        grades = grading.grade(question, got)
        if self._setup.answer_grader and question.answer:
            self._setup.answer_grader.grade(grades, question.text, question.answer, got.context.text, self.now)
        times = {score: round(fmean(taken), 2) for score, taken in self._times.items()}
        self._times.clear()
        return Check(
            suite=self._scenario.suite,
            scenario=self._scenario.name,
            question=question.text,
            category=question.category,
            where=where,
            scores=grades.scores | times,
            places=[one.place(got.hits) for one in question.expect],
            faults=grades.faults,
            hits=[grading.show_hit(hit, question) for hit in got.hits if grades.faults],
            context=got.context.text if grades.faults else "",
        )

    def _ask(self, scope: Scope, question: Question) -> grading.Retrieved:
        with self._timed("recall_ms"):
            hits = scope.recall(question.text, limit=DEPTH)
        with self._timed("context_ms"):
            context = scope.context(question.text, budget=self._setup.budget)
        listed = question.foreign or question.never or question.untrue
        return grading.Retrieved(
            labels=scope.labels,
            hits=hits,
            context=context,
            memories=[memory.text for memory in scope.memories(status=["active", "superseded"])] if listed else [],
            messages=[message.text for message in scope.messages()] if listed else [],
            spoken=self._spoken,
        )

    @contextmanager
    def _timed(self, score: str, count: int = 1) -> Iterator[None]:
        """A call that takes several messages counts once for each."""
        started = time.perf_counter()
        yield
        self._times[score] += [1000 * (time.perf_counter() - started) / count] * count
