"""A scenario: what is said, done and asked, in order."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from retentive.evaluation.marks import Mark, Phrase


@dataclass(frozen=True)
class Observe:
    messages: list[dict[str, Any]]
    thread: str | None = None
    background: bool = False  # only there to be searched through, so neither curated nor timed


@dataclass(frozen=True)
class Remember:
    text: str
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Forget:
    target: dict[str, Any]


@dataclass(frozen=True)
class Erase:
    labels: dict[str, Any]


@dataclass(frozen=True)
class Maintain:
    pass


@dataclass(frozen=True, kw_only=True)
class Question:
    """What is asked, and what should and should not come back."""

    text: str
    category: str = ""
    expect: tuple[Mark, ...] = ()
    stale: tuple[Mark, ...] = ()
    conflict: tuple[tuple[Mark, ...], ...] = ()  # its sides, for each of which any one mark will do
    foreign: tuple[Phrase, ...] = ()
    never: tuple[Phrase, ...] = ()
    untrue: tuple[Phrase, ...] = ()
    silent: bool = False
    answer: str | None = None

    @property
    def current(self) -> tuple[Mark, ...]:
        """A data set counts the stale statement as evidence too."""
        return tuple(mark for mark in self.expect if mark not in self.stale)

    @property
    def evidence(self) -> frozenset[str]:
        return frozenset(mark.label for mark in self.expect)


Action = Observe | Remember | Forget | Erase | Maintain | Question


@dataclass(frozen=True)
class Step:
    action: Action
    scope: dict[str, Any]  # as `Retentive.scope` takes it
    at: datetime
    where: str  # its place in its file


@dataclass(frozen=True)
class Scenario:
    suite: str
    name: str
    steps: list[Step]
