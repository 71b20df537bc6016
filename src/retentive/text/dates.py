"""Find the days that English text refers to.

Periods are whole days. Weeks start on Monday, and seasons are those of the northern hemisphere.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple


class Period(NamedTuple):
    """A half-open stretch of time between two aware moments."""

    start: datetime
    end: datetime


def find_periods(text: str, said_at: datetime, *, open_ended: bool = False) -> list[Period]:
    """Return the periods that `text` names, in order, as meant by someone speaking at `said_at`.

    With `open_ended`, "before May", "until May", "after May" and "since May" mean all the time on that side of it.
    """
    midnight = time(tzinfo=said_at.tzinfo or UTC)
    return [
        Period(datetime.combine(start, midnight), datetime.combine(end, midnight))
        for start, end in _scan(text, said_at.date(), open_ended=open_ended)
        if start.year > MINYEAR and end.year < MAXYEAR  # so that any offset can express them
    ]


def mentions_time(text: str) -> bool:
    """Tell whether `text` names a period or has a looser time word, such as "recently"."""
    any_day = date(2024, 6, 15)
    return bool(_regex(_TIME_WORD).search(text.lower())) or any(_scan(text, any_day))


def find_month(text: str) -> int | None:
    """The number of the first month that lower-case `text` names."""
    match = _regex(rf"\b {_MONTH}").search(text)
    return _MONTHS.index(match[0][:3]) + 1 if match else None


# Vocabulary. Patterns see lower-case text in which each run of white space is one character.

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_SEASON_STARTS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_ORDINALS = ("first", "second", "third", "fourth")
_NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_COUNTS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(_NUMBERS.split("|"), 1)}
_VAGUE_COUNTS = {"couple": (2, 3), "few": (2, 5), "several": (3, 7)}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}

_MONTH = r"""(?: jan(?:uary)? | feb(?:ruary)? | mar(?:ch)? | apr(?:il)? | may | june? | july? | aug(?:ust)?
    | sep(?:t|tember)? | oct(?:ober)? | nov(?:ember)? | dec(?:ember)? )\b"""
_WEEKDAY = r"(?: (?:mon|tues|wednes|thurs|fri|satur|sun)day | mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun )\b"
_SEASON = r"(?: spring | summer | autumn | fall | winter )\b"
_YEAR = r"(?:19|20)\d\d"
_NTH = r"(?:st|nd|rd|th)?"
_COUNT = rf"(?: (?:a\s)? (?P<vague>couple|few|several) (?:\sof)? | (?P<count>\d{{1,3}}|an?|{_NUMBERS}) )"
_UNIT = r"(?P<unit>day|week|weekend|fortnight|month|year)s?"
_WHICH = r"(?P<which> this\spast | this\scoming | last | this | next )"
_NOT_A_QUANTITY = r"""(?! \s? % | \s (?: (?:second|minute|hour|day|week|month|year|time|user|item|row|line
    |word|token|byte|file|step|dollar|euro|pound|mile|page|request|record|point|unit|case|pixel)s
    | characters | people | ms | px | [kmg]b | km | kg )\b )"""
_OF_YEAR = rf"""(?: (?: ,?\s (?:of\s)? | [-,/] ) (?P<year>{_YEAR}) \b {_NOT_A_QUANTITY}
    | ,?\s (?:of\s)? (?P<which_year>last|this|next) \s year )"""
_END = r"(?! \w | [-./:,]\d )"  # not the front of a longer word, number or version

_OPENING = rf"""
    (?<![\w$€£\#@/.=])
    (?: \d | q[1-4] | {_MONTH} | {_WEEKDAY} | {_SEASON} | a\s(?:day|week|fortnight|month|year|couple|few)
      | (?: {_NUMBERS} | couple | few | several | first | second | third | fourth | final
          | last | this | next | past | coming | in | between | from | other | day | night | week | weekend
          | month | today | tonight | yesterday | tomorrow | early | mid | middle | late | beginning
          | start | end )\b )
"""
_TIME_WORD = r"""\b (?: recent(?:ly)? | lately | ago | since | just | last | next | earlier | later | soon
    | previously | formerly | currently | nowadays | now | already | until | upcoming | used\sto
    | (?:morning|afternoon|evening|night|hour|day|week|weekend|month|year)s? ) \b"""
_LEAD_IN = r"""  # what makes a time of a bare month, season or year
    \b (?: in | during | since | until | till | before | after | prior\sto | through(?:out)? | as\sof
         | (?:month|year)\sof | due | (?:booked|scheduled|planned|set)\sfor
         | (?:due|done|ready|finish|it)\sby | over\sthe )
    \s (?:the\s)? (?:year\s)? \Z
"""
_NOT_A_VERB = r"""  # what can follow "may" or "march" when it is a month
    (?! \s[a-z] ) | \s (?: i | we | he | she | they | it | the | an? | my | our | and | but | so | for | to
        | with | at | in | when | is | was | because | last | this | next | until | of )\b
"""
_TENSE_CUE = r"""
      (?P<future> ['’]ll\b | \b (?: will | won['’]t | shall | going\sto | gonna | due | upcoming | let['’]s
        | plan(?:s|ning)? | (?:want|need|have|hope)s?\sto | (?:am|are|i['’]m|we['’]re) \s \w+ing | remind
        | (?:booked|scheduled|planned|set) (?:\s\w+){0,5}? \sfor | postponed | rescheduled | deadline )\b )
    | (?P<state> (?: \b(?:am|is|are|be) | ['’](?:m|re) ) \s (?:so\s|very\s|really\s)? \w+ed\b )
    | \b (?: was | were | did | had | went | got | saw | met | took | made | came | left | bought | began
        | ran | won | lost | gave | told | said | flew | ate | spent | sent | paid | wrote | built
        | since | back\sin | [a-z]+[a-df-z]ed ) (?:n['’]t)? \b
"""


@cache
def _regex(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


# The calendar. An impossible day raises ValueError or OverflowError, which the scan takes as "no date".


class _Days(NamedTuple):
    start: date
    end: date


def _days(origin: date, offset: int = 0, length: int = 1) -> _Days:
    return _Days(origin + timedelta(offset), origin + timedelta(offset + length))


def _months(year: int, month: int, length: int = 1) -> _Days:
    """Months from `month` on; one outside 1 to 12 runs into the years around."""
    start, end = (date(year + n // 12, n % 12 + 1, 1) for n in (month - 1, month - 1 + length))
    return _Days(start, end)


def _shifted(today: date, unit: str, steps: int) -> _Days:
    """The calendar's day, week, month, quarter or year that lies `steps` away from today's."""
    if length := _MONTHS_IN.get(unit):
        return _months(today.year, today.month - (today.month - 1) % length + steps * length, length)
    if unit == "day":
        return _days(today, steps)
    return _days(today, steps * _DAYS_IN[unit] - today.weekday(), 7)


def _weekly(today: date, name: str) -> list[_Days]:
    """The occurrences around today of a weekday or the weekend."""
    weekday, length = (5, 2) if name == "weekend" else (_WEEKDAYS.index(name[:3]), 1)
    return [_days(today, weekday - today.weekday() + shift, length) for shift in (-7, 0, 7)]


def _choose(occurrences: list[_Days], today: date, direction: str) -> _Days:
    """Pick one occurrence. "past" and "future" may include today; "last" and "next" may not."""
    match direction:
        case "last" | "this past":
            return max(days for days in occurrences if days.end <= today)
        case "next" | "this coming":
            return min(days for days in occurrences if days.start > today)
        case "past":
            return max(days for days in occurrences if days.start <= today)
        case "future":
            return min(days for days in occurrences if days.end > today)
    return min(occurrences, key=lambda days: max(days.start - today, today - days.end + timedelta(1)))


# Simple expressions: one pattern each, with the function that resolves it.


class _Setting(NamedTuple):
    """What an expression is read against."""

    written: str
    text: str  # the same in lower case
    today: date
    direction: str = ""  # overrides the sentence's tense
    expected: bool = False  # a time must follow here, so a bare "June" or "2022" is one


_Match = re.Match[str]
_Resolver = Callable[[_Match, _Setting], _Days | None]
_RULES: list[tuple[str, _Resolver]] = []


def _rule(pattern: str) -> Callable[[_Resolver], _Resolver]:
    """Register a resolver. Rules are tried in the order of their definition."""

    def register(resolve: _Resolver) -> _Resolver:
        _RULES.append((pattern, resolve))
        return resolve

    return register


def _tense(match: _Match, setting: _Setting) -> str:
    """Give "past", "future" or "", by the sentence's last cue before the match or else its first after."""
    if setting.direction:
        return setting.direction
    stop, cue = _regex(r"[.!?;]\s | \n"), _regex(_TENSE_CUE)
    before = stop.split(setting.text[max(0, match.start() - 100) : match.start()])[-1]
    after = stop.split(setting.text[match.end() : match.end() + 60])[0]
    for found in (*reversed(list(cue.finditer(before))), *cue.finditer(after)):
        if not found["state"]:  # "I'm excited" is not in the past
            return "future" if found["future"] else "past"
    return ""


def _follows(pattern: str, match: _Match) -> bool:
    return bool(_regex(pattern).search(match.string, max(0, match.start() - 24), match.start()))


def _is_verb(match: _Match, setting: _Setting) -> bool:
    """Spot "these 2 may fail" and "this may help"."""
    ends_in_verb = setting.written.endswith(("may", "march", "mar"), match.start(), match.end())
    return ends_in_verb and not _regex(_NOT_A_VERB).match(setting.text, match.end())


def _yearly(match: _Match, setting: _Setting, in_year: Callable[[int], _Days], which: str = "") -> _Days:
    """Resolve something that recurs each year, by the year stated or else by direction."""
    this_year = setting.today.year
    if match["year"]:
        return in_year(int(match["year"]))
    if match["which_year"]:
        return in_year(this_year + _STEPS[match["which_year"]])
    occurrences = []
    for year in range(this_year - 2, this_year + 2):
        with suppress(ValueError):  # 29 February
            occurrences.append(in_year(year))
    return _choose(occurrences, setting.today, which or _tense(match, setting))


def _counted(match: _Match) -> tuple[int, int]:
    """The least and the most that a count may mean."""
    if match["vague"]:
        return _VAGUE_COUNTS[match["vague"]]
    count = _COUNTS.get(match["count"]) or int(match["count"])
    return count, count


_STEPS = {"last": -1, "this past": -1, "this": 0, "next": 1, "this coming": 1}
_NAMED_DAYS = {  # each one's first day, counted from today, and its length
    "day before yesterday": (-2, 1),
    "night before last": (-2, 1),
    "yesterday": (-1, 1),
    "last night": (-1, 1),
    "today": (0, 1),
    "tonight": (0, 1),
    "this morning": (0, 1),
    "this afternoon": (0, 1),
    "this evening": (0, 1),
    "tomorrow": (1, 1),
    "day after tomorrow": (2, 1),
    "other day": (-7, 7),
    "other night": (-7, 7),
}


@_rule("(?:" + "|".join(map(re.escape, _NAMED_DAYS)) + r")\b")
def _named_day(match: _Match, setting: _Setting) -> _Days | None:
    if match[0].startswith("other") and not _follows(r"\bthe\s\Z", match):  # "every other day"
        return None
    return _days(setting.today, *_NAMED_DAYS[match[0]])


@_rule(rf"(?<!\w-) ({_YEAR}) ([-/]) (\d\d?) \2 (\d\d?) (?: (?=t\d\d) | (?!-\w) {_END} )  # 2023-05-08")
def _iso_date(match: _Match, setting: _Setting) -> _Days:
    return _days(date(int(match[1]), int(match[3]), int(match[4])))


@_rule(rf"(?<!\w-) (\d\d?) ([-/.]) (\d\d?) \2 ({_YEAR}) {_END}  # 25/12/2024")
def _numeric_date(match: _Match, setting: _Setting) -> _Days | None:
    month, day = sorted((int(match[1]), int(match[3])))
    if month != day <= 12 or _follows(r"\b(?:version|build|release)\s\Z", match):
        return None
    return _days(date(int(match[4]), month, day))


@_rule(rf"""  # 8 May 2023, 8th of May, 3-7 May
    (?: {_WEEKDAY} ,?\s (?:the\s)? )? (?<!\w[-:])
    (?P<day>\d\d?) {_NTH} (?: (?: \s?[-–]\s? | \s(?:to|and)\s(?:the\s)? ) (?P<last_day>\d\d?) {_NTH} )?
    (?: \sof\s | [\s-] ) (?P<month>{_MONTH}) (?: \.? {_OF_YEAR} )?
""")
@_rule(rf"""  # May 8th, 2023; March-15-2024; May 3-7
    (?: {_WEEKDAY} ,?\s )? (?P<month>{_MONTH}) (?: \.?\s (?:the\s)? | - )
    (?P<day>\d\d?) {_NTH} (?: (?: [-–] | \sto\s ) (?P<last_day>\d\d?) {_NTH} (?! \s (?:[ap]m\b|{_MONTH}) ) )?
    (?: {_OF_YEAR} | {_END} {_NOT_A_QUANTITY} )
""")
def _day_of_month(match: _Match, setting: _Setting) -> _Days | None:
    month, first = _MONTHS.index(match["month"][:3]) + 1, int(match["day"])
    last = max(first, int(match["last_day"] or first))
    if _is_verb(match, setting):
        return None
    return _yearly(match, setting, lambda year: _Days(date(year, month, first), date(year, month, last) + timedelta(1)))


@_rule(rf"""  # May 2023, last summer, in June, Q3, second quarter of 2024
    (?: {_WHICH} \s )?
    (?: (?P<month>{_MONTH}) | (?P<season>{_SEASON})
      | q(?P<quarter>[1-4])\b | (?P<nth>first|second|third|fourth) \s quarter )
    (?: {_OF_YEAR} | {_END} (?! ['’]s | -(?!{_MONTH})\w ) )
""")
def _part_of_year(match: _Match, setting: _Setting) -> _Days | None:
    if _is_verb(match, setting):
        return None
    if not (match["year"] or match["which_year"] or match["which"]):
        starts_a_name = _regex(r"[ ] [A-Z][a-z]").match(setting.written, match.end())  # "in Spring Boot"
        if starts_a_name or not (setting.expected or _follows(_LEAD_IN, match)):
            return None
    if match["month"]:
        month, length = _MONTHS.index(match["month"][:3]) + 1, 1
    elif match["season"]:
        month, length = _SEASON_STARTS[match["season"]], 3
    else:
        month, length = 3 * int(match["quarter"] or _ORDINALS.index(match["nth"]) + 1) - 2, 3
    which = "" if match["which"] == "this" else match["which"]
    return _yearly(match, setting, lambda year: _months(year, month, length), which)


@_rule(rf"(?P<year>{_YEAR}) (?: [-–] (?P<last_year>{_YEAR}) )? {_END} (?!-\w) {_NOT_A_QUANTITY}")
def _year(match: _Match, setting: _Setting) -> _Days | None:
    if not (setting.expected or _follows(_LEAD_IN, match)):
        return None
    first = int(match["year"])
    if first % 100 == 0 and _regex(r"\s [a-z]{3,}s\b").match(setting.text, match.end()):  # "in 2000 shops"
        return None
    return _months(first, 1, 12 * (int(match["last_year"] or first) - first + 1))


@_rule(rf"(?: {_WHICH} \s )? (?P<name> {_WEEKDAY} | weekend\b ) (?: \s (?P<week>last|this|next) \s week\b )?")
def _day_of_week(match: _Match, setting: _Setting) -> _Days | None:
    name, which = match["name"], match["which"]
    if _follows(r"\b(?:every|each|a)\s (?:other\s)? \Z", match):
        return None
    if not name.endswith("day") and which in (None, "this"):
        capitalised = setting.written[match.start("name")].isupper()
        introduced = which or setting.expected or _follows(r"\b(?:on|by|until|(?:over|at|on)\sthe)\s\Z", match)
        if not introduced or (name in ("sat", "sun", "wed") and not capitalised):
            return None
    occurrences = _weekly(setting.today, name)
    if match["week"]:
        return occurrences[1 + _STEPS[match["week"]]]
    if which == "this":
        return _choose(occurrences, setting.today, _tense(match, setting) or "future")
    return _choose(occurrences, setting.today, which or _tense(match, setting))


@_rule(rf"(?P<which>last|past|next|coming) \s (?: {_COUNT} \s )? {_UNIT} \b (?!\sof\b)  # the past 3 weeks")
def _rolling(match: _Match, setting: _Setting) -> _Days | None:
    unit, counted = match["unit"], match["count"] or match["vague"]
    if not counted and (unit in ("day", "weekend") or not _follows(r"\bthe\s\Z", match)):
        return None
    length = {**_DAYS_IN, "weekend": 7, "month": 30, "year": 365}[unit] * (_counted(match)[1] if counted else 1)
    return _days(setting.today, -length if match["which"] in ("last", "past") else 0, length + 1)


@_rule(rf"{_WHICH} \s (?P<unit>week|month|quarter|year) \b (?!\sof\b)")
def _adjacent(match: _Match, setting: _Setting) -> _Days:
    return _shifted(setting.today, match["unit"], _STEPS[match["which"]])


@_rule(rf"""  # three days ago, in two weeks
    (?P<ahead>in\s (?:about\s)? )? {_COUNT} \s {_UNIT} \b
    (?(ahead) | \s (?: (?P<ago>ago|back) | from\s(?:now|today) ) \b )
""")
def _distance(match: _Match, setting: _Setting) -> _Days | None:
    if match["ahead"] and _tense(match, setting) == "past":  # "I built it in two weeks" is a duration
        return None

    def away(count: int) -> _Days:
        unit, steps = match["unit"], -count if match["ago"] else count
        if unit == "weekend":
            nearest = _choose(_weekly(setting.today, unit), setting.today, "last" if steps < 0 else "next")
            return _days(nearest.start, 7 * (steps + 1 if steps < 0 else steps - 1), 2)
        if unit in ("week", "fortnight"):  # give or take three days
            return _days(setting.today, steps * _DAYS_IN[unit] - 3, 7)
        return _shifted(setting.today, unit, steps)

    first, last = sorted(map(away, _counted(match)))
    return _Days(first.start, last.end)


# Compound expressions: range > offset > portion > simple, as in "from the week before mid June to 9 July".

_PORTION = r"""
    (?: (?P<early> early | (?:beginning|start)\sof ) | (?P<late> late | end\sof ) | mid | middle\sof
      | (?P<nth>first|second|third|fourth|last|final) \s (?P<unit>week|weekend|half) \s (?:of|in) )
    [\s-] (?:the\s)?
"""
_OFFSET = rf"""
    (?: {_COUNT} \s | last\s )? (?P<unit> (?:day|night|weekend|week|month)s? | {_WEEKDAY} )
    \s (?P<side>before|after) \s (?:the\s)?
"""
_RANGE_START = r"(?:between|from) \s (?:the\s)?"
_RANGE_JOINT = r"(?: \s (?:and|to|until|till|through) \s | \s?[-–]\s? ) (?:the\s)?"
_SIDE = r"""\b (?: (?P<before> before | prior\sto | earlier\sthan ) | (?P<until> until | till | up\sto )
    | (?P<after> after | later\sthan ) | (?P<since> since ) ) \s (?:the\s)? \Z"""
_LONG_AGO, _FAR_AHEAD = date(1900, 1, 1), date(2200, 1, 1)
_ANCHOR = rf"{_YEAR} | {_WHICH} | ago | back | now | yesterday | today | tonight | tomorrow"


class _Reading(NamedTuple):
    days: _Days
    stop: int  # where the expression ends in the text


def _read_simple(setting: _Setting, at: int) -> _Reading | None:
    for pattern, resolve in _RULES:
        if (match := _regex(pattern).match(setting.text, at)) and (days := resolve(match, setting)):
            return _Reading(days, match.end())
    return None


def _read_portion(setting: _Setting, at: int) -> _Reading | None:
    """Read "late June" or "first week of August 2023", or anything simpler."""
    match = _regex(_PORTION).match(setting.text, at)
    if not match or not (whole := _read_simple(setting._replace(expected=True), match.end())):
        return _read_simple(setting, at)
    start, end = whole.days
    length = (end - start).days
    if length < 7:  # "late last night"
        return whole
    if match["unit"] == "weekend":
        parts = [_days(start, n, 2) for n in range((5 - start.weekday()) % 7, length, 7)]
    elif match["unit"] == "week":
        parts = [*(_days(start, n, 7) for n in range(0, length - 7, 7)), _days(end, -7, 7)]
    else:
        count = 2 if match["unit"] == "half" else 3
        cuts = [start + timedelta(length * n // count) for n in range(count + 1)]
        parts = list(map(_Days, cuts, cuts[1:]))
    if match["nth"] in _ORDINALS:
        return _Reading(parts[min(_ORDINALS.index(match["nth"]), len(parts) - 1)], whole.stop)
    return _Reading(parts[0 if match["early"] else -1 if match["late"] or match["nth"] else 1], whole.stop)


def _read_offset(setting: _Setting, at: int) -> _Reading | None:
    """Read "Friday before 9 June" or "two weeks after 9 June", or anything simpler."""
    match = _regex(_OFFSET).match(setting.text, at)
    if not match or not (origin := _read_portion(setting, match.end())):
        return _read_portion(setting, at)
    before, unit = match["side"] == "before", match["unit"].removesuffix("s")
    edge = origin.days.start if before else origin.days.end - timedelta(1)
    if length := {"day": 1, "night": 1, "week": 7, "month": 30}.get(unit):
        least, most = _counted(match) if match["count"] or match["vague"] else (1, 1)
        offset = -most * length if before else (least - 1) * length + 1
        return _Reading(_days(edge, offset, (most - least + 1) * length), origin.stop)
    return _Reading(_choose(_weekly(edge, unit), edge, "last" if before else "next"), origin.stop)


def _read_range(setting: _Setting, at: int) -> _Reading | None:
    """Read "from May to August 2023", or anything simpler."""
    expecting = setting._replace(expected=True)
    if not (
        (opening := _regex(_RANGE_START).match(setting.text, at))
        and (first := _read_offset(expecting, opening.end()))
        and (joint := _regex(_RANGE_JOINT).match(setting.text, first.stop))
        and (last := _read_offset(expecting, joint.end()))
    ):
        return _read_offset(setting, at)
    # An end that does not say which year or week it is in takes that from the other end.
    if not _regex(_ANCHOR).search(setting.text, joint.end(), last.stop):
        last = _read_offset(expecting._replace(today=first.days.start, direction="future"), joint.end()) or last
    elif not _regex(_ANCHOR).search(setting.text, at, first.stop):
        first = _read_offset(expecting._replace(today=last.days.start, direction="past"), opening.end()) or first
    return _Reading(_Days(first.days.start, last.days.end), last.stop)


def _opened(days: _Days, text: str, at: int) -> _Days:
    side = _regex(_SIDE).search(text, max(0, at - 24), at)
    match side and side.lastgroup:
        case "before":
            return _Days(_LONG_AGO, days.start)
        case "until":
            return _Days(_LONG_AGO, days.end)
        case "after":
            return _Days(days.end, _FAR_AHEAD)
        case "since":
            return _Days(days.start, _FAR_AHEAD)
    return days


def _scan(text: str, today: date, *, open_ended: bool = False) -> Iterator[_Days]:
    written = _regex(r"(\s)\s+").sub(r"\1", text).replace("İ", "I")  # İ alone grows in lower case
    setting = _Setting(written, written.lower(), today)
    at = 0
    while opening := _regex(_OPENING).search(setting.text, at):
        try:
            reading = _read_range(setting, opening.start())
        except (ValueError, OverflowError):  # no such day: skip its month and year too
            rest = _regex(r"\S+ (?: \s (?:of\s)? \S+ )?").match(setting.text, opening.start())
            at = (rest or opening).end()
            continue
        at = reading.stop if reading else opening.start() + 1
        if reading and reading.days.start < reading.days.end:
            yield _opened(reading.days, setting.text, opening.start()) if open_ended else reading.days
