import pytest
from hypothesis import given
from hypothesis import strategies as st

from retentive import ConflictError, Policy, PolicyError
from retentive.text.sections import split

CODE = "```sh\n# not a heading\n\nmake deploy\n```"
HANDBOOK = f"# Handbook\n\n## Leave\n\nEveryone gets 25 days.\n\n## Deploying\n\nRun this:\n\n{CODE}\n"
REVISED = HANDBOOK.replace("25", "30")


def test_sections_keep_their_headings_and_code(ada):
    outcome = ada.ingest(HANDBOOK, source="handbook.md")
    leave, deploying = outcome.added
    assert outcome.thread == leave.sources[0].reference == "handbook.md"
    assert (leave.text, leave.origin) == ("Handbook > Leave\nEveryone gets 25 days.", "verified")
    assert deploying.text.endswith(CODE)
    assert ada.recall("how much holiday do I get?")[0].memory.id == leave.id
    assert ada.status().unembedded == 0


def test_a_new_version_retires_only_what_changed(ada, clock):
    note = ada.remember("Printed copies are in the kitchen.", source="handbook.md")
    leave, deploying = ada.ingest(HANDBOOK, source="handbook.md").added
    clock.advance(days=1)
    outcome = ada.ingest(REVISED, source="handbook.md")
    [new] = outcome.added
    assert [memory.id for memory in outcome.superseded] == list(new.replaces) == [leave.id]
    assert {memory.id for memory in ada.memories()} == {note.id, deploying.id, new.id}
    assert "25" in ada.recall("days of leave", as_of=leave.valid_from)[0].text
    assert ada.ingest(REVISED, source="handbook.md").added == []
    with pytest.raises(ConflictError, match="newer version"):
        ada.ingest(HANDBOOK, source="handbook.md", at=leave.valid_from)


def test_a_persons_correction_and_archiving_stand(ada):
    leave, deploying = ada.ingest(HANDBOOK, source="handbook.md").added
    ada.correct(leave.id, "Everyone gets 26 days.")
    ada.archive(deploying.id)
    outcome = ada.ingest(HANDBOOK, source="handbook.md")
    assert (outcome.added, outcome.superseded, len(outcome.skipped)) == ([], [], 1)


def test_readers_reach_every_section_and_carry_over(db, ada):
    ada.ingest(HANDBOOK, source="handbook.md")
    ada.ingest(HANDBOOK, source="handbook.md", readers="staff")
    db.scope(user="ada", roles="staff").ingest(REVISED, source="handbook.md")
    assert list(ada.memories(status="all")) == []


def test_the_policy_screens_each_section(open_store):
    ada = open_store(policy=Policy(check=lambda memory: "Leave" not in memory.text)).scope(user="ada")
    outcome = ada.ingest(f"{HANDBOOK}\nMAIL_PASSWORD=made-up-value-123", source="handbook.md")
    assert len(outcome.added) == len(outcome.skipped) == 1
    assert "made-up" not in outcome.added[0].text


def test_a_failure_midway_stores_nothing(open_store):
    ada = open_store(policy=Policy(check=lambda memory: "Leave" in memory.text or 1 / 0)).scope(user="ada")
    with pytest.raises(PolicyError):
        ada.ingest(HANDBOOK, source="handbook.md")
    assert list(ada.memories()) == []


@given(st.lists(st.sampled_from(["# {}", "### {}", "{}", "{}\n===", "", "---", "```", "- {}", "{} " + "word " * 200])))
def test_no_word_of_a_document_is_lost(shapes):
    document = "\n".join(shape.format(f"w{number}w") for number, shape in enumerate(shapes))
    kept = " ".join(section.text for section in split(document))
    assert all(f"w{number}w" in kept for number, shape in enumerate(shapes) if "{}" in shape)
