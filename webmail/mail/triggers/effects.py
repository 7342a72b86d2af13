"""What a trigger does. The user may have deleted what it needs, and their operation must not fail for that."""

from dataclasses import replace
from functools import partial

from django.db import transaction

from webmail.errors import Refused
from webmail.formats.bounces import build_bounce
from webmail.formats.eml import parse_eml
from webmail.formats.letter import Letter
from webmail.mail.access import open_mailbox
from webmail.mail.delivery import receive
from webmail.mail.replies import references_of
from webmail.mail.threading import base_subject
from webmail.mail.triggers.aliases import ARRIVE
from webmail.mail.triggers.spec import Act, Arrival, Trigger
from webmail.store.perform import find_operation
from webmail.store.shared import store_payloads
from webmail.store.work import WORLD, Work


def queue_effects(work: Work, trigger: Trigger, sent: Letter | None) -> None:
    """`sent` is the letter that set the trigger off, if one did."""
    for effect in trigger.then:
        name, args = (effect.op, effect.args) if isinstance(effect, Act) else (ARRIVE, {"alias": int(effect)})
        action = partial(_attempt, effect=effect, sent=sent, repeats=trigger.repeats)
        work.then(name, action, by=WORLD, trigger=trigger.name, **args)


def _attempt(work: Work, effect: Arrival | Act, sent: Letter | None, repeats: bool) -> None:
    queued = len(work.queue)
    try:
        with transaction.atomic():
            if isinstance(effect, Act):
                _act(work, effect)
            else:
                letter = _letter(work, effect, sent, repeats)
                work.args["message"] = receive(work, open_mailbox(work, effect.mailbox), letter).number
    except Refused as refusal:
        work.changes.clear()
        while len(work.queue) > queued:
            work.queue.pop()
        work.args["refused"] = str(refusal)


def _act(work: Work, act: Act) -> None:
    operation = find_operation(act.op)
    args = operation.parse(act.args)
    work.prepared = operation.prepare(work.episode, **dict(args)) if operation.prepare else None
    operation.run(work, args)


def _letter(work: Work, arrival: Arrival, sent: Letter | None, repeats: bool) -> Letter:
    letter = replace(Letter.from_json(arrival.letter), date=work.episode.local_now)
    if repeats:
        letter = replace(letter, message_id=f"{work.number}.{letter.message_id}")
    if sent and (arrival.replies or arrival.bounce):
        letter = replace(letter, in_reply_to=sent.message_id, references=references_of(sent))
    if sent and arrival.replies:
        letter = replace(letter, subject=f"{letter.subject} {base_subject(sent.subject)}".strip())
    if sent and arrival.bounce:
        raw = build_bounce(letter, replace(sent, bcc=()), **dict(arrival.bounce))
        letter, payloads = parse_eml(raw, fallback_date=work.now)
        store_payloads(payloads)
    return letter
