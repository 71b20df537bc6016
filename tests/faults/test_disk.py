"""A disk that fills, a file that may not be written, and one that is damaged."""

import ctypes
import os
import random
import re
import resource
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from retentive import Retentive, StoreError
from retentive.storage import scrubbing, sqlite
from tests.faults.children import in_child
from tests.support import PLAIN, scripted, stored_bytes, texts, user

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def note(number):
    return f"Crate zq{number}qz holds" + " straw" * (number * 7 % 60)


def fill(path, count=40):
    with Retentive(path, **scripted()) as db:
        db.scope(user="ada").observe([user(note(number), id=f"m{number}") for number in range(count)], thread="t")


def mount_small_disk(folder):
    """Seen by this process alone, and gone with it. False without the right to mount."""
    libc, new_namespace, private_throughout = ctypes.CDLL(None), 0x20000, (1 << 18) | (1 << 14)
    return (
        hasattr(libc, "unshare")
        and libc.unshare(new_namespace) == 0
        and libc.mount(None, b"/", None, private_throughout, None) == 0
        and libc.mount(b"tmpfs", bytes(folder), b"tmpfs", 0, b"size=8m") == 0
    )


def obey_file_modes():
    """Root gives up its capabilities and keeps its id, so that it can still read a checkout that only it may."""
    if os.geteuid() == 0:
        header, nothing = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, nothing) == 0


@contextmanager
def room_for(size, folder, *, mounted):
    if mounted:
        (folder / "ballast").write_bytes(bytes(shutil.disk_usage(folder).free - size))
        yield
        (folder / "ballast").unlink()
    else:
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        yield
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("limit", ["disk", "quota"])
@pytest.mark.parametrize("room", [40_000, 170_000, 420_000])
def test_a_full_disk_loses_nothing_and_the_same_process_carries_on(path, limit, room):
    def child():
        mounted = limit == "disk" and mount_small_disk(path.parent)
        fill(path, 5)
        db, acknowledged = Retentive(path, **scripted()), 5
        ada = db.scope(user="ada")
        with room_for(room, path.parent, mounted=mounted):
            with pytest.raises(StoreError, match=r"disk space"):
                while ada.observe(user(note(acknowledged), id=f"m{acknowledged}"), thread="t"):
                    acknowledged += 1
            assert ada.recall("zq3qz")[0].text == note(3)
        with room_for(20_000, path.parent, mounted=mounted), pytest.raises(StoreError, match="disk space"):
            db.backup(path.with_name("backup.db"))
        ada.observe(user(note(acknowledged), id=f"m{acknowledged}"), thread="t")
        db.maintain()
        assert texts(ada.messages()) == [note(number) for number in range(acknowledged + 1)]
        assert len(list(ada.memories())) == acknowledged + 1
        assert (db.check(), list(path.parent.glob("*backup*"))) == ([], [])

    in_child(child)


def test_a_store_that_was_first_opened_on_a_full_disk_opens_later(path):
    def child():
        mounted = mount_small_disk(path.parent)
        with room_for(0, path.parent, mounted=mounted), pytest.raises(StoreError, match="disk space"):
            Retentive(path)
        fill(path, 1)

    in_child(child)


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o400, 0o700), (0o400, 0o500), (0o600, 0o500)])
def test_without_the_right_to_write_it_says_so_and_works_once_that_is_given(file_mode, folder_mode):
    def child():
        obey_file_modes()
        with tempfile.TemporaryDirectory() as folder:
            fill(path := Path(folder, "store.db"), 3)
            with Retentive(path) as db:
                db.backup(backup := path.with_name("backup.db"))
            for file in (path, backup):
                file.chmod(file_mode)
            path.parent.chmod(folder_mode)
            with Retentive(backup, **scripted()) as db:
                assert len(db.scope(user="ada").recall("crate")) == 3
            with pytest.raises(StoreError, match="writable"), Retentive(path, **scripted()) as db:
                db.scope(user="ada").remember("The door is red", **PLAIN)
            path.parent.chmod(0o700)
            path.chmod(0o600)
            with Retentive(path, **scripted()) as db:
                db.scope(user="ada").remember("The door is red", **PLAIN)
                assert len(list(db.scope(user="ada").memories())) == 4

    in_child(child)


def damaged(whole, chance):
    page = chance.randrange(len(whole) // 4096) * 4096
    return chance.choice(
        [
            whole[: chance.randrange(512, len(whole) - 4096)],
            whole[:page] + bytes(4096) + whole[page + 4096 :],
            whole[:page] + chance.randbytes(4096) + whole[page + 4096 :],
            whole[: page + 3000] + chance.randbytes(500) + whole[page + 3500 :],
        ]
    )


def test_damage_is_never_more_than_a_store_error(path):
    fill(path)
    whole, noticed = path.read_bytes(), 0
    for seed in range(30):
        (copy := path.with_name(f"{seed}.db")).write_bytes(damaged(whole, random.Random(seed)))
        try:
            with Retentive(copy, **scripted()) as db:
                ada = db.scope(user="ada")
                problems = db.check()
                noticed += bool(problems)
                assert len(ada.recall("crate straw", limit=100)) == 40 or problems
                assert len(list(ada.memories())) == 40 or problems
                ada.remember("The door is red", **PLAIN)
        except StoreError as error:
            assert re.search("damaged|not a Retentive store", str(error)), seed
            noticed += 1
    assert noticed >= 20


def test_a_journal_that_a_power_cut_tore_gives_the_commits_before_the_tear(path):
    with Retentive(path, **scripted()) as db:
        sizes = []
        for number in range(6):
            db.scope(user="ada").remember(note(number), **PLAIN)
            sizes.append(path.with_name("store.db-wal").stat().st_size)
        shutil.copy(path, path.with_name("torn.db"))
        journal = path.with_name("store.db-wal").read_bytes()
    path.with_name("torn.db-wal").write_bytes(journal[: sizes[3] + 5000])
    with Retentive(path.with_name("torn.db"), **scripted()) as db:
        assert (len(list(db.scope(user="ada").memories())), db.check()) == (4, [])


@pytest.mark.parametrize("old_sqlite", [sqlite._LEAVES_STALE_COPIES, True], ids=["installed", "old"])
def test_a_file_too_large_to_rewrite_is_called_scrubbed_only_if_it_is(open_store, path, monkeypatch, old_sqlite):
    monkeypatch.setattr(sqlite, "_LEAVES_STALE_COPIES", old_sqlite)
    db, chance = open_store(**scripted()), random.Random(1)
    with db._backend.engine.database.write() as sql:
        sql.all("CREATE TABLE ballast AS SELECT zeroblob(:size)", size=scrubbing._QUICK_TO_REWRITE)
    for _ in range(3):  # rows that grow, and an index filled out of order, make SQLite move them about
        edits = [{"role": "tool", "id": f"zq{n}qz", "content": note(n) * chance.randint(1, 3)} for n in range(450)]
        db.scope(user="ada").observe(chance.sample(edits, 300), thread="t")
        db.scope(user="bo").observe([{"role": "tool", "content": f"Row {chance.random()}"} for _ in range(50)])
    assert path.stat().st_size > scrubbing._QUICK_TO_REWRITE
    assert db.erase(user="ada").scrubbed == db.status().scrubbed == (not old_sqlite)
    if old_sqlite:
        db.maintain()
    assert db.status().scrubbed
    assert not re.search(rb"zq\d+qz", stored_bytes(path))
