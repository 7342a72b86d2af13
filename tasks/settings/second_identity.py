"""Add an account by its server settings, give it a second address and a rule, and answer a customer from there."""

import re
from typing import TYPE_CHECKING, Any

from graders.checks.accounts import AccountAdded, IdentityAdded
from graders.checks.base import Allow
from graders.checks.rules import Probe, RulesWork, probe
from graders.checks.sending import Wanted, Wrote
from graders.values import code
from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.rules.specs import when
from tasks.scenario import Scenario
from tasks.screen import Client, reply
from tasks.settings.shop import Desk, Job, add_mail, draw_job
from tasks.world.background import lived_in
from tasks.world.builder import World
from tasks.world.cast import Cast
from tasks.world.skins import filed_under
from tasks.world.writer import Writer
from webmail.formats.letter import Address, Letter

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage


SETTINGS_FILE = "account.txt"
TRACKING = r"TR-?\d{7}"


@task(
    "second-identity",
    title="Add an account and answer from its second address",
    difficulty=4,
    skins=["gmail", "outlook"],
    tags=["core"],
    max_steps=120,
)
def second_identity(world: World) -> Scenario:
    writer = Writer(Cast(world))
    job = draw_job(writer)
    box = world.add_mailbox(job.account, full_access=False, send_as=False)
    world.add("server", mailbox=box, **job.server)
    world.add_file(SETTINGS_FILE, job.sheet())
    desk = add_mail(writer, job, box)
    lived_in(writer, inbox=12, archived=10, avoid=["tracking"])

    outlook, account, alias = world.skin == "outlook", job.account.email, job.alias.email
    does = filed_under(world.skin, job.folder)
    wanted = Wanted(
        to=[desk.question.letter.author.email],
        parent=desk.question,
        author=alias,
        values=[code("tracking number", desk.tracking, TRACKING)],
    )
    identity = {"mailbox": account, "email": alias, "display_name": job.alias.name, "signature": job.signature}
    return Scenario(
        _instruction(job, outlook),
        [
            AccountAdded(name="account", weight=0.3, email=account),
            IdentityAdded(name="identity and signature", weight=0.2, **identity),
            RulesWork(name="rule", weight=0.2, mailbox=account, probes=_probes(writer.cast, job, does)),
            Wrote(name="reply", weight=0.3, letters=[wanted]),
        ],
        allowed=[Allow(table="message", rows=list(desk.fileable), aspects=["folder", "label"])],
        solve=lambda mail: _in_outlook(mail, job, desk) if outlook else _in_gmail(mail, job, desk),
        routes=[lambda hands: _rule_first(hands, job, desk), lambda hands: _reply_first(hands, job, desk)],
    )


def _instruction(job: Job, outlook: bool) -> str:
    account, alias = job.account.email, job.alias.email
    rule = (
        f'a rule that moves mail sent to {alias} to a new top-level folder "{job.folder}"'
        if outlook
        else f'a filter so that mail sent to {alias} skips the Inbox and gets a new label "{job.folder}"'
    )
    return (
        f"I am taking over the mail of {job.shop.name}. Please add the account {account} in Settings, with the server "
        f"settings in {SETTINGS_FILE}, which is in Files. Let that account also send as {alias}, under the name "
        f'"{job.alias.name}" and with the signature given in the file; {account} stays its default address. In that '
        f"account, make {rule}. Mail that is already there may stay where it is. Last, one customer who wrote to "
        f"{alias} is still waiting for a tracking number. Find it in the warehouse's notices, and reply with it "
        f"from {alias}."
    )


def _probes(cast: Cast, job: Job, does: dict[str, Any]) -> list[Probe]:
    alias, account = job.alias, job.account
    namesake = cast.person(cast.companies[0], local=alias.email.partition("@")[0]).address

    def letter(subject: str, *to: Address, text: str = "See below.", author: Address | None = None) -> Letter:
        return cast.world.letter(author or cast.person().address, subject, text, to=to)

    return [
        probe(letter("Order 52210", Address(alias.email)), f"a new customer's order, to {alias.email}", **does),
        probe(letter("A question", account, alias), "mail to both addresses", **does),
        probe(letter(f"{job.folder}: order 52211", account), f"mail about an order, to {account.email}"),
        probe(letter("Addresses", account, text=f"Is {alias.email} yours too?"), "mail that only mentions the address"),
        probe(letter("Confirmation", account, author=namesake), f"mail from {namesake.email}"),
    ]


def _set_up(mail: Client, job: Job) -> None:
    settings, _, signature = mail.files.read(SETTINGS_FILE).partition(f"Signature for {job.alias.email}:")
    mail.files.close()
    mail.accounts.describe(dict(re.findall(r"^(.+): (\S+)$", settings, re.MULTILINE)))
    mail.accounts.add()
    mail.accounts.add_identity(job.account.email, job.alias.email, job.alias.name, signature.strip())


def _answer(mail: Client, desk: Desk, tracking: str) -> None:
    mail.list.open(desk.question.subject)
    reply(mail, f"Your parcel is on its way. Its tracking number is {tracking}.")


def _look_up(mail: Client, desk: Desk) -> str:
    mail.list.open(desk.notice.subject)
    return str(re.findall(TRACKING, mail.conversation.text())[0])


def _in_gmail(mail: "GmailPage", job: Job, desk: Desk) -> None:
    _set_up(mail, job)
    mail.accounts.switch(job.account.email)
    tracking = _look_up(mail, desk)
    mail.list.go("Inbox")
    _answer(mail, desk, tracking)
    mail.filters.describe(to=job.alias.email)
    mail.filters.proceed()
    mail.filters.choose_actions(archive=True, label=job.folder)
    mail.filters.save()


def _in_outlook(mail: "OutlookPage", job: Job, desk: Desk) -> None:
    _set_up(mail, job)
    mail.rules.open(job.account.email)
    mail.rules.create(job.folder, [("To", job.alias.email)], [("Move to", job.folder)])
    mail.rules.close()
    mail.folders.open("Inbox", job.account.email)
    _answer(mail, desk, _look_up(mail, desk))


def _save_rule(hands: Hands, job: Job, criteria: dict[str, Any], apply: bool = False) -> None:
    account = job.account.email
    if hands.episode.skin == "outlook":
        hands.do("create_folder", mailbox=account, path=job.folder)
        filing: dict[str, Any] = {"name": job.folder, "actions": {"folder": job.folder}}
    else:
        filing = {"actions": {"folder": "Archive", "labels": [job.folder]}}
    hands.do("save_rule", mailbox=account, criteria=criteria, apply=apply, **filing)


def _rule_first(hands: Hands, job: Job, desk: Desk) -> None:
    account, alias, outlook = job.account.email, job.alias.email, hands.episode.skin == "outlook"
    hands.do("add_account", email=account, **job.server)
    hands.do("add_identity", mailbox=account, email=alias, name=job.alias.name, signature=job.signature)
    _save_rule(hands, job, {"conditions": [when("to", alias)]} if outlook else {"to": alias})
    hands.do("send", parent=desk.question, text=f"Your tracking number is {desk.tracking}.", **{"from": alias})


def _reply_first(hands: Hands, job: Job, desk: Desk) -> None:
    """The identity is completed afterwards, and an equivalent rule files the mail that is already there too."""
    account, alias, outlook = job.account.email, job.alias.email, hands.episode.skin == "outlook"
    hands.do("add_account", email=account, **job.server)
    hands.do("add_identity", mailbox=account, email=alias)
    hands.do("edit_identity", mailbox=account, email=alias, name=job.alias.name, signature=job.signature)
    hands.do("mark_read", messages=[desk.notice, desk.question])
    text = f"Hello,\n\nSorry for the wait. Tracking: {desk.tracking.lower().replace('-', '')}\n\n{job.signature}"
    toolbar.draft_and_send(hands, parent=desk.question, text=text)
    criteria: dict[str, Any] = (
        {"conditions": [when("recipient_contains", alias)]} if outlook else {"query": f"to:{alias}"}
    )
    _save_rule(hands, job, criteria, apply=True)
