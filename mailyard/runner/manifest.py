"""`run.json`: what a run is, which is also what must not change when it is resumed."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from mailyard.runner.plan import Trial
from mailyard.runner.setup import Viewport
from mailyard.runs import FORMAT

_NAMED = 6


class Versions(BaseModel):
    mailyard: str = Field(default_factory=lambda: version("mailyard"))
    browser: str | None = None


class Manifest(BaseModel):
    """The `llm` agent adds its `model` and `observation`."""

    model_config = ConfigDict(extra="allow")

    format: int = FORMAT
    agent: str
    suite: str | None
    viewport: Viewport
    max_steps: int | None
    timeout: float
    headed: bool = False
    versions: Versions = Field(default_factory=Versions)
    trials: list[Trial]

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def differences(earlier: dict[str, Any], manifest: Manifest) -> list[str]:
    """What has changed, each by its name. Watching a run changes no score, and each result names its own browser."""
    then, now = _facts(earlier), _facts(manifest.to_json())
    found = [
        f"{name} was {_shown(then.get(name))} and is now {_shown(now.get(name))}"
        for name in then | now
        if then.get(name) != now.get(name)
    ]
    return found[:_NAMED]


def _facts(run: dict[str, Any]) -> dict[str, Any]:
    facts = {name: value for name, value in run.items() if name not in ("trials", "versions", "headed")}
    trials = run["trials"]
    facts |= {
        "viewport": str(Viewport(**run["viewport"])),
        "Mailyard's version": run["versions"]["mailyard"],
        "tasks": sorted({trial["task"] for trial in trials}),
        "seeds": sorted({trial["seed"] for trial in trials}),
        "skins": sorted({trial["skin"] for trial in trials}),
        "repeats": max((trial["attempt"] for trial in trials), default=0),
        "options": trials and trials[0]["options"],
    }
    for trial in trials:
        facts[f"the version of {trial['task']}"] = trial["version"]
        if run["max_steps"] is None:
            facts[f"the step limit of {trial['task']}"] = trial["max_steps"]
    return facts


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return _listed(value)
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)


def _listed(values: Sequence[Any]) -> str:
    rest = len(values) - _NAMED
    return ", ".join(map(str, values[:_NAMED])) + (f" and {rest} more" if rest > 0 else "")
