"""Imports one conversation of any length, through `observe`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from retentive import checks
from retentive.curation import worker
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.messages import parser
from retentive.messages.observe import observe
from retentive.messages.parser import ParsedMessage
from retentive.records import Curate, ImportReport, Outcome, SkipReason
from retentive.transfer.readers import Transcript
from retentive.transfer.readers.transcripts import with_ids

_BATCH = 500
_BLANK = {"role": "system", "content": ""}  # stored nowhere; without it, a lone message would count as new each time


def import_conversation(
    handle: Handle, conversation: Transcript, curate: Curate, report: ImportReport, on_share: Callable[[float], None]
) -> None:
    """`on_share` hears how much of the conversation is done."""
    checks.name("Its id", conversation.thread)
    checks.optional_moment("Its time", conversation.at)

    def on_count(start: int, count: float) -> None:
        on_share((start + count) / len(conversation.messages))

    for start, batch in _batches(conversation):
        outcome = _observe(handle, batch, "later" if curate == "now" else curate, report)
        if curate == "now":
            _curate(handle, outcome, batch, report, partial(on_count, start))
        on_count(start, len(batch.messages))
    report.conversations += 1


def _batches(conversation: Transcript) -> Iterator[tuple[int, Transcript]]:
    """Messages without ids are aligned with the stored thread, which works only whole and in a thread of their own."""
    sizes = [len(str(message.content)) for message in conversation.messages]
    fits = len(sizes) < checks.BATCH_SIZE and sum(sizes) < checks.BATCH_LENGTH
    if fits and conversation.named and not all(message.id for message in conversation.messages):
        yield 0, conversation
        return
    said, start = with_ids(conversation.messages, trust_numbers=conversation.named), 0
    while start < len(said):
        end = _end_of_batch(said, sizes, start)
        yield start, replace(conversation, messages=said[start:end], places=conversation.places[start:end])
        start = end


def _end_of_batch(said: list[ParsedMessage], sizes: list[int], start: int) -> int:
    """Before a user's turn if it can be, since a reply or a tool's result is read with what led to it."""
    end, size = start + 1, sizes[start]
    while end < min(len(said), start + _BATCH) and (size := size + sizes[end]) < checks.BATCH_LENGTH:
        end += 1
    return next((at for at in range(end, start, -1) if at == len(said) or _opens_a_turn(said[at])), end)


def _opens_a_turn(message: ParsedMessage) -> bool:
    return message.role == "user" and not message.results


def _observe(handle: Handle, batch: Transcript, curate: Curate, report: ImportReport) -> Outcome:
    def record(said: list[ParsedMessage]) -> Outcome:
        outcome = observe(handle, [*said, _BLANK], thread=batch.thread, at=batch.at, curate=curate)
        unstorable = sum(skipped.reason in (SkipReason.PRIVATE, SkipReason.NO_TEXT) for skipped in outcome.skipped) - 1
        report.messages += outcome.new_messages
        report.known += max(0, len(said) - outcome.new_messages - unstorable)
        return outcome

    try:
        return record(batch.messages)
    except InputError:
        return record(list(_sound_messages(batch, report)))


def _sound_messages(batch: Transcript, report: ImportReport) -> Iterator[ParsedMessage]:
    for place, message in zip(batch.places, batch.messages, strict=True):
        try:
            parser.storable(message, tools={})
        except InputError as error:
            report.problems.append(f"{place}: {error}")
        else:
            yield message


def _curate(
    handle: Handle, outcome: Outcome, batch: Transcript, report: ImportReport, on_count: Callable[[float], None]
) -> None:
    """This also finishes what an earlier run left waiting in the thread."""
    expected, done = max(1, sum(message.role == "user" for message in batch.messages)), 0
    memories, pending = report.memories, report.pending

    def on_curated(count: int) -> None:
        nonlocal done
        done += count
        report.memories, report.pending = memories + len(outcome.added), pending + len(outcome.pending)
        on_count(len(batch.messages) * min(1, done / expected))

    worker.curate_thread(handle, outcome, on_curated)
