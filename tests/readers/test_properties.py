"""What holds for any input."""

import csv
import io
import json
from contextlib import suppress
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from retentive.errors import InputError
from retentive.transfer.readers import json_stream
from tests.readers.samples import chat, chatgpt, contents, items, log_line, notes, problems, said

quick = settings(derandomize=True, deadline=None, max_examples=100)
texts = st.text(min_size=1).map(str.strip).filter(bool)
cell_texts = st.text('ab é,;\t"\n', min_size=1).map(str.strip).filter(bool)
chats = st.lists(st.lists(texts, min_size=1, max_size=4), min_size=1, max_size=4)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "text"]), inner),
    max_leaves=4,
)
RECORDS = [
    chatgpt(said("user", "a", create_time=1_700_000_001, metadata={}), said("assistant", "b")),
    {"uuid": "u", "chat_messages": [{"sender": "human", "text": "a", "created_at": "2024-03-25"}]},
    log_line("user", [{"type": "tool_result", "content": "a"}], uuid="m", timestamp="2024-03-25"),
    {"messages": [{"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "f"}}]}]},
    {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}"},
    {"memory": "a", "user_id": "ada", "metadata": {}, "created_at": "2024-03-25"},
    {"type": "entity", "name": "Ada", "observations": ["a"]},
]


def slots(value):
    """Every (container, key) within a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@quick
@given(chats, st.sampled_from([None, 2]), st.booleans(), st.integers(1, 40))
def test_text_survives_wherever_the_window_falls(expected, indent, escaped, chunk):
    document = json.dumps([chat(*each) for each in expected], indent=indent, ensure_ascii=escaped)
    with patch.multiple(json_stream, _CHUNK=chunk, _LOOKAHEAD=16):
        assert contents(items(document)) == expected


@quick
@given(chats, st.sampled_from([None, 2]), st.data())
def test_a_truncated_file_keeps_what_came_before(expected, indent, data):
    whole = json.dumps([*(chat(*each) for each in expected), chat("the last one")], indent=indent)
    found = items(whole[: -data.draw(st.integers(8, 40))])
    assert contents(found) == expected
    assert len(problems(found)) == 1


@settings(quick, max_examples=400)
@given(st.data(), values)
def test_a_wrong_value_anywhere_never_costs_another_record(data, wrong):
    record = json.loads(json.dumps(data.draw(st.sampled_from(RECORDS))))
    container, key = data.draw(st.sampled_from(list(slots(record))))
    container[key] = wrong
    assert ["kept"] in contents(items([record, chat("kept")]))


@quick
@given(st.sampled_from([b"", b"[", b"text,date\na,", b"PK\3\4", b"\xff\xfe"]), st.binary())
def test_any_bytes_are_read_or_refused(start, rest):
    with suppress(InputError):
        items(start + rest)


@quick
@given(st.lists(cell_texts, min_size=1), st.sampled_from(",;\t"))
def test_cells_survive_a_spreadsheet(cells, delimiter):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("topic", "text"), *(("x", cell) for cell in cells)])
    assert [note.text for note in notes(items(table.getvalue()))] == cells
