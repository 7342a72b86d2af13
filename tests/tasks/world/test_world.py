import re
import struct
import zlib
from datetime import UTC, datetime
from random import Random

import pytest

from tasks.world import documents, layouts
from tasks.world.background import lived_in
from tasks.world.builder import World
from tasks.world.cast import Cast, slug
from tasks.world.wording import BANKS, bank, wording
from tasks.world.writer import Writer
from webmail.formats.addresses import is_valid_email

NAMES = sorted(path.relative_to(BANKS).with_suffix("").as_posix() for path in BANKS.rglob("*.toml"))
LISTS = [
    (name, key)
    for name in NAMES
    for key, entries in bank(name).items()
    if name not in ("people", "slots") and key != "labels" and isinstance(entries, list)
]


def writer_of(seed=1):
    return Writer(Cast(World(Random(seed), seed, "gmail", {})))


def test_the_splits_share_no_wording_and_leave_none_out():
    for name, key in LISTS:
        train, test = wording(name, key, "train"), wording(name, key, "test")

        assert test and not [entry for entry in test if entry in train], (name, key)
        assert len(train) + len(test) == len(wording(name, key, "all"))


def test_a_slot_keeps_its_value_within_a_letter():
    writer = writer_of()

    first, again, choice = writer.slots(writer.cast.owner, writer.world.now).fill("{ref} {ref} {a|b}").split()

    assert first == again
    assert choice in ("a", "b")


def test_people_have_distinct_valid_addresses_at_reserved_domains():
    cast = writer_of().cast

    emails = [person.email for person in [*cast.colleagues, *(cast.person(cast.home) for _ in range(300))]]

    assert len(set(emails)) == len(emails)
    assert all(is_valid_email(email) and email.isascii() and email.endswith((".test", ".example")) for email in emails)
    assert [slug(name) for name in ("Søren", "Łukasz", "Đặng", "O'Brien")] == ["soren", "lukasz", "dang", "obrien"]


def test_a_reply_quotes_and_refers_to_the_letter_before():
    writer = writer_of()
    other, owner = writer.cast.colleagues[0], writer.cast.owner

    letters = writer.exchange("Plan", [(other, "Ready?"), (owner, "Yes.")], writer.world.ago(minutes=10))
    question, answer = writer.add_thread(letters)

    assert (question.folder, answer.folder, answer.subject) == ("Inbox", "Sent", "Re: Plan")
    assert answer.letter.in_reply_to == question.letter.message_id
    assert "> Ready?" in answer.letter.text
    assert question.date < answer.date <= writer.world.now


def test_a_lived_in_mailbox_has_every_kind_of_mail():
    mail = lived_in(writer_of())

    assert {each.folder for each in mail} == {"Inbox", "Archive", "Sent"}
    assert {each.values["read"] for each in mail} == {True, False}
    assert any(each.letter.header("List-Unsubscribe") and each.letter.html for each in mail)
    assert any(each.letter.in_reply_to for each in mail)
    assert any(each.labels for each in mail)
    assert any(each.letter.files for each in mail)


def test_background_keeps_out_of_the_inbox_and_away_from_given_words():
    mail = lived_in(writer_of(), inbox=0, archived=30, avoid=["Invoice", "plan"])

    assert len({id(each.values["thread"]) for each in mail}) == 30
    assert not [each for each in mail if each.folder == "Inbox"]
    assert not [each for each in mail if re.search("invoice|plan", each.subject + each.letter.text, re.IGNORECASE)]


def test_text_stays_text_in_html_mail():
    story = layouts.Story("<script>", "<script>", "https://a.test/")
    issue = layouts.Issue("<script>", "<script>", (story,), "<script>", "<script>", "https://a.test/", "#000000")

    pages = [layout(issue) for layout in layouts.NEWSLETTERS] + [layouts.notice(*["<script>"] * 4, "#000000")]

    assert not [page for page in pages if "<script>" in page]


@pytest.mark.parametrize("size", [0, 12 * documents.MEGABYTE])
def test_a_pdf_points_at_its_objects_whatever_its_size(size):
    payload = documents.pdf("Café (draft)", ["line"] * 50, size=size)

    data = payload.read()
    table = data[int(re.search(rb"startxref\n(\d+)", data[-40:])[1]) :]
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", table)]

    assert len(data) == (size or len(payload.data)) and len(payload.data) < 4000
    assert table.startswith(b"xref\n0 8\n")
    assert [data[offset : offset + 7] for offset in offsets] == [b"%d 0 obj" % number for number in range(1, 8)]


def test_a_png_holds_all_its_rows():
    data = documents.png((1, 2, 3), 1000, 700).read()

    start = data.index(b"IDAT")
    [length] = struct.unpack(">I", data[start - 4 : start])

    assert len(zlib.decompress(data[start + 4 : start + 4 + length])) == 700 * 126


def test_a_calendar_escapes_and_folds_its_text():
    data = documents.ics("é, " * 40, datetime(2026, 10, 21, 9, tzinfo=UTC), uid="1@a.test").read()

    assert max(map(len, data.split(b"\r\n"))) <= 75
    assert "SUMMARY:" + "é\\, " * 40 in data.decode().replace("\r\n ", "")
    assert b"DTEND:20261021T093000Z" in data
