"""Which folders share a project's memories."""

import json

import pytest


@pytest.fixture
def name_of(run):
    return lambda folder, *options: json.loads(run("sync", "--file", folder / "A.md", "--json", *options).stdout)[
        "project"
    ]


@pytest.mark.parametrize("hosted", [False, True])
def test_a_subfolder_and_a_worktree_share_memories_and_a_namesake_does_not(run, git, repo, db, name_of, hosted):
    south = git(repo.parents[1] / "south/site", "init")
    for folder in (repo, south):
        git(folder, "commit", "--allow-empty", "-m", "Start")
        if hosted:
            git(folder, "remote", "add", "origin", f"git@example.com:{folder.parent.name}/site.git")
    git(repo, "worktree", "add", worktree := repo.parents[1] / "hotfix")
    (link := repo.parents[1] / "link").symlink_to(repo)
    db.scope(project=name_of(repo)).remember("Deploys go through Quillwater", reconcile=False)

    def knows(folder):
        return "Quillwater" in run("hook", "start", input=json.dumps({"cwd": str(folder)})).stdout

    assert [knows(folder) for folder in (repo, repo / "src", worktree, link, south)] == [True] * 4 + [False]


@pytest.mark.parametrize(
    "remote",
    [
        "git@example.com:north/site.git",
        "ssh://git@example.com:2222/north/site.git",
        "https://ada:made-up-p@ss@Example.com/north/site/",
        "https://example.com/north/site.git?token=made-up",
    ],
)
def test_clones_have_one_name_without_credentials(git, repo, name_of, remote):
    git(repo, "remote", "add", "origin", remote)
    assert name_of(repo) == "example.com/north/site"


@pytest.mark.parametrize("remote", ["../site.git", "/srv/a:b/site", "file:///srv/site", r"C:\site"])
def test_a_remote_on_disk_names_nothing(git, repo, name_of, remote):
    git(repo, "remote", "add", "origin", remote)
    assert name_of(repo) == str(repo)


def test_a_given_name_wins(git, repo, name_of):
    git(repo, "config", "retentive.project", "atlas")
    assert name_of(repo / "src") == "atlas"
    assert name_of(repo, "--project", "beacon") == "beacon"


def test_without_git_a_folder_is_its_own_project(home, repo, name_of, monkeypatch):
    monkeypatch.setenv("GIT_DIR", str(repo / ".git"))
    assert name_of(home) == str(home)
    monkeypatch.setenv("PATH", str(home))
    assert name_of(repo) == str(repo)
