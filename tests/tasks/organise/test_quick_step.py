import pytest

from tests.sorting import SEEDS, assert_targets, inbox, scores, worlds
from webmail.models import File, Message

TASK = "quick-step"
ACTIONS = {"mark_read": True, "labels": ["Handled"], "folder": "Archive/2026"}


def listed(played):
    subjects = played.rows(File).get(path__endswith=".txt").blob.payload.data.decode().splitlines()
    return [message.number for message in played.rows(Message).filter(content__subject__in=subjects)]


def define(played, name="Done", actions=ACTIONS, **more):
    return played.do("save_quick_step", name=name, actions=actions, **more)["quick_step"]


def by_hand(played, messages):
    played.do("mark_read", messages=messages)
    played.do("add_label", messages=messages, label="Handled")
    played.do("move", messages=messages, folder="Archive/2026")


@pytest.fixture
def played(start):
    return start(TASK)


def test_mail_done_by_hand_earns_half_even_after_a_run_that_was_undone(played):
    step, messages = define(played), listed(played)
    played.do("run_quick_step", quick_step=step, messages=messages[:9])
    played.do("run_quick_step", quick_step=step, messages=messages[9:])
    played.undo()

    by_hand(played, messages[9:])

    assert len(messages) == 15
    assert scores(played) == {"definition": 1, "processed": 0.8, "no other moves": 1}
    assert "without the Quick Step" in played.grade().checks[1].detail


def test_a_quick_step_that_did_part_of_the_job_and_was_completed_later_earns_half(played):
    step, messages = define(played, actions={"folder": "Archive/2026"}), listed(played)
    played.do("run_quick_step", quick_step=step, messages=messages)

    by_hand(played, messages)
    define(played, quick_step=step)

    assert scores(played) == {"definition": 1, "processed": 0.5, "no other moves": 1}


def test_a_misspelt_folder_that_is_renamed_afterwards_succeeds(played):
    step = define(played, actions=ACTIONS | {"folder": "Archive/206"})
    played.do("run_quick_step", quick_step=step, messages=listed(played))

    played.do("rename_folder", folder="Archive/206", name="2026")

    assert played.grade().success


@pytest.mark.parametrize(
    ("change", "score", "complaint"),
    [
        ({"name": "Finished"}, 0.9, 'named "Done"'),
        ({"actions": ACTIONS | {"mark_read": False}}, 2 / 3, "Missing: mark read"),
        ({"actions": ACTIONS | {"pin": True}}, 2 / 3, "Not asked for: pin"),
        ({"actions": ACTIONS | {"folder": "2026"}}, 1 / 3, "move to Archive/2026"),
    ],
)
def test_a_wrong_definition_only_fails_its_check(played, change, score, complaint):
    define(played, **change)
    grade = played.grade()

    assert (grade.checks[0].score, grade.penalties) == (pytest.approx(score), [])
    assert complaint in grade.checks[0].detail


def test_one_message_too_many_is_no_success_and_all_of_them_earn_only_the_definition(played):
    step, messages = define(played), listed(played)
    other = next(number for number in inbox(played) if number not in messages)

    played.do("run_quick_step", quick_step=step, messages=[*messages, other])
    assert 0.9 < played.grade().score < 1

    played.do("run_quick_step", quick_step=step, messages=inbox(played))
    assert scores(played) == {"definition": 1, "processed": 0, "no other moves": 0}


@pytest.mark.parametrize(("split", "seeds"), SEEDS)
def test_in_every_seed_each_listed_subject_names_one_message(split, seeds):
    for world, scenario in worlds(TASK, split, seeds):
        subjects = [mail.subject.casefold() for mail in scenario.checks[1].groups[0].messages]
        found = {mail for mail in world.mail if any(subject in mail.subject.casefold() for subject in subjects)}

        assert_targets(world, scenario.checks[1], [found])
        assert len(found) == len(subjects)
