"""Makes a span that was lifted out of a message readable on its own, by giving it back what it leans on."""

import re

from retentive.text.chunks import Span, sentences
from retentive.text.traits import FIRST_PERSON

_LONGEST = 350
_CONTINUES = re.compile(
    r"(?:which|who|whose|where|to|about|after|before|since|with|like|because|including)\b", re.IGNORECASE
)
_POINTS_BACK = re.compile(
    r"(?:i (?:think|heard|know) )?(?:he|she|they|his|her|their|ours|mine|it|that(?=['’]| is| was))\b", re.IGNORECASE
)
_NAMELESS = re.compile(r"(?:i (?:think|heard|know) )?(?:he|she|his|her)\b", re.IGNORECASE)
_BROKEN_OFF = re.compile(r"\b(?:not to|the|an|of|my|my favou?rite)$", re.IGNORECASE)
_TAIL = re.compile(r"(?:of(?! (?:all|course))|though|which|or)\b", re.IGNORECASE)


def widened(text: str, span: Span) -> Span:
    """A clause such as "which costs 40" or "he is six" takes in what it refers to."""
    start, end = span
    points_back = _POINTS_BACK.match(text, start)
    if not points_back and not _CONTINUES.match(text, start):
        return span
    starts = [first for first, _ in sentences(text) if first <= start]
    before = [first for first in starts[-2 if points_back else -1 :] if len(text[first:start].split()) > 2]
    return (before[-1], end) if before and end - before[-1] <= _LONGEST else span


def is_nameless(statement: str) -> bool:
    """Whether it is about a "he" or "she" whom it never names."""
    return bool(_NAMELESS.match(statement))


def is_fragment(statement: str) -> bool:
    """Whether it starts or stops in the middle of a thought, as the messages of a burst do."""
    short_and_leaning = _CONTINUES.match(statement) and len(statement.split()) < 4
    return bool(short_and_leaning or _BROKEN_OFF.search(statement) or _TAIL.match(statement))


def is_bare(statement: str) -> bool:
    """Whether it is a name or a phrase that says nothing of anyone, such as "Cancun"."""
    return len(statement.split()) < 3 and not FIRST_PERSON.search(statement) and not re.search(r"[:=]", statement)


def is_addressed(statement: str) -> bool:
    """Whether it asks the listener something, or is about them."""
    return statement.endswith("?") or bool(re.match(r"you\b", statement, re.IGNORECASE))
