from types import SimpleNamespace

import pytest

from tests.played import ME, STRANGER
from webmail.models import Label, Message


@pytest.fixture
def mail(world):
    def add(subject, folder="Inbox", days=1, author=STRANGER, **state):
        return world.add_mail(world.letter(author, subject, date=world.ago(days=days)), folder, **state)

    world.add_label("Later")
    first = add("Plan", days=5, labels=["Work"])
    return SimpleNamespace(
        first=first,
        deleted=add("Re: Plan", "Trash", days=4, after=first),
        answer=add("Re: Plan", "Sent", days=3, author=ME, after=first),
        last=add("Re: Plan", days=2, after=first),
        other=add("Lunch", labels=["Work/Food"]),
        junk=add("Offer", "Junk"),
        draft=add("Note", "Drafts", author=ME),
    )


@pytest.fixture
def played(mail, build):
    return build()


def act(played, action, threads=(), on="mail/inbox", **fields):
    return played.post("mail/act", on, action=action, threads=list(threads), **{"in": on} | fields)


def state(played):
    return [(m.folder.path, m.read, m.starred, m.important, played.labels(m.number)) for m in played.rows(Message)]


@pytest.mark.parametrize(
    ("action", "fields", "notice"),
    [
        ("archive", {}, "2 conversations archived."),
        ("trash", {}, "2 conversations moved to Trash."),
        ("spam", {}, "2 conversations marked as spam."),
        ("read", {}, "2 conversations marked as read."),
        ("star", {}, "2 conversations starred."),
        ("important", {}, "2 conversations marked as important."),
        ("move", {"to": "later"}, "2 conversations moved to &quot;Later&quot;."),
        ("label", {"add": "Later", "remove": "Work"}, "added to &quot;Later&quot; and removed from &quot;Work&quot;."),
    ],
)
def test_each_action_is_one_step_that_undo_takes_back(played, mail, action, fields, notice):
    before = state(played)

    response = act(played, action, [mail.first, mail.other], **fields)
    changed = state(played)
    played.post("undo", "mail/inbox", step=1)

    assert notice in response.text
    assert changed != before == state(played)


def test_archiving_leaves_sent_and_deleted_messages_where_they_are(played, mail):
    response = act(played, "archive", [mail.first])

    folders = [played.folder(m) for m in (mail.first, mail.deleted, mail.answer, mail.last, mail.other)]
    assert folders == ["Archive", "Trash", "Sent", "Archive", "Inbox"]
    assert "Conversation archived." in response.text


def test_a_star_goes_on_the_newest_message_only(played, mail):
    act(played, "star", [mail.first])

    assert [m.number for m in played.rows(Message) if m.starred] == [int(mail.last)]


def test_moving_from_a_label_swaps_the_labels_and_keeps_the_inbox(played, mail):
    act(played, "move", [mail.first], on="mail/label/Work", to="Later")

    assert (played.folder(mail.first), played.labels(mail.first)) == ("Inbox", ["Later"])


@pytest.mark.parametrize("on", ["mail/trash", "mail/search?q=in:trash"])
def test_deleting_forever_spares_the_rest_of_the_conversation(played, mail, on):
    before = {m.number for m in played.rows(Message)}

    act(played, "forever", [mail.first], on=on)

    assert before - {m.number for m in played.rows(Message)} == {int(mail.deleted)}


def test_a_whole_list_changes_only_once_confirmed(played, mail):
    played.do("set_view", settings={"page_size": 1})

    question = act(played, "archive", whole=1)
    assert "all 2 conversations in Inbox" in question.text
    assert played.folder(mail.first) == "Inbox"

    act(played, "archive", whole=1, confirmed=1)
    assert played.folder(mail.first) == played.folder(mail.other) == "Archive"


@pytest.mark.parametrize(("action", "goes_to"), [("archive", "mail/inbox"), ("unread", "mail/inbox"), ("star", None)])
def test_only_some_actions_close_an_open_conversation(played, mail, action, goes_to):
    response = act(played, action, [mail.other], on="mail/all", back="mail/inbox")

    assert response["HX-Push-Url"] == (played.url(goes_to) if goes_to else "false")


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("explode", {}, "explode"),
        ("forever", {}, "None of the selected"),
        ("discard", {}, "None of the selected"),
        ("label", {}, "Choose a label"),
        ("label", {"add": ["Later", "Nope"]}, "Nope"),
        ("archive", {"threads": []}, "No conversations selected"),
        ("archive", {"threads": ["x"]}, "whole number"),
        ("archive", {"threads": [9999]}, "9999"),
        ("archive", {"in": "mail/trash"}, "not in Trash"),
        ("archive", {"in": "files"}, "no list"),
        ("archive", {"in": "mail/search?q=%00"}, "U+0000"),
        ("archive", {"back": "files"}, "no list"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(played, mail, action, fields, cause):
    before = state(played)

    response = played.post("mail/act", "mail/inbox", action=action, **{"threads": [mail.other]} | fields)

    assert cause in response.json()["detail"]
    assert state(played) == before


def label_names(played):
    return sorted(label.name for label in played.rows(Label))


def test_a_label_created_for_a_selection_is_undone_with_it(played, mail):
    played.post("mail/labels/new", "mail/inbox", name="Q4", nest="on", parent="work", then="move", threads=[mail.other])
    assert (played.folder(mail.other), played.labels(mail.other)) == ("Archive", ["Work/Food", "Work/Q4"])

    played.post("undo", "mail/inbox", step=1)
    assert label_names(played) == ["Later", "Work", "Work/Food"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "enter a name"),
        ({"name": "WORK"}, "already exists"),
        ({"name": "work / food", "then": "label"}, "already exists"),
        ({"name": "Inbox"}, "reserved"),
        ({"name": "New", "nest": "on"}, "select a parent"),
    ],
)
def test_a_bad_label_is_refused(played, mail, fields, cause):
    response = played.post("mail/labels/new", "mail/inbox", threads=[mail.other], **fields)

    assert cause in response.json()["detail"]
    assert label_names(played) == ["Later", "Work", "Work/Food"]


def test_renaming_a_label_follows_the_sublabel_in_view(played):
    response = played.post("mail/labels/edit", "mail/label/Work/Food", label="Work", name="Job")

    assert response["HX-Push-Url"] == played.url("mail/label/Job/Food")


def test_removing_the_label_in_view_keeps_its_mail_and_goes_home(played, mail):
    assert "Work/Food (1 conversation)" in played.get("mail/labels/remove", label="Work").text

    response = played.post("mail/labels/remove", "mail/label/Work", label="Work")

    assert label_names(played) == ["Later"]
    assert played.folder(mail.other) == "Inbox"
    assert response["HX-Push-Url"] == played.url()
