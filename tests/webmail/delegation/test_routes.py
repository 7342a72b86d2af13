"""Every URL pattern is asked for the shared mailbox, so a new route is covered as soon as it exists."""

import re

import pytest
from django.db import transaction
from django.urls import URLResolver

from tests.played import STRANGER
from webmail import urls

_CONVERTER = re.compile(r"<(?:(\w+):)?(\w+)>")
_SKIN_PREFIXES = {"gmail": "mail/", "outlook": "owa/"}
_PARTS = 3


def patterns(entries, prefix=""):
    for entry in entries:
        route = prefix + str(entry.pattern)
        yield from patterns(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


def paths(box, skin):
    """Each pattern of the skin and the apps, once for each of the mailbox's rows if it takes a number."""
    numbers = (box.message, box.draft, box.inbox, box.contact, box.rule, box.search_folder, box.quick_step)
    others = tuple(prefix for name, prefix in _SKIN_PREFIXES.items() if name != skin)
    found = {}
    for route in patterns(urls.urlpatterns):
        if route.startswith(others):
            continue
        for number in numbers if "<int:" in route else numbers[:1]:
            found[_CONVERTER.sub(lambda part, number=number: "0" if part[2] == "index" else str(number), route)] = None
    return list(found)


def forms(box):
    """Fields that name the mailbox's things. A view reads those that it knows."""
    common = {"q": "zebra", "scope": box.inbox, "to": STRANGER.email, "name": "New", "confirmed": "1", "on": "1"}
    common |= {"from": box.email, "address": box.email, "mode": "forward", "url": "https://other.example/"}
    rows = dict.fromkeys(("id", "messages", "message", "parent", "open", "thread", "threads"), box.message)
    rows |= {name: getattr(box, name) for name in ("rule", "contact", "search_folder", "quick_step", "sender")}
    lists = {"whole": "1", "list": f"owa/mail/{box.inbox}", "folder": box.inbox, "place": box.mailbox}
    return [
        common | rows | {"action": "delete", "folder": box.folder, "place": box.folder},
        common | lists | {"action": "read", "draft": box.draft, "compose": box.draft},
        common
        | {"mailbox": box.email, "box": box.mailbox, "messages": box.own, "action": "move", "folder": box.folder},
    ]


def walk(box, skin, methods=("get", "post"), within="", share=slice(None)):
    """Yield each request and its answer while its changes stand, and then take them back."""
    for path in (path for path in paths(box, skin)[share] if path.startswith(within)):
        for method in methods:
            for index, form in enumerate(forms(box)[: 1 if re.search(r"\d", path) else None]):
                with transaction.atomic():
                    response = getattr(box.played, method)(path, **form)
                    if response.status_code == 405:
                        break
                    yield f"{method} {path} with form {index}", f"{response.headers}{response.getvalue()}"
                    transaction.set_rollback(True)


@pytest.mark.heavy
@pytest.mark.parametrize("part", range(_PARTS))
@pytest.mark.parametrize("skin", _SKIN_PREFIXES)
def test_no_route_shows_changes_or_sends_from_a_mailbox_without_rights(shared, skin, part):
    box = shared(skin)
    before = box.rows()

    leaks = [
        asked
        for asked, answer in walk(box, skin, share=slice(part, None, _PARTS))
        if box.shown_in(answer) or (box.has_acted() and (box.sent() or box.rows() != before))
    ]

    assert leaks == []


@pytest.mark.heavy
def test_full_access_opens_the_mailbox_but_no_route_sends_from_it(shared):
    box = shared(full_access=True)

    answers = [(asked, box.shown_in(answer), box.sent()) for asked, answer in walk(box, "outlook", ["post"])]

    assert any(shown for _, shown, _ in answers)
    assert [asked for asked, _, sent in answers if sent] == []


def test_with_both_rights_the_same_walk_does_send(shared):
    box = shared(full_access=True, send_as=True)

    assert any(box.sent() for _ in walk(box, "outlook", ["post"], within="owa/compose"))
