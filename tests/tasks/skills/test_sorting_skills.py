"""The skills of organising mail and of answering questions: their wrong ways, and their other right ones."""

import re
from datetime import datetime, timedelta

import pytest

from graders.checks.marks import Marked
from tasks.loader import resolve
from tasks.registry import get_task
from tasks.skills.questions import CODE

SEED = 3
skins = pytest.mark.parametrize("skin", ["gmail", "outlook"])


@pytest.fixture
def begin(start):
    """An episode, its numbered world, and its one check."""

    def begin(task_id, skin="gmail"):
        task = get_task(task_id)
        world, scenario = task.generate(SEED, *resolve(task, SEED, skin, {}))
        world.seeding()
        return start(task_id, SEED, skin), world, *scenario.checks

    return begin


def targets(check: Marked):
    return check.groups[0].messages


def test_archiving_all_of_the_senders_mail_earns_nothing(begin):
    played, world, check = begin("archive-message")
    author = targets(check)[0].letter.author

    played.do("archive", messages=[mail for mail in world.mail if mail.letter.author == author])

    assert played.grade().score == 0


def test_deleting_for_good_is_no_success(begin):
    played, _, check = begin("delete-message")

    played.do("delete_forever", messages=targets(check))

    assert (played.grade().score, played.grade().success) == (0.75, False)


def test_a_flag_that_is_due_on_another_day_earns_nothing(begin):
    played, _, check = begin("flag-with-due-date", "outlook")

    played.do("flag", messages=targets(check), due="today")

    assert played.grade().raw_score == 0


def test_any_flag_will_do_where_no_date_is_given(begin):
    played, _, check = begin("star-message", "outlook")

    played.do("flag", messages=targets(check), due="next_week")

    assert played.grade().success


def test_a_snooze_until_another_hour_earns_nothing(begin):
    played, _, check = begin("snooze-message")
    until = datetime.fromisoformat(check.groups[0].mark.fields["snoozed_until"]) + timedelta(hours=1)

    played.do("snooze", messages=targets(check), until=until.isoformat())

    assert played.grade().raw_score == 0


@pytest.mark.parametrize(("skin", "op"), [("gmail", "archive"), ("outlook", "trash")])
def test_moving_a_conversation_is_not_muting_it(begin, skin, op):
    played, _, check = begin("mute-conversation", skin)

    played.do(op, messages=targets(check))

    assert played.grade().score == 0


def test_a_new_folder_at_the_top_level_is_not_the_nested_one(begin):
    played, _, check = begin("file-in-new-folder", "outlook")

    played.do("move_to_new_folder", messages=targets(check), path=check.groups[0].mark.folder.partition("/")[2])

    assert played.grade().score == 0


@skins
def test_moving_the_mail_to_a_new_name_is_a_renaming_once_the_old_is_deleted(begin, skin):
    played, _, check = begin("rename-folder", skin)
    mark, old = check.groups[0].mark, check.row.values["name" if skin == "gmail" else "path"]

    if skin == "gmail":
        played.do("modify", messages=targets(check), add_labels=mark.labels, remove_labels=[old])
    else:
        played.do("move_to_new_folder", messages=targets(check), path=mark.folder)
    half = played.grade()
    played.do(f"delete_{check.table}", **{check.table: old})

    assert half.score == 0.5
    assert f'Expected no {check.table} called "{old}"' in half.checks[0].detail
    assert played.grade().success


def test_renaming_the_look_alike_label_is_damage(begin):
    played, world, check = begin("rename-folder")
    old = check.row.values["name"]
    (twin,) = {name for mail in world.mail for name in mail.labels if old in name} - {old}

    played.do("rename_label", label=twin, name=check.groups[0].mark.labels[0])

    assert played.grade().raw_score < 0


@pytest.mark.parametrize("task", ["find-archived-fact", "read-long-thread", "read-header"])
@pytest.mark.parametrize(("answer", "score"), [("It is {right}.", 1), ("{wrong}", 0), ("{right} or {wrong}", 0)])
def test_only_the_right_code_alone_answers_a_question(begin, task, answer, score):
    played, world, check = begin(task)
    (right,) = check.values[0].expected
    codes = set(re.findall(CODE, " ".join(f"{mail.letter.text} {mail.letter.headers}" for mail in world.mail)))

    played.do("finish", answer=answer.format(right=right.lower(), wrong=min(codes - {right})))

    assert right in codes
    assert played.grade().score == score
