"""What the model is sent: the task, its last turns, and only the latest page."""

from collections import deque
from typing import Any

from playwright.sync_api import ViewportSize

from mailyard.actions import GUIDE
from mailyard.replies import storable
from mailyard.screen import Observation, Sight

TURNS_KEPT = 20
LONGEST_REPLY = 2000

_SEES = {
    "tree": "the page's accessibility tree, in which each element has a number in brackets",
    "screenshot": "a {width}×{height} screenshot. There is no tree, so give every target as x and y",
    "both": "the page's accessibility tree, in which each element has a number in brackets, and a {width}×{height} "
    "screenshot",
}
_SYSTEM = """\
You do a task in a webmail, one action a turn. Each turn you get {sees}.

{guide}

Earlier pages are not shown again, and you see only your last {turns} replies, so note in each reply what you will \
need later. End each reply with exactly one action.

The task: {instruction}"""


class Conversation:
    def __init__(self, instruction: str, sight: Sight, viewport: ViewportSize) -> None:
        sees = _SEES[sight].format(**viewport)
        self._system = _SYSTEM.format(sees=sees, guide=GUIDE, turns=TURNS_KEPT, instruction=instruction)
        self._turns: deque[tuple[str, str]] = deque(maxlen=TURNS_KEPT)
        self._result = "Begin."

    def add(self, reply: str, result: str) -> None:
        self._turns.append((self._result, shortened(reply, LONGEST_REPLY) or "(nothing)"))
        self._result = result

    def messages(self, observation: Observation, step: int, max_steps: int) -> list[dict[str, Any]]:
        messages: list[dict[str, Any]] = [{"role": "system", "content": self._system}]
        for prompt, reply in self._turns:
            messages += [{"role": "user", "content": prompt}, {"role": "assistant", "content": reply}]
        text = f"{self._result}\nStep {step} of at most {max_steps}.\n{observation.text}"
        # Endpoints for models without vision often take only a string.
        if observation.screenshot_url is None:
            return [*messages, {"role": "user", "content": text}]
        image = {"url": observation.screenshot_url}
        parts = [{"type": "text", "text": text}, {"type": "image_url", "image_url": image}]
        return [*messages, {"role": "user", "content": parts}]


def shortened(reply: str, length: int) -> str:
    """The end of a reply, where its action is, in characters that can be sent and stored."""
    text = storable(reply.strip())
    return text if len(text) <= length else f"…{text[-length:]}"
