from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive.text.dates import Period, find_periods, mentions_time

WEDNESDAY = datetime(2023, 7, 12, 15, 30, tzinfo=UTC)


def days(text: str) -> str:
    """Each period as its first and last day, or as its only one."""
    spans = [(start.date(), end.date() - timedelta(1)) for start, end in find_periods(text, WEDNESDAY)]
    return " ".join(f"{first}" if first == last else f"{first}..{last}" for first, last in spans)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2023-05-08T10:00:00Z", "2023-05-08"),
        ("8 May 2023", "2023-05-08"),
        ("Monday, May 8th, 2023", "2023-05-08"),
        ("the 8th of May", "2023-05-08"),
        ("March-15-2024", "2024-03-15"),
        ("25/12/2024 or 12/26/2024", "2024-12-25 2024-12-26"),
        ("May 2023", "2023-05-01..2023-05-31"),
        ("in May", "2023-05-01..2023-05-31"),
        ("We will move in May", "2024-05-01..2024-05-31"),
        ("We married in September", "2022-09-01..2022-09-30"),
        ("I booked a flight for 3 March", "2024-03-03"),
        ("in June last year", "2022-06-01..2022-06-30"),
        ("in 2022", "2022-01-01..2022-12-31"),
        ("last summer", "2022-06-01..2022-08-31"),
        ("summer 2021", "2021-06-01..2021-08-31"),
        ("Q3 2024", "2024-07-01..2024-09-30"),
        ("last quarter", "2023-04-01..2023-06-30"),
        ("early June, mid-June", "2023-06-01..2023-06-10 2023-06-11..2023-06-20"),
        ("late June", "2023-06-21..2023-06-30"),
        ("the first week of August 2023", "2023-08-01..2023-08-07"),
        ("the last week of August 2023", "2023-08-25..2023-08-31"),
        ("the week before 9 June 2023", "2023-06-02..2023-06-08"),
        ("the weekend after 9 June 2023", "2023-06-10..2023-06-11"),
        ("the Friday before 9 June 2023", "2023-06-02"),
        ("between August 11 and August 15 2021", "2021-08-11..2021-08-15"),
        ("from November to February 2022", "2021-11-01..2022-02-28"),
        ("from 2019 to 2021", "2019-01-01..2021-12-31"),
        ("from 3 to 7 May", "2023-05-03..2023-05-07"),
        ("from Monday to Friday", "2023-07-10..2023-07-14"),
        ("from yesterday to tomorrow", "2023-07-11..2023-07-13"),
        ("Tonight, not last night", "2023-07-12 2023-07-11"),
        ("the day before yesterday", "2023-07-10"),
        ("last Fri and next Tues", "2023-07-07 2023-07-18"),
        ("last Wednesday", "2023-07-05"),
        ("I saw her on Thursday", "2023-07-06"),
        ("I'll call on Tuesday", "2023-07-18"),
        ("It rained. See you on Thursday", "2023-07-13"),
        ("Tuesday next week", "2023-07-18"),
        ("last  week", "2023-07-03..2023-07-09"),
        ("last weekend", "2023-07-08..2023-07-09"),
        ("this weekend", "2023-07-15..2023-07-16"),
        ("next month", "2023-08-01..2023-08-31"),
        ("the past two weeks", "2023-06-28..2023-07-12"),
        ("three days ago", "2023-07-09"),
        ("two weekends ago", "2023-07-01..2023-07-02"),
        ("a couple of weeks ago", "2023-06-18..2023-07-01"),
        ("a few months back", "2023-02-01..2023-05-31"),
        ("in two weeks", "2023-07-23..2023-07-29"),
        ("the other day", "2023-07-05..2023-07-11"),
    ],
)
def test_finds_periods(text: str, expected: str) -> None:
    assert days(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "May I come? This may help, and these 2 may fail.",
        "Logging in may take a while as we march on",
        "April and June had lunch with May in April's flat",
        "I gave June 5 dollars",
        "version 3.11.2024, v2023.05.08, port 2022",
        "It failed in 2000 cases, for 2000 users",
        "ZK-2023-05-08, #2023, backup_2023-05-08",
        "01/02/2024",
        "31 February 2023",
        "9999-12-31",
        "I sat in the sun every other day, and swim every Monday",
        "I built it in two weeks in Spring Boot",
    ],
)
def test_ignores_what_is_not_a_date(text: str) -> None:
    assert days(text) == ""


def test_days_are_the_speakers_own() -> None:
    auckland = timezone(timedelta(hours=13))
    found = find_periods("today", datetime(2024, 1, 1, 0, 30, tzinfo=auckland))
    assert found == [Period(datetime(2024, 1, 1, tzinfo=auckland), datetime(2024, 1, 2, tzinfo=auckland))]


@pytest.mark.parametrize(
    ("text", "expected"), [("I moved recently", True), ("on 8 May", True), ("You may like tea", False)]
)
def test_mentions_time(text: str, expected: bool) -> None:
    assert mentions_time(text) is expected


PIECES = (
    "from|to|between|and|last|this|next|this past|the|in|of|before|after|first|fourth|half|late|ago|a few"
    "|0|29|31|999|2024|February|may|Tues|weekend|weekends|week"
    "|day|fortnight|years|winter|Q4|yesterday|was|will|İ|\n"
)
texts = st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=10).map(" ".join)
moments = st.datetimes() | st.sampled_from([datetime.min, datetime.max])  # noqa: DTZ901


@settings(derandomize=True, deadline=None, max_examples=300)
@given(texts, moments)
def test_any_text_gives_usable_periods(text: str, moment: datetime) -> None:
    for start, end in find_periods(text, moment.replace(tzinfo=timezone(timedelta(hours=-11)))):
        assert start.astimezone(UTC) < end.astimezone(UTC)
