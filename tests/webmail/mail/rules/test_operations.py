import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.errors import Forbidden, Missing, Refused
from webmail.formats.letter import Address
from webmail.mail.access import primary_mailbox
from webmail.mail.rules.running import count_conversations
from webmail.mail.rules.spec import Criteria
from webmail.models import Entry, Label, Message, Outgoing, Rule
from webmail.store.episodes import fork_episode

FROM_BOB = {"from": STRANGER.email}


def raw(author=STRANGER, headers=""):
    return f"From: {author.email}\nTo: {ME.email}\nSubject: Invoice\nMessage-ID: <1@x.test>\n{headers}\nHello\n"


def test_arriving_mail_is_sorted_in_one_entry_that_names_the_rules(build):
    played = build()
    first = played.do("save_rule", criteria=FROM_BOB, actions={"folder": "archive", "labels": ["Bills"]})["rule"]
    marks = {"star": True, "mark_read": True, "important": True, "tab": "updates"}
    second = played.do("save_rule", criteria={"subject": "invoice", "to": "me"}, actions=marks)["rule"]

    message = played.deliver(raw())

    assert (message.folder.path, played.labels(message.number)) == ("Archive", ["Bills"])
    assert (message.starred, message.read, message.important, message.tab) == (True, True, True, "updates")
    entry = played.rows(Entry).get(by="rule")
    assert (entry.op, entry.args) == ("rule", {"rules": [first, second], "message": message.number})


def test_mail_that_matches_nothing_is_left_alone(build):
    played = build()
    played.do("save_rule", criteria=FROM_BOB, actions={"folder": "Trash"})

    message = played.deliver(raw(TEAMMATE))

    assert message.folder.path == "Inbox"
    assert not played.rows(Entry).filter(by="rule")


@pytest.mark.parametrize(("never_spam", "folder"), [(False, "Junk"), (True, "Archive")])
def test_never_spam_overrules_the_verdict(build, never_spam, folder):
    played = build()
    played.do("save_rule", criteria=FROM_BOB, actions={"folder": "Archive", "never_spam": never_spam})

    assert played.deliver(raw(headers="X-Spam-Flag: YES\n")).folder.path == folder


def test_two_mailboxes_that_forward_to_each_other_come_to_rest(world, build):
    world.add_mailbox(TEAMMATE)
    played = build()
    played.do("save_rule", criteria=FROM_BOB, actions={"forward": [TEAMMATE.email]})
    played.do("save_rule", mailbox=TEAMMATE.email, criteria=FROM_BOB, actions={"forward": [ME.email]})

    played.deliver(raw())

    sent = [(o.recipients, o.automatic, o.content.from_email) for o in played.rows(Outgoing)]
    assert sent == [([TEAMMATE.email], True, STRANGER.email), ([ME.email], True, STRANGER.email)]


def test_apply_changes_existing_matches_but_not_the_bins_and_forwards_nothing(world, build):
    new = world.add_mail(world.letter(STRANGER, "One"))
    answer = world.add_mail(world.letter(STRANGER, "Re: One"), "Archive", after=new)
    done = world.add_mail(world.letter(STRANGER, "Two"), "Archive", labels=["Bob"])
    untouched = [world.add_mail(world.letter(STRANGER, "Binned"), folder) for folder in ("Junk", "Trash")]
    untouched.append(world.add_mail(world.letter(TEAMMATE, "Other")))
    played = build()
    actions = {"folder": "Archive", "labels": ["bob"], "never_spam": True, "forward": ["x@y.test"]}

    count = count_conversations(played.episode, primary_mailbox(played.episode), Criteria.model_validate(FROM_BOB))
    result = played.do("save_rule", criteria=FROM_BOB, actions=actions, apply=True)

    assert count == 2
    assert result["applied"] == sorted([int(new), int(answer)])
    assert [(played.folder(m), played.labels(m)) for m in (new, answer, done)] == [("Archive", ["Bob"])] * 3
    assert [(played.folder(m), played.labels(m)) for m in untouched] == [("Junk", []), ("Trash", []), ("Inbox", [])]
    assert not played.rows(Outgoing)


def test_without_apply_existing_mail_is_left_alone(world, build):
    mail = world.add_mail(world.letter(STRANGER, "One"))
    played = build()

    assert played.do("save_rule", criteria=FROM_BOB, actions={"folder": "Trash"})["applied"] == []
    assert played.folder(mail) == "Inbox"


def test_an_applied_filter_can_be_undone_and_replayed(world, build):
    mail = world.add_mail(world.letter(STRANGER, "One"))
    played = build()
    played.do("save_rule", criteria=FROM_BOB, actions={"folder": "Trash", "labels": ["Bob"]}, apply=True)

    played.undo()
    replayed = fork_episode(played.episode, 1)

    assert (played.folder(mail), played.rows(Rule).count(), played.rows(Label).count()) == ("Inbox", 0, 0)
    assert Message.of(replayed).get().folder.path == "Trash"
    assert Rule.of(replayed).get().criteria == FROM_BOB


def test_editing_replaces_criteria_and_actions_and_keeps_the_rest(build):
    played = build()
    number = played.do("save_rule", name="Bob", enabled=False, criteria=FROM_BOB, actions={"star": True})["rule"]

    played.do("save_rule", rule=number, criteria={"subject": " two\nwords "}, actions={"important": False})

    rule = played.rows(Rule).get()
    assert (rule.name, rule.enabled) == ("Bob", False)
    assert (rule.criteria, rule.actions) == ({"subject": "two words"}, {"important": False})


def test_a_filter_follows_its_renamed_label_until_it_is_deleted(build):
    played = build()
    number = played.do("save_rule", criteria=FROM_BOB, actions={"labels": ["Old"]})["rule"]
    played.do("rename_label", label="Old", name="New")

    before = played.deliver(raw())
    played.do("delete_rule", rules=[number])
    after = played.deliver(raw())

    assert (played.labels(before.number), played.labels(after.number)) == (["New"], [])


def test_run_rules_keeps_to_the_folder_the_order_and_stop(world, build):
    bob, ann = (world.add_mail(world.letter(author, "Invoice")) for author in (STRANGER, TEAMMATE))
    archived = world.add_mail(world.letter(TEAMMATE, "Invoice"), "Archive")
    world.add_folder("Bills")
    world.add_rule(FROM_BOB, {"star": True}, stop=True)
    world.add_rule({"subject": "invoice"}, {"folder": "Bills"})
    world.add_rule({"subject": "invoice"}, {"folder": "Trash"}, enabled=False)
    played = build()

    result = played.do("run_rules")

    assert result["applied"] == sorted([int(bob), int(ann)])
    assert [played.folder(mail) for mail in (bob, ann, archived)] == ["Inbox", "Bills", "Archive"]
    assert played.message(bob).starred


@pytest.mark.parametrize(
    ("criteria", "actions", "cause"),
    [
        ({"from": "  ", "size_comparison": "smaller"}, {"star": True}, "at least one search criterion"),
        (FROM_BOB, {"star": False, "labels": []}, "at least one action"),
        (FROM_BOB, {"forward": ["nobody"]}, 'forwarding address "nobody"'),
        (FROM_BOB, {"labels": ["New"], "forward": [ME.email]}, "your own address"),
        (FROM_BOB, {"folder": "Gone"}, 'no folder "Gone"'),
        (FROM_BOB, {"folder": "Drafts"}, "can't move mail to Drafts"),
        (FROM_BOB, {"labels": ["Inbox"]}, "reserved"),
        (FROM_BOB, {"tab": "other"}, "actions.tab"),
        ({"size": -1}, {"star": True}, "criteria.size"),
        ({"sender": "bob"}, {"star": True}, "criteria.sender"),
        ({"query": "word " * 500}, {"star": True}, "at most"),
        ({"query": "a " * 100, "subject": "b " * 100}, {"star": True}, "at most"),
    ],
)
def test_a_bad_filter_is_refused_by_name_and_changes_nothing(build, criteria, actions, cause):
    played = build()

    with pytest.raises(Refused, match=cause):
        played.do("save_rule", criteria=criteria, actions=actions)

    assert not played.rows(Rule) and not played.rows(Label)


def test_rules_that_are_missing_or_out_of_reach_are_refused(world, build):
    locked = world.add_mailbox(Address("ceo@corp.test"), "shared", full_access=False)
    theirs = world.add_rule(FROM_BOB, {"star": True}, box=locked)
    played = build()

    with pytest.raises(Missing, match="no rule 999"):
        played.do("delete_rule", rules=[999])
    for op in ("delete_rule", "run_rules"):
        with pytest.raises(Forbidden):
            played.do(op, rules=[theirs])
    with pytest.raises(Refused, match="does not belong"):
        played.do("save_rule", rule=theirs, mailbox=ME.email, criteria=FROM_BOB, actions={"folder": "Trash"})
