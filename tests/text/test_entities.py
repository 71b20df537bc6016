import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive.text.entities import entity_key, find_entities


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My dentist is Dr Amsel.", ["Dr Amsel"]),
        ("Dr. Brook saw me. Then I left.", ["Dr. Brook"]),
        ("Đào lives in Łódź 🌱", ["Đào", "Łódź"]),
        ("Priya works with Tom", ["Priya", "Tom"]),
        ("Marta's son is six", ["Marta"]),
        ("Tom and I met Anna van der Berg", ["Tom", "Anna van der Berg"]),
        ("The Bank of Ireland uses GitHub Actions and C++", ["Bank of Ireland", "GitHub Actions", "C++"]),
        ("Parcel ZK-7731-Q went to db-01", ["ZK-7731-Q", "db-01"]),
        ("Use orders_v2 and `make test`, says @ada", ["orders_v2", "make test", "@ada"]),
        ("See src/app/main.py in the repo north/site.", ["src/app/main.py", "north/site"]),
        ("We meet in Room 12 on Monday", ["Room 12"]),
        ("I saw Tom 12 times", ["Tom"]),
        ("I have a cat called biscuit", ["biscuit"]),
        ("Visited Oslo in June with April", ["Oslo", "April"]),
        ("I like Oslo, OSLO and Oslo's parks", ["Oslo"]),
    ],
)
def test_finds_names(text: str, expected: list[str]) -> None:
    assert list(find_entities(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I'm vegetarian. She isn't. Don't forget.",
        "On Tuesday 3rd March at 7:40am I ran 5km with my 2-year-old",
        "The password is [redacted]",
        "Staging uses synthetic data",
        "Coffee is great. Prefers tea and/or water. Actually, it's fine.",
        "I called yesterday, and she called back",
    ],
)
def test_ignores_ordinary_words(text: str) -> None:
    assert find_entities(text) == ()


@pytest.mark.parametrize(
    ("one", "other"),
    [("Dr. Amsel", "amsel"), ("Marta’s", "MARTA"), ("Zoe\u0308", "Zoë"), ("New  York", "new york")],
)
def test_spellings_share_a_key(one: str, other: str) -> None:
    assert entity_key(one) == entity_key(other)


@pytest.mark.parametrize(("one", "other"), [("db-01", "db-02"), ("Room 12", "Room 13"), ("C++", "C#")])
def test_different_names_stay_apart(one: str, other: str) -> None:
    assert entity_key(one) != entity_key(other)


pieces = st.sampled_from(["Dr", ".", "Tom", "'s", "of", "Room", "12", "called", "`", " ", " "])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(pieces | st.text(max_size=3), max_size=15).map("".join))
def test_names_are_distinct_and_as_written(text: str) -> None:
    names = find_entities(text)
    assert all(name and name in text for name in names)
    assert len({entity_key(name) for name in names}) == len(names)
