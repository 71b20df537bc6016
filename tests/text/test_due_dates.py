import subprocess
import sys
from datetime import UTC, date, datetime, time, timedelta, timezone
from time import process_time

import pytest
from babel.dates import format_date
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from retentive.text.due_dates import due_date

WEDNESDAY = datetime(2023, 7, 12, 15, 30, tzinfo=UTC)


def due(*texts: str) -> str | None:
    found = due_date(texts, WEDNESDAY)
    return found and str(found.date())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Send it by the 14th", "2023-07-14"),
        ("Send it by the 3rd", "2023-08-03"),
        ("Pay before the end of the month", "2023-07-31"),
        ("Hire someone by the end of September", "2023-09-30"),
        ("Move out before October", "2023-10-01"),
        ("The lease ends on 31 December, so give notice by 30 September", "2023-09-30"),
        ("Approved last night, and it ships August 3", "2023-08-03"),
        ("We are away October 9 to 18", "2023-10-09"),
        ("Renew it on 3 August next year", "2024-08-03"),
        ("You will hear within two weeks", "2023-07-26"),
        ("It was due yesterday", "2023-07-11"),
        ("Tengo cita el 3 de marzo de 2025", "2025-03-03"),
        ("on ferme du 4 au 24 aout", "2023-08-04"),
        ("Das muss ich bis Ende Mai bestellen", "2024-05-31"),
        ("Termin am 8.12. um 11", "2023-12-08"),
        ("Ich rufe nächste Woche Freitag an", "2023-07-21"),
        ("amanhã eu mando", "2023-07-13"),
        ("preciso mandar até o fim do mês", "2023-07-31"),
        ("20 Kasım'a kadar teslim", "2023-11-20"),
        ("phải nộp trước ngày 5 tháng 11", "2023-11-05"),
        ("сдать до 14 ноября", "2023-11-14"),
        ("ραντεβού στις 5 Σεπτεμβρίου", "2023-09-05"),
        ("الامتحان يوم ٢٧ أغسطس", "2023-08-27"),
        ("הפגישה ב-3 בספטמבר", "2023-09-03"),
        ("15 फ़रवरी तक भेजना है", "2024-02-15"),
        ("১০ অক্টোবর জমা দিতে হবে", "2023-10-10"),
        ("ส่งงานวันที่ 5 กันยายนนี้", "2023-09-05"),
        ("得在10月20号前发走", "2023-10-20"),
        ("下周五要做分享", "2023-07-21"),
        ("月底给", "2023-07-31"),
        ("来年９月３日までに出す", "2024-09-03"),
        ("9월 30일까지 내야 돼", "2023-09-30"),
    ],
)
def test_finds_the_day(text: str, expected: str) -> None:
    assert due(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Finish phase 1 in May",
        "Write it this week",
        "Send it by 3/4",
        "Leave it on the 3rd floor",
        "These 2 may fail",
        "Upgrade to Python 3.11.",
        "Write the runbook, but not today",
        "Call her every Sunday",
        "It moved to the 21st",
        "It is due 5 July",
        "Tengo que correr por la mañana",
        "non lo faccio mai",
        "cuma perlu beli susu",
        "कला का सामान निकलवाना है",
        "以后天天跑步",
        "2月30日",
        "13月5日",
    ],
)
def test_gives_none_rather_than_a_guess(text: str) -> None:
    assert due(text) is None


def test_own_words_come_before_their_context() -> None:
    assert due("I'll bring the cake", "The party is on 5 August") == "2023-08-05"
    assert due("Order it by 1 August", "The party is on 5 August") == "2023-08-01"
    assert due("no, the 22nd", "The test is on 21 October") == "2023-10-22"
    assert due("minto, 28", "o teste é dia 27 de agosto") is None


@seed(0)
@settings(max_examples=150, deadline=None, database=None)
@given(
    st.dates(date(2001, 1, 1), date(2090, 1, 1)),
    st.integers(0, 330),
    st.sampled_from("ar bn cs da de el en es fr he hi id it ja ko nl pl pt ru sv tr uk vi zh".split()),
)
def test_reads_a_date_as_its_language_writes_it(today: date, wait: int, locale: str) -> None:
    day, zone = today + timedelta(wait), timezone(timedelta(hours=9))
    written = format_date(day, "long", locale)
    assert due_date([written], datetime.combine(today, time(23), zone)) == datetime.combine(day, time(), zone)


PIECES = "by|before|the|end of|ende|am|el|mai|İ|ſ|nisan|May|0|1|31|99|٣|th|.|/|-|月|日|年|9999|morgen|Friday| ".split(
    "|"
)


@seed(0)
@settings(max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2)), st.sampled_from(["", " "]), st.datetimes())
def test_any_text_gives_a_midnight_or_none(pieces: list[str], joint: str, said_at: datetime) -> None:
    found = due_date([joint.join(pieces)], said_at.replace(tzinfo=UTC))
    assert found is None or found.timetz() == time(tzinfo=UTC)


@pytest.mark.parametrize("piece", ["1", "by 1 ", "a", " ", "月", "\u0f73\u0f71", "in May "])
def test_long_text_is_read_quickly(piece: str) -> None:
    start = process_time()
    due(piece * (5_000 // len(piece)))
    assert process_time() - start < 3


def test_babel_is_not_imported_until_it_is_needed() -> None:
    code = "import sys, retentive.text.due_dates; assert 'babel' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
