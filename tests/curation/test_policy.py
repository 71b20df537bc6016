"""The model proposes, the policy decides, and raw history obeys."""

from datetime import timedelta

import pytest

from retentive import InputError, Policy, PolicyError, Proposal, Reading
from tests.support import PLAIN, assistant, day, proposing, scripted, stored_bytes, texts, user, visible

ILL = "I have lupus"
PASSPORT = "My passport number is 533380006"
SAID = f"The train is late. {ILL}."


def finds_illness(turn):
    return Reading([Proposal(text=ILL, quote=ILL, sensitivity="health")] if ILL in turn.text else [])


def fate(outcome):
    return "keep" if outcome.added else "review" if outcome.pending else "drop"


@pytest.mark.parametrize(
    "options",
    [{"sensitive": "hide"}, {"sensitive": None}, {"inferred": None}, {"identifiers": ""}, {"min_confidence": 2},
     {"check": "drop"}, {"retention": {"rumour": timedelta(1)}}, {"retention": {"fact": 30}}, {"retention": ["fact"]},
     {"keep_messages": timedelta(0)}, {"keep_messages": None}, {"max_memories": 0}, {"trusted_tools": [None]},
     {"search_tools": "no"}],
    ids=str,
)  # fmt: skip
def test_a_bad_option_is_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Policy(**options)


@pytest.mark.parametrize("action", ["keep", "review", "drop"])
@pytest.mark.parametrize(
    ("option", "text", "fields"),
    [("sensitive", ILL, {"sensitivity": "health"}), ("sensitive", PASSPORT, {}),
     ("identifiers", PASSPORT, {"sensitivity": "identifier"}),
     ("inferred", "I like maps", {"origin": "inferred"})],
)  # fmt: skip
def test_each_action_is_obeyed(scripted_ada, option, text, fields, action):
    assert fate(scripted_ada({}, proposing(**fields), **{option: action}).observe(text)) == action


@pytest.mark.parametrize(("sensitive", "identifiers"), [("drop", "keep"), ("keep", "drop")])
def test_the_stricter_rule_wins_when_both_apply(scripted_ada, sensitive, identifiers):
    ada = scripted_ada({}, proposing(sensitivity="health"), sensitive=sensitive, identifiers=identifiers)
    assert fate(ada.observe(f"{ILL} and my NHS number is 943 476 5919")) == "drop"


@pytest.mark.parametrize(("least", "expected"), [(0.6, "keep"), (0.61, "review")])
def test_low_confidence_waits(scripted_ada, least, expected):
    assert fate(scripted_ada({}, proposing(confidence=0.6), min_confidence=least).observe("I like maps")) == expected


@pytest.mark.parametrize(
    ("answer", "expected"), [(None, "keep"), (True, "keep"), (False, "drop"), ("review", "review")]
)
def test_the_applications_check_binds_even_a_request_to_remember(scripted_ada, answer, expected):
    assert fate(scripted_ada(check=lambda memory: answer).observe("Remember that I like maps")) == expected


@pytest.mark.parametrize("check", [lambda memory: 1 / 0, lambda memory: "perhaps"])
def test_a_broken_check_lets_nothing_through(scripted_ada, check):
    ada = scripted_ada(check=check)
    with pytest.raises(PolicyError, match="messages are saved"):
        ada.observe("I like maps")
    with pytest.raises(PolicyError, match=r"Policy\.check"):
        ada.remember("I like maps", **PLAIN)
    assert (list(ada.memories(status="all")), len(ada.status().failed_jobs)) == ([], 1)


def test_remember_raises_when_the_policy_drops_it(scripted_ada, path):
    with pytest.raises(PolicyError, match="identifier") as caught:
        scripted_ada(identifiers="drop").remember(PASSPORT)
    assert "533380006" not in str(caught.value)
    assert b"533380006" not in stored_bytes(path)


def test_retention_is_a_ceiling_counted_from_when_it_was_said(scripted_ada, clock):
    ada = scripted_ada(retention={"fact": timedelta(days=300), "lesson": timedelta.max})
    [observed] = ada.observe("The lift is broken", at=day(0)).added
    assert observed.expires_at == ada.remember("A note", at=day(0), expires_at=day(999), **PLAIN).expires_at == day(300)
    assert ada.remember("Oil the lift", kind="lesson", importance=0.5).expires_at is None
    clock.now = day(300)
    assert ada.get(observed.id).status == "expired"
    assert "broken" not in visible(ada, "lift broken")


def test_messages_past_their_time_go_and_their_memories_stay(open_store, clock):
    db = open_store(**scripted({}, finds_illness, keep_messages=timedelta(days=7)))
    ada = db.scope(user="ada")
    ada.observe(SAID)
    clock.advance(days=8)
    assert visible(ada, "train") == ILL
    db.maintain()
    assert (db.status().messages, ada.recall("lupus")[0].memory.sources[0].quote) == (0, ILL)


def test_without_raw_history_only_memories_remain(scripted_ada, path):
    ada, transcript = scripted_ada({}, finds_illness, keep_messages=False), [SAID, assistant("Which train?")]
    ada.observe(transcript, thread="t", curate="later")
    assert visible(ada, "train") == ""
    for _ in range(2):
        ada.observe(transcript, thread="t")
    assert (visible(ada, "train"), [len(memory.sources) for memory in ada.memories()]) == (ILL, [1])
    assert b"train" not in stored_bytes(path)


def test_max_memories_is_kept_by_maintenance(open_store):
    db = open_store(**scripted(max_memories=2))
    for number, importance in enumerate([0.6, 0.1, 0.7]):
        db.scope(user="ada").remember(f"Note {number}", kind="fact", importance=importance)
    db.maintain()
    assert texts(db.scope(user="ada").memories()) == ["Note 0", "Note 2"]


@pytest.mark.parametrize("search_tools", [False, True])
def test_only_users_and_trusted_tools_state_facts(scripted_ada, search_tools):
    ada = scripted_ada(trusted_tools="crm", search_tools=search_tools)
    others = [("system", "crm"), ("assistant", "crm"), ("tool", "web"), ("tool", "c"), ("tool", "crm")]
    outcome = ada.observe([{"role": role, "name": name, "content": f"From {role} {name}"} for role, name in others])
    assert [(memory.text, memory.origin) for memory in outcome.added] == [("From tool crm", "verified")]
    found = texts(ada.recall("from"))
    assert ("From tool web" in found, "From system crm" in found) == (search_tools, False)


@pytest.mark.parametrize(
    "fields",
    [{"text": "Ines owns a vineyard", "quote": "Ines owns a vineyard"}, {"text": "Ines owns a vineyard"}, {"quote": ""},
     {"text": "Needs 45 seconds"}, {"text": "Swims on Sundays"}],
)  # fmt: skip
def test_what_the_message_does_not_say_is_skipped(scripted_ada, fields):
    ada = scripted_ada({}, proposing(**fields))
    outcome = ada.observe([assistant("You could swim on Sundays."), "Hold on a second"])
    assert (outcome.added, outcome.pending) == ([], [])
    assert "unsupported" in outcome.skipped[0].reason


def test_a_curators_own_words_never_reach_the_audit_log(scripted_ada):
    ada = scripted_ada({}, proposing(sensitivity="has lupus"), sensitive="review")
    assert fate(ada.observe(ILL)) == "review"
    assert "lupus" not in str(list(ada.audit()))


@pytest.mark.parametrize("together", [True, False])
def test_held_words_and_their_echo_show_only_once_approved(scripted_ada, together):
    ada = scripted_ada({}, finds_illness, sensitive="review")
    rest = [{"role": "tool", "content": "ok"}, assistant("Sorry about the lupus. Take the bus.")]
    for batch in [[SAID, *rest]] if together else [SAID, rest]:
        ada.observe(batch, thread="t")
    shown = visible(ada, "lupus")
    assert ("lupus" in shown, "train" in shown, "bus" in shown) == (False, True, True)
    ada.approve(next(ada.memories(status="pending")).id)
    assert texts(ada.messages())[0] == SAID


def test_a_rejected_memory_does_not_return_on_reimport(scripted_ada):
    ada = scripted_ada({}, finds_illness, sensitive="review")
    ada.reject(ada.observe(SAID).pending[0].id)
    assert ada.observe(SAID).pending == []
    assert "lupus" not in visible(ada, "lupus")


@pytest.mark.parametrize("control", ["archive", "forget"])
def test_a_span_goes_with_its_memory(scripted_ada, control):
    ada = scripted_ada({}, finds_illness)
    getattr(ada, control)(ada.observe(SAID).added[0].id)
    shown = visible(ada, "lupus")
    assert ("lupus" in shown, "train" in shown) == (False, True)


def test_the_words_behind_a_correction_are_outdated(scripted_ada):
    ada = scripted_ada({}, finds_illness)
    ada.correct(ada.observe(SAID).added[0].id, "I have eczema")
    first, *rest = ada.recall(ILL)
    assert first.text == "I have eczema"
    assert all(hit.outdated for hit in rest)


@pytest.mark.parametrize("ends", [[2, 2], [1, 2, 2]], ids=["together", "reply later"])
def test_dropped_words_are_unsearchable_then_erased(open_store, path, ends):
    ada = open_store(**scripted({}, finds_illness, sensitive="drop")).scope(user="ada")
    transcript = [user(f"i have lupus. {SAID} {ILL}!", id="1"), assistant("Sorry about the lupus.", id="2")]
    ada.observe(transcript[: ends[0]], thread="t", curate="later")
    assert visible(ada, "lupus") == ""
    for end in ends:
        ada.observe(transcript[:end], thread="t")
    assert "train" in visible(ada, "train")
    assert b"lupus" not in stored_bytes(path)
