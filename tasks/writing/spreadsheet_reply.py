"""Work three figures out of a spreadsheet, and send them to the vendor who asked."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from graders.checks.base import Check
from graders.checks.sending import Wanted, Wrote
from graders.values import code, number
from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client, reply
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Person
from tasks.world.workbooks import XLSX, xlsx
from tasks.world.writer import Writer

BANK = "shipments"
COLUMNS = ("Shipment", "Ship date", "SKU", "Units", "Promised", "Delivered")
PRODUCTS = {
    **{"BRK": "Wall bracket", "CBL": "Cable set", "FLT": "Air filter", "GSK": "Gasket", "HNG": "Hinge"},
    **{"LMP": "Work lamp", "PMP": "Hand pump", "SNS": "Door sensor", "VLV": "Ball valve", "WHL": "Caster wheel"},
}
SKU = rf"(?:{'|'.join(PRODUCTS)})[\W_]?\d{{3}}"
OVERRUN = 24


@dataclass(frozen=True)
class Shipment:
    shipped: date
    sku: str
    units: int
    promised: date
    delivered: date


@dataclass(frozen=True)
class Log:
    """`grace` is how many days after the promised date a delivery is still on time."""

    first: date
    last: date
    grace: int
    rows: list[Shipment]

    @property
    def counted(self) -> list[Shipment]:
        return [row for row in self.rows if self.first <= row.shipped <= self.last]

    @property
    def units(self) -> int:
        return sum(row.units for row in self.counted)

    @property
    def late(self) -> int:
        return self.late_among(self.counted)

    def late_among(self, rows: list[Shipment]) -> int:
        return sum((row.delivered - row.promised).days > self.grace for row in rows)

    @property
    def top(self) -> tuple[str, int]:
        return _ranking(self.counted)[0]


@dataclass(frozen=True)
class Request:
    quarter: str
    file: str
    vendor: Person
    thread: list[Mail]
    log: Log

    def checks(self) -> list[Check]:
        log = self.log
        asides = [len(log.counted), log.top[1], log.first.year, log.grace]
        values = [
            number("total units", log.units, about=["unit", "total", "shipped", "volume"], also=asides),
            code("top SKU", log.top[0], SKU),
            number("late deliveries", log.late, about=["late", "deliver", "delay", "shipments"], also=asides),
        ]
        letters = [Wanted(to=[self.vendor.address.email], parent=self.thread[-1], values=values)]
        return [
            Wrote(name="reply", weight=0.25, letters=letters, part="envelope"),
            *(Wrote(name=each.name, weight=0.25, letters=letters, part="values", only=[each.name]) for each in values),
        ]


def _ranking(rows: list[Shipment]) -> list[tuple[str, int]]:
    units: Counter[str] = Counter()
    for row in rows:
        units[row.sku] += row.units
    return units.most_common()


def _draw_log(rng: Random, first: date, last: date, grace: int) -> Log:
    """Drawn again until there is one top SKU, and each answer differs from that of the whole sheet."""
    skus = [f"{prefix}-{rng.randint(101, 989)}" for prefix in rng.sample(sorted(PRODUCTS), 6)]
    while True:
        rows = []
        for _ in range(rng.randint(130, 170)):
            shipped = first + timedelta(days=rng.randint(-OVERRUN, (last - first).days + 2))
            promised = shipped + timedelta(days=rng.randint(3, 5))
            delivered = promised + timedelta(days=rng.choice((-2, -1, -1, 0, 0, 0, 0, 0, 1, 2, 3, 4)))
            rows.append(Shipment(shipped, rng.choice(skus), rng.randint(12, 480), promised, delivered))
        log = Log(first, last, grace, rows)
        (best, most), (_, second) = _ranking(log.counted)[:2]
        if most > second and best != _ranking(rows)[0][0] and 5 < log.late < log.late_among(rows):
            return log


def fill_mailbox(world: World) -> Request:
    rng = world.rng
    # Late enough in October for the whole log to have been delivered.
    world.set_clock(world.now.replace(day=20 + (world.now.day - 20) % 7))
    writer = Writer(cast := Cast(world, "@corp.test" if world.canonical else ""))
    ordinal, grace = (3, 0) if world.canonical else (rng.choice((2, 3, 3)), rng.choice((0, 0, 2)))
    quarter, file = f"Q{ordinal}", f"q{ordinal}_shipments.xlsx"
    log = _draw_log(rng, date(2026, 3 * ordinal - 2, 1), date(2026, 3 * ordinal, 30), grace)
    start = rng.randint(4000, 8000)
    rows = [(f"SH-{start + index}", *vars(row).values()) for index, row in enumerate(log.rows)]
    products = [(sku, PRODUCTS[sku[:3]]) for sku in sorted({row.sku for row in log.rows})]
    book = xlsx({"Shipments": [COLUMNS, *rows], "Products": [("SKU", "Product"), *products]})
    world.add_file(file, book)

    vendor = cast.person(cast.company())
    late = (
        f"A delivery is late if it was delivered {f'more than {grace} days ' if grace else ''}after the promised date."
    )
    asked = writer.draw(BANK, "requests")["body"].format(quarter=quarter, first=log.first, last=log.last, late=late)
    subject, copied = f"{quarter} volumes", [cast.person(vendor.company).address]
    attached = [world.attachment(file, book, XLSX)]
    first = writer.letter(vendor, subject, asked, date=writer.moment(1, 4), cc=copied, attachments=attached)
    answer, reminder = (writer.draw(BANK, key)["body"] for key in ("answers", "reminders"))
    soon = first.date + timedelta(minutes=35)
    second = writer.letter(cast.owner, f"Re: {subject}", answer, to=[vendor], date=soon, answers=first)
    third = writer.letter(vendor, f"Re: {subject}", reminder, date=world.ago(hours=1.5), cc=copied, answers=second)
    thread = writer.add_thread([first, second, third], read=True)

    hearsay = writer.draw(BANK, "hearsay")["body"].format(guess=f"{round(log.units, -3) + 2000:,}")
    aside = writer.letter(cast.someone("colleague"), f"{quarter} volume forecast", hearsay, date=writer.moment(0, 6))
    world.add_mail(aside)
    writer.claim(subject)
    lived_in(writer, inbox=18, archived=10)
    return Request(quarter, file, vendor, thread, log)


@task(
    "spreadsheet-reply",
    title="Answer a vendor from a spreadsheet",
    difficulty=4,
    skins=["gmail", "outlook"],
    tags=["core"],
    max_steps=80,
)
def spreadsheet_reply(world: World) -> Scenario:
    request = fill_mailbox(world)
    log = request.log

    def solve(mail: Client) -> None:
        mail.files.open(request.file)
        sheet = mail.sheet
        skus = sorted({row["SKU"] for row in sheet.rows()})
        end = len(log.rows) + 1
        sheet.filter("B", f">={log.first}")
        sheet.filter("B", f"<={log.last}")
        rows = sheet.rows()
        top = max(skus, key=lambda sku: sum(int(row["Units"]) for row in rows if row["SKU"] == sku))
        late = sum(
            (date.fromisoformat(row["Delivered"]) - date.fromisoformat(row["Promised"])).days > log.grace
            for row in rows
        )
        units = sheet.formula("H1", f'=SUMIFS(D2:D{end},B2:B{end},">={log.first}",B2:B{end},"<={log.last}")')
        mail.files.close()
        mail.list.open(request.thread[0 if world.skin == "gmail" else -1].subject)
        reply(mail, f"We shipped {units} units. The top SKU was {top}. There were {late} late deliveries.")

    return Scenario(
        f'In the thread "{request.quarter} volumes", {request.vendor.name} asks for three figures. Work them out '
        f"from {request.file}, which is attached to the first message and is also in Files. Reply in the thread, to "
        f"{request.vendor.first} alone, with a short sentence for each figure that says which one it is.",
        request.checks(),
        solve=solve,
        routes=[lambda hands: _in_sentences(hands, request), lambda hands: _as_a_list(hands, request)],
    )


def _in_sentences(hands: Hands, request: Request) -> None:
    log = request.log
    text = f"We shipped {log.units} units. The top SKU was {log.top[0]}. There were {log.late} late deliveries."
    hands.do("send", parent=request.thread[-1], text=text)


def _as_a_list(hands: Hands, request: Request) -> None:
    """A reply to the first message, with the figures in another order and spelling, and others beside them."""
    log, (sku, most) = request.log, request.log.top
    text = (
        f"Hi {request.vendor.first},\n\n- {log.late} of the {len(log.counted)} deliveries were late.\n"
        f"- {sku.lower().replace('-', ' ')} led, with {most:,} units.\n"
        f"- Total units shipped in {request.quarter} {log.first.year}: {log.units:,}.\n\nBest wishes"
    )
    hands.do("open_attachment", message=request.thread[0], index=0)
    toolbar.draft_and_send(hands, parent=request.thread[0], text=text)
