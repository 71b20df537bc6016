"""What a new statement means for each of its rivals. Retiring a true fact is the worse error."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from retentive.curation.candidates import Draft, in_order, placed_after, same_words
from retentive.engine import Handle
from retentive.models.curator import Verdict
from retentive.records import Kind, Memory, Origin, Reason, Status
from retentive.storage import memories
from retentive.storage.unit_of_work import UnitOfWork

_SCHEDULED = re.compile(r"\b(?:(?:is|are) (?:on|at|due|booked|scheduled|set for)|will|have an?)\b", re.IGNORECASE)
_MOST_RETIRED = 3  # a statement that seems to retire more has been misjudged


@dataclass(frozen=True)
class Ruling:
    rival: Memory
    verdict: Verdict
    reason: Reason


def rule(handle: Handle, unit: UnitOfWork, judged: Draft) -> tuple[Memory, list[Ruling]]:
    """The draft in its place in time, with the rulings of its key and of the judge.

    What the caller says that it replaces needs none.
    """
    current = memories.by_id(unit, [rival.id for rival, _ in judged.verdicts])  # an earlier draft may have changed them
    found = _by_key(handle, unit, judged.memory)
    found += [Ruling(current.get(rival.id, rival), verdict, Reason.BY_JUDGE) for rival, verdict in judged.verdicts]
    contradicted = [one.rival for one in found if one.verdict == "replaces" and one.rival.scope == unit.labels]
    draft = placed_after(judged.memory, contradicted, unit.now)
    rulings = [replace(one, verdict=_temper(draft, one)) for one in found if one.rival.id not in draft.replaces]
    judged_out = (one for one in predecessors(draft, rulings) if one.reason == Reason.BY_JUDGE)
    if len(retiring := [one for one in judged_out if one.rival.status == Status.ACTIVE]) > _MOST_RETIRED:
        return draft, [replace(one, verdict="conflicts") if one in retiring else one for one in rulings]
    return draft, rulings


def predecessors(draft: Memory, rulings: list[Ruling]) -> list[Ruling]:
    """What held when the draft was said, and gives way to it."""
    return [
        ruling
        for ruling in rulings
        if ruling.verdict == "replaces" and not _is_later(ruling.rival, draft) and _outlasts(ruling.rival, draft)
    ]


def successor(draft: Memory, rulings: list[Ruling]) -> Ruling | None:
    """The first thing said after the draft that replaces it. That happens when history arrives out of order."""
    later = [ruling for ruling in rulings if ruling.verdict == "replaces" and _is_later(ruling.rival, draft)]
    return min(later, key=lambda ruling: next_said(ruling.rival, draft), default=None)


def interrupts(draft: Memory, ruling: Ruling) -> bool:
    """Whether the draft falls between two sayings of a memory that contradicts it."""
    rival = ruling.rival
    said_around = rival.valid_from <= draft.valid_from and _is_later(rival, draft)
    return ruling.verdict == "replaces" and said_around and not _outranks(rival, draft)


def twin(draft: Memory, rulings: list[Ruling], next_up: Ruling | None) -> Memory | None:
    """A duplicate, unless something else was true between the two."""
    twins = [
        ruling.rival
        for ruling in rulings
        if ruling.verdict == "duplicate"
        and _outlasts(ruling.rival, draft)
        and (next_up is None or ruling.rival.valid_from < next_said(next_up.rival, draft))
    ]
    return min(twins, key=lambda one: (not same_words(draft, one), one.valid_from), default=None)


def next_said(rival: Memory, draft: Memory) -> datetime:
    said = [rival.valid_from, rival.confirmed_at, *(source.at for source in rival.sources)]
    return min(time for time in said if time > draft.confirmed_at)


def _by_key(handle: Handle, unit: UnitOfWork, draft: Memory) -> list[Ruling]:
    """A key's value is exact: the same words in another case are a new value."""
    if not draft.key:
        return []
    return [
        Ruling(holder, "duplicate" if holder.text == draft.text and draft.reconcile else "replaces", Reason.BY_KEY)
        for scope in handle.visible_in(unit.transaction)
        for holder in memories.holding_key(scope, draft.key, draft.valid_from)
        if holder.id != draft.id and (handle.may_read(holder.readers) or set(holder.readers) == set(draft.readers))
    ]


def _temper(draft: Memory, ruling: Ruling) -> Verdict:
    """The rules that no verdict overrides."""
    rival, verdict = ruling.rival, ruling.verdict
    if rival.scope != draft.scope:
        return "conflicts" if verdict in ("replaces", "conflicts") and not same_words(draft, rival) else "coexists"
    if verdict == "duplicate" and not _mergeable(draft, rival):
        verdict = "replaces" if ruling.reason == Reason.BY_KEY else "coexists"
    if verdict != "replaces":
        return verdict
    earlier, later = in_order(draft, rival)
    if rival.status not in (Status.ACTIVE, Status.SUPERSEDED):
        return "coexists"
    if _outranks(earlier, later):
        return "conflicts"
    if ruling.reason == Reason.BY_JUDGE and earlier.kind == later.kind == Kind.EVENT and not _is_plan(earlier):
        return "coexists"  # only a plan can be called off; what happened stays true
    return "replaces"


def _is_plan(event: Memory) -> bool:
    """By its date, or by its tense: "the launch is on the 12th" names no month."""
    ahead = event.happened_at is not None and event.happened_at > event.valid_from
    return ahead or bool(_SCHEDULED.search(event.text))


def _mergeable(draft: Memory, rival: Memory) -> bool:
    """Whether one memory can stand for both without losing or exposing anything."""
    numbers = [set(re.findall(r"[1-9]\d*", one.text)) for one in (draft, rival)]
    days = {one.happened_at.date() for one in (draft, rival) if one.happened_at}
    return (
        rival.reconcile
        and set(draft.readers) == set(rival.readers)
        and (numbers[0] <= numbers[1] or numbers[1] <= numbers[0])
        and len(days) < 2
        and rival.done_at is None
        and (draft.kind != Kind.TASK or rival.kind == Kind.TASK)
        and (not draft.link or not rival.link or draft.link == rival.link)
        and all(rival.metadata.get(name, value) == value for name, value in draft.metadata.items())
        and (not draft.withheld or bool(rival.sensitivity) or same_words(draft, rival))
    )


def _is_later(rival: Memory, draft: Memory) -> bool:
    return in_order(draft, rival)[1] is rival


def _outlasts(rival: Memory, draft: Memory) -> bool:
    return rival.valid_until is None or rival.valid_until > draft.valid_from


def _outranks(first: Memory, second: Memory) -> bool:
    return second.origin == Origin.INFERRED and first.origin != Origin.INFERRED
