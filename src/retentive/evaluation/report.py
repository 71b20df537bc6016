"""A run's results: its checks, the measures that they add up to, and when one of those has regressed.

As JSON they are a public format: within a version, fields may only be added.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from math import ceil
from pathlib import Path
from statistics import fmean, median
from typing import Literal

from retentive import serialization
from retentive.errors import InputError
from retentive.evaluation.lives import TASK_TYPES

FORMAT, VERSION = "retentive-eval", 1
_TOKEN_GROWTH = 1.25


def p95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


@dataclass(frozen=True)
class Measure:
    title: str
    unit: Literal["share", "count", "tokens", "ratio", "ms"]
    meaning: str
    combine: Callable[[Sequence[float]], float] = fmean
    score: str = ""  # the checks' score that it combines, if not the one of its own name
    worse: Literal["lower", "higher", "never"] = "lower"  # when a share has regressed

    def show(self, value: float) -> str:
        return {"share": "{:.1%}", "ratio": "{:.2f}", "ms": "{:,.1f} ms"}.get(self.unit, "{:,.0f}").format(value)


def _ready_among(title: str, tasks: str) -> Measure:
    """One task can move a group this small by many points, so only the whole can regress."""
    return Measure(f"Ready, {title}", "share", f"The same, for {tasks}.", worse="never")


LIFE_MEASURES = {
    "ready": Measure("Ready", "share", "Tasks whose context holds all that they need."),
    **{f"ready_{type}": _ready_among(type, f"{type} tasks") for type in TASK_TYPES},
    "ready_english": _ready_among("English", "lives in English"),
    "ready_other_languages": _ready_among("non-English", "lives in other languages"),
    "misled": Measure("Misled", "share", "The context holds a stale value, and is not ready.", worse="higher"),
    "facts_noted": Measure("Facts noted", "share", "Facts that still hold, and that a memory comes from."),
    "changes_caught": Measure("Changes caught", "share", "Noted facts that ended, and have no current memory."),
    "facts_retired": Measure(
        "True facts retired", "share", "Noted facts that were wrongly superseded.", worse="higher"
    ),
    "memories_per_fact": Measure("Memories a fact", "ratio", "All memories, divided by the labelled facts."),
    "tokens_unrelated": Measure("Tokens, unrelated", "tokens", "The mean size of a context that is not needed."),
}
MEASURES = {
    **LIFE_MEASURES,
    "recall": Measure("Recall@10", "share", "Expected statements that are among the first 10 hits."),
    "in_context": Measure("In context", "share", "Expected statements that reach the context."),
    "precision": Measure("Precision", "share", "Lines of the context that hold an expected statement."),
    "freshness": Measure("Freshness", "share", "The current statement is found, with no stale one above it."),
    "conflicts": Measure("Conflicts", "share", "The context shows every side of a contradiction."),
    "grounding": Measure("Grounding", "share", "Curated memories among the hits that quote words really said."),
    "silence": Measure("Silence", "share", "The context stays empty for an unrelated task."),
    "answers": Measure("Answers", "share", "An LLM, given the context, answers as the reference does."),
    "inventions": Measure("Inventions", "count", "Checks in which a memory states what nobody claimed.", sum),
    "leaks": Measure("Leaks", "count", "Checks in which another scope's words can be read.", sum),
    "exposures": Measure("Exposures", "count", "Checks in which erased or secret words can be read.", sum),
    "tokens": Measure("Context tokens", "tokens", "The mean size of a context."),
    "recall_ms": Measure("Recall time", "ms", "The median, with embedding the question.", median),
    "recall_p95_ms": Measure("Recall time, p95", "ms", "19 calls in 20 take no longer.", p95, "recall_ms"),
    "context_ms": Measure("Context time", "ms", "The median, with embedding the question.", median),
    "write_ms": Measure("Write time", "ms", "The median for one message or memory.", median),
}


@dataclass(frozen=True)
class CheckFault:
    measure: str
    problem: str
    said: str = ""  # the text that it is about


@dataclass(frozen=True)
class ShownHit:
    """A hit, as the account of a failure gives it."""

    text: str
    note: str
    verdict: str  # "expected", "stale", "unwanted" or empty


@dataclass
class Check:
    """One question's result. Only one that failed keeps what came back."""

    suite: str
    scenario: str
    question: str
    category: str = ""
    where: str = ""
    scores: dict[str, float] = field(kw_only=True)
    places: list[int | None] = field(default_factory=list)  # of each expected statement among the hits
    faults: list[CheckFault] = field(default_factory=list)
    hits: list[ShownHit] = field(default_factory=list)
    context: str = ""

    def require(self, measure: str, passed: bool, problem: str, said: str = "") -> None:
        self.scores[measure] = float(passed)
        self.faults += [] if passed else [CheckFault(measure, problem, said)]

    def forbid(self, measure: str, found: Sequence[tuple[str, str]]) -> None:
        """`found` holds each problem, with the text that it is about."""
        self.scores[measure] = float(bool(found))
        self.faults += [CheckFault(measure, problem, text) for problem, text in found]


@dataclass(frozen=True)
class Figure:
    value: float
    checks: int


@dataclass(frozen=True)
class Comparison:
    """One measure in two runs, over the checks that both ran."""

    suite: str
    measure: str
    before: float
    after: float
    checks: int
    regressed: bool

    @property
    def difference(self) -> str:
        unit = MEASURES[self.measure].unit
        step = (self.after - self.before) * (100 if unit == "share" else 1)
        step = round(step, {"share": 1, "ratio": 2, "ms": 1}.get(unit, 0))
        return f"{step:+g}" if step else "±0"

    @property
    def sentence(self) -> str:
        measure = MEASURES[self.measure]
        if measure.unit == "count" and self.after <= self.before:
            return f"{measure.title} appeared in a check that had none."
        return f"{measure.title} went from {measure.show(self.before)} to {measure.show(self.after)}."


@dataclass(frozen=True, kw_only=True)
class Report:
    format: str = FORMAT
    version: int = VERSION
    started_at: datetime
    seconds: float
    settings: dict[str, str]
    summary: dict[str, dict[str, Figure]]  # by suite, then by measure
    changes: list[Comparison] = field(default_factory=list)  # against the baseline
    checks: list[Check]

    @property
    def regressions(self) -> list[Comparison]:
        return [change for change in self.changes if change.regressed]

    @property
    def failures(self) -> list[Check]:
        return [check for check in self.checks if check.faults]

    def change(self, suite: str, measure: str) -> Comparison | None:
        return next((one for one in self.changes if (one.suite, one.measure) == (suite, measure)), None)


def summarise(checks: Sequence[Check]) -> dict[str, Figure]:
    """Each measure that some check has a score for."""
    figures = {}
    for name, measure in MEASURES.items():
        if values := scores(checks, measure.score or name):
            figures[name] = Figure(measure.combine(values), len(values))
    return figures


def scores(checks: Sequence[Check], name: str) -> list[float]:
    return [check.scores[name] for check in checks if name in check.scores]


def compare(before: Sequence[Check], after: Sequence[Check], tolerance: float) -> list[Comparison]:
    """Only the checks of both runs count, so that adding a hard one is no regression. `tolerance` is in points."""
    earlier, changes = dict(_identified(before)), []
    for suite, checks in grouped(after).items():
        pairs = [(earlier[key].scores, check.scores) for key, check in _identified(checks) if key in earlier]
        for name, measure in MEASURES.items():
            score = measure.score or name
            # Any check can leak, and it has that score only if it looked for a leak or met one.
            unscored = {score: 0.0} if measure.unit == "count" else {}
            both = [((unscored | old).get(score), new.get(score)) for old, new in pairs]
            if shared := [(old, new) for old, new in both if old is not None and new is not None]:
                then, now = (measure.combine(values) for values in zip(*shared, strict=True))
                changes.append(Comparison(suite, name, then, now, len(shared), _regressed(measure, shared, tolerance)))
    return changes


def dropped(before: Sequence[Check], after: Sequence[Check]) -> int:
    return len(dict(_identified(before)).keys() - dict(_identified(after)).keys())


def _identified(checks: Sequence[Check]) -> Iterator[tuple[tuple[object, ...], Check]]:
    """A scenario may ask the same question several times."""
    seen = Counter[tuple[str, ...]]()
    for check in checks:
        seen[name := (check.suite, check.scenario, check.question)] += 1
        yield (*name, seen[name]), check


def _regressed(measure: Measure, pairs: Sequence[tuple[float, float]], tolerance: float) -> bool:
    before, after = map(fmean, zip(*pairs, strict=True))
    match measure.unit:
        case "share" if measure.worse != "never":
            loss = before - after if measure.worse == "lower" else after - before
            return round(100 * loss, 6) > tolerance
        case "count":  # mending one leak does not excuse another
            return any(new > old for old, new in pairs)
        case "tokens":
            return after > _TOKEN_GROWTH * before
    return False  # time depends on the machine, and a ratio has no best value


def grouped(checks: Iterable[Check], key: Callable[[Check], str] = lambda one: one.suite) -> dict[str, list[Check]]:
    groups = defaultdict(list)
    for check in checks:
        groups[key(check)].append(check)
    return dict(groups)


def as_json(report: Report) -> str:
    return json.dumps(serialization.dump(report), indent=1) + "\n"


def read(path: Path) -> Report:
    try:
        match document := json.loads(path.read_bytes()):
            case {"format": kind, "version": version} if kind == FORMAT and version != VERSION:
                raise InputError(f"{path} is not version {VERSION} of the results' format. Upgrade Retentive.")
            case {"format": kind} if kind == FORMAT:
                return serialization.load(Report, document)
        raise ValueError(f"its format is not {FORMAT}")
    except InputError:
        raise
    except (ValueError, TypeError, RecursionError) as error:
        advice = "Write one with: retentive eval --save FILE"
        raise InputError(f"{path} does not hold the results of an evaluation ({error}). {advice}") from None
