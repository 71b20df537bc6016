"""OpenAI's and Anthropic's messages, and the threads that they are given."""

import json

import pytest

from tests.readers.samples import as_chat, chat, contents, conversations, items, lines, problems

FIRST, SECOND = chat("I keep bees", "Nice"), chat("I sail", "Where?")


def thread(messages):
    return conversations(items(messages))[0].thread


@pytest.mark.parametrize(
    "layout",
    [
        [FIRST, SECOND],
        [{"messages": FIRST}, {"messages": SECOND}],
        {"conversations": [FIRST, SECOND]},
        lines(FIRST, SECOND),
        lines({"messages": FIRST}, {"messages": SECOND}),
        lines(*FIRST, SECOND),
        json.dumps(FIRST, indent=2) + "\n" + json.dumps(SECOND, indent=2),
    ],
)
def test_every_layout_gives_the_same_conversations(layout):
    found = {each.thread: as_chat(each) for each in conversations(items(layout))}
    assert found == {thread(FIRST): FIRST, thread(SECOND): SECOND}


def test_lines_are_grouped_by_their_conversation_id():
    rows = [{"role": "user", "content": text, "conversation_id": text[0]} for text in ("a1", "b1", "a2")]
    assert contents(items(lines(*rows))) == [["a1", "a2"], ["b1"]]


def test_a_long_log_without_ids_stays_whole():
    messages = chat(*map(str, range(2500)))
    [found] = conversations(items(lines(*messages[:9], [1], *messages[9:])))
    assert as_chat(found) == messages


def test_responses_items_become_chat_messages():
    [found] = items(
        [
            {"type": "reasoning", "summary": []},
            {"type": "function_call", "call_id": "c1", "name": "tide", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "c1", "output": "14:05"},
        ]
    )
    asking, answer = found.messages
    assert (asking.role, asking.text) == ("assistant", "")
    assert [(call.id, call.name, call.arguments) for call in asking.calls] == [("c1", "tide", "{}")]
    assert (answer.role, answer.text, answer.call_id) == ("tool", "14:05", "c1")


@pytest.mark.parametrize(
    "bad",
    [
        "hunter2",
        {"role": "hunter2", "content": "x"},
        {"role": "user", "contnet": "hunter2"},
        {"role": "user", "content": 7},
        {"role": "user", "content": [{"type": "text", "text": ["hunter2"]}]},
        {"role": "user", "content": "x", "at": "hunter2"},
        {"role": "assistant", "tool_calls": ["hunter2"]},
        {"role": "user", "content": [{"type": "x", "input": json.loads("[" * 200 + "]" * 200)}]},
    ],
)
def test_a_malformed_message_is_reported_without_its_text(bad):
    found = items([SECOND, [FIRST[0], bad, FIRST[1]]])
    assert as_chat(conversations(found)[1]) == FIRST
    assert "hunter2" not in problems(found)["conversation 2, message 2"]


def test_a_thread_outlasts_growth_and_ignores_a_shared_greeting():
    greeting = [{"role": "system", "content": "You are Pip"}, *chat("Hi there!", "How can I help?")]
    assert thread(greeting + FIRST[:1]) == thread(greeting + FIRST + SECOND)
    assert thread(greeting + FIRST) != thread(greeting + SECOND)


def test_conversations_that_part_after_the_same_opening_get_their_own_threads():
    one, other = chat("Cancel my order", "Which?", "The kettle"), chat("Cancel my order", "Which?", "The rug")
    a, b, longer_b, longer_a = (each.thread for each in items([one, other, other + FIRST, one + FIRST]))
    assert a == longer_a != b == longer_b


def test_a_thread_does_not_depend_on_how_its_text_is_written():
    assert thread(chat("Caf\u00e9 tips")) == thread([{"role": "user", "content": ["Cafe\u0301 tips\n"]}])


def test_an_id_names_the_thread_unless_it_is_a_row_number():
    assert thread({"id": "call-7", "messages": FIRST}) == "call-7"
    assert thread({"id": 7, "messages": FIRST}) == thread(FIRST)
