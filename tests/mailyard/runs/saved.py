"""Saving episodes of the tests' own database, and editing what was saved."""

import json
from pathlib import Path
from types import SimpleNamespace

from mailyard.runs import SavedRun, save_episode
from mailyard.server.runs.regrading import regrade_here

SAMPLE = Path(__file__).parent / "sample"


def save(api, run, name, played):
    """Returns the episode's record."""
    yard = SimpleNamespace(request=lambda method, path: api(method, path).json())
    save_episode(run, name, SimpleNamespace(id=played.episode.pk, yard=yard))
    return SavedRun(run).record(f"episodes/{name}")


def regraded(run):
    """Each episode's score, or its error."""
    return {result.name: result.error or result.score for result in regrade_here(SavedRun(run))}


def edit(path, change):
    data = json.loads(path.read_text(encoding="utf-8"))
    change(data)
    path.write_text(json.dumps(data), encoding="utf-8")
