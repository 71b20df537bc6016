import pytest
from hypothesis import given
from hypothesis import strategies as st

from retentive.text.chunks import blank, passages, sentences, show


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Amsel left.", "Why?"],
        ["Use v1.2, e.g. today!", "Fine"],
        ['He said "go."', "We went."],
        ["你好。", "再见。"],
        [],
    ],
)
def test_sentences(expected):
    text = " ".join(expected)
    assert [text[start:end] for start, end in sentences(text)] == expected


@given(st.text("ab .!\n。\t", max_size=120), st.integers(2, 30))
def test_passages_cover_the_text_in_order_within_their_length(text, length):
    pieces = [text[start:end] for start, end in passages(text, length)]
    assert all(0 < len(piece) <= length and piece == piece.strip() for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_passages_end_with_sentences():
    assert passages("One two. Three four. Five six.", 22) == [(0, 20), (21, 30)]


def test_blanking_keeps_offsets_and_shows_one_gap():
    blanked = blank("one two three", [(4, 6), (5, 7)])
    assert (blanked.index("three"), show(blanked)) == (8, "one […] three")
