import json
import os
from functools import partial
from textwrap import dedent, indent

import pytest


@pytest.fixture(autouse=True)
def _environment(_no_real_store, monkeypatch, tmp_path):
    settings = ("RETENTIVE_EMBEDDER", "RETENTIVE_CURATOR", "RETENTIVE_POLICY", "RETENTIVE_SENSITIVE")
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_", *settings))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(run):
    return partial(run, "eval")


@pytest.fixture
def results(run):
    return lambda *arguments, **options: json.loads(run(*arguments, "--json", **options).stdout)


@pytest.fixture
def scenario(tmp_path):
    """Writes a file whose one scenario has these steps, the first of which is on line 5."""

    def scenario(steps):
        head = "version: 1\nscenarios:\n  - name: One\n    steps:\n"
        (tmp_path / "mine.yaml").write_text(head + indent(dedent(steps).strip("\n"), " " * 6), encoding="utf-8")
        return "mine.yaml"

    return scenario
