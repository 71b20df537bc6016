"""The default curator: two small adapters on one base model. It only ever quotes, so it cannot invent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from retentive.models import tagger
from retentive.models.curator import ConversationCurator, Proposal, Quotation, Reading, Turn, Verdict, Window
from retentive.models.encoder import ADAPTERS, in_parallel, load
from retentive.models.labels import BASE_MODEL, RELATIONS
from retentive.models.tagger import Tagged, Tagging, softmax
from retentive.models.windows import windows
from retentive.records import CORE, Kind, Subject
from retentive.text import chunks, quoting
from retentive.text.chunks import Span

_MOST_READ = {"assistant": 6_000}  # characters of a message. Of a longer one, only the start and the end are read
_MOST_READ_OF_OTHERS, _MOST_DESCRIBED = 20_000, 5_000
_LONGEST_JUDGED = 600
_CODE_FENCE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_IMPORTANCE = {"1": 0.3, "2": 0.55, "3": 0.95}
_KINDS = {"instruction": Kind.PREFERENCE, "plan": Kind.EVENT, "action": Kind.EVENT}  # the rest have their own names


@dataclass(frozen=True)
class Thresholds:
    """Chosen by `training/thresholds.py`, on lives and examples that the adapters never saw."""

    keep: float = 0.4
    context: float = 0.15
    leans: float = 0.9
    private: float = 0.5
    sensitive: float = 0.1
    replaces: float = 0.8
    duplicate: float = 0.7
    doubt: float = 0.5


@dataclass(frozen=True)
class LocalCurator(ConversationCurator):
    thresholds: Thresholds = Thresholds()

    def read(self, window: Window) -> list[Reading]:
        turns = window.turns
        wanted = {
            at: _parts(turns[at].text, _MOST_READ.get(turns[at].role, _MOST_READ_OF_OTHERS)) for at in window.unread
        }
        taggings = tag(turns, [wanted[at][0] if at in wanted else [] for at in range(len(turns))])
        return [replace(self.reading(turns, taggings, at), is_partial=wanted[at][1]) for at in window.unread]

    def reading(self, turns: Sequence[Turn], taggings: Sequence[Tagging], at: int) -> Reading:
        stretches = [(tagging, words) for tagging in taggings for words in tagging.new if words.turn == at]
        asks = (words.runs(words.chances("privacy", "private"), self.thresholds.private) for _, words in stretches)
        if turns[at].role == "user" and any(asks):
            return Reading(private=True)
        spans = ((tagging, span) for tagging, words in stretches for span in words.spans(self.thresholds.keep))
        return Reading([one for tagging, span in spans for one in self._in_context(turns, tagging, span)])

    def describe(self, text: str) -> Proposal:
        """Label a text that will be kept whole. One that doesn't read like a memory is a plain fact."""
        turn = Turn(text=text, at=datetime.min.replace(tzinfo=UTC))
        stretches = [words for tagging in tag([turn], [_parts(text, _MOST_DESCRIBED)[0]]) for words in tagging.new]
        wholes = [words.over(range(len(words.places))) for words in stretches]
        parts = [span for words in stretches for span in words.spans(self.thresholds.keep)]
        described = Proposal(text=text, quote=text)
        if len(wholes) == 1 and wholes[0].keep > self.thresholds.keep:
            described = self._proposal(text, wholes[0])
        categories = (self._category(span) for span in [*parts, *wholes])
        return replace(described, confidence=1.0, sensitivity=next(filter(None, categories), None))

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        return in_parallel(self._verdict, pairs)

    def decide(self, chance: dict[str, float]) -> Verdict:
        """Supersede only when sure, link when it is likely, and leave the rest."""
        if (ends := chance["replaces"] + chance["completes"]) >= self.thresholds.replaces:
            return "completes" if chance["completes"] > chance["replaces"] else "replaces"
        if chance["duplicate"] >= self.thresholds.duplicate:
            return "duplicate"
        return "conflicts" if ends + chance["conflicts"] >= self.thresholds.doubt else "coexists"

    def _verdict(self, pair: tuple[str, str]) -> Verdict:
        return self.decide(chances(*pair)) if max(map(len, pair)) <= _LONGEST_JUDGED else "coexists"

    def _in_context(self, turns: Sequence[Turn], tagging: Tagging, span: Tagged) -> Iterator[Proposal]:
        """The span with the words that it leans on. Nothing, if it needs some and they are not found."""
        turn = turns[span.turn]
        if not chunks.has_words(quote := turn.text[span.start : span.end]) or span.best("privacy") != "public":
            return
        pointed_at = tagging.context(span, self.thresholds.context)
        context = [Quotation(at, turns[at].text[slice(*place)]) for at, place in pointed_at if place[0] < place[1]]
        spoken = [(words, _voice(turns[at]) == _voice(turn)) for at, words in context if turns[at].role != "tool"]
        if context or span.chance("context", "answer") < self.thresholds.leans:
            yield replace(self._proposal(quote, span), text=quoting.joined(spoken, quote), context=context)

    def _proposal(self, quote: str, span: Tagged) -> Proposal:
        kind, attribute = span.best("kind"), span.best("attribute")
        importance = sum(level * span.chance("importance", label) for label, level in _IMPORTANCE.items())
        is_core = span.best("standing") == "core"
        return Proposal(
            text=quote,
            quote=quote,
            kind=_KINDS.get(kind) or Kind(kind),
            importance=round(max(importance, CORE) if is_core else importance, 2),
            confidence=0.4 if span.best("certainty") == "unsure" else round(0.5 + span.keep / 2, 2),
            sensitivity=self._category(span),
            subject=Subject.OTHER if span.best("subject") == "other" else Subject.SELF,
            attribute=None if attribute == "none" else attribute,
            planned=kind in ("plan", "task"),
        )

    def _category(self, span: Tagged) -> str | None:
        sensitive = 1 - span.chance("category", "none") >= self.thresholds.sensitive
        return span.best("category", without="none") if sensitive else None


def tag(turns: Sequence[Turn], wanted: Sequence[Sequence[Span]]) -> list[Tagging]:
    return in_parallel(lambda window: Tagging(turns, window), list(windows(tagger.encoder().tokenizer, turns, wanted)))


def chances(earlier: str, later: str) -> dict[str, float]:
    """How likely each relation is between two statements."""
    encoder = load(BASE_MODEL, ADAPTERS / "judge.safetensors")
    logits = encoder.dense("classifier", encoder.encode(quoting.as_sentence(earlier), quoting.as_sentence(later))[1][0])
    return dict(zip(RELATIONS, softmax(logits).tolist(), strict=True))


def _voice(turn: Turn) -> tuple[str, str | None]:
    return turn.role, turn.speaker


def _parts(text: str, most: int) -> tuple[list[Span], bool]:
    """What is read of a message, which leaves out blocks of code, and whether some of its prose is left out too."""
    edges = [0, *(edge for fence in _CODE_FENCE.finditer(text) for edge in fence.span()), len(text)]
    prose = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]
    if sum(end - start for start, end in prose) <= most:
        return prose, False
    pieces = [(start + a, start + b) for start, end in prose for a, b in chunks.passages(text[start:end], most // 20)]
    return pieces[:14] + pieces[14:][-6:], True
