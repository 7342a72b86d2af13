"""A world under construction. Rows get their numbers last, mail by date, so that no id tells how it was made."""

import mimetypes
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from webmail.formats.folding import fold
from webmail.formats.letter import Address, Attachment, Letter, Payload
from webmail.mail.replies import references_of
from webmail.models import Content, Folder, Mailbox
from webmail.store.episodes import Seeding
from webmail.store.rows import Tables, state_models

ZONES = ("America/New_York", "America/Chicago", "America/Los_Angeles", "Europe/Berlin", "Europe/London", "Asia/Tokyo")
_TYPES = mimetypes.MimeTypes()


@dataclass(eq=False)
class Handle:
    """A row to be. Checks and other rows take a handle wherever they take a number."""

    values: dict[str, Any]
    number: int | None = None

    def __index__(self) -> int:
        if self.number is None:
            raise ValueError("A row has no number until its world is complete.")
        return self.number


class Box(Handle):
    @property
    def address(self) -> Address:
        return Address(self.values["email"], self.values["name"])


class Mail(Handle):
    def __init__(self, values: dict[str, Any], letter: Letter, box: Box, labels: Sequence[str]) -> None:
        super().__init__(values)
        self.letter, self.box, self.labels = letter, box, tuple(labels)

    @property
    def subject(self) -> str:
        return self.letter.subject

    @property
    def date(self) -> datetime:
        """When it came, which for real mail is not the date that its letter states."""
        return self.values["date"]

    @property
    def folder(self) -> str:
        return self.values["folder"].values["path"]


class World:
    """What a task builds on. All chance comes from `rng`, which is the same for a seed in every skin."""

    def __init__(self, rng: Random, seed: int, skin: str, options: dict[str, Any]) -> None:
        self.rng, self.seed, self.skin, self.options = rng, seed, skin, options
        self.split: str = options.get("split", "all")
        self.zone = ZoneInfo(ZONES[0] if self.canonical else rng.choice(ZONES))
        # A Tuesday, Wednesday or Thursday in October 2026, in office hours.
        day = 20 if self.canonical else rng.choice((6, 13, 20)) + rng.randrange(3)
        self.now = datetime(2026, 10, day, 10 if self.canonical else rng.randrange(10, 16), 30, tzinfo=self.zone)
        self.mail: list[Mail] = []
        self._rows: dict[str, list[Handle]] = {table: [] for table in state_models()}
        self._named: dict[tuple[str, Box | None, str], Handle] = {}
        self._payloads: dict[str, Payload] = {}
        self._primary: Box | None = None

    @property
    def canonical(self) -> bool:
        """Seed 0 is a task's canonical instance."""
        return self.seed == 0

    @property
    def mailbox(self) -> Box:
        if self._primary is None:
            raise ValueError("Call world.set_owner first.")
        return self._primary

    @property
    def me(self) -> Address:
        return self.mailbox.address

    def set_clock(self, now: datetime, zone: str | None = None) -> None:
        """A time without a zone is read in the world's."""
        self.zone = ZoneInfo(zone) if zone else self.zone
        self.now = now.astimezone(self.zone) if now.tzinfo else now.replace(tzinfo=self.zone)

    def ago(self, days: float = 0, hours: float = 0, minutes: float = 0) -> datetime:
        return self.now - timedelta(days=days, hours=hours, minutes=minutes)

    def set_owner(self, owner: Address, **fields: Any) -> Box:
        """Create the user's primary mailbox."""
        if self._primary:
            raise ValueError("This world already has an owner.")
        self._primary = self.add_mailbox(owner, kind=Mailbox.Kind.PRIMARY, **fields)
        return self._primary

    def add_mailbox(self, address: Address, kind: str = Mailbox.Kind.ACCOUNT, **fields: Any) -> Box:
        box = Box({"email": address.email, "name": address.name, "kind": str(kind), **fields})
        self._rows["mailbox"].append(box)
        for role in Folder.Role.values:
            self.add_folder(role, box)
        return box

    def set_view(self, settings: dict[str, Any]) -> None:
        """Change view settings in every mailbox that there is so far."""
        for box in self._rows["mailbox"] if settings else ():
            box.values["view"] = box.values.get("view", {}) | settings

    def add(self, table: str, **values: Any) -> Handle:
        """A row of any table, named as its model in lower case. Fields left out take their defaults."""
        self._rows[table].append(Handle(values))
        return self._rows[table][-1]

    def add_folder(self, path: str, box: Box | None = None) -> Handle:
        """The folder with this path, created with its parents if it is new."""
        box = box or self.mailbox
        if "/" in path:
            self.add_folder(path.rpartition("/")[0], box)
        return self._once("folder", box, path, mailbox=box, path=path)

    def add_label(self, name: str, color: str = "", box: Box | None = None) -> Handle:
        box = box or self.mailbox
        return self._once("label", box, name, mailbox=box, name=name, color=color)

    def add_contact(self, address: Address, box: Box | None = None, **fields: Any) -> Handle:
        box = box or self.mailbox
        return self._once("contact", box, address.email, mailbox=box, name=address.name, email=address.email, **fields)

    def add_rule(
        self, criteria: dict[str, Any], actions: dict[str, Any], box: Box | None = None, **fields: Any
    ) -> Handle:
        position = len(self._rows["rule"])
        return self.add(
            "rule", mailbox=box or self.mailbox, position=position, criteria=criteria, actions=actions, **fields
        )

    def add_file(self, path: str, content: str | bytes | Payload | None = None) -> Handle:
        """A file in Files, with its folders. Without content, a folder."""
        if "/" in path:
            self.add_file(path.rpartition("/")[0])
        payload = None if content is None else self.store(content)
        blob, size = (payload.hash, payload.size) if payload else (None, 0)
        return self._once("file", None, path, path=path, blob=blob, size=size, modified=self.ago(days=3, minutes=47))

    def store(self, content: str | bytes | Payload) -> Payload:
        if not isinstance(content, Payload):
            content = Payload(content.encode() if isinstance(content, str) else content)
        return self._payloads.setdefault(content.hash, content)

    def attachment(self, name: str, content: str | bytes | Payload, content_type: str = "") -> Attachment:
        payload = self.store(content)
        content_type = content_type or _TYPES.guess_type(name)[0] or "application/octet-stream"
        return Attachment(name, content_type, payload.size, payload.hash)

    def letter(
        self,
        author: Address,
        subject: str,
        text: str = "",
        *,
        date: datetime | None = None,
        to: Iterable[Address] | None = None,
        cc: Iterable[Address] = (),
        attachments: Iterable[Attachment] = (),
        headers: Iterable[tuple[str, str]] = (),
        answers: Letter | None = None,
        **fields: Any,
    ) -> Letter:
        """A letter that is in no mailbox yet, such as a probe. By default it is to the owner, and dated now."""
        if answers:
            fields |= {"in_reply_to": answers.message_id, "references": references_of(answers)}
        fields.setdefault("message_id", f"{self.rng.getrandbits(80):020x}@{author.domain}")
        return Letter(
            author,
            (date or self.now).replace(microsecond=0),
            subject,
            text,
            to=(self.me,) if to is None else tuple(to),
            cc=tuple(cc),
            attachments=tuple(attachments),
            headers=tuple(headers),
            **fields,
        )

    def add_mail(
        self,
        letter: Letter,
        folder: str = "Inbox",
        *,
        labels: Sequence[str] = (),
        after: Mail | None = None,
        box: Box | None = None,
        **state: Any,
    ) -> Mail:
        """Put a letter in a folder, in the conversation of `after` if given. `state` is fields of `Message`."""
        box = box or (after.box if after else self.mailbox)
        if folder in (Folder.Role.SENT, Folder.Role.DRAFTS):
            state = {"read": True, "outgoing": True, "draft": folder == Folder.Role.DRAFTS} | state
        values = {"mailbox": box, "folder": self.add_folder(folder, box), "date": letter.date, **state}
        mail = Mail(values, letter, box, labels)
        values["thread"] = after.values["thread"] if after else mail
        if after and values.get("outgoing"):
            values["parent"] = after
        for name in labels:
            self.add_label(name, box=box)
        self.mail.append(mail)
        return mail

    def seeding(self) -> Seeding:
        """Number every row, and give the world as plain data."""
        mail = sorted(self.mail, key=lambda message: (message.date, message.letter.message_id))
        for message in mail:
            message.values["content"] = Content.key_of(message.letter)
        labellings = [
            Handle({"message": message, "label": self.add_label(name, box=message.box)})
            for message in mail
            for name in message.labels
        ]
        rows = self._rows | {"message": list[Handle](mail), "labelling": labellings}
        for table, field in (("label", "name"), ("contact", "email"), ("file", "path"), ("folder", "path")):
            rows[table] = sorted(rows[table], key=lambda row, field=field: row.values[field])  # type: ignore[misc]
        for number, row in enumerate((row for table in sorted(rows) for row in rows[table]), start=1):
            row.number = number
        tables: Tables = {table: {int(row): _plain(row.values) for row in rows[table]} for table in rows}
        return Seeding(tables, [message.letter for message in mail], list(self._payloads.values()))

    def _once(self, table: str, box: Box | None, key: str, /, **values: Any) -> Handle:
        named = (table, box, fold(key))
        if named not in self._named:
            self._named[named] = self.add(table, **values)
        return self._named[named]


def _plain(value: Any) -> Any:
    if isinstance(value, Handle):
        return int(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
