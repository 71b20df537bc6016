"""What of a message may be searched or shown. Raw history obeys curation."""

from collections.abc import Callable, Iterator

from retentive.records import Kind, Memory
from retentive.storage import memories, messages
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.text.chunks import Span, blank, sentences
from retentive.text.terms import terms


def hides_sources(memory: Memory) -> bool:
    """Whether its spans are left out of their messages' index.

    Whoever may see such words finds them through the memory, which knows its readers and its expiry.
    """
    return bool(memory.withheld or memory.readers or memory.expires_at)


def visible_text(scope: ScopeReader, message: StoredMessage, hides: Callable[[Memory], bool] = hides_sources) -> str:
    """The message's text with the spans of those memories blanked, and any echo of them in a direct reply."""
    if message.role == "assistant":
        asked = messages.before(scope, message.thread, message.at, message.seq)
        return blank(message.text, echoes(message.text, _held_back(scope, asked, hides) if asked else []))
    return blank(message.text, [span for memory, span in spans_of(scope, message) if hides(memory)])


def _held_back(scope: ScopeReader, message: StoredMessage, hides: Callable[[Memory], bool]) -> list[str]:
    if message.hidden:
        return [message.text]
    return [f"{memory.text} {message.text[slice(*span)]}" for memory, span in spans_of(scope, message) if hides(memory)]


def spans_of(scope: ScopeReader, message: StoredMessage) -> Iterator[tuple[Memory, Span]]:
    """The memories drawn from a message, each with where. A summary only points at its sources."""
    for memory in memories.drawn_from(scope, message.thread, [message.id]):
        for source in memory.sources if memory.kind != Kind.SUMMARY else ():
            if (source.thread, source.message_id) == (message.thread, message.id):
                yield memory, (source.start, source.end)


def echoes(reply: str, statements: list[str]) -> list[Span]:
    """The sentences of a reply that share a telling word with any of the statements."""
    telling = {term for statement in statements for term in terms(statement) if len(term) > 2}
    return [span for span in sentences(reply) if telling.intersection(terms(reply[slice(*span)]))] if telling else []


def reply_to(scope: ScopeReader, message: StoredMessage) -> StoredMessage | None:
    answer = messages.after(scope, message)
    return answer if answer and answer.role == "assistant" else None
