import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.apps.reader.cues import Cues, cues_of
from webmail.formats.letter import Address

RESULTS = "Authentication-Results"


@pytest.mark.parametrize(
    ("author", "headers", "cues"),
    [
        (TEAMMATE, {RESULTS: "mx; spf=fail; dkim=pass header.d=mail.corp.test"}, Cues()),
        (TEAMMATE, {RESULTS: "mx; spf=pass; dmarc=fail"}, Cues(unverified=True)),
        (TEAMMATE, {"Return-Path": "<b@notcorp.test>"}, Cues(via="notcorp.test")),
        (STRANGER, {}, Cues(external=True)),
        (Address("ob@other.example"), {}, Cues(external=True, unfamiliar=True)),
        (Address("ann@c0rp.test", TEAMMATE.name), {}, Cues(external=True, unfamiliar=True, namesake=True)),
    ],
)
def test_cues_come_from_the_headers_and_earlier_mail(world, build, author, headers, cues):
    world.add_mail(world.letter(TEAMMATE, "Earlier", date=world.ago(3)))
    world.add_mail(world.letter(ME, "Hello", to=[STRANGER], date=world.ago(2)), "Sent")
    mail = world.add_mail(world.letter(author, "Now", headers=headers.items()))

    assert cues_of(build().message(mail)) == cues
