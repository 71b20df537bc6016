"""Pipes, encodings, signals, and text that would control a terminal."""

import json
import os
import re
import signal

from hypothesis import given
from hypothesis import strategies as st

from retentive.cli import terminal

TRICKY = "[blink]tea[/nothing] :smile: \x1b]0;title\x07 \x1b[2J \x9b2J \u202eevil\rover"
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@given(st.text(st.characters(max_codepoint=0x2100)))
def test_any_text_is_inert_and_json_keeps_its_value(text):
    assert not CONTROLS.search(terminal.inert(text) + terminal.as_json(text))
    assert json.loads(terminal.as_json({text: text})) == {text: text}


def test_stored_text_is_inert_in_every_view(run, ask, note, texts, on_terminal):
    id = note(TRICKY, "--key", TRICKY, "--source", TRICKY, "--meta", f"{TRICKY}=1", "--pin")
    note("Tea", "--project", TRICKY)
    run("observe", TRICKY, "--thread", TRICKY, "--curate", "never")
    assert texts("list") == [TRICKY]
    views = ["list", "list messages", "list profile", "recall tea --why", "context tea", f"show {id}", "scopes"]
    for view in views:
        for output in (run(*view.split()).stdout_bytes, run(*view.split(), "--json").stdout_bytes):
            assert output and not CONTROLS.search(output.decode())
    assert not CONTROLS.search(run("audit", "--project", TRICKY).stdout)
    for view in (["show", id], ["export", "--format", "csv"]):
        screen = re.sub(r"\x1b\[[\d;]*m|\r\n", "", on_terminal(*view))
        assert "[blink]tea[/nothing] :smile:" in screen and not CONTROLS.search(screen)


def test_streams_are_utf8_whatever_their_default(start):
    text = "Đào lives in Łódź 🌱"
    process = start("remember", "-", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    output, errors = process.communicate(f"\ufeff{text}\r\n".encode())
    assert output.decode().endswith(f"\t{text}\n") and errors == b""


def test_input_that_is_not_utf8_is_refused(run, ask):
    assert "UTF-8" in run("remember", "-", input="café".encode("cp1252"), code=1).stderr
    assert ask("list") == []


def test_a_broken_pipe_is_quiet(start, note):
    note("I like tea")
    for command in ("list", "export"):
        process = start(command)
        process.stdout.close()
        assert process.stderr.read() == b""


def test_ctrl_c_is_quiet(start, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    process = start("ingest", pipe)
    with pipe.open("w"):  # opens once the command is reading
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
