"""Two ways onto the page: a real browser, and plain HTTP."""

import re
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

from retentive.server.app import create_app
from tests.fakes import ScriptedCurator, WordEmbedder
from tests.server.harness import serving
from tests.servers import setting

OFFLINE = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
PATIENCE = 30_000


@pytest.fixture
def curator():
    return ScriptedCurator()


@pytest.fixture
def db(open_store, curator):
    return open_store(embedder=WordEmbedder(), curator=curator)


@pytest.fixture(scope="module")
def browser():
    """It ends with its module, since Playwright's event loop would break other tests' `asyncio.run`."""
    with sync_playwright() as playwright:
        expect.set_options(timeout=PATIENCE)
        yield playwright.chromium.launch(executable_path=setting("CHROMIUM"), args=OFFLINE.split())


@pytest.fixture
def open_page(browser):
    """Opens a sign-in link. A console error, a policy violation or a dialog fails the test."""
    complaints = []

    def complain(message):
        if message.type in ("error", "warning") and "status of 4" not in message.text:
            complaints.append(message.text)

    def open_page(db, key, **options):
        base = opened.enter_context(serving(db))
        page = opened.enter_context(browser.new_context(base_url=base, **options)).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", complain)
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on("dialog", lambda dialog: complaints.append(dialog.message) or dialog.dismiss())
        page.goto(key.url)
        page.wait_for_url(f"{base}/")
        return page

    with ExitStack() as opened:
        yield open_page
    assert not complaints


class Visitor(TestClient):
    @property
    def token(self):
        return re.search(r'name="csrf" value="(\w+)"', self.get("/sign-in").text)[1]

    def submit(self, url, **fields):
        return self.post(url, data={"csrf": self.token} | fields)

    def memories(self, url="/"):
        """The address of each memory that a screen lists, by its text."""
        links = re.findall(r'class="cover" href="([^"?]+)[^>]*>(.*?)</a>', self.get(url).text)
        return {re.sub("</?mark>", "", text): address for address, text in links}


@pytest.fixture
def visit(db):
    """Signs in over plain HTTP, or without a key only arrives."""
    app = create_app(db, rate_limit=0)

    def visit(key=None, base="http://localhost"):
        visitor = Visitor(app, base_url=base)
        if key:
            assert visitor.submit("/sign-in", key=key.secret).status_code == 200
        return visitor

    return visit
