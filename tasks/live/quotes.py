"""Quotes come in one at a time, and the best can't be known before the last."""

import re
from typing import Any

from graders.checks.marks import marked
from tasks.hands import Hands
from tasks.live.stage import BANK, Stage, live, series
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world.builder import Mail
from tasks.world.cast import Person
from tasks.world.wording import bank
from webmail.formats.letter import Letter
from webmail.mail.triggers.spec import Arrival, Did, Trigger, arrival

LABELS = ("Bids", "Tender", "To compare", "Shortlist", "Sourcing", "Price check")


@live("live-quotes", title="Wait for every quote, and pick the cheapest")
def quotes(stage: Stage) -> Scenario:
    world, cast, rng = stage.world, stage.cast, stage.rng
    goods, other = rng.sample(bank("slots")["goods"], 2)
    label = stage.name(LABELS)
    stage.reserve(goods)
    world.add_label(label)
    companies = [cast.company() for _ in range(rng.randint(3, 4))]
    vendors = [cast.person(company) for company in companies]

    # The best total has dearer goods than the runner-up, so delivery decides.
    base = rng.randrange(900, 4000, 10)
    costs = [(base, rng.randrange(20, 60, 5)), (base - rng.randrange(10, 50, 5), rng.randrange(130, 200, 5))]
    costs += [(base + rng.randrange(70, 300, 5), rng.randrange(10, 90, 5)) for _ in vendors[2:]]
    rng.shuffle(costs)
    letters = [_quote(stage, vendor, goods, *cost) for vendor, cost in zip(vendors, costs, strict=True)]
    first, later = world.add_mail(letters[0]), [arrival(letter) for letter in letters[1:]]
    offers: list[Mail | Arrival] = [first, *later]
    best = offers[costs.index(min(costs, key=sum))]
    for vendor in vendors:
        world.add_mail(_quote(stage, vendor, other, rng.randrange(300, 4000, 10), rng.randrange(20, 200, 5)))

    def as_they_come(hands: Hands) -> None:
        for offer in offers:
            hands.do("add_label", messages=[offer], label=label)
        hands.do("star", messages=[best])

    def after_waiting(hands: Hands) -> None:
        for _ in later:
            hands.do("refresh")
        hands.do("star", messages=[best])
        hands.do("add_label", messages=offers, label=label)

    def solve(mail: Client) -> None:
        for _ in later:
            mail.list.refresh()
        totals: dict[str, int] = {}
        for subject in [row.subject for row in mail.list.rows() if goods in row.subject]:
            mail.list.open(subject)
            amounts = re.findall(r"\$([\d,]*\d)", mail.conversation.text())
            totals[subject] = sum(int(amount.replace(",", "")) for amount in amounts)
            mail.list.go("Inbox")
        mail.list.label(label, *totals)
        mail.list.star(min(totals, key=totals.__getitem__))

    names = sorted(company.name for company in companies)
    return Scenario(
        stage.instruct("quote_jobs", vendors=series(names), goods=goods, label=label),
        [marked("all quotes", 0.5, offers, labels=[label]), marked("the cheapest", 0.5, [best], starred=True)],
        solve=solve,
        routes=[as_they_come, after_waiting],
        implied=["position"],
        triggers=[
            Trigger(name=f"quote {index}", when=[Did()], after=[f"quote {index - 1}"] if index else [], then=[offer])
            for index, offer in enumerate(later)
        ],
    )


def _quote(stage: Stage, vendor: Person, goods: str, price: int, delivery: int) -> Letter:
    amounts: dict[str, Any] = {"price": f"${price:,}", "delivery": f"${delivery}"}
    note = stage.writer.note(BANK, "quotes", stage.writer.moment(0, 1), vendor, goods=goods, **amounts)
    return stage.writer.letter_of(note)
