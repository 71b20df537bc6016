"""Writing, reading and controlling memories."""

import json

import pytest

from tests.fakes import ScriptedCurator


def test_what_is_remembered_is_recalled_with_its_reasons(run, ask):
    memory = ask("remember", "Staging uses synthetic data", "--kind", "fact", "--key", "staging.data", "--pin")
    assert (memory["kind"], memory["key"], memory["pinned"]) == ("fact", "staging.data", True)
    id, _, _, text = run("recall", "what data does staging use?").stdout.rstrip("\n").split("\t")
    assert (id, text) == (memory["id"], memory["text"])
    assert "score" in run("recall", "staging", "--why").stdout
    assert ask("recall", "staging", "--rerank")[0]["memory"]["id"] == id
    assert run("context", "-", input="test on staging").stdout == ask("context", "test on staging")["text"] + "\n"


def test_an_empty_store_prints_nothing_into_a_pipe(run, ask):
    for command in (["recall", "tea"], ["context", "tea"], ["list"], ["review"], ["audit"], ["scopes"]):
        assert run(*command).output == ""
    assert ask("list") == []


def test_the_login_name_is_the_default_scope_and_always_the_actor(ask, note, texts):
    note("I like tea")
    note("The wiki is at wiki.example", "--project", "atlas")
    assert texts("list", "--user", "ada") == ["I like tea"]
    assert texts("list", "--user", "rosa") == []
    assert len(ask("list", "--user", "ada", "--project", "atlas")) == 2
    assert {event["actor"] for event in ask("audit", "--project", "atlas")} == {"ada"}
    assert [scope["project"] for scope in ask("scopes", "--project", "atlas")] == ["atlas"]
    assert (ask("status")["scopes"], ask("status", "--user", "ada")["scopes"]) == (2, 1)


def test_db_and_roles_decide_what_is_seen(note, texts, tmp_path):
    other = tmp_path / "other.db"
    note("The rota changes on Monday", "--reader", "staff", "--db", other)
    assert texts("list", "--role", "staff") == texts("list", "--db", other) == []
    assert texts("list", "--role", "staff", "--db", other) == ["The rota changes on Monday"]


def test_a_key_supersedes_and_the_past_can_be_asked(run, ask, note, texts):
    old = note("I live in Oslo", "--key", "home", "--at", "2024-01-01")
    new = note("I live in Lisbon", "--key", "home", "--at", "2024-06-01")
    assert texts("recall", "home", "--as-of", "2024-03-01") == texts("list", "superseded") == ["I live in Oslo"]
    assert texts("list", "all", "--since", "2024-02-01") == ["I live in Lisbon"]
    assert len(ask("list", "--status", "active", "--status", "superseded")) == 2
    assert ask("list", "profile")["home"]["id"] == new
    assert old in run("show", new).stdout.partition("Replaced")[2]


def test_metadata_filters(note, texts):
    note("Fix the pump", "--meta", "rank=1", "--meta", "team=core")
    note("Fix the gate", "--meta", "rank=3", "--meta", 'code="3"')
    for tests in (["rank>=2"], ["rank>1", "rank<4"], ["rank != 1"], ['code="3"'], ['{"rank": {"in": [3, 4]}}']):
        options = [part for test in tests for part in ("--where", test)]
        assert texts("recall", "fix", *options) == texts("list", *options) == ["Fix the gate"]


def test_observing_curates_and_keeps_the_history(run, ask, texts):
    chat = [{"role": "user", "content": "I'm vegetarian."}, {"role": "assistant", "content": "Noted."}]
    outcome = ask("observe", "-", "--messages", "--thread", "t", input=json.dumps(chat))
    assert "vegetarian" in outcome["added"][0]["text"]
    assert texts("list", "messages", "--thread", "t") == ["I'm vegetarian.", "Noted."]
    assert "thread t" in run("show", outcome["added"][0]["id"]).stdout


def test_correcting(run, ask, note):
    id = note("The gate opens at 8", "--expires", "2999-01-01", "--pin")
    assert ask("correct", id, "The gate opens at 9")["expires_at"]
    memory = ask("correct", id, "--expires", "never", "--unpin")
    assert (memory["text"], memory["expires_at"], memory["pinned"]) == ("The gate opens at 9", None, False)
    assert "version 3" in run("correct", id, "Stale", "--expected-version", 1, code=1).stderr


def test_tasks_feedback_and_the_archive(ask, note, texts):
    id = note("Send the report", "--kind", "task", "--source", "inbox")
    assert ask("done", id)["done_at"] and texts("list", "tasks") == []
    assert not ask("done", id, "--undo")["done_at"] and texts("list", "tasks") == ["Send the report"]
    assert ask("feedback", id, "--unhelpful")["feedback"] == -1
    assert ask("archive", id)["status"] == "archived"
    assert ask("restore", id)["status"] == "active"
    assert ask("archive", "--source", "inbox") == {"archived": 1}


@pytest.mark.parametrize("way", [None, ("--containing", "quillwater"), ("--source", "deed")])
def test_forgetting_and_its_dry_run(run, ask, note, way):
    id = note("My cabin is called Quillwater", "--source", "deed")
    assert run("forget", *way or [id], "--dry-run").stdout == "Would erase 1 memory.\n"
    assert run("forget", *way or [id]).stdout == "Erased 1 memory.\n"
    assert ask("list", "all") == []


def test_pausing_and_forgetting_a_thread(run, ask):
    run("pause", "--thread", "t")
    assert ask("observe", "Hello", "--thread", "t")["new_messages"] == 0
    run("resume", "--thread", "t")
    run("observe", "Hello again", "--thread", "t")
    assert ask("forget", "--thread", "t")["messages"] == 1


def test_erasing_needs_a_name_and_consent(run, ask, note, texts, on_terminal):
    note("I like tea")
    for arguments in (["--yes"], ["--tenant", "default", "--yes"], ["--whole-tenant", "--yes"], ["--user", "ada"]):
        run("erase", *arguments, input="yes\n", code=1)
    assert ask("erase", "--user", "ada", "--dry-run")["memories"] == 1
    assert "Would erase 1 scope, 1 memory" in on_terminal("erase", "--user", "ada", typed="\nn\n", code=1)
    assert texts("list") == ["I like tea"]
    on_terminal("erase", "--user", "ada", typed="y\n")
    assert texts("list") == []


def test_reviewing_by_id(ask, note):
    first, second = (note(text, "--origin", "inferred") for text in ("Likes tables", "Likes jazz"))
    assert [memory["id"] for memory in ask("review")["pending"]] == [first, second]
    assert (ask("approve", first)["status"], ask("reject", second)["status"]) == ("active", "archived")
    assert ask("review") == {"pending": [], "conflicts": []}


def test_reviewing_on_a_terminal(ask, note, texts, on_terminal, open_store):
    older, newer = "The office opens at 8", "The office opens at 9"
    scope = open_store(curator=ScriptedCurator({(older, newer): "conflicts"})).scope(user="ada")
    scope.remember(older, at="2024-01-01")
    scope.remember(newer, at="2024-02-01")
    for text in ("Likes tables", "Likes jazz", "Likes rain", "Likes maps"):
        note(text, "--origin", "inferred")
    assert [[side["text"] for side in pair] for pair in ask("review")["conflicts"]] == [[older, newer]]
    on_terminal("review", typed="what\na\nr\nf\ns\no\n")
    assert texts("list") == [newer, "Likes tables"]
    assert (texts("list", "archived"), texts("list", "pending")) == ([older, "Likes jazz"], ["Likes maps"])


def test_documents_summaries_lessons_and_links(run, ask, note, texts):
    run("ingest", "-", "--source", "handbook", input="# Backups\n\nBackups are kept for 25 days.\n")
    assert "25 days" in texts("list")[0]
    run("observe", "We decided to use PostgreSQL for billing, because it has row locks.", "--thread", "t")
    assert ask("summarize", "t")["kind"] == "summary"
    assert ask("reflect", "Deploy the site", "failure", "--step", "Ran the build")["kind"] == "lesson"
    note("Billing depends on Ledger", "--link", "Billing", "depends on", "Ledger")
    assert "Billing → depends on → Ledger" in run("related", "Ledger").stdout


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("show nothing", "no memory"),
        ("recall tea --as-of soon", "ISO time"),
        ("recall tea --where rank~2", "--where"),
        ("recall tea --where rank=>2", "--where"),
        ("recall tea --where {", "JSON"),
        ("list --where a=1 --where a=2", "twice"),
        ("list --thread t", "list messages"),
        ("list tasks --since 2024-01-01", "does not apply"),
        ("remember tea --meta rank", "--meta"),
        ("remember tea --kind rumour", "preference"),
        ("observe [ --messages", "JSON"),
        ("forget", "--containing"),
        ("archive id --all", "one of"),
        ("ingest -", "--source"),
        ("ingest missing.md", "missing.md"),
        ("export --all --user ada", "--all"),
        ("status --curator oracle", "openai:MODEL"),
    ],
)
def test_a_mistake_gets_one_line_of_advice(run, command, advice):
    result = run(*command.split(), code=1)
    assert result.stdout == "" and advice in result.stderr and result.stderr.count("\n") == 1
