"""Raw history."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from retentive.records import Message, Source
from retentive.storage.database import FOREVER, Row, moment, offset, ticks
from retentive.storage.scopes import ScopeReader, ScopeWriter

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

    @property
    def is_spoken(self) -> bool:
        return self.role in ("user", "assistant")

    def span(self, start: int, end: int) -> Source:
        return Source(at=self.at, thread=self.thread, message_id=self.id, start=start, end=end)

    def showing(self, text: str) -> Message:
        return Message(self.id, self.thread, self.role, self.speaker, text, self.at)


def digest(*parts: str | None) -> str:
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=16).hexdigest()


def content_digest(role: str, speaker: str | None, text: str) -> str:
    """A tool's name is left out: it is known only when its call comes in the same batch."""
    return digest(role, None if role == "tool" else speaker, text)


def save(scope: ScopeWriter, messages: Iterable[StoredMessage]) -> None:
    rows = [
        vars(message)
        | {"at": ticks(message.at), "at_offset": offset(message.at)}
        | {"id_given": int(message.id_given), "hidden": int(message.hidden)}
        for message in messages
    ]
    updates = ", ".join(f"{name} = excluded.{name}" for name in ("digest", "role", "speaker", "hidden", "text"))
    scope.insert("messages", rows, otherwise=f"ON CONFLICT (scope, seq) DO UPDATE SET {updates}")


def delete(scope: ScopeWriter, seqs: Collection[int]) -> None:
    scope.all("DELETE FROM jobs WHERE scope = :scope AND message IN :seqs", seqs=seqs)
    scope.all("DELETE FROM messages WHERE scope = :scope AND seq IN :seqs", seqs=seqs)


def by_seq(scope: ScopeReader, seqs: Collection[int]) -> dict[int, StoredMessage]:
    return {message.seq: message for message in _select(scope, "seq IN :seqs", seqs=seqs)} if seqs else {}


def by_id(scope: ScopeReader, thread: str, ids: Collection[str]) -> dict[str, StoredMessage]:
    found = _select(scope, "thread = :thread AND id IN :ids", thread=thread, ids=ids) if ids else []
    return {message.id: message for message in found}


def cited(scope: ScopeReader, sources: Iterable[Source]) -> list[StoredMessage]:
    """The messages of these sources that still exist."""
    places = dict.fromkeys((source.thread, source.message_id) for source in sources)
    return [found for thread, id in places if thread and id for found in by_id(scope, thread, [id]).values()]


def before(scope: ScopeReader, thread: str, at: datetime | None = None, seq: int = FOREVER) -> StoredMessage | None:
    """The last thing that anyone said in the thread before this point, or with none, at all."""
    query = """thread = :thread AND (at, seq) < (:at, :seq) AND role IN ('user', 'assistant')
        ORDER BY at DESC, seq DESC LIMIT 1"""
    return next(iter(_select(scope, query, thread=thread, at=ticks(at) if at else FOREVER, seq=seq)), None)


def after(scope: ScopeReader, message: StoredMessage) -> StoredMessage | None:
    """The next thing that anyone said in its thread, unless many tools ran first."""
    following = page(scope, thread=message.thread, after=cursor(message), limit=8)
    return next((later for later in following if later.is_spoken), None)


def latest_from_a_user(scope: ScopeReader) -> datetime | None:
    """In the offset that it was said in."""
    query = (
        "SELECT at, at_offset FROM messages WHERE scope = :scope AND role = 'user' ORDER BY at DESC, seq DESC LIMIT 1"
    )
    return next((moment(*row) for row in scope.tuples(query)), None)


def last_with_digest(scope: ScopeReader, thread: str, digest: str) -> StoredMessage | None:
    """The order is left to Python, or a planner would walk the whole scope backwards to save itself the sort."""
    found = _select(scope, "thread = :thread AND digest = :digest", thread=thread, digest=digest)
    return max(found, key=lambda message: message.seq, default=None)


def page(
    scope: ScopeReader,
    *,
    thread: str | None = None,
    after: tuple[int, int] = START,
    limit: int = PAGE,
    backwards: bool = False,
) -> list[StoredMessage]:
    """The next messages in time order. `after` is the `cursor` of the last one seen."""
    within = "" if thread is None else "thread = :thread AND"
    onward = "< (:at, :seq) ORDER BY at DESC, seq DESC" if backwards else "> (:at, :seq) ORDER BY at, seq"
    query = f"{within} (at, seq) {onward} LIMIT :limit"
    return _select(scope, query, thread=thread, at=after[0], seq=after[1], limit=limit)


def cursor(message: StoredMessage) -> tuple[int, int]:
    return ticks(message.at), message.seq


def every(scope: ScopeReader, *, thread: str | None = None) -> Iterator[StoredMessage]:
    found = page(scope, thread=thread)
    while found:
        yield from found
        found = page(scope, thread=thread, after=cursor(found[-1]))


def added_since(scope: ScopeReader, seq: int) -> list[StoredMessage]:
    return _select(scope, f"seq > :seq ORDER BY seq LIMIT {PAGE}", seq=seq)


def curated_before(scope: ScopeReader, time: datetime, after: tuple[int, int]) -> list[StoredMessage]:
    query = f"""at < :until AND (at, seq) > (:at, :seq)
        AND NOT EXISTS (SELECT 1 FROM jobs WHERE scope = :scope AND message = messages.seq)
        ORDER BY at, seq LIMIT {PAGE}"""
    return _select(scope, query, until=ticks(time), at=after[0], seq=after[1])


def recent_digests(scope: ScopeReader, thread: str, limit: int) -> list[tuple[str, str, int]]:
    """The digest, role and time of the thread's last messages, in the order that they arrived."""
    found = scope.tuples(
        """SELECT seq, digest, role, at FROM messages WHERE scope = :scope AND thread = :thread
           AND digest IS NOT NULL ORDER BY at DESC, seq DESC LIMIT :limit""",
        thread=thread,
        limit=limit,
    )
    return [(digest, role, at) for _, digest, role, at in sorted(found)]


def by_thread(scope: ScopeReader) -> Iterator[StoredMessage]:
    query = "SELECT DISTINCT thread FROM messages WHERE scope = :scope AND thread > :a ORDER BY 1"
    for found in scope.pages(query, a=""):
        for (thread,) in found:
            yield from every(scope, thread=thread)


def mentioning(scope: ScopeReader, words: Collection[str], since: datetime | None) -> Iterator[StoredMessage]:
    """Users' messages that hold any of these lower-case words, newest first."""
    patterns = {f"word{number}": f"%{word}%" for number, word in enumerate(words)}
    likely = " OR ".join(f"lower(text) LIKE :{name}" for name in patterns)
    query = f"""SELECT seq FROM messages WHERE scope = :scope AND role = 'user' AND at >= :since AND ({likely})
        ORDER BY at DESC, seq DESC"""
    for seq in scope.column(query, since=ticks(since) if since else -FOREVER, **patterns):
        yield by_seq(scope, [seq])[seq]


def threads_with(scope: ScopeReader, id: str) -> list[str]:
    """The threads that have a message with this id, or had one that a memory still cites."""
    query = """SELECT thread FROM messages WHERE scope = :scope AND id = :id
        UNION SELECT thread FROM sources WHERE scope = :scope AND message_id = :id"""
    return scope.column(query, id=id)


def names(scope: ScopeReader) -> list[tuple[str, str | None]]:
    """The thread and id of every message that is stored or cited."""
    return scope.tuples(
        """SELECT thread, id FROM messages WHERE scope = :scope
           UNION SELECT thread, message_id FROM sources WHERE scope = :scope AND thread IS NOT NULL"""
    )


def rename(scope: ScopeWriter, thread: str, id: str, new: str) -> None:
    for table, column in (("messages", "id"), ("sources", "message_id")):
        query = f"UPDATE {table} SET {column} = :new WHERE scope = :scope AND thread = :thread AND {column} = :id"
        scope.all(query, new=new, thread=thread, id=id)


def rename_thread(scope: ScopeWriter, thread: str, new: str) -> None:
    for table in ("messages", "sources"):
        scope.all(f"UPDATE {table} SET thread = :new WHERE scope = :scope AND thread = :thread", new=new, thread=thread)
    scope.purged_revision = scope.revision + 1  # indexes in memory know the thread by its old name


def _select(scope: ScopeReader, condition: str, **parameters: Any) -> list[StoredMessage]:
    found = scope.all(f"SELECT * FROM messages WHERE scope = :scope AND {condition}", **parameters)
    return [_message(row) for row in found]


def _message(row: Row) -> StoredMessage:
    return StoredMessage(
        **{name: row[name] for name in ("seq", "thread", "id", "digest", "role", "speaker", "text")},
        id_given=bool(row["id_given"]),
        hidden=bool(row["hidden"]),
        at=moment(row["at"], row["at_offset"]),
    )
