"""Cutting text into sentences and passages. Everything here returns offsets into the text."""

import re
from collections.abc import Iterable, Iterator

Span = tuple[int, int]

PASSAGE_LENGTH = 700
_SHORT = 22  # bytes, which measure scripts more evenly than characters do
FILLER = "\ufdd0"  # a noncharacter, which intake removes from users' text
GAP = "[…]"
_BLANKED = re.compile(f"{FILLER}+")
_SENTENCE_END = re.compile(
    r"""
    (?<!\b(?:mr|ms|dr|st|vs|no)\.) (?<!\b(?:mrs|e\.g|i\.e)\.) (?<!\bprof\.) (?<=[.!?…]) ["')\]”’]? \s
    | [。！？।\n]
    """,
    re.VERBOSE | re.IGNORECASE,
)


def sentences(text: str) -> list[Span]:
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    spans = (trim(text, start, end) for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [(start, end) for start, end in spans if start < end]


def quotable(text: str) -> list[Span]:
    """The text's sentences, with any that is too short to stand alone, such as "2." or "Not now.", joined on."""
    joined: list[Span] = []
    for start, end in sentences(text):
        numbers_an_item = text[start:end].removesuffix(".").isdigit() and end < len(text)
        trails = _is_short(text, start, end) and text[start - 1] != "\n"
        if joined and not numbers_an_item and (trails or _is_short(text, *joined[-1])):
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def passages(text: str, length: int = PASSAGE_LENGTH) -> list[Span]:
    """Runs of whole sentences that cover the text, each at most `length` characters long."""
    start, end = trim(text, 0, len(text))
    if end - start <= length:
        return [(start, end)] if start < end else []
    packed: list[Span] = []
    for sentence in sentences(text):
        for start, end in _pieces(text, *sentence, length):
            if packed and end - packed[-1][0] <= length:
                packed[-1] = (packed[-1][0], end)
            else:
                packed.append((start, end))
    return packed


def trim(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    return start, start + len(piece.strip())


def locate(quote: str, text: str) -> Span | None:
    """Where a quote is in a message, allowing for changes of case, spacing and quotation marks."""
    if quote.strip() and (start := text.find(quote)) >= 0:
        return start, start + len(quote)
    words = [re.sub("['’‘]", "['’‘]", re.escape(word)) for word in quote.strip(' ."“”').split()]
    match = re.search(r"\s+".join(words), text, re.IGNORECASE) if 0 < len(words) < 500 else None
    return match.span() if match else None


def blank(text: str, spans: Iterable[Span]) -> str:
    """Overwrite the spans with the filler, so that every offset into the text stays valid."""
    for start, end in spans:
        text = text[:start] + FILLER * len(text[start:end]) + text[end:]
    return text


def show(text: str) -> str:
    """Blanked text as people and models see it."""
    return _BLANKED.sub(GAP, text) if FILLER in text else text


def clip(text: str, length: int) -> str:
    """One line of about `length` characters at most. Redact first: a secret that is cut short may go unnoticed."""
    line = " ".join(text.split())
    return line if len(line) <= length else f"{line[: passages(line[: 2 * length], length)[0][1]]}…"


def has_words(text: str) -> bool:
    return any(char.isalnum() for char in text)


def _is_short(text: str, start: int, end: int) -> bool:
    return end - start < _SHORT and len(text[start:end].encode(errors="replace")) < _SHORT


def _pieces(text: str, start: int, end: int, length: int) -> Iterator[Span]:
    """Break an overlong sentence, at a space where there is one."""
    while end - start > length:
        space = text.rfind(" ", start + length // 2, start + length)
        cut = space + 1 if space >= 0 else start + length
        if (piece := trim(text, start, cut))[0] < piece[1]:
            yield piece
        start = cut
    yield trim(text, start, end)
