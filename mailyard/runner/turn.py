"""What an agent is given for one episode, and what comes back."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, field_validator

from mailyard.replies import storable
from mailyard.runner.plan import Trial
from mailyard.runner.setup import Sight

Stop = Literal["done", "max_steps", "timeout", "agent_error", "harness_error"]


class Assignment(BaseModel):
    trial: Trial
    url: str
    instruction: str
    api_url: str
    api_token: str
    folder: Path
    """The episode's own, for the agent's output and screenshots."""
    max_steps: int
    observation: Sight = "tree"
    look_only: bool = False
    """Open the page for its final screenshot, and leave the agent out."""

    @property
    def log(self) -> Path:
        return self.folder / "agent.log"

    @property
    def final(self) -> Path:
        return self.folder / "final.png"


class Usage(BaseModel):
    input_tokens: int
    output_tokens: int


class Outcome(BaseModel):
    stop: Stop = "done"
    answer: str | None = None
    error: str | None = None
    steps: int | None = None
    """Given by an agent that counts its own. Otherwise its operations are counted."""
    usage: Usage | None = None

    @field_validator("answer", "error", mode="before")
    @classmethod
    def _storable(cls, text: str | None) -> str | None:
        return text and storable(text)


def describe(error: BaseException) -> str:
    """One line for a table or a result; the log has the traceback."""
    message = str(error).strip().partition("\n")[0]
    return f"{type(error).__name__}: {message}" if message else type(error).__name__
