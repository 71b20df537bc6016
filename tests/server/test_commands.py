"""`retentive serve`, `retentive keys`, and other commands through a server."""

import json
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from typer.testing import CliRunner

from retentive import Retentive
from retentive.cli import COMMANDS, app
from retentive.server.running import listen


def run(*arguments, code=0):
    command = app.build(COMMANDS, arguments[0])
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


@contextmanager
def started(*arguments):
    """The process, with the sign-in link that it printed."""
    command = [sys.executable, "-m", "retentive", *arguments, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            links = (re.search(r"Sign in: (\S+)/sign-in#(\S+)", line) for line in process.stdout)
            yield process, *next(filter(None, links)).groups()
        finally:
            process.kill()


def eventually(check):
    while not check():
        time.sleep(0.1)


def test_keys_are_made_listed_and_revoked(db, url):
    secret = run("keys", "create", "--db", url, "--user", "ada", "--role", "hr", "--expires", "2d").stdout.strip()
    key = db.keys.verify(secret)
    assert (key.labels, key.roles, key.access, bool(key.expires_at)) == ({"user": "ada"}, ("hr",), "write", True)
    operator = json.loads(run("keys", "create", "--db", url, "--all-tenants", "--access", "admin", "--json").stdout)
    assert db.keys.verify(operator["secret"]).tenant is None
    listed = run("keys", "list", "--db", url).stdout
    assert key.id in listed and "all tenants" in listed and secret not in listed
    run("keys", "revoke", key.id, "--db", url)
    assert json.loads(run("keys", "list", "--db", url, "--user", "ada", "--json").stdout) == []
    assert "ISO time" in run("keys", "create", "--db", url, "--expires", "soon", code=1).stderr


def test_a_command_works_through_a_server_in_the_scope_of_its_key(db, base, monkeypatch):
    monkeypatch.setenv("RETENTIVE_API_KEY", db.keys.create(user="quill").secret)
    run("observe", "I row", "--db", base)
    assert "I row" in run("recall", "row", "--db", base).stdout and db.scope(user="quill").recall("row")
    assert "server's to choose" in run("list", "--db", base, "--sensitive", "keep", code=1).stderr
    assert "database itself" in run("serve", "--db", base, code=1).stderr


def test_a_port_that_is_taken_is_explained(url):
    with listen("127.0.0.1", 0) as taken:
        assert "--port" in run("serve", "--db", url, "--port", taken.getsockname()[1], code=1).stderr


@pytest.mark.only_on("sqlite", "postgres")
def test_a_server_makes_a_key_runs_jobs_and_finishes_its_requests(url, http):
    with started("serve", "--db", url) as (process, base, secret), Retentive(base, api_key=secret) as remote:
        assert base.startswith("http://127.0.0.1:")
        eventually(lambda: http(url=base).get("/ready").is_success)
        ada = remote.scope(user="ada")
        ada.observe("I'm vegetarian.", curate="later")
        eventually(lambda: list(ada.memories()))
        with ThreadPoolExecutor() as pool:
            busy = pool.submit(ada.observe, [f"I planted {number} tulips." for number in range(6)], thread="busy")
            eventually(lambda: list(ada.messages(thread="busy")))
            process.send_signal(signal.SIGTERM)
            assert busy.result().new_messages == 6
        output = "".join(process.communicate())
    assert process.returncode == 0 and "POST /v1/messages 200" in output
    assert not any(text in output for text in ("vegetarian", "tulips", secret, "Traceback"))


def test_the_demo_serves_its_memories():
    with started("demo", "--serve") as (process, base, secret), Retentive(base, api_key=secret) as remote:
        [scope] = remote.scopes()
        assert "Lisbon" in scope.recall("Where do I live?")[0].text and scope.tasks()
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 0
