"""Retentive's own export, and reading it back."""

import csv
import io
import json
from collections import Counter
from contextlib import closing

import apsw
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from retentive import InputError, Labels, Memory
from retentive.storage.scopes import TABLES
from retentive.transfer import exporting
from tests.readers.samples import chat, items
from tests.support import texts
from tests.transfer.helpers import exported, load, records

KEY = "sk-proj-" + "a1B2c3D4e5" * 4


def hits(db, query):
    found = db.scope(user="ada", project="x", roles="hr").recall(query, limit=50)
    return sorted((hit.text, hit.message_ids, hit.outdated, hit.score) for hit in found)


def line_with(found, record, text):
    return next(line for line in found if line.get("record") == record and text in line["text"])


def test_a_round_trip_loses_nothing_and_repeats_nothing(lived_in, empty_store):
    original, other = records(lived_in), empty_store()
    assert original[-1]["counts"].keys() == {"scope", "memory", "relation", "thread", "message", "event", "tombstones"}
    assert load(other, original).problems == []
    assert records(other) == original
    for db in (other, lived_in):
        again = load(db, original)
        assert (again.messages, again.memories, again.pending, again.problems) == (0, 0, 0, [])
        assert records(db) == original
    assert other.check() == []
    assert other.status().queued_jobs == lived_in.status().queued_jobs
    assert list(other.scope(user="ada").memories()) == list(lived_in.scope(user="ada").memories())
    query = "home, deploys, asthma and bees"
    assert hits(other, query) == [(*hit, pytest.approx(score, abs=1e-3)) for *hit, score in hits(lived_in, query)]


def test_no_column_of_the_store_is_left_behind(lived_in, empty_store, path, tmp_path):
    """This fails when the schema gains a fact that the export does not carry."""

    def rows(file, table):
        with closing(apsw.Connection(str(file))) as connection:
            columns = {name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")}
            facts = columns - {"scope", "seq", "message", "leased_until"}
            return Counter(connection.execute(f"SELECT {', '.join(sorted(facts))} FROM {table}"))

    load(empty_store(), exported(lived_in))
    for table in set(TABLES) - {"passages", "requests"}:
        assert rows(tmp_path / "other-0.db", table) == rows(path, table) != {}


def test_labels_choose_the_scopes_and_into_moves_one(lived_in, empty_store):
    assert {line["scope"]["user"] for line in records(lived_in, user="ada")[1:-1]} == {"ada"}
    other = empty_store()
    with pytest.raises(InputError, match="several owners"):
        load(other, exported(lived_in, user="ada"), into=other.scope(user="dee"))
    load(other, exported(lived_in, user="cy"), into=other.scope(user="dee"))
    assert [(scope.labels.user, texts(scope.memories())) for scope in other.scopes()] == [("dee", ["I play the oboe"])]


@pytest.mark.only_on("sqlite", "postgres")
def test_a_file_is_private_and_whole_or_untouched(lived_in, tmp_path, monkeypatch):
    (folder := tmp_path / "out").mkdir()
    count, written = lived_in.export(file := folder / "all.jsonl"), file.read_bytes()
    assert (count, file.stat().st_mode & 0o777) == (written.count(b"\n") - 2, 0o600)

    def full_disk(rows, shows):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(exporting, "records", full_disk)
    with pytest.raises(InputError, match="No space"):
        lived_in.export(file)
    assert [each.read_bytes() for each in folder.iterdir()] == [written]


def test_bad_targets_are_refused(db, path):
    for target, cause in [(path, "store itself"), (path.parent, "Cannot write"), (io.BytesIO(), "writing text")]:
        with pytest.raises(InputError, match=cause):
            db.export(target)


def test_an_export_is_one_snapshot(lived_in):
    class Meddling(io.StringIO):
        def write(self, text):
            if '"record": "scope"' in text:
                lived_in.scope(user="cy").observe("Said meanwhile", curate="never")
            return super().write(text)

    before = exported(lived_in)
    lived_in.export(out := Meddling())
    assert out.getvalue() == before


def test_a_newer_or_headless_export_is_refused_untouched(lived_in, empty_store):
    header, *rest = records(lived_in)
    other = empty_store()
    for file, cause in [([header | {"version": 2}, *rest], "Upgrade"), (rest, "no header")]:
        with pytest.raises(InputError, match=cause):
            load(other, file)
    assert other.status().scopes == 0


def test_a_cut_or_a_lost_line_is_noticed_and_exposes_nothing(lived_in, empty_store):
    whole = records(lived_in, user="ada")
    risky = [at for at, line in enumerate(whole) if "asthma" in line.get("text", "")]
    assert len(risky) == 3
    for at in risky:
        for file, cause in [(whole[: at + 1], "cut off"), (whole[:at] + whole[at + 1 :], "lost or added")]:
            other = empty_store()
            assert cause in " ".join(load(other, file).problems)
            assert "asthma" not in str(hits(other, "asthma"))
            assert load(other, whole).problems == []
            assert other.status().messages == lived_in.scope(user="ada").status().messages


def test_what_changed_in_a_live_scope_stays_changed(lived_in, ada):
    backup = exported(lived_in)
    ada.correct(ada.get(key="home").id, "Home is Faro")
    ada.forget(next(memory.id for memory in ada.memories() if "bees" in memory.text))
    ada.forget(thread="waiting")
    ada.observe("Good morning", thread="gift")
    lived_in.scope(tenant="acme", user="bo").resume()
    before = records(lived_in)
    assert load(lived_in, backup).problems == []
    assert records(lived_in) == before


def test_an_erased_summary_stays_erased(db, ada):
    ada.observe(chat("I own a cabin called Quillwater. It has a stove", "Lovely."), thread="t")
    assert "Quillwater" in ada.summarize("t").text
    backup = exported(db)
    ada.forget(containing="Quillwater")
    load(db, backup)
    assert "Quillwater" not in exported(db)


def test_a_memory_forgotten_between_two_runs_takes_its_words_with_it(db, ada, empty_store):
    [memory] = ada.observe("I own Quillwater. Will it snow?").added
    whole, other = records(db), empty_store()
    load(other, whole[:3])
    other.scope(user="ada").forget(memory.id)
    load(other, whole)
    assert "Quillwater" not in exported(other)
    assert "Will it snow?" in exported(other)


def test_an_edited_export_is_redacted(lived_in, empty_store):
    edited, other = records(lived_in), empty_store()
    line_with(edited, "memory", "Porto").update(text=f"Use {KEY}", metadata={"note": KEY}, reason=KEY)
    line_with(edited, "memory", "Use")["versions"][0]["text"] = KEY
    for text in ("Perhaps", "asthma"):
        line_with(edited, "message", text)["text"] += f" {KEY}"
    assert load(other, edited).problems == []
    assert KEY[8:] not in exported(other)
    assert "asthma" not in str(hits(other, "asthma"))


@pytest.mark.parametrize("scope", [{}, {"tenant": "default", "usr": "ada"}, {"tenant": "default", "user": ""}])
def test_a_bad_label_never_widens_a_scope(db, ada, empty_store, scope):
    ada.remember("Home is Oslo")
    edited, other = records(db), empty_store()
    edited[2]["scope"] = scope
    assert load(other, edited).problems[0].startswith("line 3: `scope`")
    assert other.status().memories.get("active", 0) == 0


def test_any_bad_field_costs_only_its_line(lived_in, empty_store):
    whole, other = records(lived_in), empty_store()
    samples = {line["record"]: line for line in whole[1:-1]}.values()
    odd = [None, -1, 10**30, "", "\0", "\ud800", [], [[]], ["x"], {"start": 1}, True, float("nan")]
    edited = [
        line | ({"id": f"{name}{number}"} if "id" in line else {}) | {name: value}
        for line in samples
        for name in line
        for number, value in enumerate(odd)
    ]
    problems = load(other, [whole[0], *edited, whole[-1]]).problems
    assert len(problems) > 300
    assert all(problem.startswith("line ") for problem in problems)
    assert all(any(f"`{name}` is missing" in problem for problem in problems) for name in ("confidence", "hashes"))
    assert not any("`None`" in problem for problem in problems)
    assert other.check() == []
    assert load(empty_store(), exported(other)).problems == []


def test_csv_imports_back_with_owners_and_readers(lived_in, empty_store):
    def current(db):
        scopes = [db.scope(**each.labels.as_dict(), roles="hr") for t in (None, "acme") for each in db.scopes(tenant=t)]
        found = (memory for scope in scopes for memory in scope.memories())
        return {(m.scope, m.text, m.key, m.readers, m.pinned, m.valid_from, json.dumps(m.metadata)) for m in found}

    lived_in.scope(tenant="acme", user="bo").resume()
    table, other = exported(lived_in, format="csv"), empty_store()
    assert table.startswith('\ufeff"text",')
    assert all("not active" in problem for problem in load(other, table).problems)
    assert current(other) == current(lived_in)
    assert load(lived_in, table).memories == 0


def test_markdown_shows_memories_and_threads_but_no_withheld_message(lived_in):
    page = exported(lived_in, format="markdown")
    assert "> Home is Porto" in page
    assert "## Thread cabin" in page
    assert "With asthma" not in page
    assert "not curated yet" not in page


PIECES = [*"\\`*_[]()<>#|~&!=+-@'\";,\t\n ", "    ", "1. ", "http://a.example", "<b>", "&lt;", "word", "é", "---"]
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip)


def memory_of(text, now):
    times = dict.fromkeys(("valid_from", "confirmed_at", "created_at", "updated_at"), now)
    return Memory(id="m", scope=Labels(), text=text, speaker=text, **times)


@settings(max_examples=200)
@given(awkward)
def test_text_stays_text_in_a_spreadsheet(clock, text):
    exporting.write_csv(out := io.StringIO(newline=""), [memory_of(text, clock.now)])
    _, row = csv.reader(io.StringIO(out.getvalue()))
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
    assert texts(items(out.getvalue())) == [text.strip()]


@settings(max_examples=200)
@given(awkward)
def test_text_stays_text_in_markdown(clock, text):
    exporting.write_markdown(out := io.StringIO(), Labels(), [memory_of(text, clock.now)], [])
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(out.getvalue())
    assert {block.tag for block in blocks} == {"", "h1", "h2", "p", "blockquote"}
    details, *quoted = [block.children for block in blocks if block.children][2:]
    assert [piece.type for piece in details if piece.type != "text"] == ["strong_open", "strong_close"]
    assert " ".join(piece.content for pieces in quoted for piece in pieces).split() == text.split()
