"""Cheap signs of what a passage is like, whatever its subject."""

import re
from enum import IntFlag, auto

from retentive.text.chunks import GAP
from retentive.text.dates import mentions_time


class Trait(IntFlag):
    ASKS = auto()
    ENDS_ASKING = auto()
    FIRST_PERSON = auto()
    SECOND_PERSON = auto()
    TIME = auto()
    NUMBER = auto()
    NAME = auto()
    PAST = auto()
    STANDING = auto()
    POINTS_BACK = auto()
    CUT = auto()  # part of it is withheld or erased
    INSTRUCTS = auto()  # a sentence opens as a standing order does


FIRST_PERSON = re.compile(r"\b(?:i|im|ive|my|me|mine|we|our|ours|us)\b", re.IGNORECASE)
_PATTERNS = {
    Trait.CUT: re.compile(re.escape(GAP)),
    Trait.ASKS: re.compile(r"[?？؟]"),
    Trait.ENDS_ASKING: re.compile(r"[?？؟]\W{0,5}$"),
    Trait.FIRST_PERSON: FIRST_PERSON,
    Trait.SECOND_PERSON: re.compile(r"\b(?:you|your|u)\b", re.IGNORECASE),
    Trait.NUMBER: re.compile(r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twice)\b", re.IGNORECASE),
    Trait.NAME: re.compile(r"[a-z] [\"“]?[A-Z][a-z]"),
    Trait.PAST: re.compile(
        r"\b(?:i|we) (?:\w{1,8} )?(?:\w{2,12}ed|went|had|got|was|were|took|made|did|saw|met|bought)\b",
        re.IGNORECASE,
    ),
    Trait.STANDING: re.compile(r"\b(?:always|never|prefer|favou?rite|usually|whenever)\b", re.IGNORECASE),
    Trait.INSTRUCTS: re.compile(
        r"(?:^|[.!] )(?:please )?(?:always|never|from now on|in future)\b(?! mind)", re.IGNORECASE
    ),
    Trait.POINTS_BACK: re.compile(r"^.{0,30}?\b(?:it|that|they|them|there|he|she|those)\b", re.IGNORECASE),
}


def traits(text: str) -> Trait:
    found = sum(trait.value for trait, pattern in _PATTERNS.items() if pattern.search(text))
    return Trait(found | (Trait.TIME if mentions_time(text) else 0))
