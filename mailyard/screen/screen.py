"""One page of an episode, as an agent sees it and acts on it."""

import base64
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Error, Page

from mailyard.actions import Action, BadAction, Click, Drag, Hover, Key, Scroll, Type, parse_action
from mailyard.browser import VIEWPORT, settle
from mailyard.runner.setup import Sight
from mailyard.screen.aim import Aim
from mailyard.screen.fence import Fence
from mailyard.screen.tree import Tree

# A spreadsheet starts to edit a cell at the first key.
_FIELD = ":read-write, [role=grid], [role=gridcell]"
_TAKES_TEXT = f"function () {{ return this.matches('{_FIELD}'); }}"
_HAS_FOCUS = "function () { return this === document.activeElement; }"
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SELECT_ALL = "Meta+a" if sys.platform == "darwin" else "Control+a"


@dataclass(frozen=True)
class Observation:
    url: str
    """Relative to the episode, so it holds no token and is the same in every run."""
    title: str
    tree: str | None
    screenshot: bytes | None
    """A PNG."""

    @property
    def screenshot_url(self) -> str | None:
        """The `data:` URL in which chat models take a picture."""
        return f"data:image/png;base64,{base64.b64encode(self.screenshot).decode()}" if self.screenshot else None

    @property
    def text(self) -> str:
        return f"Page: {self.title} (/{self.url})" + (f"\n{self.tree}" if self.tree else "")


class Screen:
    """`page` is open at the episode whose address is `url`, in a browser context that serves nothing else."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self._fence = Fence(page, url)
        self._devtools = page.context.new_cdp_session(page)
        self._aim = Aim(page, self._devtools)

    def observe(self, sight: Sight = "tree") -> Observation:
        """Look at the page. Until the next look, elements have the numbers of this one."""
        tree = None if sight == "screenshot" else Tree(self._devtools.send("Accessibility.getFullAXTree")["nodes"])
        self._aim.elements = tree.elements if tree else {}
        return Observation(
            url=self.page.url.removeprefix(self.url),
            title=self.page.title(),
            tree=tree.text if tree else None,
            screenshot=None if sight == "tree" else self.page.screenshot(animations="disabled"),
        )

    def label(self, element: int) -> str | None:
        """The role and name that an element had at the latest look."""
        found = self._aim.elements.get(element)
        return found.label if found else None

    def act(self, given: Action | dict[str, Any] | str) -> Action:
        """Do an action and wait for the page to rest, or raise BadAction. Ending at `Done` is left to the caller."""
        action = parse_action(given)
        try:
            match action:
                case Click():
                    self._click(action)
                case Type():
                    self._type(action)
                case Key():
                    self.page.keyboard.press(_as_pressed(action.key))
                case Scroll():
                    size = self.page.viewport_size or VIEWPORT
                    middle = size["width"] / 2, size["height"] / 2
                    self._aim.move_to(middle if action.target is None else action.target)
                    self.page.mouse.wheel(action.dx, action.dy)
                case Drag():
                    self._drag(action)
                case Hover():
                    assert action.target is not None
                    self._aim.move_to(action.target)
        finally:
            self._rest()
        self._fence.check()
        return action

    def _click(self, action: Click) -> None:
        assert action.target is not None
        point = self._aim.move_to(action.target)
        for key in action.modifiers:
            self.page.keyboard.down(key)
        self.page.mouse.click(*point, button=action.button, click_count=action.count)
        for key in action.modifiers:
            self.page.keyboard.up(key)

    def _type(self, action: Type) -> None:
        target = action.target
        if isinstance(target, int) and not self._aim.ask(target, _TAKES_TEXT):
            raise BadAction(f"Element {target} is not a text field.")
        # A field that has the focus keeps its caret.
        if target is not None and not (isinstance(target, int) and self._aim.ask(target, _HAS_FOCUS)):
            self.page.mouse.click(*self._aim.move_to(target))
            self._rest()
        self._require_field("No text field has the focus, so nothing was typed.")
        if action.replace:
            self.page.keyboard.press(_SELECT_ALL)
            self.page.keyboard.press("Backspace")
        for index, line in enumerate(action.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
            if index:
                self.page.keyboard.press("Enter")
            if index and line:
                if not self.page.evaluate("document.activeElement.matches(':read-write:not(input)')"):
                    self._rest()
                self._require_field("A line break took the focus from the field, so the rest was not typed.")
            self.page.keyboard.type(line)
        if action.enter:
            self._rest()
            self.page.keyboard.press("Enter")

    def _require_field(self, refusal: str) -> None:
        # Outside a field, letters are shortcuts that archive and delete mail.
        if not self.page.evaluate("(field) => document.activeElement.matches(field)", _FIELD):
            raise BadAction(refusal)

    def _drag(self, action: Drag) -> None:
        assert action.target is not None and action.destination is not None
        self._aim.check(action.destination)
        x, y = self._aim.move_to(action.target)
        self.page.mouse.down()
        try:
            # A page takes it for a drag only once the pointer has gone a little way.
            self.page.mouse.move(x + 10, y)
            self.page.mouse.move(*self._aim.move_to(action.destination))
        except BadAction:
            self.page.keyboard.press("Escape")
            raise
        finally:
            self.page.mouse.up()

    def _rest(self) -> None:
        # A scroll or a navigation starts with the next frame, and a navigation ends this script with an error.
        with suppress(Error):
            self.page.evaluate(_TWO_FRAMES)
        self.page.wait_for_load_state()
        settle(self.page)


def _as_pressed(chord: str) -> str:
    """Playwright applies Shift only to a key that is named by its place, and adds none to a capital."""
    if re.fullmatch("[A-Z]", chord):
        chord = f"Shift+{chord}"
    held, _, key = chord.rpartition("+")
    if "Shift" not in held or not re.fullmatch("[a-zA-Z0-9/]", key):
        return chord
    return f"{held}+" + ("Slash" if key == "/" else f"Digit{key}" if key.isdigit() else f"Key{key.upper()}")
