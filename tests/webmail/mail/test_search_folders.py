from datetime import datetime

import pytest

from tests.played import STRANGER
from webmail.errors import Forbidden, Missing, Refused
from webmail.formats.letter import Address
from webmail.mail.search import Facts, Scope
from webmail.mail.search_folders import finds, get_search_folder, messages_in
from webmail.models import Mailbox, Message, SearchFolder

RECEIPTS = {
    "conditions": [
        {"kind": "subject_contains", "values": ["receipt", "order confirmation"]},
        {"kind": "received_after", "values": ["2026-01-01"]},
    ]
}
PLACES = ("Inbox", "Archive", "Archive/2026", "Archived", "Trash", "Junk", "Recoverable")


@pytest.fixture
def played(world, build):
    for path in PLACES:
        world.add_mail(world.letter(STRANGER, f"Receipt in {path}"), path)
    world.add_mail(world.letter(STRANGER, "Receipt", date=datetime(2025, 12, 31, 23, 59, tzinfo=world.zone)))
    world.add_mail(world.letter(STRANGER, "Order shipped"))
    return build(skin="outlook")


@pytest.mark.parametrize(
    ("folders", "reached"),
    [([], PLACES[:4]), (["archive"], ("Archive", "Archive/2026")), (["Trash", "Inbox"], ("Inbox", "Trash"))],
)
def test_it_finds_the_same_mail_in_sql_and_among_probes(played, folders, reached):
    played.do("save_search_folder", name="Receipts", criteria=RECEIPTS, folders=folders)
    row = played.rows(SearchFolder).get()
    scope = Scope.of(played.episode, row.mailbox)
    fields = {"criteria": row.criteria, "folders": row.folders}

    shown = list(messages_in(played.episode, row).order_by("pk"))

    assert sorted(message.content.subject for message in shown) == sorted(f"Receipt in {path}" for path in reached)
    assert [message for message in played.rows(Message) if finds(fields, Facts.of(message), scope)] == shown


def test_renaming_keeps_the_search_and_deleting_keeps_the_mail(played):
    number = played.do("save_search_folder", name="Receipts", criteria=RECEIPTS, folders=["Inbox"])["search_folder"]

    played.do("save_search_folder", search_folder=number, name=" RECEIPTS  2026 ")

    assert played.rows(SearchFolder).values_list("name", "criteria", "folders").get() == (
        "RECEIPTS 2026",
        RECEIPTS,
        ["Inbox"],
    )
    played.do("delete_search_folder", search_folder=number)
    assert (played.rows(SearchFolder).count(), played.rows(Message).count()) == (0, len(PLACES) + 2)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ({"name": ""}, "Enter a name"),
        ({"name": None}, "Enter a name"),
        ({"name": "first"}, "already exists"),
        ({"criteria": {}}, "at least one condition"),
        ({"criteria": {"exceptions": RECEIPTS["conditions"]}}, "at least one condition"),
        ({"folders": ["Nowhere"]}, "no folder"),
        ({"folders": ["Recoverable"]}, "recoverable items"),
    ],
)
def test_a_bad_search_folder_is_refused(played, args, words):
    played.do("save_search_folder", name="First", criteria=RECEIPTS)

    with pytest.raises(Refused, match=words):
        played.do("save_search_folder", **{"name": "Second", "criteria": RECEIPTS} | args)

    assert played.rows(SearchFolder).count() == 1


def test_one_in_a_mailbox_that_the_user_may_not_open_is_out_of_reach(world, build):
    closed = world.add_mailbox(Address("boss@corp.test"), Mailbox.Kind.SHARED, full_access=False)
    world.add_mail(world.letter(STRANGER, "Receipt"), box=closed)
    theirs = world.add("searchfolder", mailbox=closed, name="Receipts", criteria=RECEIPTS)
    played = build()

    assert not messages_in(played.episode, played.rows(SearchFolder).get())
    with pytest.raises(Missing):
        get_search_folder(played.episode, int(theirs))
    with pytest.raises(Forbidden):
        played.do("delete_search_folder", search_folder=theirs)


def test_saving_it_with_nothing_to_change_changes_nothing(played):
    number = played.do("save_search_folder", name="Receipts", criteria=RECEIPTS)["search_folder"]
    before = list(played.rows(SearchFolder).values())

    played.do("save_search_folder", search_folder=number)

    assert list(played.rows(SearchFolder).values()) == before
