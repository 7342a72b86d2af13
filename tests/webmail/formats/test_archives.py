import json
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO

import pytest

from webmail.errors import Refused
from webmail.formats.archives import read_archive
from webmail.formats.items import Item, Skipped
from webmail.formats.mbox import write_mbox

START = "From ann@corp.test Mon May 26 20:18:05 +0200 2025\nFrom: ann@corp.test\nSubject: Hello\n"


def read(data):
    return list(read_archive(BytesIO(data.encode() if isinstance(data, str) else data)))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_from_in_a_body_splits_nothing_and_is_unescaped(newline):
    text = f"{START}\nFrom here on it is easy\nNote: yes\n\n>From me\n>>From you\n\n{START}\nSecond\n"

    first, second = read(text.replace("\n", newline))

    assert first.letter.text == "From here on it is easy\nNote: yes\n\nFrom me\n>From you\n"
    assert second.received == datetime(2025, 5, 26, 18, 18, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    ("header", "folder", "labels", "is_read"),
    [
        ('X-Gmail-Labels: Inbox,"Smith, Jones",=?UTF-8?Q?Caf=C3=A9?=', ("Inbox",), ("Smith, Jones", "Café"), True),
        ("X-Gmail-Labels: Boîte de réception,Non lus", ("Inbox",), (), False),
        ("X-Gmail-Labels: Work", ("Archive",), ("Work",), True),
        ("X-Folder: Sent Items/2020\nStatus: O", ("Sent", "2020"), (), False),
    ],
)
def test_headers_give_the_folder_labels_and_marks(header, folder, labels, is_read):
    [item] = read(f"{START}{header}\n\nHi\n")

    assert (item.folder, item.labels, item.read) == (folder, labels, is_read)


def test_what_is_written_reads_back_with_its_bytes_and_state():
    [item] = read(f"{START}\n>From me\n>>From you\n")
    item = replace(item, folder=("Café", "Old"), labels=("a, b",), read=False, starred=True)

    written = b"".join(write_mbox([item, item], lambda blob: item.payloads[0].data))

    assert [replace(copy, where=item.where) for copy in read(written)] == [item, item]


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04", b"!BDN", b"!BDN" + bytes(2000)])
def test_what_is_no_archive_is_refused(data):
    with pytest.raises(Refused, match=r"empty|damaged"):
        read(data)


@pytest.mark.parametrize("kind", ["mbox", "pst"])
def test_public_samples_hold_the_expected_messages(samples, kind):
    expected = json.loads((samples / "expected.json").read_text(encoding="utf-8"))[kind]

    found = {name: sum(isinstance(item, Item) for item in read((samples / name).read_bytes())) for name in expected}

    assert found == {name: values["messages"] for name, values in expected.items()}


def test_a_pst_gives_smtp_addresses_or_names_and_says_what_it_left_out(samples):
    *items, skipped = read((samples / "apache-tika/testPST.pst").read_bytes())
    exchange = read((samples / "apache-tika/testPST_variousBodyTypes.pst").read_bytes())[0]

    assert (items[0].letter.subject, items[0].letter.author.name) == ("Re: Feature Generators", "Jörn Kottmann")
    assert str(items[-1].letter.author) == "Luis Filipe da Cruz Nassif <nassif.lfcn@pf.gov.br>"
    assert isinstance(skipped, Skipped) and "First email" in skipped.reason
    assert (exchange.letter.author.email, exchange.folder) == ("tallison@mitre.org", ("Inbox", "tmp"))


def test_a_pst_that_was_cut_off_is_refused(samples):
    with pytest.raises(Refused, match="cut off"):
        read((samples / "apache-tika/testPST.pst").read_bytes()[:1_000_000])
