"""`retentive connect` changes what is its own, and nothing else."""

import asyncio
import json
import os
import shlex
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import Client, StdioServerParameters

from retentive import ConflictError
from retentive.cli.coding import file_edits

SECRET = "made-up-value-123"
JSON = f'{{\n\t"mcpServers": {{\n\t\t"mail": {{"args": ["é", 1.50, "\\ud83d"], "env": {{"K": "{SECRET}"}}}}\n\t}}\n}}'
TOML = f"""# My settings
model = "small"  # cheap

[mcp_servers.mail]
env = {{ K = "{SECRET}" }}

# For long jobs
[profiles.slow]
limit = nan
"""
FILES = {"claude-code": ".mcp.json", "cursor": ".cursor/mcp.json", "codex": ".codex/config.toml"}


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    return path


def servers(path):
    text = path.read_text("utf-8-sig")
    return tomllib.loads(text)["mcp_servers"] if path.suffix == ".toml" else json.loads(text)["mcpServers"]


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("tool", "text"),
    [
        ("claude-code", JSON),
        ("cursor", "\ufeff" + JSON.replace("\n", "\r\n")),
        ("cursor", '{"theme":"dark"}'),
        ("codex", TOML),
        ("codex", TOML.replace("\n", "\r\n")),
        ("codex", TOML.rstrip()),
        ("codex", 'mcp_servers.mail.command = "mail"\nmodel = "small"\n'),
        ("codex", 'mcp_servers = {mail = {command = "mail"}}\n'),
    ],
    ids=range(8),
)
def test_connecting_is_repeatable_and_undone_to_the_byte(run, repo, tool, text):
    path = write(repo / FILES[tool], text)
    before = contents(repo)
    assert "Would change" in run("connect", tool, "--dry-run").stdout
    assert contents(repo) == before

    shown = run("connect", tool).output
    assert str(path) in shown and "--repo" in shown and SECRET not in shown
    assert "mcp" in servers(path)["retentive"]["args"]
    connected = contents(repo)
    assert "Nothing to change" in run("connect", tool).stdout
    assert contents(repo) == connected

    assert SECRET not in run("connect", tool, "--undo").output
    assert contents(repo) == before
    assert "Nothing to change" in run("connect", tool, "--undo").stdout


def test_the_agent_can_start_the_server_as_configured(run, repo, project, url, monkeypatch):
    project.remember("Deploys go through Quillwater", reconcile=False)
    monkeypatch.setenv("VIRTUAL_ENV", "activated")
    run("connect", "claude-code", "--db", os.path.relpath(url))
    write(repo / "typer.py", "raise SystemExit('a module of the project was run')")
    entry = servers(repo / ".mcp.json")["retentive"]

    async def listed():
        async with Client(StdioServerParameters(command=entry["command"], args=entry["args"], cwd=repo)) as client:
            return (await client.call_tool("list", {})).content[0].text

    assert "Quillwater" in asyncio.run(listed())


def test_global_settings_go_where_each_tool_reads_them(run, home, repo, monkeypatch):
    for tool in FILES:
        run("connect", tool, "--global")
    assert set(contents(home)) == {".claude.json", ".claude/settings.json", ".cursor/mcp.json", ".codex/config.toml"}
    assert (home / ".claude.json").stat().st_mode & 0o777 == 0o600
    for tool in FILES:
        run("connect", tool, "--global", "--undo")

    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "a"))
    monkeypatch.setenv("CODEX_HOME", str(home / "b"))
    run("connect", "claude-code", "--global")
    run("connect", "codex", "--global")
    assert set(contents(home)) == {"a/.claude.json", "a/settings.json", "b/config.toml"}
    assert contents(repo) == {}


def test_new_options_replace_ours_and_keep_what_a_person_added(run, repo):
    ours = '[mcp_servers.retentive]\ncommand = "old"\ntimeout = 90  # slow\n\n'
    ours += f'[mcp_servers.retentive.env]\nK = "{SECRET}"\n'
    path = write(repo / FILES["codex"], TOML.replace("# For long", f"{ours}\n# For long"))
    shown = run("connect", "codex", "--project", "atlas", "--role", "dev", "--curator", "openai:small", "--json").stdout
    entry = servers(path)["retentive"]
    assert entry["args"][-7:] == ["mcp", "--project", "atlas", "--curator", "openai:small", "--role", "dev"]
    assert "OPENAI_API_KEY" in entry["env_vars"] and entry["env"] == {"K": SECRET}
    assert "timeout = 90  # slow" in path.read_text()
    assert list(json.loads(shown)["files"]) == [str(path)] and SECRET not in shown
    run("connect", "codex", "--undo")
    assert path.read_text() == TOML


def test_other_hooks_stay(run, repo):
    theirs = {"matcher": "startup", "hooks": [{"type": "command", "command": "retentive sync"}]}
    original = json.dumps({"permissions": {"allow": ["Bash(ls)"]}, "hooks": {"SessionStart": [theirs]}}, indent=2)
    path = write(repo / ".claude/settings.json", original)
    run("connect", "claude-code")
    run("connect", "claude-code", "--project", "it's; mine", "--read-only")
    hooks = json.loads(path.read_text())["hooks"]
    [kept, added] = hooks.pop("SessionStart")
    assert (kept, hooks) == (theirs, {})
    assert shlex.split(added["hooks"][0]["command"])[-6:] == ["hook", "start", "--project", "it's; mine", "||", "true"]
    run("connect", "claude-code", "--undo")
    assert path.read_text() == original


def test_a_link_and_its_permissions_stay(run, repo, home):
    real = write(home / "mcp.json", JSON)
    real.chmod(0o640)
    (repo / ".mcp.json").symlink_to(real)
    run("connect", "claude-code")
    assert (repo / ".mcp.json").is_symlink() and "retentive" in servers(real)
    assert real.stat().st_mode & 0o777 == 0o640 and list(contents(home)) == ["mcp.json"]
    real.chmod(0o440)
    assert "read-only" in run("connect", "claude-code", "--undo", code=1).stderr


@pytest.mark.parametrize(
    ("tool", "name", "text"),
    [
        ("cursor", FILES["cursor"], f'{{"mcpServers": {{}}, // {SECRET}\n}}'),
        ("cursor", FILES["cursor"], "[]"),
        ("cursor", FILES["cursor"], '{"mcpServers": null}'),
        ("cursor", FILES["cursor"], '{"mcpServers": {}, "mcpServers": {}}'),
        ("cursor", FILES["cursor"], '{"mcpServers": {"retentive": {"url": "http://localhost/mcp"}}}'),
        ("claude-code", ".claude/settings.json", '{"hooks": {"SessionEnd": "echo"}}'),
        ("codex", FILES["codex"], f"key = {SECRET}"),
        ("codex", FILES["codex"], "mcp_servers = 3"),
    ],
)
def test_a_file_that_cannot_be_understood_stops_every_change(run, repo, tool, name, text):
    write(repo / name, text)
    error = run("connect", tool, code=1).stderr
    assert name in error and SECRET not in error
    assert contents(repo) == {name: text.encode()}


@pytest.mark.parametrize(
    "store",
    [
        f"postgresql://ada:{SECRET}@localhost/memory",
        f"postgresql://localhost/memory?user=ada&password={SECRET}",
        f"https://{SECRET}@localhost",
        f"redis://:{SECRET}@localhost",
    ],
)
def test_a_credential_is_never_written(run, repo, monkeypatch, store):
    for flag in ("--db", "--index"):
        assert SECRET not in run("connect", "codex", flag, store, code=1).output
    assert contents(repo) == {}
    monkeypatch.setenv("RETENTIVE_URL", store)
    monkeypatch.setenv("RETENTIVE_INDEX", store)
    monkeypatch.setenv("RETENTIVE_API_KEY", SECRET)
    assert not any(SECRET in run("connect", tool).output for tool in FILES)
    assert SECRET not in str(contents(repo))


def test_a_failed_write_leaves_the_file_whole(run, repo, monkeypatch):
    def disk_full(_):
        raise OSError("No space left on device")

    write(repo / FILES["cursor"], JSON)
    monkeypatch.setattr(os, "fsync", disk_full)
    run("connect", "cursor", code=1)
    assert contents(repo) == {FILES["cursor"]: JSON.encode()}


def test_a_change_made_meanwhile_is_not_overwritten(repo):
    edit = file_edits.plan(path := write(repo / "notes", "one"), str.upper)
    path.write_text("two")
    with pytest.raises(ConflictError):
        edit.apply()
    assert path.read_text() == "two"


def test_any_json_keeps_its_other_values_and_its_text():
    words = st.text('{}[]",:\\ aé\n', max_size=4)
    values = st.recursive(words | st.none() | st.integers(), lambda inner: st.dictionaries(words, inner, max_size=2))
    objects = st.dictionaries(words, values, min_size=1, max_size=3)

    @settings(max_examples=60)
    @given(objects, st.none() | objects, st.sampled_from([None, 0, 4, "\t"]))
    def check(others, neighbours, indent):
        text = json.dumps(({"servers": neighbours} if neighbours else {}) | others, indent=indent, ensure_ascii=False)
        edited = file_edits.put_json(text, ("servers", "ours"), {"args": ["}"]})
        assert json.loads(edited) == others | {"servers": (neighbours or {}) | {"ours": {"args": ["}"]}}}
        assert file_edits.put_json(edited, ("servers", "ours"), None) == text

    check()
