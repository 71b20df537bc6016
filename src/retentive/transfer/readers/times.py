"""Times as programs and spreadsheets write them. One without an offset is in UTC."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from retentive.transfer.readers.items import BadRecord, DateOrder

_UNREADABLE = "is not a date; write it like 2024-03-31"
_UNIX = re.compile(r"\d{9,13}(\.\d+)?")
_FIRST_MILLISECOND = 1e11  # as seconds this is the year 5138, as milliseconds 1973
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")
_SERIAL_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_CLOCK = re.compile(
    r"(?:t|\b(?:at )?)(?P<hour>\d\d?)(?P<rest>:\d\d(?::\d\d(?:[.,]\d+)?)?)"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?:z|utc|gmt)?(?P<offset>[+-]\d\d(?::?\d\d)?)?$"
)
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_MONTH = re.compile(
    r"\b(?:(jan)(?:uary)?|(feb)(?:ruary)?|(mar)(?:ch)?|(apr)(?:il)?|(may)|(june?)|(july?)|(aug)(?:ust)?"
    r"|(sep)(?:t|tember)?|(oct)(?:ober)?|(nov)(?:ember)?|(dec)(?:ember)?)\b"
)
_MAX_LENGTH = 64


def parse_time(text: str) -> datetime:
    """Read ISO 8601, or Unix time in seconds or milliseconds."""
    text = text.strip().upper()
    try:
        if _UNIX.fullmatch(text):
            number = float(text)
            return datetime.fromtimestamp(number if number < _FIRST_MILLISECOND else number / 1000, UTC)
        moment = _aware(datetime.fromisoformat(text))
        moment.astimezone(UTC)  # overflows at the ends of the calendar
    except (ValueError, OverflowError, OSError):
        raise BadRecord(_UNREADABLE) from None
    return moment


def parse_typed_time(text: str, order: DateOrder | None) -> datetime:
    """Read a spreadsheet's cell too: `31/03/2024 2:30 PM`, `31-Mar-24` or a serial day number."""
    with suppress(BadRecord):
        return parse_time(text)
    text = " ".join(text.lower().split())
    if len(text) > _MAX_LENGTH:
        raise BadRecord(_UNREADABLE)
    if _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    clock = _CLOCK.search(text)
    day = _WEEKDAY.sub("", _CLOCK.sub("", text)).strip(", ")
    try:
        return _aware(datetime.combine(_date(day, order), _time(clock) if clock else time()))
    except (ValueError, OverflowError):
        raise BadRecord(_UNREADABLE) from None


def _aware(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    return time.fromisoformat(f"{hour:02}{clock['rest']}{clock['offset'] or ''}")


def _date(text: str, order: DateOrder | None) -> date:
    if (named := _MONTH.search(text)) and named.lastindex:
        day, year = re.findall(r"\d+", text)
        if len(day) == 4:
            day, year = year, day
        return date(_year(year), named.lastindex, int(day))
    if not (numeric := _NUMERIC_DATE.fullmatch(text)):
        raise BadRecord(_UNREADABLE)
    first, separator, second, last = numeric.groups()
    if len(first) == 4:
        return date(int(first), int(second), int(last))
    if order is None:
        order = "dmy" if separator == "." else _only_order(int(first), int(second))
    day, month = (first, second) if order == "dmy" else (second, first)
    return date(_year(last), int(month), int(day))


def _only_order(first: int, second: int) -> DateOrder:
    if first != second and max(first, second) <= 12:
        raise BadRecord("could be day first or month first; pass --date-order dmy or --date-order mdy")
    return "dmy" if first > 12 else "mdy"


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 69 else 1900)
