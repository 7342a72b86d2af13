"""What an agent sees of an episode, and how its actions reach the page.

`Screen` works on a Playwright page that the caller has. `Window` brings a browser of its own, and works in any thread.
"""

from mailyard.runner.setup import Sight
from mailyard.screen.screen import Observation, Screen
from mailyard.screen.window import Window

__all__ = ["Observation", "Screen", "Sight", "Window"]
