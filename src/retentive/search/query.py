"""A query, taken apart once for every signal to use."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from retentive import checks
from retentive.models.encoder import Floats
from retentive.models.space import Space
from retentive.text import block
from retentive.text.dates import Period, find_periods
from retentive.text.secrets import redact
from retentive.text.terms import identifiers, terms, words
from retentive.text.traits import FIRST_PERSON

_EDGE = 1000  # of a long task, only so many characters at each end are searched for
_ASKS_WHEN = re.compile(r"\b(?:when|how long|(?:what|which) (?:date|day|month|year|time))\b", re.IGNORECASE)
_DATE_TERM = re.compile(
    r"\d\d?(?:st|nd|rd|th)?|(?:19|20)\d\d|januari|februari|march|april|may|june|juli|august|septemb|octob|novemb|decemb"
)
_ONE_QUESTION = re.compile(r"[^:?\n]*\?|(?:wh(?:at|en|ere|ich|o|y)|how)\b[^:?\n]*", re.IGNORECASE)
_ASKS_AMOUNT = re.compile(r"\bhow (?:many|much|old|often)\b", re.IGNORECASE)
_VERBS = {"does": "do", "has": "have", "is": "am"}
_PRONOUNS = {"he": "I", "she": "I", "his": "my", "her": "my", "himself": "myself", "herself": "myself"}
_SHARED = {"they": "we", "their": "our"}


@dataclass(frozen=True)
class Query:
    text: str
    space: Space
    vector: Floats
    intents: Floats | None  # as log-odds, if the embedder gives them
    asked_at: datetime
    named: frozenset[str]  # the speakers whom it names
    terms: list[str]
    identifiers: frozenset[str]
    periods: list[Period]
    asks_about_speaker: bool
    asks_when: bool
    asks_amount: bool


def clean(what: str, text: object) -> str:
    given = block.strip(checks.text(what, text, checks.MESSAGE_LENGTH, blank=True))
    safe = redact(given) if len(given) <= 20 * _EDGE else redact(f"{given[: 10 * _EDGE]}\n{given[-10 * _EDGE :]}")
    return (safe if len(safe) <= 2 * _EDGE else f"{safe[:_EDGE]} {safe[-_EDGE:]}").strip()


def parse(text: str, space: Space, asked_at: datetime, speakers: Collection[str | None]) -> Query:
    named = _named(text, speakers)
    periods, embedding = find_periods(text, asked_at, open_ended=True)[:4], space.query(first_person(text, named))
    return Query(
        text=text,
        space=space,
        vector=embedding.vector,
        intents=embedding.intents,
        asked_at=asked_at,
        named=named,
        terms=[term for term in dict.fromkeys(terms(text)) if not (periods and _DATE_TERM.fullmatch(term))][:200],
        identifiers=frozenset(name for name in identifiers(text) if not (periods and find_periods(name, asked_at))),
        periods=periods,
        asks_about_speaker=bool(named and _ONE_QUESTION.fullmatch(text) and not FIRST_PERSON.search(text)),
        asks_when=bool(_ASKS_WHEN.search(text)),
        asks_amount=bool(_ASKS_AMOUNT.search(text)),
    )


def _named(text: str, speakers: Collection[str | None]) -> frozenset[str]:
    """By any part of their name."""
    said = set(words(text))
    return frozenset(name for name in speakers if name and terms(" ".join(said.intersection(words(name)))))


def first_person(question: str, speakers: Collection[str]) -> str:
    """So "What does Ada grow in her garden?" becomes "What do I grow in my garden?". A second speaker is "you".

    An embedder gives a name more weight than the rest of a question, though it says nothing about the subject.
    """
    owners = {part.casefold(): name for name in sorted(speakers) for part in (name, *name.split()) if len(part) > 1}
    if not owners or FIRST_PERSON.search(question):
        return question
    name = rf"\b(?:{'|'.join(map(re.escape, sorted(owners, key=len, reverse=True)))})\b"
    mention = rf"(?:\b(?P<verb>does|has|is) )?(?P<name>{name})(?P<pair> and {name})?(?P<owns>['’]s\b)?"
    subjects: list[str | None] = []

    def pronoun(found: re.Match[str]) -> str:
        if found["name"].islower() and not question.islower():  # "mark the date" does not mean Mark
            return found[0]
        subjects.append(None if found["pair"] else owners.get(found["name"].casefold()))
        plain, owning = (
            ("we", "our") if found["pair"] else ("I", "my") if subjects[-1] == subjects[0] else ("you", "your")
        )
        verb = found["verb"] and (found["verb"] if found["owns"] else _VERBS.get(found["verb"].lower(), found["verb"]))
        return " ".join(filter(None, [verb, owning if found["owns"] else plain]))

    voiced = re.sub(mention, pronoun, question, flags=re.IGNORECASE)
    swaps = {} if not subjects else _SHARED if subjects[0] is None else _PRONOUNS
    return re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), voiced)
