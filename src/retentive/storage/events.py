"""The audit log. Reasons are fixed phrases and ids, so it never holds a memory's text."""

from collections.abc import Iterator

from retentive.records import Event
from retentive.storage.database import moment, ticks
from retentive.storage.scopes import ScopeReader, ScopeWriter

PAGE = 500


def add(scope: ScopeWriter, event: Event) -> None:
    scope.insert("events", [_row(event) | {"seq": scope.next_seq()}])


def page(
    scope: ScopeReader, *, subject: str | None = None, after: int = 0, backwards: bool = False, limit: int = PAGE
) -> list[tuple[int, Event]]:
    about = "" if subject is None else "AND subject = :subject"
    onward = "seq < :after ORDER BY seq DESC" if backwards else "seq > :after ORDER BY seq"
    found = scope.tuples(
        f"""SELECT seq, at, actor, action, subject, reason FROM events
            WHERE scope = :scope {about} AND {onward} LIMIT {limit}""",
        subject=subject,
        after=after,
    )
    return [(seq, Event(moment(at), scope.labels, *rest)) for seq, at, *rest in found]


def every(scope: ScopeReader, *, subject: str | None = None, after: int = 0) -> Iterator[Event]:
    while found := page(scope, subject=subject, after=after):
        yield from (event for _, event in found)
        after = found[-1][0]


def records_erasure(scope: ScopeReader, subject: str | None = None) -> bool:
    """Whether this memory was forgotten, or with none, anything."""
    about = "" if subject is None else "AND subject = :subject"
    query = f"SELECT 1 FROM events WHERE scope = :scope {about} AND action = 'forget' LIMIT 1"
    return bool(scope.column(query, subject=subject))


def count_like(scope: ScopeReader, event: Event) -> int:
    query = """SELECT count(*) FROM events WHERE scope = :scope AND subject IS NOT DISTINCT FROM :subject
        AND at = :at AND actor = :actor AND action = :action AND reason IS NOT DISTINCT FROM :reason"""
    return int(scope.column(query, **_row(event))[0])


def numbered(scope: ScopeReader) -> Iterator[tuple[Event, int]]:
    """Each event, with its place among those that are just like it."""
    query = """SELECT seq, at, actor, action, subject, reason, (
            SELECT count(*) FROM events twin WHERE twin.scope = :scope AND twin.subject IS NOT DISTINCT FROM e.subject
            AND (twin.at, twin.actor, twin.action) = (e.at, e.actor, e.action)
            AND twin.reason IS NOT DISTINCT FROM e.reason AND twin.seq - e.seq <= 0  -- so the subject's index is used
        ) FROM events e WHERE scope = :scope AND seq > :a ORDER BY seq"""
    for found in scope.pages(query, a=0):
        yield from ((Event(moment(at), scope.labels, *rest), number) for _, at, *rest, number in found)


def _row(event: Event) -> dict[str, object]:
    named = {"actor": event.actor, "action": event.action, "subject": event.subject}
    return {**named, "reason": event.reason and str(event.reason), "at": ticks(event.at)}
