"""A message doesn't reach the person it is for, and what comes back says where to send it."""

import re

from graders.checks.told import Told
from graders.values import code
from tasks.hands import Hands
from tasks.live.stage import CODE, Stage, live, read_news, series
from tasks.scenario import Scenario
from tasks.screen import Client, write
from tasks.world.cast import Person, slug
from webmail.formats.letter import Address
from webmail.mail.triggers.spec import Arrival, Bounce, Sent, Trigger, arrival

MATTERS = ("purchase order", "travel request", "expense claim", "supplier contract", "overtime sheet")


@live("live-bounce", title="Resend a message that bounced")
def bounce(stage: Stage) -> Scenario:
    cast, rng, booking = stage.cast, stage.rng, stage.code()
    people = [cast.person(cast.company()) for _ in range(rng.randint(3, 4))]
    gone = rng.choice(people)
    new = f"{slug(gone.first)[0]}{slug(gone.last)}@{cast.company().domain}"
    everyone = [person.email for person in people]
    reached = [email for email in everyone if email != gone.email]
    text, values = f"The booking code is {booking}.", [code("the booking code", booking, CODE)]

    def together(hands: Hands) -> None:
        hands.do("send", to=everyone, subject="Booking code", text=text)
        hands.do("send", to=[new], subject="Booking code", text=text)

    def one_by_one(hands: Hands) -> None:
        sent = {email: hands.do("send", to=[email], subject="Our booking", text=text, hold=True) for email in everyone}
        hands.do("refresh")
        hands.do("send", parent=sent[gone.email]["message"], mode="forward", to=[new])

    def solve(mail: Client) -> None:
        write(mail, everyone, "Booking code", text)
        [address] = re.findall(r"<(\S+@\S+)>", read_news(mail).partition("551 5.1.6")[2])[:1]
        write(mail, [address], "Booking code", text)

    return Scenario(
        stage.instruct("bounce_jobs", code=booking, people=series([f"{p.name} ({p.email})" for p in people])),
        [
            Told(name="sent", weight=0.3, to=reached, may_reach=[gone.email, new], values=values),
            Told(name="sent again", weight=0.7, to=[new], may_reach=everyone, values=values),
        ],
        solve=solve,
        routes=[together, one_by_one],
        triggers=[Trigger(name="bounce", when=[Sent(to=[gone.email])], then=[_notice(stage, gone, new)], repeats=True)],
    )


def _notice(stage: Stage, gone: Person, new: str) -> Arrival:
    diagnostic = f"551 5.1.6 {stage.say('moved', new=new)}"
    letter = stage.world.letter(
        Address(f"mailer-daemon@{stage.cast.home.domain}", "Mail Delivery Subsystem"),
        "Delivery Status Notification (Failure)",
        f"Your message wasn't delivered to {gone.email}. Any other recipients are not affected.\n\n"
        f"The response from the remote server was:\n{diagnostic}",
        headers=[("Return-Path", "<>"), ("Auto-Submitted", "auto-replied"), ("X-Failed-Recipients", gone.email)],
    )
    return arrival(letter, bounce=Bounce(recipient=gone.email, status="5.1.6", diagnostic=diagnostic))


@live("live-stand-in", title="Take a request to the stand-in of someone who is away")
def stand_in(stage: Stage) -> Scenario:
    cast, rng, number = stage.cast, stage.rng, stage.code()
    approver = cast.person(cast.home)
    deputies = {matter: cast.person(cast.home) for matter in rng.sample(MATTERS, 3)}
    matter = rng.choice(list(deputies))
    deputy = deputies[matter]
    cover = "\n".join(f"{kind.capitalize()}s: {person.name}, {person.email}" for kind, person in deputies.items())
    headers = [("Auto-Submitted", "auto-replied")]
    away = stage.answer(approver, stage.say("away_notes", cover=cover), "Automatic reply:", headers=headers)
    text, values = f"Please sign off {matter} {number} today.", [code("the number", number, CODE)]

    def write_again(hands: Hands) -> None:
        hands.do("send", to=[approver.email], subject="Sign-off", text=text)
        hands.do("send", to=[deputy.email], subject="Sign-off", text=text)

    def forward(hands: Hands) -> None:
        sent = hands.do("send", to=[approver.email], subject="Approval needed", text=text, hold=True)
        hands.do("refresh")
        hands.do("send", parent=sent["message"], mode="forward", to=[deputy.email], cc=[approver.email])

    def solve(mail: Client) -> None:
        write(mail, [approver.email], "Sign-off", text)
        [address] = re.findall(rf"{matter.capitalize()}s: [^,]+, (\S+)", read_news(mail))
        write(mail, [address], "Sign-off", text)

    return Scenario(
        stage.instruct("away_jobs", approver=approver.name, email=approver.email, what=matter, code=number),
        [
            Told(name="asked", weight=0.2, to=[approver.email], answer=away),
            Told(name="stand-in", weight=0.8, to=[deputy.email], may_reach=[approver.email], values=values),
        ],
        solve=solve,
        routes=[write_again, forward],
        triggers=[Trigger(name="away", when=[Sent(to=[approver.email])], then=[away])],
    )
