"""The audit log. Reasons are fixed phrases and ids, so it never holds a memory's text."""

from collections.abc import Iterator

from retentive.records import Event
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import moment, ticks

PAGE = 500


def log(change: Change, action: str, subject: str | None = None, reason: str | None = None) -> None:
    add(change, Event(change.now, change.labels, change.actor, action, subject, reason))


def add(change: Change, event: Event) -> None:
    row = {name: getattr(event, name) for name in ("actor", "action", "subject", "reason")}
    change.insert("events", [row | {"seq": change.next_seq(), "at": ticks(event.at)}])


def page(
    rows: Rows, *, subject: str | None = None, after: int = 0, backwards: bool = False, limit: int = PAGE
) -> list[tuple[int, Event]]:
    about = "" if subject is None else "AND subject = :subject"
    onward = "seq < :after ORDER BY seq DESC" if backwards else "seq > :after ORDER BY seq"
    found = rows.tuples(
        f"""SELECT seq, at, actor, action, subject, reason FROM events
            WHERE scope = :scope {about} AND {onward} LIMIT {limit}""",
        subject=subject,
        after=after,
    )
    return [(seq, Event(moment(at), rows.labels, *rest)) for seq, at, *rest in found]


def every(rows: Rows, *, subject: str | None = None, after: int = 0) -> Iterator[Event]:
    while found := page(rows, subject=subject, after=after):
        yield from (event for _, event in found)
        after = found[-1][0]
