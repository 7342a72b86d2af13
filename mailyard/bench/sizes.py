"""How much of everything a run does."""

from pydantic import BaseModel


class Sizes(BaseModel):
    samples: int
    """Of something that takes milliseconds."""
    slow_samples: int
    """Of something that may take a second."""
    browser_samples: int
    contexts: int
    messages: int
    episodes: int
    clients: int
    rounds: int
    """For each client."""
    resets: int


FULL = Sizes(
    samples=50,
    slow_samples=5,
    browser_samples=15,
    contexts=8,
    messages=20_000,
    episodes=1_000,
    clients=32,
    rounds=15,
    resets=10_000,
)
QUICK = Sizes(
    samples=9,
    slow_samples=1,
    browser_samples=3,
    contexts=2,
    messages=1_000,
    episodes=50,
    clients=8,
    rounds=3,
    resets=40,
)
