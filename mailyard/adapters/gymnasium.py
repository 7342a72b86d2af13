"""Mailyard as a Gymnasium environment. Importing this registers `Mailyard-v0`."""

import io
import json
from contextlib import ExitStack, suppress
from typing import Any, Literal, get_args

from PIL import Image
from playwright.sync_api import ViewportSize

from mailyard.actions import Action, BadAction, Done
from mailyard.browser import VIEWPORT
from mailyard.client import Episode, Yard, connect
from mailyard.embedded import serve
from mailyard.errors import MailyardError
from mailyard.screen import Sight, Window

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise MailyardError("The Gymnasium adapter needs an extra: pip install 'mailyard[gymnasium]'") from error

Reward = Literal["step", "final"]
Fields = dict[str, Any]
Given = Action | Fields | str


class AnyText(gymnasium.Space[Any]):
    """Any string. Gymnasium's `Text` needs a list of characters and a length, and mail has neither."""

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return self.np_random.bytes(8).hex()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and repr(other) == repr(self)

    def __repr__(self) -> str:
        return "AnyText()"


class ActionText(AnyText):
    """An action as JSON. A sample is a click, a hover or a scroll at a random point."""

    def __init__(self, viewport: ViewportSize) -> None:
        super().__init__()
        self.size = viewport["width"], viewport["height"]

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        x, y = (int(self.np_random.integers(limit)) for limit in self.size)
        kinds: list[Fields] = [{"action": "click"}, {"action": "hover"}]
        kinds += [{"action": "scroll", "dy": dy} for dy in (-300, 300)]
        return json.dumps(kinds[self.np_random.integers(len(kinds))] | {"x": x, "y": y})

    def __repr__(self) -> str:
        return f"ActionText{self.size}"


class MailyardEnv(gymnasium.Env[Fields, Given]):
    """One task in a browser. Without the URL of a `server`, the first reset starts a server of its own."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}

    def __init__(
        self,
        task: str,
        skin: str | None = None,
        *,
        observation: Sight = "tree",
        reward: Reward = "step",
        max_steps: int | None = None,
        viewport: ViewportSize = VIEWPORT,
        server: str | None = None,
        token: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        _require("observation", observation, get_args(Sight))
        _require("reward", reward, get_args(Reward))
        _require("render_mode", render_mode, (None, "rgb_array"))
        if max_steps is not None and max_steps < 1:
            raise MailyardError(f"max_steps is {max_steps}, and must be at least 1.")
        self.task, self.skin, self.max_steps, self.render_mode = task, skin, max_steps, render_mode
        self.episode: Episode | None = None
        self._sight: Sight = observation
        self._reward = reward
        self._server, self._token = server, token
        self._yard: Yard | None = None
        self._running = ExitStack()
        self._window = Window(viewport)
        self._steps_left, self._paid = 0, 0.0
        parts: dict[str, gymnasium.Space[Any]] = {name: AnyText() for name in ("instruction", "url", "error")}
        if observation != "screenshot":
            parts["tree"] = AnyText()
        if observation != "tree":
            parts["screenshot"] = gymnasium.spaces.Box(0, 255, (viewport["height"], viewport["width"], 3), np.uint8)
        self.observation_space = gymnasium.spaces.Dict(parts)
        self.action_space = ActionText(viewport)

    def reset(self, *, seed: int | None = None, options: Fields | None = None) -> tuple[Fields, Fields]:
        """`seed` is the task's seed, as in `mailyard eval`, and `options` are the task's options."""
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**31)) if seed is None else seed
        if not self._yard:
            self._yard = self._running.enter_context(connect(self._server, self._token) if self._server else serve())
        episode = self._yard.start(self.task, seed, self.skin, options)
        self._discard()
        self.episode = episode
        self._window.open(episode.url)
        self.max_steps = self.max_steps or next(each.max_steps for each in self._yard.tasks() if each.id == self.task)
        self._steps_left, self._paid = self.max_steps, 0.0
        return self._observe(episode, ""), {"seed": seed}

    def step(self, action: Given) -> tuple[Fields, float, bool, bool, Fields]:
        if not (self.episode and self._steps_left):
            raise gymnasium.error.ResetNeeded("No episode is under way. Call reset() first.")
        try:
            performed, error = self._window.act(action), ""
        except BadAction as refusal:
            performed, error = None, str(refusal)
        terminated = isinstance(performed, Done)
        self._steps_left = 0 if terminated else self._steps_left - 1
        ended = not self._steps_left
        observation = self._observe(self.episode, error)
        answer = performed.answer if isinstance(performed, Done) else None
        grade = self.episode.finish(answer) if ended else self.episode.grade()
        due = grade.score if ended or self._reward == "step" else 0.0
        reward, self._paid = due - self._paid, due
        info = {"score": grade.score, "raw_score": grade.raw_score, "success": grade.success}
        return observation, reward, terminated, ended and not terminated, info

    def render(self) -> Any:
        return _pixels(self._window.screenshot()) if self.render_mode else None

    def close(self) -> None:
        with self._running:
            self._window.close()
            self._discard()
        self._yard = None

    def _discard(self) -> None:
        if self.episode:
            # A shared server may have stopped first.
            with suppress(MailyardError):
                self.episode.delete()
        self.episode, self._steps_left = None, 0

    def _observe(self, episode: Episode, error: str) -> Fields:
        seen = self._window.observe(self._sight)
        observation: Fields = {"instruction": episode.instruction, "url": seen.url, "error": error}
        if seen.tree is not None:
            observation["tree"] = seen.tree
        if seen.screenshot is not None:
            observation["screenshot"] = _pixels(seen.screenshot)
        return observation


def _pixels(png: bytes) -> NDArray[np.uint8]:
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


def _require(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if value not in allowed:
        raise MailyardError(f"{name} is {value!r}, and must be one of {', '.join(map(repr, allowed))}.")


gymnasium.register("Mailyard-v0", entry_point=f"{__name__}:MailyardEnv")
