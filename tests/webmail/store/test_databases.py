"""What SQLite and PostgreSQL would answer differently if left to themselves. `make test-postgres` runs these too."""

import pytest

from tests.played import TEAMMATE
from webmail.models import Content, Entry, Message, Template
from webmail.outlook.listing.arrangement import in_order


def test_text_sorts_by_code_point(world, build):
    for subject in ("b", "a b", "_z", "ab", "a-c", "1"):
        world.add_mail(world.letter(TEAMMATE, subject))
    messages = Message.of(build().episode)

    ordered = in_order(messages, "subject", "asc", pins=False)

    assert [message.content.subject for message in ordered] == ["1", "_z", "a b", "a-c", "ab", "b"]


@pytest.mark.parametrize("lookup", ["iexact", "icontains", "istartswith", "iendswith"])
def test_a_comparison_ignores_the_case_of_ascii_alone(world, build, lookup):
    world.add_mail(world.letter(TEAMMATE, "Été"))
    build()

    assert [Content.objects.filter(**{f"subject__{lookup}": text}).count() for text in ("ÉTé", "été")] == [1, 0]


def test_the_checks_and_the_journal_keep_the_order_of_their_keys(build):
    played = build()
    played.do("create_label", name="New")
    keys = {"longest": 1, "z": 1e30, "mid": 3}

    Template.objects.update(grading=keys)
    Entry.objects.update(changes=[keys])

    assert repr(Template.objects.get().grading) == repr(Entry.objects.get().changes[0]) == repr(keys)
