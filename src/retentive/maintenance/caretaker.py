"""Maintenance's way into one scope: a handle that reports what it changes, or only rehearses it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from retentive.engine import Handle
from retentive.records import Event
from retentive.storage import events
from retentive.storage.scopes import Change

ACTOR = "maintenance"
_BATCH = 200  # changes in one transaction, so that live writers never wait long
_RETIRING = ("archive", "merge", "supersede")
_Item = TypeVar("_Item")


@dataclass(frozen=True, kw_only=True)
class Caretaker(Handle):
    actor: str = ACTOR
    dry_run: bool
    because: str = ""  # the reason reported for a change that gives none of its own
    report: list[Event] = field(default_factory=list)
    retired: set[str] = field(default_factory=set)  # a dry run's later steps still find these active

    @contextmanager
    def change_existing(self, *, rehearse: bool = False) -> Iterator[Change | None]:
        with super().change_existing(rehearse=rehearse or self.dry_run) as change:
            start = change.last_seq if change else 0
            yield change
            logged = list(events.every(change, after=start)) if change else []
        self.report.extend(replace(event, reason=event.reason or self.because) for event in logged)
        self.retired.update(event.subject for event in logged if event.subject and event.action in _RETIRING)

    def due(self, query: str, **parameters: Any) -> list[Any]:
        """One column, read without the write lock. Whoever acts on it must check it again."""
        with self.own() as rows:
            return rows.column(query, **parameters) if rows else []

    def note(self, action: str, reason: str, subject: str | None = None) -> None:
        """Report something that does not belong in the audit log."""
        self.report.append(Event(self.engine.now(), self.labels, self.actor, action, subject, reason))


def batches(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    return (items[at : at + _BATCH] for at in range(0, len(items), _BATCH))
