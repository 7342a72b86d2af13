"""What the live tasks share: their declaration, their wording, and the steps of their solutions."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import wraps
from typing import TYPE_CHECKING, Any

from tasks.registry import Build, task
from tasks.scenario import Scenario
from tasks.world.builder import World
from tasks.world.cast import Person
from tasks.world.desk import Desk
from tasks.world.writer import SATURDAY
from webmail.mail.triggers.spec import Arrival, arrival

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage

    Client = GmailPage | OutlookPage

BANK = "live"
CODE = r"[A-Z]{2}-?\d{5}"
TERMS = {
    "gmail": {"tag": "label", "star": "star", "rule": "filter", "leaves": "skips the Inbox"},
    "outlook": {"tag": "category", "star": "flag", "rule": "rule", "leaves": "moves to Archive"},
}


class Stage(Desk):
    """A desk with the bank of the live tasks, worded for the skin."""

    def say(self, key: str, **given: object) -> str:
        slots = self.writer.slots(self.cast.owner, self.world.now, **TERMS[self.world.skin], **given)
        return slots.fill(self.writer.draw(BANK, key))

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
        days = (self.world.now.date() + timedelta(days=offset) for offset in range(3, 26))
        return self.rng.sample([day for day in days if day.weekday() < SATURDAY], count)


def live(
    task_id: str, *, title: str, difficulty: int = 3, skins: Sequence[str] = ("gmail", "outlook"), max_steps: int = 50
) -> Callable[[Callable[[Stage], Scenario]], Build]:
    def register(set_on: Callable[[Stage], Scenario]) -> Build:
        @wraps(set_on)
        def build(world: World) -> Scenario:
            stage = Stage(world)
            scenario = set_on(stage)
            stage.fill()
            return scenario

        return task(task_id, title=title, difficulty=difficulty, skins=skins, tags=["live"], max_steps=max_steps)(build)

    return register


def series(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def write(mail: "Client", to: Sequence[str], subject: str, text: str) -> None:
    mail.compose.open()
    mail.compose.address(*to)
    mail.compose.subject.fill(subject)
    mail.compose.write(text)
    mail.compose.send()


def reply(mail: "Client", text: str) -> None:
    """Answer the message that is open."""
    mail.conversation.reply()
    mail.compose.write(text)
    mail.compose.send()


def read_news(mail: "Client") -> str:
    """Press Refresh in the Inbox, and open what is now at the top."""
    mail.list.go("Inbox")
    mail.list.refresh()
    mail.list.open(mail.list.rows()[0].subject)
    return mail.conversation.text()
