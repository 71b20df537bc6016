"""Input that is built to exhaust memory or the stack is refused, within a cap on memory and CPU."""

import io
import resource
import struct
import zipfile
from functools import reduce
from pathlib import Path

import pytest

from retentive import InputError
from tests.faults.children import in_child
from tests.readers.samples import zipped
from tests.support import PLAIN, scripted

pytestmark = [
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
    pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="it measures memory as Linux does"),
]
SPARE_BYTES, CPU_SECONDS, DEEP = 60 << 20, 30, 200_000


def capped(function):
    def child():
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + SPARE_BYTES,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
        return function()

    return in_child(child)


def bomb(opening=b"", filler=b" ", megabytes=80, claimed=None):
    """With `claimed`, its index lies about the size."""
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1 if claimed else 4) as archive,
        archive.open("conversations.json", "w") as entry,
    ):
        entry.write(opening)
        for _ in range(megabytes):
            entry.write(filler * ((1 << 20) // len(filler)))
    data = bytearray(buffer.getvalue())
    if claimed:
        struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, claimed)
    return bytes(data)


def message_with(content):
    return b'{"role": "user", "content": ' + content + b"}"


FILES = {
    "a bomb": lambda: bomb(megabytes=40),
    "a bomb that hides its size": lambda: bomb(b'["', b"a", claimed=1000),
    "a small bomb": lambda: bomb(b'{"a": [', b"[],", megabytes=8),
    "a record that swells when it is decoded": lambda: b'{"a": [' + b"{}," * 2_500_000 + b"0]}",
    "endless bad lines": lambda: b'{"memory": 1.5}\n' + b"0\n" * 5_000_000,
    "endless bad rows": lambda: b"text,date\n" + b"a,b\n" * 5_000_000,
    "archives within archives": lambda: reduce(lambda inner, _: zipped({"a.zip": inner}), range(50), b"[]"),
    "deep lists": lambda: b"[" * DEEP + b"]" * DEEP,
    "deep objects": lambda: b'{"a":' * DEEP + b"1" + b"}" * DEEP,
    "deep content": lambda: message_with(b'[{"type": "tool_result", "content": ' * 300 + b'"x"' + b"}]" * 300),
    "deep metadata": lambda: b'{"memory": "Tea", "metadata": ' + b'{"a":' * 800 + b"1" + b"}" * 801,
    "a long number": lambda: message_with(b"9" * 1_000_000),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file(open_store, name):
    db, data = open_store(**scripted()), FILES[name]()

    def refusal():
        try:
            return db.import_file(io.BytesIO(data), into=db.scope(user="ada"), curate="never").problems[:1]
        except InputError as error:
            return [str(error)]

    assert capped(refusal)
    assert db.status().scopes == 0


def nested():
    return reduce(lambda inner, _: {"a": [inner]}, range(5000), "x")


def looped():
    value = {}
    value["a"] = [value, value]
    return value


CALLS = {
    "metadata": lambda ada, value: ada.remember("Tea", metadata={"a": value}, **PLAIN),
    "where": lambda ada, value: ada.recall("tea", where={"a": value}),
    "content": lambda ada, value: ada.observe({"role": "user", "content": [value]}),
}


@pytest.mark.parametrize("value", [looped, nested])
@pytest.mark.parametrize("call", CALLS)
def test_an_argument(open_store, call, value):
    ada = open_store(**scripted()).scope(user="ada")

    def refuse():
        with pytest.raises(InputError):
            CALLS[call](ada, value())

    capped(refuse)
