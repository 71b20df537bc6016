"""The SQLite file: what it accepts, what it refuses, and what it leaves alone."""

import os
import shutil
import stat
from pathlib import Path

import apsw
import pytest

from retentive import InputError, Retentive, StoreError
from retentive.storage import database, scopes, sqlite
from tests.support import PLAIN, scripted, texts


def run_sql(path, statements):
    connection = apsw.Connection(str(path))
    try:
        return connection.execute(statements).fetchall()
    finally:
        connection.close()


def folder_of(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir() if not file.name.endswith("-shm")}


def test_the_file_and_its_journal_are_private(open_store, path):
    open_store(**scripted()).scope(user="ada").remember("The gate is green", **PLAIN)
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()}
    assert modes == {"store.db": 0o600, "store.db-wal": 0o600, "store.db-shm": 0o600}
    assert run_sql(path, "PRAGMA journal_mode") == [("wal",)]


def test_an_empty_file_becomes_a_private_store(open_store, path):
    path.touch(0o644)
    assert open_store().scopes() == []
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("name", ["new/folder/a.db", "with space?#%20.db", "Łódź.db"])
def test_a_store_outlives_its_closing_at_any_path(open_store, tmp_path, name):
    with open_store(tmp_path / name, **scripted()) as db:
        db.scope(user="ada").remember("The gate is green", **PLAIN)
    assert texts(open_store(tmp_path / name).scope(user="ada").memories()) == ["The gate is green"]


def test_the_default_store_comes_from_the_environment():
    with Retentive():
        assert Path(os.environ["RETENTIVE_URL"]).exists()


@pytest.mark.parametrize(
    "content", [b"\n", b"shopping list", b"SQLite format 3\0" + b"\xff" * 5000, bytes(8192)], ids=len
)
def test_garbage_is_refused_untouched(path, content):
    path.write_bytes(content)
    with pytest.raises(StoreError, match=r"store\.db"):
        Retentive(path)
    assert folder_of(path) == {path.name: content}


@pytest.mark.parametrize(
    "made_by", ["CREATE TABLE t(x)", "PRAGMA application_id = 7", "PRAGMA journal_mode = wal; CREATE TABLE t(x)"]
)
def test_a_foreign_database_is_refused_untouched(path, made_by):
    run_sql(path, made_by)
    before = folder_of(path)
    with pytest.raises(StoreError, match="another program"):
        Retentive(path)
    assert folder_of(path) == before


def test_a_foreign_journal_is_left_for_its_owner(path):
    crashed = apsw.Connection(str(path))
    crashed.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
    crashed.execute("PRAGMA journal_mode = wal; CREATE TABLE t(x)").fetchall()
    crashed.close()
    before = folder_of(path)
    with pytest.raises(StoreError, match="another program"):
        Retentive(path)
    assert folder_of(path) == before


def test_a_newer_store_is_refused_untouched(path):
    Retentive(path).close()
    run_sql(path, "PRAGMA user_version = 999")
    before = folder_of(path)
    with pytest.raises(StoreError, match="Upgrade Retentive"):
        Retentive(path)
    assert folder_of(path) == before


@pytest.mark.parametrize("location", ["", " ", ":memory:", "ftp://example.invalid/db", 7, b"a.db"])
def test_what_is_no_path_is_refused(location):
    with pytest.raises(InputError):
        Retentive(location)


def test_unusable_paths_are_named(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "link").symlink_to(tmp_path / "nowhere")
    for location in (tmp_path, tmp_path / "file/a.db", tmp_path / "link", tmp_path / "a\0b"):
        with pytest.raises(StoreError, match=tmp_path.name):
            Retentive(location)


def add_migration(monkeypatch, script):
    scripts = [*database.migrations(), script]
    for module in (database, sqlite):
        monkeypatch.setattr(module, "migrations", lambda: scripts)


def test_an_older_store_migrates_to_the_fresh_schema(open_store, path, tmp_path, monkeypatch):
    with open_store(**scripted()) as db:
        db.scope(user="ada").remember("The gate is green", **PLAIN)
    add_migration(monkeypatch, "ALTER TABLE memories ADD COLUMN colour TEXT;")
    assert texts(open_store().scope(user="ada").memories()) == ["The gate is green"]
    open_store(tmp_path / "fresh.db")
    schema = "SELECT sql FROM sqlite_schema ORDER BY name; PRAGMA user_version"
    assert run_sql(path, schema) == run_sql(tmp_path / "fresh.db", schema)


def test_a_failed_migration_changes_nothing(path, monkeypatch):
    Retentive(path).close()
    before = folder_of(path)
    add_migration(monkeypatch, "DROP TABLE events; SELECT * FROM missing;")
    with pytest.raises(StoreError):
        Retentive(path)
    assert folder_of(path) == before


def test_erasure_knows_every_table_that_belongs_to_a_scope(db, path):
    query = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name = 'scope'"
    outliving = "index_jobs"  # it holds only numbers, and goes when the vector index has dropped the scope
    assert {name for (name,) in run_sql(path, query)} == {*scopes.TABLES, outliving}


def test_a_closed_store_says_so(open_store):
    db = open_store(**scripted())
    ada = db.scope(user="ada")
    db.close()
    db.close()
    for call in (ada.profile, db.status, lambda: ada.observe("Hi"), lambda: ada.recall("hi")):
        with pytest.raises(StoreError, match="closed"):
            call()


@pytest.mark.parametrize(
    "copy", [Retentive.backup, lambda db, target: db.close() or shutil.copy(target.with_name("store.db"), target)]
)
@pytest.mark.only_on("sqlite")
def test_a_read_only_store_answers_and_refuses_writes(open_store, tmp_path, monkeypatch, copy):
    db = open_store(**scripted())
    db.scope(user="ada").remember("The gate is green", **PLAIN)
    copy(db, tmp_path / "copy.db")
    monkeypatch.setattr(apsw, "SQLITE_OPEN_READWRITE", apsw.SQLITE_OPEN_READONLY)  # modes don't bind root
    ada = open_store(tmp_path / "copy.db", **scripted()).scope(user="ada")
    assert texts(ada.recall("gate")) == ["The gate is green"]
    assert "green" in str(ada.context("The gate is green"))
    with pytest.raises(StoreError, match="writable"):
        ada.remember("The door is red", **PLAIN)
