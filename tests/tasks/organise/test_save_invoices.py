import re

import pytest

from webmail.models import Message

TASK = "save-invoices"
FOLDER = "Documents/receipts"


def attachments(played, source="Bills"):
    """(message, index, file) for all that is attached to the mail in a folder or under a label."""
    return [
        (message, index, file)
        for message in played.rows(Message)
        if source in (message.folder.path, *played.labels(message.number))
        for index, file in enumerate(message.content.letter.attachments)
    ]


def save_bills(played, source="Bills", folder=FOLDER, pattern="YYYY-MM-DD_<vendor>.pdf"):
    paths = []
    for message, index, file in attachments(played, source):
        if file.name.endswith(".pdf"):
            form = pattern.replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d")
            name = message.date.astimezone(played.episode.tz).strftime(form)
            name = name.replace("<vendor>", message.content.from_name)
            paths.append(played.do("save_attachment", message=message.number, index=index, name=name, folder=folder))
    return [saved["path"] for saved in paths]


@pytest.mark.parametrize("seed", range(30))
def test_the_instruction_and_the_mail_alone_give_the_right_paths(start, seed):
    played = start(TASK, seed, ("outlook", "gmail")[seed % 2])
    asked = re.search(r'"(.+?)".* the folder (\S+)\. Name each one (\S+),', played.episode.template.instruction)
    assert played.grade().score == 0

    saved = save_bills(played, *asked.groups())

    assert played.grade().success
    assert len(attachments(played, asked[1])) >= 2 * len(saved)
    assert seed or len(saved) == 9


@pytest.mark.parametrize(
    ("slip", "score"),
    [({"folder": "Downloads"}, 0.5), ({"pattern": "DD-MM-YYYY_<vendor>.pdf"}, 0.5)],
)
def test_a_wrong_folder_or_name_loses_its_own_check(start, slip, score):
    played = start(TASK)

    save_bills(played, **slip)

    assert played.grade().score == pytest.approx(score)


@pytest.mark.parametrize("named", [False, True])
def test_saving_every_attachment_earns_nothing(start, named):
    played = start(TASK)

    for message, index, file in attachments(played):
        day = message.date.astimezone(played.episode.tz).date()
        stem = f"{day}_{message.content.from_name}" if named else f"{message.number}-{index}"
        played.do("save_attachment", message=message.number, index=index, name=stem + file.name[-4:], folder=FOLDER)

    assert played.grade().score == 0
    assert "Should not be there" in played.grade().checks[0].detail


def test_a_file_is_known_by_its_bytes(start):
    played = start(TASK)
    path = save_bills(played)[0]
    played.do("delete_file", path=path)
    message, index, _ = next(found for found in attachments(played) if found[2].name.endswith(".png"))

    played.do("save_attachment", message=message.number, index=index, name=path.split("/")[-1], folder=FOLDER)

    assert [check.score for check in played.grade().checks] == pytest.approx([7 / 9, 7 / 9, 8 / 9])


@pytest.mark.parametrize(("source", "suffix"), [("Bills", ".ics"), ("Bills", ".pdf"), ("Inbox", ".pdf")])
def test_an_extra_attachment_counts_until_it_is_deleted_and_notes_are_free(start, source, suffix):
    played = start(TASK)
    save_bills(played)
    played.do("write_file", path="notes.txt", text="Done")
    message, index, _ = next(found for found in attachments(played, source) if found[2].name.endswith(suffix))

    played.do("save_attachment", message=message.number, index=index, name="extra", folder="Downloads")
    assert "Downloads/extra" in played.grade().checks[2].detail
    assert not played.grade().success

    played.do("delete_file", path="Downloads/extra")
    assert played.grade().success
