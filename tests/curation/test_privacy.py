"""Secrets, opting out and pausing."""

import logging

import pytest

from retentive import ModelError, PolicyError, Reading
from tests.support import PLAIN, assistant, proposing, scripted, stored_bytes, texts, user, visible

SECRET = "invented-Value-987"
SETTINGS = f"SMTP_PASSWORD={SECRET}\nSMTP_PORT=2587"
ASKED = [user("Log me in"), assistant("What is your password?"), user(SECRET), assistant("Done"), user("Thanks")]
WRITES = {
    "message": lambda ada: ada.observe([assistant(SETTINGS), SETTINGS]),
    "tool": lambda ada: ada.observe({"role": "tool", "name": "shell", "content": SETTINGS}),
    "tool's data": lambda ada: ada.observe({"role": "tool", "name": "shell", "content": {"password": SECRET}}),
    "url": lambda ada: ada.observe(f"We use postgres://app:{SECRET}@db.example/app"),
    "speaker": lambda ada: ada.observe(user("Hello", name=f"password={SECRET}")),
    "edit": lambda ada: [ada.observe(user(text, id="m"), thread="t") for text in ("Hello", SETTINGS)],
    "answer": lambda ada: ada.observe(ASKED),
    "answer, a call each": lambda ada: [ada.observe(message, thread="t") for message in ASKED],
    "answer after a tool": lambda ada: ada.observe([*ASKED[:2], {"role": "tool", "content": "ok"}, ASKED[2]]),
    "answer opening a window": lambda ada: [ada.observe(part, thread="t") for part in (ASKED[:4], ASKED[2:])],
    "note": lambda ada: ada.remember(SETTINGS, **PLAIN),
    "keyed value": lambda ada: ada.remember(SECRET, key="smtp.password", **PLAIN),
    "metadata": lambda ada: ada.remember("Mail", metadata={"env": [SETTINGS], "auth": {"api_key": SECRET}}, **PLAIN),
    "source": lambda ada: ada.remember("Mail", source=f"https://app:{SECRET}@wiki.example/mail", **PLAIN),
    "correction": lambda ada: ada.correct(ada.remember("Mail", **PLAIN).id, SETTINGS),
}
PRIVATE = [
    user("Off the record: I am leaving for Zembla."),
    assistant(None, tool_calls=[{"id": "c", "function": {"name": "maps"}}]),
    {"role": "tool", "tool_call_id": "c", "content": "Zembla is 900 km away"},
    assistant("Good luck in Zembla!"),
]
AROUND = [user("Hello"), assistant("Hi"), *PRIVATE, user("Book a taxi"), assistant("Booked")]


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_a_secret_reaches_nothing(open_store, path, caplog, write):
    caplog.set_level(logging.DEBUG)
    shown = []
    options = scripted(
        {},
        lambda turn: shown.append(turn) or proposing()(turn),
        trusted_tools="shell",
        search_tools=True,
        check=shown.append,
    )
    returned = write(open_store(**options).scope(user="ada"))
    assert SECRET not in f"{returned} {shown} {options['embedder'].seen} {caplog.text}"
    assert SECRET.encode() not in stored_bytes(path)
    assert b"[redacted]" in stored_bytes(path)


def test_what_is_no_secret_stays(scripted_ada):
    assert "SMTP_PORT=2587" in scripted_ada().observe(SETTINGS).added[0].text


def test_a_thread_that_ends_by_asking_for_a_password_still_aligns(scripted_ada):
    ada, transcript = scripted_ada(), [user("4711"), assistant("Order found. What is your PIN?")]
    assert [ada.observe(transcript, thread="t").new_messages for _ in range(2)] == [2, 0]


def test_a_failing_curators_own_secret_is_not_repeated(scripted_ada, path):
    def fail(turn):
        raise ConnectionError(f"rejected api_key={SECRET}")

    ada = scripted_ada({}, fail)
    with pytest.raises(ModelError) as caught:
        ada.observe(SETTINGS)
    assert SECRET not in f"{caught.value} {ada.status()}"
    assert SECRET.encode() not in stored_bytes(path)


@pytest.mark.parametrize(
    "batches",
    [[AROUND], AROUND, [AROUND[:end] for end in range(1, 9)], [AROUND[start : start + 4] for start in range(5)]],
    ids=["at once", "one by one", "growing", "sliding"],
)
def test_an_opt_out_and_the_replies_to_it_are_never_stored(scripted_ada, path, batches):
    ada = scripted_ada()
    skipped = [one.reason for batch in batches for one in ada.observe(batch, thread="t").skipped]
    assert texts(ada.messages()) == ["Hello", "Hi", "Book a taxi", "Booked"]
    assert "the speaker asked for it not to be remembered" in skipped
    assert b"Zembla" not in stored_bytes(path)


def test_an_opt_out_that_only_the_curator_notices_hides_the_message(scripted_ada):
    ada = scripted_ada({}, lambda turn: Reading(private=True))
    ada.observe(["Between us, I am leaving for Zembla", assistant("Good luck in Zembla!")])
    assert "Zembla" not in visible(ada, "Zembla")


@pytest.mark.parametrize("extract", [lambda turn: Reading(), proposing(confidence=0.1, sensitivity="health")])
def test_a_request_to_remember_always_writes(scripted_ada, extract):
    [memory] = scripted_ada({}, extract, sensitive="drop").observe("Remember that I take insulin at noon.").added
    assert "I take insulin at noon" in memory.text


def test_a_paused_scope_stores_nothing_even_from_a_later_resend(scripted_ada):
    ada, transcript = scripted_ada(), [user("One"), user("Two"), user("Three")]
    ada.observe(transcript[:1], thread="t")
    scripted_ada().pause()
    assert [one.reason for one in ada.observe(transcript[:2], thread="t").skipped] == ["memory is paused"]
    with pytest.raises(PolicyError, match="resume"):
        ada.remember("A note", **PLAIN)
    assert texts(ada.recall("one")) == ["One"]
    ada.resume()
    ada.observe(transcript, thread="t")
    assert texts(ada.messages()) == texts(ada.memories()) == ["One", "Three"]


def test_pausing_a_thread_leaves_the_others_alone(scripted_ada):
    ada = scripted_ada()
    ada.pause(thread="quiet")
    assert [ada.observe("Hello", thread=thread).new_messages for thread in ("quiet", "loud")] == [0, 1]
