"""The outbox. Nothing leaves the process: sent mail is kept here, and goes on only to this episode's mailboxes."""

from dataclasses import replace
from functools import partial

from webmail.formats.letter import Letter
from webmail.mail.delivery import mailboxes_for, receive
from webmail.models import Mailbox, Outgoing
from webmail.store.registry import before_each_step
from webmail.store.shared import store_letters
from webmail.store.statements import IN_BLOCK, select
from webmail.store.work import WORLD, Work

MAX_HOPS = 8
HOPS_HEADER = "X-Hop-Count"


def new_message_id(work: Work, mailbox: Mailbox) -> str:
    return f"{work.now:%Y%m%d%H%M%S}.{work.episode.entries}.{work.episode.next_number}@{mailbox.address.domain}"


def post(work: Work, mailbox: Mailbox, letter: Letter, *, message: int | None = None, hold: bool = False) -> None:
    """Send a letter that the user wrote. A held one can be undone until the next operation."""
    _post(work, Outgoing(mailbox=mailbox, message=message, held=hold), letter, [to.email for to in letter.recipients])


def post_automatic(work: Work, mailbox: Mailbox, letter: Letter, *, because: Letter, recipients: list[str]) -> None:
    """Send what a rule or an automatic reply made of `because`. Counting hops brings any loop of them to rest."""
    counted = because.header(HOPS_HEADER)
    hops = 1 + (int(counted) if counted.isdecimal() and len(counted) < 9 else 0)
    if hops <= MAX_HOPS:
        headers = (*(header for header in letter.headers if header[0] != HOPS_HEADER), (HOPS_HEADER, str(hops)))
        letter = replace(letter, headers=headers, raw="", raw_size=0)
        _post(work, Outgoing(mailbox=mailbox, automatic=True), letter, recipients)


def _post(work: Work, outgoing: Outgoing, letter: Letter, recipients: list[str]) -> None:
    [outgoing.content] = store_letters([letter])
    outgoing.recipients = list(dict.fromkeys(email.lower() for email in recipients))
    outgoing.date = work.now
    work.create(outgoing)
    if not outgoing.held:
        _hand_over(outgoing, work)


def _hand_over(outgoing: Outgoing, work: Work) -> None:
    work.update([outgoing], held=False)
    letter = replace(outgoing.content.letter, bcc=())
    for mailbox in mailboxes_for(work, outgoing.recipients):
        work.then("receive", partial(receive, mailbox=mailbox, letter=letter), by=WORLD, mailbox=mailbox.email)


@before_each_step
def release_held(work: Work) -> None:
    if work.op != "undo" or work.args["step"] != work.episode.step:
        for outgoing in select(Outgoing, f"{IN_BLOCK} AND held", work.episode.key_range):
            work.then("release", partial(_hand_over, outgoing), by="outbox", outgoing=outgoing.number)
