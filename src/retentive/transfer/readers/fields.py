"""Checked access to the fields of a JSON record."""

import re
from datetime import UTC, datetime
from typing import Any

from retentive.transfer.readers import BadRecord, Json

MAX_DEPTH = 100
TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep"
_UNIX = re.compile(r"\d{9,13}(\.\d+)?")
_FIRST_MILLISECOND = 1e11  # as seconds this is the year 5138, as milliseconds 1973


def as_object(value: Any, what: str = "the record") -> Json:
    if not isinstance(value, dict):
        raise BadRecord(f"{what} is not a JSON object")
    return value


def object_in(record: Json, key: str) -> Json:
    return as_object(record.get(key) or {}, f"`{key}`")


def list_in(record: Json, key: str) -> list[Any]:
    value = record.get(key)
    if value is not None and not isinstance(value, list):
        raise BadRecord(f"`{key}` is not a list")
    return value or []


def text_in(record: Json, *keys: str) -> str | None:
    """The first of these fields that has a value. Whole numbers count, as ids often are."""
    for key in keys:
        value = record.get(key)
        if value is not None and type(value) not in (str, int):
            raise BadRecord(f"`{key}` is not text")
        if value is not None and (text := str(value).strip()):
            return text
    return None


def required_text_in(record: Json, *keys: str) -> str:
    if text := text_in(record, *keys):
        return text
    raise BadRecord(f"`{keys[0]}` is missing or empty")


def time_in(record: Json, *keys: str) -> datetime | None:
    """The first of these fields that has a value, as an aware time."""
    for key in keys:
        if value := record.get(key):
            return parse_time(str(value), f"`{key}`")
    return None


def parse_time(text: str, what: str = "the time") -> datetime:
    """Read ISO 8601, or Unix time in seconds or milliseconds. A time without an offset is in UTC."""
    text = text.strip().upper()
    try:
        if _UNIX.fullmatch(text):
            number = float(text)
            return datetime.fromtimestamp(number if number < _FIRST_MILLISECOND else number / 1000, UTC)
        moment = datetime.fromisoformat(text)
        moment = moment.replace(tzinfo=moment.tzinfo or UTC)
        moment.astimezone(UTC)  # overflows at the ends of the calendar
    except (ValueError, OverflowError, OSError):
        raise BadRecord(f"{what} is not an ISO 8601 or Unix time") from None
    return moment


def check_depth(value: Any) -> None:
    """Refuse a value that would overflow the stack of whoever walks it later."""
    level = [value]
    for _ in range(MAX_DEPTH):
        containers = (each for each in level if isinstance(each, dict | list))
        level = [child for each in containers for child in (each.values() if isinstance(each, dict) else each)]
        if not level:
            return
    raise BadRecord(TOO_DEEP)
