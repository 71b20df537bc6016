"""Every way in reads a message alike: `observe`, an import, a hook and `reflect`."""

import pytest

from retentive.integrations import loop
from tests.support import assistant, scripted, user
from tests.transfer.helpers import load

ASKED, RESULT, ANSWER = "Build it", "Error: no rule for all", "It failed"
PICTURE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
ARGUMENTS = {"command": "make"}
FUNCTION = {"name": "shell", "arguments": '{"command": "make"}'}
CALL = assistant(None, tool_calls=[{"id": "c", "type": "function", "function": FUNCTION}])


def part(kind, text):
    return {"type": kind, "text": text}


def tool(content):
    return {"role": "tool", "tool_call_id": "c", "content": content}


SHAPES = {
    "chat completions": [user(ASKED), CALL, tool(RESULT), assistant(ANSWER)],
    "typed parts": [user([part("text", ASKED), PICTURE]), CALL, tool([part("text", RESULT)]), assistant(ANSWER)],
    "bare parts": [user([ASKED]), CALL, tool([{"text": RESULT}]), assistant([{"text": ANSWER}])],
    "a lone part": [user(part("text", ASKED)), CALL, tool(part("text", RESULT)), assistant(ANSWER)],
    "a refusal": [user(ASKED), CALL, tool(RESULT), assistant(None, refusal=ANSWER)],
    "a refusal part": [user(ASKED), CALL, tool(RESULT), assistant([{"type": "refusal", "refusal": ANSWER}])],
    "other names for roles": [
        {"role": "Human", "content": ASKED},
        CALL,
        tool(RESULT) | {"role": "function"},
        {"role": " AI ", "content": ANSWER},
    ],
    "responses": [
        user([part("input_text", ASKED)], type="message"),
        {"type": "reasoning", "summary": []},
        {"type": "function_call", "id": "fc", "call_id": "c", **FUNCTION},
        {"type": "function_call_output", "call_id": "c", "output": RESULT},
        assistant([part("output_text", ANSWER)], type="message"),
    ],
    "responses with custom and built-in tools": [
        user(ASKED),
        {"type": "web_search_call", "id": "ws", "status": "completed"},
        {"type": "custom_tool_call", "call_id": "c", "name": "shell", "input": "make"},
        {"type": "custom_tool_call_output", "call_id": "c", "output": RESULT},
        assistant(ANSWER),
    ],
    "anthropic": [
        user(ASKED),
        assistant([{"type": "tool_use", "id": "c", "name": "shell", "input": ARGUMENTS}]),
        user([{"type": "tool_result", "tool_use_id": "c", "content": [part("text", RESULT)], "is_error": True}]),
        assistant([{"type": "thinking", "thinking": "Hm"}, part("text", ANSWER)]),
    ],
    "langchain": [
        {"type": "human", "content": ASKED},
        {"type": "ai", "content": "", "tool_calls": [{"id": "c", "name": "shell", "args": ARGUMENTS}]},
        {"type": "tool", "tool_call_id": "c", "content": RESULT},
        {"type": "ai", "content": ANSWER},
    ],
}


@pytest.fixture
def db(open_store):
    return open_store(**scripted())


def stored(scope):
    return [(message.role, message.speaker, message.text) for message in scope.messages()]


@pytest.mark.parametrize("messages", SHAPES.values(), ids=SHAPES)
def test_every_way_in_reads_the_same_text(db, messages):
    observed, imported, hooked, reflected = (db.scope(user=name) for name in "abcd")
    whole = [("user", None, ASKED), ("tool", "shell", RESULT), ("assistant", None, ANSWER)]

    observed.observe(messages, curate="never")
    assert load(db, [messages], into=imported, curate="never").problems == []
    assert stored(observed) == stored(imported) == whole

    loop.complete(hooked, messages, lambda prompt: "", curate="never")
    assert stored(hooked) == [whole[0], whole[2]]

    assert f"shell: make failed with “{RESULT}”" in reflected.reflect(ASKED, False, steps=messages).text


def test_a_tools_data_is_kept_as_json_but_never_by_a_hook(db, ada):
    messages = [user(ASKED), CALL, tool({"id": "c", "name": "Bob"}), user([{"toolResult": RESULT}])]
    load(db, [messages], into=ada, curate="never")
    assert stored(ada)[1] == ("tool", "shell", '{"id": "c", "name": "Bob"}')
    loop.complete(bo := db.scope(user="bo"), messages, lambda prompt: ANSWER, curate="never")
    assert stored(bo) == [("user", None, ASKED), ("assistant", None, ANSWER)]


def test_the_ids_that_an_import_makes_up_never_change(db, ada):
    """Stores hold them, and a second import knows its messages by them."""
    opening = [{"role": "developer", "content": "Be brief", "name": 7, "speaker": "Mo", "timestamp": 1_700_000_000}]
    shapes = ("anthropic", "responses", "a refusal", "a refusal part", "other names for roles")
    load(db, [opening + [message for name in shapes for message in SHAPES[name]]], into=ada, curate="never")
    last = list(ada.messages())[-1]
    assert (last.thread, last.id) == ("chat-c9761183dd1e72e962bf0abe", "aacc4be070384a2c")
