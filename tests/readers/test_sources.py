"""Files, folders, archives and pipes, whole and damaged."""

import io
import json
import tracemalloc

import pytest

from retentive.errors import InputError
from retentive.transfer.readers import json_stream
from retentive.transfer.readers.sources import ByteCount, read
from tests.readers.samples import chat, chatgpt, contents, items, lines, log_line, problems, said, zipped

EXPORT = {
    "conversations-000.json": [chatgpt(said("user", "first"), thread="a")],
    "conversations-001.json": [chatgpt(said("user", "second"), thread="b")],
    "user.json": {"email": "ada@example.org"},
    "upload.csv": b"text\nNot a memory\n",
}


class Pipe(io.RawIOBase):
    """Cannot seek, and gives three bytes at a time."""

    def __init__(self, data):
        self._data = io.BytesIO(data)

    def read(self, size=-1):
        return self._data.read(min(size, 3))


def test_an_export_reads_the_same_zipped_piped_or_unzipped(tmp_path):
    (tmp_path / "export.zip").write_bytes(zipped(EXPORT))
    (folder := tmp_path / "export").mkdir()
    for name, value in EXPORT.items():
        (folder / name).write_bytes(value if isinstance(value, bytes) else json.dumps(value).encode())
    found = list(read(tmp_path / "export.zip"))
    assert [item.position for item in found] == [f"conversations-00{n}.json, conversation 1" for n in (0, 1)]
    assert found == list(read(folder)) == list(read(Pipe(zipped(EXPORT))))


def test_a_folder_reports_an_unknown_file_and_reads_the_rest(tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "project" / "s1.jsonl").write_text(lines(log_line("user", "Use tabs")))
    (tmp_path / "empty.jsonl").touch()
    (tmp_path / "other.json").write_text('{"theme": "dark"}')
    found = list(read(tmp_path))
    assert (contents(found), [*problems(found)]) == ([["Use tabs"]], ["other.json"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"[]", "is empty"),
        (b"text,kind\n", "is empty"),
        (b"kind,date\nfact,2024-03-25\n", "column headed text"),
        (b'{"theme": "dark"}', "not in a known format"),
        (bytes(range(256)) * 99, "not in a known format"),
        (b"[" * 1_000_000, "nested"),
        (zipped(EXPORT)[:-40], "incomplete"),
        (zipped({"photo.png": b"x"}), "no file of a known format"),
        (zipped({"[Content_Types].xml": b"x"}), "Save it as CSV"),
        (zipped({"conversations.json": b" " * (33 << 20)}), "times its size"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        items(data)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.json cannot be read"):
        list(read(tmp_path / "gone.json"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_encodings_and_odd_characters_lose_nothing(encoding):
    text = '{"role": "user", "content": "Łódź 🌱 \\ud83d \\u0000 \0"}\r\n\0\0\r\n' + lines(*chat("b"))
    assert contents(list(read(Pipe(text.encode(encoding))))) == [["Łódź 🌱 \ud83d \0 \0", "b"]]


@pytest.mark.parametrize("damage", ["oops", '{"messages": [{"role": "us', '[{"role": "user", "cont', "[" * 5000])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_damaged_line_costs_only_itself(damage, number):
    rows = [chat("a"), {"messages": chat("b")}]
    rows.insert(number - 1, damage)
    found = items(lines(*rows))
    assert sorted(contents(found)) == [["a"], ["b"]]
    assert len(problems(found)) == 1


def test_a_damaged_element_on_a_line_of_its_own_costs_only_itself():
    found = items(json.dumps([chat("a"), chat("b"), chat("c")], indent=2).replace('"b"', "b"))
    assert (contents(found), [*problems(found)]) == ([["a"], ["c"]], ["record 2"])


def test_an_overlong_record_is_reported(monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_RECORD_CHARACTERS", 100_000)
    found = items(lines(*chat("a", "x" * 500_000, "b")))
    assert contents(found) == [["a", "b"]]
    assert "longer than 100,000" in problems(found)["line 2"]


def test_a_large_export_streams_and_reports_progress(tmp_path):
    path = tmp_path / "conversations.json"
    path.write_text(json.dumps([chatgpt(said("user", "word " * 2000), thread=f"t{n}") for n in range(1000)]))
    size, count = path.stat().st_size, ByteCount()
    tracemalloc.start()
    reports = [(count.read, count.total) for _ in read(path, count=count)]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(reports) == 1000
    assert peak < size / 5
    assert reports == sorted(reports)
    assert reports[-1] == (size, size)
