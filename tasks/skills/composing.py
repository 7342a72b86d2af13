"""Writing a new message: with copies, with a file, from a draft, or for later."""

from datetime import timedelta

from graders.checks.base import Allow
from graders.checks.scheduled import SendScheduled
from graders.checks.sending import Wanted, Wrote
from graders.values import phrase
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills.errands import BANK, DAYS, Topic, instruct, new_matter, new_place, new_subject, topics, words
from tasks.skills.jobs import skill
from tasks.world import dates, documents
from tasks.world.builder import Mail
from tasks.world.desk import Desk
from tasks.world.wording import bank


@skill("compose-with-copies", title="Write a message with Cc and Bcc")
def compose_with_copies(desk: Desk) -> Scenario:
    cast = desk.cast
    to, cc, bcc = (_correspondent(desk), cast.person(cast.home).email, cast.person(cast.home).email)
    subject, text = new_subject(desk, new_matter(desk), "titles"), words(desk, "announcements")

    def solve(mail: Client) -> None:
        mail.compose.open()
        mail.compose.fill([to], subject, text, cc=[cc], bcc=[bcc])
        mail.compose.send()

    route = doing("send", to=[to], cc=[cc], bcc=[bcc], subject=subject, text=text)
    wanted = Wanted(to=[to], cc=[cc], bcc=[bcc], exact_fields=True, mode="new", subject=subject, template=text)
    return Scenario(
        instruct(desk, "compose-with-copies", to=to, cc=cc, bcc=bcc, subject=subject, text=text),
        [Wrote(name="message with copies", weight=1, letters=[wanted])],
        solve=solve,
        routes=[route],
    )


@skill("attach-from-files", title="Send a document from Files")
def attach_from_files(desk: Desk) -> Scenario:
    world, folder, to = desk.world, new_place(desk), _correspondent(desk)
    matter, versions = new_matter(desk), desk.rng.sample(bank(BANK)["versions"], 3)
    titles = [f"{about} ({version})" for about in (matter, new_matter(desk)) for version in versions]
    stored = {f"{title}.pdf": documents.pdf(title, [desk.cast.home.name]) for title in titles}
    for file, document in stored.items():
        world.add_file(f"{folder}/{file}", document)
    name = f"{titles[0]}.pdf"
    subject, text = new_subject(desk, matter, "titles"), words(desk, "handovers")

    def solve(mail: Client) -> None:
        mail.compose.open()
        mail.compose.fill([to], subject, text)
        mail.files.attach(f"{folder}/{name}")
        mail.compose.send()

    route = doing("send", to=[to], subject=subject, text=text, attachments=[{"name": name, "blob": stored[name].hash}])
    wanted = Wanted(to=[to], mode="new", subject=subject, attachments=[stored[name].hash], template=text)
    return Scenario(
        instruct(
            desk,
            "attach-from-files",
            to=to,
            version=versions[0],
            matter=matter,
            folder=folder,
            subject=subject,
            text=text,
        ),
        [Wrote(name="message with the file", weight=1, letters=[wanted])],
        solve=solve,
        routes=[route],
    )


@skill("send-draft", title="Finish a draft and send it")
def send_draft(desk: Desk) -> Scenario:
    drawn = topics(desk)
    bodies = [words(desk, "drafts", matter=topic.matter) for topic in drawn]
    draft, *_ = [_draft(desk, topic, body) for topic, body in zip(drawn, bodies, strict=True)]
    topic, text = drawn[0], words(desk, "announcements")

    def solve(mail: Client) -> None:
        mail.list.go("Drafts")
        mail.list.open(draft.subject)
        mail.compose.append(text)
        mail.compose.send()

    route = doing("send", draft=draft, text=f"{draft.letter.text}\n\n{text}")
    values = [phrase("the new sentence", text), phrase("the draft's text", bodies[0])]
    letters = [Wanted(to=[topic.person.email], mode="new", subject=draft.subject, values=values)]
    return Scenario(
        instruct(desk, "send-draft", name=topic.person.name, matter=topic.matter, text=text),
        [
            Wrote(name="draft finished", weight=0.7, letters=letters, only=[values[0].name]),
            Wrote(name="draft's text sent", weight=0.3, letters=letters, only=[values[1].name]),
        ],
        allowed=[Allow(table="message", rows=[draft])],
        solve=solve,
        routes=[route],
    )


@skill("schedule-send", title="Schedule a message")
def schedule_send(desk: Desk) -> Scenario:
    rng, to = desk.rng, _correspondent(desk)
    subject, text = new_subject(desk, new_matter(desk), "titles"), words(desk, "announcements")
    day = desk.world.now + timedelta(days=rng.choice((6, 7, 8, 13, 14, 15)))
    at = day.replace(hour=rng.choice((7, 9, 10, 11, 14, 15, 16)), minute=rng.choice((0, 30)))

    def solve(mail: Client) -> None:
        mail.compose.open()
        mail.compose.fill([to], subject, text)
        mail.later.schedule_for(at.date().isoformat(), dates.clock(at))

    route = doing("schedule_send", to=[to], subject=subject, text=text, at=at.isoformat())
    return Scenario(
        instruct(desk, "schedule-send", to=to, day=dates.spell(at), time=dates.clock(at), subject=subject, text=text),
        [SendScheduled(name="scheduled message", weight=1, to=to, subject=subject, text=text, at=at)],
        solve=solve,
        routes=[route],
    )


def _correspondent(desk: Desk) -> str:
    """The address of a new contact. A namesake's is suggested beside it."""
    person = desk.cast.person(desk.rng.choice(desk.cast.companies))
    for each in (person, desk.cast.namesake(person)):
        desk.world.add_contact(each.address, title=each.title)
    return person.email


def _draft(desk: Desk, topic: Topic, body: str) -> Mail:
    world, subject = desk.world, new_subject(desk, topic.matter)
    text = f"{desk.writer.draw('phrases', 'greetings').format(to=topic.person.first)}\n\n{body}"
    letter = world.letter(world.me, subject, text, to=[topic.person.address], date=desk.writer.moment(*DAYS))
    return world.add_mail(letter, "Drafts")
