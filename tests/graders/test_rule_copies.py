import pytest

from graders.checks.rules import RulesWork, probe
from tests.played import STRANGER, TEAMMATE


@pytest.mark.parametrize(
    ("actions", "lost", "score"),
    [
        ({"folder": "A", "copy_to": "B", "flag": "today"}, None, 1),
        ({"folder": "B", "copy_to": "A", "flag": "today"}, None, 1),
        ({"folder": "A", "copy_to": "B", "flag": "tomorrow"}, None, 0),
        ({"folder": "A", "flag": "today"}, None, 0),
        ({"folder": "A", "copy_to": "B", "flag": "today"}, "B", 0),
    ],
)
def test_a_rule_is_graded_by_where_mail_ends_up_and_when_it_is_due(world, build, actions, lost, score):
    for path in "AB":
        world.add_folder(path)
    target = probe(world.letter(STRANGER, "Hi", "Hi"), folder="A", copy_to=["B"], flag="today")
    check = RulesWork(name="rule", weight=1, probes=[target, probe(world.letter(TEAMMATE, "Hi", "Hi"))])
    played = build([check], skin="outlook")

    criteria = {"conditions": [{"kind": "from", "values": [STRANGER.email]}]}
    played.do("save_rule", name="Rule", criteria=criteria, actions=actions)
    if lost:
        played.do("delete_folder", folder=lost)

    assert played.grade().checks[0].score == score
