import json
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from email import message_from_bytes, policy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.properties.seeded import seeded
from webmail.errors import Refused
from webmail.formats.eml import parse_eml
from webmail.formats.letter import Address, Attachment, Letter, Payload
from webmail.formats.mime import build_eml, build_headers

NOW = datetime(2026, 10, 20, 14, 30, tzinfo=UTC)
ANN = Address("ann@corp.test", 'Müller, Ann "A"')


def parse(headers, body=b"Hello"):
    return parse_eml(b"From: a@a.test\r\n" + headers + b"\r\n\r\n" + body, NOW)[0]


@pytest.mark.parametrize(
    "header",
    [b"Caf\xe9", "Café".encode(), b"=?x-unknown?Q?Caf=E9?=", b"=?utf-8?Q?Caf=C3?=\r\n =?UTF-8?B?qQ?="],
)
def test_a_subject_is_readable_however_it_was_encoded(header):
    assert parse(b"Subject: " + header).subject == "Café"


@pytest.mark.parametrize(
    ("charset", "actual"), [(b"utf-8", "cp1252"), (b"iso-8859-1", "utf-8"), (b"nonsense", "cp1252"), (b"hex", "utf-8")]
)
def test_a_body_in_the_wrong_charset_is_readable(charset, actual):
    assert parse(b"Content-Type: text/plain; charset=" + charset, "Café\0 crème".encode(actual)).text == "Café crème"


FRENCH, POLISH = "Le café coûte 3 €, déjà payé", "Zażółć gęślą jaźń"
RUSSIAN = "Добрый день, коллеги! Отправляю вам отчёт за прошлую неделю, посмотрите его до встречи."
JAPANESE = "お世話になっております。先週の報告書をお送りしますので、ご確認をお願いいたします。"


@pytest.mark.parametrize(
    ("text", "actual", "declared"),
    [
        (FRENCH, "cp1252", "us-ascii"),
        (FRENCH, "cp1252", "iso-8859-1"),
        (FRENCH, "utf-8", "iso-8859-15"),
        (FRENCH, "utf-8", "utf-16"),
        (FRENCH, "utf-16", "utf-8"),
        (POLISH, "utf-8", "iso-8859-2"),
        (POLISH, "iso-8859-2", "iso-8859-2 (Central European)"),
        (POLISH, "cp1250", '3D"windows-1250"'),
        (RUSSIAN, "utf-8", "koi8-r"),
        (RUSSIAN, "cp1251", "iso-8859-1"),
        (RUSSIAN, "cp1251", "utf-8"),
        (RUSSIAN, "koi8-r", "unknown-8bit"),
        ("Ні", "cp1251", "windows-1251"),
        (JAPANESE, "utf-8", "gb2312"),
        (JAPANESE, "cp932", "utf-8"),
        (JAPANESE, "cp932", "iso-2022-jp"),
        (JAPANESE, "iso-2022-jp", "utf-8"),
        (JAPANESE, "euc-jp", ""),
    ],
)
def test_any_script_is_readable_in_the_body_and_the_subject_whatever_was_declared(text, actual, declared):
    data, charset = text.encode(actual), declared.encode()
    word = b"=?%b?B?%b?=" % (charset, b64encode(data))

    assert parse(b"Content-Type: text/plain; charset=" + charset, data).text == text
    if not set(declared) & set(' "'):
        assert parse(b"Subject: " + word).subject == text


def test_a_latin_1_footer_under_utf_8_text_spoils_neither():
    assert parse(b"Subject: x", FRENCH.encode() + b"\nD\xe9sabonner").text == f"{FRENCH}\nDésabonner"


def test_raw_headers_are_read_in_the_charset_of_the_body():
    letter = parse("To: Иван <i@a.test>\r\nContent-Type: text/plain; CHARSET=KOI8-R".encode("koi8-r"))

    assert letter.to == (Address("i@a.test", "Иван"),)


@pytest.mark.parametrize(
    ("parameter", "name"),
    [
        (b"filename=Q3 plan final.pdf", "Q3 plan final.pdf"),
        (b"FileName = Q3 plan\r\n final (2).pdf; size=5", "Q3 plan final (2).pdf"),
        (b'filename="Q3; size=5.pdf" size=5', "Q3; size=5.pdf"),
        (b'filename="The "final" plan.pdf"; size=5', 'The "final" plan.pdf'),
        (b'filename="The \\"final\\" plan.pdf"', 'The "final" plan.pdf'),
        (b'filename="Q3 plan.pdf', "Q3 plan.pdf"),
        (b'filename="=?utf-8?Q?Q3_plan_final.pdf?="', "Q3 plan final.pdf"),
        (b"filename==?utf-8?Q?Q3;_Pl=C3?=\r\n =?utf-8?B?pG4ucGRm?=", "Q3; Plän.pdf"),
        (b"filename*1=final.pdf; filename*0*=utf-8''Q3%20plan%20", "Q3 plan final.pdf"),
        (b"filename=Plan.pdf; filename*=iso-8859-1'de'Pl%E4n.pdf", "Plän.pdf"),
        (b"filename*0*=utf-8''Pl%C3; filename*1*=%A4n.pdf", "Plän.pdf"),
        (b'filename*0="=?utf-8?Q?Pl=C3"; filename*1="=A4n.pdf?="', "Plän.pdf"),
        (b'filename="Pl\xe4n.pdf"', "Plän.pdf"),
        (b'filename=""\r\nContent-Type: application/pdf; name=Q3 plan.pdf', "Q3 plan.pdf"),
    ],
)
def test_a_file_keeps_its_whole_name(parameter, name):
    assert parse(b"Content-Disposition: attachment; " + parameter).files[0].name == name


def test_groups_comments_and_unquoted_commas_lose_no_recipient():
    letter = parse(b"To: Team: Smith, Ann <ann@a.test>, bob@a.test (Bob);, undisclosed-recipients:;")

    assert letter.to == (Address("ann@a.test", "Smith, Ann"), Address("bob@a.test", "Bob"))


def test_a_missing_date_comes_from_received_and_then_from_the_fallback():
    assert parse(b"Date: soon\r\nReceived: by a; 3 Feb 2020 10:00 +0000").date == datetime(2020, 2, 3, 10, tzinfo=UTC)
    assert parse(b"Subject: x").date == NOW


def test_a_malformed_header_line_does_not_hide_the_rest():
    assert parse(b"X-Note: one\r\ntwo\r\nSubject: Kept").subject == "Kept"


def test_html_alone_fills_the_text():
    assert parse(b"Content-Type: text/html", b"<p>Hi <b>Ann</b></p>").text == "Hi Ann"


@pytest.mark.parametrize("data", [b"", b"just words\n", b"%PDF-1.4\n\x00\xff", b"name: value\n\n"])
def test_what_is_no_message_is_refused(data):
    with pytest.raises(Refused, match="not an email message"):
        parse_eml(data, NOW)


_STARTS = b"To: |Date: |Subject: =?|Content-Type: multipart/mixed; boundary=|Content-Type: text/html; charset=|--||"
_STARTS += b"Content-Transfer-Encoding: base64|Content-Disposition: attachment; filename*=|Message-ID: <"


@seeded(100)
@given(st.lists(st.tuples(st.sampled_from(_STARTS.split(b"|")), st.binary(max_size=12))))
def test_any_bytes_give_storable_text_or_a_refusal(lines):
    with suppress(Refused):
        letter, _ = parse_eml(b"\n".join(map(b"".join, lines)), NOW)

        assert b"\\u0000" not in json.dumps(letter.to_json(), ensure_ascii=False).encode()


def test_a_built_message_reads_back_the_same():
    files = [Payload(b"\x89PNG"), Payload(b"%PDF\r\n\0"), Payload(b"Subject: Inner\r\n\r\nHi\r\n")]
    letter = Letter(
        ANN,
        NOW,
        "Prüfung " * 20 + "=?utf-8?Q?x?=",
        "Grüße \n" + "long " * 300,
        '<img src="cid:logo">',
        to=(Address("bob@a.test", "Okafor, Bob"), ANN),
        message_id="2@a.test",
        references=("0@a.test", "1@a.test"),
        importance="high",
        headers=(("List-Id", "<news.a.test>"),),
        attachments=(
            Attachment("logo.png", "image/png", files[0].size, files[0].hash, "logo", inline=True),
            Attachment('Q3 "Plän".pdf', "application/pdf", files[1].size, files[1].hash),
            Attachment("inner.eml", "message/rfc822", files[2].size, files[2].hash),
        ),
    )
    read_blob = {file.hash: file.data for file in files}.__getitem__

    data = build_eml(letter, read_blob)
    parsed, payloads = parse_eml(data, NOW)

    assert replace(parsed, raw="", raw_size=0) == letter
    assert data == build_eml(letter, read_blob) == build_eml(parsed, {p.hash: p.data for p in payloads}.__getitem__)
    assert data.startswith(build_headers(letter).encode())
    assert message_from_bytes(data, policy=policy.default)["Subject"] == letter.subject


def test_a_line_break_adds_no_header():
    extra = "x\r\nBcc: eve@a.test"
    letter = Letter(Address(extra, extra), NOW, extra, message_id=extra, headers=(("X-Note", extra),))

    names = message_from_bytes(build_eml(letter, bytes)).keys()

    assert "Subject" in names
    assert "Bcc" not in names
