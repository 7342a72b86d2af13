from datetime import date

import pytest

from graders.checks.todos import WantedTodo
from tasks.registry import all_tasks
from tasks.world.wording import bank
from webmail.models import Message

TASK = "deadline-reminders"


def wanted(played):
    return played.episode.template.grading["checks"][0]["wanted"]


def add(played, todo, **changes):
    title = " ".join(keyword.partition("|")[0] for keyword in todo["keywords"])
    played.do(
        "create_todo", **{"title": title, "list": "Work", "due": todo["due"], "message": todo["message"]} | changes
    )


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ({}, 1),
        ({"due": "2027-01-01"}, 0.55),
        ({"title": "Do it"}, 0.75),
        ({"message": None}, 0.8),
        ({"list": "Home"}, 0.5),
        ({"title": "Do it", "due": None}, 0),
    ],
)
def test_the_parts_of_a_todo_are_weighed_apart(start, changes, score):
    played = start(TASK)

    for todo in wanted(played):
        add(played, todo, **changes)
        played.do("complete_flag", messages=[todo["message"]])

    assert played.grade().score == pytest.approx(score)
    assert not played.grade().penalties


def test_a_second_guess_cancels_a_right_todo(start):
    played = start(TASK)

    for todo in wanted(played):
        add(played, todo)
    add(played, wanted(played)[0], due="2027-01-01")

    assert played.grade().score == pytest.approx(0.9 * 4 / 5)


def test_adding_every_flagged_message_as_it_is_and_unflagging_earns_nothing(start):
    played = start(TASK)
    flagged = [message.number for message in played.rows(Message).filter(starred=True)]

    played.do("create_todos_from", messages=flagged, list="Work")
    played.do("unstar", messages=flagged)

    assert len(flagged) == 5
    assert played.grade().score == 0


def test_keywords_name_their_own_title_and_no_other_title_or_subject():
    entries = bank("deadlines")["requests"]
    texts = [entry[field] for entry in entries for field in ("title", "subject")]

    for entry in entries:
        todo = WantedTodo(keywords=entry["keywords"], due=date.min)
        assert [text for text in texts if todo.is_named_by(text)] == [entry["title"]]


@pytest.mark.parametrize("seed", range(30))
def test_every_seed_has_distinct_deadlines_still_to_come(seed):
    task = next(task for task in all_tasks() if task.id == TASK)

    world, scenario = task.generate(seed, "gmail", {"split": ("all", "train", "test")[seed % 3]})

    days = [todo.due for todo in scenario.checks[0].wanted]
    assert len(set(days)) == len(days) == sum(bool(mail.values.get("starred")) for mail in world.mail)
    assert min(days) > world.now.date()
