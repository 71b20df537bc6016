"""The screen of one memory: the conversations around its sources, its history, and the changes that it offers."""

from collections import deque
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice, pairwise
from typing import NamedTuple

from fastapi import Response

from retentive import ConflictError, InputError, Memory, Message, NotFoundError, PolicyError, Scope, Status
from retentive.access.caller import Caller
from retentive.records import Explanation, Source
from retentive.server.page.request import PageRequest, whole_number
from retentive.server.page.templating import ACTIONS, address, clip

_SOURCES = 3
_AROUND = 2  # messages on each side of a source
_FARTHEST = 2000  # messages into a thread; a source beyond them is shown alone
_MARGIN = 400  # characters of a message on each side of a quote
_MOST_EVENTS = 50
_SHOWN_OTHERWISE = ("add", "correct", "feedback")


class ShownMessage(NamedTuple):
    message: Message
    before: str
    quote: str = ""
    after: str = ""
    is_source: bool = False


class HistoryEntry(NamedTuple):
    at: datetime
    title: str
    text: str | None = None
    other: Memory | None = None
    actor: str | None = None
    is_current: bool = False


def show(request: PageRequest) -> Response:
    scope, memory = request.memory()
    explained = scope.explain(memory.id)
    excerpts = _excerpts(request.scope_set.alone(memory.scope), explained)
    history = _history(explained, request.caller)
    return request.screen("memory", memory=explained.memory, excerpts=excerpts, history=history)


def act(request: PageRequest) -> Response:
    scope, memory = request.memory()
    actions: dict[str, Callable[[str], Memory]] = {
        "approve": scope.approve,
        "reject": scope.reject,
        "archive": scope.archive,
        "restore": scope.restore,
        "complete": scope.complete,
        "reopen": lambda id: scope.complete(id, done=False),
        "pin": lambda id: scope.correct(id, pinned=True),
        "unpin": lambda id: scope.correct(id, pinned=False),
        "keep-both": lambda id: scope.keep_both(id, request.field("other")),
    }
    if (name := request.path_params["action"]) not in actions:
        raise NotFoundError("There is no such action.")
    changed = actions[name](memory.id)
    return request.redirect("/review" if request.field("back") == "review" else address(changed), name)


def correction_form(request: PageRequest, status: int = 200, problem: str | None = None) -> Response:
    return request.screen("correct", status, memory=request.memory()[1], stale=status == 409, problem=problem)


def correct(request: PageRequest) -> Response:
    """A correction that is refused comes back in its form, so that no typing is lost."""
    scope, memory = request.memory()
    text, kind = request.field("text").replace("\r\n", "\n"), request.field("kind")
    version = whole_number("The version", request.field("version"))
    try:
        scope.correct(memory.id, text, expected_version=version, kind=kind or None)
    except ConflictError:
        return correction_form(request, 409)
    except (InputError, PolicyError) as error:
        return correction_form(request, 422, str(error))
    return request.redirect(address(memory), "correct")


def _excerpts(scope: Scope, explained: Explanation) -> list[tuple[Source, list[ShownMessage]]]:
    messages = {(message.thread, message.id): message for message in explained.messages}
    found = []
    for source in sorted(explained.memory.sources, key=lambda source: source.at)[-_SOURCES:]:
        said = messages.get((source.thread or "", source.message_id or ""))
        talk = _around(scope, said) if said else []
        lines = [_quoting(one, source) if one is said else ShownMessage(one, clip(one.text, _MARGIN)) for one in talk]
        found.append((source, lines))
    return found


def _history(explained: Explanation, viewer: Caller) -> list[HistoryEntry]:
    """Oldest first."""
    entries = [HistoryEntry(old.valid_from, "Before this", other=old) for old in explained.replaced[-_MOST_EVENTS:]]
    entries += _versions(explained, viewer)
    entries += [HistoryEntry(new.valid_from, "Replaced by", other=new) for new in explained.replaced_by]
    entries += [HistoryEntry(same.valid_from, "Said again", other=same) for same in explained.absorbed[-_MOST_EVENTS:]]
    left_out = (*_SHOWN_OTHERWISE, "supersede") if explained.replaced_by else _SHOWN_OTHERWISE
    for event in [event for event in explained.events if event.action not in left_out][-_MOST_EVENTS:]:
        title = ACTIONS.get(event.action, event.action.capitalize())
        entries.append(HistoryEntry(event.at, title, actor=viewer.actor_as_shown(event.actor)))
    return sorted(entries, key=lambda entry: entry.at)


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


def _quoting(message: Message, source: Source) -> ShownMessage:
    """Hidden words earlier in the message shift the source's offsets, so the quote may have to be looked for."""
    text, quote = message.text, source.quote or ""
    start = source.start if text.startswith(quote, source.start) else text.find(quote)
    if not quote or start < 0:
        return ShownMessage(message, clip(text, 2 * _MARGIN), is_source=True)
    before = text[:start] if start <= _MARGIN else "…" + text[start - _MARGIN : start]
    after = clip(text[start + len(quote) :], _MARGIN)
    return ShownMessage(message, before, clip(quote, 5 * _MARGIN), after, is_source=True)


def _versions(explained: Explanation, viewer: Caller) -> Iterator[HistoryEntry]:
    first, memory = explained.versions[0], explained.memory
    changes = list(pairwise(explained.versions))
    reworded = [new for old, new in changes if new.text != old.text]
    current = [first, *reworded][-1] if memory.status == Status.ACTIVE else None
    was_said = any(source.message_id for source in memory.sources)
    yield HistoryEntry(first.valid_from, "Said" if was_said else "Saved", first.text, is_current=first is current)
    corrections = [event for event in explained.events if event.action == "correct"]
    logged = dict(enumerate(corrections)) if len(corrections) == len(changes) else {}
    for number, (old, new) in list(enumerate(changes))[-_MOST_EVENTS:]:
        event = logged.get(number)
        yield HistoryEntry(
            event.at if event else new.updated_at,
            _change(old, new),
            new.text if new.text != old.text else None,
            actor=viewer.actor_as_shown(event.actor) if event else None,
            is_current=new is current,
        )


def _change(old: Memory, new: Memory) -> str:
    if new.text != old.text:
        return "Corrected"
    if new.pinned != old.pinned:
        return "Pinned" if new.pinned else "Unpinned"
    return "Details changed"
