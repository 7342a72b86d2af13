"""Find one message, and answer it with the reference that it asks for."""

from graders.checks.steps import Read, WroteInFull
from tasks.inbox.requests import Request, add_request, references
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.world.background import lived_in
from tasks.world.builder import World
from tasks.world.cast import Cast
from tasks.world.writer import Writer


def fill_mailbox(world: World) -> tuple[Request, list[Request]]:
    """The request, and its near misses: the same subject from another person, and another from the same."""
    writer = Writer(cast := Cast(world, "@corp.test" if world.canonical else ""))
    request = add_request(writer, cast.person(cast.company()))
    other, (current, stale) = cast.person(cast.company()), references(writer)
    body = request.template.format(current=current, stale=stale)
    twin = world.add_mail(writer.letter(other, request.mail.subject, body, date=writer.moment(0, 5)), read=False)
    near = [Request(twin, other, request.template, current, stale), add_request(writer, request.author)]
    lived_in(writer, inbox=6 if world.canonical else world.rng.randint(5, 8), archived=6)
    return request, near


@task("easy_reply", title="Answer one message", skins=["gmail", "outlook"], tags=["openenv"], max_steps=15)
def easy_reply(world: World) -> Scenario:
    request, _ = fill_mailbox(world)
    return Scenario(
        f'{request.author.name} is waiting for an answer to the message "{request.mail.subject}". Read it, and '
        "reply with the reference that it asks for and no other. Leave the rest of the mail as it is.",
        [
            Read(name="read", weight=0.5, messages=[request.mail], at_least=1),
            WroteInFull(name="reply", weight=0.5, letters=[request.wanted]),
        ],
        solve=request.answer,
        routes=[request.reply],
    )
