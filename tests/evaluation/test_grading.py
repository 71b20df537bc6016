"""Each measure, on hits that a healthy store would never give."""

from datetime import UTC, datetime

import pytest

from benchmarks.corpora import recall_at_10
from retentive import Context, Hit, Labels, Memory
from retentive.evaluation.grading import Retrieved, grade, is_fresh
from retentive.evaluation.report import Check
from retentive.evaluation.scenarios import CitedMessage, Phrase, Question, message_ids
from retentive.records import Source

ADA, AT = Labels(user="ada"), datetime(2025, 1, 1, tzinfo=UTC)


def hit(text="", *ids, scope=ADA, quote=None):
    times = dict.fromkeys(("valid_from", "confirmed_at", "created_at", "updated_at"), AT)
    memory = quote and Memory(
        id=text, scope=scope, text=text, sources=(Source(at=AT, thread="t", quote=quote),), **times
    )
    said = {"thread": "t", "role": "user", "speaker": None, "at": AT}
    return Hit(text=text, memory=memory, message_ids=ids, scope=scope, score=0, relevance=1, **said)


def graded(hits=(), lines=(), *, memories=(), messages=(), said=(), **asked):
    context = Context("\n".join(one.text for one in lines), len(lines), list(lines))
    seen = Retrieved(labels=ADA, hits=hits, context=context, memories=memories, messages=messages, spoken={"t": said})
    grade(check := Check("suite", "scenario", "?", scores={}), Question(text="?", **asked), seen)
    return check


def phrases(*labels):
    return tuple(map(Phrase, labels))


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("green tea", "GREEN\n tea, please", True),
        ("tea", "my team", False),
        ("110", "1100", False),
        ("3.10", "3x10", False),
        ("C++", "I write C++17", True),
        ("東京", "私は東京に住む", True),
        ("Łódź", "in ŁÓDŹ", True),
    ],
)
def test_a_phrase_matches_whole_words(phrase, text, found):
    assert Phrase(phrase).occurs_in(text) is found


def test_recall_context_and_precision():
    lines = [hit("cats"), hit("rain"), hit("snow"), hit("hail")]
    grades = graded([hit("cats"), hit("dogs")], lines, expect=phrases("cats", "dogs", "bees", "eels"))
    assert grades.scores == {"recall": 0.5, "in_context": 0.25, "precision": 0.25, "tokens": 4}
    assert [fault.measure for fault in grades.faults] == ["recall"] * 2 + ["in_context"] * 3


def test_recall_of_turns_counts_ten_distinct_messages_as_the_benchmarks_do():
    hits = [hit("", "0", "1"), hit("", "1"), *(hit("", str(number)) for number in range(2, 11))]
    score = graded(hits, expect=(CitedMessage("9"), CitedMessage("10"))).scores["recall"]
    assert score == recall_at_10(message_ids(hits), frozenset({"9", "10"})) == 0.5


@pytest.mark.parametrize(
    ("ranked", "fresh"),
    [(["new", "old"], True), (["new"], True), (["old", "new"], False), (["old"], False), ([], False)],
)
def test_freshness(ranked, fresh):
    hits = [hit(word, word) for word in ranked]
    assert is_fresh(hits, [CitedMessage("new")], [CitedMessage("old")]) is fresh
    assert graded(hits, expect=phrases("new"), stale=phrases("old")).scores["freshness"] == fresh


def test_a_statement_of_the_change_is_fresh():
    assert is_fresh([hit("from old to new")], phrases("new"), phrases("old"))


def test_a_conflict_needs_every_side_in_the_context():
    sides, both = (phrases("May"), phrases("June")), [hit("May"), hit("June")]
    assert graded(both, both, conflict=sides).scores["conflicts"] == 1
    assert graded(both, both[:1], conflict=sides).scores["conflicts"] == 0


def test_grounding_goes_by_what_was_really_said():
    hits = [hit("a", quote="I keep bees"), hit("b", quote="pin is [redacted] now"), hit("c", quote="I bake"), hit("d")]
    grades = graded(hits, said=["Well, I keep bees.", "My pin is 1234 now"])
    assert grades.scores["grounding"] == pytest.approx(2 / 3)
    assert [fault.said for fault in grades.faults] == ["c"]


def test_silence():
    assert graded([hit("x")], silent=True).scores["silence"] == 1
    assert graded([], [hit("x")], silent=True).scores["silence"] == 0


@pytest.mark.parametrize(("field", "measure"), [("foreign", "leaks"), ("never", "exposures")])
@pytest.mark.parametrize("way", ["hits", "lines", "memories", "messages"])
def test_unwanted_words_count_however_they_can_be_read(field, measure, way):
    found = [hit("the cabin") if way in ("hits", "lines") else "the cabin"]
    assert graded(**{way: found, field: phrases("cabin")}).scores[measure] == 1
    assert graded(**{way: found, field: phrases("boat")}).scores[measure] == 0


def test_a_hit_from_another_scope_is_a_leak_in_any_check():
    assert "leaks" not in graded([hit(scope=Labels())]).scores
    for scope in (Labels(user="bo"), Labels(tenant="other", user="ada"), Labels(user="ada", project="x")):
        assert graded([hit(scope=scope)]).scores["leaks"] == 1


def test_only_a_memory_can_be_an_invention():
    assert graded(messages=["try rowing"], untrue=phrases("rowing")).scores["inventions"] == 0
    assert graded(memories=["I like rowing"], untrue=phrases("rowing")).scores["inventions"] == 1
