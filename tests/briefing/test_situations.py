"""What an agent is told, after the kind of chat that people really have."""

from datetime import timedelta

import pytest

from retentive import Part, Policy

SMALL_TALK = [
    ("whats 15% of 80", "That's 12."),
    ("explain what a black hole is like im five", "It's a place where gravity pulls so hard that light can't leave."),
    ("synonym for 'robust'?", "Sturdy, resilient or solid."),
    ("how long do you boil an egg", "Six minutes for a runny yolk, ten for a hard one."),
    ("who won the 1998 world cup", "France, who beat Brazil 3-0."),
    ("how do i undo my last git commit", "Run git reset --soft HEAD~1."),
]
TASKS = ["explain how vaccines work", "fix my regex", "plan a weekend away", "what's a good houseplant", "hi"]


@pytest.fixture
def chat(ada, clock):
    """Observes one conversation and some small talk, and lets a week pass. A tuple is the assistant's."""
    small_talk = iter(SMALL_TALK * 3)

    def chat(*turns):
        asked, answer = next(small_talk)
        for said in ([asked, (answer,)], turns):
            clock.advance(days=3)
            ada.observe([{"role": "assistant", "content": one[0]} if type(one) is tuple else one for one in said])
        clock.advance(days=1)

    return chat


def in_order(context, *phrases):
    places = [context.text.find(phrase) for phrase in phrases]
    return min(places) >= 0 and places == sorted(places)


def test_where_someone_lives_bears_on_what_is_nearby(ada):
    ada.observe("I live in Munich.")
    assert "Munich" in ada.context("find me a dentist nearby").text


def test_an_overview_has_the_main_facts(ada, chat):
    chat("hi im Jana, need a subject line for a complaint email", ("Try: Unresolved billing error.",))
    chat("what's there to do on a rainy sunday? i live in Graz btw", ("A museum, or the thermal baths.",))
    chat("im a pharmacist so no need to dumb it down, how do statins interact with grapefruit", ("Through CYP3A4.",))
    chat("me and my husband Theo and our 2 kids want a board game", ("Ticket to Ride suits all ages.",))
    chat("pancake recipe pls, and im coeliac so no gluten ever", ("Use buckwheat flour, two eggs and milk.",))
    context = ada.context("what do you know about me?")
    assert all(word in context.text for word in ("Jana", "Graz", "pharmacist", "Theo", "gluten")), context.text
    assert "black hole" not in context.text


def test_an_instruction_is_in_every_block_and_the_standing_part_never_varies(ada, chat):
    chat("pls stop with the giant answers, 3-4 sentences max", ("Understood.",))
    chat("I live in Munich.")
    parts = [[hit.text for hit in ada.context(task).hits if hit.part == Part.STANDING] for task in [*TASKS, ""]]
    assert all(part == parts[0] for part in parts)
    assert "3-4 sentences max" in str(parts[0])
    assert "3-4 sentences" not in ada.context("what is the capital of Peru?", profile=False).text


def test_an_allergy_said_in_passing(ada, chat):
    chat("need a quick lunch idea", ("A noodle salad?",), "oh and NO peanuts, i end up in hospital")
    chat("what rhymes with orange", ("Nothing exactly.",))
    assert "NO peanuts" in ada.context("shopping list for a thai curry night").text


def test_a_correction_follows_its_line(ada, chat):
    chat("dentist is booked nov 4 at 3pm", "no wait 5th")
    assert in_order(ada.context("when is the dentist?"), "nov 4 at 3pm", "no wait 5th")


@pytest.mark.parametrize("task", ["did you refund the arm", "me again, any update?", ""])
def test_what_the_assistant_did(ada, chat, task):
    chat("the arm from order 1190 never came", ("I've refunded it in full. Your ticket is #88.",))
    assert in_order(ada.context(task), "refunded it in full", "#88")


def test_a_choice_brings_the_list(ada, chat):
    ideas = "Three ideas: a pottery class, a silk scarf, or a star map of her birthday."
    chat("present for my sister?", (ideas,), "the third one, ordering it")
    assert in_order(ada.context("what did I get her?"), "star map", "the third one")


def test_a_change_that_is_spread_over_weeks(ada, chat):
    for said in ("i do data engineering at Zalando", "got the offer from Celonis!!", "signed it, start oct 1"):
        chat(said)
    context = ada.context("where do I work?")
    assert "Celonis" in context.text and "signed it" in context.text


def test_a_partial_change(ada, chat):
    chat("I'm vegetarian.")
    chat("ive started eating fish again, still no meat")
    assert "eating fish again" in ada.context("what should I cook?").text


@pytest.mark.parametrize(
    "task", ["what's still on my to do list?", "to-do list", "anything i forgot to do?", "¿qué tengo pendiente?", ""]
)
def test_an_open_task_however_it_is_asked_for(ada, chat, task):
    ada.remember("Renew the van's permit", kind="task")
    ada.complete(ada.remember("Order more clay", kind="task").id)
    chat("I live in Munich.")
    context = ada.context(task)
    assert [hit.part for hit in context.hits if "permit" in hit.text] == [Part.OPEN]
    assert "note (open task): Renew the van's permit" in context.text
    assert "clay" not in context.text or "note (done): Order more clay" in context.text


NOTES = [
    "The spare key is with the neighbour",
    "The boiler was serviced in March",
    "My sister lives in Porto",
    "I prefer aisle seats on long flights",
    "The wifi router is in the hall cupboard",
    "I play the cello on Thursdays",
    "Our bins go out on Monday night",
    "My bike is a green Brompton",
    "The rent is due on the third",
    "I am reading a biography of Darwin",
]


@pytest.mark.parametrize(
    ("note", "task"),
    [
        ("My dog is called Biscuit", "¿Cómo se llama mi perro?"),
        ("My passport expires in June 2027", "Когда истекает мой паспорт?"),
        ("My daughter goes to the Hillside school", "Auf welche Schule geht meine Tochter?"),
        ("Mi perro se llama Galleta", "What is my dog called?"),
        ("Мой паспорт истекает в июне 2027 года", "When does my passport expire?"),
        ("Meine Tochter geht auf die Goetheschule", "Which school does my daughter go to?"),
        ("The insurance premium is paid each April", "когда платить за страховку"),
        ("我的护照明年六月到期", "When does my passport expire?"),
    ],
)
def test_across_languages(open_store, note, task):
    ada = open_store(policy=Policy(sensitive="keep")).scope(user="ada")
    for text in (*NOTES[:5], note, *NOTES[5:]):
        ada.remember(text, kind="fact", reconcile=False)
    assert ada.recall(task)[0].text == note
    assert note in ada.context(task, profile=False).text


def test_sharing_a_script_is_not_relevance(ada):
    for note in ("我的护照明年六月到期", "我对花生过敏"):
        ada.remember(note, kind="fact")
    assert max(hit.relevance for hit in ada.recall("今天天气怎么样？")) < 0.3
    assert "护照" not in ada.context("今天天气怎么样？", profile=False).text


@pytest.mark.parametrize(("period", "bought"), [("before 2023", "kayak"), ("after 2023", "piano"), ("in 2023", "sofa")])
def test_a_period_may_be_open_ended(ada, period, bought):
    for year, thing in ((2022, "kayak"), (2023, "sofa"), (2024, "piano")):
        ada.observe(f"I bought a {thing} today.", at=f"{year}-05-10")
    assert bought in ada.recall(f"What did I buy {period}?")[0].text


def test_days_are_the_speakers(ada, clock):
    for day, dish in ((30, "ramen"), (31, "falafel"), (29, "risotto")):
        ada.observe(f"I had {dish} for lunch.", at=f"2025-08-{day}T13:00:00+10:00", curate="never")
    clock.now -= timedelta(hours=13, minutes=30)  # 08:30 there, on 1 September
    assert "falafel" in ada.recall("lunch yesterday?")[0].text
    assert "Today is Monday 2025-09-01." in ada.context("lunch yesterday?").text
