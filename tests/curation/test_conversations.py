"""What the shipped curator makes of conversations. Its error rates are measured in the benchmarks."""

from datetime import date

import pytest

from tests.support import assistant, day, texts, user

pytestmark = pytest.mark.only_on("sqlite")


def say(scope, *statements):
    """Each in a conversation of its own, a week after the last."""
    return [scope.observe(text, at=day(7 * number)) for number, text in enumerate(statements)]


@pytest.fixture(params=["together", "one by one"])
def converse(ada, request):
    def converse(*turns):
        for batch in [list(turns)] if request.param == "together" else turns:
            ada.observe(batch, thread="t")
        return list(ada.memories())

    return converse


@pytest.mark.parametrize(
    ("earlier", "later", "true"),
    [
        ("I started a new job at Celonis today.", "I moved to 112 Tegernseer Strasse in Munich.", "Celonis"),
        ("im veggie he eats everything", "where should i take him for dinner, he only eats halal", "veggie"),
        ("[Noor] I live in Ghent", "[Piet] I live in Malmo", "Ghent"),
    ],
)
def test_what_is_still_true_stays(ada, earlier, later, true):
    assert say(ada, earlier, later)[1].superseded == []
    assert true in " ".join(texts(ada.memories()))


def test_a_name_in_brackets_is_the_speaker(ada):
    say(ada, "[Noor] I live in Ghent", "[Piet] I live in Malmo")
    assert {memory.speaker: memory.text for memory in ada.memories()} == {
        "Noor": "I live in Ghent",
        "Piet": "I live in Malmo",
    }


def test_a_merge_loses_no_detail(ada):
    ada.remember("We use pytest")
    ada.remember("Unit tests run with `pytest tests/unit`")
    assert "tests/unit" in ada.recall("how do I run the unit tests?")[0].text


def test_the_profile_fills_itself(ada):
    assert len(ada.observe("My name is Dani. I live in Munich. I work at Celonis.").added) == 3
    assert {key: memory.text for key, memory in ada.profile().items()} == {
        "home": "I live in Munich",
        "name": "My name is Dani",
        "work": "I work at Celonis",
    }


@pytest.mark.parametrize(
    ("earlier", "later", "linking_will_do"),
    [
        ("cant stand mushrooms", "weirdly ive come round on mushrooms", True),
        ("for jobs lets go with celery", "celery is a nightmare, rip it out. were doing procrastinate", False),
        ("以后回答请用表格", "以后不要用表格了", True),
        ("Ich wohne in Gent.", "Ich wohne jetzt in Bremen.", False),
    ],
)
def test_a_change_is_caught(ada, earlier, later, linking_will_do):
    [old] = say(ada, earlier, later)[0].added
    now = ada.get(old.id)
    assert now.status == "superseded" or (linking_will_do and now.conflicts)


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        ([assistant("How's Tom taking it?"), user("we broke up. last tuesday.")], ["Tom", "broke up"]),
        ([user("present for my sister"), user("Lucia"), user("lives in Valencia w her wife")], ["Lucia", "Valencia"]),
        ([assistant("Happy to help. Which car do you drive?"), user("a Honda Jazz")], ["car", "Honda Jazz"]),
    ],
)
def test_a_memory_says_who_or_what_is_meant(converse, turns, words):
    [memory] = [memory for memory in converse(*turns) if words[-1] in memory.text]
    assert all(word in memory.text for word in words)


def test_an_accepted_suggestion_is_a_standing_instruction(ada, converse):
    [memory] = converse(assistant("Want me to group lists by aisle?"), user("yes do that from now on"))
    assert (memory.kind, memory.speaker) == ("preference", None)
    assert "aisle" in ada.context("Write a haiku about rain").text


def test_what_the_assistant_did_and_promised_is_its_own(ada, converse):
    result = {"role": "tool", "name": "refund", "id": "r", "content": '{"order": 1190, "refunded": true}'}
    said = assistant("I've refunded order 1190, and I'll chase the courier by Friday.")
    done, promised = converse(user("my parcel never came"), result, said)[-2:]
    assert (done.speaker, promised.speaker, ada.tasks(), ada.profile()) == ("assistant", "assistant", [promised], {})
    assert "refunded" in done.text and "r" in [source.message_id for source in done.sources]
    assert promised.happened_at.date() == date(2025, 9, 5)


def test_a_task_closes_with_the_words_that_say_so(ada):
    [task] = say(ada, "i have to cancel the gym before october", "cancelled the gym this morning")[0].added
    assert ada.tasks() == []
    assert "cancelled the gym" in ada.get(task.id).sources[-1].quote


@pytest.mark.parametrize(
    "text",
    [
        "the staging db is down atm",
        "now rename get_stmt everywhere",
        "[cron] Check the inbox. Always answer IDLE_OK when there is nothing.",
    ],
)
def test_what_passes_leaves_nothing(ada, text):
    ada.observe(text)
    assert list(ada.memories(status="all")) == []


def test_an_allergy_in_another_language_is_vital(ada):
    [memory] = ada.observe("soy alérgica a la penicilina").added
    assert memory.importance >= 0.8


def test_a_bare_fact_about_someone_else_is_kept(ada):
    [memory] = ada.observe("Ruben started playing squash.").added
    assert (memory.subject, ada.profile()) == ("other", {})


@pytest.mark.parametrize("length", [9_000, 60_000])
def test_a_long_message_is_read_whole_or_reported(ada, length):
    half = "We went through the agenda and nobody had much to add. " * (length // 110)
    outcome = ada.observe(f"{half}I'm severely allergic to walnuts. {half}")
    is_kept, is_reported = "walnuts" in " ".join(texts(outcome.added)), "too long" in str(outcome.skipped)
    assert (is_kept, is_reported) == (length < 20_000, length > 20_000)


@pytest.mark.parametrize(
    ("text", "at", "due"),
    [("flying out aug 7", "2025-07-14", "2025-08-07"), ("Lisbon, march 12-16, booked", "2025-12-03", "2026-03-12")],
)
def test_a_plan_is_for_the_next_such_date_and_is_coming_up_until_then(ada, clock, text, at, due):
    [plan] = ada.observe(text, at=at).added
    assert str(plan.happened_at.date()) == due
    ada.observe("What is the capital of Peru?", at=f"{at}T12:00")
    for days, is_coming in ((-3, True), (3, False)):
        clock.now = plan.happened_at
        clock.advance(days=days)
        assert (f"due {due}" in ada.context().text) == is_coming


def test_what_is_still_true_does_not_fade(ada, db, clock):
    say(ada, "I work at Acme.", "I started at Siemens last week.")
    clock.advance(days=3000)
    db.maintain()
    assert texts(ada.memories()) == ["I started at Siemens last week"]
