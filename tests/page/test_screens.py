"""What the screens show, over plain HTTP."""

import html
import re

import pytest

from retentive import Proposal, Reading
from retentive.server.page import scope_set
from tests.fakes import ScriptedCurator, WordEmbedder


def next_page(reply):
    found = re.search(r'rel="next" href="([^"]+)"', reply.text)
    return found and html.unescape(found[1])


def test_pages_give_each_memory_of_several_scopes_once_newest_first(db, visit, clock):
    scopes = [db.scope(user="ada"), db.scope(user="ada", project="atlas"), db.scope(user="ada", agent="pip")]
    for number in range(65):
        clock.advance(minutes=1)
        scopes[number % 5 % 3].remember(f"Note {number}", reconcile=False)
    visitor, url, seen = visit(db.keys.link(user="ada")), "/", []
    while url:
        seen += visitor.memories(url)
        url = next_page(visitor.get(url))
    assert seen == [f"Note {number}" for number in reversed(range(65))]


def test_filters_narrow_the_list_and_the_search(db, ada, visit):
    ada.remember("Old note", kind="fact", key="k", at="2025-01-05")
    ada.remember("New note", kind="fact", key="k", at="2025-03-31T23:00", pinned=True)
    ada.remember("Task note", kind="task", at="2025-04-01")
    ada.archive(ada.remember("Dusty note").id)
    visitor = visit(db.keys.link(user="ada"))
    visitor.submit("/search", words="note")
    expected = {
        "/?show=pinned": {"New note"},
        "/?show=superseded": {"Old note"},
        "/?show=archived": {"Dusty note"},
        "/?kind=task": {"Task note"},
        "/?first=2025-02-01&last=2025-03-31": {"New note"},
        "/search?kind=task": {"Task note"},
        "/search?show=messages": set(),
    }
    assert {url: set(visitor.memories(url)) for url in expected} == expected


def test_an_application_chooses_among_many_scopes(db, visit, monkeypatch):
    monkeypatch.setattr(scope_set, "_MANY", 30)
    db.scope(tenant="default").remember("For everyone")
    for number in range(35):
        db.scope(user=f"user-{number:02}").remember(f"Note {number}", reconcile=False)
    visitor = visit(db.keys.create())
    reply = visitor.get("/")
    assert reply.url.path == "/scopes" and "36 scopes" in reply.text and 'href="/?exact=1"' in reply.text
    assert "user-34" not in reply.text and "user-34" in visitor.get(next_page(reply)).text
    assert "1 scope<" in visitor.get("/scopes?label=R-07").text
    assert list(visitor.memories("/?user=user-07")) == ["Note 7"]
    assert list(visitor.memories("/?exact=1")) == ["For everyone"]
    assert visitor.submit("/pause").status_code == 400
    db.erase(user="user-07")
    assert "user-07" not in visitor.get("/scopes").text


def test_an_operator_switches_tenant(db, visit):
    db.scope(tenant="acme", user="ada").remember("Works at Acme")
    visitor = visit(db.keys.create(all_tenants=True, access="admin"))
    assert not visitor.memories()
    [address] = visitor.memories("/?tenant=acme").values()
    assert "Pinned" in visitor.submit(f"{address}/pin?tenant=acme").text


def test_erasing_takes_the_typed_words(db, ada, visit):
    ada.remember("Keeps bees")
    visitor = visit(db.keys.link(user="ada"))
    assert visitor.get("/erase?confirmation=erase+everything").status_code == 200
    assert visitor.submit("/erase", confirmation="yes").status_code == 422
    assert list(visitor.memories()) == ["Keeps bees"]


def test_a_phrase_is_counted_and_then_forgotten_in_every_scope(db, ada, visit):
    for scope in (ada, db.scope(user="ada", project="atlas")):
        scope.remember(f"Quillwater matters to {scope.labels}")
    visitor = visit(db.keys.link(user="ada"))
    assert "2 memories" in visitor.submit("/forget-phrase", phrase="quillwater").text
    assert len(visitor.memories()) == 2
    visitor.submit("/forget-phrase", phrase="quillwater", confirmed="yes")
    assert not visitor.memories()


@pytest.mark.parametrize("repeats", ["", "on"])
def test_forgetting_offers_the_messages_that_say_the_same(db, ada, visit, repeats):
    ada.observe("My cabin is called Quillwater")
    ada.observe("As I said, my cabin is called Quillwater", thread="t2", curate="never")
    visitor = visit(db.keys.link(user="ada"))
    place, id = visitor.memories()["My cabin is called Quillwater"].split("/")[2:]
    assert "As I said" in visitor.submit("/forget", place=place, id=id).text
    visitor.submit("/forget", place=place, id=id, confirmed="yes", repeats=repeats)
    assert len(list(ada.messages(thread="t2"))) == (0 if repeats else 1)


def test_a_message_is_forgotten_from_the_search_results(db, ada, visit):
    ada.observe("The kiln cracked a shelf", curate="never")
    visitor = visit(db.keys.link(user="ada"))
    fields = dict(re.findall(r'name="(place|id|thread)" value="([^"]+)"', visitor.submit("/search", words="kiln").text))
    assert "cracked a shelf" in visitor.submit("/forget", **fields).text
    visitor.submit("/forget", **fields, confirmed="yes")
    assert not list(ada.messages())


def test_both_sides_of_a_conflict_are_kept(db, ada, visit):
    ferry, pip = ada.remember("Takes the ferry", key="commute"), db.scope(user="ada", agent="pip")
    cycles = pip.remember("Cycles to work", key="commute")
    visitor = visit(db.keys.link(user="ada"))
    [action] = re.findall(r'action="([^"]+/keep-both)"', visitor.get("/review").text)
    assert "Nothing to review" in visitor.submit(action, other=ferry.id, back="review").text
    assert [pip.get(one.id).status for one in (ferry, cycles)] == ["active", "active"]


def test_the_source_is_found_in_a_long_message_with_hidden_words(open_store, visit, db):
    facts = Reading([Proposal(text=text, quote=text) for text in ("I live in Oslo", "I am allergic to peanuts")])
    ada = open_store(embedder=WordEmbedder(), curator=ScriptedCurator(extract=lambda turn: facts)).scope(user="ada")
    ada.observe("I live in Oslo. " + "Hmm, well. " * 80 + "I am allergic to peanuts.")
    ada.archive(next(memory.id for memory in ada.memories() if "Oslo" in memory.text))
    visitor = visit(db.keys.link(user="ada"))
    [address] = [address for text, address in visitor.memories().items() if "peanuts" in text]
    assert re.search(r'class="bubble[^>]*>….*<mark>[^<]*peanuts', visitor.get(address).text)


def test_bad_input_gets_a_page_that_says_so(db, ada, visit):
    ada.remember("Keeps bees")
    visitor = visit(db.keys.create(access="admin"))
    address = visitor.memories()["Keeps bees"]
    gets = ["/?kind=x", "/?first=x", "/?last=9999-12-31", f"/?after={address.split('/')[2]}:x", "/?user=%00"]
    replies = [visitor.get(url) for url in (*gets, "/scopes?after=-1", f"{address}/connections/²")]
    replies += [visitor.submit("/context", task="x", budget="-1"), visitor.submit("/export", format="pdf")]
    assert [(reply.status_code, "That did not work" in reply.text) for reply in replies] == [(400, True)] * 9
    assert visitor.get(f"{address}x").status_code == visitor.submit(f"{address}/explode").status_code == 404
    assert visitor.submit(f"{address}/restore").status_code == 409
    refused = visitor.submit(f"{address}/correct", text="Keeps wasps", version="1", kind="x")
    assert refused.status_code == 422 and "Keeps wasps" in refused.text
