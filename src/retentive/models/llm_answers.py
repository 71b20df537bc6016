"""The shapes that an LLM must answer in. Both SDKs bring pydantic, which is slow to import.

Scales are words, because every provider can enforce a choice and not all can enforce a range.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from retentive.models.curator import Proposal, Quotation, Verdict
from retentive.records import ATTRIBUTES, CORE, Kind, Link, Origin, Subject, link_within

_IMPORTANCE = {"trivia": 0.3, "useful": 0.55, "core": CORE, "vital": 0.95}
_CONFIDENCE = {"sure": 0.95, "likely": 0.7, "unsure": 0.4}
_COEXISTS: Verdict = "coexists"
_PREAMBLE = re.compile(r"\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?)?", re.DOTALL)


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it is blank")
    return text.strip()


def _day(written: str | None) -> date | None:
    """One that is malformed is left to be read from the text."""
    with suppress(ValueError):
        if written and 1 < (day := date.fromisoformat(written)).year < 9999:
            return day
    return None


def _untitled(schema: dict[str, Any]) -> None:
    """Titles only repeat the names, and would be paid for on every call."""
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)


_Words = Annotated[str, AfterValidator(_filled)]


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, json_schema_extra=_untitled)

    @classmethod
    def read(cls, reply: str) -> Self:
        """Raises ValueError unless it fits. A server that ignores the schema may add thoughts or a code fence."""
        preamble = _PREAMBLE.match(reply)
        return cls.model_validate_json(reply[preamble.end() if preamble else 0 :].rstrip().removesuffix("```"))


class Relation(Answer):
    subject: str
    relation: str
    object: str

    def within(self, text: str) -> Link | None:
        """A link that names something outside its memory would be an invention."""
        link = Link(self.subject.strip(), self.relation.strip(), self.object.strip())
        return link_within(link, text) if all(link) else None


class Citation(Answer):
    turn: int
    quote: _Words


class Change(Answer):
    earlier: str  # the id of a known statement, or of a finding before this one
    verdict: Verdict


class Finding(Answer):
    turn: int
    quote: _Words  # first, so that the model writes the memory from its evidence
    context: list[Citation]
    text: _Words
    kind: Literal["preference", "fact", "event", "plan", "decision", "task", "lesson", "procedure"]
    subject: Literal["self", "other"]
    attribute: Annotated[str, Field(json_schema_extra={"enum": ["none", *ATTRIBUTES]})]
    due: str | None
    importance: Literal["trivia", "useful", "core", "vital"]
    confidence: Literal["sure", "likely", "unsure"]
    origin: Literal["stated", "inferred"]
    sensitivity: Literal["none", "health", "beliefs", "sexuality", "immigration", "money", "identifier"]
    entities: list[str]
    link: Relation | None
    changes: list[Change]

    def repeats(self, earlier: Mapping[str, Sequence[str]]) -> list[str]:
        ids = (one.earlier for one in self.changes if one.verdict == "duplicate")
        return list(dict.fromkeys(text for id in ids for text in earlier.get(id, ())))

    def proposal(self, earlier: Mapping[str, Sequence[str]]) -> Proposal:
        """`earlier` has, by id, each statement that the model had before it, in every wording."""
        verdicts = {text: _COEXISTS for wordings in earlier.values() for text in wordings}
        verdicts |= {text: one.verdict for one in self.changes for text in earlier.get(one.earlier, ())}
        planned = self.kind in ("plan", "task")
        return Proposal(
            text=self.text,
            quote=self.quote,
            kind=Kind.EVENT if self.kind == "plan" else Kind(self.kind),
            importance=_IMPORTANCE[self.importance],
            confidence=_CONFIDENCE[self.confidence],
            origin=Origin(self.origin),
            sensitivity=None if self.sensitivity == "none" else self.sensitivity,
            entities=tuple(filter(None, map(str.strip, self.entities))),
            link=self.link.within(self.text) if self.link else None,
            subject=Subject(self.subject),
            attribute=self.attribute if self.attribute in ATTRIBUTES else None,
            planned=planned,
            due=_day(self.due) if planned else None,
            context=[Quotation(one.turn, one.quote) for one in self.context],
            verdicts=verdicts,
        )


class Findings(Answer):
    private: list[int]  # turns
    memories: list[Finding]


class PairVerdict(Answer):
    pair: int
    verdict: Verdict


class Judgement(Answer):
    verdicts: list[PairVerdict]

    def covers(self, count: int) -> bool:
        return sorted(one.pair for one in self.verdicts) == list(range(1, count + 1))

    def in_order(self) -> list[Verdict]:
        return [one.verdict for one in sorted(self.verdicts, key=lambda one: one.pair)]


class Writing(Answer):
    text: _Words
