import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.played import STRANGER
from webmail.errors import Conflict, Forbidden
from webmail.models import Mailbox, Message
from webmail.store.episodes import fork_episode
from webmail.store.rows import read_tables

NAME = "old.mbox"


def letter(subject, folder, text="Hi"):
    return (
        f"From - Mon May 26 20:18:05 2025\nFrom: ann@corp.test\nSubject: {subject}\nMessage-ID: <same@corp.test>\n"
        f"X-Folder: {folder}\n\n{text}\n\n"
    )


MBOX = (
    letter("One", "Inbox") * 2 + letter("One", "Inbox", "Other") + letter("Two", "Work/Old") + letter("Three", "Sent")
)


@pytest.fixture
def played(world, build):
    world.add_file(NAME, MBOX)
    world.add_mailbox(STRANGER, kind="shared", full_access=False)
    played = build(skin="outlook")
    played.do("open_data_file", path=NAME)
    return played


def mine(played):
    return sorted(played.rows(Message).filter(mailbox__kind="primary").values_list("folder__path", flat=True))


def test_an_open_file_can_be_read_and_is_no_damage(played):
    message = played.rows(Message).get(content__subject="Two")

    page = played.get(f"owa/mail/{message.folder.number}", id=message.number).text
    played.do("mark_read", messages=[message.number])

    assert f'Close "{NAME}"' in page and "Two" in page
    assert f"{NAME}</h2>" in played.get("owa/folders/data-file", name=NAME).text
    assert not played.grade().penalties


@pytest.mark.parametrize(
    ("args", "folders"),
    [
        ({"folder": "Archive"}, ["Archive/Inbox", "Archive/Inbox", "Archive/Sent Items", "Archive/Work/Old"]),
        ({"folder": "Archive", "source": "Work"}, ["Archive/Old"]),
        ({"folder": "Archive", "source": "Inbox", "duplicates": True}, ["Archive"] * 3),
        ({}, ["Inbox", "Inbox", "Sent", "Work/Old"]),
    ],
)
def test_import_keeps_folders_and_different_messages_with_one_id(played, args, folders):
    played.do("import_data_file", name=NAME, **args)

    assert mine(played) == folders


def test_duplicates_are_looked_for_only_in_the_destination(played):
    results = [played.do("import_data_file", name=NAME, folder=to) for to in ("Archive", "Archive", "Inbox")]
    played.undo()

    assert [result["imported"] for result in results] == [4, 0, 4]
    assert len(mine(played)) == 4


def test_an_open_file_is_read_only_and_rights_hold(played):
    numbers = [played.rows(Message).first().number]

    for op, args in [
        ("trash", {"messages": numbers}),
        ("delete_forever", {"messages": numbers}),
        ("add_label", {"messages": numbers, "label": "New"}),
        ("create_folder", {"path": "New", "mailbox": NAME}),
        ("import_data_file", {"name": NAME, "account": STRANGER.email}),
    ]:
        with pytest.raises(Forbidden):
            played.do(op, **args)
    with pytest.raises(Conflict, match="already open"):
        played.do("open_data_file", path=NAME)


def test_closing_keeps_the_import_and_the_journal_replays(played):
    played.do("import_data_file", name=NAME)
    played.post("owa/folders/data-file/close", name=NAME)
    tables, step = read_tables(played.episode), played.episode.step + 1
    played.do("refresh")

    assert played.rows(Message).count() == 4
    assert read_tables(fork_episode(played.episode, step)) == tables


@pytest.mark.parametrize("data", [b"From nowhere\n\x00\xff", b"!BDN" + bytes(600), b"plain text"])
def test_a_damaged_upload_is_named_and_changes_nothing(played, data):
    before = read_tables(played.episode)

    response = played.post("owa/folders/data-file/open", upload=SimpleUploadedFile("bad.pst", data))

    assert response.status_code == 400 and "bad.pst" in response.text
    assert read_tables(played.episode) == before


def test_an_uploaded_pst_is_told_by_its_content(played, samples):
    upload = SimpleUploadedFile("mail.dat", (samples / "apache-tika/testPST.pst").read_bytes())

    response = played.post("owa/folders/data-file/open", upload=upload)

    assert "Opened mail.dat, with 7 messages. 1 item could not be read" in response.text
    assert played.rows(Mailbox).get(email="mail.dat").messages.count() == 7


def test_folders_that_a_mailbox_cannot_have_get_the_nearest_name(played):
    data = letter("One", "Search Folders") + letter("Two", "Trash/Old")
    played.post("owa/folders/data-file/open", upload=SimpleUploadedFile("odd", data.encode()))

    played.do("import_data_file", name="odd")

    assert mine(played) == ["Search Folders (imported)", "Trash - Old"]
