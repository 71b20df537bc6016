import io
from dataclasses import replace

import pytest

from retentive import InputError, NotFoundError
from tests.control.helpers import readable, said
from tests.fakes import WordEmbedder
from tests.support import assistant, texts, user

CABIN = "My cabin is called Quillwater."
OSLO = "I live in Oslo."


def counts(erased):
    return erased.memories, erased.messages, erased.spans


def everything(scope):
    return list(scope.memories(status="all")), list(scope.messages()), list(scope.audit())


def cabin_of(scope):
    return next(memory for memory in scope.memories() if memory.text == CABIN)


def message_of(scope):
    return next(message for message in scope.messages() if CABIN in message.text)


WAYS = {
    "memory": lambda scope, **options: scope.forget(cabin_of(scope).id, **options),
    "message": lambda scope, **options: scope.forget(message_of(scope).id, **options),
    "thread": lambda scope, **options: scope.forget(thread="t", **options),
    "text": lambda scope, **options: scope.forget(containing="quillwater", **options),
}
each_way = pytest.mark.parametrize("forget", WAYS.values(), ids=WAYS)


@pytest.mark.parametrize(
    ("way", "expected", "memories", "messages"),
    [
        ("memory", (1, 0, 1), ["I row.", "I sing."], ["[…] I row.", "Lovely.", "I sing."]),
        ("text", (1, 0, 1), ["I row.", "I sing."], ["[…] I row.", "Lovely.", "I sing."]),
        ("message", (2, 1, 0), ["I sing."], ["Lovely.", "I sing."]),
        ("thread", (2, 2, 0), ["I sing."], ["I sing."]),
    ],
)
def test_what_goes_and_a_dry_run_says_the_same(db, ada, way, expected, memories, messages):
    ada.observe([user(f"{CABIN} I row."), assistant("Lovely.")], thread="t")
    ada.observe("I sing.", thread="other")
    before = everything(ada)
    rehearsed = WAYS[way](ada, dry_run=True)
    assert everything(ada) == before

    erased = WAYS[way](ada)
    assert rehearsed == replace(erased, dry_run=True)
    assert counts(erased) == expected
    assert (texts(ada.memories(status="all")), texts(ada.messages())) == (memories, messages)
    assert "Quillwater" not in readable(ada, CABIN)
    assert db.check() == []


@each_way
def test_other_scopes_are_untouched(db, forget):
    labels = [{"user": "ada"}, {"user": "ada", "project": "x", "agent": "a"}, {"project": "x"}, {"user": "rosa"}]
    others, own = [db.scope(**one) for one in labels], db.scope(user="ada", project="y")
    own.observe(CABIN, thread="t")
    for scope in others:
        scope.observe(CABIN, thread="t")
    before = [everything(scope) for scope in others]
    assert forget(own).memories == 1
    assert [everything(scope) for scope in others] == before


@each_way
@pytest.mark.parametrize("known_by", ["id", "time", "order"])
def test_resending_a_transcript_brings_nothing_back(ada, forget, known_by):
    turns = [user("Hello."), assistant("Hi."), user(f"{CABIN} I row."), assistant("Lovely."), user("I sing.")]
    for number, turn in enumerate(turns):
        turn |= {"id": {"id": f"m{number}"}, "time": {"at": f"2025-08-01T10:0{number}"}, "order": {}}[known_by]
    ada.observe(turns[:4], thread="t")
    forget(ada)

    assert [ada.observe(turns[:end], thread="t").new_messages for end in (4, 5, 5)] == [0, 1, 0]
    assert "Quillwater" not in readable(ada, CABIN)


@each_way
def test_an_older_export_brings_nothing_back(db, ada, forget):
    ada.observe([user(f"{CABIN} I row."), assistant("Lovely.")], thread="t")
    ada.summarize("t")
    db.export(older := io.StringIO())
    forget(ada)
    db.import_file(io.BytesIO(older.getvalue().encode()))

    db.export(newer := io.StringIO())
    assert "Quillwater" not in newer.getvalue()


@each_way
def test_it_can_be_said_again_and_the_thread_used_again(ada, forget):
    ada.observe([user(CABIN, id="1")], thread="t")
    forget(ada)
    assert texts(ada.observe([user("I sing.", id="1")], thread="t").added) == ["I sing."]
    assert texts(ada.observe(CABIN, thread="t").added) == [CABIN]


@each_way
def test_a_predecessor_is_never_revived(db, ada, curator, clock, forget):
    curator.verdicts["My cabin has no name.", CABIN] = "replaces"
    old = ada.remember("My cabin has no name.", key="cabin")
    clock.advance(days=1)
    ada.observe(CABIN, thread="t")
    forget(ada)
    db.maintain()
    assert (ada.get(old.id).status, ada.get(key="cabin"), ada.recall("cabin")) == ("superseded", None, [])


@each_way
def test_a_summary_is_rebuilt_without_it(ada, forget):
    ada.observe([user(CABIN), assistant("Lovely."), user("I row.")], thread="t")
    assert "Quillwater" in ada.summarize("t").text
    forget(ada)
    summaries = texts(ada.memories(kinds="summary"))
    assert len(summaries) == (0 if forget is WAYS["thread"] else 1)
    assert all("row" in text and "Quillwater" not in text for text in summaries)


def test_a_forgotten_summary_stays_forgotten_and_takes_no_message_with_it(db, ada):
    ada.observe(CABIN, thread="t")
    assert counts(ada.forget(ada.summarize("t").id)) == (1, 0, 0)
    db.maintain()
    assert texts(ada.memories(status="all")) == texts(ada.messages()) == [CABIN]


@pytest.mark.parametrize("way", ["message", "text"])
def test_a_queued_message_is_not_curated_afterwards(db, ada, way):
    ada.observe(f"{CABIN} I row.", thread="t", curate="later")
    WAYS[way](ada)
    db.maintain()
    assert texts(ada.memories()) == (["I row."] if way == "text" else [])


def test_repeats_are_reported_and_left(ada):
    ada.observe([user(CABIN), assistant("Quillwater, how pretty!"), user("Anyway."), assistant("Yes?")])
    ada.observe(["Off to the cabin called Quillwater soon.", "The ferry is late."])
    rehearsed, erased = (ada.forget(cabin_of(ada).id, dry_run=dry_run) for dry_run in (True, False))

    assert rehearsed.repeats == erased.repeats
    assert texts(erased.repeats) == ["Quillwater, how pretty!", "Off to the cabin called Quillwater soon."]
    for message in erased.repeats:
        ada.forget(message.id)
    assert "Quillwater" not in readable(ada, CABIN)


def test_a_repeat_within_the_same_message_is_cut_or_reported(ada):
    ada.observe(f"{CABIN} Hm. {CABIN} That cabin, called Quillwater!")
    assert texts(ada.forget(cabin_of(ada).id).repeats) == ["[…] Hm. […] That cabin, called Quillwater!"]


@pytest.mark.parametrize("way", ["memory", "message", "text"])
def test_erasing_private_words_does_not_reveal_their_echo(db, ada, way):
    turns = [user("I have diabetes, sadly.", id="m"), assistant("Sorry about the diabetes. Rest well.")]
    [pending] = ada.observe(turns).pending
    ada.forget(**{"memory": {"id": pending.id}, "message": {"id": "m"}, "text": {"containing": "sadly"}}[way])
    assert texts(ada.messages()) == ["[…] Rest well."]
    assert db.check() == []


@pytest.mark.parametrize("first", [True, False])
def test_a_memory_said_elsewhere_too_stays_in_the_words_said_there(ada, curator, first):
    curator.verdicts[CABIN, "My cabin has a name."] = "duplicate"
    memory = said(ada, CABIN, thread="t1")
    ada.observe("My cabin has a name.", thread="t2")
    ada.forget(thread="t1" if first else "t2")

    kept = ada.get(memory.id)
    assert (kept.text, [s.thread for s in kept.sources]) == (
        ("My cabin has a name.", ["t2"]) if first else (CABIN, ["t1"])
    )


def test_a_lesson_goes_with_a_step_that_it_quotes(ada):
    steps = ["Error: Quillwater is not a known host", "Connected to the gateway"]
    ada.observe([{"role": "tool", "content": text, "id": str(n)} for n, text in enumerate(steps)], thread="t")
    lesson = ada.reflect("Connect", True, thread="t")
    assert "Quillwater" in lesson.text
    ada.forget("0")
    assert ada.get(lesson.id) is None


def test_a_deliberate_memory_outlives_a_thread_that_repeats_it(ada):
    memory = ada.remember(CABIN)
    ada.observe(CABIN, thread="t")
    assert counts(ada.forget(thread="t")) == (0, 1, 0)
    assert (ada.get(memory.id).text, ada.get(memory.id).sources) == (CABIN, ())


@pytest.mark.parametrize("source", [None, "notes.md"])
def test_forgetting_a_merged_duplicate_leaves_the_survivor(ada, curator, source):
    curator.verdicts["My cabin has a name.", CABIN] = "duplicate"
    survivor = ada.remember("My cabin has a name.")
    ada.remember(CABIN, source=source)
    assert ada.forget(ada.explain(survivor.id).absorbed[0].id).memories == 1
    assert [(memory.text, memory.sources) for memory in ada.memories(status="all")] == [(survivor.text, ())]


def test_forgetting_a_source_leaves_what_was_said_elsewhere(db, ada):
    ada.observe(CABIN)
    for text, readers in ((CABIN, None), ("Doors shut at six", None), ("The code is in the drawer", "staff")):
        ada.remember(text, source="handbook", readers=readers)
    ada.remember("Bins go out on Monday", source="council")

    assert counts(ada.forget(source="handbook", dry_run=True)) == counts(ada.forget(source="handbook")) == (2, 0, 0)
    assert texts(db.scope(user="ada", roles="staff").memories()) == [CABIN, "Bins go out on Monday"]
    assert texts(ada.messages()) == [CABIN]


def test_a_document_deleted_from_one_project_stays_in_the_other(db):
    north, south = db.scope(project="north"), db.scope(project="south")
    for project in (north, south):
        project.ingest("# Doors\n\nDoors shut at six.", source="handbook.md")
    assert north.forget(source="handbook.md").memories == 1
    assert north.recall("doors") == []
    assert "six" in south.recall("doors")[0].text


def test_a_thread_takes_the_memories_of_its_edited_messages(ada):
    for text in (CABIN, "I row."):
        ada.observe([user(text, id="1")], thread="t")
    ada.forget(thread="t")
    assert texts(ada.memories(status="all")) == []


def test_a_message_id_in_two_threads_needs_its_thread(ada):
    for thread, text in (("t1", OSLO), ("t2", "I row.")):
        ada.observe([user(text, id="1")], thread=thread)
    with pytest.raises(InputError, match="2 threads"):
        ada.forget("1")
    with pytest.raises(NotFoundError):
        ada.forget("1", thread="t3")
    ada.forget("1", thread="t2")
    assert texts(ada.memories()) == texts(ada.messages()) == [OSLO]


def test_a_message_that_was_not_kept_can_still_be_forgotten(open_fake):
    ada = open_fake(keep_messages=False).scope(user="ada")
    ada.observe([user(CABIN, id="1"), user("I row.", id="2")])
    assert counts(ada.forget("1")) == (1, 0, 0)
    assert texts(ada.memories()) == ["I row."]


@pytest.mark.parametrize(
    ("text", "needle", "left"),
    [
        ("Hm. Off to QUILL\n  water. Bye.", "quill water", "Hm. […]\n  […] Bye."),
        ("Hm. Ｑuillwater’s roof leaks. Bye.", "Quillwater's", "Hm. […] Bye."),
        ("你好。小屋在湖边。再见。", "湖", "你好。[…]再见。"),
        ("Hm. About 100%_sure. Bye.", "0%_", "Hm. […] Bye."),
        ("Hm. Nothing here. Bye.", "%%%", "Hm. Nothing here. Bye."),
    ],
)
def test_contained_text_takes_its_sentences(ada, text, needle, left):
    ada.observe(text)
    ada.forget(containing=needle)
    assert texts(ada.messages()) == [left]


def test_a_thread_named_with_the_text_is_renamed_and_cannot_be_reimported(db, ada):
    turns = [user("I row.", id="quillwater-1"), assistant("Lovely.")]
    ada.observe(turns, thread="Trip to Quillwater")
    ada.forget(containing="quillwater")
    assert ada.observe(turns, thread="Trip to Quillwater").new_messages == 0

    [memory] = ada.memories()
    assert texts(ada.messages(thread=memory.sources[0].thread)) == ["I row.", "Lovely."]
    assert texts(ada.explain(memory.id).messages) == ["I row."]
    assert db.check() == []


def test_random_names_and_flags_are_not_text(ada):
    thread = ada.observe("I row.").thread
    ada.remember("I sing", metadata={"checked": True})
    assert counts(ada.forget(containing=thread[:4])) == counts(ada.forget(containing="true")) == (0, 0, 0)


@pytest.mark.parametrize(
    "call",
    [
        {},
        {"id": ""},
        {"thread": ""},
        {"source": " "},
        {"containing": ""},
        {"containing": "  e  "},
        {"containing": ["row"]},
        {"thread": "t", "containing": "row"},
        {"id": "x", "source": "y"},
    ],
)
def test_no_stray_forget_erases_anything(ada, call):
    ada.observe("I row every week.", thread="t")
    before = everything(ada)
    with pytest.raises(InputError):
        ada.forget(**call)
    assert everything(ada) == before


def test_forgetting_in_an_empty_scope_creates_nothing(db, ada):
    assert counts(ada.forget(thread="t")) == counts(ada.forget(containing="cabin")) == (0, 0, 0)
    assert db.scopes() == []


@each_way
def test_forgetting_needs_no_model(open_store, curator, forget):
    embedder = WordEmbedder()
    ada = open_store(embedder=embedder, curator=curator).scope(user="ada")
    ada.observe(f"{CABIN} Nice day.", thread="t")
    embedder.broken = curator.broken = True
    assert forget(ada).memories == 1


@each_way
def test_no_model_is_shown_the_words_again(open_store, curator, forget):
    embedder = WordEmbedder()
    db = open_store(embedder=embedder, curator=curator)
    ada = db.scope(user="ada")
    ada.observe([user(f"{CABIN} I row.")], thread="t")
    embedder.seen.clear()
    extract, judge = curator.extract, curator.judge
    curator.extract = lambda turn: embedder.seen.append(repr(turn)) or extract(turn)
    curator.judge = lambda pairs: embedder.seen.append(repr(pairs)) or judge(pairs)

    forget(ada)
    ada.observe([user("My cabin is cold.", name="Ada")], thread="t")
    db.reindex()
    assert "cold" in repr(embedder.seen)
    assert "Quillwater" not in repr(embedder.seen)
