from datetime import UTC, datetime
from email import message_from_bytes

import pytest

from webmail.errors import Refused
from webmail.formats.eml import parse_eml
from webmail.formats.parts import parse_parts
from webmail.limits import MAX_HEADER_BYTES, MAX_HEADERS, MAX_MIME_DEPTH, MAX_MIME_PARTS

NOW = datetime(2026, 10, 20, tzinfo=UTC)
TEXT = b"\r\nHello"
HTML = b"Content-Type: text/html\r\n\r\n<p>Hello</p>"
EVENT = b"BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n"
CALENDAR = b"Content-Type: text/calendar; method=REQUEST\r\n\r\n" + EVENT
INNER = b"Subject:  Caf\xe9\r\nContent-Type: multipart/mixed; boundary=in\r\n\r\n--in\r\n\r\nHi\r\n--in--\r\n"


def parse(header, body):
    return parse_eml(b"From: a@a.test\r\n" + header + b"\r\n\r\n" + body, NOW)[0]


def multipart(kind, *parts):
    body = b"".join(b"--%b\r\n%b\r\n" % (kind, part) for part in parts)
    return b"Content-Type: multipart/%b; boundary=%b\r\n\r\n%b--%b--\r\n" % (kind, kind, body, kind)


def files(data):
    letter, payloads = parse_eml(data, NOW)
    stored = {payload.hash: payload.data for payload in payloads}
    return [(file.name, stored[file.blob]) for file in letter.files]


def nested(depth):
    return b"".join(b"Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n" % (n, n) for n in range(depth)) + TEXT


@pytest.mark.parametrize(
    ("make", "limit", "reason"),
    [
        (nested, MAX_MIME_DEPTH, "nested more than 50 deep"),
        (lambda count: multipart(b"mixed", *[TEXT] * (count - 1)), MAX_MIME_PARTS, "more than 5,000 parts"),
        (lambda count: b"To: a@a.test\r\n" * count + TEXT, MAX_HEADERS, "more than 5,000 headers"),
        (lambda size: b"Received: ".ljust(size - 4, b"x") + b"\r\n" + TEXT, MAX_HEADER_BYTES, "more than 2 MB"),
    ],
)
def test_a_message_is_read_up_to_each_limit_and_refused_past_it(make, limit, reason):
    assert parse_eml(make(limit), NOW)[0].text.endswith("Hello")
    for size in (limit + 1, limit * 10):
        with pytest.raises(Refused, match=reason):
            parse_eml(make(size), NOW)


@pytest.mark.parametrize("kind", [b"mixed", b"alternative", b"related", b"report"])
def test_an_attached_message_keeps_its_bytes(kind):
    assert files(multipart(kind, TEXT, b"Content-Type: message/rfc822\r\n\r\n" + INNER)) == [("noname.eml", INNER)]


def test_each_part_of_a_digest_is_a_message():
    assert files(multipart(b"digest", b"\r\n" + INNER, b"\r\n" + INNER)) == [("noname.eml", INNER)] * 2


@pytest.mark.parametrize("data", [CALENDAR, multipart(b"alternative", TEXT, HTML, CALENDAR)])
def test_an_invitation_becomes_a_file(data):
    assert files(data) == [("invite.ics", EVENT)]


@pytest.mark.parametrize(("event", "names"), [(EVENT, ["a.ics"]), (b"BEGIN:OTHER", ["invite.ics", "a.ics"])])
def test_an_invitation_is_left_out_only_where_a_file_repeats_it(event, names):
    attached = b"Content-Type: application/ics; name=a.ics\r\n\r\n" + event

    found = files(multipart(b"mixed", multipart(b"alternative", TEXT, CALENDAR), attached))

    assert [name for name, _ in found] == names


@pytest.mark.parametrize(
    ("html", "kind", "inline"),
    [
        (b'<img src="cid:a&amp;b%40c">', b"image/png", True),
        (b"<IMG SRC=CID:a&b@c>", b"application/octetstream; name=logo.png", True),
        (b'<img src="cid:a&b@c">', b"application/octet-stream; name=plan.pdf", False),
        (b'<a href="cid:a&b@c">Photo</a>', b"image/png", False),
    ],
)
def test_only_an_image_that_the_body_draws_is_inline(html, kind, inline):
    image = b"Content-Type: %b\r\nContent-ID: <a&b@c>\r\n\r\nbytes" % kind

    letter, _ = parse_eml(multipart(b"related", HTML + html, image), NOW)

    assert [file.inline for file in letter.attachments] == [inline]


@pytest.mark.parametrize(
    ("parameter", "body"),
    [
        (b"boundary=b", b"--b\r\n\r\nHello"),
        (b"boundary=b", b"Preamble\r\n--b \t\r\nHello\r\n--b--\r\nEpilogue"),
        (b"boundary=b charset=utf-8", b"--b\n\nHello\n--b--"),
        (b'boundary="b:1"', b"--b:1\r\nContent-Type: text/plain\r\nHello\r\n--b:1--"),
        (b'boundary="=?utf-8?Q?b?="', b"--=?utf-8?Q?b?=\r\n\r\nHello\r\n--=?utf-8?Q?b?=--"),
        (b"boundary*0=b; boundary*1=c", b"--bc\r\n\r\nHello\r\n--bc--"),
        (b"boundary=never", b"Hello"),
        (b"", b"Hello"),
    ],
)
def test_a_malformed_multipart_keeps_its_text(parameter, body):
    assert parse(b"Content-Type: multipart/mixed; " + parameter, body).text == "Hello"


def test_an_outer_boundary_ends_an_inner_multipart_that_was_left_open():
    unclosed = multipart(b"alternative", TEXT).removesuffix(b"--alternative--\r\n")

    assert files(multipart(b"mixed", unclosed, CALENDAR)) == [("invite.ics", EVENT)]


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        (b"BASE64 ", b"SGVs\r\nbG8"),
        (b"base64", b"SGU=\r\nbGw=\r\nbw==\r\n"),
        (b"base64", b"SGVsbG8=\r\n\r\n-- \r\nList footer"),
        (b"base64", b"SGVsbG8=\r\nList footer"),
        (b"base64", b"SGVsbG8gI"),
        (b"quoted-printable", b"H=65l=\r\nlo"),
        (b"x-uuencode", b"begin 644 a\r\n%2&5L;&\\ \r\n`\r\nend\r\n"),
    ],
)
def test_a_damaged_or_rare_transfer_encoding_is_read(encoding, body):
    assert parse(b"Content-Transfer-Encoding: " + encoding, body).text.strip() == "Hello"


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_message_saved_by_an_editor_reads_the_same(encoding, newline):
    text = "\nFrom ann Mon May 26 20:18:05 2025\nSubject: Café\n \nCrème\n".replace("\n", newline)

    letter, _ = parse_eml(text.encode(encoding), NOW)

    assert (letter.subject, letter.text) == ("Café", "Crème\n")


def test_the_samples_split_as_the_standard_parser_splits_them(samples):
    def ours(part):
        return [data for child in part.children for data in ours(child)] if part.children else [part.data]

    for path in sorted(samples.glob("*/*.eml")):
        parts = list(message_from_bytes(path.read_bytes()).walk())
        if all(part.get_content_maintype() != "message" for part in parts):
            theirs = [part.get_payload(decode=True) for part in parts if not part.is_multipart()]
            assert ours(parse_parts(path.read_bytes())) == theirs, path.name
