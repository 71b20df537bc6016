"""Programs keep working, and stored data keeps opening."""

import gzip
import io
import json
from contextlib import closing

import pytest

from retentive.local import connect
from retentive.storage import copying, database
from tests.compatibility import surface
from tests.compatibility.fixtures import FOLDER

FORMATS = sorted(int(export.stem) for export in FOLDER.glob("*.jsonl"))
pytestmark = pytest.mark.only_on("sqlite", "postgres")


def test_what_the_docs_have_shown_is_still_offered():
    offered, promised = surface.offered(), surface.promised()
    assert not sorted(promised - offered), "Programs rely on these. Keep them."
    assert not sorted(surface.documented(offered) - promised), (
        "The docs promise these. Run: python -m tests.compatibility.surface"
    )


def test_the_current_format_has_a_fixture():
    assert len(database.migrations()) == FORMATS[-1], "Run: python -m tests.compatibility.fixtures"


def holds(record, earlier):
    """A later release may add fields."""
    if isinstance(earlier, dict):
        return all(holds(record.get(name), value) for name, value in earlier.items())
    if isinstance(earlier, list):
        return len(record) == len(earlier) and all(map(holds, record, earlier))
    return record == earlier


def assert_whole(db, format):
    db.export(out := io.StringIO())
    now, then = (
        list(map(json.loads, text.splitlines()[1:]))
        for text in (out.getvalue(), (FOLDER / f"{format}.jsonl").read_text(encoding="utf-8"))
    )
    assert holds(now, then)
    ada = db.scope(user="ada")
    assert "Lisbon" in ada.recall("where do I live?")[0].text
    assert "Oslo" in ada.recall("where do I live?", as_of="2025-04-01")[0].text
    assert ada.get(key="desk").version == 2
    assert db.check() == []


@pytest.mark.parametrize("format", FORMATS)
def test_a_store_of_each_format_opens_whole(format, backend, url, open_store, tmp_path, monkeypatch):
    (old := tmp_path / "store.db").write_bytes(gzip.decompress((FOLDER / f"{format}.db.gz").read_bytes()))
    if backend == "postgres":
        scripts = database.migrations()[:format]
        with monkeypatch.context() as then:
            for module in ("database", "sqlite", "postgres"):
                then.setattr(f"retentive.storage.{module}.migrations", lambda: scripts)
            with closing(connect(old)[0]) as source, closing(connect(url)[0]) as target:
                copying.copy(source, target)
    db = open_store()
    assert_whole(db, format)
    assert [key.name for key in db.keys.list()] == ["dashboard"]


@pytest.mark.only_on("sqlite")
def test_a_store_keeps_its_english_embedder_until_it_is_reindexed(path, open_store, run):
    path.write_bytes(gzip.decompress((FOLDER / "1.db.gz").read_bytes()))
    ada = (db := open_store()).scope(user="ada")
    ada.observe("My bicycle is a green Brompton.")
    assert db.status().embedder == "intfloat/e5-small-v2"
    assert "Brompton" in ada.context("Which bicycle do I have?").text
    assert "retentive reindex" in run("status", "--db", path).stdout

    run("reindex", "--db", path)
    assert "retentive reindex" not in run("status", "--db", path).stdout
    assert "Brompton" in ada.context("Какой у меня велосипед?", profile=False).text
    assert db.check() == []


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_of_each_format_imports_whole(format, db):
    assert db.import_file(FOLDER / f"{format}.jsonl").problems == []
    assert_whole(db, format)
