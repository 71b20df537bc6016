"""From a stretch of conversation to the memories that the policy admits."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from functools import partial
from typing import Any, get_args

from retentive import checks, memory_fields
from retentive.curation import admission, candidates
from retentive.curation.remember import describe
from retentive.curation.stretches import Stretch
from retentive.engine import Handle
from retentive.errors import InputError, ModelError, plug_in
from retentive.models.curator import ConversationCurator, Proposal, Reading, Turn, Verdict, Window
from retentive.models.labels import CATEGORIES
from retentive.models.local_curator import LocalCurator
from retentive.policy import screens
from retentive.records import (
    ASSISTANT,
    ATTRIBUTES,
    Kind,
    Memory,
    Origin,
    SkipReason,
    Source,
    Subject,
    link_within,
    new_id,
)
from retentive.storage import visibility
from retentive.storage.messages import StoredMessage
from retentive.text import chunks
from retentive.text.chunks import FILLER, Span
from retentive.text.memory_commands import asked_to_remember
from retentive.text.terms import terms

_COVERED = 0.7
_NAMED = re.compile(r"\[([^\W\d_][\w .'’-]{0,38})\]:? ")  # how a relay names the speaker in a group's chat
_Located = tuple[Proposal, Span]


@dataclass
class Extraction:
    admitted: list[Memory] = field(default_factory=list)
    verdicts: dict[str, Mapping[str, Verdict]] = field(default_factory=dict)  # by id, where the curator gave them
    borrowed: dict[Source, str] = field(default_factory=dict)  # the words of each span that a memory has as context
    forbidden: list[Span] = field(default_factory=list)  # words that the policy does not allow to be kept
    skipped: list[str] = field(default_factory=list)
    private: bool = False


def extract(handle: Handle, stretch: Stretch) -> list[Extraction]:
    """One for each unread message. No memory borrows or echoes words that are hidden, or are about to be."""
    turns, shown, extractions = stretch.turns(), list(stretch.quotable), []
    for at, reading in zip(stretch.unread, _read(handle, stretch, turns), strict=True):
        if turns[at].role == "assistant" and (asked := stretch.answered(at)) is not None:
            hidden = visibility.missing(stretch.messages[asked].text, shown[asked])
            shown[at] = chunks.blank(shown[at], visibility.echoes(shown[at], hidden))
        extractions.append(_Extractor(handle, stretch.messages, shown, at).admit(reading, turns[at]))
    return extractions


def _read(handle: Handle, stretch: Stretch, turns: list[Turn]) -> Sequence[Reading]:
    curator, unread = handle.engine.curator, [turns[at] for at in stretch.unread]
    with plug_in("The curator"):
        if isinstance(curator, ConversationCurator):
            readings = list(curator.read(Window(turns, stretch.unread, partial(candidates.known_for, handle, unread))))
        else:
            readings = [curator.extract(replace(turn, text=turn.text.replace(FILLER, " "))) for turn in unread]
    if len(readings) != len(unread) or not all(map(_well_formed, readings)):
        raise ModelError("The curator must return a Reading with a list of Proposals, each with a text and a quote.")
    return readings


def _well_formed(reading: object) -> bool:
    return (
        isinstance(reading, Reading)
        and isinstance(reading.proposals, Sequence)
        and all(isinstance(one, Proposal) and _is_sound(one) for one in reading.proposals)
    )


def _is_sound(proposal: Proposal) -> bool:
    context, verdicts = proposal.context, proposal.verdicts or {}
    return (
        isinstance(proposal.text, str)
        and isinstance(proposal.quote, str)
        and isinstance(proposal.due, date | None)
        and isinstance(context, Sequence)
        and all(isinstance(one, tuple) and list(map(type, one)) == [int, str] for one in context)
        and isinstance(verdicts, Mapping)
        and all(isinstance(text, str) and verdict in get_args(Verdict) for text, verdict in verdicts.items())
    )


@dataclass(frozen=True)
class _Extractor:
    handle: Handle
    messages: list[StoredMessage]
    shown: list[str]  # what may be quoted of each. Words are blanked in it as they are found to be hidden
    at: int

    @property
    def message(self) -> StoredMessage:
        return self.messages[self.at]

    def admit(self, reading: Reading, turn: Turn) -> Extraction:
        requests = asked_to_remember(turn.text) if turn.role == "user" else []
        if reading.private and not requests and turn.role != "assistant":
            self.shown[self.at] = ""
            return Extraction(skipped=[SkipReason.PRIVATE], private=True)
        supported = self._supported(reading, turn)
        extraction = Extraction(skipped=[SkipReason.UNSUPPORTED] * (len(reading.proposals) - len(supported)))
        if turn.role == "assistant":
            supported = [(one, span) for one, span in supported if not self._is_echo(span)]
        located = sorted(_with_requests(supported, requests, turn.text), key=lambda one: one[1])
        for proposal, span in {proposal.text: (proposal, span) for proposal, span in located}.values():
            asked_for = any(2 * _shared(request, span) > span[1] - span[0] for request in requests)
            self._admit_one(replace(proposal, confidence=1.0) if asked_for else proposal, span, asked_for, extraction)
        if reading.is_partial:
            extraction.skipped.append(SkipReason.PARTLY_READ)
        if not located and not extraction.skipped and turn.role != "assistant":
            extraction.skipped.append(reading.note)
        return extraction

    def _supported(self, reading: Reading, turn: Turn) -> list[_Located]:
        supported = []
        for proposal in reading.proposals:
            spoken = [words for at, words in self._cited(proposal) if self.messages[at].role != "tool"]
            if (span := chunks.locate(proposal.quote, turn.text)) and admission.is_supported(proposal, turn, spoken):
                supported.append((proposal, span))
        return supported

    def _is_echo(self, span: Span) -> bool:
        words = self.shown[self.at][slice(*span)]
        return FILLER in words or self._reveals(set(terms(words)))

    def _reveals(self, words: set[str]) -> bool:
        """Whether people have said any of these terms only in words that are hidden."""
        said = [(one.text, self.shown[at]) for at, one in enumerate(self.messages[: self.at + 1]) if one.role == "user"]
        hidden = (part for text, shown in said for part in visibility.missing(text, shown))
        found = {term for part in hidden for term in terms(part) if len(term) > 2} & words
        return bool(found and found.difference(*(terms(shown) for _, shown in said)))

    def _cited(self, proposal: Proposal) -> list[tuple[int, str]]:
        """Those of its quotations that are really there."""
        earlier = ((at, words) for at, words in proposal.context if 0 <= at <= self.at)
        return [(at, words) for at, words in earlier if chunks.locate(words, self.messages[at].text)]

    def _admit_one(self, proposal: Proposal, span: Span, asked_for: bool, extraction: Extraction) -> None:
        try:
            memory = admission.admit(self.handle.engine.policy, self._memory(proposal, span), asked_for=asked_for)
        except admission.Dropped as dropped:
            extraction.skipped.append(f"dropped by the policy: {dropped.reason}")
            hidden = _repeats(self.message.text, span) if dropped.forbidden else []
            extraction.forbidden += hidden
        except InputError as error:
            raise ModelError(f"The curator proposed a malformed memory: {error}") from error
        else:
            extraction.admitted.append(memory)
            texts = {message.id: message.text for message in self.messages}
            extraction.borrowed |= {one: texts[one.message_id or ""][one.start : one.end] for one in memory.context}
            extraction.verdicts |= {} if proposal.verdicts is None else {memory.id: proposal.verdicts}
            hidden = [span] if visibility.hides_sources(memory) else []
        self.shown[self.at] = chunks.blank(self.shown[self.at], hidden)

    def _memory(self, proposal: Proposal, span: Span) -> Memory:
        message, engine = self.message, self.handle.engine
        proposal, context, evidence = self._borrowing(proposal, span)
        proposal, speaker = self._spoken_by(proposal)
        now, text = engine.now(), memory_fields.memory_text(proposal.text, None)
        screened = isinstance(engine.curator, LocalCurator) or not screens(engine.policy)
        memory = Memory(
            id=new_id(),
            scope=self.handle.labels,
            text=text,
            speaker=speaker,
            sensitivity=_category(proposal.sensitivity) or (None if screened else describe(text).sensitivity),
            sources=(message.span(*span), *evidence),
            context=context,
            valid_from=message.at,
            confirmed_at=message.at,
            happened_at=datetime.combine(proposal.due, time(), message.at.tzinfo) if proposal.due else None,
            created_at=now,
            updated_at=now,
            **_fields(proposal, text, Origin.VERIFIED if message.role == "tool" else Origin.STATED),
        )
        return admission.enrich(memory, own_words=proposal.quote)

    def _borrowing(self, proposal: Proposal, span: Span) -> tuple[Proposal, tuple[Source, ...], list[Source]]:
        """With its context and the tool results behind it. If it draws on hidden words, it has only its quote."""
        cited = [(self.messages[at], chunks.locate(words, self.shown[at])) for at, words in self._cited(proposal)]
        evidence = [replace(one.span(*place), supports=True) for one, place in cited if place and one.role == "tool"]
        spoken = [one.span(*place) if place else None for one, place in cited if one.role != "tool"]
        own, sees_far = self.message.text[slice(*span)], isinstance(self.handle.engine.curator, ConversationCurator)
        if not all(spoken) or (sees_far and self._reveals(set(terms(proposal.text)) - set(terms(own)))):
            return replace(proposal, text=own), (), evidence
        return proposal, tuple(filter(None, spoken)), evidence

    def _spoken_by(self, proposal: Proposal) -> tuple[Proposal, str | None]:
        if self.message.role == "assistant":
            return proposal, ASSISTANT
        if not self.message.speaker and (named := _NAMED.match(self.message.text)) and named[1].istitle():
            return replace(proposal, text=proposal.text.removeprefix(named[0])), named[1]
        return proposal, self.message.speaker


def _fields(proposal: Proposal, text: str, origin: Origin) -> dict[str, Any]:
    fields = memory_fields.fields(
        kind=checks.choice("kind", proposal.kind, [kind for kind in Kind if kind != Kind.SUMMARY]),
        origin=Origin.INFERRED if proposal.origin == Origin.INFERRED else origin,
        importance=admission.importance_of(proposal),
        confidence=proposal.confidence,
        entities=[name for name in checks.names("entities", proposal.entities) if name.casefold() in text.casefold()],
        link=proposal.link,
    )
    return fields | {
        "link": link_within(fields.get("link"), text),
        "subject": checks.member("subject", proposal.subject, Subject),
        "attribute": proposal.attribute and checks.choice("attribute", proposal.attribute, ATTRIBUTES),
        "planned": checks.flag("planned", proposal.planned),
    }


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
    return str(proposed) if proposed in CATEGORIES else "other"


def _shared(first: Span, second: Span) -> int:
    return max(0, min(first[1], second[1]) - max(first[0], second[0]))


def _repeats(text: str, span: Span) -> list[Span]:
    """Every place where the message has these words."""
    return [match.span() for match in re.finditer(re.escape(text[slice(*span)]), text, re.IGNORECASE)]
