"""Whatever operations are performed, in whatever order, the journal replays and no mail is lost."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from graders.run import Run
from tasks.audit.bench import rolled_back
from tests.played import ME, STRANGER, TEAMMATE, Played
from tests.properties.arguments import ACCOUNT, ALIAS, LOGIN, SHARED, Arguments
from tests.properties.seeded import seeded
from webmail.errors import Refused
from webmail.formats.letter import Address, Payload
from webmail.models import Entry
from webmail.store.episodes import start_episode
from webmail.store.perform import perform
from webmail.store.registry import OPERATIONS
from webmail.store.rows import read_tables
from webmail.store.work import WORLD

STEPS = 30
NAMES = sorted(OPERATIONS.keys() - {"finish"})
# These set off rules, timers and other mailboxes, or take something back, so most faults need one of them.
LIVELY = ["undo", "undo", "undo", "deliver", "send", "advance_clock", "run_rules", "save_rule", "trash", "move"]
RAW = [
    f"From: {STRANGER}\nTo: {ME.email}\nSubject: Re: Plan\nIn-Reply-To: <plan@x>\n\nSoon.\n",
    f"From: {ME}\nTo: {SHARED}, {ALIAS}\nSubject: Work\n\nHello.\n",
    f"From: {TEAMMATE}\nTo: {ME.email}\nSubject: Plan\nX-Spam-Flag: YES\n\nBuy.\n",
]
MBOX = "".join(f"From - Mon Jan  5 09:00:00 2026\nX-Folder: Work/{n}\n{raw}\n" for n, raw in enumerate(RAW))
FILTERS = """version="9"
name="Soon"
enabled="yes"
type="17"
action="Mark flagged"
condition="OR (body,contains,soon) OR (subject,contains,work)"
"""
BLOBS = [Payload(text.encode()).hash for text in (*RAW, MBOX, FILTERS)]
FURNITURE = [
    ("add_identity", {"email": ALIAS}),
    ("add_forwarding_address", {"email": TEAMMATE.email}),
    ("add_forwarding_address", {"email": STRANGER.email}),
    ("grant_access", {"email": TEAMMATE.email}),
    ("block_sender", {"sender": ACCOUNT}),
    ("add_safe_sender", {"sender": SHARED}),
    ("create_contact", {"email": TEAMMATE.email}),
    ("create_todo_list", {"name": "Home"}),
    ("create_todo", {"title": "Call"}),
    ("save_template", {"name": "Thanks", "html": "Thanks"}),
    ("save_quick_step", {"name": "File", "actions": {"folder": "Work", "labels": ["Red"]}}),
    ("save_search_folder", {"name": "Plans", "criteria": {"subject": "plan"}}),
    ("save_rule", {"name": "A", "criteria": {"subject": "plan"}, "actions": {"copy_to": "Work", "labels": ["Red"]}}),
    ("save_rule", {"name": "B", "criteria": {"subject": "work"}, "actions": {"forward": [TEAMMATE.email]}}),
    ("set_auto_reply", {"enabled": True, "inside_text": "Away", "inside_audience": "all"}),
    ("schedule_send", {"to": [SHARED], "subject": "Plan", "at": "2026-10-20T12:00:00-04:00"}),
    ("open_data_file", {"path": "old.mbox"}),
    ("add_account", LOGIN | {"email": ACCOUNT}),
]


@pytest.fixture
def furnished(request, world, build):
    """An episode that has something for every operation to work on."""
    shared = world.add_mailbox(Address(SHARED, "Help"), kind="shared")
    account = world.add_mailbox(Address(ACCOUNT, "Sam"), full_access=False, send_as=False)
    world.add("server", mailbox=account, **LOGIN)
    for raw in (*RAW, FILTERS):
        world.store(raw)
    world.add_file("old.mbox", MBOX)
    world.add_file("Papers/copy.mbox", MBOX)
    extras = {
        "attachments": [world.attachment("notes.md", "Notes")],
        "headers": [("List-Unsubscribe", "<mailto:leave@other.example>")],
        "html": '<a href="https://other.example/plan">Plan</a>',
    }
    first = world.add_mail(world.letter(STRANGER, "Plan", date=world.ago(9), message_id="plan@x", **extras))
    world.add_mail(world.letter(ME, "Re: Plan", to=[STRANGER], answers=first.letter), "Sent", after=first)
    world.add_mail(world.letter(ME, "Unsent", to=[shared.address]), "Drafts")
    for days, folder in enumerate(["Inbox", "Inbox", "Archive", "Trash", "Junk", "Work", "Work/Old"]):
        letter = world.letter(STRANGER if days % 2 else TEAMMATE, "Work", date=world.ago(days * 3), **extras)
        world.add_mail(letter, folder, labels=["Red", "Red/Dark", "Blue"][: days % 4])
    for box in (shared, account):
        world.add_mail(world.letter(STRANGER, "Plan", to=[box.address]), box=box, labels=["Red"])
    played = build(skin=request.param)
    played.do("snooze", messages=[first], until="2026-10-20T13:00:00-04:00")
    for op, args in FURNITURE:
        played.do(op, **args)
    return played.episode


def attempt(episode, before, name, seed, attempts):
    """Perform the operation with the first arguments that it accepts, check the mail, and return the new state."""
    operation, arguments = OPERATIONS[name], Arguments(episode, before, BLOBS, Random(seed))
    for _ in range(attempts):
        args = arguments.of(operation)
        with suppress(Refused):
            perform(episode, name, args, by=WORLD if operation.world_only else "page")
            after = read_tables(episode)
            assert_mail_is_kept(episode, name, args, before, after)
            return after
    assert read_tables(episode) == before
    return before


def may_go(episode, name, args, before):
    mail = before["message"]
    match name:
        case "delete_forever":
            return set(args["messages"])
        case "discard_draft":
            return {number for number in args["messages"] if mail[number]["draft"]}
        case "close_data_file":
            return {number for number, row in mail.items() if before["mailbox"][row["mailbox"]]["kind"] == "data_file"}
        case "undo":
            # The copies that the step itself made.
            earlier, later = (Run.of(episode, args["step"] - back).after.tables["message"] for back in (1, 0))
            return later.keys() - earlier.keys()
    return set()


def assert_mail_is_kept(episode, name, args, before, after):
    if gone := before["message"].keys() - after["message"].keys():
        assert gone <= may_go(episode, name, args, before), (name, args)
    for number, row in after["message"].items():
        was = before["message"].get(number, row)
        assert row["content"] == was["content"] or was["draft"] or row["draft"], (name, args)
        assert after["folder"][row["folder"]]["mailbox"] == row["mailbox"], (name, args)
    for row in after["labelling"].values():
        assert after["label"][row["label"]]["mailbox"] == after["message"][row["message"]]["mailbox"], (name, args)


def journal_of(episode):
    return list(Entry.of(episode).order_by("pk").values("step", "op", "args", "by", "cause", "at", "changes"))


def assert_replays(episode):
    journal, state = journal_of(episode), read_tables(episode)
    again = start_episode(episode.template)
    for entry in journal:
        if entry["cause"] is None:
            perform(again, entry["op"], entry["args"], by=entry["by"])

    assert read_tables(again) == state
    assert journal_of(again) == journal
    assert (again.now, again.next_number) == (episode.now, episode.next_number)
    # The changes that the entries record lead there too, with no operation performed.
    assert Run.of(episode, episode.step).after.tables == state
    assert Played(again).grade() == Played(episode).grade()
    connection.check_constraints()


@pytest.mark.parametrize("furnished", ["outlook"], indirect=True)
def test_every_operation_of_the_registry_can_be_drawn_and_keeps_the_mail(furnished):
    """If a new operation is never accepted, give it something to work on in `FURNITURE` or `arguments.py`."""
    state, refused = read_tables(furnished), []
    for name in OPERATIONS:
        with rolled_back():
            episode = deepcopy(furnished)
            if name == "add_account":
                Played(episode).undo()
            step = episode.step
            attempt(episode, state, name, seed=0, attempts=300)
            if episode.step == step:
                refused.append(name)

    assert refused == []


@pytest.mark.parametrize("furnished", ["gmail", "outlook"], indirect=True)
def test_any_sequence_keeps_the_mail_and_replays_to_the_same_state(furnished):
    @seeded(3)
    @given(st.integers(0, 2**32))
    def holds(seed):
        rng = Random(seed)
        with rolled_back():
            episode, state = deepcopy(furnished), read_tables(furnished)
            for name in [*(rng.choice(rng.choice([NAMES, NAMES, LIVELY])) for _ in range(STEPS)), "finish"]:
                state = attempt(episode, state, name, rng.random(), attempts=8)
            assert_replays(episode)

    holds()
