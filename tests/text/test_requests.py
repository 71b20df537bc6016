import pytest

from retentive.text.memory_commands import asked_to_remember, names_allergy, opts_out


@pytest.mark.parametrize(
    "text",
    [
        "Don't remember this: I quit.",
        "I quit, but don’t remember that",
        "please do not store this. I quit",
        "I quit. Please don't remember it.",
        "I quit. Don't remember what I just said.",
        "Just don't save this to memory",
        "Off the record, I quit",
        "This is off the record. I quit",
        "I quit. Forget I said that.",
        "A long story. " * 100 + "Do not remember this.",
    ],
    ids=lambda text: text[-40:],
)
def test_opting_out(text):
    assert opts_out(text)


@pytest.mark.parametrize(
    "text",
    [
        "I don't remember this song",
        "I just don't remember that",
        "I read the book but don't remember it",
        "Sorry, don't remember what I ordered",
        "Don't store this in git",
        "Off the Record is my favourite podcast",
        "She broke off the record attempt",
        "A long story. " * 50 + "Don't remember this, he said. " + "It went on. " * 50,
    ],
    ids=lambda text: text[:40],
)
def test_not_opting_out(text):
    assert not opts_out(text)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Remember that I hate mint.", ["I hate mint"]),
        ("Hi. Oh and please remember: the code is in /srv! Thanks", ["the code is in /srv"]),
        ("Can you remember that Jo is my sister?", ["Jo is my sister"]),
        ("Don't forget my size is 42. Keep in mind that we rent.", ["my size is 42", "we rent"]),
        ("Remember that time we got lost?", []),
        ("I can't remember that name.", []),
        ("Do you remember that I hate mint?", []),
        ("Remember that.", []),
    ],
)
def test_asking_to_remember(text, asked):
    assert [text[start:end] for start, end in asked_to_remember(text)] == asked


def test_allergies():
    assert all(map(names_allergy, ["Allergic to nuts", "I'm coeliac", "lactose intolerant", "I carry an EpiPen"]))
    assert not names_allergy("I like the gallery")
