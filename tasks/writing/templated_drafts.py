"""Draft replies from a template, with values looked up in a CSV file, and send nothing."""

import csv
import io
from dataclasses import dataclass
from datetime import date

from graders.checks.base import Check
from graders.checks.keep import NothingSent
from graders.checks.sending import Wanted, Wrote
from graders.values import code, day, phrase
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world import dates
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Person
from tasks.world.furnishing import furnish
from tasks.world.skins import TERMS
from tasks.world.wording import bank
from tasks.world.writer import Writer
from webmail.models.mailbox import LABEL_COLORS

BANK = "shipping"
TEMPLATE_FILE = "templates/shipping_reply.txt"
ORDERS_FILE = "fixtures/orders.csv"
LABELS = ("Shipping question", "Where is my order", "Delivery query", "Needs ETA")
ORDER_ID = r"(?:[A-Z]{2}-?)?\d{5}"
DAYS = (0, 6)


@dataclass(frozen=True)
class Order:
    id: str
    customer: Person
    item: str
    ordered: date
    eta: date


@dataclass(frozen=True)
class Desk:
    label: str
    template: str
    orders: list[Order]
    questions: dict[Mail, Order]

    def csv(self) -> str:
        text = io.StringIO()
        rows = [(o.id, o.customer.name, o.customer.email, o.item, o.ordered, o.eta) for o in self.orders]
        csv.writer(text).writerows([("order_id", "name", "email", "item", "ordered", "eta"), *sorted(rows)])
        return text.getvalue()

    def answer(self, order: Order, **values: object) -> str:
        """The template filled in for an order, with `values` in place of its own."""
        return self.template.format(**{"name": order.customer.name, "order_id": order.id, "eta": order.eta} | values)

    def wanted(self) -> list[Wanted]:
        names = [order.customer.name for order in self.orders]
        return [
            Wanted(
                to=[order.customer.email],
                parent=mail,
                draft=True,
                template=self.template,
                values=[
                    phrase("name", order.customer.name, rivals=names),
                    code("order_id", order.id, ORDER_ID),
                    day("eta", order.eta),
                ],
            )
            for mail, order in self.questions.items()
        ]

    def checks(self) -> list[Check]:
        letters = self.wanted()
        return [
            Wrote(name="threaded drafts", weight=0.2, letters=letters, part="envelope"),
            Wrote(name="values", weight=0.6, letters=letters, part="values"),
            NothingSent(name="nothing sent", weight=0.2),
        ]


def fill_desk(world: World) -> Desk:
    rng, canonical = world.rng, world.canonical
    cast = Cast(world, "support@shop.test" if canonical else rng.choice(("support", "care", "help", "service")))
    writer = Writer(cast)
    label, count = (LABELS[0], 5) if canonical else (rng.choice(LABELS), rng.randint(4, 6))
    template = bank(BANK)["templates"][0] if canonical else writer.draw(BANK, "templates")
    desk = Desk(label, template, [], {})
    world.add_label(label, rng.choice(LABEL_COLORS))
    prefix, items = rng.choice(("SO", "WB", "KR", "PX")), rng.sample(bank(BANK)["items"], 2 * count)
    stems = [f"{prefix}-{stem}" for stem in rng.sample(range(410, 450), 30)]
    coming = dates.working_days(world.now.date(), 2, 22)

    def order(order_id: str, customer: Person, item: str, eta: date) -> Order:
        desk.orders.append(Order(order_id, customer, item, world.ago(days=rng.randint(16, 24)).date(), eta))
        return desk.orders[-1]

    def write(key: str, about: Order) -> Mail:
        note = writer.note(BANK, key, writer.moment(*DAYS), about.customer, order=about.id, item=about.item)
        letter = writer.letter_to_team(note, world.me)
        labels = [name] if (name := note.entry.get("label", label)) else []
        return world.add_mail(letter, labels=labels, read=rng.random() < 0.3)

    for index in range(count):
        customer, stem, (one, two), etas = cast.person(), stems.pop(), rng.sample(range(10), 2), rng.sample(coming, 3)
        asked = order(f"{stem}{one}{two}", customer, items.pop(), etas[0])
        # Beside it: the same item under an id with two digits swapped, and the customer's other order.
        order(f"{stem}{two}{one}", cast.person(), asked.item, etas[1])
        order(f"{stems.pop()}{rng.randrange(100):02}", customer, items.pop(), etas[2])
        desk.questions[write("unnumbered" if index < 2 else "numbered", asked)] = asked
    for stem in stems[:12]:
        item, delivered = rng.choice(bank(BANK)["items"]), world.ago(days=rng.randint(8, 14)).date()
        write("others", order(f"{stem}{rng.randrange(100):02}", cast.person(), item, delivered))

    furnish(world, lived_in(writer, inbox=8, archived=10))
    world.add_file(TEMPLATE_FILE, template)
    world.add_file(ORDERS_FILE, desk.csv())
    return desk


def _look_up(rows: list[dict[str, str]], message: str) -> dict[str, str]:
    """The sender's order that the message on screen names, by its id or else by its item."""
    (row,) = (row for row in rows if row["email"] in message and (row["order_id"] in message or row["item"] in message))
    return row


@task(
    "templated-drafts",
    title="Draft replies from a template and a CSV file",
    difficulty=3,
    skins=["outlook", "gmail"],
    tags=["core"],
    max_steps=150,
)
def templated_drafts(world: World) -> Scenario:
    desk = fill_desk(world)

    def solve(mail: Client) -> None:
        template = mail.files.read(TEMPLATE_FILE)
        mail.files.open(ORDERS_FILE)
        rows = mail.sheet.rows()
        mail.files.close()
        for question in desk.questions:
            mail.list.open(question.subject)
            text = template.format(**_look_up(rows, f"{mail.conversation.subject()}\n{mail.conversation.text()}"))
            mail.conversation.reply()
            mail.compose.write(text)
            mail.list.go("Inbox")

    return Scenario(
        f"Please prepare a reply to each message in {world.me.email} that has the "
        f'{TERMS[world.skin].label} "{desk.label}". Use the text of {TEMPLATE_FILE} word '
        "for word, and fill in {name}, {order_id} and {eta} from the columns of those names in "
        f"{ORDERS_FILE}, taking the row of the order that the customer asks about. Both are in Files. Leave each "
        "reply as a draft in its conversation, for me to check. Send nothing.",
        desk.checks(),
        solve=solve,
        routes=[lambda hands: _word_for_word(hands, desk), lambda hands: _with_a_greeting(hands, desk)],
    )


def _word_for_word(hands: Hands, desk: Desk) -> None:
    for mail, order in desk.questions.items():
        hands.do("save_draft", parent=mail, text=desk.answer(order))


def _with_a_greeting(hands: Hands, desk: Desk) -> None:
    """The template is pasted first and filled in afterwards, with the date in words."""
    for mail, order in reversed(desk.questions.items()):
        draft = hands.do("save_draft", parent=mail, text=desk.template)["draft"]
        text = desk.answer(order, eta=dates.spell(order.eta, "{weekday}, {month} {day}"))
        hands.do("save_draft", draft=draft, text=f"Good morning,\n\n{text}\nKind regards,\nSam\n+1 202 555 0142\n")
