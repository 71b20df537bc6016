"""The profile fills itself by attribute."""

import pytest

from tests.support import PLAIN, assistant, day, user

OSLO, LISBON, VEGAN, SOBER, STACK = "I live in Oslo", "I moved to Lisbon", "I am vegan", "I never drink", "We use Rust"
ATTRIBUTES = {OSLO: "home", VEGAN: "diet", SOBER: "diet", STACK: "stack"}
SCRIPT = {text: {"attribute": name, "importance": 0.75} for text, name in ATTRIBUTES.items()} | {LISBON: {}}
VERDICTS = {(OSLO, LISBON): "replaces"}


@pytest.fixture
def db(open_read):
    return open_read()


def profile(scope):
    return {key: memory.text for key, memory in scope.profile().items()}


def test_several_values_are_all_kept_and_a_replacement_takes_its_place(ada):
    for number, text in enumerate([OSLO, VEGAN, SOBER, LISBON]):
        ada.observe(text, at=day(number))
    assert profile(ada) == {"home": LISBON, "diet": SOBER, "diet.2": VEGAN}


def test_an_applications_key_wins(ada):
    ada.remember("Pescatarian", key="diet", **PLAIN)
    ada.observe([VEGAN, SOBER, OSLO])
    assert profile(ada) == {"diet": "Pescatarian", "home": OSLO}


@pytest.mark.parametrize(
    ("by", "fields"),
    [
        (assistant, {}),
        (user, {"subject": "other"}),
        (user, {"planned": True}),
        (user, {"kind": "task"}),
        (user, {"importance": 0.5}),
        (user, {"confidence": 0.1}),
        (user, {"origin": "inferred"}),
    ],
)
def test_only_what_someone_says_of_themselves_now_is_in_it(open_read, reader, by, fields):
    ada = open_read(inferred="keep").scope(user="ada")
    reader.script[OSLO] = SCRIPT[OSLO] | fields
    ada.observe(by(OSLO))
    assert (len(list(ada.memories(status="all"))), profile(ada)) == (1, {})


def test_readers_are_respected(db, ada):
    ada.correct(ada.observe(VEGAN).added[0].id, readers="hr")
    assert (profile(ada), profile(db.scope(user="ada", roles="hr"))) == ({}, {"diet": VEGAN})


def test_in_a_shared_scope_each_speaker_has_their_own(db):
    team = db.scope(team="crew")
    team.observe([user(VEGAN, name="Bo"), user(SOBER, name="Cy"), user(STACK, name="Cy")])
    assert profile(team) == {"Bo.diet": VEGAN, "Cy.diet": SOBER, "stack": STACK}


def test_what_another_said_in_a_shared_scope_is_not_about_this_user(db, ada):
    db.scope(team="crew").observe([user(VEGAN, name="Bo"), user(STACK, name="Bo")])
    ada.observe(OSLO)
    assert profile(db.scope(user="ada", team="crew")) == {"home": OSLO, "stack": STACK}
