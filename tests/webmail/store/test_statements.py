"""The statements that are built once read and write what the ORM does."""

from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from tasks import loader
from webmail.errors import Missing
from webmail.models import Episode, Label, Message
from webmail.store.expiry import find_episode
from webmail.store.rows import owned_models
from webmail.store.statements import IN_BLOCK, insert, numbers_of, select, select_keys, select_values, update


@pytest.fixture
def episode(db):
    return loader.start("policy-triage")


def values(row):
    return [(type(value), value) for name, value in vars(row).items() if name != "_state"]


def test_every_table_reads_as_through_the_orm(episode):
    for model in owned_models().values():
        found = select(model, IN_BLOCK, episode.key_range)
        assert list(map(values, found)) == list(map(values, model.of(episode).order_by("pk")))
    assert values(select_keys(Episode, [episode.pk])[0]) == values(Episode.objects.get())


def test_the_last_rows_and_a_single_column_read_as_through_the_orm(episode):
    keys = Message.of(episode).order_by("-pk").values_list("pk", flat=True)

    assert select_values(Message, ("id",), IN_BLOCK, episode.key_range, last=3) == [[key] for key in keys[:3]]
    assert numbers_of(keys) == list(keys)
    assert numbers_of(keys.none()) == numbers_of(keys.filter(pk__in=[])) == []


def test_a_time_is_written_and_compared_as_the_same_moment_in_any_zone(episode):
    key = Message.of(episode).first().pk
    moment = datetime(2030, 1, 1, 3, tzinfo=timezone(timedelta(hours=9)))

    update(Message, [key], {"send_at": moment, "flag_due": date(2030, 1, 2), "tab": Message.Tab.SOCIAL})

    assert Message.objects.get(send_at=moment.astimezone(UTC), flag_due=date(2030, 1, 2), tab="social").pk == key
    assert [row.pk for row in select(Message, "send_at <= %s", [moment])] == [key]
    assert select(Message, "send_at <= %s", [moment - timedelta(seconds=1)]) == []


def test_a_row_takes_its_defaults_and_a_taken_key_only_the_named_fields(episode):
    label = {"id": episode.base + 9000, "mailbox_id": Message.of(episode).first().mailbox_id, "name": "100% 'new'"}

    insert(Label, [label])
    insert(Label, [label | {"name": "Other", "color": "red"}], or_update=("color",))

    assert Label.objects.values_list("name", "color", "hidden").get(pk=label["id"]) == ("100% 'new'", "red", False)


def test_text_is_not_stored_as_a_number(episode):
    with pytest.raises(ValueError, match="'thread' expected a number"):
        update(Message, [Message.of(episode).first().pk], {"thread": "first"})


def test_an_id_too_large_for_the_database_is_no_episode(db):
    with pytest.raises(Missing):
        find_episode(10**30)
