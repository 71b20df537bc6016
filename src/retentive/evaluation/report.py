"""A run's results. As JSON they are a public format: within a version, fields may only be added."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from retentive import serialization
from retentive.errors import InputError

FORMAT, VERSION = "retentive-eval", 1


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


@dataclass(frozen=True, kw_only=True)
class Check:
    """One question's result. Only one that failed keeps what came back."""

    suite: str
    scenario: str
    question: str
    category: str = ""
    where: str = ""
    scores: dict[str, float]
    places: list[int | None] = field(default_factory=list)  # of each expected statement among the hits
    faults: list[CheckFault] = field(default_factory=list)
    hits: list[ShownHit] = field(default_factory=list)
    context: str = ""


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
