"""Bytes from mail or Files are never a page of our origin, whatever their name and declared type."""

from dataclasses import replace
from urllib.parse import quote

import pytest

from tests.played import STRANGER

SCRIPT = "<script>planted()</script>"
SVG = f'<svg xmlns="http://www.w3.org/2000/svg">{SCRIPT}</svg>'


@pytest.mark.parametrize(
    ("name", "declared", "content"),
    [
        ("page.html", "text/html", SCRIPT),
        ("drawing.svg", "image/svg+xml", SVG),
        ("data.xml", "application/xml", f'<html xmlns="http://www.w3.org/1999/xhtml">{SCRIPT}</html>'),
        ("photo.png", "image/png", SVG),
        ("both.gif", "text/html", f"GIF89a{SCRIPT}"),
        ("plan.pdf", "application/pdf", SCRIPT),
        ("code.js", "text/javascript", SCRIPT),
    ],
)
def test_every_route_to_the_bytes_gives_a_download_a_picture_or_escaped_text(world, build, name, declared, content):
    file = replace(world.attachment(name, content, declared), content_id="one")
    mail = world.add_mail(world.letter(STRANGER, "Files", html='<img src="cid:one">', attachments=[file]))
    world.add_file(name, content)
    played = build()
    message, stored = f"messages/{int(mail)}", f"files/{quote(name)}"
    preview = f"{message}/attachments/0/preview"

    downloads = [played.post(f"{message}/attachments/0"), played.get(f"{stored}?download")]
    others = [played.post(preview), played.get(f"{message}/images/0"), played.get(f"{message}/original")]
    others += [played.get(url + query) for url in (preview, stored) for query in ("", "?image", "?page=1", "?edit")]

    for response in downloads:
        assert response.content == content.encode()
        assert response["Content-Type"] == "application/octet-stream"
        assert response["Content-Disposition"] == f'attachment; filename="{name}"'
    for response in downloads + others:
        if SCRIPT.encode() in response.content:
            assert response["Content-Type"] in ("application/octet-stream", "image/gif")
            assert response["Content-Security-Policy"] == "default-src 'none'; sandbox"
            assert response["X-Content-Type-Options"] == "nosniff"
