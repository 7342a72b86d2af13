"""A run's folder, which `docs/runs.md` describes. Nothing here imports Django."""

from mailyard.runs.reading import SavedRun
from mailyard.runs.records import FORMAT, DamagedRun, Record, World
from mailyard.runs.regrading import Regraded, regrade
from mailyard.runs.saving import save_episode

__all__ = ["FORMAT", "DamagedRun", "Record", "Regraded", "SavedRun", "World", "regrade", "save_episode"]
