"""Cheap signs of what a passage is like, whatever its subject."""

import re
from enum import IntFlag

from retentive.text.chunks import GAP
from retentive.text.dates import mentions_time


class Trait(IntFlag):
    """They are stored with each passage, so a value never changes."""

    ASKS = 1 << 0
    FIRST_PERSON = 1 << 2
    TIME = 1 << 4
    NUMBER = 1 << 5
    POINTS_BACK = 1 << 9
    CUT = 1 << 10  # part of it is withheld or erased
    INSTRUCTS = 1 << 11  # a sentence opens as a standing order does


FIRST_PERSON = re.compile(r"\b(?:i|im|ive|my|me|mine|we|our|ours|us)\b", re.IGNORECASE)
_PATTERNS = {
    Trait.CUT: re.compile(re.escape(GAP)),
    Trait.ASKS: re.compile(r"[?？؟]"),
    Trait.FIRST_PERSON: FIRST_PERSON,
    Trait.NUMBER: re.compile(r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twice)\b", re.IGNORECASE),
    Trait.INSTRUCTS: re.compile(
        r"(?:^|[.!] )(?:please )?(?:always|never|from now on|in future)\b(?! mind)", re.IGNORECASE
    ),
    Trait.POINTS_BACK: re.compile(r"^.{0,30}?\b(?:it|that|they|them|there|he|she|those)\b", re.IGNORECASE),
}


def traits(text: str) -> Trait:
    found = sum(trait.value for trait, pattern in _PATTERNS.items() if pattern.search(text))
    return Trait(found | (Trait.TIME if mentions_time(text) else 0))
