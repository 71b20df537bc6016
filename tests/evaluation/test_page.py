"""The HTML report."""

import json
from html.parser import HTMLParser
from pathlib import Path

from tests.servers import setting

MARKUP = """</pre></title><script>document.title='x'</script><img src=x> "quoted" & 'so' """ + "w" * 200


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def write_report(run):
    steps = [
        {"observe": [MARKUP, "I keep bees \ud800"]},
        {"ask": MARKUP, "never": MARKUP, "category": MARKUP},
        {"ask": "Bees \ud800", "silent": True},
        {"ask": "What do I keep?", "expect": "bees"},
    ]
    Path("mine.yaml").write_text(json.dumps({"version": 1, "scenarios": [{"name": MARKUP, "steps": steps}]}))
    run("mine.yaml", "--curate", "never", "--html", "report.html", "--save", "results.json")
    return [check for check in json.loads(Path("results.json").read_text())["checks"] if check["faults"]]


def test_the_page_stands_alone_opens_every_failure_and_keeps_text_inert(run):
    failures, page = write_report(run), Page("report.html")
    tags = [tag for tag, _ in page.elements]
    assert not {"script", "img", "link", "iframe"} & set(tags)
    assert tags.count("svg") == 3
    assert MARKUP in page.text
    opened = [f"#{given['id']}" for tag, given in page.elements if tag == "details" and "open" in given]
    assert [given["href"] for _, given in page.elements if "href" in given] == opened
    assert len(opened) == len(failures) > 0
    assert all(fault["problem"] in page.text for check in failures for fault in check["faults"])


def test_the_page_fits_a_phone_and_follows_the_colour_scheme(run):
    from playwright.sync_api import sync_playwright

    program = setting("CHROMIUM")
    write_report(run)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        page, colours = browser.new_page(viewport={"width": 360, "height": 700}), set()
        page.set_content(Path("report.html").read_text(encoding="utf-8"))
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            colours.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert len(colours) == 2
