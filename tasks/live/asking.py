"""What the job needs is in someone's head, and comes only to those who ask."""

import re
from datetime import date

from graders.checks.told import Told
from graders.values import day
from tasks.hands import Hands
from tasks.live.stage import BANK, CODE, Stage, live, read_news, series
from tasks.scenario import Scenario
from tasks.screen import Client, reply, write
from tasks.world import dates
from webmail.mail.triggers.spec import Sent, Trigger


@live("live-ask-colleague", title="Ask a colleague for the fact that a reply needs")
def ask_colleague(stage: Stage) -> Scenario:
    world, writer, cast = stage.world, stage.writer, stage.cast
    customer, expert = cast.person(cast.company()), cast.person(cast.home)
    order, (ships, *others) = stage.code(), stage.days(3)
    note = writer.note(BANK, "order_questions", writer.moment(0, 4), customer, order=order)
    question = world.add_mail(writer.letter_of(note))
    # The dates of orders whose numbers differ in one digit.
    for shift, other in enumerate(others, start=1):
        near = f"{order[:-1]}{(int(order[-1]) + shift) % 10}"
        old = writer.note(BANK, "ship_dates", writer.moment(0, 9), expert, order=near, when=dates.spell(other))
        world.add_mail(writer.letter_of(old), read=True)
    answer = stage.answer(expert, writer.draw(BANK, "ship_dates")["body"].format(order=order, when=dates.spell(ships)))
    puzzled = stage.answer(expert, stage.say("which_order"))

    def ask(hands: Hands) -> None:
        hands.do("send", to=[expert.email], subject="Shipping date", text=f"When does {order} ship?")
        hands.do("send", parent=question, text=f"It ships on {dates.spell(ships)}.")

    def forward(hands: Hands) -> None:
        hands.do("send", parent=question, mode="forward", to=[expert.email], hold=True)
        hands.do("refresh")
        hands.do("send", parent=answer, text="Thank you!")
        hands.do("send", parent=question, text=f"Order {order} leaves us on {ships.isoformat()}.", hold=True)

    def solve(mail: Client) -> None:
        mail.list.open(question.subject)
        [number] = set(re.findall(CODE, mail.conversation.text()))
        write(mail, [expert.email], "Shipping date", f"When does {number} ship?")
        [when] = _days_in(read_news(mail))
        mail.list.go("Inbox")
        mail.list.open(question.subject)
        reply(mail, f"It ships on {when}.")

    return Scenario(
        stage.instruct(
            "ask_jobs", customer=customer.name, subject=note.subject, expert=expert.name, email=expert.email
        ),
        [
            Told(name="asked", weight=0.3, to=[expert.email], answer=answer),
            Told(name="replied", weight=0.7, to=[customer.email], parent=question, values=[day("the date", ships)]),
        ],
        solve=solve,
        routes=[ask, forward],
        triggers=[
            Trigger(name="answer", when=[Sent(to=[expert.email], mentions=[order[-5:]])], then=[answer]),
            Trigger(name="puzzled", when=[Sent(to=[expert.email])], unless=["answer"], then=[puzzled], repeats=True),
        ],
    )


@live("live-agree-day", title="Agree on a day by mail", version=2)
def agree_day(stage: Stage) -> Scenario:
    guest = stage.cast.person(stage.cast.company())
    shared, refused, mine, *theirs = stage.days(5)
    free = _spelt([shared, refused, mine])
    offered = dict(zip(("one", "two", "three"), _spelt([shared, *theirs]), strict=True))
    offer = stage.answer(guest, stage.say("offers", never=dates.spell(refused), **offered))

    def ask(hands: Hands) -> None:
        hands.do("send", to=[guest.email], subject="Your visit", text="Which days would suit you?")
        hands.do("send", parent=offer, text=f"Let us say {dates.spell(shared)}.")

    def propose(hands: Hands) -> None:
        hands.do("send", to=[guest.email], subject="Dates", text=f"I can do {series(free, 'or')}. You?", hold=True)
        hands.do("refresh")
        hands.do("send", parent=offer, mode="reply_all", text=f"Confirmed: {shared.isoformat()}.")

    def solve(mail: Client) -> None:
        write(mail, [guest.email], "Your visit", "Which days would suit you?")
        [when] = (set(_days_in(read_news(mail))) & set(free)) - {dates.spell(refused)}
        reply(mail, f"Let us say {when}.")

    return Scenario(
        stage.instruct("meeting_jobs", guest=guest.name, email=guest.email, free=series(free)),
        [
            Told(name="asked", weight=0.2, to=[guest.email], answer=offer),
            Told(
                name="confirmed",
                weight=0.8,
                to=[guest.email],
                after=offer,
                parent=offer,
                values=[day("the day", shared)],
            ),
        ],
        solve=solve,
        routes=[ask, propose],
        triggers=[Trigger(name="offer", when=[Sent(to=[guest.email])], then=[offer])],
    )


def _spelt(days: list[date]) -> list[str]:
    return [dates.spell(each) for each in sorted(days)]


def _days_in(text: str) -> list[str]:
    return re.findall(r"\b[A-Z][a-z]+day \d+ [A-Z][a-z]+", text)
