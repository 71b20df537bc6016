import pytest

from retentive import Policy
from retentive.learning.habits import find_styles

ASKS = [
    "Compare these trains in a table.",
    "Can you put the prices into a table?",
    "Show the results as a table please",
]


def ask(scope, texts=ASKS):
    for text in texts:
        scope.observe(text, curate="never")


def test_three_threads_propose_one_pending_preference(db, ada):
    ask(ada, ASKS[:2])
    assert db.maintain() == []
    ask(ada, ASKS[2:])
    [event] = db.maintain()
    habit = ada.get(event.subject)
    assert (habit.kind, habit.origin, habit.status) == ("preference", "inferred", "pending")
    assert [source.quote for source in habit.sources] == ["in a table", "into a table", "as a table"]
    assert ada.approve(habit.id).status == "active"


def test_one_thread_other_speakers_and_the_assistant_make_no_habit(db, ada):
    ada.observe(ASKS, thread="t", curate="never")
    ask(ada, [{"role": "assistant", "content": text} for text in ASKS])
    ask(ada, [{"role": "user", "name": name, "content": ASKS[0]} for name in ("Bo", "Cy", "Di")])
    assert db.maintain() == []


@pytest.mark.parametrize("verb", ["reject", "forget", "approve"])
def test_it_is_proposed_only_once(db, ada, verb):
    ask(ada)
    getattr(ada, verb)(db.maintain()[0].subject)
    ask(ada)
    assert "add" not in [event.action for event in db.maintain()]


def test_a_known_preference_is_not_proposed(db, ada):
    ada.remember("I usually dislike tables.", kind="preference")
    ask(ada)
    assert db.maintain() == []


def test_the_policy_can_refuse_inferences(open_store):
    db = open_store(policy=Policy(inferred="drop"))
    ask(db.scope(user="ada"))
    assert db.maintain() == []


@pytest.mark.parametrize(
    ("text", "styles"),
    [
        ("Bullet points please", ["bullets"]),
        ("Explain DNS step by step, and keep it short.", ["steps", "brief"]),
        ("Please answer in French.", ["french"]),
        ("Please don't put it in a table.", []),
        ("Give me bullets, not in a table.", []),
        ("Book a table for two.", []),
        ("We store the orders in a table.", []),
        ("Put the column in a table called orders.", []),
    ],
)
def test_only_requests_count(text, styles):
    assert [style.name for style, _ in find_styles(text)] == styles
