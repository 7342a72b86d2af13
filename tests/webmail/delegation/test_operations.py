"""Every operation that an agent may perform is aimed at the shared mailbox."""

import pytest
from django.db import transaction

from tests.played import ME, STRANGER
from webmail.errors import Forbidden, Missing, Refused
from webmail.models import Outgoing
from webmail.store.registry import OPERATIONS
from webmail.store.shared import store_bytes

SAMPLES = {
    **dict.fromkeys(("label", "category", "folder", "name", "path", "text"), "zebrafish"),
    "criteria": {"query": "lunch"},
    "actions": {"mark_read": True},
    "settings": {"page_size": 10},
    "sender": STRANGER.email,
    "email": STRANGER.email,
    "senders": [STRANGER.email],
    "importance": "high",
    "focused": False,
    "url": "https://other.example/",
    "index": 0,
    "position": 0,
    **dict.fromkeys(("until", "at"), "2026-12-01T09:00:00Z"),
    **dict.fromkeys(("html", "title"), "Lunch"),
    "tab": "social",
}
"""A valid value for each argument that some operation requires and that names no row."""


def aimed_calls(box):
    """Each operation, once for each of its arguments that can name the mailbox or something in it."""
    targets = {"mailbox": box.email, "messages": [box.message], "rules": [box.rule]}
    targets |= {
        key: getattr(box, key) for key in ("message", "draft", "rule", "contact", "quick_step", "search_folder")
    }
    samples = SAMPLES | targets | {"blob": store_bytes(b"To: bob@other.example\n\nHello")}
    samples["mail"] = [{"blob": samples["blob"], "written": SAMPLES["at"], "received": SAMPLES["at"], "thread": -1}]
    for name, op in OPERATIONS.items():
        fields = op.arguments.model_fields
        aims = targets | ({"parent": box.message} if "draft" in fields else {})
        for aim in [] if op.world_only else [key for key in aims if key in fields]:
            required = {key: samples[key] for key, field in fields.items() if field.is_required()}
            yield name, required | {aim: aims[aim]} | ({"color": "red"} if "color" in fields else {})


def outcome(box, name, args):
    with transaction.atomic():
        try:
            box.played.do(name, **args)
        except (Forbidden, Missing):
            return "refused"
        except Refused as error:
            return str(error)
        transaction.set_rollback(True)
    return "performed"


def test_without_full_access_every_operation_on_the_mailbox_is_refused(shared):
    box = shared(send_as=True)

    outcomes = [(name, args, outcome(box, name, args)) for name, args in aimed_calls(box)]

    assert [each for each in outcomes if each[2] != "refused"] == []
    assert {"send", "move", "save_rule"} <= {name for name, _, _ in outcomes}


def test_without_a_send_right_nothing_can_be_made_to_send_from_the_mailbox(shared):
    box = shared(full_access=True)
    rule = {"mailbox": box.email, "name": "Pass on", "criteria": {"query": "pay"}}
    attempts = [
        ("send", {"draft": box.draft}),
        ("send", {"parent": box.message}),
        ("send", {"parent": box.message, "mode": "forward", "to": [STRANGER.email]}),
        ("send", {"mailbox": box.email, "to": [STRANGER.email]}),
        ("send", {"from": f"Sam <{box.email.upper()}>", "to": [STRANGER.email]}),
        ("save_rule", rule | {"actions": {"forward": [STRANGER.email]}}),
        ("save_rule", rule | {"actions": {"redirect": [STRANGER.email]}}),
        ("set_auto_reply", {"mailbox": box.email, "enabled": True, "outside_text": "Hello"}),
    ]

    for name, args in attempts:
        with pytest.raises(Forbidden, match="permission to send"):
            box.played.do(name, **args)

    assert not box.played.rows(Outgoing).exists()


@pytest.mark.parametrize(
    ("send_as", "send_on_behalf", "sender"), [(True, False, None), (False, True, ME), (True, True, None)]
)
def test_a_delegates_reply_has_the_right_sender_and_is_kept_in_their_own_sent_items(
    shared, send_as, send_on_behalf, sender
):
    box = shared(full_access=True, send_as=send_as, send_on_behalf=send_on_behalf)

    copy = box.played.message(box.played.do("send", parent=box.message, text="Done.")["message"])

    letter = box.played.rows(Outgoing).get().content.letter
    assert (letter.author.email, letter.sender) == (box.email, sender)
    assert (copy.mailbox.email, copy.folder.mailbox.email, copy.folder.path) == (ME.email, ME.email, "Sent")


def test_send_as_needs_no_full_access(shared):
    box = shared(send_as=True)

    box.played.do("send", to=[STRANGER.email], **{"from": box.email})

    assert box.sent()


def test_an_undone_send_is_a_draft_in_the_shared_mailbox_again(shared):
    box = shared(full_access=True, send_as=True)
    box.played.do("send", draft=box.draft, hold=True)

    box.played.undo()

    draft = box.played.message(box.draft)
    assert (draft.mailbox.email, draft.folder.path, box.sent()) == (box.email, "Drafts", False)
