"""Outlook's rules, as routes write them."""

from collections.abc import Iterable
from typing import Any

from tasks.hands import Hands

Json = dict[str, Any]


def when(kind: str, *values: str, **more: str) -> Json:
    return {"kind": kind, "values": list(values), **more}


def rule(name: str, *conditions: Json, unless: Iterable[Json] = (), stop: bool = False, **actions: Any) -> Json:
    """The arguments of `save_rule`."""
    criteria = {"conditions": list(conditions), "exceptions": list(unless)}
    return {"name": name, "criteria": criteria, "actions": actions, "stop": stop}


def save_and_run(hands: Hands, *rules: Json) -> list[int]:
    numbers = [hands.do("save_rule", **each)["rule"] for each in rules]
    hands.do("run_rules")
    return numbers
