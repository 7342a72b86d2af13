"""From a target to a point on the screen, since every action goes through the real mouse and keyboard."""

from typing import Any

from playwright.sync_api import CDPSession, Error, Page

from mailyard.actions import BadAction, Target
from mailyard.screen.tree import Element

Point = tuple[float, float]

# The points of an element that a click would reach, best first: its middle, and not on a control inside it.
_POINTS = """function () {
  const spots = [0.5, 0.25, 0.75, 0.05, 0.95];
  const inside = (from, size, limit, at) => {
    const [start, end] = [Math.max(from, 0), Math.min(from + size, limit)];
    return start + (end - start) * at;
  };
  const own = [], inner = [], covered = [];
  for (const part of [this, ...(this.labels ?? [])]) for (const box of part.getClientRects()) {
    for (const down of spots) for (const across of spots) {
      const point = [inside(box.x, box.width, innerWidth, across), inside(box.y, box.height, innerHeight, down)];
      const hit = document.elementFromPoint(...point);
      if (!hit) continue;
      const control = hit.closest("button, input, [role=button], [role=checkbox], [role=treeitem]");
      if (part.contains(hit)) (control && control !== part && part.contains(control) ? inner : own).push(point);
      else if (getComputedStyle(part).pointerEvents === "none" && hit.contains(part)) inner.push(point);
      else covered.push(point);
    }
  }
  return { free: own[0] ?? inner[0], covered: covered[0] };
}"""


class Aim:
    def __init__(self, page: Page, devtools: CDPSession) -> None:
        self.page = page
        self.devtools = devtools
        self.elements: dict[int, Element] = {}

    def move_to(self, target: Target) -> Point:
        """Put the pointer on a target, scrolling an element into view."""
        if not isinstance(target, int):
            self.check(target)
            self.page.mouse.move(*target)
            return target
        self._send("DOM.scrollIntoViewIfNeeded", target)
        before = self.ask(target, _POINTS)
        if point := before.get("free") or before.get("covered"):
            # The pointer's arrival can uncover the element, or bring up buttons over it.
            self.page.mouse.move(*point)
        if not (free := self.ask(target, _POINTS).get("free")):
            raise BadAction(f"Element {target} is hidden, or covered by something such as a dialog or a menu.")
        if free != point:
            self.page.mouse.move(*free)
        return free[0], free[1]

    def check(self, target: Target) -> None:
        if isinstance(target, int):
            if target not in self.elements:
                raise BadAction(f"The latest accessibility tree has no element {target}.")
        elif (size := self.page.viewport_size) and not (
            0 <= target[0] < size["width"] and 0 <= target[1] < size["height"]
        ):
            raise BadAction(f"({target[0]:g}, {target[1]:g}) is off the {size['width']}×{size['height']} screen.")

    def ask(self, number: int, function: str) -> Any:
        """Call a JavaScript function with the element as `this`."""
        handle = self._send("DOM.resolveNode", number)["object"]["objectId"]
        call = {"objectId": handle, "functionDeclaration": function, "returnByValue": True}
        return self.devtools.send("Runtime.callFunctionOn", call)["result"].get("value")

    def _send(self, method: str, number: int) -> dict[str, Any]:
        self.check(number)
        try:
            return self.devtools.send(method, {"backendNodeId": self.elements[number].node})
        except Error:
            if self.page.is_closed():
                raise
            raise BadAction(f"Element {number} is no longer shown.") from None
