import asyncio
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from retentive import InputError, Policy
from tests.integrations.frameworks import anthropic_script

NOTES = "/memories/notes.md"


@pytest.fixture
def make():
    from retentive.integrations.anthropic import RetentiveMemoryTool

    return RetentiveMemoryTool


@pytest.fixture
def tool(make, quick):
    return make(quick, user="ada")


def ask(tool, command, path=None, **fields):
    from anthropic.lib.tools import ToolError

    try:
        return tool.call({"command": command, "path": path, **fields})
    except ToolError as error:
        return f"Error: {error}"


@pytest.mark.parametrize("seed", range(2))
def test_random_commands_agree_with_the_filesystem_tool(tool, tmp_path, seed):
    from anthropic.tools.memory import BetaLocalFilesystemMemoryTool

    rng, reference = random.Random(seed), BetaLocalFilesystemMemoryTool(str(tmp_path / "files"))

    def path():
        names = rng.choices(["a", "a-b", "é", ".h", "..", ""], [8, 4, 2, 1, 1, 1], k=rng.choice([0, 1, 1, 2, 2, 2, 3]))
        return "/".join(["/memories", *names])

    def file():
        existing = sorted(one for one in reference.memory_root.rglob("*") if one.is_file())
        return rng.choice([path(), *(f"/{one.relative_to(reference.base_path).as_posix()}" for one in existing[:2])])

    def text():
        return "".join(rng.choices(["x", "yy", "\n", "\r\n", " ", "🌱", "\0", "z" * 700], k=rng.randrange(6)))

    def answer(tool, command, fields):
        """A directory's size depends on the file system, and so does the wording of one refusal."""
        said = re.sub(
            r"file system error \(EINVAL\)", "a directory cannot move into itself", ask(tool, command, **fields)
        )
        return re.sub(r"^\S+(?=\t.*/$)|(?<=items:\n)\S+", "", said, flags=re.MULTILINE)

    succeeded = set()
    for _ in range(200):
        command, fields = rng.choice(
            [
                *[("create", {"path": path(), "file_text": text()})] * 2,
                ("view", {"path": path(), "view_range": rng.choice([None, [2, -1], [0, 2], [3, 1], [1]])}),
                ("str_replace", {"path": file(), "old_str": rng.choice(["x", "y", "\n", ""]), "new_str": text()}),
                ("insert", {"path": file(), "insert_line": rng.randrange(-1, 4), "insert_text": text()}),
                ("delete", {"path": path()}),
                ("rename", {"old_path": path(), "new_path": path()}),
            ]
        )
        wanted = answer(reference, command, fields)
        assert answer(tool, command, fields) == wanted, (command, fields)
        succeeded |= set() if wanted.startswith("Error") else {command}
    assert len(succeeded) == 6


@pytest.mark.parametrize(
    "path",
    ["/etc/passwd", "notes.md", "", "/memoriesx/a", "/memories/..", "/memories/a/../../memories/a", "/memories/\0"],
)
def test_paths_cannot_leave_the_root(tool, path):
    ask(tool, "create", NOTES, file_text="x")
    before = ask(tool, "view", "/memories")
    fields = {"file_text": "x", "old_str": "x", "new_str": "y", "insert_line": 0, "insert_text": "x"}
    answers = [ask(tool, command, path, **fields) for command in ("view", "create", "str_replace", "insert", "delete")]
    answers += [ask(tool, "rename", old_path=old, new_path=new) for old, new in [(NOTES, path), (path, "/memories/b")]]
    assert all(re.match("Error: .*(must start with|outside the root|not a path)", answer) for answer in answers)
    assert ask(tool, "view", "/memories") == before


@pytest.mark.only_on("sqlite", "postgres", "remote")
def test_files_belong_to_exactly_one_scope_and_stay_out_of_its_own_memory(make, quick, tool):
    ada = quick.scope(user="ada")
    ada.remember("Rows on Saturdays")
    ask(tool, "create", NOTES, file_text="The cabin is called Quillwater")
    for labels in ({"user": "bo"}, {"user": "ada", "project": "atlas"}):
        other = make(quick, **labels)
        assert "does not exist" in ask(other, "view", NOTES)
        assert "created" in ask(other, "create", NOTES, file_text="Another cabin")
        assert other.search("Quillwater") == [NOTES]
        other.clear_all_memory()
    assert "Quillwater" in ask(tool, "view", NOTES)
    assert (ada.profile(), [hit.text for hit in ada.recall("cabin")]) == ({}, ["Rows on Saturdays"])
    tool.clear_all_memory()
    assert tool.search("cabin") == [] and len(list(ada.memories())) == 1
    with pytest.raises(InputError, match="user"):
        make(quick, tenant="acme", user=None)


@pytest.mark.parametrize("how", ["delete", "erase"])
def test_a_file_is_versioned_searchable_and_erasable(make, db, path, how):
    tool, moved = make(db, user="ada"), "/memories/places/cabin.md"
    ask(tool, "create", "/memories/food.md", file_text="Loves pizza")
    ask(tool, "create", NOTES, file_text="The cabin is Quillwater")
    ask(tool, "str_replace", NOTES, old_str="Quillwater", new_str="sold")
    ask(tool, "rename", old_path=NOTES, new_path=moved)
    assert tool.versions(moved) == ["The cabin is Quillwater", "The cabin is sold"]
    assert tool.search("holiday cottage", limit=1) == [moved]
    db.erase(user="ada") if how == "erase" else ask(tool, "delete", "/memories/places")
    assert not [file for file in path.parent.glob("store.db*") if b"Quillwater" in file.read_bytes()]


def test_secrets_are_redacted_and_the_policy_is_heard(make, db, open_store):
    tool, diagnosis = make(db, user="ada"), "I was diagnosed with bipolar disorder last year."
    ask(tool, "create", NOTES, file_text="MAIL_PORT=25\n")
    answer = ask(tool, "str_replace", NOTES, old_str="PORT=25", new_str="PASSWORD=made-up-value-123")
    assert "[redacted]" in answer and "made-up" not in answer + str(tool.versions(NOTES))
    ask(tool, "create", "/memories/health.md", file_text=diagnosis)
    assert diagnosis in ask(tool, "view", "/memories/health.md")
    assert tool.search("bipolar") == [NOTES]
    strict = make(open_store(policy=Policy(sensitive="drop")), user="bo")
    assert ask(strict, "create", NOTES, file_text=diagnosis).startswith("Error: The policy drops")


def test_concurrent_edits_are_all_kept(tool):
    ask(tool, "create", NOTES, file_text="")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: ask(tool, "insert", NOTES, insert_line=0, insert_text=str(n)), range(12)))
    assert sorted(map(int, tool.versions(NOTES)[-1].split())) == list(range(12))


@pytest.mark.parametrize(
    ("command", "fields", "named"),
    [
        ("chmod", {}, "command"),
        ("create", {}, "file_text"),
        ("insert", {"insert_line": "one", "insert_text": "x"}, "insert_line"),
        ("view", {"view_range": ["a", "b"]}, "view_range"),
        ("insert", {"insert_line": 0, "insert_text": "x " * 500_001}, "1,000,000"),
        ("rename", {"old_path": NOTES, "new_path": "/memories" + "/deep" * 300}, "too long"),
    ],
    ids=range(6),
)
def test_a_bad_command_is_explained_and_changes_nothing(tool, command, fields, named):
    ask(tool, "create", NOTES, file_text="x")
    assert re.match(f"Error: .*{named}", ask(tool, command, NOTES, **fields))
    assert tool.versions(NOTES) == ["x"]


def test_the_async_runner_uses_it(quick, server):
    from anthropic import AsyncAnthropic

    from retentive.integrations.anthropic import AsyncRetentiveMemoryTool

    async def main():
        tool, messages = AsyncRetentiveMemoryTool(quick, user="ada"), [{"role": "user", "content": "I row"}]
        async with AsyncAnthropic(base_url=server.url("anthropic"), api_key="unused") as client:
            await client.beta.messages.tool_runner(
                model="m", max_tokens=9, messages=messages, tools=[tool]
            ).until_done()
        return await tool.versions(NOTES)

    server.script = anthropic_script({"command": "create", "path": NOTES, "file_text": "Rows"})
    assert asyncio.run(main()) == ["Rows"]
    assert server.requests[0].body["tools"] == [{"type": "memory_20250818", "name": "memory"}]
