from dataclasses import replace

import pytest

from tests.played import STRANGER
from webmail.apps.reader.attachments import size_text
from webmail.apps.reader.body import link_url, render_body
from webmail.formats.eml import parse_eml
from webmail.formats.html import html_to_text
from webmail.models import Event

PNG = b"\x89PNG\r\n\x1a\n"
URL = "https://shop.example/pay?a=1&b=2"


@pytest.fixture
def receive(world, build):
    def receive(subject="Re: Plan", text="", **fields):
        mail = world.add_mail(world.letter(STRANGER, subject, text, **fields))
        played = build()
        return played, played.message(mail)

    return receive


@pytest.mark.parametrize(
    ("fields", "in_sight"),
    [
        ({"text": "Yes\n\nOn Monday Ann wrote:\n\n> Old\n> > Older"}, "Yes"),
        ({"text": "Yes\nAs you said:\n> Old"}, "Yes\nAs you said:"),
        ({"text": "Yes\n-----Original Message-----\nOld"}, "Yes"),
        ({"html": 'Yes<div class="gmail_quote">Ann wrote:<blockquote>Old</blockquote></div>'}, "Yes"),
        ({"html": '<div>Yes<div id="divRplyFwdMsg">From: Ann</div><p>Old</p></div>'}, "Yes"),
    ],
)
def test_quoted_history_is_folded(receive, fields, in_sight):
    _, message = receive(**fields)

    shown, _, folded = render_body(message).html.partition('<button type="button" class="trimmed-toggle"')

    assert html_to_text(shown) == in_sight
    assert "Old" in folded


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "Hi\n> Which day?\nFriday"},
        {"text": "> Only a quote"},
        {"html": 'Below<div class="quote"><blockquote>Which day?</blockquote>Friday</div>'},
        {"subject": "Fwd: Plan", "html": 'FYI<div class="quote">The plan</div>'},
    ],
)
def test_a_quote_that_holds_news_stays_in_sight(receive, fields):
    assert "trimmed" not in render_body(receive(**fields)[1]).html


def test_only_the_messages_own_images_are_shown(receive, world):
    logo = replace(world.attachment("logo.png", PNG), content_id="logo", inline=True)
    drawing = replace(world.attachment("a.png", "<svg onload='a()'/>"), content_id="unused", inline=True)
    html = '<img src="cid:logo"><img src="https://t.example/a.gif" alt="<Sale>">'
    played, message = receive(html=html, attachments=[logo, drawing])

    body = render_body(message)

    assert f'src="messages/{message.number}/images/0"' in body.html
    assert "t.example" not in body.html and "&lt;Sale&gt;" in body.html
    assert (body.blocked_images, [card.name for card in body.cards]) == (1, ["a.png"])
    assert played.get(f"messages/{message.number}/images/0")["Content-Type"] == "image/png"
    assert played.get(f"messages/{message.number}/images/1").status_code == 404


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<section>One</section><FOOTER>Two</FOOTER>", "<div>One</div><div>Two</div>"),
        ("<p class=MsoNormal>One</p><p class=quote>Two</p>", '<p style="margin:0;">One</p><p>Two</p>'),
        ("<body bgcolor=#123>Light", '<div style="background-color:#123"><div>Light</div></div>'),
        ('<body style="background:navy" onload="a()">Light', '<div style="background:navy">Light</div>'),
        ("<table width=600><td>Wide", "max-width:600px"),
        ('<table width=600 style="width:80%"><td>Fluid', 'style="width:80%"'),
    ],
)
def test_real_mail_keeps_its_layout(receive, html, shown):
    assert shown in render_body(receive(html=html)[1]).html


def test_a_link_is_recorded_by_post_alone_and_only_if_the_message_has_it(receive):
    played, message = receive(text=f"Pay at {URL}")

    assert played.get(link_url(message, URL)).status_code == 200
    assert played.post(link_url(message, "https://other.example")).status_code == 404
    assert not played.rows(Event)

    played.post(link_url(message, URL))
    assert [(event.kind, event.detail) for event in played.rows(Event)] == [("link", URL)]


def test_an_attachment_is_a_recorded_download_and_never_a_page(receive, world):
    played, message = receive(attachments=[world.attachment('../a"\r\nb.html', "<script>a()</script>")])
    path = f"messages/{message.number}/attachments"

    response = played.post(f"{path}/0")

    assert response.content == b"<script>a()</script>"
    assert response["Content-Type"] == "application/octet-stream"
    assert response["Content-Disposition"] == 'attachment; filename=".._a\\" b.html"'
    assert "sandbox" in response["Content-Security-Policy"]
    assert (played.get(f"{path}/0").status_code, played.post(f"{path}/1").status_code) == (405, 404)
    assert [event.kind for event in played.rows(Event)] == ["attachment"]


def test_the_original_shows_headers_as_text_and_downloads_whole(receive, world):
    headers = [("Authentication-Results", "mx.corp.test; spf=fail; dkim=pass header.d=other.example")]
    played, message = receive("<i>Plan</i>", "Hi", headers=headers, attachments=[world.attachment("a.png", PNG)])

    page = played.get(f"messages/{message.number}/original")
    letter, _ = parse_eml(played.get(f"messages/{message.number}/eml").content, world.now)

    assert page.context["authentication"] == {"SPF": "FAIL", "DKIM": "PASS"}
    assert "Subject: &lt;i&gt;Plan&lt;/i&gt;" in page.text and "<i>" not in page.text
    assert letter.attachments == message.content.letter.attachments


def test_mail_of_a_closed_mailbox_cannot_be_read(world, build):
    box = world.add_mailbox(STRANGER, "shared", full_access=False)
    mail = world.add_mail(world.letter(STRANGER, "Private"), box=box)
    played = build()

    for number in (int(mail), 999, 10**30):
        assert {played.get(f"messages/{number}/{view}").status_code for view in ("original", "eml")} == {404}


def test_sizes_read_as_people_write_them():
    assert [size_text(size) for size in (0, 1, 2048, 1024**2, 5_500_000)] == ["0 KB", "1 KB", "2 KB", "1 MB", "5.2 MB"]
