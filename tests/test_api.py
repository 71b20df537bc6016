"""The public surface, and its awaited twin."""

import asyncio
import inspect
import json
import subprocess
import sys
import threading

import pytest

import retentive
from retentive import AsyncRetentive, AsyncScope, InputError, Memory, Retentive, RetentiveError, Scope, serialization
from tests.support import PLAIN, proposing, scripted, texts


def public(owner):
    return {name for name in vars(owner) if not name.startswith("_")}


def test_every_error_has_one_root():
    assert all(issubclass(getattr(retentive, name), RetentiveError) for name in retentive.__all__ if "Error" in name)


def test_importing_loads_no_model_library():
    code = "import sys, retentive; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"onnxruntime", "tokenizers", "huggingface_hub", "openai", "anthropic", "typer"} & set(loaded)


@pytest.mark.parametrize(
    "options", [{"policy": {}}, {"curator": "oracle"}, {"curator": 3}, {"embedder": 3}, {"reranker": 3}]
)
def test_a_bad_option_is_refused_before_a_file_is_made(path, options):
    with pytest.raises(InputError):
        Retentive(path, **options)
    assert not path.exists()


@pytest.mark.parametrize(("sync", "awaited"), [(Retentive, AsyncRetentive), (Scope, AsyncScope)])
def test_the_async_facade_has_the_same_calls(sync, awaited):
    assert public(awaited) == public(sync)
    for name in public(sync) - {"labels", "keys"}:
        assert inspect.signature(getattr(awaited, name)) == inspect.signature(getattr(sync, name))


def test_awaited_calls_run_off_the_loop_and_give_the_same_results(url):
    threads = set()
    options = scripted({}, lambda turn: threads.add(threading.current_thread()) or proposing()(turn))

    async def main():
        async with AsyncRetentive(url, **options) as db:
            ada = db.scope(user="ada")
            await asyncio.gather(*(ada.observe(f"Crate {number} arrived") for number in range(4)))
            await ada.observe([f"Line {number}" for number in range(250)], curate="never")
            assert texts(await ada.recall("crate")) == texts(ada.sync.recall("crate"))
            assert await ada.memories() == list(ada.sync.memories())
            assert len([message async for message in ada.messages()]) == 254
            [found] = await db.scopes(user="ada")
            assert sorted(texts(await found.memories())) == [f"Crate {number} arrived" for number in range(4)]
            with pytest.raises(InputError):
                await ada.memories(status="lost")
        with pytest.raises(RetentiveError, match="closed"):
            await ada.profile()

    asyncio.run(main())
    assert threads
    assert threading.main_thread() not in threads


def test_a_memory_survives_json(open_store):
    ada = open_store(**scripted()).scope(user="ada")
    memory = ada.remember("A note", source="wiki", link=("a", "b", "c"), metadata={"n": [1, None]}, **PLAIN)
    dumped = json.loads(json.dumps(serialization.dump(memory)))
    assert serialization.load(Memory, dumped) == memory
    for damage in ({"text": 3}, {"kind": "rumour"}, {"valid_from": "2025-01-01"}, {"sources": {}}, {"link": ["a"]}):
        with pytest.raises((TypeError, ValueError)):
            serialization.load(Memory, dumped | damage)
