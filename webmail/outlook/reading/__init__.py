"""The reading pane, which shows a message or the editor."""

from webmail.outlook.reading.pane import pane_context

__all__ = ["pane_context"]
