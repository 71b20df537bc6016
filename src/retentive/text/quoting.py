"""Puts a statement together from words that were said apart. Only punctuation is added, so it suits any language."""

import re
from collections.abc import Sequence
from itertools import groupby

_SPEAKER = re.compile(r"(?:(?:assistant|[A-Z]\w*(?: \w+)?): )?")


def joined(context: Sequence[tuple[str, bool]], quote: str) -> str:
    """Each piece of context comes with whether the same speaker said it. Another's words stand in quotation marks."""
    lead = ""
    for own, pieces in groupby(context, key=lambda piece: piece[1]):
        words = " … ".join(" ".join(text.split()) for text, _ in pieces)
        lead += f"{words} … " if own else f"“{words}” → "
    return lead + quote


def as_sentence(statement: str) -> str:
    """As the judge reads it. A span loses its capital and full stop when it is lifted out, which must sway nothing."""
    text = " ".join(statement.replace("’", "'").split())
    start = named.end() if (named := _SPEAKER.match(text)) else 0
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :] + ("." if text[-1:].isalnum() else "")
