"""The conditions under which every episode of a run is played."""

from typing import Literal

from pydantic import BaseModel

Sight = Literal["tree", "screenshot", "both"]


class Viewport(BaseModel):
    width: int = 1280
    height: int = 720

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


class Setup(BaseModel):
    max_steps: int | None = None
    """None leaves each trial its own budget."""
    timeout: float = 3600
    viewport: Viewport = Viewport()
    headed: bool = False
    observation: Sight = "tree"
