"""Skills of finding something out. Each ends in an answer, and changes nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from graders.checks.files import Answered
from graders.values import Value, code, number
from tasks.scenario import Scenario
from tasks.screen import Client, find
from tasks.skills.jobs import skill
from tasks.skills.lookalikes import BANK, DAYS, ask, lookalikes
from tasks.world import documents
from tasks.world.background import lived_in
from tasks.world.cast import Person
from tasks.world.desk import Desk
from tasks.world.wording import bank, wording

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage

QUESTIONS = "questions"
CODE = r"[A-Z]{2}[- ]?\d{5}"


@skill("find-archived-fact", title="Find a fact in an archived message", alone=True)
def find_archived_fact(desk: Desk) -> Scenario:
    found, reference = lookalikes(desk, days=(70, 200)), desk.writer.draw(QUESTIONS, "references")
    codes, sought = _codes(desk, len(found)), found[0]
    for each, ref in zip(found, codes, strict=True):
        mention = desk.writer.draw(QUESTIONS, "mentions").format(reference=reference, ref=ref)
        replace(each, body=f"{each.body}\n\n{mention}").add(desk, "Archive", read=True)
    lived_in(desk.writer, inbox=0, archived=30, days=(10, 240))

    def solve(mail: Client) -> str:
        mail.list.search(f'from:"{sought.author.name}"')
        mail.list.open(sought.spot(mail))
        return find(f"({CODE})", mail.conversation.text())[1]

    question = ask(desk, "archived", QUESTIONS, message=sought, reference=reference)
    return _question(desk, question, code(reference, codes[0], CODE), solve)


@skill("count-messages", title="Count a sender's messages with attachments", difficulty=2, alone=True)
def count_messages(desk: Desk) -> Scenario:
    author, count = desk.cast.person(desk.cast.company()), desk.rng.randint(4, 19)
    namesake = desk.cast.namesake(author)
    for person, files in ((author, count), (namesake, desk.rng.randint(3, 8))):
        for attached in (True,) * files + (False,) * desk.rng.randint(3, 6):
            _add_report(desk, person, attached)

    def solve(mail: Client) -> str:
        attached = "hasattachments:yes" if desk.world.skin == "outlook" else "has:attachment"
        mail.list.search(f'from:"{author.name}" {attached}')
        return str(mail.list.total())

    return _question(desk, ask(desk, "count", QUESTIONS, name=author.name), number("number", count), solve)


@skill("read-long-thread", title="Find a fact deep in a long conversation", difficulty=2, max_steps=30, alone=True)
def read_long_thread(desk: Desk) -> Scenario:
    writer, rng, reference = desk.writer, desk.rng, desk.writer.draw(QUESTIONS, "references")
    opener, *people = (desk.cast.person(desk.cast.home) for _ in range(6))
    note = writer.note(QUESTIONS, "tours", writer.moment(2, 9), opener, reference=reference)
    stops = list(zip(people, rng.sample(bank("slots")["city"], len(people)), strict=True))
    said = [("bookings", *stop) for stop in stops] + [("corrections", *stop) for stop in rng.sample(stops, 3)]
    turns, valid = [(opener, note.body)], {}
    for (key, person, city), ref in zip(said, _codes(desk, len(said)), strict=True):
        turns.append((person, writer.draw(QUESTIONS, key).format(city=city, reference=reference, ref=ref)))
        valid[city] = ref
    turns += [(person, note.slots.fill(writer.draw(BANK, "chatter"))) for person in rng.sample(people, 2)]
    writer.add_thread(writer.exchange(note.subject, turns, note.date), read=True)
    city = rng.choice(list(valid))

    def solve(mail: Client) -> str:
        if desk.world.skin == "outlook":
            texts = []
            for index in range(sum(row.subject == f"Re: {note.subject}" for row in mail.list.all_rows())):
                mail.list.open(f"Re: {note.subject}", index)
                texts.append(mail.conversation.text())
        else:
            mail.list.open(note.subject)
            conversation = cast("GmailPage", mail).conversation
            conversation.expand_all()
            texts = conversation.messages.all_inner_texts()[::-1]
        return find(f"{city}.*({CODE})", "\n".join(texts))[1]

    question = ask(desk, "thread", QUESTIONS, subject=note.subject, reference=reference, city=city)
    return _question(desk, question, code(reference, valid[city], CODE), solve)


@skill("read-attachment", title="Find a value in an attachment", alone=True)
def read_attachment(desk: Desk) -> Scenario:
    found, rng = lookalikes(desk), desk.rng
    items = rng.sample(wording(QUESTIONS, "costs", desk.world.split), 4)
    amounts = iter(rng.sample(range(120, 4800), len(found) * len(items)))
    tables = [{item: next(amounts) for item in items} for _ in found]
    for each, table in zip(found, tables, strict=True):
        lines = [f"{item}: ${amount:,}" for item, amount in [*table.items(), ("Total", sum(table.values()))]]
        file = desk.world.attachment("costs.pdf", documents.pdf(each.subject, lines))
        replace(each, body=f"{each.body} The costs are attached.").add(desk, letter={"attachments": [file]})
    sought, item = found[0], rng.choice(items)

    def solve(mail: Client) -> str:
        mail.list.open(sought.spot(mail))
        (name,) = mail.conversation.attachments()
        return find(rf"{item}: (\$[\d,]+)", mail.files.preview(name))[1]

    question = ask(desk, "attachment", QUESTIONS, message=sought, item=item)
    return _question(desk, question, number("amount", tables[0][item]), solve)


@skill("read-header", title="Find a header in a message's original", difficulty=2, alone=True)
def read_header(desk: Desk) -> Scenario:
    found, names = lookalikes(desk), desk.rng.sample(wording(QUESTIONS, "headers", desk.world.split), 3)
    codes = iter(_codes(desk, len(found) * len(names)))
    headers = [{name: next(codes) for name in names} for _ in found]
    for each, own in zip(found, headers, strict=True):
        each.add(desk, letter={"headers": own.items()})
    sought, name = found[0], desk.rng.choice(names)

    def solve(mail: Client) -> str:
        mail.list.open(sought.spot(mail))
        return find(f"{name}: ({CODE})", mail.conversation.original())[1]

    question = ask(desk, "header", QUESTIONS, message=sought, header=name)
    return _question(desk, question, code("value", headers[0][name], CODE), solve)


def _question(desk: Desk, question: str, value: Value, solve: Callable[[Client], str]) -> Scenario:
    return Scenario(
        f"{question} {ask(desk, 'endings', QUESTIONS, what=value.name)}",
        [Answered(name="answer", weight=1, values=[value])],
        solve=solve,
        routes=[lambda hands: value.expected[0]],
    )


def _codes(desk: Desk, count: int) -> list[str]:
    """Codes that all differ."""
    digits = desk.rng.sample(range(10_000, 100_000), count)
    return [f"{''.join(desk.rng.choices('BCDFGHKLMPRTVW', k=2))}-{each}" for each in digits]


def _add_report(desk: Desk, author: Person, attached: bool) -> None:
    note = desk.writer.note(BANK, "reports", desk.writer.moment(0, 90), author)
    files = [desk.world.attachment("details.pdf", documents.pdf(note.subject, [note.body]))] if attached else []
    letter = desk.writer.letter_of(note, attachments=files)
    desk.world.add_mail(letter, "Inbox" if note.date > desk.world.ago(days=DAYS[1]) else "Archive", read=True)
