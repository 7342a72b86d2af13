from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.played import ME, STRANGER, TEAMMATE
from webmail.mail.state import dump_state


def test_a_message_has_the_fields_of_the_contract(world, build):
    letter = world.letter(STRANGER, "Down", "Help", cc=[TEAMMATE], attachments=[world.attachment("log.txt", "abc")])
    mail = world.add_mail(letter, "Alerts/Prod", labels=["b", "a"], starred=True)

    state = dump_state(build().episode)

    assert state["messages"] == [
        {
            "id": int(mail),
            "mailbox": ME.email,
            "thread": int(mail),
            "subject": "Down",
            "from": STRANGER.email,
            "to": [ME.email],
            "cc": [TEAMMATE.email],
            "bcc": [],
            "date": "2026-10-20T10:30:00-04:00",
            "folder": "Alerts/Prod",
            "labels": ["a", "b"],
            "read": False,
            "starred": True,
            "flag_due": None,
            "flag_done": False,
            "snoozed_until": None,
            "send_at": None,
            "pinned": False,
            "focused": True,
            "importance": "normal",
            "important": False,
            "muted": False,
            "tab": "primary",
            "draft": False,
            "text": "Help",
            "attachments": [{"name": "log.txt", "size": 3}],
        }
    ]
    assert [state[part] for part in ("outbox", "rules", "files", "todos")] == [[], [], [], []]


def test_the_same_operations_give_the_same_state_in_another_episode(world, build):
    mail = world.add_mail(world.letter(STRANGER, "Hello"))
    world.add_file("Documents/policy.md", "# Policy")
    world.add_rule({}, {}, name="Idle", enabled=False)
    episodes = [build(), build()]

    for played in episodes:
        played.do("add_label", messages=[mail], label="New")
        played.do("send", parent=mail, text="Hi", bcc=[TEAMMATE.email])
    first, second = (dump_state(played.episode) for played in episodes)

    assert first == second
    assert [sent["recipients"] for sent in first["outbox"]] == [[STRANGER.email, TEAMMATE.email]]
    assert [file["path"] for file in first["files"]] == ["Documents", "Documents/policy.md"]
    assert [rule["name"] for rule in first["rules"]] == ["Idle"]


def test_more_mail_takes_no_more_queries(world, build):
    empty = build()
    for n in range(10):
        world.add_mail(world.letter(STRANGER, f"Mail {n}"), f"Folder {n}", labels=[f"Label {n}"])
    full = build()
    full.do("send", to=[STRANGER.email], subject="Hi")

    with CaptureQueriesContext(connection) as few:
        dump_state(empty.episode)
    with CaptureQueriesContext(connection) as many:
        dump_state(full.episode)

    assert len(many) == len(few)
