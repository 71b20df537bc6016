"""Tasks that close themselves, merges that lose nothing, plans, and what lasts."""

from datetime import date, timedelta
from itertools import permutations

import apsw
import pytest

from retentive.storage import database
from tests.support import PLAIN, assistant, day, texts, user

TODO, DONE = "I must buy stamps", "I bought the stamps"
SCRIPT = {TODO: {"kind": "task"}, DONE: {"kind": "event"}}
VERDICTS = {(TODO, DONE): "completes", (TODO, f"assistant: {DONE}"): "completes"}


@pytest.fixture
def db(open_read):
    return open_read()


def task_of(ada):
    [task] = ada.memories(kinds="task")
    return task


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("by", [user, assistant])
def test_a_report_closes_a_task_in_either_order(ada, order, by):
    for message in [user(TODO, at=day(1)), by(DONE, at=day(2))][::order]:
        ada.observe(message)
    task = task_of(ada)
    assert (task.done_at, ada.tasks()) == (day(2), [])
    assert [(source.quote, source.supports) for source in task.sources] == [(TODO, False), (DONE, True)]


@pytest.mark.parametrize("said", list(permutations([(TODO, 1), (DONE, 2), (TODO, 3)])))
def test_a_task_that_comes_up_again_is_open(ada, said):
    for text, number in said:
        ada.observe(text, at=day(number))
    assert [task.confirmed_at for task in ada.tasks()] == [day(3)]


def test_a_report_that_was_made_before_too_closes_it_at_its_own_time(ada):
    for text, number in [(DONE, 1), (DONE, 3), (TODO, 2)]:
        ada.observe(text, at=day(number))
    assert task_of(ada).done_at == task_of(ada).sources[1].at == day(3)


def test_a_closed_task_goes_with_the_words_that_stated_it(ada):
    ada.observe(TODO, thread="t")
    ada.observe(DONE)
    ada.forget(thread="t")
    assert texts(ada.memories(status="all")) == [DONE]


def test_a_written_task_outlives_the_report_that_closed_it(ada):
    ada.remember(TODO, kind="task", importance=0.5)
    ada.remember(DONE, source="receipt", **PLAIN)
    ada.forget(source="receipt")
    assert task_of(ada).sources == ()


@pytest.mark.parametrize("kept", [True, False])
def test_a_task_does_not_quote_a_report_that_is_restricted(open_read, kept):
    ada = open_read(keep_messages=kept).scope(user="ada")
    ada.observe(TODO)
    ada.correct(ada.observe(DONE).added[0].id, readers="hr")
    assert task_of(ada).done_at
    assert DONE not in str(task_of(ada))


def test_a_merge_loses_no_number_name_or_identifier(db, reader):
    cases = [
        ("My flight is at noon", "My flight is at 12", False),
        ("The dose is 1.5 mg", "The dose is 1.05 mg", False),
        ("Retries are set", "Retries are set to 0", False),
        ("I have cats", "I have two cats", False),
        ("My sister is a vet", "My sister Maria is a vet", False),
        ("Anna is my dentist", "Maria is my dentist", False),
        ("The build uses a flag", "The build uses fast_math", False),
        ("I have 2 cats", "I have two cats", True),
        ("Standup is at 9", "Standup is at 09", True),
    ]
    merged = []
    for number, (first, second, _) in enumerate(cases):
        reader.verdicts[first, second], scope = "duplicate", db.scope(user=str(number))
        merged.append((first, second, scope.remember(first, **PLAIN).id == scope.remember(second, **PLAIN).id))
    assert merged == cases


def test_two_people_who_say_the_same_of_themselves_are_not_merged(ada):
    assert [one.speaker for one in ada.observe([user(TODO, name="Ada"), user(TODO, name="Bo")]).added] == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"kind": "event", "planned": True}, date(2026, 8, 3)),
        ({"kind": "task"}, date(2026, 8, 3)),
        ({"kind": "task", "due": date(2025, 10, 1)}, date(2025, 10, 1)),
    ],
)
def test_a_plan_means_the_next_such_date(ada, reader, fields, expected):
    reader.script = {"Dentist on 3 August": fields}
    [plan] = ada.observe("Dentist on 3 August").added
    assert (plan.happened_at.date(), plan.planned) == (expected, True)


def test_what_says_how_things_stand_never_fades_but_a_cap_takes_it_last(open_read, reader, clock):
    event = {"kind": "event", "importance": 0.6}
    reader.script = {"I like tea": {"importance": 0}, "I moved": event | {"attribute": "home"}, "I swam": event}
    reader.script |= {"I quit": event, "I work at Acme": {}, TODO: {"kind": "task", "attribute": "work"}}
    reader.verdicts["I work at Acme", "I quit"] = "replaces"
    ada = (db := open_read()).scope(user="ada")
    for age, text in enumerate(reader.script):
        ada.observe(text, at=day(-age))
    ada.complete(task_of(ada).id)
    assert len(open_read(max_memories=3).maintain(dry_run=True)) == 2
    clock.advance(days=4000)
    db.maintain()
    assert texts(ada.memories()) == ["I like tea", "I moved", "I quit"]
    open_read(max_memories=2).maintain()
    assert texts(ada.memories()) == ["I moved", "I quit"]


def test_the_migration_spares_the_same(open_read, path, reader):
    ada = open_read().scope(user="ada")
    notes = {kind: ada.remember(f"One {kind}", kind=kind, importance=0.5) for kind in ("fact", "event", "preference")}
    ada.remember("Another event", kind="event", importance=0.5, replaces=notes["fact"].id)
    connection, query = apsw.Connection(str(path)), "SELECT fades_at FROM memories ORDER BY seq"
    wanted, ages = connection.execute(query).fetchall(), timedelta(days=365_000) // timedelta(microseconds=1)
    connection.execute("UPDATE memories SET fades_at = fades_at - ?1 WHERE fades_at > ?1", [ages])
    connection.execute(next(step for step in database.migrations()[1].split(";") if "SET fades_at" in step))
    assert connection.execute(query).fetchall() == wanted
    connection.close()
