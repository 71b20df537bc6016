"""The shapes that an LLM must answer in. Both SDKs bring pydantic, which is slow to import.

Scales are words, because every provider can enforce a choice and not all can enforce a range.
"""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict

from retentive.models.curator import Proposal, Verdict
from retentive.records import Kind, Link, Origin, link_within

_IMPORTANCE = {"trivia": 0.3, "useful": 0.55, "vital": 0.95}
_CONFIDENCE = {"sure": 0.95, "likely": 0.7, "unsure": 0.4}
_PREAMBLE = re.compile(r"\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?)?", re.DOTALL)


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it is blank")
    return text.strip()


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


class Finding(Answer):
    quote: _Words  # first, so that the model writes the memory from its evidence
    text: _Words
    kind: Literal["preference", "fact", "event", "decision", "task", "lesson", "procedure"]
    importance: Literal["trivia", "useful", "vital"]
    confidence: Literal["sure", "likely", "unsure"]
    origin: Literal["stated", "inferred"]
    sensitivity: Literal["none", "health", "beliefs", "sexuality", "immigration", "money", "identifier"]
    entities: list[str]
    link: Relation | None

    def proposal(self) -> Proposal:
        return Proposal(
            text=self.text,
            quote=self.quote,
            kind=Kind(self.kind),
            importance=_IMPORTANCE[self.importance],
            confidence=_CONFIDENCE[self.confidence],
            origin=Origin(self.origin),
            sensitivity=None if self.sensitivity == "none" else self.sensitivity,
            entities=tuple(filter(None, map(str.strip, self.entities))),
            link=self.link.within(self.text) if self.link else None,
        )


class Findings(Answer):
    private: bool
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
