"""From one message to the memories that the policy admits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from retentive import checks, memory_fields
from retentive.curation import admission
from retentive.curation.remember import describe
from retentive.engine import Handle
from retentive.errors import InputError, ModelError, plug_in
from retentive.models.curator import Curator, Proposal, Reading, Turn
from retentive.models.local_curator import LocalCurator
from retentive.models.tagger import TOKEN_LABELS
from retentive.records import Kind, Memory, Origin, SkipReason, link_within, new_id
from retentive.storage.messages import StoredMessage
from retentive.text import chunks
from retentive.text.chunks import FILLER, Span
from retentive.text.memory_commands import asked_to_remember

_COVERED = 0.7
_Located = tuple[Proposal, Span]


@dataclass
class Extraction:
    admitted: list[Memory] = field(default_factory=list)
    forbidden: list[Span] = field(default_factory=list)  # words that the policy does not allow to be kept
    skipped: list[str] = field(default_factory=list)
    private: bool = False


def extract(handle: Handle, message: StoredMessage, previous: str) -> Extraction:
    turn = Turn(text=message.text, at=message.at, role=message.role, speaker=message.speaker, previous=previous)
    reading = _read(handle.engine.curator, turn)
    requests = asked_to_remember(message.text) if message.role == "user" else []
    if reading.private and not requests:
        return Extraction(skipped=[SkipReason.PRIVATE], private=True)

    supported = _supported(reading, turn)
    extraction = Extraction(skipped=[SkipReason.UNSUPPORTED] * (len(reading.proposals) - len(supported)))
    located = _with_requests(supported, requests, message.text)
    for proposal, span in {proposal.text: (proposal, span) for proposal, span in located}.values():
        asked_for = any(2 * _shared(request, span) > span[1] - span[0] for request in requests)
        try:
            memory = _memory(handle, message, replace(proposal, confidence=1.0) if asked_for else proposal, span)
            extraction.admitted.append(admission.admit(handle.engine.policy, memory, asked_for=asked_for))
        except admission.Dropped as dropped:
            extraction.skipped.append(f"dropped by the policy: {dropped.reason}")
            extraction.forbidden += _repeats(message.text, span) if dropped.forbidden else []
        except InputError as error:
            raise ModelError(f"The curator proposed a malformed memory: {error}") from error
    if not located and not extraction.skipped:
        extraction.skipped.append(reading.note)
    return extraction


def _read(curator: Curator, turn: Turn) -> Reading:
    with plug_in("The curator"):
        reading = curator.extract(replace(turn, text=turn.text.replace(FILLER, " ")))
    if not _well_formed(reading):
        raise ModelError("The curator must return a Reading with a list of Proposals, each with a text and a quote.")
    return reading


def _well_formed(reading: object) -> bool:
    return (
        isinstance(reading, Reading)
        and isinstance(reading.proposals, Sequence)
        and all(
            isinstance(one, Proposal) and isinstance(one.text, str) and isinstance(one.quote, str)
            for one in reading.proposals
        )
    )


def _supported(reading: Reading, turn: Turn) -> list[_Located]:
    located = ((proposal, chunks.locate(proposal.quote, turn.text)) for proposal in reading.proposals)
    return [(proposal, span) for proposal, span in located if span and admission.is_supported(proposal, turn)]


def _with_requests(located: list[_Located], requests: list[Span], text: str) -> list[_Located]:
    """Where the curator missed most of a "remember that…", the request's own words take the place of its proposals."""
    for request in requests:
        if sum(_shared(request, span) for _, span in located) < _COVERED * (request[1] - request[0]):
            located = [(proposal, span) for proposal, span in located if not _shared(request, span)]
            located.append((describe(text[slice(*request)]), request))
    return located


def _category(proposed: object) -> str | None:
    """It reaches the audit log, so it must be a fixed word and never the curator's own text."""
    if not proposed or proposed == "none":
        return None
    return str(proposed) if proposed in TOKEN_LABELS["category"] else "other"


def _shared(first: Span, second: Span) -> int:
    return max(0, min(first[1], second[1]) - max(first[0], second[0]))


def _repeats(text: str, span: Span) -> list[Span]:
    """Every place where the message has these words."""
    return [match.span() for match in re.finditer(re.escape(text[slice(*span)]), text, re.IGNORECASE)]


def _memory(handle: Handle, message: StoredMessage, proposal: Proposal, span: Span) -> Memory:
    now, text = handle.engine.now(), memory_fields.memory_text(proposal.text, None)
    screened = isinstance(handle.engine.curator, LocalCurator) or not admission.screens(handle.engine.policy)
    origin = Origin.VERIFIED if message.role == "tool" else Origin.STATED
    fields = memory_fields.fields(
        kind=checks.choice("kind", proposal.kind, [kind for kind in Kind if kind != Kind.SUMMARY]),
        origin=Origin.INFERRED if proposal.origin == Origin.INFERRED else origin,
        importance=admission.importance_of(
            replace(proposal, importance=checks.fraction("importance", proposal.importance))
        ),
        confidence=proposal.confidence,
        entities=[name for name in checks.names("entities", proposal.entities) if name.casefold() in text.casefold()],
        link=proposal.link,
    )
    if "link" in fields:
        fields["link"] = link_within(fields["link"], text)
    memory = Memory(
        id=new_id(),
        scope=handle.labels,
        text=text,
        speaker=message.speaker,
        sensitivity=_category(proposal.sensitivity) or (None if screened else describe(text).sensitivity),
        sources=(message.span(*span),),
        valid_from=message.at,
        confirmed_at=message.at,
        created_at=now,
        updated_at=now,
        **fields,
    )
    return admission.enrich(memory)
