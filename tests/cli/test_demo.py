"""The demo's story must really happen."""

import json


def test_the_story(start, path):
    output, errors = start("demo", "--json").communicate()
    assert errors == b"" and not path.exists()
    first, second = json.loads(output).values()
    fact, chatter, password, move = first["turns"]
    assert first["process"] != second["process"]
    assert any("vegetarian" in memory["text"] for memory in fact["outcome"]["added"])
    assert chatter["outcome"]["skipped"] and not chatter["outcome"]["added"]
    assert "hunter2" in password["said"] and "hunter2" not in json.dumps([password["stored"], password["outcome"]])
    assert ["Oslo" in memory["text"] for memory in move["outcome"]["superseded"]] == [True]
    assert "Lisbon" in second["recall"][0]["text"] and "Oslo" in second["recall_as_of"][0]["text"]
    assert all(words in second["context"]["text"] for words in ("vegetarian", "NO peanuts", "3 sentences", "wait 5th"))
    assert "boil" not in second["context"]["text"]


def test_it_is_told_and_its_store_can_be_kept_but_never_reused(run, ask, path):
    told = run("demo", "--db", path).stdout
    assert all(word in told for word in ("kept", "skipped", "redacted", "--as-of"))
    assert ask("list")
    assert "exists" in run("demo", "--db", path, code=1).stderr
