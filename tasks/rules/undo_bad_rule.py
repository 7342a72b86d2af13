"""Put back what a careless rule moved in three accounts, and narrow the rule."""

import re
from typing import TYPE_CHECKING

from tasks.hands import Hands
from tasks.registry import task
from tasks.rules.mess import HEADER, Mess, by_home, home_of, make_mess
from tasks.rules.specs import rule, when
from tasks.scenario import Scenario
from tasks.world import dates
from tasks.world.builder import World

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage


@task(
    "undo-bad-rule",
    title="Undo a bad rule's work in three accounts",
    difficulty=4,
    skins=["outlook"],
    tags=["core"],
    max_steps=400,
)
def undo_bad_rule(world: World) -> Scenario:
    mess = make_mess(world)

    def solve(mail: "OutlookPage") -> None:
        for account in mess.accounts:
            mail.folders.open(account.bin, account.email)
            for victim in account.victims:
                mail.list.open(victim.subject)
                (home,) = re.findall(rf"^{HEADER}: (.+)$", mail.conversation.original(), re.MULTILINE)
                mail.list.move_to(home.strip())
        for account in mess.accounts:
            mail.rules.open(account.email)
            mail.rules.edit(mess.name, conditions=[("Sender address includes", f"{mess.sender}@")])

    return Scenario(
        f'On {dates.spell(mess.since, "{day} {month} {year}")} I gave each of my three accounts a rule "{mess.name}". '
        f"It was meant for mail from {mess.sender}@ addresses, but it has been moving good mail to Deleted Items or "
        "Archive too. The three differ, so see what each one matches before you change it. Please move every message "
        f"that its account's rule caught to the folder of that account named in its {HEADER} header (More actions > "
        f"View > View message details), except those from {mess.sender}@ addresses, which stay where they are. So "
        "does mail received before that day, and mail that the rule doesn't match: I put that away myself. Then make "
        f'"Sender address includes" {mess.sender}@ the only condition of each rule, and keep its action.',
        mess.checks(world),
        solve=solve,
        routes=[lambda hands: _mail_first(hands, mess), lambda hands: _rules_first(hands, mess)],
    )


def _mail_first(hands: Hands, mess: Mess) -> None:
    for account in mess.accounts:
        for home, messages in by_home(account.victims).items():
            hands.do("move", messages=messages, folder=home)
    for account in mess.accounts:
        narrow = rule(mess.name, when("sender_contains", f"{mess.sender}@"), folder=account.bin, stop=True)
        hands.do("save_rule", rule=account.rule, **narrow)


def _rules_first(hands: Hands, mess: Mess) -> None:
    """Each rule is deleted and made anew, and its victims go home one by one, by way of the Inbox."""
    for account in reversed(mess.accounts):
        narrow = rule(mess.name, when("sender_contains", f"{mess.sender.title()}@"), folder=account.bin)
        hands.do("delete_rule", rules=[account.rule])
        hands.do("save_rule", mailbox=account.email, **narrow)
        hands.do("move", messages=account.victims, folder="Inbox")
        for mail in account.victims:
            hands.do("mark_read", messages=[mail])
            if home_of(mail) != "Inbox":
                hands.do("move", messages=[mail], folder=home_of(mail))
