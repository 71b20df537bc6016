"""The main journeys, in Chromium."""

import pytest
from playwright.sync_api import expect

from retentive import ModelError

HOSTILE = '</textarea></title>"><img src=x onerror=alert(1)><script>alert(2)</script>{{ 7*7 }} \u202e' + "W" * 150


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def follow(page, name):
    press(page, name, "link")


def shows(page, text, within="main"):
    expect(page.locator(within)).to_contain_text(text)


def test_search_leads_to_a_memory_in_its_conversation_and_its_history(open_store, open_page):
    db = open_store()
    ada = db.scope(user="ada")
    ada.observe("I'm vegetarian. I live in Oslo.", at="2025-01-10")
    talk = [("system", "Be Pip."), ("assistant", "What's new?"), ("user", "Lots! We moved to Lisbon last month.")]
    ada.observe([{"role": role, "content": text} for role, text in talk], at="2025-06-02")
    page = open_page(db, db.keys.link(user="ada"))
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))

    page.keyboard.press("/")
    page.keyboard.type("moved to Lisbon")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.get_by_text("Why it ranks here").first.click()
    expect(page.get_by_text("Shares your words").first).to_be_visible()

    follow(page, "moved to Lisbon")
    shows(page, "moved to Lisbon", ".source mark")
    shows(page, "What's new?", ".talk")
    shows(page, "Oslo", ".timeline")
    assert "Be Pip" not in page.content()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("moved to Lisbon")

    follow(page, "Context")
    page.get_by_label("Task").fill("Suggest somewhere for dinner")
    press(page, "Preview")
    assert page.locator("pre").text_content() == str(ada.context("Suggest somewhere for dinner")) != ""
    assert not [address for address in addresses if "Lisbon" in address or "dinner" in address]


def test_a_memory_is_corrected_pinned_archived_restored_and_forgotten(db, ada, open_page):
    id = ada.remember("Takes the 7:40 ferry").id
    page = open_page(db, db.keys.link(user="ada"))
    follow(page, "ferry")
    follow(page, "Correct")
    page.get_by_label("What should be remembered").fill("Cycles to work")
    ada.correct(id, "Takes the 8:10 ferry")
    press(page, "Save")
    shows(page, "Takes the 8:10 ferry", "blockquote")
    assert ada.get(id).text == "Takes the 8:10 ferry"
    press(page, "Save")
    shows(page, "Corrected.", "[role=status]")
    expect(page.locator(".timeline .stored")).to_have_text([version.text for version in ada.versions(id)])
    assert ada.get(id).text == "Cycles to work"

    press(page, "Pin")
    assert ada.get(id).pinned
    press(page, "Archive")
    assert ada.get(id).status == "archived"
    press(page, "Restore")
    press(page, "Forget")
    shows(page, "1 memory")
    assert ada.get(id).status == "active"
    press(page, "Forget for good")
    shows(page, "Nothing is remembered yet")
    assert ada.get(id) is None


def test_the_review_queue_is_worked_off(db, ada, open_page):
    wrong, right = (ada.remember(text, origin="inferred") for text in ("Dislikes rain", "Enjoys hiking"))
    ferry = ada.remember("Takes the ferry", key="commute")
    cycles = db.scope(user="ada", agent="pip").remember("Cycles to work", key="commute")
    page = open_page(db, db.keys.link(user="ada"))
    follow(page, "Review 3")
    press(page, "Approve")
    press(page, "Reject")
    with page.expect_navigation():
        page.locator(".versus > div", has_text="ferry").get_by_role("button").click()
    shows(page, "Nothing to review")
    found = [db.scope(user="ada", agent="pip").get(memory.id).status for memory in (right, wrong, ferry, cycles)]
    assert found == ["active", "archived", "archived", "active"]


def test_a_person_pauses_exports_and_erases_on_a_phone(db, ada, open_page):
    atlas, bo = db.scope(user="ada", project="atlas"), db.scope(user="bo")
    for scope, text in ((ada, "Keeps bees"), (atlas, "Indents with tabs"), (bo, "Sits by the window")):
        scope.remember(text)
    page = open_page(db, db.keys.link(user="ada"), viewport={"width": 360, "height": 700})
    follow(page, "Privacy")
    press(page, "Pause memory")
    assert [scope.is_paused() for scope in (ada, atlas, bo)] == [True, True, False]
    press(page, "Resume memory")
    assert not atlas.is_paused()

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    copy = download.value.path().read_text(encoding="utf-8")
    assert "bees" in copy and "tabs" in copy and "window" not in copy

    follow(page, "Erase everything")
    shows(page, "2 memories")
    page.get_by_label("To confirm").fill("Erase everything")
    press(page, "Erase everything")
    shows(page, "Everything was erased")
    assert not db.scopes(user="ada") and len(list(bo.memories())) == 1


def test_the_picture_is_walked_by_keyboard(db, ada, open_page):
    for link in (("Atlas", "depends on", "Ledger"), ("Atlas", "runs on", "Nomad"), ("Priya", "owns", "Ledger")):
        ada.remember(" ".join(link), link=link, entities=link[::2])
    page = open_page(db, db.keys.link(user="ada"))
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()
    follow(page, "Connections")
    picture = page.get_by_role("group", name="Around Atlas")
    picture.get_by_role("link", name="Atlas").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    shows(page, "Around Priya")
    shows(page, "Priya owns Ledger", ".links")
    assert "Priya" not in page.url


def test_an_administrator_retries_a_job_and_reads_the_log(db, ada, curator, open_page):
    curator.broken = True
    with pytest.raises(ModelError):
        ada.observe("I keep bees on the roof.")
    curator.broken = False
    page = open_page(db, db.keys.create(access="admin"))
    follow(page, "Admin")
    shows(page, "ConnectionError")
    press(page, "Retry")
    shows(page, "No job has failed")
    expect(page.get_by_role("img", name="Remembered, by day: at most 1")).to_be_visible()
    follow(page, "Audit log")
    follow(page, next(ada.memories()).id)
    shows(page, "bees", "h1")
    press(page, "Sign out")
    page.goto("/admin")
    shows(page, "Sign in", "h1")


def test_hostile_text_is_inert_and_fits_a_phone_on_every_screen(db, open_page):
    scope = db.scope(user=HOSTILE, actor=HOSTILE)
    scope.observe({"role": "user", "name": HOSTILE, "content": f"Said {HOSTILE}"}, thread=HOSTILE)
    scope.remember(f"Held {HOSTILE}", origin="inferred")
    link = (f"A{HOSTILE}", HOSTILE, f"B{HOSTILE}")
    extras = {"key": HOSTILE, "source": "javascript:alert(3)", "metadata": {HOSTILE: HOSTILE}}
    scope.remember(" ".join(link), link=link, entities=link[::2], pinned=True, **extras)
    page = open_page(db, db.keys.create(access="admin"), viewport={"width": 320, "height": 700})

    def check():
        assert "onerror" in page.locator("main").text_content(), page.url
        assert page.locator("main img, main script, [href^=javascript]").count() == 0, page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url

    memories = [link.get_attribute("href") for link in page.locator(".cover").all()]
    for url in ("/", "/review", "/connections", "/scopes", "/admin/log", f"{memories[0]}/correct", *memories):
        page.goto(url)
        check()
    press(page, "Forget")
    check()
    for url, field, button in (("/", "[name=words]", "Search"), ("/context", "textarea", "Preview")):
        page.goto(url)
        page.fill(field, HOSTILE)
        press(page, button)
        check()
