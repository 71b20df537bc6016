"""Moving a store between the two databases."""

import io
import subprocess
import sys
from datetime import timedelta

import pytest

from retentive import InputError, Retentive, StoreError
from retentive.storage import copying
from tests.support import PLAIN, scripted, texts

QUESTIONS = ["where does the kiln stand?", "Łódź", "what happened in March 2025", "glaze Z-104"]


def fill(db):
    for name in ("ada", "Zoë", "ben"):
        scope = db.scope(user=name)
        lines = [f"Glaze Z-{100 + number} dried in Łódź on shelf {number % 7}" for number in range(230)]
        scope.observe(lines, thread="log", at="2025-03-04T10:00+01:00", curate="never")
        scope.observe("The kiln stands in the yard", thread="Talk")
        scope.correct(scope.remember("Fire at 1240", key="heat", **PLAIN).id, "Fire at 1260")
        scope.forget(containing="Z-101")
        scope.observe("The wheel needs oil", curate="later")
    return db.keys.create(user="ada", access="read")


def exported(db):
    db.export(out := io.StringIO())
    return out.getvalue()


def ranked(db):
    return [[(hit.text, hit.score, hit.relevance) for hit in db.scope(user="ada").recall(one)] for one in QUESTIONS]


def test_there_and_back_nothing_changes_and_the_ranking_is_the_same(open_store, url, tmp_path, monkeypatch):
    monkeypatch.setattr(copying, "_PAGE", 50)
    first = open_store(tmp_path / "first.db", **scripted())
    key = fill(first)
    assert first.copy_to(url) == 3
    middle = open_store(**scripted())
    assert middle.copy_to(tmp_path / "last.db") == 3
    middle.backup(tmp_path / "backup.db")
    stores = [first, middle, *(open_store(tmp_path / name, **scripted()) for name in ("last.db", "backup.db"))]
    assert len({exported(db) for db in stores}) == 1
    expected = ranked(first)
    for db in stores[1:]:
        assert ranked(db) == expected
        assert db.keys.verify(key.secret) == key.key
        assert (db.check(), db.status().queued_jobs) == ([], 3)


def test_an_interrupted_copy_refuses_to_open_and_then_resumes(open_store, url, path):
    source = open_store(path, **scripted())
    fill(source)

    def interrupt(done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        source.copy_to(url, on_progress=interrupt)
    with pytest.raises(StoreError, match="unfinished copy"):
        Retentive(url)
    assert source.copy_to(url) == 1
    assert exported(open_store(**scripted())) == exported(source)


def test_a_second_run_carries_over_writes_and_erasures(open_store, url, path, clock):
    source = open_store(path, **scripted())
    fill(source)
    source.copy_to(url)
    source.erase(user="ben")
    source.scope(user="ben").remember("A fresh start", expires_at=clock() + timedelta(days=1), **PLAIN)
    source.scope(user="ada").forget(thread="log")
    source.copy_to(url)
    target = open_store(**scripted())
    assert exported(target) == exported(source)
    assert texts(target.scope(user="ben").recall("glaze")) == ["A fresh start"]


def test_it_never_overwrites_data_of_the_destinations_own(open_store, url, path, tmp_path):
    source, stranger = open_store(path, **scripted()), open_store(tmp_path / "other.db", **scripted())
    for db in (source, stranger):
        db.scope(user="ada").remember("The kiln is cold", **PLAIN)
    source.copy_to(url)
    with pytest.raises(InputError, match="holds another store"):
        stranger.copy_to(url)
    with pytest.raises(InputError, match="same store"):
        source.copy_to(path)
    target = open_store(**scripted()).scope(user="ada")
    target.remember("The wheel is oiled", **PLAIN)
    with pytest.raises(InputError, match="written to since"):
        source.copy_to(url)
    assert len(list(target.memories())) == 2


def test_a_row_that_arrives_changed_fails_the_copy(open_store, url, path, monkeypatch):
    source, insert = open_store(path, **scripted()), copying._insert
    source.scope(user="ada").remember("The kiln is cold", **PLAIN)
    garble = {"memories": {"text": "The kiln is hot"}}
    monkeypatch.setattr(copying, "_insert", lambda s, t, rows: insert(s, t, [row | garble.get(t, {}) for row in rows]))
    with pytest.raises(StoreError, match="read back differently"):
        source.copy_to(url)


def test_the_command(open_store, url, path):
    open_store(path, **scripted()).scope(user="ada").remember("The kiln is cold", **PLAIN)

    def copy(*stores):
        return subprocess.run([sys.executable, "-m", "retentive", "copy", *stores], capture_output=True, text=True)

    assert "Copied 1 scope" in copy(path, url).stdout
    assert "There is no store" in copy(f"{path}x", url).stderr
    assert texts(open_store().scope(user="ada").memories()) == ["The kiln is cold"]
