"""The manual holds together: its links lead somewhere, and the README's index and counts are complete."""

import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tasks.registry import all_tasks
from tests.examples import PAGES, ROOT

README = ROOT / "README.md"


def parsed(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    tokens = parsed(page)
    headings = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link or image."""
    inline = [child for token in parsed(page) for child in token.children or []]
    urls = [urlsplit(url) for child in inline if (url := child.attrGet("href") or child.attrGet("src"))]
    return [
        ((page.parent / unquote(url.path)).resolve() if url.path else page, url.fragment)
        for url in urls
        if not url.scheme
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]

    assert broken == []


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES if page != README} - {file for file, _ in links(README)} == set()


def test_the_pages_that_the_code_names_exist():
    folders = ("mailyard", "tasks", "graders", "webmail", "scripts", "tests")
    sources = [*ROOT.glob("*.py"), *(file for folder in folders for file in (ROOT / folder).rglob("*.py"))]
    named = {name for file in sources for name in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text(encoding="utf-8"))}

    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_counts_the_tasks_as_the_registry_does():
    tasks = [task for task in all_tasks() if task.origin is None and task.id != "blank"]
    tagged = Counter(tag for task in tasks for tag in task.tags)
    [bullet] = re.findall(r"^- \*\*\d+ tasks.*?\.", README.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)

    assert [int(count) for count in re.findall(r"\d+", bullet)] == [
        len(tasks),
        *(tagged[family] for family in ("core", "skill", "live", "safety", "openenv")),
    ]
