"""Maintenance's way into one scope: a handle that reports what it changes, or only tries it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from retentive.engine import Handle
from retentive.records import Event
from retentive.storage import events, schedule
from retentive.storage.schedule import Due
from retentive.storage.unit_of_work import UnitOfWork

ACTOR = "maintenance"
_BATCH = 200  # changes in one transaction, so that live writers never wait long
_RETIRING = ("archive", "merge", "supersede")
_Item = TypeVar("_Item")


@dataclass(frozen=True, kw_only=True)
class Caretaker(Handle):
    actor: str = ACTOR
    follows_up: bool = False  # maintenance has its own steps for that
    dry_run: bool
    because: str = ""  # the reason reported for a change that gives none of its own
    report: list[Event] = field(default_factory=list)
    retired: set[str] = field(default_factory=set)  # a dry run's later steps still find these active

    @contextmanager
    def write(self, *, dry_run: bool = False) -> Iterator[UnitOfWork]:
        with super().write(dry_run=dry_run or self.dry_run) as unit:
            start = unit.last_seq
            yield unit
            logged = list(events.every(unit, after=start))
        self.report.extend(replace(event, reason=event.reason or self.because) for event in logged)
        self.retired.update(event.subject for event in logged if event.subject and event.action in _RETIRING)

    def due(self, due: Due) -> list[str]:
        """Read without the write lock, so whoever acts on them must check again."""
        with self.read() as scope:
            return schedule.memories(scope, due)

    def note(self, action: str, reason: str, subject: str | None = None) -> None:
        """Report something that does not belong in the audit log."""
        self.report.append(Event(self.engine.now(), self.labels, self.actor, action, subject, reason))


def batches(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    return (items[at : at + _BATCH] for at in range(0, len(items), _BATCH))
