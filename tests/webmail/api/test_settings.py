import pytest

from webmail.models import Delegate, Identity, Outgoing, Rule

MAIL = "From: bob@other.example\nTo: me@corp.test\nSubject: {}\n\nHello"
INVOICES = {"subject": "invoice"}


def test_a_filter_runs_on_new_mail_until_it_is_deleted(world, build, google):
    label = world.add_label("Bills")
    played = build()
    filters = google(played).users().settings().filters()
    old = played.deliver(MAIL.format("Invoice 1"))
    body = {
        "criteria": {"from": "bob@other.example", "subject": "invoice", "size": 9000, "sizeComparison": "smaller"},
        "action": {"addLabelIds": [f"Label_{int(label)}", "STARRED"], "removeLabelIds": ["INBOX"]},
    }

    made = filters.create(userId="me", body=body).execute()
    hit, miss = played.deliver(MAIL.format("Invoice 2")), played.deliver(MAIL.format("Lunch"))

    assert made == {"id": made["id"], **body} == filters.get(userId="me", id=made["id"]).execute()
    assert filters.list(userId="me").execute() == {"filter": [made]}
    assert (played.folder(hit.number), played.labels(hit.number), hit.starred) == ("Archive", ["Bills"], True)
    assert played.folder(miss.number) == played.folder(old.number) == "Inbox"
    assert "Bills" in played.get("mail/settings/filters").text.partition("bob@other.example")[2]
    filters.delete(userId="me", id=made["id"]).execute()
    assert filters.list(userId="me").execute() == {}
    assert played.deliver(MAIL.format("Invoice 3")).folder.path == "Inbox"


@pytest.mark.parametrize(
    ("criteria", "action", "words"),
    [
        ({}, {"addLabelIds": ["STARRED"]}, "criterion"),
        (INVOICES, {}, "action"),
        (INVOICES, {"addLabelIds": ["Bills"]}, "Invalid label: Bills"),
        (INVOICES, {"addLabelIds": ["SPAM"]}, "can't add SPAM"),
        (INVOICES, {"addLabelIds": ["IMPORTANT"], "removeLabelIds": ["IMPORTANT"]}, "contradicts"),
        (INVOICES, {"forward": "x@other.example"}, "Unrecognized forwarding address"),
        (INVOICES, {"removeLabelIds": ["UNREAD"]}, "already exists"),
        ({"size": 5}, {"addLabelIds": ["STARRED"]}, "sizeComparison"),
        ({"size": -5, "sizeComparison": "larger"}, {"addLabelIds": ["STARRED"]}, "size"),
    ],
)
def test_a_bad_filter_is_refused(world, build, google, refused, criteria, action, words):
    world.add_rule(INVOICES, {"mark_read": True})
    played = build()

    request = (
        google(played).users().settings().filters().create(userId="me", body={"criteria": criteria, "action": action})
    )

    assert words in refused(played, request)["message"]


def test_a_rule_that_no_filter_can_express_is_not_shown_wrongly(world, build, google, refused):
    world.add_rule({"conditions": [{"kind": "flagged"}]}, {"pin": True}, name="Pin")
    played = build(skin="outlook")

    assert "not supported" in refused(played, google(played).users().settings().filters().list(userId="me"))["message"]


def test_a_filter_forwards_to_a_forwarding_address_which_then_cannot_be_removed(build, google, refused):
    played, to = build(), "x@other.example"
    settings = google(played).users().settings()

    added = settings.forwardingAddresses().create(userId="me", body={"forwardingEmail": to}).execute()
    settings.filters().create(userId="me", body={"criteria": INVOICES, "action": {"forward": to}}).execute()
    played.deliver(MAIL.format("Invoice"))

    assert added == {"forwardingEmail": to, "verificationStatus": "accepted"}
    assert played.rows(Outgoing).get().recipients == played.rows(Rule).get().actions["forward"] == [to]
    assert refused(played, settings.forwardingAddresses().delete(userId="me", forwardingEmail=to))["code"] == 409


def test_delegates_come_and_go(build, google, refused):
    played = build()
    delegates = google(played).users().settings().delegates()

    added = delegates.create(userId="me", body={"delegateEmail": "Ann@corp.test"}).execute()

    assert delegates.list(userId="me").execute() == {"delegates": [added]}
    assert played.rows(Delegate).get().email == added["delegateEmail"] == "ann@corp.test"
    assert refused(played, delegates.create(userId="me", body={"delegateEmail": "x@other.example"}))["code"] == 400
    delegates.delete(userId="me", delegateEmail="ann@corp.test").execute()
    assert refused(played, delegates.get(userId="me", delegateEmail="ann@corp.test"))["code"] == 404


def test_the_vacation_responder_answers_new_mail(build, google, refused):
    played = build()
    settings, now = google(played).users().settings(), int(played.episode.now.timestamp() * 1000)
    body = {"enableAutoReply": True, "responseSubject": "Away", "responseBodyHtml": "<p>Back soon</p>"}

    saved = settings.updateVacation(userId="me", body=body | {"startTime": str(now), "endTime": now + 60_000}).execute()
    played.deliver(MAIL.format("Lunch"))

    assert saved == settings.getVacation(userId="me").execute()
    assert (saved["startTime"], saved["responseBodyPlainText"]) == (str(now), "Back soon")
    assert played.rows(Outgoing).get().content.letter.subject == "Away Re: Lunch"
    for period in ({"startTime": now, "endTime": now - 1}, {"endTime": 10**30}, {"endTime": "soon"}):
        assert refused(played, settings.updateVacation(userId="me", body=body | period))["code"] == 400


def test_send_as_addresses_are_added_patched_and_removed(build, google, refused):
    played = build()
    send_as = google(played).users().settings().sendAs()
    alias, me = ({"userId": "me", "sendAsEmail": email} for email in ("sales@corp.test", "me@corp.test"))
    body = {"sendAsEmail": "sales@corp.test", "displayName": "Sales", "signature": "A &amp; B<br>C", "isDefault": True}

    send_as.create(userId="me", body=body).execute()
    patched = send_as.patch(**alias, body={"replyToAddress": "ann@corp.test"}).execute()
    own = send_as.patch(**me, body={"signature": "Sam"}).execute()

    assert patched.items() >= (body | {"replyToAddress": "ann@corp.test"}).items()
    assert played.rows(Identity).get().signature == "A & B\nC"
    assert (own["signature"], own["isPrimary"], own["isDefault"]) == ("Sam", True, False)
    assert send_as.list(userId="me").execute() == {"sendAs": [own, patched]}
    assert send_as.update(**alias, body=patched).execute() == patched
    assert "not supported" in refused(played, send_as.patch(**me, body={"displayName": "Other"}))["message"]
    assert refused(played, send_as.delete(**me))["code"] == 400
    assert refused(played, send_as.create(userId="me", body=body))["code"] == 409
    send_as.delete(**alias).execute()
    assert send_as.get(**me).execute()["isDefault"]
