"""The keyword analyzer: stems for words, identifiers kept whole, bigrams for scripts without spaces."""

import re
import threading
import unicodedata
from functools import lru_cache
from zlib import crc32

import Stemmer

STOP_WORDS = frozenset(
    """a about after again all also am an and any are as at be been before being both but by can could d did
    do does doing don for from had has have having he her here hers him his how i if in into is it its just ll
    m me more most my of on or our ours out over re s she should so some such t than that the their them then
    there these they this those to too up us ve very was we were what when where which while who whom whose
    why will with would you your yours""".split()
)
_IRREGULAR = dict(
    pair.split(":")
    for pair in """ate:eat became:become began:begin bought:buy broke:break brought:bring built:build came:come
    caught:catch children:child chose:choose chosen:choose drank:drink drew:draw driven:drive drove:drive
    eaten:eat felt:feel flew:fly flown:fly found:find gave:give given:give gone:go got:get gotten:get grew:grow
    heard:hear held:hold kept:keep knew:know lost:lose made:make men:man met:meet paid:pay ran:run rode:ride
    said:say sang:sing saw:see seen:see sent:send slept:sleep sold:sell spent:spend spoke:speak swam:swim
    taken:take taught:teach thought:think threw:throw told:tell took:take went:go women:woman won:win wore:wear
    written:write wrote:write""".split()
)
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])"  # \w leaves out Indic vowel signs
_TOKEN = re.compile(rf"(?P<run>[{_UNSPACED}]+)|{_LETTER}++(?:[-_./:@#]{_LETTER}++)*+(?:(?<=[a-z])(?:\+\+|#))?")
_JOINER = re.compile(r"[-_./:@#](?!$)")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]")
_STROKED = str.maketrans("łđøıħ", "ldoih")
_stemmer, _stemming = Stemmer.Stemmer("english"), threading.Lock()


def terms(text: str) -> list[str]:
    """The index terms of a text, in order and with repeats."""
    found: list[str] = []
    for match in _TOKEN.finditer(_fold(text)):
        token = match[0]
        if match["run"]:
            found += [*token, *(token[at : at + 2] for at in range(len(token) - 1))]
        elif token not in STOP_WORDS:
            found += _word_terms(token) if len(token) < 200 else [token]
    return found


def identifiers(text: str) -> list[str]:
    """The terms that name one exact thing, such as `zk-7731-q`, `build_id` or `884213`."""
    return [term for term in terms(text) if _is_identifier(term)]


def words(text: str) -> list[str]:
    """Every token, folded but not stemmed, with the stop words."""
    return [match[0] for match in _TOKEN.finditer(_fold(text))]


def term_id(term: str) -> int:
    return crc32(term.encode())


def _is_identifier(term: str) -> bool:
    if term.isdigit():
        return len(term) > 4
    if re.fullmatch(r"\d+(st|nd|rd|th|s|am|pm|k|-[a-z-]+)", term):  # an ordinal or a measure
        return False
    return len(term) > 2 and bool(re.search(r"[\d_@/]|\w\w\.\w\w", term))


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_STROKED).replace("\u2010", "-")


@lru_cache(maxsize=50_000)
def _word_terms(token: str) -> tuple[str, ...]:
    parts = _JOINER.split(token)
    with _stemming:
        stems = _stemmer.stemWords([_IRREGULAR.get(part, part) for part in parts if part not in STOP_WORDS])
    return (token, *stems) if len(parts) > 1 else tuple(stems)
