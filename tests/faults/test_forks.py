"""A fork at an awkward moment: the child works, and the parent is none the worse."""

import os
import signal
import threading
import time
from contextlib import contextmanager

import pytest

from retentive import LocalEmbedder, StoreError
from retentive.index import cache
from retentive.models import encoder
from retentive.storage import postgres
from tests.faults.children import FORKS, die, in_child
from tests.support import PLAIN, scripted, texts

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
on_both = pytest.mark.only_on("sqlite", "postgres")


@contextmanager
def a_thread_inside(monkeypatch, owner, name, call):
    """Another thread makes the call, and dawdles in `owner.name`."""
    original, inside = getattr(owner, name), threading.Event()

    def dawdle(*arguments):
        if not inside.is_set():
            inside.set()
            time.sleep(0.5)
        return original(*arguments)

    monkeypatch.setattr(owner, name, dawdle)
    thread = threading.Thread(target=call)
    thread.start()
    assert inside.wait(60)
    yield
    thread.join()


@on_both
def test_after_the_real_models_have_run(db, ada):
    ada.observe(["I live in Oslo.", "I keep bees."])

    def child():
        ada.observe(["I play the cello.", "I drive a red van."])
        found = ada.recall("Where do I live?")[0].text
        db.close()
        return found

    assert "Oslo" in in_child(child)
    assert "cello" in ada.recall("Which instrument do I play?")[0].text
    assert db.check() == []


@on_both
def test_while_another_thread_loads_an_index(open_store, monkeypatch):
    ada = open_store(**scripted()).scope(user="ada")
    ada.remember("The gate is green", **PLAIN)
    with a_thread_inside(monkeypatch, cache._Loader, "_load", lambda: ada.recall("gate")):
        assert in_child(lambda: texts(ada.recall("gate")), 20) == ["The gate is green"]


def test_while_another_thread_loads_a_model(monkeypatch):
    monkeypatch.setattr(encoder, "_loaded", {})
    with a_thread_inside(monkeypatch, encoder, "prepared", lambda: LocalEmbedder().embed_query("tea")):
        assert in_child(lambda: len(LocalEmbedder().embed_query("tea")), 20) == 384


@on_both
def test_a_child_does_not_keep_its_dead_parents_locks(open_store, monkeypatch):
    monkeypatch.setattr(postgres, "_WRITE", postgres._WRITE.replace("lock_timeout = 60000", "lock_timeout = 5000"))
    orphan = FORKS.Value("i", lock=False)

    def parent():
        ada = open_store(**scripted()).scope(user="ada")
        ada.remember("The gate is green", **PLAIN)
        if not (child := os.fork()):
            signal.pause()
        orphan.value = child
        with ada._backend.in_bulk().write():
            die()

    process = FORKS.Process(target=parent)
    process.start()
    process.join()
    try:
        ada = open_store(**scripted()).scope(user="ada")
        ada.remember("The door is red", **PLAIN)
        assert texts(ada.memories()) == ["The gate is green", "The door is red"]
    finally:
        if orphan.value:
            os.kill(orphan.value, signal.SIGKILL)


@pytest.mark.only_on("postgres")
def test_a_frozen_writer_loses_its_scope_and_is_told(open_store, monkeypatch):
    frozen, other = (open_store(**scripted()).scope(user="ada") for _ in range(2))
    with pytest.raises(StoreError), monkeypatch.context() as patch:
        patch.setattr(postgres, "_WRITE", postgres._WRITE.replace("10min", "1s"))
        with frozen._backend.in_bulk().write():
            patch.undo()
            other.remember("The gate is green", **PLAIN)
    assert texts(frozen.memories()) == ["The gate is green"]
