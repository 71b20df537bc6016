"""Loads scenarios and lives, and plays each in a scratch store of its own and on its own clock."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain, islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from retentive import InputError, Policy, PolicyError, Retentive, RetentiveError, Scope
from retentive.evaluation import corpora, grading, lives, scenarios, yaml_reader
from retentive.evaluation.grading import AnswerGrader
from retentive.evaluation.lives import UNRELATED, Life
from retentive.evaluation.report import Check, Report, grouped, summarise
from retentive.evaluation.scenarios import DEPTH, ApiCall, Observe, Question, Scenario, ScenarioStep
from retentive.evaluation.yaml_reader import YamlValue
from retentive.records import Curate

BUILT_IN = Path(__file__).with_name("suite.yaml")
_YAML = (".yaml", ".yml")

OnStep = Callable[[str, float], None]  # takes a scenario's name and the share of it that is done


@dataclass(frozen=True, kw_only=True)
class Setup:
    store: dict[str, Any]  # options for `Retentive`
    curate: Curate
    budget: int
    answer_grader: AnswerGrader | None


@contextmanager
def scratch_store(url: str | None = None, *, index: str | None = None, **options: Any) -> Iterator[Retentive]:
    """A store that is removed afterwards, unless it is given a `url`. The environment chooses nothing for it."""
    with (
        TemporaryDirectory(prefix="retentive-") as folder,
        Retentive(url or Path(folder, "scratch.db"), index=index or "", **options) as db,
    ):
        yield db


def load(paths: Sequence[Path], limit: int | None = None, among: Path | None = None) -> Iterator[Scenario | Life]:
    """Up to `limit` from each path, or with no path the built-in suite. Every file is opened before any is run."""
    chats = lives.read_chats(among) if among else []
    opened = [[_opened(file, chats) for file in _files(path)] for path in dict.fromkeys(paths or [BUILT_IN])]
    return chain.from_iterable(islice(chain.from_iterable(files), limit) for files in opened)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted(file for file in path.iterdir() if file.suffix.lower() in _YAML) or corpora.files_in(path):
        return files
    raise InputError(f"{path} holds no .yaml or .json file, and no BEAM chat. Check the path.")


def _opened(file: Path, chats: Sequence[YamlValue]) -> Iterable[Scenario | Life]:
    suite, name = ("built-in", file.name) if file == BUILT_IN else (file.stem, str(file))
    document = yaml_reader.read(file, name) if file.suffix.lower() in _YAML else None
    if document and lives.is_life(document):
        life = lives.read(document, file.stem)
        return [life.among(chats) if chats else life]
    if chats:
        raise InputError(f"--among buries lives, and {file.name} is not one. Give only lives, or leave it out.")
    if document:
        return scenarios.read(document, suite)
    if not any(corpora.read(file)):  # it is read again at its turn, so that only one history is held at a time
        raise InputError(f"{file} holds no conversation. Check the path.")
    return (history.scenario() for history in corpora.read(file) if history.questions)


def run(loaded: Iterable[Scenario | Life], setup: Setup, settings: dict[str, str], on_step: OnStep) -> Report:
    """`settings` describes the set-up to the report's reader."""
    started_at, started = datetime.now(UTC), time.perf_counter()
    checks: list[Check] = []
    for one in loaded:
        checks += (
            _play_life(one, setup, on_step) if isinstance(one, Life) else _ScenarioPlayer(one, setup).play(on_step)
        )
    if not checks:
        raise InputError("These files hold no question whose evidence is in its conversation. Check the paths.")
    summary = {suite: summarise(group) for suite, group in grouped(checks).items()}
    if lives.SUITE in summary and not setup.store["policy"]:
        settings = settings | {"sensitive": "keep" if len(summary) == 1 else f"{settings['sensitive']}; keep for lives"}
    seconds = round(time.perf_counter() - started, 1)
    return Report(started_at=started_at, seconds=seconds, settings=settings, summary=summary, checks=checks)


def _play_life(life: Life, setup: Setup, on_step: OnStep) -> Iterator[Check]:
    """Sensitive facts are kept unless a policy is given, since nobody is there to review them."""
    options: dict[str, Any] = setup.store | {"policy": setup.store["policy"] or Policy(sensitive="keep")}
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
                check = grading.grade_task(life, task, block, setup.budget)
                if setup.answer_grader and task.answer and task.type != UNRELATED:
                    setup.answer_grader.grade(check, task.answer, block, now)
            check.context = block if check.faults else ""
            yield check
        yield from grading.fact_checks(life, list(scope.memories(status="all")))


@contextmanager
def _failing_at(where: str) -> Iterator[None]:
    try:
        yield
    except RetentiveError as error:
        raise type(error)(f"{where}: {error}") from error


class _ScenarioPlayer:
    def __init__(self, scenario: Scenario, setup: Setup) -> None:
        self._scenario, self._setup = scenario, setup
        self._now = scenario.steps[0].at
        self._spoken: dict[str | None, list[str]] = defaultdict(list)
        self._times: dict[str, list[float]] = defaultdict(list)  # since the last question

    def play(self, on_step: OnStep) -> Iterator[Check]:
        with scratch_store(**self._setup.store, clock=lambda: self._now) as db:
            for done, step in enumerate(self._scenario.steps):
                on_step(self._scenario.name, done / len(self._scenario.steps))
                with _failing_at(step.where):
                    yield from self._step(db, step)

    def _step(self, db: Retentive, step: ScenarioStep) -> Iterator[Check]:
        self._now = max(self._now, step.at)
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
        check = Check(self._scenario.suite, self._scenario.name, question.text, question.category, where, scores={})
        grading.grade(check, question, got)
        if self._setup.answer_grader and question.answer:
            self._setup.answer_grader.grade(check, question.answer, got.context.text, self._now)
        check.scores |= {score: round(fmean(taken), 2) for score, taken in self._times.items()}
        self._times.clear()
        if check.faults:
            check.hits, check.context = [grading.show_hit(hit, question) for hit in got.hits], got.context.text
        return check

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
