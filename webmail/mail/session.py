"""Operations on the episode as a whole."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from webmail.errors import Refused
from webmail.mail.access import open_mailbox
from webmail.store.registry import operation
from webmail.store.work import Work

MAX_ANSWER = 100_000
_LAST_YEAR = 2999


@operation(ticks=False, undoable=False)
def refresh(work: Work) -> None:
    """Check for new mail. Like any operation, it releases a send that could still be undone."""


@operation(ticks=False, undoable=False)
def set_view(work: Work, settings: dict[str, str | int | bool | list[str]], mailbox: str | None = None) -> None:
    """Change view settings, such as the page size."""
    box = open_mailbox(work, mailbox)
    work.update([box], view=box.view | settings)


@operation(ticks=False, undoable=False, world_only=True)
def advance_clock(work: Work, seconds: Annotated[int, Field(ge=0, le=10**10)]) -> None:
    """Move the episode's clock forward."""
    work.episode.now += timedelta(seconds=seconds)
    if work.now.year > _LAST_YEAR:
        raise Refused(f"The clock can't pass the year {_LAST_YEAR}.")


@operation(ticks=False, undoable=False)
def finish(work: Work, answer: Annotated[str, Field(max_length=MAX_ANSWER)] = "") -> None:
    """End the episode, with an answer if its task asks a question. Later changes are refused."""
    work.episode.finished, work.episode.answer = True, answer
