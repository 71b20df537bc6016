"""What the shipped adapters make of plain cases. Their error rates are measured in benchmarks/curation.py."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive import Turn
from retentive.models import tagger
from retentive.models.encoder import ADAPTERS
from retentive.models.labels import TOKEN_COLUMNS
from retentive.models.local_curator import LocalCurator, chances
from retentive.models.windows import LONGEST, windows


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
        "Wie hoch ist die Zugspitze?",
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
        ("Ich wohne in Oslo", "Ich wohne jetzt in Bremen", "replaces"),
        ("我住在北京", "我搬到上海了", "replaces"),
    ],
)
def test_verdicts(earlier, later, verdict):
    assert LocalCurator().judge([(earlier, later)]) == [verdict]


def test_the_adapters_stay_small():
    assert sum(path.stat().st_size for path in ADAPTERS.iterdir()) < 15_000_000


def test_int8_agrees_with_the_form_that_was_trained():
    recorded = json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))["curator"]
    turns = [Turn(text=text, role=role, at=datetime(2025, 3, 14, tzinfo=UTC)) for role, text in recorded["turns"]]
    [window] = windows(tagger.encoder().tokenizer, turns, [[(0, len(turn.text))] for turn in turns])
    keeping = 1 - tagger.softmax(tagger.outputs(window)[:, TOKEN_COLUMNS["place"]])[:, 0]
    assert keeping == pytest.approx(recorded["keeping"], abs=0.12)
    for pair, trained in zip(recorded["pairs"], recorded["relations"], strict=True):
        assert list(chances(*pair).values()) == pytest.approx(trained, abs=0.08)


@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.sampled_from(["user", "assistant", "tool"]), st.integers(1, 900), st.booleans()), max_size=9)
)
def test_windows_read_each_wanted_word_once_and_are_never_too_long(shapes):
    at, tokenizer = datetime(2025, 3, 14, tzinfo=UTC), tagger.encoder().tokenizer
    turns = [Turn(text=("We met in 東京. " * 70)[:length], role=role, at=at) for role, length, _ in shapes]
    wanted = [[(0, len(turn.text))] * is_wanted for turn, (*_, is_wanted) in zip(turns, shapes, strict=True)]
    found = list(windows(tokenizer, turns, wanted))
    assert all(len(window.tokens) <= LONGEST for window in found)
    for number, turn in enumerate(turns):
        new = [row for window in found for row in window.tokens[window.new :] if row["turn"] == number]
        read = "".join(turn.text[row["start"] : row["end"]] for row in new)
        assert read.count("京") == turn.text.count("京") or not wanted[number]
