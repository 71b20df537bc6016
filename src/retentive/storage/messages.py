"""Raw history, and the tombstones that keep erased parts of it from coming back."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from retentive.records import Message
from retentive.storage.database import Row
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import FOREVER, moment, offset, ticks

PAGE = 500
START = (-FOREVER, 0)


@dataclass(frozen=True, kw_only=True)
class StoredMessage:
    """A message as it is kept. Erased spans are blanked in `text`, so that offsets stay valid."""

    seq: int = 0
    thread: str
    id: str
    id_given: bool
    digest: str | None
    role: str
    speaker: str | None
    at: datetime
    hidden: bool = False
    text: str

    @property
    def identity(self) -> tuple[str, ...]:
        """What a re-import would present again."""
        return self.thread, self.id if self.id_given else "", self.digest or ""

    def showing(self, text: str) -> Message:
        return Message(self.id, self.thread, self.role, self.speaker, text, self.at)


def digest(*parts: str | None) -> str:
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=16).hexdigest()


def content_digest(role: str, speaker: str | None, text: str) -> str:
    """A tool's name is left out: it is known only when its call comes in the same batch."""
    return digest(role, None if role == "tool" else speaker, text)


def save(change: Change, messages: Iterable[StoredMessage]) -> None:
    rows = [
        vars(message)
        | {"at": ticks(message.at), "at_offset": offset(message.at)}
        | {"id_given": int(message.id_given), "hidden": int(message.hidden)}
        for message in messages
    ]
    updates = ", ".join(f"{name} = excluded.{name}" for name in ("digest", "role", "speaker", "hidden", "text"))
    change.insert("messages", rows, otherwise=f"ON CONFLICT (scope, seq) DO UPDATE SET {updates}")


def delete(change: Change, seqs: Collection[int]) -> None:
    change.all("DELETE FROM jobs WHERE scope = :scope AND message IN :seqs", seqs=seqs)
    change.all("DELETE FROM messages WHERE scope = :scope AND seq IN :seqs", seqs=seqs)


def by_seq(rows: Rows, seqs: Collection[int]) -> dict[int, StoredMessage]:
    return {message.seq: message for message in _select(rows, "seq IN :seqs", seqs=seqs)} if seqs else {}


def by_id(rows: Rows, thread: str, ids: Collection[str]) -> dict[str, StoredMessage]:
    found = _select(rows, "thread = :thread AND id IN :ids", thread=thread, ids=ids) if ids else []
    return {message.id: message for message in found}


def named(rows: Rows, places: Iterable[tuple[str | None, str | None]]) -> list[StoredMessage]:
    """The messages at these (thread, id) places that still exist."""
    known = dict.fromkeys(places)
    return [found for thread, id in known if thread and id for found in by_id(rows, thread, [id]).values()]


def before(rows: Rows, thread: str, at: datetime, seq: int = FOREVER) -> StoredMessage | None:
    """The last thing that anyone said in the thread before this point."""
    found = _select(
        rows,
        """thread = :thread AND (at, seq) < (:at, :seq) AND role IN ('user', 'assistant')
           ORDER BY at DESC, seq DESC LIMIT 1""",
        thread=thread,
        at=ticks(at),
        seq=seq,
    )
    return found[0] if found else None


def latest_from_a_user(rows: Rows) -> datetime | None:
    """In the offset that it was said in."""
    query = (
        "SELECT at, at_offset FROM messages WHERE scope = :scope AND role = 'user' ORDER BY at DESC, seq DESC LIMIT 1"
    )
    return next((moment(*row) for row in rows.tuples(query)), None)


def last_with_digest(rows: Rows, thread: str, digest: str) -> StoredMessage | None:
    """The order is left to Python, or a planner would walk the whole scope backwards to save itself the sort."""
    found = _select(rows, "thread = :thread AND digest = :digest", thread=thread, digest=digest)
    return max(found, key=lambda message: message.seq, default=None)


def page(
    rows: Rows, *, thread: str | None = None, after: tuple[int, int] = START, limit: int = PAGE, backwards: bool = False
) -> list[StoredMessage]:
    """The next messages in time order. `after` is the `cursor` of the last one seen."""
    within = "" if thread is None else "thread = :thread AND"
    onward = "< (:at, :seq) ORDER BY at DESC, seq DESC" if backwards else "> (:at, :seq) ORDER BY at, seq"
    query = f"{within} (at, seq) {onward} LIMIT :limit"
    return _select(rows, query, thread=thread, at=after[0], seq=after[1], limit=limit)


def cursor(message: StoredMessage) -> tuple[int, int]:
    return ticks(message.at), message.seq


def every(rows: Rows, *, thread: str | None = None) -> Iterator[StoredMessage]:
    found = page(rows, thread=thread)
    while found:
        yield from found
        found = page(rows, thread=thread, after=cursor(found[-1]))


def added_since(rows: Rows, seq: int) -> list[StoredMessage]:
    return _select(rows, f"seq > :seq ORDER BY seq LIMIT {PAGE}", seq=seq)


def curated_before(rows: Rows, time: datetime, after: tuple[int, int]) -> list[StoredMessage]:
    query = f"""at < :until AND (at, seq) > (:at, :seq)
        AND NOT EXISTS (SELECT 1 FROM jobs WHERE scope = :scope AND message = messages.seq)
        ORDER BY at, seq LIMIT {PAGE}"""
    return _select(rows, query, until=ticks(time), at=after[0], seq=after[1])


def recent_digests(rows: Rows, thread: str, limit: int) -> list[tuple[str, str, int]]:
    """The digest, role and time of the thread's last messages, in the order that they arrived."""
    found = rows.tuples(
        """SELECT seq, digest, role, at FROM messages WHERE scope = :scope AND thread = :thread
           AND digest IS NOT NULL ORDER BY at DESC, seq DESC LIMIT :limit""",
        thread=thread,
        limit=limit,
    )
    return [(digest, role, at) for _, digest, role, at in sorted(found)]


def bury(change: Change, identities: Iterable[tuple[str, ...]]) -> None:
    hashes = [{"hash": digest(change.salts[0], *identity)} for identity in identities]
    change.insert("tombstones", hashes, otherwise="ON CONFLICT DO NOTHING")


def buried(rows: Rows, identities: Collection[tuple[str, ...]]) -> set[tuple[str, ...]]:
    hashes = {digest(salt, *identity): identity for salt in rows.salts for identity in identities}
    found = rows.column("SELECT hash FROM tombstones WHERE scope = :scope AND hash IN :hashes", hashes=hashes)
    return {hashes[hash] for hash in found}


def _select(rows: Rows, condition: str, **parameters: Any) -> list[StoredMessage]:
    found = rows.all(f"SELECT * FROM messages WHERE scope = :scope AND {condition}", **parameters)
    return [_message(row) for row in found]


def _message(row: Row) -> StoredMessage:
    return StoredMessage(
        **{name: row[name] for name in ("seq", "thread", "id", "digest", "role", "speaker", "text")},
        id_given=bool(row["id_given"]),
        hidden=bool(row["hidden"]),
        at=moment(row["at"], row["at_offset"]),
    )
