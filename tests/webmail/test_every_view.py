"""What must hold in every view and dialog of both skins. They are found by following links, so new ones are covered."""

import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.test import Client

from mailyard.browser import settle
from tasks.world import documents
from tests.played import ME, STRANGER, TEAMMATE

ROOT = Path(__file__).parents[2]
ARRANGEMENT = {"in", "order", "sort", "filter"}
# Preloading would fetch each stylesheet's imports relative to the page's base, where they are not.
AXE = {"preload": False, "resultTypes": ["violations"]}
NATIVE_INPUTS = {"date", "time", "datetime-local", "month", "week", "color"}
skins = pytest.mark.parametrize("skin", ["gmail", "outlook"])


@pytest.fixture
def furnished(world):
    table = "sku,units\nA-1,4\nB-2,5\n"
    files = [world.attachment("plan.pdf", documents.pdf("Plan", ["One line"])), world.attachment("units.csv", table)]
    headers = [("List-Unsubscribe", "<https://other.example/leave>")]
    first = world.letter(
        STRANGER, "Plan", "See https://other.example/", cc=[TEAMMATE], attachments=files, headers=headers
    )
    world.add_mail(first, labels=["Work"])
    world.add_mail(world.letter(ME, "Unsent", "Hello", to=[TEAMMATE], date=world.ago(1)), "Drafts")
    world.add_contact(TEAMMATE)
    world.add_rule({"from": STRANGER.email}, {"star": True}, name="Stars")
    for path, content in {"notes.md": "# Notes", "units.csv": table, "Old/plan.pdf": documents.pdf("Plan", [])}.items():
        world.add_file(path, content)


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


def shape(url):
    """URLs of one shape are the same view of different things."""
    parts = urlsplit(url)
    return re.sub(r"\d+", "1", parts.path), tuple(sorted({key for key, _ in parse_qsl(parts.query)} - ARRANGEMENT))


def crawl(played):
    """(URL, markup, the page that opens it in #dialog or None), for one view of each shape."""
    waiting, seen = [("", None, False), ("files/", None, False)], set()
    while waiting:
        url, opener, by_htmx = waiting.pop(0)
        if shape(url) in seen:
            continue
        seen.add(shape(url))
        response = Client().get(played.url(url), headers={"HX-Request": "true"} if by_htmx else {})
        assert response.status_code < 500, url
        if response.status_code != 200 or "html" not in response["Content-Type"]:
            continue
        markup = Markup(response.content.decode())
        if opener is not None or not by_htmx:
            yield url, markup, opener
        else:
            assert_drawn(url, markup)
        for tag, attrs in markup.tags:
            if tag == "a" and attrs.get("href") and not re.match(r"[a-z]+:|/|#", attrs["href"]):
                waiting.append((attrs["href"], None, False))
            if attrs.get("hx-get"):
                dialog = attrs.get("hx-target") == "#dialog" and not by_htmx
                waiting.append((attrs["hx-get"], url if dialog else None, True))


def assert_drawn(url, markup):
    for tag, attrs in markup.tags:
        assert tag not in ("select", "dialog", "datalist", "embed", "object"), url
        assert not (tag == "input" and attrs.get("type") in NATIVE_INPUTS), url
        assert not {"hx-confirm", "hx-prompt", "required", "data-testid"} & set(attrs), url


@skins
def test_no_view_has_a_native_select_date_input_or_dialog(furnished, build, skin):
    views = list(crawl(build(skin=skin)))

    assert len(views) > 20
    for url, markup, _ in views:
        assert_drawn(url, markup)


def test_nor_does_any_template_or_script_that_links_do_not_reach():
    native = re.compile(r'<select\b|<dialog\b|type="(date|time|color)|(?<![\w.])(alert|confirm|prompt)\(|showModal')
    folders = [
        ROOT / kind / area for kind in ("templates", "static") for area in ("ui", "apps", "editor", "gmail", "outlook")
    ]
    paths = [path for folder in folders for path in folder.rglob("*") if path.suffix in (".html", ".jinja", ".js")]

    assert len(paths) > 100
    assert [path.name for path in paths if native.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.heavy
@skins
def test_every_view_passes_axe_logs_no_error_and_keeps_to_its_origin(furnished, build, show, page, skin):
    played, found = build(skin=skin), []
    page.on("console", lambda message: message.type == "error" and found.append(f"{page.url}: {message.text}"))

    for url, _, opener in list(crawl(played)):
        show(played, url if opener is None else opener)
        if opener is not None:
            page.evaluate("url => htmx.ajax('GET', url, '#dialog')", url)
            settle(page)
        for violation in Axe().run(page, options=AXE).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found.append(f"{url}: {violation['id']} at {violation['nodes'][0]['html'][:150]}")

    assert not found, "\n".join(found)
