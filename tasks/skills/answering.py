"""Replying, replying to all, and forwarding."""

from graders.checks.sending import Wanted, Wrote
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills.errands import BANK, Topic, instruct, letter_on, receive_topics, words
from tasks.skills.jobs import skill
from tasks.world import documents
from tasks.world.desk import Desk
from tasks.world.wording import bank
from webmail.formats.letter import Letter


@skill("reply-to-sender", title="Reply to the sender alone")
def reply_to_sender(desk: Desk) -> Scenario:
    return _reply(desk, "reply-to-sender", to_all=False)


@skill("reply-to-all", title="Reply to everyone on a message")
def reply_to_all(desk: Desk) -> Scenario:
    return _reply(desk, "reply-to-all", to_all=True)


def _reply(desk: Desk, skill_id: str, *, to_all: bool) -> Scenario:
    cast = desk.cast
    group = [cast.person(cast.home) for _ in range(4)]

    def to_several(topic: Topic) -> Letter:
        beside, *copied = desk.rng.sample(group, desk.rng.randint(2, 3))
        return letter_on(desk, topic, to=[cast.owner, beside], cc=[person.address for person in copied])

    topic, target = receive_topics(desk, to_several)
    text = words(desk, "answers")
    others = [address.email for address in target.letter.recipients if address != desk.world.me]
    to = [topic.person.email, *others] if to_all else [topic.person.email]

    def solve(mail: Client) -> None:
        mail.list.open(target.subject)
        (mail.conversation.reply_all if to_all else mail.conversation.reply)()
        mail.compose.write(text)
        mail.compose.send()

    route = doing("send", parent=target, mode="reply_all" if to_all else "reply", text=text)
    wanted = Wanted(to=to, parent=target, may_reach=[desk.world.me.email], template=text)
    return Scenario(
        instruct(desk, skill_id, name=topic.person.name, matter=topic.matter, text=text),
        [Wrote(name="reply to all" if to_all else "reply", weight=1, letters=[wanted])],
        solve=solve,
        routes=[route],
    )


@skill("forward-message", title="Forward a message to a contact")
def forward_message(desk: Desk) -> Scenario:
    world, cast = desk.world, desk.cast

    def with_file(topic: Topic) -> Letter:
        title = f"{topic.matter} {desk.rng.choice(bank(BANK)['papers'])}"
        document = documents.pdf(title, [f"Prepared by {topic.person.name}"])
        return letter_on(desk, topic, attachments=[world.attachment(f"{title}.pdf", document)])

    topic, target = receive_topics(desk, with_file)
    colleague = cast.person(cast.home)
    for person in (colleague, cast.namesake(colleague)):
        world.add_contact(person.address, company=cast.home.name, title=person.title)
    text = words(desk, "handovers")

    def solve(mail: Client) -> None:
        mail.list.open(target.subject)
        mail.conversation.forward()
        mail.compose.pick(colleague.name, colleague.name)
        mail.compose.write(text)
        mail.compose.send()

    route = doing("send", parent=target, mode="forward", to=[colleague.email], text=text)
    files = [file.blob for file in target.letter.files]
    wanted = Wanted(to=[colleague.email], mode="forward", parent=target, attachments=files, template=text)
    return Scenario(
        instruct(desk, "forward-message", name=topic.person.name, matter=topic.matter, to=colleague.name, text=text),
        [Wrote(name="forward", weight=1, letters=[wanted])],
        solve=solve,
        routes=[route],
    )
