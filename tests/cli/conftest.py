"""Three ways to run the command: in this process, in a pipe, and on a terminal."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest


@pytest.fixture(autouse=True)
def _environment(_no_real_store, monkeypatch, url):
    for name in [name for name in os.environ if re.match("RETENTIVE_(?!CACHE|TEST)", name)]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # it would hide a missing flush
    for name, value in {"RETENTIVE_URL": url, "LOGNAME": "ada", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def ask(run):
    """Runs a command with --json, and gives its answer."""
    return lambda *arguments, **options: json.loads(run(*arguments, "--json", **options).stdout)


@pytest.fixture
def texts(ask):
    return lambda *arguments: [record["text"] for record in ask(*arguments)]


@pytest.fixture
def note(ask):
    """Keeps a memory that no model may merge or retire, and gives its id."""
    return lambda text, *options: ask("remember", text, "--no-reconcile", *options)["id"]


@pytest.fixture
def start():
    started = []

    def start(*arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        # A test run in the background ignores Ctrl-C, and a child would inherit that.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        started.append(subprocess.Popen([sys.executable, "-m", "retentive", *map(str, arguments)], **pipes | options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def on_terminal(start):
    """Gives all that the terminal was sent."""

    def on_terminal(*arguments, typed="", code=0):
        ours, theirs = pty.openpty()
        process = start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        os.write(ours, typed.encode())
        screen = b""
        with suppress(OSError):  # how Linux reports the end
            while chunk := os.read(ours, 65536):
                screen += chunk
        os.close(ours)
        assert process.wait() == code, screen
        return screen.decode()

    return on_terminal
