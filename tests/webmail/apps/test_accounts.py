import json

import pytest

from tasks.pages.gmail.page import GmailPage
from tests.played import ME, STRANGER, TEAMMATE
from webmail.errors import Refused
from webmail.formats.letter import Address
from webmail.mail.state import dump_state
from webmail.models import Label, Outgoing, Rule

SALES, ALIAS = Address("sales@shop.test", "Sales"), "orders@corp.test"
FORM = {"email": SALES.email, "username": "sales", "password": "kf7a-93xe"}
FORM |= {"imap_host": "imap.shop.test", "imap_port": "993", "imap_security": "ssl"}
FORM |= {"smtp_host": "smtp.shop.test", "smtp_port": "587", "smtp_security": "starttls"}


@pytest.fixture
def sales(world):
    box = world.add_mailbox(SALES, full_access=False, send_as=False)
    imap = {"host": "imap.shop.test", "port": 993, "security": "ssl"}
    smtp = {"host": "smtp.shop.test", "port": 587, "security": "starttls"}
    world.add("server", mailbox=box, username="sales", password="kf7a-93xe", imap=imap, smtp=smtp)
    world.add_mail(world.letter(STRANGER, "Bulk quote", to=[SALES]), box=box)
    return box


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"imap_host": "pop.shop.test"}, "could not be found"),
        ({"imap_port": "143"}, "refused the connection on port 143"),
        ({"imap_port": "70000"}, "from 1 to 65535"),
        ({"smtp_port": "x"}, "whole number"),
        ({"imap_security": "none"}, "timed out"),
        ({"smtp_security": "ssl"}, "handshake"),
        ({"smtp_security": "none"}, "unencrypted"),
        ({"password": "KF7A-93XE"}, "AUTHENTICATIONFAILED"),
        ({"email": "boss@shop.test"}, "553"),
        ({"email": ME.email}, "already been added"),
    ],
)
def test_wrong_settings_fail_with_their_cause(sales, build, wrong, message):
    played = build()

    for url in ("accounts/test", "accounts/add"):
        assert message in played.post(url, **FORM | wrong).json()["detail"]
    assert played.get(f"u/{int(sales)}/mail/inbox").status_code == 404


def test_an_account_is_reachable_only_while_it_is_added(sales, build):
    played = build()
    inbox = f"u/{int(sales)}/mail/inbox"

    assert "Connected" in played.post("accounts/test", **FORM).text
    assert SALES.email not in played.get("mail/settings/accounts").text
    played.post("accounts/add", **FORM)

    assert "Bulk quote" in played.get(inbox).text
    assert "Bulk quote" not in played.get("mail/inbox").text
    assert played.post("accounts/add", **FORM).status_code == 409
    assert "kf7a" not in played.get("mail/settings/accounts").text + json.dumps(dump_state(played.episode))
    played.post("accounts/remove", email=SALES.email)
    assert played.get(inbox).status_code == 404


def test_a_reply_is_from_the_address_written_to_and_new_mail_from_the_default(world, build):
    to_alias = world.add_mail(world.letter(STRANGER, "Order", to=[TEAMMATE], cc=[Address(ALIAS.upper())]))
    to_me = world.add_mail(world.letter(STRANGER, "Hello"))
    played = build()
    played.do("add_identity", email=ALIAS, name="Orders", reply_to="desk@corp.test")

    played.do("send", parent=to_alias, mode="reply_all", text="Soon.")
    played.do("set_default_identity", email=ALIAS)
    played.do("send", parent=to_me, text="Hi.")
    played.do("send", to=[STRANGER.email], text="News.")

    letters = [sent.content.letter for sent in played.rows(Outgoing)]
    assert [letter.author.email for letter in letters] == [ALIAS, ME.email, ALIAS]
    assert (letters[0].cc, letters[0].reply_to, letters[1].reply_to) == ((TEAMMATE,), (Address("desk@corp.test"),), ())


@pytest.mark.parametrize(
    ("op", "args", "message"),
    [
        ("add_identity", {"email": "orders"}, "not a valid"),
        ("add_identity", {"email": ME.email.upper()}, "already"),
        ("add_identity", {"email": SALES.email}, "another mailbox"),
        ("add_identity", {"email": ALIAS, "reply_to": "a b"}, "not a valid"),
        ("delete_identity", {"email": ME.email}, "not an address that was added"),
        ("remove_account", {"email": ME.email}, "can't be removed"),
        ("grant_access", {"email": STRANGER.email}, "only to accounts at corp.test"),
        ("revoke_access", {"email": TEAMMATE.email}, "not a delegate"),
        ("add_forwarding_address", {"email": ME.email}, "own address"),
    ],
)
def test_bad_addresses_are_refused(sales, build, op, args, message):
    with pytest.raises(Refused, match=message):
        build().do(op, **args)


def test_a_delegate_works_in_the_owners_mailbox_but_not_in_its_accounts(world, build):
    box = world.add_mailbox(TEAMMATE, "shared", send_as=False, send_on_behalf=True)
    played = build()
    at = f"u/{int(box)}/"

    played.post(f"{at}mail/labels/new", name="Seen")
    played.post(f"{at}mail/compose/send", to=STRANGER.email, subject="Hello", body="Hi.")

    sent = played.message(played.rows(Outgoing).get().message)
    assert (sent.mailbox.email, sent.folder.path) == (TEAMMATE.email, "Sent")
    assert played.rows(Label).get().mailbox.email == TEAMMATE.email
    assert f"(sent by {ME.email})" in played.get(f"{at}mail/thread/{sent.thread}").text
    assert played.get(f"{at}mail/settings/accounts").status_code == 403
    assert played.post(f"{at}mail/settings/addresses/delegates", email=ME.email).status_code == 403


def test_access_is_granted_and_revoked(build):
    played = build()

    played.post("mail/settings/addresses/delegates", email=TEAMMATE.email)
    granted = played.get("mail/settings/accounts").text
    played.post("mail/settings/addresses/delegates", email=TEAMMATE.email, remove="1")

    assert TEAMMATE.email in granted
    assert dump_state(played.episode)["accounts"][0]["delegates"] == []


def test_a_filter_forwards_only_to_a_forwarding_address(build):
    played = build()
    form = {"subject": "plan", "forward": "on", "forward_to": STRANGER.email}

    refused = played.post("mail/filters/save", **form)
    played.post("mail/settings/addresses/forwarding", email=STRANGER.email)
    played.post("mail/filters/save", **form)
    in_use = played.post("mail/settings/addresses/forwarding", email=STRANGER.email, remove="1")

    assert "forwarding addresses" in refused.json()["detail"]
    assert played.rows(Rule).get().actions == {"forward": [STRANGER.email]}
    assert "A filter forwards" in in_use.json()["detail"]
    assert STRANGER.email in played.get("mail/settings/forwarding").text


def test_the_connection_test_recovers_and_the_signature_follows_from(world, sales, build, show):
    world.add("identity", mailbox=world.mailbox, email=ALIAS, name="Orders", signature="The order desk")
    page = show(build(), "mail/settings/accounts")
    mail = GmailPage(page)
    login = {"Email address": SALES.email, "Username": "sales", "Password": "kf7a-93xe"}

    mail.accounts.describe(login | {"Incoming server": "imap.shop.test", "Outgoing server": "smtp.shop.test"})
    assert "port 465" in mail.accounts.test()
    mail.accounts.describe({"Outgoing port": "587", "Outgoing security": "STARTTLS"})
    assert mail.accounts.test().startswith("Connected")
    mail.accounts.add()

    mail.compose.open()
    mail.compose.write("Hello")
    for author, signed in ((ALIAS, True), (SALES.email, False)):
        page.get_by_role("combobox", name="From").click()
        mail.click(page.get_by_role("option", name=author))
        text = mail.compose.body.inner_text()
        assert (text.startswith("Hello"), "The order desk" in text) == (True, signed)
