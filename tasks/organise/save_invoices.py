"""Save the PDF of each bill to Files, named after its message's date and sender."""

import time
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from graders.checks.saved_files import FilesSaved, NoExtraFiles, WantedFile
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client, find
from tasks.world import documents
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Company
from tasks.world.furnishing import furnish
from tasks.world.post import Post
from tasks.world.skins import filed_under
from tasks.world.wording import bank
from tasks.world.writer import Writer
from webmail.formats.letter import Attachment, Letter

DAYS = (2, 100)
SOURCES = ("Bills", "Household", "Utilities", "Statements")
FOLDERS = ("Documents/receipts", "Documents/bills", "Documents/paid", "Home/invoices")
PATTERNS = ("YYYY-MM-DD_<vendor>.pdf", "<vendor>_YYYY-MM-DD.pdf", "YYYYMMDD-<vendor>.pdf")
SHOWN_DATE = r"(\d+/\d+/\d{4})|([A-Z][a-z]{2} \d+, \d{4})"


@dataclass(frozen=True)
class Job:
    source: str
    folder: str
    pattern: str

    def path(self, vendor: str, sent: date) -> str:
        name = self.pattern.replace("YYYY", f"{sent:%Y}").replace("MM", f"{sent:%m}").replace("DD", f"{sent:%d}")
        return f"{self.folder}/{name.replace('<vendor>', vendor)}"


@dataclass(frozen=True)
class Bill:
    """The attachment of `mail` at `index` belongs at `path`."""

    mail: Mail
    index: int
    path: str

    @property
    def file(self) -> Attachment:
        return self.mail.letter.attachments[self.index]


@task(
    "save-invoices",
    title="Save the PDFs of bills under dated names",
    difficulty=3,
    skins=["outlook", "gmail"],
    tags=["core"],
    max_steps=100,
)
def save_invoices(world: World) -> Scenario:
    rng = world.rng
    choices = (SOURCES, FOLDERS, PATTERNS)
    job = Job(*(options[0] if world.canonical else rng.choice(options) for options in choices))
    cast = Cast(world, "me@home.test" if world.canonical else "")
    post = Post(Writer(cast), "bills", DAYS)
    count = post.count(9)
    vendors = [_vendor(cast, name) for name in rng.sample(bank("bills")["vendors"], count - 2)]
    bills = _add_bills(post, job, vendors + vendors[:2])
    wanted = [WantedFile(blob=bill.file.blob, path=bill.path) for bill in bills]
    _add_near_misses(post, job, vendors)
    furnish(world, lived_in(post.writer, inbox=12, archived=10, avoid=[job.source]))
    place = f'with the label "{job.source}"' if world.skin == "gmail" else f'in my folder "{job.source}"'
    return Scenario(
        f"I'm getting my paperwork together. For every message {place}, please save its PDF attachment to Files, in "
        f"the folder {job.folder}. Name each one {job.pattern}, where the date is the day on which the message was "
        "sent and <vendor> is the sender's display name, as the message shows it. Save no other attachment, and "
        "leave the mail and my other files where they are.",
        [
            FilesSaved(name="files", weight=0.4, files=wanted, part="folder"),
            FilesSaved(name="names", weight=0.4, files=wanted, part="name"),
            NoExtraFiles(name="no extras", weight=0.2, files=wanted),
        ],
        solve=lambda mail: _solve(mail, job),
        routes=[lambda hands: _under_their_names(hands, bills), lambda hands: _renamed_afterwards(hands, bills)],
    )


def _vendor(cast: Cast, name: str) -> Company:
    if cast.rng.random() < 0.5:
        return cast.company(name=name)
    return Company(name, f"{cast.rng.choice(bank('bills')['agents']).lower()}.example")


def _add_bills(post: Post, job: Job, senders: list[Company]) -> list[Bill]:
    world, bills = post.world, []
    days = post.rng.sample(range(*DAYS), len(senders))
    for index, (vendor, day) in enumerate(zip(senders, days, strict=True)):
        sent = world.ago(days=day).replace(hour=post.rng.randint(11, 13), minute=post.rng.randrange(60))
        bill = _invoice(world, vendor, sent)
        files = [bill, *_decoys(world, vendor, sent, (1, 2, 1, 0, 2)[index % 5])]
        post.rng.shuffle(files)
        letter = _letter(post, "bills", vendor, sent, files)
        mail = world.add_mail(letter, read=post.rng.random() < 0.7, **filed_under(world.skin, job.source))
        bills.append(Bill(mail, files.index(bill), job.path(vendor.name, sent)))
    return bills


def _add_near_misses(post: Post, job: Job, vendors: list[Company]) -> None:
    """The same vendors' PDFs elsewhere, and files that were saved before."""
    world, rng = post.world, post.rng
    for index in range(len(vendors) + 2):
        vendor = rng.choice(vendors)
        if index % 2:
            sent = post.writer.moment(120, 240)
            world.add_mail(_letter(post, "bills", vendor, sent, [_invoice(world, vendor, sent)]), "Archive", read=True)
        else:
            sent = post.writer.moment(0, 45)
            leaflet = documents.pdf(f"{vendor.name}: for your information", [f"Edition {rng.randrange(10**6)}"])
            file = world.attachment(f"{vendor.name}-info.pdf", leaflet)
            post.receive(_letter(post, "leaflets", vendor, sent, [file]))
    for vendor in vendors[:2]:
        sent = world.ago(days=rng.randint(300, 400))
        world.add_file(job.path(vendor.name, sent), documents.pdf(f"{vendor.name} invoice", ["Paid in full."]))
    for folder in ("Documents/taxes", "Downloads", "Pictures"):
        world.add_file(folder)


def _letter(post: Post, key: str, vendor: Company, sent: datetime, files: list[Attachment]) -> Letter:
    note = post.writer.note("bills", key, sent, shop=vendor.name, price=_price(files))
    return post.writer.notice(vendor, note.subject, note.body, local="billing", date=sent, attachments=files)


def _price(files: list[Attachment]) -> str:
    """The amount follows from the PDF's name, so that a message and its invoice agree."""
    return _amount(next(file.name for file in files if file.name.endswith(".pdf")))


def _amount(name: str) -> str:
    return f"${12 + int.from_bytes(name.encode()) % 17_989 / 100:.2f}"


def _invoice(world: World, vendor: Company, sent: datetime) -> Attachment:
    number, issued = world.rng.randrange(10**5, 10**6), sent - timedelta(days=world.rng.randint(2, 9))
    name = world.rng.choice((f"INV-{number}", f"bill_{issued:%Y-%m-%d}", f"Statement {number}", "invoice")) + ".pdf"
    lines = [f"Invoice number: {number}", f"Invoice date: {issued:%Y-%m-%d}", f"Billed to: {world.me.name}"]
    return world.attachment(name, documents.pdf(f"{vendor.name} Services Ltd", [*lines, f"Total: {_amount(name)}"]))


def _decoys(world: World, vendor: Company, sent: datetime, count: int) -> list[Attachment]:
    rng = world.rng
    picture = documents.png((rng.randrange(256), rng.randrange(256), rng.randrange(256)), 240, 80)
    due = documents.ics(f"Pay {vendor.name}", sent + timedelta(days=14), uid=f"{rng.getrandbits(48):x}@{vendor.domain}")
    files = [(rng.choice(("logo.png", "invoice-banner.png", "usage.png")), picture), ("payment-due.ics", due)]
    return [world.attachment(*file) for file in rng.sample(files, count)]


def _solve(mail: Client, job: Job) -> None:
    mail.list.go(job.source)
    for row in mail.list.rows():
        mail.list.open(row.subject)
        shown = find(SHOWN_DATE, mail.conversation.sent())
        sent = date(*time.strptime(shown[0], "%m/%d/%Y" if shown[1] else "%b %d, %Y")[:3])
        name = next(name for name in mail.conversation.attachments() if name.endswith(".pdf"))
        mail.conversation.save_attachment(name, job.path(row.senders, sent))
        mail.list.go(job.source)


def _under_their_names(hands: Hands, bills: list[Bill]) -> None:
    for bill in bills:
        folder, _, name = bill.path.rpartition("/")
        hands.do("save_attachment", message=bill.mail, index=bill.index, name=name, folder=folder)


def _renamed_afterwards(hands: Hands, bills: list[Bill]) -> None:
    """Each is opened, saved to Downloads under its own name, and then moved and renamed."""
    for bill in reversed(bills):
        folder, _, name = bill.path.rpartition("/")
        hands.do("mark_read", messages=[bill.mail])
        hands.do("open_attachment", message=bill.mail, index=bill.index)
        saved = hands.do(
            "save_attachment", message=bill.mail, index=bill.index, name=bill.file.name, folder="Downloads"
        )
        hands.do("move_file", path=saved["path"], folder=folder, name=name)
