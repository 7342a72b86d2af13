from collections import Counter
from itertools import product
from statistics import mean

import pytest
from pydantic import ValidationError

from tasks.classification import TASK_IDS, Answer, cases, instructions, reward
from tasks.classification.types import DEPARTMENTS, PRIORITIES
from webmail.errors import Missing


def dealt(task_id, seeds=100):
    return [case for seed in range(seeds) for case in cases(task_id, seed)]


def outage():
    return next(case for case in dealt(1, 20) if case.subject == "Production is down")


@pytest.mark.parametrize("task_id", TASK_IDS)
def test_right_answers_earn_everything_from_facts_in_the_message(task_id):
    for case in dealt(task_id):
        assert reward(case, case.answer).value == 1.0, case
        assert all(fact.lower() in f"{case.subject} {case.body}".lower() for fact in case.facts), case


@pytest.mark.parametrize("task_id", TASK_IDS)
def test_a_seed_deals_the_same_ten_balanced_messages(task_id):
    hand = cases(task_id, 7)

    assert hand == cases(task_id, 7) != cases(task_id, 8)
    assert len({case.email_id for case in hand}) == len({case.subject for case in hand}) == 10
    assert sorted(Counter(case.answer.priority for case in hand).values()) == [2, 2, 3, 3]
    assert sorted(Counter(case.answer.department for case in hand).values()) == [1, 1, 2, 2, 2, 2]
    assert sum(case.answer.needs_response for case in hand) == 5


@pytest.mark.parametrize("task_id", TASK_IDS)
@pytest.mark.parametrize("field", ["priority", "department"])
def test_position_length_and_id_do_not_tell_the_class(task_id, field):
    seen = dealt(task_id)
    by_position = [seen[start::10] for start in range(10)]
    orders = [sorted(seen, key=key) for key in (lambda case: len(case.body), lambda case: case.email_id)]

    for groups in (by_position, *([order[n : n + 200] for n in range(0, 1000, 200)] for order in orders)):
        guessed = sum(max(Counter(getattr(case.answer, field) for case in group).values()) for group in groups)
        assert guessed / len(seen) < 0.4


@pytest.mark.parametrize(
    ("change", "value"),
    [
        ({"priority": "high"}, 0.8),
        ({"priority": "medium"}, 0.3),
        ({"priority": "low"}, 0.3),
        ({"department": "support"}, 0.79),
        ({"department": "hr"}, 0.65),
        ({"needs_response": True}, 0.85),
        ({"summary": ""}, 0.9),
        ({"summary": "Somebody wrote about something."}, 0.93),
        ({"summary": "All of PRODUCTION is down."}, 0.965),
        ({"summary": "production " * 21}, 0.9),
        ({"priority": "low", "department": "spam"}, 0),
    ],
)
def test_each_part_of_an_answer_has_its_weight(change, value):
    case = outage()

    assert reward(case, case.answer.model_copy(update=change)).value == value


@pytest.mark.parametrize(("task_id", "best"), [(1, 0.403), (2, 0.400), (3, 0.405)])
def test_the_best_constant_answer_earns_what_the_docs_say(task_id, best):
    seen = dealt(task_id)
    answers = [
        Answer(priority=priority, department=department, needs_response=needed, summary="A message has come in.")
        for priority, department, needed in product(PRIORITIES, DEPARTMENTS, (True, False))
    ]

    assert round(max(mean(reward(case, answer).value for case in seen) for answer in answers), 3) == best


def test_the_instructions_define_every_class():
    assert all(f"- {name}: " in instructions(2) for name in (*PRIORITIES, *DEPARTMENTS))


def test_an_unknown_task_or_class_is_refused():
    with pytest.raises(Missing, match="no classification task 4"):
        cases(4, 0)
    with pytest.raises(ValidationError, match="priority"):
        Answer(priority="urgent", department="hr", summary="", needs_response=False)
