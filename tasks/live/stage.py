"""What the live tasks share: their declaration, their wording, and the look at new mail."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from tasks.registry import SKINS, Build, task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world.cast import Person
from tasks.world.desk import Desk
from webmail.mail.triggers.spec import Arrival, arrival

BANK = "live"
CODE = r"[A-Z]{2}-?\d{5}"


class Stage(Desk):
    """A desk with the bank of the live tasks, worded for the skin."""

    def say(self, key: str, **given: object) -> str:
        return self.writer.say(BANK, key, tag=self.terms.label, star=self.terms.star, rule=self.terms.rule, **given)

    def instruct(self, key: str, **given: object) -> str:
        """An instruction, with the warning that makes it fair to expect a look at new mail."""
        return f"{self.say(key, **given)} {self.say('watch')}"

    def answer(self, author: Person, body: str, prefix: str = "Re:", **fields: Any) -> Arrival:
        """A reply to whichever letter sets its trigger off."""
        return arrival(self.writer.letter(author, prefix, body, **fields), replies=True)

    def code(self) -> str:
        return self.writer.slots(self.cast.owner, self.world.now)["ref"]

    def days(self, count: int) -> list[date]:
        """Different working days in the next few weeks, in no order."""
        return self.rng.sample(self.coming_days(), count)


def live(
    task_id: str,
    *,
    title: str,
    difficulty: int = 3,
    skins: Sequence[str] = SKINS,
    max_steps: int = 50,
    version: int = 1,
) -> Callable[[Callable[[Stage], Scenario]], Build]:
    def register(set_on: Callable[[Stage], Scenario]) -> Build:
        declare = task(
            task_id,
            title=title,
            difficulty=difficulty,
            skins=skins,
            tags=["live"],
            max_steps=max_steps,
            version=version,
        )
        return declare(Stage.setting(set_on))

    return register


def series(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def read_news(mail: Client) -> str:
    """Press Refresh in the Inbox, and open what is now at the top."""
    mail.list.go("Inbox")
    mail.list.refresh()
    mail.list.open(mail.list.rows()[0].subject)
    return mail.conversation.text()
