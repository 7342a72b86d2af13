import re
from datetime import date

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.played import ME, STRANGER, TEAMMATE
from webmail.formats.letter import Address
from webmail.mail.categories import categories_of
from webmail.mail.state import dump_state
from webmail.models import Event, Folder, Label, Mailbox, Message
from webmail.outlook.listing.arrangement import date_group
from webmail.outlook.listing.history import last_undoable


@pytest.fixture
def mail(world):
    world.skin = "outlook"
    files = [world.attachment("plan.pdf", "x" * 40_000)]
    return [
        world.add_mail(world.letter(TEAMMATE, "Budget", date=world.ago(hours=1)), labels=["Work"]),
        world.add_mail(
            world.letter(STRANGER, "<b>Chairs</b>", date=world.ago(days=1), to=[TEAMMATE], cc=[ME], importance="high"),
            starred=True,
        ),
        world.add_mail(world.letter(TEAMMATE, "Agenda", date=world.ago(days=40), attachments=files), read=True),
    ]


def listed(response):
    assert response.status_code == 200, response.content
    return [int(number) for number in re.findall(r'id="row-(\d+)"', response.text)]


def folder_url(played, path):
    return f"owa/mail/{played.rows(Folder).get(path=path).number}"


def act(played, action, on="owa/mail", **fields):
    return played.post("owa/act", on, action=action, **fields)


def state(played):
    return {key: value for key, value in dump_state(played.episode).items() if key != "now"}


@pytest.mark.parametrize(
    ("query", "order"),
    [
        ({}, [0, 1, 2]),
        ({"order": "asc"}, [2, 1, 0]),
        ({"filter": "unread"}, [0, 1]),
        ({"filter": "flagged"}, [1]),
        ({"filter": "to_me"}, [0, 2]),
        ({"filter": "files"}, [2]),
        ({"sort": "from"}, [0, 2, 1]),
        ({"sort": "subject"}, [1, 2, 0]),
        ({"sort": "size", "filter": "to_me"}, [2, 0]),
        ({"sort": "flag"}, [1, 0, 2]),
        ({"sort": "importance", "order": "asc"}, [0, 2, 1]),
        ({"sort": "category"}, [0, 1, 2]),
    ],
)
def test_filter_and_sort_arrange_the_list(mail, build, query, order):
    assert listed(build().get("owa/mail", **query)) == [int(mail[index]) for index in order]


@pytest.mark.parametrize(
    ("day", "heading"),
    [
        ((2026, 10, 20), "Today"),
        ((2026, 10, 19), "Yesterday"),
        ((2026, 10, 18), "This week"),
        ((2026, 10, 17), "Last week"),
        ((2026, 10, 10), "This month"),
        ((2026, 9, 1), "Last month"),
        ((2026, 8, 31), "August"),
        ((2025, 10, 20), "2025"),
    ],
)
def test_days_fall_under_outlooks_headings(day, heading):
    assert date_group(date(*day), date(2026, 10, 20)) == heading


def test_pinned_mail_heads_the_list_and_subjects_stay_text(mail, build):
    response = act(build(), "pin", messages=[mail[2]])

    assert listed(response) == [int(mail[index]) for index in (2, 0, 1)]
    assert re.findall(r'"mail-group">(.*?)<', response.text) == ["Pinned", "Today", "Yesterday"]
    assert "<b>Chairs" not in response.text


def test_a_long_folder_loads_in_batches_at_a_fixed_cost(world, mail, build):
    short = build()
    for n in range(110):
        world.add_mail(world.letter(STRANGER, f"Ping {n}", date=world.ago(days=500, minutes=n)), labels=["Work"])
    played = build()

    with CaptureQueriesContext(connection) as few:
        short.get("owa/mail")
    cost = len(few)
    with CaptureQueriesContext(connection) as many:
        first = played.get("owa/mail")
    assert len(many) == cost
    batches = [first, *(played.get("owa/rows", list="owa/mail", start=start) for start in (50, 100))]
    list_id = re.search(r'id="(list-\w+)"', first.text)[1]
    redrawn = Client().get(played.url("owa/mail"), headers={"X-Rows-Shown": f"{list_id} 100"})

    numbers = [number for batch in batches for number in listed(batch)]
    assert len(numbers) == len(set(numbers)) == 113
    assert "mail-group" not in batches[1].text
    assert "Load more" not in batches[2].text
    assert listed(redrawn) == numbers[:100]
    assert listed(played.get("owa/mail", id=numbers[70])) == numbers[:100]


def test_only_a_post_marks_an_opened_message_read_and_it_stays_under_unread(mail, build):
    played = build()

    played.get("owa/mail", id=int(mail[0]))
    assert not played.message(mail[0]).read
    response = played.post("owa/open", "owa/mail", id=mail[0], list="owa/mail?filter=unread")

    assert played.message(mail[0]).read
    assert listed(response) == [int(mail[0]), int(mail[1])]


@pytest.mark.parametrize(
    ("action", "value", "field", "expected"),
    [
        ("archive", "", "folder", "Archive"),
        ("delete", "", "folder", "Trash"),
        ("delete_permanently", "", "folder", "Recoverable"),
        ("junk", "", "folder", "Junk"),
        ("phishing", "", "folder", "Trash"),
        ("new_folder", "Alerts/Prod", "folder", "Alerts/Prod"),
        ("read", "", "read", True),
        ("flag", "next_week", "flag_due", "2026-10-30"),
        ("flag", "this_week", "flag_due", "2026-10-23"),
        ("custom_flag", "11/3/2026", "flag_due", "2026-11-03"),
        ("complete", "", "flag_done", True),
        ("unflag", "", "starred", False),
        ("pin", "", "pinned", True),
        ("importance", "low", "importance", "low"),
        ("always_other", "", "focused", False),
        ("categorize", "Red category", "labels", ["Red category"]),
        ("new_category", "Offsite", "labels", ["Offsite"]),
    ],
)
def test_each_action_is_one_step_that_one_undo_reverts(mail, build, action, value, field, expected):
    played = build()
    before = state(played)

    response = act(played, action, open=mail[1], value=value, confirmed=1)
    after = next(message for message in state(played)["messages"] if message["id"] == int(mail[1]))
    played.do("undo", step=1)

    assert response.status_code == 200
    assert after[field] == expected
    assert state(played) == before


@pytest.mark.parametrize("action", ["phishing", "delete_permanently", "new_folder", "new_category", "custom_flag"])
def test_some_actions_ask_first(mail, build, action):
    played = build()

    response = act(played, action, messages=[mail[0]])

    assert response["HX-Retarget"] == "#dialog"
    assert played.folder(mail[0]) == "Inbox"
    assert not played.rows(Event)


def test_deleted_mail_passes_through_recoverable_items(mail, build):
    played = build()
    both = [mail[0], mail[1]]

    act(played, "delete", messages=both)
    act(played, "delete", messages=both, confirmed=1)
    recoverable = listed(played.get(folder_url(played, "Recoverable")))
    act(played, "restore", messages=[mail[0]])
    act(played, "delete", messages=[mail[1]], confirmed=1)

    assert recoverable == [int(mail[0]), int(mail[1])]
    assert played.folder(mail[0]) == "Inbox"
    assert int(mail[1]) not in [message.number for message in played.rows(Message)]


@pytest.mark.parametrize(
    ("url", "left"), [("owa/mail", []), ("owa/mail?filter=unread", [2]), ("owa/search?q=from%3Aann", [1])]
)
def test_select_all_takes_exactly_what_the_list_shows(mail, build, url, left):
    assert listed(act(build(), "archive", whole=1, list=url)) == [int(mail[index]) for index in left]


def test_the_open_message_closes_only_when_it_leaves(mail, build):
    played, on = build(), f"owa/mail?sort=from&id={int(mail[0])}"

    assert act(played, "archive", on, messages=[mail[1]])["HX-Push-Url"] == "false"
    assert act(played, "archive", on, open=mail[0])["HX-Push-Url"] == played.url("owa/mail?sort=from")


def test_always_move_to_other_takes_the_senders_present_and_future_mail(mail, build):
    played = build()
    played.post("owa/focused-inbox", "owa/mail", enabled=1)

    focused = listed(act(played, "always_other", messages=[mail[0]]))
    hers, his = (played.deliver(f"From: {who.email.upper()}\nSubject: New\n\nHi") for who in (TEAMMATE, STRANGER))

    assert focused == [int(mail[1])]
    assert his.focused
    assert listed(played.get("owa/mail", tab="other")) == [hers.number, int(mail[0]), int(mail[2])]


def test_the_ribbons_undo_skips_reading_and_goes_further_back_each_time(mail, build):
    played = build()
    played.do("pin", messages=[mail[0]])
    played.do("archive", messages=[mail[1]])
    played.do("mark_read", messages=[mail[0]])

    steps = []
    while step := last_undoable(played.episode):
        steps.append(step)
        played.do("undo", step=step)

    assert steps == [2, 1]


def test_default_categories_are_made_on_first_use_and_stay_deleted(mail, build):
    played = build()

    act(played, "categorize", messages=[mail[0]], value="Red category")
    played.post("owa/categories/delete", category="Blue category")
    played.post("owa/categories/edit", category="Green category", name="Paid", color="teal")

    colors = {label.name: label.color for label in played.rows(Label)}
    assert colors == {"Work": "", "Red category": "red", "Paid": "teal"}
    offered = [category.name.split()[0] for category in categories_of(played.rows(Mailbox).get())]
    assert offered == ["Orange", "Paid", "Purple", "Red", "Work", "Yellow"]


@pytest.mark.parametrize(
    ("action", "fields", "sentence"),
    [
        ("explode", {}, 'no action "explode"'),
        ("archive", {"messages": []}, "Select a message first"),
        ("archive", {"messages": ["x"]}, "whole number"),
        ("delete", {"messages": [9999]}, "no message 9999"),
        ("archive", {"whole": 1, "list": "owa/people"}, "no such list"),
        ("archive", {"whole": 1, "list": "owa/mail?filter=odd"}, 'no filter "odd"'),
        ("move", {"value": 9999}, "no longer exists"),
        ("flag", {"value": "someday"}, 'no flag "someday"'),
        ("custom_flag", {"value": "2/30/2026"}, "not a day in the calendar"),
        ("new_folder", {"value": " "}, "Enter a name"),
        ("new_category", {"value": "work"}, "already exists"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(mail, build, action, fields, sentence):
    played = build()
    before = state(played)

    response = act(played, action, **{"messages": [mail[0]], "confirmed": 1} | fields)

    assert sentence in response.json()["detail"]
    assert state(played) == before


def test_a_mailbox_without_full_access_is_neither_listed_nor_changed(world, mail, build):
    box = world.add_mailbox(Address("help@corp.test"), "shared", full_access=False)
    secret = world.add_mail(world.letter(STRANGER, "Secret"), box=box)
    played = build()
    folder = played.message(secret).folder.number

    refused = [
        played.get(f"owa/mail/{folder}"),
        played.get("owa/rows", list=f"owa/mail/{folder}", start=0),
        act(played, "archive", messages=[secret]),
        act(played, "archive", whole=1, list=f"owa/mail/{folder}"),
    ]

    assert [response.status_code for response in refused] == [403] * 4
    assert act(played, "move", messages=[mail[0]], folder=folder).status_code == 400
