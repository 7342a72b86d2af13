"""Markup in what users and senders write stays text in every page."""

import pytest
from django.contrib import admin
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from mailyard.browser import settle
from mailyard.server.signin import sign_in_path
from tests.guards.exploring import BODY, PLANTED, Page, explore, furnish

skins = pytest.mark.parametrize("skin", ["gmail", "outlook"])
REACHED = {
    "gmail": ["mail/thread/", "mail/label/", "mail/settings/filters", "mail/contacts/", "todos/panel", "mail/compose/"],
    "outlook": ["owa/open", "owa/found/", "owa/settings/rules/", "owa/people/", "owa/todo/", "owa/compose/"],
}


def test_the_planted_text_is_noticed_wherever_it_is_not_escaped():
    for template in ("<p>{}</p>", '<p title="{}">', "<p title='{}'>"):
        assert Page(template.format(PLANTED)).planted


@pytest.mark.heavy
@skins
def test_in_every_view_dialog_and_notice(world, build, skin):
    found = list(explore(*furnish(world, build, skin, PLANTED)))

    assert [(ask.path, page.planted) for ask, page in found if page.planted] == []
    for start in (*REACHED[skin], "files/a", "messages/"):
        assert any(ask.path.startswith(start) for ask, _ in found), start


def test_in_the_admin_and_the_launcher(world, build):
    played, mail = furnish(world, build, "outlook", PLANTED)
    played.do("send", parent=mail, subject=PLANTED, html=BODY)
    played.do("finish", answer=PLANTED)
    operator = Client()
    operator.get(sign_in_path())
    urls = ["/", f"/episodes/{played.episode.pk}/grade"]
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        keys = model.objects.filter(pk__gt=0).order_by("-pk").values_list("pk", flat=True)[:3]
        urls += [reverse(f"{name}_changelist"), *(reverse(f"{name}_change", args=[key]) for key in keys)]

    pages = {url: operator.get(url, follow=True).text for url in urls}
    pages["refusal"] = operator.post("/", {"task": PLANTED, "skin": PLANTED, "seed": PLANTED}).text

    assert [url for url, html in pages.items() if Page(html).planted] == []
    assert sum("&lt;form data-planted" in html for html in pages.values()) > 10


@pytest.mark.heavy
@skins
def test_a_browser_reads_and_forwards_such_mail_and_nothing_acts(world, build, show, page, skin):
    played, mail = furnish(world, build, skin, PLANTED)
    asked = []
    page.on("request", lambda request: asked.append(request.url))

    show(played, f"mail/thread/{mail}" if skin == "gmail" else f"owa/mail?id={mail}")
    expect(page.get_by_text("Cover", exact=True)).to_have_css("position", "static")
    page.get_by_role("button", name="Forward", exact=True).last.click()
    expect(page.locator("[data-body]")).to_be_visible()
    page.keyboard.type("cy@other.example,")
    settle(page)

    expect(page.locator("[data-planted], .scrim, iframe")).to_have_count(0)
    expect(page.locator("#dialog")).to_have_count(1)
    assert page.title() != "ran"
    assert [url for url in asked if url.endswith(("/planted", "/planted/"))] == []
    assert played.folder(mail) == "Inbox"
