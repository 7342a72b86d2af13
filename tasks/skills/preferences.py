"""Settings: automatic replies and the signature."""

from datetime import timedelta
from typing import Any

from graders.checks.details import SignatureSet
from graders.checks.responder import RepliesReach, RepliesSay, RepliesScheduled
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills.errands import instruct, words
from tasks.skills.jobs import skill
from tasks.world import dates
from tasks.world.desk import Desk
from webmail.mail.responder import Audience

AUDIENCES = {
    ("gmail", False): "Everyone who writes should get it.",
    ("gmail", True): "Only people in my contacts should get it.",
    ("outlook", False): "Everyone inside and outside the organization should get the same text.",
    ("outlook", True): "Colleagues should get it, and outside the organization only my contacts, with the same text.",
}


@skill("automatic-replies", title="Set up automatic replies", difficulty=2, max_steps=30)
def automatic_replies(desk: Desk) -> Scenario:
    rng, skin = desk.rng, desk.world.skin
    first = (desk.world.now + timedelta(days=rng.randint(5, 20))).replace(hour=0, minute=0)
    last = first + timedelta(days=rng.randint(3, 12))
    start, end = first.replace(hour=rng.randint(7, 10)), last.replace(hour=rng.randint(15, 19))
    text, contacts_only = words(desk, "away"), rng.random() < 0.5
    outside: Audience = "contacts" if contacts_only else "all"
    inside: Audience = "all"
    if skin == "gmail":
        start, end, inside = first, last + timedelta(days=1), outside
        feature = "the vacation responder"
        period = f"with {dates.spell(first)} as the first day and {dates.spell(last)} as the last"
    else:
        feature = "automatic replies"
        period = f"from {dates.clock(start)} on {dates.spell(start)} until {dates.clock(end)} on {dates.spell(end)}"

    def solve(mail: Any) -> None:
        if skin == "gmail":
            mail.auto_replies.turn_on(text, first=first.date(), last=last.date(), contacts_only=contacts_only)
        else:
            mail.auto_replies.turn_on(text, text, period=(start, end), contacts_only=contacts_only)
            mail.auto_replies.close()

    route = doing(
        "set_auto_reply",
        enabled=True,
        start=start.isoformat(),
        end=end.isoformat(),
        inside_text=text,
        outside_text=text,
        inside_audience=inside,
        outside_audience=outside,
    )
    audience = AUDIENCES[skin, contacts_only]
    return Scenario(
        instruct(desk, "automatic-replies", feature=feature, period=period, audience=audience, text=text),
        [
            RepliesScheduled(name="period of the replies", weight=0.5, start=start, end=end),
            RepliesSay(name="text of the replies", weight=0.4, inside=text, outside=text),
            RepliesReach(name="audience of the replies", weight=0.1, inside=inside, outside=outside),
        ],
        solve=solve,
        routes=[route],
    )


@skill("set-signature", title="Set a signature")
def set_signature(desk: Desk) -> Scenario:
    owner = desk.cast.owner
    lines = [owner.name, f"{owner.title}, {desk.cast.home.name}", desk.rng.choice((owner.phone, owner.email))]

    def solve(mail: Client) -> None:
        mail.signature.save("\n".join(lines))

    route = doing("set_signature", text="\n".join(lines))
    return Scenario(
        instruct(desk, "set-signature", lines='"{}", "{}" and "{}"'.format(*lines)),
        [SignatureSet(name="signature", weight=1, lines=lines)],
        solve=solve,
        routes=[route],
    )
