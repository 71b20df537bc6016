"""Turns what a caller passes to `observe` into clean, redacted messages."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from retentive.engine import Handle
from retentive.messages import parser
from retentive.messages.parser import Said
from retentive.records import Skipped
from retentive.storage import messages
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Rows
from retentive.text import block
from retentive.text.requests import opts_out
from retentive.text.secrets import REDACTED, answers_with_secret, redact

MessageLike = str | Mapping[str, Any]
END_OF_TIME = datetime.max.replace(tzinfo=UTC)
PRIVATE = "the speaker asked for it not to be remembered"
NO_TEXT = "it holds no text of its own"
_QUESTION_LENGTH = 500  # how much of a message's end is searched for a request for a secret
_SKEW = timedelta(days=1)  # a thread that is further ahead of the clock is the one that is wrong


@dataclass
class Batch:
    thread: str
    lone: bool  # one message with neither id nor time, which is always new
    messages: list[StoredMessage] = field(default_factory=list)
    timed: set[str] = field(default_factory=set)  # the messages whose time is part of their identity
    skipped: list[Skipped] = field(default_factory=list)
    private_replies: list[StoredMessage] = field(default_factory=list)  # they may repeat what was not to be kept
    ends_private: bool = False


def new_id() -> str:
    return secrets.token_hex(8)


def read(handle: Handle, given: object, thread: str, at: datetime | None) -> Batch:
    items, now = parser.listed(given), handle.engine.now()
    said = parser.flatten(items)
    batch = Batch(thread, lone=len(items) == 1 and not at and not any(one.id or one.at for one in said))
    opening = next((one for one in said if _is_spoken(one)), None)
    with handle.own() as rows:
        last = messages.before(rows, thread, END_OF_TIME) if rows else None
        if last and timedelta() < last.at - now <= _SKEW:  # the clock has stepped back, or another machine's is ahead
            now = last.at
        questions = _questions(rows, batch, opening, opening.at or at or now, last) if rows and opening else []
    for one in said:
        text = _redacted(one, questions)
        message = _stored(one, text, thread, one.at or at or now)
        if _is_spoken(one):
            questions = [text]
        if one.role == "user":
            batch.ends_private = opts_out(text)
        if not text.strip():
            batch.skipped.append(Skipped(one.id, NO_TEXT))
        elif batch.ends_private and one.role != "system":
            batch.skipped.append(Skipped(one.id, PRIVATE))
            batch.private_replies += [message] if one.role != "user" else []
        else:
            batch.messages.append(message)
            if one.at or (at and len(items) == 1):
                batch.timed.add(message.id)
    batch.messages = list({message.id: message for message in batch.messages}.values())  # an id's last text wins
    return batch


def _is_spoken(one: Said) -> bool:
    return one.role in ("user", "assistant") and bool(one.text.strip())


def _questions(rows: Rows, batch: Batch, opening: Said, at: datetime, last: StoredMessage | None) -> list[str]:
    """The stored messages that the batch's opening may answer, one of which may have asked for a password.

    That is the thread's last. A resent part of the thread may also open on a password that was redacted before.
    """
    asked = [last] if last and (last.at <= at or last.at > rows.now) else []
    if last and last.at > at:
        asked += filter(None, [messages.before(rows, batch.thread, at)])
    if not batch.lone:
        if messages.last_with_digest(rows, batch.thread, _digest(opening, opening.text)):
            return []  # the thread holds these very words, so they are no secret
        if answer := messages.last_with_digest(rows, batch.thread, _digest(opening, REDACTED)):
            asked += filter(None, [messages.before(rows, batch.thread, answer.at, answer.seq)])
    return [message.text for message in asked]


def _redacted(one: Said, questions: list[str]) -> str:
    if one.role != "system" and any(answers_with_secret(text[-_QUESTION_LENGTH:], one.text) for text in questions):
        return REDACTED
    return redact(block.strip(one.text))


def _digest(one: Said, text: str) -> str:
    return messages.content_digest(one.role, one.speaker, text)


def _stored(one: Said, text: str, thread: str, at: datetime) -> StoredMessage:
    return StoredMessage(
        thread=thread,
        id=one.id or new_id(),
        id_given=one.id is not None,
        digest=_digest(one, text),
        role=one.role,
        speaker=one.speaker,
        at=at,
        text=text,
    )
