"""Every shape of message, the limits, and bad input."""

from itertools import repeat
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive import InputError, checks
from tests.support import PLAIN, assistant, day, scripted, user


def sdk(**fields):
    return SimpleNamespace(model_dump=lambda: fields)


def nested(depth):
    return {"inner": nested(depth - 1)} if depth else 1


IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
SHAPES = {
    "string": ("Hi", [("user", None, "Hi")]),
    "named": (user("Hi", name="Mo"), [("user", "Mo", "Hi")]),
    "developer": ({"role": "developer", "content": "Be brief"}, [("system", None, "Be brief")]),
    "text and image": (user([{"type": "text", "text": "A"}, IMAGE, "B"]), [("user", None, "A\nB")]),
    "image alone": (user([IMAGE]), []),
    "nothing": ([], []),
    "refusal": (assistant(None, refusal="No"), [("assistant", None, "No")]),
    "refusal part": (assistant([{"type": "refusal", "refusal": "No"}]), [("assistant", None, "No")]),
    "sdk message": (sdk(role="assistant", content="Hi"), [("assistant", None, "Hi")]),
    "sdk blocks": (
        assistant([sdk(type="thinking", thinking="Hm"), sdk(type="text", text="Hi")]),
        [("assistant", None, "Hi")],
    ),
    "langchain": (
        [sdk(type="human", content="A"), sdk(type="ai", content="B")],
        [("user", None, "A"), ("assistant", None, "B")],
    ),
    "tool's data": ({"role": "tool", "name": "add", "content": {"sum": 3}}, [("tool", "add", '{"sum": 3}')]),
    "openai tool": (
        [
            assistant(None, tool_calls=[sdk(id="c", function={"name": "add"})]),
            {"role": "tool", "tool_call_id": "c", "content": "3"},
        ],
        [("tool", "add", "3")],
    ),
    "anthropic tool": (
        [
            assistant([{"type": "tool_use", "id": "c", "name": "add", "input": {}}]),
            user([{"type": "tool_result", "tool_use_id": "c", "content": "3"}, {"type": "text", "text": "Thanks"}]),
        ],
        [("tool", "add", "3"), ("user", None, "Thanks")],
    ),
    "responses": (
        [
            {"type": "reasoning"},
            {"type": "function_call", "call_id": "c", "name": "add"},
            {"type": "function_call_output", "call_id": "c", "output": "3"},
        ],
        [("tool", "add", "3")],
    ),
    "call without an id": ([assistant(None, tool_calls=[{"function": {"name": "add"}}]), "Hi"], [("user", None, "Hi")]),
}
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "user", "tool", "text", "tool_result"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["type", "text", "content", "id", "name", "function"]), inner, max_size=3)
    ),
    max_leaves=6,
)


@pytest.fixture
def db(open_store):
    return open_store(**scripted())


@pytest.mark.parametrize(("messages", "stored"), SHAPES.values(), ids=SHAPES)
def test_message_shapes(ada, messages, stored):
    assert ada.observe(messages, curate="never").new_messages == len(stored)
    assert [(one.role, one.speaker, one.text) for one in ada.messages()] == stored


@pytest.mark.parametrize(
    "bad",
    [None, 7, b"Hi", {}, {"role": "user"}, {"content": "Hi"}, {"role": "wizard", "content": "Hi"}, user(7), user([7]),
     user("Hi", at="soon"), user("Hi", at=17), user("Hi", id=""), user("Hi", name=7), ["Hi"],
     user("x" * (checks.MESSAGE_LENGTH + 1))],
    ids=range(15),
)  # fmt: skip
def test_a_bad_message_is_named_and_nothing_is_stored(db, ada, bad):
    with pytest.raises(InputError, match="Message 2"):
        ada.observe(["Fine", bad])
    assert db.scopes() == []


@settings(max_examples=150)
@given(
    st.dictionaries(st.sampled_from(["content", "tool_calls", "type", "name", "tool_call_id", "refusal"]), json_values)
)
def test_any_json_is_stored_or_refused_in_our_own_words(ada, fields):
    try:
        outcome = ada.observe({"role": "tool"} | fields, curate="never")
    except InputError as error:
        assert "Message 1" in str(error)
    else:
        assert outcome.new_messages + len(outcome.skipped) >= 1


@pytest.mark.parametrize("options", [{"thread": ""}, {"thread": ["t"]}, {"at": "03/04/25"}, {"curate": True}])
def test_bad_options_to_observe(ada, options):
    with pytest.raises(InputError, match=next(iter(options))):
        ada.observe("Hi", **options)


def test_an_endless_batch_is_refused(ada):
    with pytest.raises(InputError, match="several calls"):
        ada.observe(repeat("Hi"))


@pytest.mark.parametrize(
    "options",
    [{"text": " "}, {"text": None}, {"text": "x" * (checks.MEMORY_LENGTH + 1)}, {"kind": "rumour"}, {"key": ""},
     {"importance": 2}, {"importance": 10**400}, {"confidence": float("nan")}, {"confidence": True}, {"origin": "me"},
     {"at": "0001-01-01T00:00+14:00"}, {"expires_at": 3}, {"pinned": "no"}, {"readers": [""]}, {"source": 3},
     {"link": "abc"}, {"metadata": []}, {"metadata": {1: 2}}, {"metadata": {"a": {1}}}, {"metadata": nested(40)},
     {"metadata": {"a": float("inf")}}, {"metadata": {"a": "x" * checks.METADATA_SIZE}}],
    ids=lambda options: next(iter(options)),
)  # fmt: skip
def test_bad_arguments_to_remember(db, ada, options):
    with pytest.raises(InputError, match=next(iter(options))):
        ada.remember(**{"text": "A note"} | PLAIN | options)
    assert db.scopes() == []


def test_metadata_that_holds_itself_is_refused(ada):
    loop = {}
    loop["left"] = loop["right"] = loop
    with pytest.raises(InputError, match="metadata"):
        ada.remember("A note", metadata=loop, **PLAIN)


def test_every_field_comes_back_as_given(ada, open_store):
    fields = {
        "kind": "decision", "key": "db.engine", "importance": 0.9, "confidence": 0.8, "origin": "verified",
        "expires_at": day(900), "happened_at": day(1), "pinned": True, "readers": ("dev",), "reconcile": False,
        "metadata": {"tags": ["a", 1.5, None], "deep": nested(20)}, "entities": ("billing", "ledger"),
        "link": ("billing", "uses", "ledger"),
    }  # fmt: skip
    written = ada.remember("  Two facts. Kept whole!\n", at="2025-02-01T09:00:00+05:30", source="adr/7", **fields)
    memory = open_store().scope(user="ada", roles="dev").get(written.id)
    assert memory == written
    assert {name: getattr(memory, name) for name in fields} == fields
    assert (memory.text, memory.sources[0].reference) == ("  Two facts. Kept whole!\n", "adr/7")
    assert memory.valid_from.isoformat() == "2025-02-01T09:00:00+05:30"
    assert list(ada.messages()) == []


def test_messages_may_come_from_a_generator(ada):
    assert ada.observe((text for text in "AB"), curate="never").new_messages == 2
