"""Other programs' files, into a store."""

import io

import pytest

from retentive import InputError, ModelError, PolicyError, checks
from tests.readers.samples import chat, chatgpt, lines, said
from tests.support import texts
from tests.transfer.helpers import exported, load

TWO_USERS = [{"memory": "Likes tea", "user_id": "bo"}, {"memory": "Likes chess", "user_id": "cy"}]


def numbered(count):
    return [f"Line number {number}" for number in range(count)]


@pytest.mark.parametrize(
    "shape",
    [
        lambda lines: chat(*lines),
        lambda lines: {"id": "t", "messages": chat(*lines)},
        lambda lines: chatgpt(*(said("user", line) for line in lines)),
    ],
)
@pytest.mark.parametrize("first", [1, 40])
def test_a_longer_export_adds_only_its_new_end(db, ada, shape, first):
    reports = [load(db, [shape(numbered(count))], into=ada) for count in (first, first, 55, 55)]
    expected = [(first, 0), (0, first), (55 - first, first), (0, 55)]
    assert [(report.messages, report.known) for report in reports] == expected
    assert texts(ada.messages()) == numbered(55)


@pytest.mark.parametrize("ids", [False, True])
def test_files_that_open_alike_lose_nothing(db, ada, ids):
    files = [chat("Plan my trip", "By train?", "No", "By air?", "Yes"), chat("Plan my trip", "By air?", "Yes", "Done")]
    for file in files * 2:
        load(db, [[message | ({"id": at} if ids else {}) for at, message in enumerate(file, 1)]], into=ada)
    assert texts(ada.messages()) == ["Plan my trip", "By train?", "No", "By air?", "Yes", "By air?", "Yes", "Done"]


def test_a_log_of_a_thread_that_was_observed_live_repeats_nothing(db, ada):
    ada.observe(chat(*numbered(4)), thread="t")
    assert load(db, [{"id": "t", "messages": chat(*numbered(6))}], into=ada).messages == 2


def test_names_do_not_depend_on_secrets(empty_store):
    def names(password):
        db = empty_store()
        load(db, [chat(f"My password is {password}", "Noted")], into=db.scope(user="ada"))
        return [(message.thread, message.id) for message in db.scope(user="ada").messages()]

    assert names("hunter2!x") == names("tr0ub4dor&3")


def test_a_conversation_past_the_batch_limit(db, ada, monkeypatch):
    monkeypatch.setattr(checks, "BATCH_SIZE", 600)
    file = [{"id": "t", "messages": chat(*["Again?", "Yes"] * 700)}]
    assert [load(db, file, into=ada, curate="never").messages for _ in range(2)] == [1400, 0]


def test_an_oversized_message_costs_only_itself(db, ada, tmp_path):
    file = [{"role": "user"}, *chat("First", "x" * (checks.MESSAGE_LENGTH + 1), "Last")]
    (folder := tmp_path / "logs").mkdir()
    (folder / "a.jsonl").write_text(lines({"id": "t", "messages": file}))
    problems = db.import_file(folder, into=ada).problems
    assert [problem.split(":")[0] for problem in problems] == [f"a.jsonl, line 1, message {n}" for n in (1, 3)]
    assert texts(ada.messages()) == ["First", "Last"]


@pytest.mark.parametrize("model", ["curator", "embedder"])
def test_a_failed_model_stops_the_import_and_a_second_run_finishes_it(db, ada, request, model):
    ada.recall("anything")
    file = [chat("I keep bees"), chat("I row on Sundays")]
    request.getfixturevalue(model).broken = True
    with pytest.raises(ModelError, match="again to resume"):
        load(db, file, into=ada)
    request.getfixturevalue(model).broken = False
    assert load(db, file, into=ada).memories == 2
    assert (db.status().queued_jobs, db.status().messages, db.check()) == (0, 2, [])


@pytest.mark.only_on("sqlite", "postgres")  # a server reports by the clock
def test_progress_moves_within_a_conversation(db, ada, tmp_path):
    (file := tmp_path / "chat.json").write_text(lines(chat(*(f"I own {n} hats" for n in range(100)))))
    seen = []
    db.import_file(str(file), into=ada, on_progress=lambda report, done: seen.append((done, report.memories)))
    assert seen == sorted(seen)
    assert len(set(seen)) > 3
    assert seen[-1] == (1, 50)


def test_a_note_comes_once_and_not_again_after_it_is_forgotten(db, ada):
    table = "text,kind,date\nSwam a mile,event,2024-01-01\nSwam a mile,event,2024-02-01\nLikes tea,fact,\nOdd,whim,\n"
    first = load(db, table, into=ada)
    assert first.memories + first.known == 3
    assert [problem[:12] for problem in first.problems] == ["line 5: kind"]
    ada.forget(containing="tea")
    before = list(ada.memories())
    assert load(db, table, into=ada).known == 3
    assert list(ada.memories()) == before


def test_owners_are_never_mixed(db, ada):
    with pytest.raises(InputError, match=r"several owners \(see line 1 and line 2\)"):
        load(db, TWO_USERS, into=ada)
    assert db.scopes() == []
    load(db, TWO_USERS[:1], into=ada)
    assert texts(ada.memories()) == ["Likes tea"]


def test_a_files_labels_take_the_tenant_of_the_fallback(db):
    load(db, [*TWO_USERS, {"memory": "Likes rain"}], fallback=db.scope(tenant="acme", user="ada"))
    found = {scope.labels.user: texts(scope.memories()) for scope in db.scopes(tenant="acme")}
    assert found == {"ada": ["Likes rain"], "bo": ["Likes tea"], "cy": ["Likes chess"]}
    assert db.scopes() == []


def test_tenants_are_never_mixed(lived_in, empty_store):
    other = empty_store()
    with pytest.raises(InputError, match="several tenants"):
        load(other, exported(lived_in), fallback=other.scope(tenant="zeta"))
    assert other.status().scopes == 0


def test_a_paused_scope_refuses_and_loses_nothing(db, ada):
    ada.pause()
    with pytest.raises(PolicyError, match="paused"):
        load(db, [chat("Hello there")], into=ada)
    ada.resume()
    assert load(db, [chat("Hello there")], into=ada).messages == 1


def test_bad_arguments_name_the_fix(db, ada):
    with pytest.raises(InputError, match="names no owner"):
        load(db, [chat("Hello")])
    with pytest.raises(InputError, match="binary mode"):
        db.import_file(io.StringIO("[]"), into=ada)
    with pytest.raises(InputError, match="curate"):
        load(db, [chat("Hello")], into=ada, curate="soon")
