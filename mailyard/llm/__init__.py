"""The `llm` agent: a chat model on any OpenAI-compatible endpoint, acting through `mailyard.actions`."""

from mailyard.llm.agent import play
from mailyard.llm.settings import settings_for_run

__all__ = ["play", "settings_for_run"]
