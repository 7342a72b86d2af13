import base64
from datetime import UTC, datetime
from io import BytesIO

import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.errors import Conflict, Refused, TooLarge
from webmail.formats import mbox
from webmail.limits import MAX_IMPORT_BYTES
from webmail.mail.access import primary_mailbox
from webmail.mail.exporting import export_mbox
from webmail.mail.importing import batches, import_file
from webmail.mail.state import dump_state
from webmail.models import Label, Message
from webmail.store.episodes import fork_episode
from webmail.store.rows import read_tables
from webmail.store.shared import read_blob
from webmail.store.work import WORLD

SEPARATOR = "From 1@xxx Mon May 26 20:18:05 +0000 2025\n"
skins = pytest.mark.parametrize("skin", ["gmail", "outlook"])


def letter(*headers, subject="Hello", text="Hi"):
    return SEPARATOR + "\n".join(["From: ann@corp.test", f"Subject: {subject}", *headers]) + f"\n\n{text}\n\n"


def take(played, data, **options):
    stream = BytesIO(data.encode() if isinstance(data, str) else data)
    return import_file(played.episode, stream, "mail.bin", by=WORLD, **options)


def mail(played):
    return dump_state(played.episode)["messages"]


def exported(played):
    return b"".join(export_mbox(primary_mailbox(played.episode)))


def conversations(played):
    groups = {}
    for message in mail(played):
        groups.setdefault(message["thread"], []).append(message["text"].strip())
    return sorted(groups.values())


def without_ids(played):
    messages = mail(played)
    threads = [message["thread"] for message in messages]
    return [message | {"id": 0, "mailbox": "", "thread": threads.index(message["thread"])} for message in messages]


@pytest.fixture
def played(start):
    return start("blank", skin="gmail")


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 2)


def test_from_in_a_body_gives_one_message_whose_bytes_are_kept(played):
    take(played, letter(text="From here on it is easy\n\n>From me"))

    [message] = played.rows(Message)
    assert message.content.text == "From here on it is easy\n\nFrom me\n"
    assert (
        read_blob(message.content.letter.raw)
        == b"From: ann@corp.test\nSubject: Hello\n\n" + message.content.text.encode()
    )


WHOLE = base64.b64encode('Inbox,"Smith, Jones",Café'.encode()).decode()


@pytest.mark.parametrize(
    ("listed", "wanted"),
    [
        ('Inbox,"Smith, Jones",=?UTF-8?Q?Caf=C3=A9?=', {"folder": "Inbox", "labels": ["Café", "Smith, Jones"]}),
        (f"=?UTF-8?B?{WHOLE}?=", {"folder": "Inbox", "labels": ["Café", "Smith, Jones"]}),
        ('Inbox,"Smith,\n Jones"', {"labels": ["Smith, Jones"]}),
        ("Boîte de réception,Non lus", {"folder": "Inbox", "read": False, "labels": []}),
        ("Papierkorb,Gesendet,Markiert,Wichtig", {"folder": "Trash", "starred": True, "important": True, "labels": []}),
        ("Recibidos,Abierto,Categoría: Promociones", {"folder": "Inbox", "tab": "promotions", "labels": []}),
        ("Archived,Opened,Category Updates,Work/Q3", {"folder": "Archive", "tab": "updates", "labels": ["Work/Q3"]}),
        ("Inbox,Wichtig,Junk,Archive", {"folder": "Inbox", "labels": ["Archive", "Junk", "Wichtig"]}),
        ("Drafts", {"folder": "Drafts", "draft": True}),
    ],
)
def test_takeout_labels_give_the_folder_labels_and_marks(played, listed, wanted):
    take(played, letter(f"X-Gmail-Labels: {listed}"))

    [message] = mail(played)
    assert {name: message[name] for name in wanted} == wanted


@pytest.mark.parametrize(
    ("data", "date"),
    [
        (letter("Received: by a.test; Tue, 3 Jun 2014 08:00:00 +0200"), datetime(2014, 6, 3, 6, tzinfo=UTC)),
        (letter(), datetime(2025, 5, 26, 20, 18, 5, tzinfo=UTC)),
        (letter().removeprefix(SEPARATOR), datetime(1970, 1, 1, tzinfo=UTC)),
    ],
)
def test_mail_without_a_date_never_gets_the_time_of_import(played, data, date):
    take(played, data)

    [message] = played.rows(Message)
    assert message.date == message.content.letter.date == date


@pytest.mark.parametrize("headers", [(), ("Message-ID: <same@corp.test>",)])
def test_different_messages_are_kept_whatever_their_id_and_a_second_run_adds_nothing(played, small_batches, headers):
    attached = ("Content-Type: application/pdf; name=a.pdf", *headers)
    data = letter(*headers) + letter(*headers, text="Other") + letter("To: bob@corp.test", *headers)
    data += letter(*attached, text="1") + letter(*attached, text="2") + letter("X-Folder: Archive", *headers)

    first = take(played, data + letter(*headers))
    tables, step = read_tables(played.episode), played.episode.step
    second = take(played, data)

    assert (first.imported, first.duplicates, second.imported, second.duplicates) == (6, 1, 0, 6)
    assert (read_tables(played.episode), played.episode.step) == (tables, step)


def test_mail_that_was_moved_or_saved_another_way_is_still_a_duplicate(played):
    take(played, letter("X-Gmail-Labels: Inbox"))
    played.do("trash", messages=[mail(played)[0]["id"]])

    assert take(played, letter("X-Gmail-Labels: Work").replace("\n", "\r\n")).duplicates == 1


def test_an_upload_that_breaks_off_takes_no_part_of_a_message_and_can_be_run_again(played, start, small_batches):
    data = "".join(letter("X-GM-THRID: 7", text=f"{number} " + "words " * 300) for number in range(6))
    whole = start("blank", skin="gmail")
    take(whole, data)

    with pytest.raises(Refused, match=r"only in part\. Only .* bytes arrived\. Messages imported so far: 4\."):
        take(played, data[:-50], size=len(data))
    again = take(played, data)

    assert (again.imported, again.duplicates) == (2, 4)
    assert mail(played) == mail(whole)


def test_two_imports_of_a_file_at_once_add_each_message_once(played, monkeypatch):
    perform = batches.perform

    def overtaken(*args, **options):
        monkeypatch.setattr(batches, "perform", perform)
        take(played, letter())
        return perform(*args, **options)

    monkeypatch.setattr(batches, "perform", overtaken)

    assert take(played, letter()).duplicates == len(mail(played)) == 1


def test_conversations_follow_takeout_or_else_the_references_across_batches_and_files(played, small_batches):
    take(played, letter("Message-ID: <0@x>", subject="Old", text="old"))
    data = [
        letter("X-GM-THRID: 1", "Message-ID: <a@x>", text="a"),
        letter("In-Reply-To: <d@x>", subject="Re: Plan", text="reply"),
        letter("X-GM-THRID: 2", "In-Reply-To: <a@x>", text="apart"),
        letter("References: <0@x>", subject="Re: Old", text="new"),
        letter("X-GM-THRID: 1", subject="Other", text="b"),
        letter("Message-ID: <d@x>", subject="Plan", text="parent"),
    ]

    take(played, "".join(data))

    assert conversations(played) == [["a", "b"], ["apart"], ["old", "new"], ["reply", "parent"]]


@pytest.mark.parametrize(("skin", "place"), [("gmail", ("Archive", ["Work/Old"])), ("outlook", ("Work/Old", []))])
def test_a_folder_of_ones_own_is_a_label_in_gmail(start, skin, place):
    played = start("blank", skin=skin)

    take(played, letter("X-Folder: Work/Old"))

    assert [(message["folder"], message["labels"]) for message in mail(played)] == [place]


def test_what_cannot_be_honoured_is_listed_with_its_place(played, monkeypatch):
    monkeypatch.setattr(mbox, "MAX_MESSAGE_BYTES", 1000)
    data = letter("X-Mozilla-Status: 0009") + letter(text="x" * 1000) + SEPARATOR + "X-Other: 1\n\nNo mail\n\n"

    result = take(played, data + letter("X-Gmail-Labels: All Mail") + letter("X-Gmail-Labels: All Mail", text="2"))

    wanted = [
        ("1, line 1", "deleted"),
        ("2, line 8", "larger"),
        ("3, line 14", "not an email"),
        ("4, line 19", "label"),
    ]
    for part, (where, reason) in zip(result.skipped, wanted, strict=True):
        assert part.where == f"message {where}" and reason in part.reason
    assert [message["labels"] for message in mail(played)] == [["All Mail (imported)"]] * 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (letter().replace("\n", "\r"), "carriage return"),
        (b"PK\x03\x04", "Unpack"),
        (b"a,b\n1,2\n", "not an email"),
        (b"!BDN" + bytes(600), "PST"),
    ],
)
def test_a_file_of_no_known_format_is_refused_by_name(played, data, cause):
    with pytest.raises(Refused, match=f'"mail.bin" can\'t be imported.*{cause}'):
        take(played, data)

    assert played.episode.step == 0


def test_too_large_a_file_and_a_finished_episode_are_refused_at_once(played):
    with pytest.raises(TooLarge):
        take(played, letter(), size=MAX_IMPORT_BYTES + 1)
    played.do("finish")
    with pytest.raises(Conflict):
        take(played, letter())


def test_a_message_and_a_file_of_filters_are_told_by_their_content(played):
    rules = 'version="9"\nname="Ann"\nenabled="yes"\ntype="17"\n'
    rules += 'action="Mark flagged"\ncondition="AND (from,contains,ann)"\n'

    results = [take(played, rules), take(played, "From : ann@corp.test\nSubject: One\n\n>From me\n")]

    assert [result.imported for result in results] == [1, 1]
    assert len(dump_state(played.episode)["rules"]) == 1
    assert [(message["text"], message["starred"]) for message in mail(played)] == [(">From me\n", False)]


def test_an_import_is_part_of_the_baseline_and_replays(played, small_batches):
    take(played, "".join(letter(f"X-Gmail-Labels: Inbox,L{n}", "X-GM-THRID: 1", text=n) for n in range(5)))
    tables, step, grade = read_tables(played.episode), played.episode.step, played.grade()
    played.do("trash", messages=[mail(played)[0]["id"]])

    assert (step, grade.penalties, len(played.grade().penalties)) == (3, [], 1)
    assert read_tables(fork_episode(played.episode, step)) == tables


@skins
def test_export_and_import_again_gives_the_same_mail(world, build, start, skin):
    files = [world.attachment("Café.csv", "a,b\n")]
    first = world.letter(STRANGER, "Plan", "From here\n>From there", attachments=files, date=world.ago(3))
    marked = world.add_mail(first, labels=["Smith, Jones", "Work/Q3"])
    world.add_mail(first, "Archive" if skin == "gmail" else "Clients/Old")
    world.add_mail(world.letter(ME, "Unsent", "Hello", to=[TEAMMATE], date=world.ago(2)), "Drafts")
    sent = world.add_mail(world.letter(ME, "Sent", "Hello", to=[TEAMMATE], date=world.ago(1)), "Sent")
    played, copy = build(skin=skin), start("blank", skin=skin, zone="America/New_York")
    take(played, b"Subject: Caf\xe9\r\n\r\nNo end of line")
    played.do("star", messages=[marked])
    played.do("trash", messages=[sent])

    data = exported(played)
    take(copy, data)

    assert without_ids(copy) == without_ids(played)
    assert (copy.rows(Message).last().content, copy.rows(Label).count()) == (played.rows(Message).last().content, 2)
    assert [message.outgoing for message in copy.rows(Message)] == [False, False, True, True, False]
    assert take(played, data).imported == 0


@pytest.mark.parametrize("pattern", ["*.eml", "*.mbox", "*.pst"])
def test_public_samples_survive_export_and_import(start, samples, pattern):
    played, copy = start("blank", skin="outlook"), start("blank", skin="outlook")
    paths = sorted(samples.rglob(pattern))
    count = sum(take(played, path.read_bytes()).imported for path in paths)

    result = take(copy, exported(played))

    assert paths and (result.imported, result.skipped) == (count, ())
    assert without_ids(copy) == without_ids(played)
    assert [one.content_id for one in copy.rows(Message)] == [one.content_id for one in played.rows(Message)]
