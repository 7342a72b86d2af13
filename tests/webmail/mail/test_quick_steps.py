import pytest

from tests.played import STRANGER
from webmail.errors import Forbidden, Refused
from webmail.formats.letter import Address
from webmail.models import Entry, Folder, Label, Mailbox, Message, QuickStep

DONE = {"mark_read": True, "labels": ["Handled"], "folder": "archive/2026"}


@pytest.fixture
def mail(world):
    world.skin = "outlook"
    return [world.add_mail(world.letter(STRANGER, subject), labels=["Old"]) for subject in ("One", "Two", "Three")]


def save(played, actions=DONE, name="Done", **args):
    return played.do("save_quick_step", name=name, actions=actions, **args)["quick_step"]


def test_a_run_does_every_action_to_the_chosen_mail_as_one_step_that_can_be_undone(mail, build):
    played = build()
    step = save(played)

    played.do("run_quick_step", quick_step=step, messages=mail[:2])

    assert [played.folder(m) for m in mail] == ["Archive/2026", "Archive/2026", "Inbox"]
    assert [played.message(m).read for m in mail] == [True, True, False]
    assert played.labels(mail[0]) == ["Handled", "Old"]
    assert played.rows(Entry).last().op == "run_quick_step"
    played.undo()
    assert {(played.folder(m), played.message(m).read, *played.labels(m)) for m in mail} == {("Inbox", False, "Old")}


def test_it_clears_categories_before_it_adds_its_own_and_copies_the_result(mail, build):
    played = build()
    played.do("mark_read", messages=mail)
    marks = {"mark_unread": True, "flag": "tomorrow", "pin": True, "importance": "high"}
    step = save(played, marks | {"clear_labels": True, "labels": ["New"], "copy_to": "Archive"})

    played.do("run_quick_step", quick_step=step, messages=[mail[0]])

    for message in (played.message(mail[0]), played.rows(Message).get(folder__path="Archive")):
        assert (message.read, message.starred, message.pinned, message.importance) == (False, True, True, "high")
        assert (played.labels(message.number), str(message.flag_due)) == (["New"], "2026-10-21")
    assert played.labels(mail[1]) == ["Old"]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ({"name": " "}, "Enter a name"),
        ({"name": "FIRST"}, "already exists"),
        ({"shortcut": 5}, "already has the shortcut"),
        ({"shortcut": 4}, "shortcut"),
        ({"actions": {}}, "at least one action"),
        ({"actions": {"mark_read": True, "mark_unread": True}}, "both read and unread"),
        ({"actions": {"forward": ["a@b.test"]}}, "no action"),
        ({"actions": {"folder": "New", "copy_to": "Drafts"}}, "can't put mail in Drafts"),
    ],
)
def test_a_bad_quick_step_is_refused_and_creates_nothing(mail, build, args, words):
    played = build()
    save(played, {"pin": True}, "First", shortcut=5)
    before = [played.rows(model).count() for model in (QuickStep, Folder, Label)]

    with pytest.raises(Refused, match=words):
        save(played, **args)

    assert [played.rows(model).count() for model in (QuickStep, Folder, Label)] == before


def test_it_follows_renames_and_refuses_to_run_once_its_folder_is_gone(mail, build):
    played = build()
    step = save(played)

    played.do("rename_label", label="Handled", name="Closed")
    played.do("rename_folder", folder="Archive/2026", name="Year")
    played.do("delete_folder", folder="Archive/Year")

    assert played.rows(QuickStep).get().actions["labels"] == ["Closed"]
    with pytest.raises(Refused, match='needs the folder "Archive/Year"'):
        played.do("run_quick_step", quick_step=step, messages=mail)
    assert not played.message(mail[0]).read


def test_it_cannot_reach_a_mailbox_that_the_user_may_not_open(world, mail, build):
    closed = world.add_mailbox(Address("boss@corp.test"), Mailbox.Kind.SHARED, full_access=False)
    secret = world.add_mail(world.letter(STRANGER, "Secret"), box=closed)
    played = build()

    with pytest.raises(Forbidden):
        played.do("run_quick_step", quick_step=save(played), messages=[secret])
    with pytest.raises(Forbidden):
        save(played, mailbox="boss@corp.test")
