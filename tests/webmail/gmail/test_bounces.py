import pytest

from tests.played import ME, STRANGER
from webmail.apps.reader.bounces import Failure, failures_of
from webmail.formats.bounces import build_bounce


@pytest.fixture
def bounce(world):
    notice, sent = world.letter(STRANGER, "Undelivered", "Sorry."), world.letter(ME, "Plan")
    return lambda status: build_bounce(notice, sent, "ann&co@corp.test", status, "550 No")


@pytest.mark.parametrize(
    ("status", "title"),
    [("5.1.1", "Address not found"), ("5.1.10", "Address not found"), ("5.2.2", "Message not delivered")],
)
def test_a_bounce_has_a_card_above_its_details(bounce, build, status, title):
    played = build()

    page = played.get(f"mail/thread/{played.deliver(bounce(status)).number}").text

    card, _, body = page.partition('class="mail-body"')
    assert title in card and "<b>ann&amp;co@corp.test</b>" in card
    assert "550 No" in body


@pytest.mark.parametrize(
    ("old", "new"), [(b"Action: failed", b"Action: delayed"), (b"multipart/report", b"multipart/mixed")]
)
def test_a_delay_or_a_passed_on_bounce_has_none(bounce, build, old, new):
    assert failures_of(build().deliver(bounce("5.1.1").replace(old, new)).content.letter) == []


def test_real_bounces_name_each_recipient(samples, build):
    played = build()

    several, refused = (
        failures_of(played.deliver((samples / "mikel-mail" / name).read_bytes()).content.letter)
        for name in ("multi_address_bounce1.eml", "report_530.eml")
    )

    assert [failure.unknown for failure in several] == [True] * 5
    assert refused == [Failure("edwin@zzzzzzz.com", unknown=False)]
