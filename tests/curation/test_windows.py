"""What a curator is shown, and what becomes of the assistant's words."""

import pytest

from retentive import ModelError, Reading
from tests.support import PLAIN, assistant, day, scripted, texts, user

ASKS, YES, BOOKED, SEAT = "Do you keep bees?", "Yes, three hives", "I booked the ferry", "ferry booked: seat 14"
OSLO, LISBON, CLINIC = "I live in Oslo", "I live in Lisbon", "My clinic is Quillwater"
ECHO = "I rang Quillwater"
SCRIPT = {
    YES: {"borrows": ASKS},
    BOOKED: {"kind": "event", "evidence": SEAT},
    **{text: {} for text in (OSLO, LISBON, CLINIC, ECHO)},
}


@pytest.fixture
def db(open_read):
    return open_read()


def tool(content):
    return {"role": "tool", "name": "ferries", "content": content}


def send(scope, said, *, singly):
    for batch in [[message] for message in said] if singly else [said]:
        scope.observe(batch, thread="t")


def holding(action):
    return {"check": lambda memory: action if memory.text == CLINIC else "keep"}


@pytest.mark.parametrize("singly", [False, True])
def test_a_window_leads_up_to_what_is_new(ada, reader, singly):
    ada.observe("In another thread", thread="other")
    send(ada, [{"role": "system", "content": "Be brief"}, user("Hello"), assistant(ASKS), user(YES)], singly=singly)
    assert texts(reader.windows[-1].turns) == ["Hello", ASKS, YES]
    assert [list(window.unread) for window in reader.windows[1:]] == ([[0], [1], [2]] if singly else [[0, 1, 2]])
    [memory] = ada.memories()
    assert (memory.text, memory.sources[0].quote, len(memory.context)) == (f"{ASKS} … {YES}", YES, 1)


def test_a_curator_of_single_turns_gets_only_what_people_say(open_store):
    turns = []
    ada = open_store(**scripted(extract=lambda turn: turns.append(turn) or Reading())).scope(user="ada")
    ada.observe([assistant(ASKS), *(tool(f"result {number}") for number in range(14)), user(YES)])
    assert [(turn.previous, turn.text) for turn in turns] == [(ASKS, YES)]


def test_a_retry_reads_each_alone_and_still_in_context(db, ada, reader):
    reader.broken = True
    with pytest.raises(ModelError):
        ada.observe([assistant(ASKS), user(YES)])
    reader.broken = False
    db.maintain(jobs_only=True)
    assert [len(window.unread) for window in reader.windows] == [1, 1]
    assert texts(ada.memories()) == [f"{ASKS} … {YES}"]


@pytest.mark.parametrize(
    "fields", [{"context": [3]}, {"due": "Friday"}, {"verdicts": {OSLO: "wins"}}, {"attribute": "x"}]
)
def test_a_malformed_proposal_stays_on_its_job(ada, reader, fields):
    reader.script[OSLO] = fields
    with pytest.raises(ModelError):
        ada.observe(OSLO)
    assert len(ada.status().failed_jobs) == 1


def test_what_is_known_leaves_out_what_has_readers_and_verdicts_are_taken(db, reader):
    ada = db.scope(user="ada", roles="hr")
    ada.remember("I live on a low salary", readers="hr", **PLAIN)
    ada.observe(OSLO)
    reader.script[LISBON] = {"verdicts": {OSLO: "replaces"}}
    assert reader.windows[-1].known().statements == [OSLO]
    assert texts(ada.observe(LISBON).superseded) == [OSLO]


@pytest.mark.parametrize(("tools", "policy"), [(0, {}), (20, {}), (0, {"keep_messages": False})])
def test_what_the_assistant_did_rests_on_the_tools_result(open_read, tools, policy):
    ada = open_read(**policy).scope(user="ada")
    steps = [tool(f"step {number}") for number in range(tools)]
    [memory] = ada.observe([user("Book the ferry"), *steps, tool(SEAT), assistant(BOOKED)]).added
    assert (memory.speaker, [source.supports for source in memory.sources]) == ("assistant", [False, True])
    assert policy or memory.sources[1].quote == SEAT


@pytest.mark.parametrize(("forgotten", "left"), [("result", [BOOKED]), ("reply", [])])
def test_a_memory_goes_with_its_last_source_that_states_it(ada, forgotten, left):
    ada.observe([tool(SEAT) | {"id": "result"}, assistant(BOOKED, id="reply")])
    ada.forget(forgotten)
    assert texts(ada.memories(status="all")) == left


@pytest.mark.parametrize("verdict", ["replaces", "duplicate", "completes"])
@pytest.mark.parametrize("order", [1, -1])
def test_the_assistant_never_retires_or_merges_with_a_persons_memory(ada, reader, verdict, order):
    reader.verdicts[OSLO, f"assistant: {LISBON}"] = verdict
    for message in [user(OSLO, at=day(1)), assistant(LISBON, at=day(2)), assistant(OSLO, at=day(3))][::order]:
        ada.observe(message)
    [own] = (memory for memory in ada.memories() if memory.speaker is None)
    assert (own.text, len(own.sources)) == (OSLO, 1)


@pytest.mark.parametrize("singly", [False, True])
@pytest.mark.parametrize("kept", [True, False])
@pytest.mark.parametrize("action", ["review", "drop", "private"])
def test_the_assistant_never_echoes_what_is_hidden(open_read, reader, singly, kept, action):
    if action == "private":
        reader.script[CLINIC] = action
    ada = open_read(keep_messages=kept, **holding(action)).scope(user="ada")
    send(ada, [user(CLINIC), assistant(f"{ECHO}.")], singly=singly)
    assert (texts(ada.memories()), ada.status().queued_jobs) == ([], 0)


@pytest.mark.parametrize("singly", [False, True])
def test_nor_does_it_later_in_the_conversation(open_read, singly):
    ada = open_read(**holding("review")).scope(user="ada")
    said = [user(CLINIC), assistant("One moment."), user("Go on"), assistant(f"{ECHO}. {BOOKED}.")]
    send(ada, said, singly=singly)
    assert texts(ada.memories()) == [BOOKED]


def test_nor_what_was_hidden_while_it_was_read(ada, reader):
    [memory] = ada.observe(CLINIC, thread="t").added
    reader.meanwhile = lambda: ada.archive(memory.id)
    assert ada.observe(assistant(ECHO), thread="t").added == []


def test_a_reply_that_is_edited_while_it_is_read_is_read_again(ada, reader):
    reader.meanwhile = lambda: ada.observe(assistant(BOOKED, id="a"), thread="t", curate="later")
    assert texts(ada.observe(assistant("Working", id="a"), thread="t").added) == [BOOKED]
