import pytest

from tests.played import ME, TEAMMATE
from webmail.errors import Conflict, Forbidden, Refused
from webmail.formats.letter import Address
from webmail.models import Event, Label, Rule
from webmail.store.rows import read_tables


@pytest.fixture
def note(world):
    return world.add_mail(world.letter(TEAMMATE, "Plan", date=world.ago(2)), labels=["Work", "Work/Q3"])


@pytest.fixture
def answer(world, note):
    return world.add_mail(world.letter(ME, "Re: Plan", to=[TEAMMATE], date=world.ago(1)), "Sent", after=note)


def test_my_own_mail_keeps_to_sent_as_its_conversation_moves(build, note, answer):
    played = build()
    for op, folders in [("archive", "Archive Sent"), ("trash", "Trash Trash"), ("move_to_inbox", "Inbox Sent")]:
        played.do(op, messages=[note, answer])

        assert [played.folder(note), played.folder(answer)] == folders.split()


def test_restoring_returns_mail_to_where_it_was_deleted_from(build, note):
    played = build()
    for op in ("archive", "report_spam", "trash", "restore"):
        played.do(op, messages=[note])

    assert played.folder(note) == "Archive"


def test_not_spam_withdraws_the_report(build, note):
    played = build()
    played.do("report_spam", messages=[note])
    played.do("not_spam", messages=[note])

    assert (played.folder(note), list(played.rows(Event))) == ("Inbox", [])


def test_a_rename_that_makes_a_sublabel_too_long_is_refused(build, note):
    played = build()
    before = played.labels(note)

    with pytest.raises(Refused, match="at most 225 characters, and a sublabel's"):
        played.do("rename_label", label="work", name="x" * 225)

    assert played.labels(note) == before


def test_renaming_a_label_takes_its_sublabels_and_rules_along(build, world, note):
    world.add_rule({"subject": "plan"}, {"labels": ["Work/Q3"]})
    played = build()
    played.do("rename_label", label="work", name="Job")

    assert played.labels(note) == ["Job", "Job/Q3"]
    assert played.rows(Rule).get().actions == {"labels": ["Job/Q3"]}


def test_deleting_a_label_keeps_the_mail(build, note):
    played = build()
    played.do("delete_label", label="Work")

    assert (played.labels(note), played.folder(note), list(played.rows(Label))) == ([], "Inbox", [])


@pytest.mark.parametrize(
    ("op", "args", "words"),
    [
        ("create_label", {"name": " WORK "}, '"Work" already exists'),
        ("create_label", {"name": "inbox"}, "reserved"),
        ("create_label", {"name": "a//b"}, "needs a name"),
        ("create_label", {"name": "a", "color": "plaid"}, 'no color "plaid"'),
        ("rename_label", {"label": "Work", "name": "Work/Q3/Deep"}, "under itself"),
        ("rename_label", {"label": "Work/Q3", "name": "work"}, "already exists"),
    ],
)
def test_bad_label_names_are_refused(build, note, op, args, words):
    with pytest.raises(Refused, match=words):
        build().do(op, **args)


def test_mail_in_a_mailbox_without_access_is_out_of_reach(build, world):
    closed = world.add_mailbox(Address("hr@corp.test"), "shared", full_access=False)
    secret = world.add_mail(world.letter(TEAMMATE, "Salaries"), box=closed)

    with pytest.raises(Forbidden, match=r"hr@corp\.test"):
        build().do("star", messages=[secret])


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("trash", {}),
        ("report_phishing", {}),
        ("modify", {"add_labels": ["New"], "remove_labels": ["Work"], "folder": "Archive", "read": True}),
        ("delete_label", {"label": "Work"}),
        ("rename_label", {"label": "Work", "name": "Job"}),
    ],
)
def test_undo_restores_every_row(build, note, answer, op, args):
    played = build()
    before = read_tables(played.episode)
    played.do(op, **args, **({} if "label" in args else {"messages": [note, answer]}))
    assert read_tables(played.episode) != before

    played.undo()

    assert read_tables(played.episode) == before


def test_undo_refuses_what_has_changed_since_or_is_for_good(build, note, answer):
    played = build()
    played.do("create_label", name="New")
    played.do("add_label", messages=[note], label="New")
    played.do("archive", messages=[note])
    played.do("trash", messages=[note])
    played.do("delete_forever", messages=[answer])

    for step in (1, 3, 5):
        with pytest.raises(Conflict, match="can't be undone"):
            played.do("undo", step=step)


def test_undo_never_makes_two_labels_of_one_name(build, note):
    played = build()
    played.do("delete_label", label="Work")
    played.do("create_label", name="work")

    with pytest.raises(Conflict, match="can't be undone"):
        played.do("undo", step=1)
