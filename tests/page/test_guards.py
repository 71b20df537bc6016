"""Who may see and do what, tried on every route."""

import io
from urllib.parse import urlsplit

import pytest

from retentive.access import rights
from retentive.access.caller import authenticate
from retentive.server.page.routes import ROUTES

PRIVATE = [route for route in ROUTES if route.access != "anyone"]
SECRET = "Cabin at Quillwater"


@pytest.fixture
def address(db, ada, visit):
    ada.remember(SECRET, entities=["Quillwater"])
    return visit(db.keys.link(user="ada")).memories()[SECRET]


def attempt(visitor, route, address, query="", **fields):
    """The request that would do the most to Ada's memory."""
    place, id = address.split("/")[2:]
    url = route.path.format(place=place, id=id, action="archive", position=0) + query
    if route.method == "GET":
        return visitor.get(url)
    reading = {"words": "cabin", "task": "cabin", "name": "quillwater", "format": "jsonl"}
    writing = {"text": "Gone", "version": "1", "phrase": "cabin", "confirmed": "yes"}
    return visitor.submit(url, place=place, id=id, confirmation="erase everything", **reading | writing | fields)


def snapshot(db):
    db.export(out := io.StringIO(), user="ada", format="markdown")
    return out.getvalue(), len(list(db.scope(user="ada").audit()))


def test_every_route_sends_strangers_and_lapsed_keys_to_sign_in(db, visit, address, clock):
    before, revoked = snapshot(db), db.keys.create(access="admin")
    visitors = [visit(), visit(revoked), visit(db.keys.link(user="ada", expires_in=60))]
    db.keys.revoke(revoked.key.id)
    clock.advance(seconds=61)
    for visitor in visitors:
        cookies = dict(visitor.cookies)
        for route in PRIVATE:
            visitor.cookies = cookies
            assert attempt(visitor, route, address).url.path == "/sign-in", route
    assert snapshot(db) == before


def test_every_form_needs_the_token_of_its_own_session(db, visit, address):
    key = db.keys.create(access="admin")
    before, visitor = snapshot(db), visit(key)
    for token in ("", "é", visit(key).token):
        for route in (route for route in ROUTES if route.method == "POST"):
            assert attempt(visitor, route, address, csrf=token).status_code == 403, route
    assert snapshot(db) == before


def test_a_key_without_the_access_sees_no_controls_and_is_refused(db, visit, address):
    before, reader, writer = snapshot(db), visit(db.keys.link(user="ada", access="read")), visit(db.keys.create())
    for route in PRIVATE:
        reply = attempt(reader, route, address)
        assert reply.status_code == (200 if route.access == "read" else 403), route
        assert not [word for word in ("/forget", "/correct", "/archive", "/pause", "/erase") if word in reply.text]
        if route.access == "admin":
            assert attempt(writer, route, address).status_code == 403, route
    assert writer.submit("/erase", confirmation="erase everything").status_code == 403
    assert writer.submit("/export", format="jsonl").status_code == 403
    assert snapshot(db) == before


@pytest.mark.parametrize("bound_to", [{"user": "bo"}, {"tenant": "other"}])
@pytest.mark.parametrize("query", ["", "?user=ada&tenant=default"])
def test_another_user_or_tenant_reaches_nothing(db, visit, address, bound_to, query):
    before, visitor = snapshot(db), visit(db.keys.create(**bound_to, access="admin"))
    for route in PRIVATE:
        assert "Quillwater" not in attempt(visitor, route, address, query).text, route
    assert snapshot(db) == before


def test_a_link_shows_all_of_a_person_and_nothing_else(db, ada, visit):
    ada.remember("Note of hers")
    ada.remember("Note for managers", readers=["manager"])
    db.scope(user="ada", project="atlas").remember("Note in her project")
    for labels in ({"tenant": "default"}, {"project": "atlas"}, {"user": "bo", "project": "atlas"}):
        db.scope(**labels).remember("Note of others", pinned=True)
    visitor = visit(db.keys.link(user="ada"))
    assert visitor.memories().keys() == {"Note of hers", "Note in her project"}
    replies = [
        visitor.submit("/search", words="Note"),
        visitor.submit("/context?project=atlas", task="Note in her project"),
    ]
    for reply in (*replies, visitor.submit("/export", format="csv")):
        assert "project" in reply.text and "of others" not in reply.text and "managers" not in reply.text


@pytest.mark.parametrize("base", ["http://localhost:8000", "https://localhost"])
def test_the_cookie_and_the_headers_are_strict(db, visit, base):
    visitor, key = visit(base=base), db.keys.create()
    reply = visitor.submit("/sign-in", key=base + key.url)
    [cookie] = reply.history[0].headers.get_list("set-cookie")
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert ("Secure" in cookie) == cookie.startswith("__Host-") == (urlsplit(base).scheme == "https")
    for page in (reply, visitor.get("/nowhere", headers={"accept": "text/html"}), visitor.submit("/sign-in", key="no")):
        policy = page.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        assert page.headers["cache-control"] == "no-store" and key.secret not in page.text
    assert visitor.get("/").url.path == "/sign-in"


def test_the_page_is_not_part_of_the_api(db, visit):
    visitor = visit(db.keys.create(access="admin"))
    assert not visitor.get("/openapi.json").json()["paths"].keys() & {route.path for route in ROUTES}
    assert visitor.get("/v1/status").status_code == 401


@pytest.mark.parametrize("shelf", sorted(rights.FRAMEWORK_ROLES))
def test_a_link_shows_exports_and_erases_what_a_framework_keeps(db, ada, visit, shelf):
    ada.remember("Item of hers", readers=shelf)
    visitor = visit(link := db.keys.link(user="ada"))
    assert visitor.memories().keys() == {"Item of hers"}
    assert "Item of hers" in visitor.submit("/export", format="csv").text
    assert "Item of hers" not in visitor.submit("/context", task="Item of hers").text.partition("</textarea>")[2]
    assert authenticate(db, link.secret).erase().memories == 1
