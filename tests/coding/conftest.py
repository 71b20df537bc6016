"""A home folder and a git repository of the test's own."""

import os
import subprocess

import pytest
from platformdirs import user_cache_path


@pytest.fixture(autouse=True)
def home(_no_real_store, tmp_path, monkeypatch, url):
    monkeypatch.setenv("RETENTIVE_CACHE", os.environ.get("RETENTIVE_CACHE") or str(user_cache_path("retentive")))
    for name in [name for name in os.environ if name.startswith(("XDG_", "GIT_", "CLAUDE_", "CODEX_"))]:
        monkeypatch.delenv(name)
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("RETENTIVE_URL", url)
    return home


@pytest.fixture
def git():
    def git(folder, *arguments):
        folder.mkdir(parents=True, exist_ok=True)
        author = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"]
        subprocess.run(["git", "-C", folder, *author, *arguments], check=True, capture_output=True)
        return folder

    return git


@pytest.fixture(autouse=True)
def repo(home, git, tmp_path, monkeypatch):
    """Commands run in a subfolder of it."""
    repo = git(tmp_path / "north/site", "init")
    (repo / "src").mkdir()
    monkeypatch.chdir(repo / "src")
    return repo


@pytest.fixture
def project(db, repo):
    return db.scope(project=str(repo))
