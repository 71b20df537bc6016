import pytest
from hypothesis import given
from hypothesis import strategies as st

from retentive.search.query import first_person


@pytest.mark.parametrize(
    ("question", "voiced"),
    [
        ("Is Ada's dog old?", "Is my dog old?"),
        ("Where has Ben Roe taken his boat?", "Where have I taken my boat?"),
        ("What did Ada and Ben do on their trip?", "What did we do on our trip?"),
        ("What did Ada think of Ben's talk?", "What did I think of your talk?"),
        ("where does ada live", "where do I live"),
        ("Did I tell Ada?", "Did I tell Ada?"),
        ("Please mark her date", "Please mark her date"),
    ],
)
def test_examples(question, voiced):
    assert first_person(question, ["Ada", "Ben Roe", "Mark"]) == voiced


@given(st.text(), st.lists(st.text(min_size=1), max_size=3))
def test_any_name_is_just_text(question, speakers):
    assert first_person(f"¤{question}", [name.replace("¤", "") for name in speakers]).startswith("¤")
