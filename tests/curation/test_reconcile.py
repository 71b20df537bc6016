"""Merging, superseding and linking, with scripted verdicts."""

from itertools import count, permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from retentive import ModelError, Proposal, Reading
from tests.support import PLAIN, day, scripted, texts

CITIES = [f"I live in {city}" for city in "Oslo Lisbon Quito Perth Turin Accra Hanoi Riga Cork Lima".split()]
OSLO, LISBON, QUITO = CITIES[:3]
MOVES = dict.fromkeys(permutations(CITIES, 2), "replaces")
_users = (f"user{number}" for number in count())


def arrivals(values):
    """Statements, one a day, in any order."""
    return values.flatmap(lambda said: st.permutations(list(enumerate(said))))


def history(scope):
    found = {memory.id: memory for memory in scope.memories(status="all")}
    return sorted(
        (one.valid_from, one.valid_until, one.text, one.status, [found[id].text for id in one.replaces])
        for one in found.values()
    )


def expected_history(statements):
    changes = []
    for number, text in sorted(statements):
        if not changes or changes[-1][1] != text:
            changes.append((day(number), text))
    ends = [start for start, _ in changes[1:]] + [None]
    replaced = [[]] + [[text] for _, text in changes[:-1]]
    return [
        (start, end, text, "superseded" if end else "active", old)
        for (start, text), end, old in zip(changes, ends, replaced, strict=True)
    ]


@pytest.fixture
def db(open_store):
    return open_store(**scripted(MOVES))


repeating = st.lists(st.sampled_from(CITIES[:3]), min_size=2, max_size=7)


@settings(max_examples=30)
@given(arrivals(repeating), st.booleans())
@example([(0, OSLO), (2, OSLO), (4, OSLO), (1, LISBON), (3, QUITO)], False)
def test_a_keys_history_is_the_same_in_any_order(db, statements, sourced):
    scope = db.scope(user=next(_users))
    for number, text in statements:
        scope.remember(text, key="home", at=day(number), source="crm" if sourced else None, **PLAIN)
    assert history(scope) == expected_history(statements)
    assert scope.get(key="home").text == max(statements)[1]


@settings(max_examples=20)
@given(arrivals(repeating | st.just(CITIES)))
def test_a_judged_chains_history_is_the_same_in_any_order(db, statements):
    scope = db.scope(user=next(_users))
    for number, text in statements:
        scope.observe(text, at=day(number))
    assert history(scope) == expected_history(statements)
    for number, text in statements:
        [hit] = scope.recall("where I live", include="memories", as_of=day(number))
        assert hit.text == text
        assert day(number) in [source.at for source in hit.memory.sources]


def test_a_superseded_memory_keeps_its_dates_and_reason(ada):
    [old] = ada.observe(OSLO, at=day(0)).added
    outcome = ada.observe(LISBON, at=day(9))
    [ended], [new] = outcome.superseded, outcome.added
    assert (ended.id, ended.valid_from, ended.valid_until, new.replaces) == (old.id, day(0), day(9), (old.id,))
    assert "replaced" in ended.reason
    assert [(hit.text, hit.outdated) for hit in ada.recall(OSLO)] == [(LISBON, False), (OSLO, True)]
    assert ada.recall(OSLO, as_of=day(-1)) == []


def test_between_equal_times_the_second_wins(ada):
    ada.observe([OSLO, LISBON, OSLO, QUITO])
    assert texts(ada.memories()) == [QUITO]


def test_a_restored_memory_is_not_retired_again_by_a_repeat(ada):
    [old] = ada.observe(OSLO, at=day(0)).added
    ada.observe(LISBON, at=day(1))
    ada.restore(old.id)
    ada.observe(LISBON, at=day(2))
    assert texts(ada.memories()) == [OSLO, LISBON]


def test_replaces_needs_no_judge(ada):
    old = [ada.remember(text, **PLAIN).id for text in ("Tea at four", "Cake at five")]
    assert set(ada.remember("No more breaks", replaces=old, **PLAIN).replaces) == set(old)
    assert texts(ada.memories()) == ["No more breaks"]


def test_keys_are_exact_and_so_are_their_values(ada):
    for key, value in [("a.branch", "Main"), ("a.branch", "main"), ("A.branch", "dev"), ("a_b", "main")]:
        ada.remember(value, key=key, **PLAIN)
    assert {key: one.text for key, one in ada.profile().items()} == {
        "a.branch": "main",
        "A.branch": "dev",
        "a_b": "main",
    }
    assert texts(ada.memories(key_prefix="a.")) == ["main"]


def test_a_replacement_takes_over_the_key_and_the_pin(ada):
    ada.remember(OSLO, key="home", pinned=True, at=day(0), **PLAIN)
    ada.observe(LISBON)
    assert (ada.get(key="home").text, ada.get(key="home").pinned) == (LISBON, True)


def test_without_reconciling_nothing_merges_or_retires(ada):
    for _ in range(2):
        ada.remember(OSLO, reconcile=False, **PLAIN)
    ada.observe([OSLO, LISBON])
    ada.remember(QUITO, reconcile=False, **PLAIN)
    assert texts(ada.memories()) == [OSLO, OSLO, LISBON, QUITO]


@pytest.mark.parametrize("key", [None, "home"])
def test_an_inference_never_retires_a_statement(scripted_ada, key):
    ada = scripted_ada(MOVES, inferred="keep")
    stated = ada.remember(OSLO, key=key, at=day(0), **PLAIN)
    assert ada.remember(LISBON, key=key, at=day(1), origin="inferred", **PLAIN).conflicts == (stated.id,)
    assert texts(ada.profile().values()) == [OSLO] * bool(key)


def test_a_pending_memory_retires_nothing_until_it_is_approved(ada):
    ada.remember(OSLO, key="home", at=day(0), **PLAIN)
    pending, again = (ada.remember(LISBON, key="home", confidence=0.2, **PLAIN) for _ in range(2))
    assert (again.id, ada.get(key="home").text) == (pending.id, OSLO)
    ada.approve(pending.id)
    assert texts(ada.memories()) == [LISBON]


def test_separate_events_never_supersede(ada):
    for text in (OSLO, LISBON):
        ada.remember(text, kind="event", importance=0.5)
    assert texts(ada.memories()) == [OSLO, LISBON]


def test_one_speaker_never_retires_anothers_fact(ada):
    ada.observe(
        [{"role": "user", "name": name, "content": text} for name, text in [("Mo", OSLO), ("Jo", LISBON), ("Al", OSLO)]]
    )
    assert [memory.speaker for memory in ada.memories()] == ["Mo", "Jo", "Al"]


def test_what_one_message_says_is_true_together(scripted_ada):
    ada = scripted_ada(MOVES, lambda turn: Reading([Proposal(text=text, quote=text) for text in turn.text.split(". ")]))
    assert texts(ada.observe(f"{OSLO}. {LISBON}").added) == texts(ada.memories()) == [OSLO, LISBON]


def test_a_statement_that_seems_to_retire_many_is_only_linked(scripted_ada):
    ada = scripted_ada({(city, OSLO): "replaces" for city in CITIES})
    ada.observe(CITIES[1:5])
    outcome = ada.observe(OSLO)
    assert (outcome.superseded, len(outcome.added[0].conflicts)) == ([], 4)


def test_a_doubtful_pair_stays_active_and_linked(scripted_ada):
    ada = scripted_ada({(OSLO, LISBON): "conflicts"})
    first, second = ada.observe([OSLO, LISBON]).added
    assert (first.conflicts, second.conflicts) == ((second.id,), (first.id,))


def test_a_duplicate_adds_its_source_and_can_be_separated_again(scripted_ada):
    ada = scripted_ada({(OSLO, "In Oslo is where I live"): "duplicate"})
    ada.observe(OSLO, thread="a")
    [survivor] = ada.observe("In Oslo is where I live", thread="b").merged
    assert (survivor.text, [source.thread for source in survivor.sources]) == (OSLO, ["a", "b"])
    ada.restore(ada.explain(survivor.id).absorbed[0].id)
    assert [len(memory.sources) for memory in ada.memories()] == [1, 1]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"text": "Use port 80"}, {"text": "Use port 443"}),
        ({"metadata": {"site": "a"}}, {"metadata": {"site": "b"}}),
        ({"happened_at": day(1)}, {"happened_at": day(2)}),
        ({"readers": "ops"}, {}),
        ({"key": "a"}, {"key": "b"}),
        ({}, {"kind": "task"}),
    ],
)
def test_a_merge_that_would_lose_or_expose_something_is_not_made(scripted_ada, first, second):
    ada = scripted_ada({("Use port 80", "Use port 443"): "duplicate"})
    one, other = (ada.remember(**{"text": "Check the pump"} | PLAIN | fields) for fields in (first, second))
    assert one.id != other.id


def test_a_rival_that_arrives_while_judging_is_judged_too(open_store):
    options, other = scripted(MOVES), open_store(**scripted()).scope(user="ada")
    judge, latecomers = options["curator"].judge, [LISBON]

    def interrupted(pairs):
        while latecomers:
            other.remember(latecomers.pop(), at=day(1), **PLAIN)
        return judge(pairs)

    options["curator"].judge = interrupted
    other.remember(OSLO, at=day(0), **PLAIN)
    open_store(**options).scope(user="ada").remember(QUITO, **PLAIN)
    assert texts(other.memories()) == [QUITO]


def test_a_note_outlasts_a_failing_judge_and_is_reconciled_later(open_store):
    options = scripted(MOVES)
    db = open_store(**options)
    ada = db.scope(user="ada")
    ada.remember(OSLO, at=day(0), **PLAIN)
    options["curator"].broken = True
    with pytest.raises(ModelError, match="is saved as"):
        ada.remember(LISBON, **PLAIN)
    options["curator"].broken = False
    db.maintain()
    assert texts(ada.memories()) == [LISBON]


@pytest.mark.only_on("sqlite")  # the search is in memory, whatever the database
def test_the_right_rival_is_found_among_a_thousand(ada):
    ada.remember(OSLO, at=day(0), **PLAIN)
    ada.observe([f"Parcel p{number} went to depot d{number % 40}" for number in range(1000)], at=day(1))
    assert texts(ada.observe(LISBON).superseded) == [OSLO]
    assert texts(ada.observe("Parcel p500 went to depot d20").merged) == ["Parcel p500 went to depot d20"]
    assert len(list(ada.memories())) == 1001
