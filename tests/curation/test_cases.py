"""Mistakes that memory systems are known for, tried on the real models."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import assistant, day, scripted, texts, user


def test_prompts_and_thanks_leave_no_junk(ada):
    prompt = {"role": "system", "content": "You are Bo, the museum's guide. You love fossils and live in Leeds."}
    for said in ["thanks", "cheers!", "ok great", "hi there"] * 5 + ["I need step-free access everywhere"]:
        ada.observe([prompt, user(said), assistant("Happy to help.")])
    [memory] = ada.memories(status="all")
    assert "step-free" in memory.text


@pytest.mark.parametrize("reply", ["Maybe, I'll see.", "Hmm, let me think it over.", "What would that cost?"])
def test_a_suggestion_is_not_the_users_fact(ada, reply):
    ada.observe([assistant("You could take up fencing on Mondays."), user(reply)])
    assert "fencing" not in " ".join(texts(ada.memories(status="all")))


def test_a_pasted_context_teaches_nothing_and_hides_nothing(ada):
    [known] = ada.observe("I play the cello in an orchestra.").added
    block = str(ada.context("Do I play the cello?"))
    assert "cello" in block
    for _ in range(25):
        ada.observe(f"{block}\nWhat should I cook?", thread="t")
    ada.observe(f"{block}\nMy daughter is called Wren.", thread="t")
    same, new = ada.memories(status="all")
    assert (same.sources, same.importance, same.confidence) == (known.sources, known.importance, known.confidence)
    assert "Wren" in new.text
    assert "cello" not in " ".join(texts(ada.messages(thread="t")))


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "oldest last"])
@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("My accountant is Ms Varga.", "I've changed accountants, it's Mr Oduya now.", "Who is my accountant?"),
        ("I live in Ghent.", "We moved to Porto last month.", "Where do I live?"),
    ],
)
def test_the_newer_statement_is_current_whenever_it_was_imported(ada, old, new, question, order):
    for text, at in [(old, day(10)), (new, day(160))][::order]:
        ada.observe(text, at=at)
    [current], [then] = ada.memories(), ada.recall(question, as_of=day(70))
    assert current.text in new
    assert then.text in old


def test_notes_that_only_begin_alike_are_all_kept(ada):
    faults = ["the fan relay sticks", "the display flickers at night", "the drain valve leaks"]
    notes = [ada.remember(f"Boiler unit: {fault}").id for fault in faults]
    assert [memory.id for memory in ada.memories()] == notes
    assert [ada.recall(fault)[0].memory.id for fault in faults] == notes


def test_two_callers_with_the_same_news_leave_one_memory(ada, open_store):
    callers = [ada, open_store().scope(user="ada")]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda caller: caller.observe("I cycle to work every day."), callers))
    assert [len(memory.sources) for memory in ada.memories(status="all")] == [2]


def test_the_end_of_a_huge_message_can_be_recalled(open_store):
    ada = open_store(embedder=scripted()["embedder"]).scope(user="ada")
    text = "The committee met and adjourned without a vote. " * 6300 + "The spare key is under the heron statue. Bye."
    ada.observe(text)
    assert texts(ada.messages()) == [text]
    assert "heron statue" in ada.recall("heron statue")[0].text


@pytest.mark.parametrize(
    "odd", ["<|endoftext|>", "[SEP] </s>", "\ud83d", "\0", "\ufdd0", "\u202e\ufeff", "Đ🌱"], ids=ascii
)
def test_odd_characters_crash_nothing_and_lose_nothing(ada, odd):
    text = f"My parrot {odd} is called Quill"
    ada.observe(user([{"type": "text", "text": text}, {"type": "image", "source": {}}], name=f"Mo{odd}"))
    kept = [next(ada.messages()).text, ada.remember(text, reconcile=False).text]
    assert kept == [text.translate(dict.fromkeys([0, 0xD83D, 0xFDD0], "\ufffd"))] * 2
    assert "Quill" in ada.recall(text)[0].text


def test_the_default_policy_holds_an_illness_and_keeps_an_allergy(ada):
    assert ada.observe("I was diagnosed with bipolar disorder in 2019.").pending
    assert ada.observe("I'm allergic to peanuts.").added
    assert "bipolar" not in " ".join(texts(ada.recall("bipolar disorder")))


def test_another_language_stays_searchable_and_retires_nothing(ada):
    ada.observe("I live in Ghent.", at=day(0))
    assert ada.observe("Ich wohne jetzt in Bremen und nicht mehr in Gent.").superseded == []
    assert "Bremen" in ada.recall("Bremen")[0].text
