"""Turns what a caller passes to `observe` into clean, redacted messages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from retentive.curation import admission
from retentive.engine import Handle
from retentive.messages import parser
from retentive.messages.parser import ParsedMessage
from retentive.records import Skipped, SkipReason, new_id
from retentive.storage import messages, passages
from retentive.storage.messages import StoredMessage
from retentive.storage.passages import Described
from retentive.storage.scopes import ScopeReader
from retentive.text import block
from retentive.text.memory_commands import opts_out
from retentive.text.secrets import REDACTED, answers_with_secret, redact

MessageLike = str | Mapping[str, Any]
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
    passages: dict[str, list[Described]] = field(default_factory=dict)  # by id, for those that look new


def prepare(handle: Handle, given: object, thread: str, at: datetime | None) -> Batch:
    """All that is slow happens here, before the scope is locked, and only to what the thread doesn't hold yet."""
    said = parser.flatten(items := parser.listed(given))
    batch = Batch(thread, lone=len(items) == 1 and not at and not any(one.id or one.at for one in said))
    opening = next((one for one in said if _is_spoken(one)), None)
    with handle.read() as scope:
        now, policy, last = scope.now, scope.policy, messages.before(scope, thread)
        if last and timedelta() < last.at - now <= _SKEW:  # the clock has stepped back, or another machine's is ahead
            now = last.at
        questions = _questions(scope, batch, opening, opening.at or at or now, last) if opening else []
        stored = set(pairwise(digest for digest, _, _ in messages.recent_digests(scope, thread, 2 * len(said))))
    held, previous = admission.holds_messages(policy), ""
    for one in said:
        digest = _digest(one, one.text)
        is_resent = (previous, digest) in stored  # as stored, and after the same words, so there is nothing to redact
        text = one.text if is_resent else _redacted(one, questions)
        message = StoredMessage(
            thread=thread,
            id=one.id or new_id(),
            id_given=one.id is not None,
            digest=digest if text == one.text else _digest(one, text),
            role=one.role,
            speaker=one.speaker,
            at=one.at or at or now,
            hidden=held,
            text=text,
        )
        if _is_spoken(one):
            questions = [text]
        if one.role == "user":
            batch.ends_private = not is_resent and opts_out(text)
        if not text.strip():
            batch.skipped.append(Skipped(one.id, SkipReason.NO_TEXT.value))
        elif batch.ends_private and one.role != "system":
            batch.skipped.append(Skipped(one.id, SkipReason.PRIVATE.value))
            batch.private_replies += [message] if one.role != "user" else []
        else:
            batch.messages.append(message)
            previous = message.digest or ""
            batch.passages[message.id] = [] if is_resent else passages.of_message(policy, message, text)
            if one.at or (at and len(items) == 1):
                batch.timed.add(message.id)
    batch.messages = list({message.id: message for message in batch.messages}.values())  # an id's last text wins
    return batch


def _is_spoken(one: ParsedMessage) -> bool:
    return one.role in ("user", "assistant") and bool(one.text.strip())


def _questions(
    scope: ScopeReader, batch: Batch, opening: ParsedMessage, at: datetime, last: StoredMessage | None
) -> list[str]:
    """The stored messages that the batch's opening may answer, one of which may have asked for a password.

    That is the thread's last. A resent part of the thread may also open on a password that was redacted before.
    """
    asked = [last] if last and (last.at <= at or last.at > scope.now) else []
    if last and last.at > at:
        asked += filter(None, [messages.before(scope, batch.thread, at)])
    if not batch.lone:
        if messages.last_with_digest(scope, batch.thread, _digest(opening, opening.text)):
            return []  # the thread holds these very words, so they are no secret
        if answer := messages.last_with_digest(scope, batch.thread, _digest(opening, REDACTED)):
            asked += filter(None, [messages.before(scope, batch.thread, answer.at, answer.seq)])
    return [message.text for message in asked]


def _redacted(one: ParsedMessage, questions: list[str]) -> str:
    if one.role != "system" and any(answers_with_secret(text[-_QUESTION_LENGTH:], one.text) for text in questions):
        return REDACTED
    return redact(block.strip(one.text))


def _digest(one: ParsedMessage, text: str) -> str:
    return messages.content_digest(one.role, one.speaker, text)
