"""Observing a thread again adds only what is new."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive import Proposal, Reading
from tests.support import assistant, day, scripted, texts, user, visible

_threads = (f"thread{number}" for number in count())
turns = st.builds(
    lambda role, text: {"role": role, "content": text},
    st.sampled_from(["user", "assistant", "tool"]),
    st.sampled_from(["yes", "no", "go on"]),
)


@pytest.fixture
def db(open_store):
    return open_store(**scripted())


def chat(length):
    return [(user, assistant)[number % 2](f"Line {number}") for number in range(length)]


def marked(transcript, mark):
    marks = {"id": lambda n: {"id": f"m{n}"}, "at": lambda n: {"at": day(n // 2)}, "nothing": lambda n: {}}
    return [message | marks[mark](number) for number, message in enumerate(transcript)]


@pytest.mark.parametrize("mark", ["id", "at", "nothing"])
def test_a_longer_export_adds_its_new_end_once(ada, mark):
    exports = [marked(chat(length), mark) for length in (40, 55, 55)]
    assert [ada.observe(export, thread="t", curate="never").new_messages for export in exports] == [40, 15, 0]


@settings(max_examples=40)
@given(st.lists(turns, min_size=2, max_size=12), st.lists(st.integers(2, 12)), st.sampled_from(["id", "at", "nothing"]))
def test_any_prefixes_in_any_order_give_the_transcript(ada, transcript, lengths, mark):
    thread, transcript = next(_threads), marked(transcript, mark)
    for length in [*lengths[:4], len(transcript)]:
        ada.observe(transcript[:length], thread=thread, curate="never")
    assert [(one.role, one.text) for one in ada.messages(thread=thread)] == [
        (m["role"], m["content"]) for m in transcript
    ]


@settings(max_examples=15)
@given(st.integers(2, 6), st.integers(1, 6), st.booleans())
def test_a_sliding_window_gives_the_transcript(ada, width, step, with_prompt):
    thread, prompt = next(_threads), [{"role": "system", "content": "Be brief"}] * with_prompt
    for start in range(0, 12, min(step, width)):
        ada.observe(prompt + chat(20)[start : start + width], thread=thread, curate="never")
    sent = prompt + chat(start + width)
    assert texts(ada.messages(thread=thread)) == [message["content"] for message in sent]


def test_a_lone_message_is_always_new_unless_it_has_an_id_or_a_time(ada):
    def twice(message, **options):
        return [ada.observe(message, thread="t", curate="never", **options).new_messages for _ in range(2)]

    assert twice("yes") == [1, 1]
    assert twice("yes", at=day(1)) == twice(user("yes", at=day(2))) == twice(user("yes", id="m")) == [1, 0]


def test_calls_without_a_thread_never_align(ada):
    first, second = (ada.observe(chat(2), curate="never") for _ in range(2))
    assert first.thread != second.thread
    assert second.new_messages == 2


def test_a_regenerated_reply_adds_only_the_new_branch(ada):
    ada.observe(chat(4), thread="t", curate="never")
    branch = [*chat(3), assistant("Another try"), user("Better")]
    assert [ada.observe(branch, thread="t", curate="never").new_messages for _ in range(2)] == [2, 0]


def test_a_tool_result_sent_apart_from_its_call_is_known_when_both_are_resent(ada):
    call = assistant(None, tool_calls=[{"id": "c1", "function": {"name": "weather"}}])
    transcript = [user("Rain?"), call, {"role": "tool", "tool_call_id": "c1", "content": "Dry"}, assistant("No")]
    for message in transcript:
        ada.observe(message, thread="t", curate="never")
    assert ada.observe(transcript, thread="t", curate="never").new_messages == 0


def test_an_edit_replaces_the_text_and_the_memory_drawn_from_it(ada):
    [old] = ada.observe(user("My bike is teal", id="m"), thread="t").added
    outcome = ada.observe(user("My bike is orange", id="m"), thread="t")
    assert (outcome.new_messages, texts(outcome.added)) == (0, ["My bike is orange"])
    assert ada.get(old.id).status == "archived"
    assert "teal" not in visible(ada, "teal bike")


@pytest.mark.parametrize("edited", ["It is not true that I own a boat", "I own a boat shed", "I own a boat, I dreamt"])
def test_words_that_an_edit_puts_in_another_sentence_are_read_afresh(ada, edited):
    ada.observe(user("I own a boat", id="m"), thread="t")
    ada.observe(user(edited, id="m"), thread="t")
    assert texts(ada.memories()) == [edited]


def test_a_memory_follows_its_sentence_through_an_edit(scripted_ada):
    ada = scripted_ada({}, lambda turn: Reading([Proposal(text="Owns a boat", quote="I own a boat")]))
    [kept] = ada.observe(user("I own a boat. Helo.", id="m"), thread="t").added
    ada.observe(user("Hello there. I own a boat.", id="m"), thread="t")
    [memory] = ada.memories(status="all")
    assert (memory.id, memory.status) == (kept.id, "active")
    assert [(source.start, source.quote) for source in memory.sources] == [(13, "I own a boat")]


def test_an_edit_does_not_uncover_archived_words(ada):
    ada.archive(ada.observe(user("I own a boat", id="m"), thread="t").added[0].id)
    ada.observe(user("Well, I own a boat now", id="m"), thread="t", curate="never")
    assert "boat" not in visible(ada, "boat")


def test_naive_and_aware_times_are_ordered_together_and_keep_their_offsets(ada):
    times = {
        "third": "2025-03-01T09:00:00-05:00",
        "first": "2025-03-01T18:00:00+09:00",
        "second": "2025-03-01T10:00:00",
    }
    ada.observe([*(user(text, at=at) for text, at in times.items()), user("fourth")], thread="t")
    history = list(ada.messages(thread="t"))
    assert texts(history) == ["first", "second", "third", "fourth"]
    assert history[0].at.isoformat() == times["first"]
    assert texts(ada.recall("the latest messages", since="2025-03-01T14:00", until="2025-04-01")) == ["third"]
