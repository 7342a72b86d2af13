"""What `Template.triggers` holds. It is a stored format."""

import json
import operator
import zlib
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, model_validator

from webmail.formats.letter import Letter
from webmail.models.keys import BLOCK_SIZE
from webmail.store.perform import find_operation

# Until a world is complete its rows have no numbers, only handles that will give them.
_NUMBERED = PlainSerializer(lambda value: json.loads(json.dumps(value, default=operator.index)))


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Did(_Stored):
    """The user performs one of `ops`, or without them any operation."""

    kind: Literal["did"] = "did"
    ops: list[str] = []

    @model_validator(mode="after")
    def _names_operations(self) -> Self:
        for name in self.ops:
            find_operation(name)
        return self


class Changed(_Stored):
    """The user does more to one of the starting `messages` than to read it."""

    kind: Literal["changed"] = "changed"
    messages: Annotated[list[Any], _NUMBERED]


class Sent(_Stored):
    """A letter of the user's goes out to one of `to`, or without them to anyone.

    Its subject or text, quotes included, must hold all of `mentions`, whatever their case and punctuation.
    """

    kind: Literal["sent"] = "sent"
    to: list[str] = []
    mentions: list[str] = []


class Bounce(_Stored):
    """Why a letter was not delivered to `recipient`: a status such as `5.1.1`, and the remote server's reply."""

    recipient: str
    status: str
    diagnostic: str


class Arrival(_Stored):
    """New mail, dated when it comes. Checks and routes take an arrival wherever they take a message.

    With `replies` it answers the letter that set the trigger off, in that letter's conversation: its own subject is
    then only the prefix, such as `Re:`. With `bounce` it is a delivery status notification about that letter.
    """

    kind: Literal["arrival"] = "arrival"
    letter: dict[str, Any]
    mailbox: str | None = None
    replies: bool = False
    bounce: Bounce | None = None

    def __index__(self) -> int:
        """Its alias. A number kept free for it would show in the ids of other mail, so it gets one as it comes."""
        return BLOCK_SIZE // 2 + zlib.crc32(self.letter["message_id"].encode()) // 2

    @property
    def subject(self) -> str:
        return self.letter["subject"]


class Act(_Stored):
    """Someone else performs an operation, on rows that were there at the start. If it is refused, nothing happens."""

    kind: Literal["act"] = "act"
    op: str
    args: Annotated[dict[str, Any], _NUMBERED] = {}


class Trigger(_Stored):
    """It fires once any of `when` holds, all of `after` fired in earlier steps, and none of `unless` has fired."""

    name: str
    when: list[Annotated[Did | Changed | Sent, Field(discriminator="kind")]] = Field(min_length=1)
    then: list[Annotated[Arrival | Act, Field(discriminator="kind")]] = Field(min_length=1)
    after: list[str] = []
    unless: list[str] = []
    repeats: bool = False

    @model_validator(mode="after")
    def _has_a_letter_to_answer(self) -> Self:
        answers = any(isinstance(effect, Arrival) and (effect.replies or effect.bounce) for effect in self.then)
        if answers and not all(isinstance(cue, Sent) for cue in self.when):
            raise ValueError(f"The trigger {self.name!r} answers a letter, so only Sent can set it off.")
        return self


REFRESH = Did.model_construct(ops=["refresh"])


def arrival(letter: Letter, **fields: Any) -> Arrival:
    return Arrival(letter=letter.to_json(), **fields)


def dump_triggers(triggers: Sequence[Trigger]) -> list[dict[str, Any]]:
    stored = [trigger.model_dump(mode="json") for trigger in triggers]
    load_triggers(stored)
    return stored


def load_triggers(stored: Sequence[dict[str, Any]]) -> list[Trigger]:
    """Raises `ValueError` or `Refused` for triggers that could not work as they are written."""
    triggers = [Trigger.model_validate(data) for data in stored]
    names = [trigger.name for trigger in triggers]
    for trigger in triggers:
        if names.count(trigger.name) > 1:
            raise ValueError(f"Two triggers are called {trigger.name!r}.")
        if unknown := sorted({*trigger.after, *trigger.unless} - set(names)):
            raise ValueError(f"The trigger {trigger.name!r} names {unknown[0]!r}, and there is no such trigger.")
        for effect in trigger.then:
            if isinstance(effect, Act):
                find_operation(effect.op).parse(effect.args)
            else:
                Letter.from_json(effect.letter)
    return triggers
