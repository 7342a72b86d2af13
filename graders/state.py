"""A snapshot of an episode's rows, with its messages in the terms that checks use."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from webmail.formats.folding import fold
from webmail.formats.letter import Letter
from webmail.models import Content
from webmail.store.rows import Row, Tables
from webmail.store.statements import select_keys

LABEL = "label:"


def label_aspect(name: str) -> str:
    return LABEL + fold(name)


@dataclass(frozen=True)
class MessageState:
    """An aspect of a message is `folder`, `label:<folded name>`, or any other field of its row."""

    number: int
    row: Row
    folder: str
    labels: dict[str, str]
    """Each label's name, by its aspect."""

    def value(self, aspect: str) -> Any:
        if aspect.startswith(LABEL):
            return aspect in self.labels
        return fold(self.folder) if aspect == "folder" else self.row[aspect]


class State:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    @cached_property
    def messages(self) -> dict[int, MessageState]:
        folders, labels = self.tables["folder"], self.tables["label"]
        aspects = {number: label_aspect(label["name"]) for number, label in labels.items()}
        labelled: dict[int, dict[str, str]] = {}
        for row in self.tables["labelling"].values():
            # The world may have labelled mail with a label of the agent's, which a baseline doesn't have.
            if row["label"] in labels:
                labelled.setdefault(row["message"], {})[aspects[row["label"]]] = labels[row["label"]]["name"]
        return {
            number: MessageState(number, row, folders.get(row["folder"], {}).get("path", ""), labelled.get(number, {}))
            for number, row in self.tables["message"].items()
        }

    def mailbox_number(self, email: str | None = None) -> int | None:
        """The mailbox with this address, or the primary one."""
        for number, row in self.tables["mailbox"].items():
            if row["email"].lower() == email.lower() if email else row["kind"] == "primary":
                return number
        return None

    def addresses(self, mailbox: int) -> frozenset[str]:
        """Every address that means "me" in a mailbox."""
        return frozenset(row["email"].lower() for row in self._identities(mailbox))

    def signature(self, mailbox: int, author: str) -> str:
        """The signature of the address that a letter is from, or else that of the mailbox it was written in."""
        rows = (row for number in self.tables["mailbox"] for row in self._identities(number))
        signed = (row for row in rows if row["email"].lower() == author.lower() and row["signature"])
        return next(signed, self.tables["mailbox"][mailbox])["signature"]

    def _identities(self, mailbox: int) -> list[Row]:
        added = [row for row in self.tables["identity"].values() if row["mailbox"] == mailbox]
        return [self.tables["mailbox"][mailbox], *added]


class Letters:
    """Shared content, read when it is first asked for."""

    def __init__(self) -> None:
        self._letters: dict[int, Letter] = {}

    def load(self, keys: Iterable[int]) -> None:
        found = select_keys(
            Content, {key for key in keys if key not in self._letters}, defer=("words_body", "text_body")
        )
        self._letters.update({content.pk: content.letter for content in found})

    def __getitem__(self, key: int) -> Letter:
        self.load([key])
        return self._letters[key]
