"""mem0, the MCP memory server, and spreadsheets."""

from datetime import UTC, datetime

import pytest

from retentive.transfer.readers import Note
from tests.readers.samples import items, lines, notes, problems

MARCH_25 = datetime(2024, 3, 25, tzinfo=UTC)
RELATION = {"source": "ada", "relationship": "lives_in", "target": "oslo"}


def test_mem0_keeps_owner_dates_and_attribution():
    memory = {"id": "m1", "memory": "Was offered a kayak", "user_id": "ada", "agent_id": "shop"}
    memory |= {"created_at": "2024-03-25", "attributed_to": "assistant", "metadata": {"topic": "sport"}}
    arguments = {"at": MARCH_25, "origin": "inferred", "source": "mem0:m1", "metadata": {"topic": "sport"}}
    expected = [Note("memory 1", "Was offered a kayak", arguments, {"user": "ada", "agent": "shop"})]
    assert items([memory]) == items({"count": 1, "next": None, "results": [memory]}) == expected


def test_mem0_relations_belong_to_the_only_user():
    ada, rosa = ({"memory": "Rows", "user_id": name} for name in ("ada", "rosa"))
    link = notes(items({"relations": [RELATION], "results": [ada]}))[1]
    assert (link.text, link.labels) == ("ada lives in oslo", {"user": "ada"})
    assert link.arguments["link"] == ("ada", "lives_in", "oslo")
    assert [*problems(items({"results": [ada, rosa], "relations": [RELATION]}))] == ["relation 1"]


def test_mcp_observations_stand_alone():
    found = items(
        lines(
            {
                "type": "entity",
                "name": "Ada",
                "entityType": "person",
                "observations": ["Rows", 3, "Ada sings"],
            },
            {"type": "entity", "name": "Oslo", "entityType": "city", "observations": []},
            {"type": "relation", "from": "Ada", "to": "Oslo", "relationType": "lives_in"},
            {"type": "relation", "from": "Ada"},
        )
    )
    assert [note.text for note in notes(found)] == [
        "Ada: Rows",
        "Ada sings",
        "Oslo: city",
        "Ada lives in Oslo",
    ]
    assert [*problems(found)] == ["line 1, observation 2", "line 4"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [";", "\t"])
def test_a_table_as_a_spreadsheet_saves_it(encoding, delimiter):
    table = (
        "Memory;;\r\n\r\nText;Kind;Valid from;Importance;Pinned;User;Topic\r\n"
        "'+47 is Zoë’s code, always;Fact;25.03.2024;0,8;TRUE;ada;phone\r\n;;;;;;\r\n"
    )
    arguments = {
        "kind": "fact",
        "at": MARCH_25,
        "importance": 0.8,
        "pinned": True,
        "metadata": {"Topic": "phone"},
    }
    assert items(table.replace(";", delimiter).encode(encoding)) == [
        Note("line 4", "+47 is Zoë’s code, always", arguments, {"user": "ada"})
    ]


def test_a_lone_column_keeps_its_commas():
    assert [note.text for note in items('note\nTea, no milk\n"Two\nlines"\n')] == [
        "Tea, no milk",
        "Two\nlines",
    ]


@pytest.mark.parametrize(
    "cell", ["2024/3/25", "3/25/24", "25/03/2024 12:00 AM", "25-Mar-24", "Monday, March 25th, 2024", "45376"]
)
def test_dates_as_people_write_them(cell):
    assert items(f"text;date\nRows;{cell}")[0].arguments == {"at": MARCH_25}


def test_an_ambiguous_date_needs_an_order():
    table = "text,date\nRows,01/02/2024\n"
    assert "--date-order" in problems(items(table))["line 2"]
    assert [items(table, date_order=order)[0].arguments["at"].month for order in ("dmy", "mdy")] == [2, 1]


def test_a_table_pasted_from_a_chat_loses_its_fence():
    assert items("```csv\ntext,importance\nRows,８０％\n```\n") == [Note("line 3", "Rows", {"importance": 0.8})]


def test_bad_rows_are_reported_and_the_rest_kept():
    found = items('text,importance,status\nOld,,superseded\nBig,7,\n,1,\na,1,,extra\n"a"b,,\nKept,,Active\n')
    assert [note.text for note in notes(found)] == ["Kept"]
    assert [*problems(found)] == [f"line {number}" for number in range(2, 7)]
