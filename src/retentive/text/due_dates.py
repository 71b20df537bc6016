"""Find the day that a task or plan is due. Dates in other languages are put into English, with CLDR's words.

A wrong day is worse than none, so words that name no one day ("in May", "this week", "by 3/4") give none.
"""

import pickle
import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from unicodedata import normalize

from retentive.text.dates import find_month, find_periods

_LOCALES = "ar ar_JO bn cs da de de_AT el es es_PE fa fr he hi id it ja ko nl no pl pt ru sv th tr uk ur vi zh".split()
_MONTHS = "January February March April May June July August September October November December".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_ACCENTS = dict.fromkeys([*range(0x300, 0x370), *range(0x64B, 0x656), 0x93C]) | {ord("ı"): "i"}  # often left untyped
_MONTH, _WEEKDAY, _DAY = "|".join(_MONTHS), "|".join(_WEEKDAYS), r"(?<![\d.:/])(\d\d?)"
_LETTER, _UNSPACED, _HANGUL = r"[\w\u0900-\u0963\u0980-\u09e3]", r"[\u0e00-\u0e7f\u3040-\u9fff]", "[가-힣]"

# CLDR lacks these small words. They are written without accents, and count only beside a number or a month.
_THE, _OF = r"(?<!\bi )am|zum|den|el|del|dia|il|ngay|tanggal|يوم", r"(?:(?:de|del|des|do|du|di|van|av|of) )?"
_ON, _TO = rf"\b(?:{_THE}|le|du|bis|vom|ab|ate|op|до|truoc) ", r"(?: ?[-–] ?| (?:al?|au|bis|e|y|et|und|tot|по|do) )"
_END = rf"\b(?:ende|fin|fim|fine|finales|final|eind|slutet|konca|конца|конце|кінця|akhir|cuoi|اخر|نهاية) {_OF}"
_MORNING = r"(?<!\bla )(?<!esta )(?<!heute )(?<!guten )(?<!jeden )"  # after these, "mañana" or "Morgen" is morning
_HOMONYM = r"sali|pazar|cuma|minggu|lusa|среда|پیر|ہفتہ|thu \w+"  # names of days that are also everyday words

_NTH = r"(?:st|nd|rd|th)\b(?! (?!(?:at|and|to|so|for|in|or|if|but|with|about|as|is)\b)\w)"  # not "the 3rd floor"
_ORDINAL = rf"(?i){_DAY}(?:{_NTH}|e\b|-го|-е|[일日号號](?! ?[간동후뒤전間後后线線楼樓]))"
_COMING_DAY = rf"""(?ix) (?: \b(?:by|on|before|until|for|from|due|{_WEEKDAY})\sthe\s (?=\d\d?(?-x:{_NTH}))
    | \b(?-x:{_THE}|{_WEEKDAY})\s (?=\d\d?(?:$|[,.](?!\d))) | (?=\d\d?(?:[号號]前|일까지|日まで|\sतारीख)) ) {_DAY}"""
_DEADLINE = rf"""(?ix) \b(by|before|due|end\sof|avant|antes|entro) \s (?:(?:the|le|del?|il)\s)?
    (?=( (?:\d|(?:end|next|this|tomorrow|yesterday|{_WEEKDAY}|{_MONTH})\b) \S{{0,12}} (?:\s\S{{1,12}}){{0,4}} ))"""


def due_date(texts: Iterable[str], said_at: datetime) -> datetime | None:
    """The midnight that starts the day, from the first of `texts` that names one. The later ones are its context."""
    english = [_in_english(text) for text in texts]
    months = [find_month(re.sub(r"(?i)(?<!\d )\bmay\b(?! \d)", "", text).lower()) for text in english]
    month = next(filter(None, months), None)
    for text, own_month in zip(english, months, strict=True):
        if not own_month and (day := re.search(_COMING_DAY, text) or re.search(_ORDINAL, text)):
            if not month and day.re.pattern == _ORDINAL:  # "it moved to the 21st" is in a month that was said earlier
                return None
            text = _written(day[1], month or (said_at.month - (int(day[1]) >= said_at.day)) % 12 + 1)
        if (due := _read(text, said_at)) or re.search(rf"{_DAY}(?![\d:]|[.,]\d)", text):
            return due  # a number that is not understood may correct the context's day: "no, 19"
    return None


def _read(text: str, said_at: datetime) -> datetime | None:
    """A deadline comes before any other date. Few periods are tried, since each costs a pass over the text."""
    for cue, words in [*re.findall(_DEADLINE, text), ("", text)]:
        for start, end in find_periods(f"in {words}" if cue else words, said_at, ahead=True)[: 1 if cue else 8]:
            days, wait = (end - start).days, (start.date() - said_at.date()).days
            if (wait + days <= 0 and not cue) or (wait > 340 and not re.search(r"\d{3}|year", words)):
                continue  # it is over, or more likely just past than a year away
            if days <= 2 or re.search(rf"(?i)\b0?{start.day}(?:\w\w)? ?(?:[-–]|(?:to|and|of|until|{_MONTH})\b)", words):
                return start
            if cue:
                return start if cue.lower() == "before" and words[:3].lower() != "end" else end - timedelta(1)
            if days == 7 and re.search(r"(?i)\bin \w+ weeks?\b", words):
                return start + timedelta(3)
    return None


def _in_english(text: str) -> str:
    text = _fold(text)
    for pattern, rewrite in _rewrites():
        text = pattern.sub(rewrite, " ".join(text.split()))
    return text


def _fold(text: str) -> str:
    """In pieces, because normalising a long run of combining marks takes quadratic time."""
    pieces = (normalize("NFKD", text[at : at + 200]).translate(_ACCENTS) for at in range(0, len(text), 200))
    return "".join(normalize("NFC", piece) for piece in pieces)


def _written(day: str, month: str | int, year: str | None = None) -> str:
    year = str(int(year)) if year and year.isdecimal() else year and "next year"
    return f" {int(day)} {_MONTHS[int(month) - 1] if 1 <= int(month) <= 12 else ''} {year or ''} "


def _cldr_words() -> tuple[dict[str, int], dict[str, str]]:
    """The number of each month's name, and the English for each name of a day."""
    from babel.localedata import resolve_locale_filename

    months = {name.lower(): number for number, name in enumerate(_MONTHS, 1)}
    days: dict[str, str] = {}
    for locale in _LOCALES:
        data = pickle.loads(Path(resolve_locale_filename(locale)).read_bytes())  # `Locale` would keep 30 MB of these
        months |= {_fold(name).lower(): n for by in data["months"].values() for n, name in by.get("wide", {}).items()}
        near = {unit: field.get("relative", {}) for unit, field in data["date_fields"].items()}
        days |= {name: f"in {n} days" for n, name in near.get("day", {}).items() if n > 0}
        days |= {name: "next week" for n, name in near.get("week", {}).items() if n == 1}
        for number, name in data["days"].get("format", {}).get("wide", {}).items():
            days[name] = day = _WEEKDAYS[number]
            for n, phrase in near.get(day[:3].lower(), {}).items():
                by_week = phrase.startswith(near["week"][1])
                days[phrase] = f"{day} next week" if by_week else f"{('this', 'next', 'last')[n]} {day}"
    return months, {word: day for name, day in days.items() if not re.fullmatch(_HOMONYM, word := _fold(name).lower())}


@cache
def _rewrites() -> list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]:
    months, days = _cldr_words()
    month, day = ("|".join(map(re.escape, sorted(names, key=len, reverse=True))) for names in (months, days))
    # A month may have a Hebrew preposition or a Turkish case ending. Lower-case "may" is left to `find_periods`.
    month = rf"(?-i:(?!may\b))ב?({month})(?:'?(?:[dt][ae]n?|[ae]))?(?:(?!{_LETTER})|(?={_UNSPACED}))"
    day = rf"(?:(?<!{_LETTER}){_MORNING}|(?<![每毎以之然最下])(?={_UNSPACED}))({day})"
    dated = rf"{_DAY}(?:\.|er|o|-?го|-?е)?(?:{_TO}\d\d?\.?)? ?{_OF}{month}(?: {_OF}(20\d\d)\b)?"
    end = " end of this month "
    rules: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
        (rf"(?:(\d{{4}}|明|来|내)[年년] ?)?{_DAY}[月월] ?(\d\d?) ?[日号號일]", lambda m: _written(m[3], m[2], m[1])),
        (dated, lambda m: _written(m[1], months.get(m[2].lower(), 0), m[3])),
        (rf"{_ON}(\d\d?)(?:/|\.(?=\d\d?\.))(\d\d?)(?:[./](20\d\d))?(?![\d/]|\.\d)", lambda m: _written(*m.groups())),
        (r"(?<!\d)(1[0-2]|[1-9])[月월] ?[底末말]", lambda m: f" end of {_MONTHS[int(m[1]) - 1]} "),
        (rf"{_END}{month}", lambda m: f"end of {_MONTHS[months.get(m[1].lower(), 0) - 1]}"),
        (rf"{_END}(?:mes|mese|mois|monats?|maand|месяца)\b|(?<![下来个個一二三四五六七八九十])月[底末]", end),
        (r"\b(?:end of (?:the )?(month|year)|(month|year)[ -]end(?! \w))\b", r"end of this \1\2"),
        (rf"{day}(?:(?!{_LETTER})|(?<={_UNSPACED}|{_HANGUL}))", lambda m: f" {days.get(m[1].lower(), '')} "),
        (rf"\b(next week) (?:\w{{1,3}} )?({_WEEKDAY})", r"\2 \1"),
        (rf"\b(?:not|every|each) (?:today|tomorrow|{_WEEKDAY})|\b(?:{_WEEKDAY}) of (?:the|every|each) month", ""),
        (r"\bwithin(?= \w+ (?:day|week))", "in"),
    ]
    return [(re.compile(pattern, re.IGNORECASE), rewrite) for pattern, rewrite in rules]
