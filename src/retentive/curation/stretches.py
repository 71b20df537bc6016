"""The stretches of conversation that a curator is given: messages that await it, with those that lead up to them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from retentive.models.curator import Turn
from retentive.storage import jobs, messages, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.text import chunks

_LEAD_IN = 12  # messages
_SPREAD = 4  # messages that are looked through for each that is to be read
_PREVIOUS_LENGTH = 2000


@dataclass(frozen=True)
class Stretch:
    messages: list[StoredMessage]
    unread: list[int]  # places among them
    texts: list[str]  # as a curator may see them. In those that have been curated, hidden words are blanked
    quotable: list[str]  # the same without any hidden words, or those of other messages that await curation

    def turns(self) -> list[Turn]:
        return [
            Turn(text=text, at=message.at, role=message.role, speaker=message.speaker, previous=self._previous(at))
            for at, (message, text) in enumerate(zip(self.messages, self.texts, strict=True))
        ]

    def answered(self, at: int) -> int | None:
        """The place of the last thing that anyone said before this one."""
        return next((before for before in reversed(range(at)) if self.messages[before].is_spoken), None)

    def _previous(self, at: int) -> str:
        if (before := self.answered(at)) is None or self.messages[before].voice == self.messages[at].voice:
            return ""
        text = self.texts[before][-_PREVIOUS_LENGTH:]
        return chunks.show(text) if chunks.has_words(text) else ""


def singly(scope: ScopeReader, unread: Iterable[StoredMessage]) -> list[Stretch]:
    """One for each message, with only what it answers."""
    return [_stretch(scope, [message], 0) for message in unread]


def foremost(scope: ScopeReader, unread: Iterable[StoredMessage], *, together: bool) -> list[Stretch]:
    """Each thread's first message or, with `together`, its first run. The rest can borrow once those are curated."""
    threads = defaultdict(list)
    for message in sorted(unread, key=messages.cursor):
        threads[message.thread].append(message)
    return [_stretch(scope, waiting if together else waiting[:1], _LEAD_IN) for waiting in threads.values()]


def shown(scope: ScopeReader, message: StoredMessage, queued: Collection[int]) -> str:
    """One that is hidden only until it has been curated is not private."""
    if message.seq in queued:
        return visibility.visible_text(scope, message, queued=queued)
    return "" if message.hidden else visibility.visible_text(scope, message)


def _stretch(scope: ScopeReader, waiting: list[StoredMessage], lead_in: int) -> Stretch:
    first, wanted = waiting[0], {message.seq for message in waiting}
    room = _SPREAD * (len(waiting) - 1)
    after = messages.page(scope, thread=first.thread, after=messages.cursor(first), limit=room) if room else []
    nearby = (*_before(scope, first, lead_in), first, *after)
    said = [message for message in nearby if message.role != "system"]
    unread = [at for at, message in enumerate(said) if message.seq in wanted]
    said = said[: unread[-1] + 1]
    queued = jobs.waiting(scope, [message.seq for message in said])
    visible = [(message, shown(scope, message, queued)) for message in said]
    texts = [message.text if message.seq in queued else text for message, text in visible]
    quotable = ["" if message.is_spoken and message.seq in queued - wanted else text for message, text in visible]
    return Stretch(said, unread, texts, quotable)


def _before(scope: ScopeReader, message: StoredMessage, count: int) -> list[StoredMessage]:
    """What it answers is among them, however many tools ran since."""
    thread, start = message.thread, messages.cursor(message)
    found = messages.page(scope, thread=thread, after=start, limit=count, backwards=True) if count else []
    if not any(one.is_spoken for one in found):
        found += filter(None, [messages.before(scope, thread, message.at, message.seq)])
    return found[::-1]
