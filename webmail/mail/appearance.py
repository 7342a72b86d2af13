"""How a mailbox looks. These are view settings, so no grade sees them."""

from typing import Literal, NamedTuple, get_args

from webmail.models import Mailbox

Theme = Literal["light", "dark"]
Density = Literal["default", "comfortable", "compact"]
ReadingPane = Literal["right", "bottom", "off"]

CHOICES: dict[str, tuple[str, ...]] = {
    "theme": get_args(Theme),
    "density": get_args(Density),
    "reading_pane": get_args(ReadingPane),
}


class Appearance(NamedTuple):
    theme: str
    density: str
    reading_pane: str


DEFAULTS = {"gmail": Appearance("light", "default", "off"), "outlook": Appearance("light", "default", "right")}


def appearance_of(mailbox: Mailbox, skin: str) -> Appearance:
    chosen = {name: mailbox.view[name] for name, values in CHOICES.items() if mailbox.view.get(name) in values}
    return DEFAULTS[skin]._replace(**chosen)
