from datetime import timedelta

import pytest
from django.apps import apps
from django.db.models import CASCADE

from tests.played import STRANGER, TEAMMATE, Played
from webmail.errors import Conflict, Forbidden, Missing, Refused
from webmail.models import Blob, Content, Entry, Episode, Expired, Label, Owned, Template
from webmail.store.episodes import delete_block, fork_episode, start_episode
from webmail.store.rows import links_of, owned_models, read_tables


@pytest.fixture
def mail(world):
    world.add_file("Documents/notes.md", "# Notes")
    world.add_contact(TEAMMATE)
    return [world.add_mail(world.letter(TEAMMATE, f"Note {n}", date=world.ago(n)), labels=["Old"]) for n in range(3)]


@pytest.fixture
def worked(build, mail):
    played = build()
    played.do("add_label", messages=mail, label="New")
    played.do("send", parent=mail[0], text="Thanks", hold=True)
    played.do("trash", messages=mail[1:])
    played.undo()
    played.deliver(f"From: {STRANGER}\nSubject: Late\n\nHello")
    played.do("report_spam", messages=mail[2:])
    return played


def test_every_model_is_owned_or_known_to_be_shared():
    others = {model for model in apps.get_app_config("webmail").get_models(True) if not issubclass(model, Owned)}

    assert others == {Blob, Content, Episode, Expired, Template}


def test_every_key_and_foreign_key_of_a_copy_lies_in_its_own_block(worked):
    fork = fork_episode(worked.episode)
    first, last = fork.key_range

    for model in owned_models().values():
        assert not model._meta.pk.db_returning
        assert model.of(fork).count() == model.of(worked.episode).count()
        for keys in model.of(fork).values_list("pk", *links_of(model)):
            assert all(first < key <= last for key in keys if key is not None)


def test_messages_are_numbered_by_date(build, mail):
    build()

    assert [int(message) for message in mail] == sorted(map(int, mail), reverse=True)


def test_a_reset_starts_from_the_template_whatever_other_episodes_did(worked):
    template = worked.episode.template

    assert read_tables(start_episode(template)) == read_tables(template) != read_tables(worked.episode)


def test_the_journal_replays_to_the_same_state(worked):
    before = read_tables(worked.episode)
    step = worked.episode.step
    worked.do("refresh")

    fork = fork_episode(worked.episode, step)

    assert (read_tables(fork), fork.now, fork.step) == (before, worked.episode.now, step)


def test_a_fork_of_a_finished_episode_can_go_on(worked, mail):
    worked.do("finish", answer="42")
    with pytest.raises(Conflict, match="finished"):
        worked.do("star", messages=mail)

    fork = Played(fork_episode(worked.episode))
    fork.do("star", messages=mail)

    assert fork.message(mail[0]).starred
    assert not worked.message(mail[0]).starred


def test_deleting_an_episode_leaves_none_of_its_rows(worked):
    delete_block(worked.episode)

    assert not any(model.of(worked.episode).exists() for model in owned_models().values())
    with pytest.raises(Missing, match="deleted"):
        worked.do("refresh")


def test_all_that_refers_to_an_episode_can_go_with_it_in_one_statement():
    links = Episode._meta.related_objects

    assert {link.on_delete for link in links} == {CASCADE}
    assert [link.related_model for link in links if link.related_model._meta.related_objects] == []


def test_the_clock_moves_a_second_with_each_operation_but_not_with_reading(build, mail):
    played = build()
    began = played.episode.now
    played.do("mark_read", messages=mail)
    played.do("star", messages=mail)

    assert played.episode.now == began + timedelta(seconds=1)


@pytest.mark.parametrize(
    ("op", "args", "error", "words"),
    [
        ("explode", {}, Refused, "no operation 'explode'"),
        ("star", {"messages": []}, Refused, "messages"),
        ("star", {"messages": [2**70]}, Refused, "messages.0"),
        ("star", {"messages": [9999]}, Missing, "no message 9999"),
        ("create_label", {"name": "a\x00b"}, Refused, "U\\+0000"),
        ("create_label", {"name": "x", "shade": "red"}, Refused, "shade"),
        ("advance_clock", {"seconds": 5}, Forbidden, "Only the world"),
    ],
)
def test_a_refused_operation_names_the_cause_and_changes_nothing(build, op, args, error, words):
    played = build()

    with pytest.raises(error, match=words):
        played.do(op, **args)

    assert not played.rows(Entry)


def test_an_operation_that_fails_half_way_is_not_half_applied(build, mail):
    played = build()

    with pytest.raises(Missing, match='no folder "Nowhere"'):
        played.do("modify", messages=mail, add_labels=["New"], folder="Nowhere")

    assert [label.name for label in played.rows(Label)] == ["Old"]
