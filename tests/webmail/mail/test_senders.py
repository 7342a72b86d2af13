import pytest

from webmail.errors import Refused
from webmail.models import KnownSender


def folder(played, sender, spam="NO"):
    return played.deliver(f"From: {sender}\nSubject: Hi\nX-Spam-Flag: {spam}\n\nHello").folder.path


def test_an_address_wins_over_its_domain_and_both_over_the_spam_verdict(build):
    played = build(skin="outlook")

    played.do("block_sender", sender=" Other.example ")
    played.do("add_safe_sender", sender="bob@other.example")

    assert folder(played, "eve@OTHER.example") == "Junk"
    assert folder(played, "Bob@other.example", spam="YES") == "Inbox"
    assert folder(played, "eve@another.example") == "Inbox"


def test_a_sender_is_on_one_list_and_can_leave_it(build):
    played = build(skin="outlook")
    for op in ("add_safe_sender", "block_sender", "block_sender"):
        played.do(op, sender="bob@other.example")
    assert [row.kind for row in played.rows(KnownSender)] == ["blocked"]

    with pytest.raises(Refused, match="not among the safe"):
        played.do("remove_safe_sender", sender="bob@other.example")
    played.do("unblock_sender", sender="bob@other.example")

    assert folder(played, "bob@other.example") == "Inbox"


@pytest.mark.parametrize("sender", ["", "bob", "a b@c.test", "@", "me@corp.test", "corp.test"])
def test_what_cant_be_blocked_is_refused(build, sender):
    with pytest.raises(Refused):
        build().do("block_sender", sender=sender)
