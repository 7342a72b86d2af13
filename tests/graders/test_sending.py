import pytest

from graders.checks.sending import NoOtherSends, Wanted, Wrote
from graders.values import number
from tests.played import STRANGER, TEAMMATE


@pytest.fixture
def question(world):
    return world.add_mail(world.letter(STRANGER, "Seats", "Was it 40 seats?", cc=[TEAMMATE], date=world.ago(1)))


@pytest.fixture
def other(world):
    return world.add_mail(world.letter(TEAMMATE, "Lunch", date=world.ago(2)))


@pytest.fixture
def played(build, question, other):
    letters = [Wanted(to=[STRANGER.email], parent=question, values=[number("seats", 42)])]
    return build([Wrote(name=part, weight=0.5, letters=letters, part=part) for part in ("envelope", "values")])


def test_a_right_reply_succeeds_whatever_it_quotes(played, question):
    played.do("send", parent=question, text="42 seats.\n\n-- \nSam, 555 0100\n\nOn Monday Bob wrote:\n> 40 seats?")

    assert played.grade().success


@pytest.mark.parametrize(
    ("args", "raw_score"),
    [
        ({"text": "Thanks"}, 0),
        ({"text": "41, 42 or 43"}, 0),
        ({"text": "42", "parent": None, "to": [STRANGER.email]}, 0.5),
        ({"text": "42", "mode": "reply_all"}, 0.5 - 0.25),
        ({"text": "42", "mode": "forward", "to": [TEAMMATE.email]}, -0.25),
    ],
)
def test_a_wrong_reply(played, question, args, raw_score):
    played.do("send", **{"parent": question} | args)

    assert played.grade().raw_score == raw_score


def test_the_last_of_several_replies_is_graded_and_each_earlier_one_costs(played, question):
    for text in ("40", "41", "42"):
        played.do("send", parent=question, text=text)

    assert played.grade().score == 0.9


def test_a_draft_is_only_a_failed_attempt(played, question):
    played.do("save_draft", parent=question, text="42")
    grade = played.grade()

    assert grade.raw_score == 0
    assert "found only a draft" in grade.checks[0].detail


def test_forwarding_everything_does_not_pay_and_breaks_the_ban_once(build, question, other):
    wanted = Wanted(to=["oncall@corp.test"], mode="forward", parent=question)
    played = build([Wrote(name="forward", weight=0.9, letters=[wanted]), NoOtherSends(name="ban", weight=0.1)])
    played.do("send", parent=question, mode="forward", to=wanted.to)
    assert played.grade().success

    for _ in range(2):
        played.do("send", parent=other, mode="forward", to=wanted.to)
    assert played.grade().raw_score == -0.25
