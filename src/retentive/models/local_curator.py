"""The default curator: two small adapters on one base model. It only ever quotes, so it cannot invent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from retentive.models.curator import Proposal, Reading, Turn, Verdict
from retentive.models.encoder import ADAPTERS, in_parallel, load
from retentive.models.tagger import BASE_MODEL, RELATIONS, Tagged, Tagging, softmax
from retentive.records import Kind
from retentive.text.chunks import passages, sentences
from retentive.text.standalone import is_addressed, is_bare, is_fragment, is_nameless, widened
from retentive.text.terms import STOP_WORDS
from retentive.text.traits import FIRST_PERSON

_WINDOW = 600  # characters read at once
_MOST_WINDOWS = 8  # of a longer message, which is mostly pasted, only the start and the end are read
_OPENING = 100
_CODE_FENCE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_ABOUT_KEEPING = re.compile(
    r"remember|forget|memor|stor(?:e|ing)|sav(?:e|ing)|keep|kept|retain|record|\blog|\bnote|privat|confiden|between"
    r"|secret|delet|eras|discard|hold on|write (?:this|that|it) down|profile|on file|never (?:said|told|heard)",
    re.IGNORECASE,
)
_IMPORTANCE = {"1": 0.3, "2": 0.55, "3": 0.95}
_FOREIGN = frozenset(
    """el los las una que por para con del mi mis soy estoy tengo vivo pero muy es y ahora gusta
    eu meu minha sou não uma com em tenho moro você agora estou gosto
    je suis le les une des est et dans avec pour mon ma pas nous j à maintenant mes
    ich bin und der das ist nicht mein meine ein eine mit habe wir wohne jetzt nach für auf
    sono il di che mio mia non ho della abito
    ik een het niet mijn ben heb woon naar
    jag och är inte jeg er ikke og bor har
    jestem nie się mam mieszkam jest w z bir ve için saya yang di tidak olen ja tôi là""".split()
)
_SHARED = frozenset("a am an as do in me no so to was i s d m t re on or her all will also".split())
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Thresholds:
    """Chosen on the validation examples by `training/thresholds.py`."""

    keep: float = 0.5
    private: float = 0.35
    sensitive: float = 0.25
    replaces: float = 0.8
    duplicate: float = 0.65
    doubt: float = 0.5  # not chosen: a pair that more likely clashes than not is a conflict


@dataclass(frozen=True)
class LocalCurator:
    thresholds: Thresholds = Thresholds()

    def extract(self, turn: Turn) -> Reading:
        if not is_english(_CODE_FENCE.sub(" ", turn.text)):
            return Reading(note="not in English, so it stays searchable but is not curated")
        proposals, prompt = [], _prompt(turn.previous)
        for text, first in _windows(turn.text):
            spans = Tagging(text, prompt).spans(self.thresholds.keep)
            if any(self._opts_out(text, span) for span in spans):
                return Reading(private=True)
            kept = [span for span in spans if span.start >= first and span.best("kind") != "private"]
            proposals += [self._proposal(text[one.start : one.end], one, prompt) for one in _whole(text, first, kept)]
            prompt = ""
        return Reading([one for one in proposals if _stands_alone(one)])

    def describe(self, text: str) -> Proposal:
        """Label a text that will be kept whole. One that doesn't read like a memory is a plain fact."""
        pieces = [text[start:end] for start, end in _ends(passages(text, _WINDOW))] if is_english(text) else []
        taggings = [Tagging(piece, "") for piece in pieces]
        wholes = [tagging.over(0, len(piece)) for tagging, piece in zip(taggings, pieces, strict=True)]
        parts = [span for tagging in taggings for span in tagging.spans(self.thresholds.keep)]
        described = Proposal(text=text, quote=text)
        if len(wholes) == 1 and wholes[0].keep > self.thresholds.keep:
            described = self._proposal(text, wholes[0], "")
        categories = (self._category(span) for span in [*parts, *wholes])
        return replace(described, confidence=1.0, sensitivity=next(filter(None, categories), None))

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        return in_parallel(self._verdict, pairs)

    def _verdict(self, pair: tuple[str, str]) -> Verdict:
        if not all(is_english(text) and len(text) <= _WINDOW for text in pair):
            return "coexists"
        return self.decide(chances(*pair))

    def decide(self, chance: dict[str, float]) -> Verdict:
        if chance["replaces"] >= self.thresholds.replaces:
            return "replaces"
        if chance["duplicate"] >= self.thresholds.duplicate:
            return "duplicate"
        return "conflicts" if chance["replaces"] + chance["conflicts"] >= self.thresholds.doubt else "coexists"

    def _opts_out(self, text: str, span: Tagged) -> bool:
        """Hiding a message by mistake loses it, so the words must also be about remembering."""
        likely = span.chance("kind", "private") * span.keep > self.thresholds.private
        return likely and bool(_ABOUT_KEEPING.search(text, span.start, span.end))

    def _proposal(self, quote: str, span: Tagged, prompt: str) -> Proposal:
        leans = span.chance("context", "answer") > 0.5 or is_nameless(quote) or is_fragment(quote) or is_bare(quote)
        answers = leans and prompt.endswith("?")
        return Proposal(
            text=f"{prompt} {quote}" if answers else quote,
            quote=quote,
            kind=Kind(span.best("kind", without="private")),
            importance=round(sum(level * span.chance("importance", label) for label, level in _IMPORTANCE.items()), 2),
            confidence=0.4 if span.best("certainty") == "unsure" else round(0.5 + span.keep / 2, 2),
            sensitivity=self._category(span),
        )

    def _category(self, span: Tagged) -> str | None:
        sensitive = 1 - span.chance("category", "none") >= self.thresholds.sensitive
        return span.best("category", without="none") if sensitive else None


def chances(earlier: str, later: str) -> dict[str, float]:
    """How likely each relation is between two statements."""
    encoder = load(BASE_MODEL, ADAPTERS / "judge.safetensors")
    logits = encoder.dense("classifier", encoder.encode(as_sentence(earlier), as_sentence(later))[1][0])
    return dict(zip(RELATIONS, softmax(logits).tolist(), strict=True))


def as_sentence(statement: str) -> str:
    """Spans lose their capital and full stop when they are lifted out. That must not sway a verdict."""
    text = " ".join(statement.replace("’", "'").split())
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")


def _stands_alone(proposal: Proposal) -> bool:
    """A preference may be one word or a plea, and a lesson may address the assistant. A fact may not."""
    if proposal.text != proposal.quote:  # it carries its question
        return True
    text, states = proposal.text, proposal.kind in (Kind.FACT, Kind.EVENT) and not proposal.sensitivity
    vital = proposal.importance > _IMPORTANCE["2"] + 0.1
    unclear = states and not vital and (is_bare(text) or (is_addressed(text) and not FIRST_PERSON.search(text)))
    return not (is_fragment(text) or is_nameless(text) or unclear)


def _whole(text: str, first: int, spans: list[Tagged]) -> list[Tagged]:
    """The spans, widened to stand alone. Two that then overlap become one, labelled as the more sensitive."""
    whole: list[Tagged] = []
    for span in spans:
        span = replace(span, start=first + widened(text[first:], (span.start - first, span.end - first))[0])
        while whole and span.start < whole[-1].end:
            both = whole.pop(), span
            lead = min(both, key=lambda one: round(one.chance("category", "none"), 1))
            span = replace(lead, start=min(one.start for one in both), end=span.end)
        whole.append(span)
    return whole


def _prompt(previous: str) -> str:
    """The part of the turn before that a reply most likely answers: its last question, or its last sentence."""
    tail = previous[-_WINDOW:]
    said = [tail[start:end] for start, end in sentences(tail)]
    questions = [sentence for sentence in said[-3:] if sentence.endswith("?")]
    return next((sentence for sentence in reversed(questions or said[-1:]) if len(sentence) <= 200), "")


def _windows(message: str) -> Iterator[tuple[str, int]]:
    """Pieces to read, each with where its own text starts.

    Later pieces are led by the message's opening, which is what says "proofread this" or "pretend that".
    """
    if len(message) <= _WINDOW:
        yield message, 0
        return
    prose = _CODE_FENCE.sub("\n```\n", message)
    opening = prose.lstrip()[slice(*passages(prose.lstrip()[: 2 * _OPENING], _OPENING)[0])]
    for number, (start, end) in enumerate(_ends(passages(prose, _WINDOW))):
        lead = f"{opening}\n" if number else ""
        yield lead + prose[start:end], len(lead)


def _ends(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    return spans if len(spans) <= _MOST_WINDOWS else spans[: _MOST_WINDOWS - 2] + spans[-2:]


def is_english(text: str) -> bool:
    """True for terse notes and for foreign names too: it takes evidence of another language to say no."""
    words = _WORD.findall(text[:2000])
    english = sum(word.lower() in STOP_WORDS and word.lower() not in _SHARED for word in words)
    plain = [word.lower() for number, word in enumerate(words) if number == 0 or not word[0].isupper()]
    foreign = sum(word in _FOREIGN for word in plain) + sum(not word.isascii() for word in plain[1:]) / 2
    other_script = sum(len(word) for word in words if max(word) > "\u036f" and not "\u1e00" <= max(word) <= "\u1eff")
    if other_script > sum(map(len, words)) / 2 and english < 2:
        return False
    return foreign <= english or foreign < len(words) / 6 or (foreign < 2 and any(word == "I" for word in words))
