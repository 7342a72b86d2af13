"""Chromium's accessibility tree as text, with a number for each element.

It is read over the DevTools protocol, which every version of Playwright passes on, and which leaves the page unmarked.
"""

import json
from dataclasses import dataclass
from typing import Any

Node = dict[str, Any]

_SKIPPED = ("InlineTextBox", "LineBreak", "ListMarker", "separator")
# Without a name or the focus, these only group their children.
_WRAPPERS = (
    *("none", "generic", "group", "paragraph", "strong", "emphasis", "time", "image", "form", "rowgroup"),
    *("gridcell", "LabelText", "sectionheader", "sectionfooter", "LayoutTable", "LayoutTableRow", "LayoutTableCell"),
)
_FLAGS = ("focused", "disabled", "selected", "modal", "readonly", "required")
_SWITCHES = ("checked", "pressed", "expanded")


@dataclass(frozen=True)
class Element:
    node: int
    """The DevTools protocol's `backendNodeId`."""
    label: str


class Tree:
    """Elements are numbered from 1 in page order, so the same page has the same numbers in every run."""

    def __init__(self, nodes: list[Node]) -> None:
        self.elements: dict[int, Element] = {}
        self._nodes = {node["nodeId"]: node for node in nodes}
        lines: list[str] = []
        # Mail can nest its markup deeper than Python can recurse.
        pending = [(child, 0, "") for child in reversed(self._children(nodes[0]))]
        while pending:
            node, depth, said = pending.pop()
            role, name = _value(node, "role"), _value(node, "name")
            if role in _SKIPPED:
                continue
            if role == "StaticText":
                if name.strip() and " ".join(name.split()) not in said:
                    lines.append(f"{'  ' * depth}{_quoted(name.strip())}")
                continue
            properties = {each["name"]: each["value"].get("value") for each in node.get("properties", ())}
            if self._is_shown(node, properties):
                lines.append("  " * depth + self._line(node, properties))
                depth, said = depth + 1, _said_by(node)
            pending += [(child, depth, said) for child in reversed(self._children(node))]
        self.text = "\n".join(lines)

    def _children(self, node: Node) -> list[Node]:
        return [self._nodes[id] for id in node.get("childIds", ()) if id in self._nodes]

    def _is_shown(self, node: Node, properties: Node) -> bool:
        if node["ignored"] or "backendDOMNodeId" not in node:
            return False
        role, name = _value(node, "role"), _value(node, "name")
        if properties.get("focusable"):
            return True
        # A cell that only repeats its contents says nothing, unless it is the one place where they stand apart.
        return role not in _WRAPPERS or bool(name and (role != "gridcell" or self._has_only_text(node)))

    def _has_only_text(self, node: Node) -> bool:
        return all(_value(child, "role") == "StaticText" for child in self._children(node))

    def _line(self, node: Node, properties: Node) -> str:
        name, value = _value(node, "name").strip(), _value(node, "value")
        label = _value(node, "role") + (f" {_quoted(name)}" if name else "")
        number = len(self.elements) + 1
        self.elements[number] = Element(node["backendDOMNodeId"], label)
        states = [flag for flag in _FLAGS if properties.get(flag)]
        states += [f"{switch}={str(properties[switch]).lower()}" for switch in _SWITCHES if switch in properties]
        return " ".join([f"[{number}] {label}", *([f"value={_quoted(value)}"] if value else []), *states])


def _said_by(node: Node) -> str:
    """The text inside an element that its own line already gives."""
    source: Node = next((each for each in node.get("name", {}).get("sources", ()) if "value" in each), {})
    name = _value(node, "name") if source.get("type") == "contents" else ""
    return " ".join(f"{name} {_value(node, 'value')}".split())


def _value(node: Node, field: str) -> str:
    return str(node.get(field, {}).get("value", ""))


def _quoted(text: str) -> str:
    """On one line and in quotes, so that no text in a message can pass for an element."""
    quoted = json.dumps(text, ensure_ascii=False).encode(errors="replace").decode()
    return quoted.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)})
