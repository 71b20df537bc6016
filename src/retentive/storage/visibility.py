"""What of a message may be searched or shown. Raw history obeys curation."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from retentive.records import Kind, Memory, Source
from retentive.storage import memories, messages
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.text.chunks import Span, blank, blanked, sentences
from retentive.text.terms import terms


def hides_sources(memory: Memory) -> bool:
    """Whether its spans are left out of their messages' index.

    Whoever may see such words finds them through the memory, which knows its readers and its expiry.
    """
    return bool(memory.withheld or memory.readers or memory.expires_at)


def visible_text(
    scope: ScopeReader,
    message: StoredMessage,
    hides: Callable[[Memory], bool] = hides_sources,
    *,
    queued: Collection[int] = (),
) -> str:
    """The message's text with the spans of those memories blanked, and any echo of them in a direct reply.

    A `queued` message is hidden only until it has been curated, so a reply may echo it.
    """
    hidden = [span for memory, span in spans_of(scope, message) if hides(memory)]
    if message.role == "assistant" and (asked := messages.before(scope, message.thread, message.at, message.seq)):
        is_private = asked.hidden and asked.seq not in queued
        hidden += echoes(message.text, [asked.text] if is_private else _held_back(scope, asked, hides))
    return blank(message.text, hidden)


def wordless(source: Source) -> Source:
    """It says where something was said, but not what."""
    return replace(source, end=source.start, quote=None)


def missing(text: str, shown: str) -> list[str]:
    """The words of a text that are blanked in what is shown of it. If nothing is shown, all of it."""
    return [text[slice(*span)] for span in blanked(shown)] if shown else [text]


def _held_back(scope: ScopeReader, message: StoredMessage, hides: Callable[[Memory], bool]) -> list[str]:
    return [f"{memory.text} {message.text[slice(*span)]}" for memory, span in spans_of(scope, message) if hides(memory)]


def spans_of(scope: ScopeReader, message: StoredMessage) -> Iterator[tuple[Memory, Span]]:
    """The memories drawn from a message, each with where. A summary only points at its sources."""
    for memory in memories.drawn_from(scope, message.thread, [message.id]):
        for source in memory.sources if memory.kind != Kind.SUMMARY else ():
            if (source.thread, source.message_id) == (message.thread, message.id):
                yield memory, (source.start, source.end)


def stated_spans(scope: ScopeReader, message: StoredMessage) -> list[Span]:
    """Those of the message that some memory already states."""
    drawn = (one for one in memories.drawn_from(scope, message.thread, [message.id]) if one.kind != Kind.SUMMARY)
    sources = (source for memory in drawn for source in memory.sources if not source.supports)
    return [(one.start, one.end) for one in sources if (one.thread, one.message_id) == (message.thread, message.id)]


def echoes(reply: str, statements: list[str]) -> list[Span]:
    """The sentences of a reply that share a telling word with any of the statements."""
    telling = {term for statement in statements for term in terms(statement) if len(term) > 2}
    return [span for span in sentences(reply) if telling.intersection(terms(reply[slice(*span)]))] if telling else []


def reply_to(scope: ScopeReader, message: StoredMessage) -> StoredMessage | None:
    answer = messages.after(scope, message)
    return answer if answer and answer.role == "assistant" else None
