"""A memory's story: the conversations around its sources, and what has happened to it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice, pairwise

from retentive import Memory, Message, Scope, Status
from retentive.records import Explanation, Key, Source
from retentive.server.page import words

_SOURCES = 3
_AROUND = 2  # messages on each side of a source
_FARTHEST = 2000  # messages into a thread; a source beyond them is shown alone
_MARGIN = 400  # characters of a message on each side of a quote
_MOST_EVENTS = 50
_TOLD_OTHERWISE = ("add", "correct", "feedback")


@dataclass(frozen=True)
class Line:
    message: Message
    before: str
    quote: str = ""
    after: str = ""
    is_source: bool = False


@dataclass(frozen=True)
class Origin:
    source: Source
    lines: list[Line]

    @property
    def is_shown(self) -> bool:
        return any(line.quote for line in self.lines)


@dataclass(frozen=True)
class Step:
    at: datetime
    title: str
    text: str | None = None
    other: Memory | None = None
    actor: str | None = None
    is_current: bool = False


def origins(scope: Scope, told: Explanation) -> list[Origin]:
    messages = {(message.thread, message.id): message for message in told.messages}
    found = []
    for source in sorted(told.memory.sources, key=lambda source: source.at)[-_SOURCES:]:
        said = messages.get((source.thread or "", source.message_id or ""))
        talk = _around(scope, said) if said else []
        lines = [_quoting(one, source) if one is said else Line(one, words.clip(one.text, _MARGIN)) for one in talk]
        found.append(Origin(source, lines))
    return found


def timeline(told: Explanation, viewer: Key) -> list[Step]:
    """Oldest first."""
    steps = [Step(old.valid_from, "Before this", other=old) for old in told.replaced[-_MOST_EVENTS:]]
    steps += _versions(told, viewer)
    steps += [Step(new.valid_from, "Replaced by", other=new) for new in told.replaced_by]
    steps += [Step(same.valid_from, "Said again", other=same) for same in told.absorbed[-_MOST_EVENTS:]]
    untold = (*_TOLD_OTHERWISE, "supersede") if told.replaced_by else _TOLD_OTHERWISE
    for event in [event for event in told.events if event.action not in untold][-_MOST_EVENTS:]:
        title = words.ACTIONS.get(event.action, event.action.capitalize())
        steps.append(Step(event.at, title, actor=_who(event.actor, viewer)))
    return sorted(steps, key=lambda step: step.at)


def _around(scope: Scope, said: Message) -> list[Message]:
    """System prompts and tool output are the application's business, so they are left out."""
    thread = islice(scope.messages(thread=said.thread), _FARTHEST)
    talk = (one for one in thread if one.role in ("user", "assistant") or one.id == said.id)
    before: deque[Message] = deque(maxlen=_AROUND)
    for message in talk:
        if message.id == said.id:
            return [*before, said, *islice(talk, _AROUND)]
        before.append(message)
    return [said]


def _quoting(message: Message, source: Source) -> Line:
    """Hidden words earlier in the message shift the source's offsets, so the quote may have to be looked for."""
    text, quote = message.text, source.quote or ""
    start = source.start if text.startswith(quote, source.start) else text.find(quote)
    if not quote or start < 0:
        return Line(message, words.clip(text, 2 * _MARGIN), is_source=True)
    before = text[:start] if start <= _MARGIN else "…" + text[start - _MARGIN : start]
    after = words.clip(text[start + len(quote) :], _MARGIN)
    return Line(message, before, words.clip(quote, 5 * _MARGIN), after, is_source=True)


def _versions(told: Explanation, viewer: Key) -> Iterator[Step]:
    first, memory = told.versions[0], told.memory
    changes = list(pairwise(told.versions))
    reworded = [new for old, new in changes if new.text != old.text]
    current = [first, *reworded][-1] if memory.status == Status.ACTIVE else None
    was_said = any(source.message_id for source in memory.sources)
    yield Step(first.valid_from, "Said" if was_said else "Saved", first.text, is_current=first is current)
    corrections = [event for event in told.events if event.action == "correct"]
    logged = dict(enumerate(corrections)) if len(corrections) == len(changes) else {}
    for number, (old, new) in list(enumerate(changes))[-_MOST_EVENTS:]:
        event = logged.get(number)
        yield Step(
            event.at if event else new.updated_at,
            _change(old, new),
            new.text if new.text != old.text else None,
            actor=_who(event.actor, viewer) if event else None,
            is_current=new is current,
        )


def _change(old: Memory, new: Memory) -> str:
    if new.text != old.text:
        return "Corrected"
    if new.pinned != old.pinned:
        return "Pinned" if new.pinned else "Unpinned"
    return "Details changed"


def _who(actor: str, viewer: Key) -> str | None:
    """The names of keys would mean nothing to an end user."""
    if actor == f"key:{viewer.id}":
        return "you"
    return None if viewer.is_link else actor
