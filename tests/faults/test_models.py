"""First use goes wrong: no network, a download that is cut short, or files that are damaged afterwards."""

import re
import shutil
from functools import partial

import huggingface_hub
import pytest

from retentive import LocalEmbedder, ModelError
from retentive.models import cache, encoder
from tests.faults import hub
from tests.servers import free_port
from tests.support import scripted, texts


@pytest.fixture
def port(tmp_path, monkeypatch):
    """Empty caches, and a hub at a loopback port where nothing listens yet."""
    port = free_port()
    download = partial(huggingface_hub.snapshot_download, endpoint=f"http://127.0.0.1:{port}", token=False)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr("time.sleep", lambda seconds: None)  # between the client's retries
    monkeypatch.setenv("RETENTIVE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(encoder, "_loaded", {})
    monkeypatch.setattr(encoder, "_tokenizers", {})
    return port


def embed():
    """As a new process would."""
    encoder._loaded.clear()
    encoder._tokenizers.clear()
    return LocalEmbedder(hub.MODEL).embed_query("the gate is green").tolist()


@pytest.mark.parametrize("cut", [None, "model.safetensors", "1_Pooling/config.json"])
def test_a_message_outlasts_a_failed_download_and_the_same_process_recovers(open_store, port, cut):
    db = open_store(**scripted() | {"embedder": hub.MODEL})
    ada = db.scope(user="ada")
    if cut:
        with hub.serving(port, cuts=cut), pytest.raises(ModelError, match="Cannot download"):
            embed()
    with pytest.raises(ModelError, match=r"Cannot download .* network.* The messages are saved"):
        ada.observe("the gate is green")
    with pytest.raises(ModelError, match="Cannot download"):
        ada.recall("gate")
    with hub.serving(port):
        db.maintain()
    assert texts(ada.recall("gate", include="memories")) == ["the gate is green"]
    assert encoder.load(hub.MODEL).settings("1_Pooling/config.json")
    assert db.check() == []


DAMAGE = {
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-2]),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "zeroed at the end": lambda file: file.write_bytes(file.read_bytes()[:-60].ljust(file.stat().st_size, b"\0")),
    "missing": lambda file: file.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_prepared_file_is_never_run_and_the_advice_works(port, damage):
    with hub.serving(port):
        expected, folder = embed(), cache.prepared(hub.MODEL)
        for file in [file for file in folder.rglob("*") if file.is_file()]:
            DAMAGE[damage](file)
            try:
                assert embed() == expected, file.name
            except ModelError as error:
                assert f"Delete {folder}" in str(error)
            shutil.rmtree(folder)
            assert embed() == expected


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json", "1_Pooling/config.json"])
def test_a_damaged_download_is_named_and_the_advice_works(port, name):
    with hub.serving(port):
        DAMAGE["cut short"](cache.fetch(hub.MODEL) / name)
        with pytest.raises(ModelError, match="damaged") as raised:
            embed()
        shutil.rmtree(re.search(r"Delete (\S+)", str(raised.value))[1])
        assert len(embed()) == hub.WIDTH
