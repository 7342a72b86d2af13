"""Reading an action from what a model wrote."""

import re
from pathlib import Path

import pytest

from mailyard.actions import GUIDE, BadAction, fields_of, parse_action

NAMES = ["click", "type", "key", "scroll", "drag", "hover", "wait", "done"]


def test_the_guide_and_the_manual_give_a_valid_example_of_each_action():
    manual = (Path(__file__).parents[3] / "docs" / "actions.md").read_text(encoding="utf-8")

    for text in (GUIDE, manual):
        assert [parse_action(each).action for each in re.findall(r'\{"action".*?\}', text)] == NAMES


@pytest.mark.parametrize(
    ("reply", "fields"),
    [
        ('I see {it}.\n```json\n{"action": "click", "element": "7"}\n```', {"action": "click", "element": 7}),
        ('{"action": "hover", "x": 0, "y": 2.5}', {"action": "hover", "x": 0, "y": 2.5}),
        ('{"action": "key", "key": "ctrl + return"}', {"action": "key", "key": "Control+Enter"}),
        ('{"action": "key", "key": "Control++"}', {"action": "key", "key": "Control++"}),
        ('{"action": "key", "key": "#"}', {"action": "key", "key": "#"}),
        ('{"action": "done", "answer": 1842}', {"action": "done", "answer": "1842"}),
        ('{"action": "done", "answer": 18.40}', {"action": "done", "answer": "18.40"}),
    ],
)
def test_usual_spellings_are_read(reply, fields):
    assert fields_of(parse_action(reply)) == fields


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ("I would click Compose.", "no JSON object"),
        ('{"action": "goto", "url": "/api/tasks"}', "must be one of click, type"),
        ('{"action": ["click"]}', "must be one of click, type"),
        ('{"action": "click"}', 'give "element", or "x" and "y"'),
        ('{"action": "click", "x": 3}', 'both "x" and "y"'),
        ('{"action": "click", "element": 1, "x": 3, "y": 3}', "either"),
        ('{"action": "click", "x": NaN, "y": 3}', '"x"'),
        ('{"action": "click", "element": 1, "modifiers": ["Hyper"]}', "'Hyper' is not one of"),
        ('{"action": "click", "element": 1, "double": true}', '"double"'),
        ('{"action": "key", "key": "Control+Sned"}', "'Sned' is not a key"),
        ('{"action": "key", "key": ""}', "is not a key"),
        ('{"action": "scroll"}', '"dy"'),
        ('{"action": "drag", "element": 1}', '"to_element"'),
        (r'{"action": "type", "text": "a\u0000"}', "NUL"),
        (r'{"action": "type", "text": "\ud83d"}', '"text"'),
        (r'{"action": "wait", "\ud83d": 1}', "not valid"),
        (r'{"action": "\ud83d"}', "not valid"),
    ],
)
def test_a_bad_action_is_refused_with_its_cause(reply, said):
    with pytest.raises(BadAction, match=said) as refusal:
        parse_action(reply)

    assert str(refusal.value).isprintable()
