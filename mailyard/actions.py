"""The actions of an agent in the browser, as data. `mailyard.screen` performs them, and says what the agent sees."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from mailyard.errors import MailyardError
from mailyard.replies import Unreadable, read_action

MAX_TEXT = 10_000

GUIDE = """\
An action is one JSON object. A target is either "element", a number in the latest accessibility tree, or "x" and "y", \
pixels from the top left of the screenshot.
{"action": "click", "element": 12}  Optional: "button": "right", "count": 2, "modifiers": ["Shift", "Control"]
{"action": "type", "element": 12, "text": "Hello"}  Without a target it types at the caret. Optional: "replace": true \
to overwrite the field, "enter": true to press Enter afterwards
{"action": "key", "key": "Control+Enter"}  One key or chord, such as Escape, Tab, ArrowDown or Shift+i
{"action": "scroll", "x": 640, "y": 400, "dy": 500}  Pixels down, or up if negative; "dx" goes right
{"action": "drag", "element": 12, "to_element": 30}  Or "to_x" and "to_y"
{"action": "hover", "element": 12}  Some buttons appear only under the pointer
{"action": "wait"}  Look again
{"action": "done"}  End the task. Add "answer": "..." if it asks a question"""

_MODIFIERS = ("Alt", "Control", "Meta", "Shift")
_ARROWS = {way: f"Arrow{way.title()}" for way in ("up", "down", "left", "right")}
_NAMED = ("Enter", "Escape", "Tab", "Space", "Backspace", "Delete", "Insert", "Home", "End", "PageUp", "PageDown")
_KEYS = (*_MODIFIERS, *_NAMED, *_ARROWS.values(), "ContextMenu", *(f"F{number}" for number in range(1, 13)))
_ALIASES = {"ctrl": "Control", "cmd": "Meta", "command": "Meta", "esc": "Escape", "return": "Enter", "del": "Delete"}
_SPELLINGS = {key.lower(): key for key in _KEYS} | _ARROWS | _ALIASES

Target = int | tuple[float, float]
"""An element's number, or a point."""


class BadAction(MailyardError):
    """An action could not be read or done. The sentence is for the agent, whose episode goes on."""


def _modifier(name: str) -> str:
    if (key := _SPELLINGS.get(name.strip().lower(), "")) not in _MODIFIERS:
        raise ValueError(f"{name!r} is not one of {', '.join(_MODIFIERS)}")
    return key


def _chord(chord: str) -> str:
    # The last key may be "+" itself.
    *held, last = chord[:-1].split("+")
    last += chord[-1:]
    last = last.strip() or last
    is_character = len(last) == 1 and last.isascii() and last.isprintable()
    if not is_character and last.lower() not in _SPELLINGS:
        raise ValueError(f"{last!r} is not a key. Use one character, or a name such as {', '.join(_NAMED)}")
    return "+".join([*map(_modifier, held), last if is_character else _SPELLINGS[last.lower()]])


def _text(text: str) -> str:
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        raise ValueError("it holds NUL or half of a surrogate pair")
    return text


def _target(element: int | None, x: float | None, y: float | None, prefix: str = "") -> Target | None:
    if x is None and y is None:
        return element
    if x is None or y is None or element is not None:
        raise ValueError(f'give either "{prefix}element", or both "{prefix}x" and "{prefix}y"')
    return x, y


Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_text)]
Pixels = Annotated[float, Field(ge=-100_000, le=100_000)]


class _Action(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class _Aimed(_Action):
    action: str
    element: int | None = None
    x: Pixels | None = None
    y: Pixels | None = None

    @property
    def target(self) -> Target | None:
        return _target(self.element, self.x, self.y)

    @model_validator(mode="after")
    def _has_target(self) -> Self:
        if self.target is None and self.action not in ("type", "scroll"):
            raise ValueError('give "element", or "x" and "y"')
        return self


class Click(_Aimed):
    action: Literal["click"] = "click"
    button: Literal["left", "right"] = "left"
    count: int = Field(default=1, ge=1, le=3)
    modifiers: tuple[Annotated[str, AfterValidator(_modifier)], ...] = ()


class Type(_Aimed):
    action: Literal["type"] = "type"
    text: Text
    replace: bool = False
    enter: bool = False


class Key(_Action):
    action: Literal["key"] = "key"
    key: Annotated[str, AfterValidator(_chord)]


class Scroll(_Aimed):
    action: Literal["scroll"] = "scroll"
    dx: Pixels = 0
    dy: Pixels = 0

    @model_validator(mode="after")
    def _has_distance(self) -> Self:
        if not (self.dx or self.dy):
            raise ValueError('give "dy" or "dx"')
        return self


class Drag(_Aimed):
    action: Literal["drag"] = "drag"
    to_element: int | None = None
    to_x: Pixels | None = None
    to_y: Pixels | None = None

    @property
    def destination(self) -> Target | None:
        return _target(self.to_element, self.to_x, self.to_y, "to_")

    @model_validator(mode="after")
    def _has_destination(self) -> Self:
        if self.destination is None:
            raise ValueError('give "to_element", or "to_x" and "to_y"')
        return self


class Hover(_Aimed):
    action: Literal["hover"] = "hover"


class Wait(_Action):
    action: Literal["wait"] = "wait"


class Done(_Action):
    action: Literal["done"] = "done"
    answer: Text | None = None


Action = Click | Type | Key | Scroll | Drag | Hover | Wait | Done

_NAMES = "click, type, key, scroll, drag, hover, wait, done"
_ADAPTER: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="action")])


def parse_action(given: Action | dict[str, Any] | str) -> Action:
    """An action from its fields, or from the last JSON object in a text. Raises BadAction."""
    try:
        return _ADAPTER.validate_python(read_action(given) if isinstance(given, str) else given)
    except Unreadable as error:
        raise BadAction(str(error)) from None
    except ValidationError as error:
        faults = []
        for fault in error.errors()[:3]:
            field = "".join(f"{json.dumps(name)}: " for name in fault["loc"][1:2])
            unnamed = f'"action" must be one of {_NAMES}'
            faults.append(field + fault["msg"].removeprefix("Value error, ") if fault["loc"] else unnamed)
        raise BadAction(f"The action is not valid: {'; '.join(faults)[:500]}.") from None


def fields_of(action: Action) -> dict[str, Any]:
    """The shortest JSON object that gives this action."""
    return {"action": action.action} | action.model_dump(mode="json", exclude_defaults=True)
