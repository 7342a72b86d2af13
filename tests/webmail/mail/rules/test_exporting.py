import pytest

from tests.played import STRANGER
from tests.webmail.mail.rules.test_importing import BOB, arrive, take
from tests.webmail.mail.rules.test_outlook_rules import save, when
from webmail.formats.items import Imported
from webmail.mail.access import primary_mailbox
from webmail.mail.rules.exporting import export_filters
from webmail.models import Rule


def export(played):
    return export_filters(played.episode, primary_mailbox(played.episode))


def stored(played):
    return [(rule.criteria, rule.actions) for rule in played.rows(Rule)]


def test_filters_come_back_as_they_were(build):
    here, there = build(), build()
    texts = {"to": "me", "subject": '"R&D <plan>"', "query": "café OR it's", "negated_query": "a b"}
    does = {"labels": ["A/É"], "mark_read": True, "star": True, "never_spam": True, "forward": ["pa@other.example"]}
    here.do("save_rule", criteria=BOB | texts | {"has_attachment": True}, actions=does | {"folder": "Archive"})
    here.do("save_rule", criteria={"size": 1537, "size_comparison": "smaller"}, actions={"important": False})
    here.do("save_rule", criteria={"size": 2 << 20}, actions={"folder": "Trash", "tab": "forums", "important": True})

    found = export(here)

    assert (found.exported, found.skipped, take(there, found.xml)) == (3, (), Imported(3))
    assert stored(there) == stored(here)


def test_each_further_label_gets_an_entry_of_its_own(build):
    here, there = build(), build()
    here.do("save_rule", criteria=BOB, actions={"labels": ["A", "B"], "star": True})

    xml = export(here).xml

    assert (take(here, xml), take(there, xml)) == (Imported(0, 2), Imported(2))
    assert there.labels(arrive(there)) == ["A", "B"]


def test_outlook_rules_sort_mail_alike_in_gmail_though_it_has_no_stop(world, build):
    gmail, outlook = build(), build(skin="outlook")
    outlook.do("create_folder", path="Bob")
    save(outlook, {"folder": "Bob"}, when("from", STRANGER.email), exceptions=[when("size_at_least", "2")], stop=True)
    save(outlook, {"folder": "Trash"}, stop=True)

    assert take(gmail, export(outlook).xml) == Imported(2)

    mail = [arrive(gmail), arrive(gmail, "x" * 3000), arrive(gmail, From="ann@corp.test")]
    assert [(gmail.folder(m), gmail.labels(m)) for m in mail] == [("Archive", ["Bob"]), ("Trash", []), ("Trash", [])]


@pytest.mark.parametrize(
    ("actions", "condition", "more", "cause"),
    [
        ({"mark_read": True}, when("subject_contains", "[CI]"), {}, "Subject includes"),
        ({"mark_read": True}, when("sent_only_to_me"), {}, "only recipient"),
        ({"mark_read": True}, when("all"), {"enabled": False}, "turned off"),
        ({"mark_read": True, "pin": True}, when("all"), {}, "pin"),
        ({"folder": "Junk"}, when("all"), {}, "Junk"),
        ({"labels": ["a\x01b"]}, when("all"), {}, "control character"),
    ],
)
def test_a_rule_that_the_xml_cannot_hold_is_listed(build, actions, condition, more, cause):
    played = build(skin="outlook")
    save(played, actions, condition, name="Odd", **more)

    found = export(played)

    assert (found.exported, found.skipped[0].where) == (0, "Odd") and cause in found.skipped[0].reason
    assert "<entry>" not in found.xml


def test_a_rule_is_not_exported_without_the_one_that_keeps_mail_from_it(build):
    played = build(skin="outlook")
    save(played, {"mark_read": True}, when("subject_begins", "keep"), name="Keep", stop=True)
    save(played, {"folder": "Trash"})

    found = export(played)

    assert found.exported == 0 and '"Keep" keeps mail from it' in found.skipped[1].reason


def test_the_client_imports_and_exports_filters(yard):
    here, there = (yard.start("blank", skin="gmail") for _ in range(2))
    here.perform("save_rule", criteria=BOB, actions={"star": True})
    here.perform("save_rule", criteria={"to": "me"}, actions={"star": True}, enabled=False)

    found = here.export_filters()

    assert [each.where for each in found.skipped] == ["to:me"]
    assert there.import_file(found.xml.encode()).imported == found.exported == 1
