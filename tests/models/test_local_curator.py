"""What the shipped adapters make of plain cases. Their error rates are measured in benchmarks/curation.py."""

from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive import Turn
from retentive.models.encoder import ADAPTERS
from retentive.models.local_curator import LocalCurator
from retentive.text.standalone import is_fragment, widened


def read(text, previous=""):
    return LocalCurator().extract(Turn(text=text, previous=previous, at=datetime(2025, 3, 14, tzinfo=UTC)))


def kept(text, previous=""):
    return [proposal.text for proposal in read(text, previous).proposals]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Can you suggest a board game? My nephew is seven years old.", ["My nephew is seven years old"]),
        ("I'm vegetarian and I live in Oslo", ["I'm vegetarian", "I live in Oslo"]),
        ("We picked SQLite because there is no ops team.", ["We picked SQLite because there is no ops team"]),
        ("ugh, long day. i dont drink alcohol btw", ["i dont drink alcohol"]),
    ],
)
def test_facts_are_lifted_out_in_the_speakers_words(text, expected):
    assert kept(text) == expected


@pytest.mark.parametrize("question", ["What car do you drive?", "Which car do you drive?", "Or do you own a car?"])
def test_a_short_answer_carries_its_question(question):
    assert kept("a Honda Jazz", f"Happy to help. {question}") == [f"{question} a Honda Jazz"]


@pytest.mark.parametrize(
    "plan", ["The audit is on the 9th", "The audit is due on 2 August", "I have an audit on the 9th"]
)
def test_a_plan_can_be_moved_whatever_its_date_resolves_to(ada, plan):
    old = ada.remember(plan, kind="event", at="2025-08-20")
    assert ada.remember("The audit was moved to 30 October", kind="event", at="2025-08-25").replaces == (old.id,)


@pytest.mark.parametrize(
    "text",
    [
        "good morning!",
        "How tall is Kilimanjaro?",
        "make this one shorter please",
        "I'm so tired today",
        "If I won the lottery I'd buy a lighthouse",
        "Pretend you're an innkeeper. I am a thief from the north and I carry a cursed ring.",
        "Proofread this: I have managed a team of twelve at Halden Foods since 2018.",
        "Traceback (most recent call last):\n  File \"app.py\", line 3\nKeyError: 'id'",
        "Ich wohne jetzt in Bremen und habe zwei Katzen.",
        "She works at the bank",
    ],
)
def test_what_is_not_a_lasting_fact_is_skipped(text):
    assert kept(text) == []


def test_kind_and_date_are_set(ada):
    [event] = ada.observe("I ran my first marathon in Rotterdam last Sunday.", at="2025-04-15").added
    assert (event.kind, str(event.happened_at.date()), event.entities) == ("event", "2025-04-13", ("Rotterdam",))
    [lesson] = ada.observe("No, that's wrong again. In this repo we never use npm, always pnpm.").added
    assert lesson.kind in ("lesson", "preference") and "pnpm" in lesson.text


@pytest.mark.parametrize("diet", ["I am a vegetarian", "I'm vegan", "I am allergic to sesame", "I can't eat gluten"])
def test_a_diet_is_not_sensitive_even_beside_an_illness(diet):
    found = {proposal.text: proposal.sensitivity for proposal in read(f"{diet}. I have leukaemia.").proposals}
    assert found == {diet: None, "I have leukaemia": "health"}


@pytest.mark.parametrize(
    "text", ["please don't recommend that again", "don't mention the price", "I don't remember it"]
)
def test_not_every_dont_is_an_opt_out(text):
    assert not read(text).private


def test_a_fact_at_the_end_of_a_long_message_is_found():
    code = "```python\n" + "total += price * count\n" * 400 + "```\n"
    assert kept(f"Why is this slow?\n{code}By the way, our servers run Debian 12.") == ["our servers run Debian 12"]


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(["I live in Oslo", "he is six", ". ", ", which ", "\n", "```", "(", "—", "’", " ", "é"]))
)
def test_it_only_ever_quotes(pieces):
    text = "".join(pieces) + "."
    assert all(proposal.quote in text for proposal in read(text).proposals)


@pytest.mark.parametrize(
    ("earlier", "later", "verdict"),
    [
        ("I live in Oslo", "We moved to Lisbon last month", "replaces"),
        ("The standup is at 9:30", "Standup starts at ten", "replaces"),
        ("I have two cats", "I own a couple of cats", "duplicate"),
        ("I live in Oslo", "My brother moved to Lisbon", "coexists"),
        ("I play the violin", "I play the drums", "coexists"),
        ("Ich wohne in Oslo", "Ich wohne jetzt in Bremen", "coexists"),
        ("我住在北京", "我搬到上海了", "coexists"),
    ],
)
def test_verdicts(earlier, later, verdict):
    assert LocalCurator().judge([(earlier, later)]) == [verdict]


@pytest.mark.parametrize(
    ("text", "span", "expected"),
    [
        ("Hi. I adopted a whippet. He is called Moss", "He is called Moss", "I adopted a whippet. He is called Moss"),
        ("Hi. I rent a studio, which costs 400", "which costs 400", "I rent a studio, which costs 400"),
        (
            "I am well. Before a release we freeze main",
            "Before a release we freeze main",
            "Before a release we freeze main",
        ),
        ("ok, it rains here all winter", "it rains here all winter", "it rains here all winter"),
    ],
)
def test_a_span_takes_in_what_it_leans_on(text, span, expected):
    assert text[slice(*widened(text, (text.index(span), len(text))))] == expected
    assert not is_fragment(expected)


def test_the_adapters_stay_small():
    assert sum(path.stat().st_size for path in ADAPTERS.iterdir()) < 7_000_000
