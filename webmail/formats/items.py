"""What the readers of mail archives yield, one at a time."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict

from webmail.formats.letter import Letter, Payload

UNDATED = datetime(1970, 1, 1, tzinfo=UTC)
"""The date of mail that states none anywhere. The time of reading would differ from one reading to the next."""

_USUAL_NAMES = {
    "Inbox": "inbox, boîte de réception, posteingang, recibidos, bandeja de entrada, posta in arrivo, caixa de entrada",
    "Sent": "sent, sent items, sent mail, messages envoyés, éléments envoyés, envoyés, gesendet, gesendete elemente, "
    "enviados, elementos enviados, posta inviata, inviati",
    "Drafts": "drafts, draft, brouillons, entwürfe, borradores, bozze, rascunhos",
    "Archive": "archive, archived, archivés, archiviert, archivados, archiviati, arquivados",
    "Junk": "junk, junk email, junk e-mail, spam, courrier indésirable, junk-e-mail, correo no deseado",
    "Trash": "trash, bin, deleted items, corbeille, éléments supprimés, papierkorb, gelöschte elemente, papelera, "
    "elementos eliminados, cestino, lixeira",
}
ROLES = {name: role for role, names in _USUAL_NAMES.items() for name in names.split(", ")}
"""The system folder that each usual name, in lower case, stands for."""


def _within_reach(moment: datetime) -> datetime:
    if not 1899 <= moment.year <= 3000:
        raise ValueError("A date must be within the years 1900 to 2999.")
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_within_reach)]


class Extras(BaseModel):
    """The state that few archives hold, under the names of a message's fields. The folder settles what is None."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    outgoing: bool | None = None
    draft: bool | None = None
    tab: Literal["primary", "promotions", "social", "updates", "forums"] = "primary"
    focused: bool = True
    pinned: bool = False
    muted: bool = False
    importance: Literal["", "low", "normal", "high"] = ""
    flag_due: date | None = None
    flag_done: bool = False
    snoozed_until: Moment | None = None
    send_at: Moment | None = None
    came_from: str = ""


@dataclass(frozen=True)
class Item:
    """A message with its state. `folder` is the names from the top down, and empty where the archive has none."""

    letter: Letter
    received: datetime
    payloads: tuple[Payload, ...] = ()
    folder: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    read: bool = True
    starred: bool = False
    important: bool = False
    thread: str = ""
    """The archive's own id for the conversation, if it has one."""
    where: str = ""
    extras: Extras = field(default_factory=Extras)
    number: int = 0
    """In Mailyard's own export, the message's id, which tells two copies of a letter apart."""


@dataclass(frozen=True)
class Skipped:
    """An item, or a part of one, that could not be read."""

    where: str
    reason: str


@dataclass(frozen=True)
class Imported:
    """What came of a file of messages or filters. `duplicates` were there already."""

    imported: int = 0
    duplicates: int = 0
    skipped: tuple[Skipped, ...] = ()


def folder_of(names: list[str]) -> tuple[str, ...]:
    """A path whose top folder, if it is a usual one, goes by its role."""
    names = [name.strip() for name in names if name.strip()]
    return (ROLES.get(names[0].lower(), names[0]), *names[1:]) if names else ()
