"""Keeping something from a message in another app: a contact, a to-do or a file."""

import re
from datetime import date
from typing import Any

from graders.checks.details import ContactAdded
from graders.checks.saved_files import FilesSaved, NoExtraFiles, WantedFile
from graders.checks.todos import WantedTodo, todos_added
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills import errands
from tasks.skills.errands import BANK, Topic, instruct, letter_on, receive_topics, words
from tasks.skills.jobs import skill
from tasks.world import dates, documents
from tasks.world.builder import Mail
from tasks.world.cast import Person, slug
from tasks.world.desk import Desk
from tasks.world.wording import bank
from webmail.formats.letter import Letter

LINES = ("Office", "Mobile", "Fax")


@skill("add-contact", title="Add a contact from a signature", max_steps=25)
def add_contact(desk: Desk) -> Scenario:
    people, matter = errands.trio(desk), errands.new_matter(desk)
    numbers = iter(desk.rng.sample(range(100), len(people) * len(LINES)))
    phones = [{line: f"{each.phone[:-2]}{next(numbers):02}" for line in LINES} for each in people]
    company = people[0].company.name if people[0].company else ""
    target, *_ = [_signed(desk, each, company, own, matter) for each, own in zip(people, phones, strict=True)]
    person, line = people[0], desk.rng.choice(LINES[:2])
    details = {"email": person.email, "title": person.title, "company": company, "phone": phones[0][line]}

    def solve(mail: Any) -> None:
        mail.list.open(target.subject)
        shown = [text.strip() for text in mail.conversation.text().splitlines()]
        title, firm = next(text for text in shown if " | " in text).split(" | ")
        rows = dict(text.split(": ", 1) for text in shown if ": " in text)
        contacts = mail.contacts if desk.world.skin == "gmail" else mail.people
        contacts.go()
        contacts.create(name=person.name, email=rows["Email"], title=title, company=firm, phone=rows[line])

    route = doing("create_contact", name=person.name, **details)
    return Scenario(
        instruct(desk, "add-contact", name=person.name, line=line.lower()),
        [ContactAdded(name="contact", weight=1, full_name=person.name, **details)],
        solve=solve,
        routes=[route],
    )


def _signed(desk: Desk, person: Person, company: str, phones: dict[str, str], matter: str) -> Mail:
    writer = desk.writer
    numbers = [f"{line}: {phones[line]}" for line in desk.rng.sample(LINES, len(LINES))]
    signature = [person.name, f"{person.title} | {company}", *numbers, f"Email: {person.email}"]
    greeting = writer.draw("phrases", "greetings").format(to=desk.cast.owner.first)
    parts = [greeting, words(desk, "bodies", matter=matter), writer.draw("phrases", "sign_offs"), "\n".join(signature)]
    subject, sent = errands.new_subject(desk, matter), writer.moment(*errands.DAYS)
    return errands.receive(desk, desk.world.letter(person.address, subject, "\n\n".join(parts), date=sent))


@skill("todo-from-message", title="Make a to-do from a message")
def todo_from_message(desk: Desk) -> Scenario:
    today = desk.world.now.date()
    days = dates.working_days(today, 3, 29)
    desk.rng.shuffle(days)
    deadlines: dict[Topic, date] = {}

    def asking(topic: Topic) -> Letter:
        deadlines[topic] = days.pop()
        return letter_on(desk, topic, words(desk, "requests", matter=topic.matter, due=dates.spell(deadlines[topic])))

    topic, target = receive_topics(desk, asking)
    title, due = words(desk, "todos", matter=topic.matter), deadlines[topic]

    def solve(mail: Client) -> None:
        mail.list.open(target.subject)
        ((day, month),) = re.findall(rf"day (\d+) ({'|'.join(dates.MONTHS)})", mail.conversation.text())
        mail.todos.add_from_message(title, due=date(today.year, dates.MONTHS.index(month) + 1, int(day)))
        mail.todos.close()

    route = doing("create_todo", title=title, due=due.isoformat(), message=target)
    app = desk.terms.todos
    return Scenario(
        instruct(desk, "todo-from-message", app=app, name=topic.person.name, matter=topic.matter, title=title),
        todos_added([WantedTodo(keywords=[title], due=due, message=target)], {"title": 0.2, "due": 0.4, "link": 0.4}),
        solve=solve,
        routes=[route],
    )


@skill("save-attachment", title="Save an attachment to Files")
def save_attachment(desk: Desk) -> Scenario:
    world, folder = desk.world, errands.new_place(desk)
    world.add_file(folder)
    papers = desk.rng.sample(bank(BANK)["papers"], 3)
    names = [f"{paper.capitalize()}.pdf" for paper in papers]

    def with_files(topic: Topic) -> Letter:
        lines = [topic.matter, f"Prepared by {topic.person.name}"]
        files = [world.attachment(name, documents.pdf(name.removesuffix(".pdf"), lines)) for name in names]
        return letter_on(desk, topic, attachments=desk.rng.sample(files, len(files)))

    topic, target = receive_topics(desk, with_files)
    index = [file.name for file in target.letter.files].index(names[0])
    name = f"{slug(topic.matter.split()[0])}-{papers[0].replace(' ', '-')}.pdf"
    files = [WantedFile(blob=target.letter.files[index].blob, path=f"{folder}/{name}")]

    def solve(mail: Client) -> None:
        mail.list.open(target.subject)
        mail.conversation.save_attachment(names[0], files[0].path)

    route = doing("save_attachment", message=target, index=index, name=name, folder=folder)
    about = {"name": topic.person.name, "matter": topic.matter}
    return Scenario(
        instruct(desk, "save-attachment", **about, paper=papers[0], folder=folder, file=name),
        [
            FilesSaved(name="attachment's folder", weight=0.4, files=files, part="folder"),
            FilesSaved(name="attachment's name", weight=0.4, files=files, part="name"),
            NoExtraFiles(name="no other attachment", weight=0.2, files=files),
        ],
        solve=solve,
        routes=[route],
    )
