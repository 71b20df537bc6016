"""A clock that jumps, or machines whose clocks disagree."""

from datetime import timedelta

import pytest

from retentive import ModelError
from retentive.storage import jobs
from tests.support import PLAIN, assistant, scripted, texts, user

pytestmark = pytest.mark.only_on("sqlite", "postgres")
JUMPS = pytest.mark.parametrize("jump", [timedelta(milliseconds=50), timedelta(hours=2), timedelta(days=7000)], ids=str)
TOWNS = ["I live in Oslo", "I live in Lisbon", "I live in Riga", "I live in Cork"]


@JUMPS
@pytest.mark.parametrize("by", ["key", "judge"])
def test_the_last_thing_said_stays_current_when_the_clock_goes_back(open_store, clock, jump, by):
    verdicts = {(old, new): "replaces" for at, old in enumerate(TOWNS) for new in TOWNS[at + 1 :]}
    db = open_store(**scripted(verdicts))
    ada = db.scope(user="ada")
    for town, step in zip(TOWNS, [timedelta(), jump, -jump * 0.9, jump * 0.05], strict=True):
        clock.now += step
        ada.remember(town, key="home", **PLAIN) if by == "key" else ada.observe(town)
        assert texts(ada.memories()) == [town]
        assert texts(ada.recall("live", include="memories")) == [town]
    assert sorted(texts(ada.memories(status="all"))) == sorted(TOWNS)
    assert db.check() == []


def test_dates_that_the_caller_gives_still_decide(open_store, clock):
    ada = open_store(**scripted()).scope(user="ada")
    ada.remember("Desk 2", key="desk", **PLAIN)
    ada.remember("Room 2", key="room", at=clock.now + timedelta(days=9), **PLAIN)
    clock.advance(hours=-1)
    ada.remember("Desk 1", key="desk", at="2020-01-01", **PLAIN)
    ada.remember("Room 1", key="room", **PLAIN)
    assert texts(ada.memories()) == ["Desk 2", "Room 2"]


@JUMPS
def test_an_answer_is_known_for_a_password_though_its_question_is_dated_later(open_store, clock, jump):
    ada = open_store(**scripted()).scope(user="ada")
    ada.observe(assistant("What is your password?"), thread="t")
    clock.now -= jump
    ada.observe("marzipan", thread="t")
    assert "marzipan" not in texts(ada.messages())


def test_a_thread_keeps_its_order_through_a_step_back_and_is_not_dragged_along_by_a_leap(open_store, clock):
    ada, start = open_store(**scripted()).scope(user="ada"), clock.now
    for text, offset in [("one", 0), ("two", -2), ("three", 1), ("far", 10**5), ("four", 2)]:
        clock.now = start + timedelta(hours=offset)
        ada.observe(user(text), thread="t", curate="never")
    assert texts(ada.messages()) == ["one", "two", "three", "four", "far"]


@pytest.mark.parametrize("held_by", ["a lease", "a retry"])
def test_a_job_put_off_by_a_clock_that_was_ahead_still_runs(open_store, clock, held_by):
    db = open_store(**(options := scripted()))
    ada = db.scope(user="ada")
    ada.observe("I keep bees", thread="t", curate="later")
    clock.advance(days=400)
    if held_by == "a lease":
        with ada._backend.in_bulk().write() as change:
            assert jobs.claim(change, after=0, limit=1)
    else:
        options["curator"].broken = True
        for _ in range(2):
            with pytest.raises(ModelError):
                ada.observe("Hello", thread="t")
        options["curator"].broken = False
    clock.advance(days=-400)
    db.maintain()
    assert "I keep bees" in texts(ada.memories())


def test_what_a_leap_expires_or_fades_can_be_restored(open_store, clock):
    db = open_store(**scripted())
    ada = db.scope(user="ada")
    ada.observe("I keep bees")
    ada.remember("The gate is open", expires_at=clock.now + timedelta(days=5), **PLAIN)
    clock.advance(days=7000)
    assert [event.action for event in db.maintain()] == ["archive", "expire"]
    clock.advance(days=-7000)
    for memory in ada.memories(status="all"):
        ada.restore(memory.id)
    assert sorted(texts(ada.recall("bees gate"))) == ["I keep bees", "The gate is open"]


@pytest.mark.parametrize(("then", "left"), [(-7000, ["I keep bees"]), (1, [])])
def test_retention_believes_a_leap_only_after_a_day(open_store, clock, then, left):
    db = open_store(**scripted(keep_messages=timedelta(days=90)))
    ada, start = db.scope(user="ada"), clock.now
    ada.observe("I keep bees", curate="never")
    db.maintain()
    for step in (timedelta(days=7000), timedelta(hours=1)):
        clock.now += step
        [event] = db.maintain()
        assert (event.action, "clock" in event.reason) == ("failed", True)
    clock.advance(days=then)
    assert "failed" not in [event.action for event in db.maintain()]
    clock.now = start
    assert texts(ada.messages()) == left
