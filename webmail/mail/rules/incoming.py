"""A filter from a file, in our own terms and ready to be saved."""

from dataclasses import dataclass

from webmail.mail.rules.spec import Actions, Criteria


@dataclass(frozen=True)
class Incoming:
    """It acts on mail that meets any one of its `alternatives`, and is saved as one rule for each."""

    alternatives: list[Criteria]
    actions: Actions
    name: str = ""
    enabled: bool = True
    stop: bool = False
