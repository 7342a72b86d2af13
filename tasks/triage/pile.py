"""The Inbox of `policy-triage` and `policy-triage-api`, and the policy by which it is sorted."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from graders.checks.base import Check
from graders.checks.keep import Kept
from graders.checks.marks import classified, marked
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast
from tasks.world.skins import TERMS
from tasks.world.topics import TOPICS, Twist, covers, label_names, topical, with_small_print
from tasks.world.writer import Writer
from webmail.models.mailbox import LABEL_COLORS

POLICY_FILE = "triage_policy.md"
DAYS = (0, 8)


@dataclass(frozen=True)
class Policy:
    """`labels` are by topic. Mail on the topic `unstarred` gets no star, whatever it asks."""

    labels: dict[str, str]
    newsletter_label: str = ""
    unstarred: str = ""

    def markdown(self, skin: str) -> str:
        label, star = TERMS[skin].label, TERMS[skin].star
        due = " A flag's own due date doesn't matter." if star == "flag" else ""
        topics = "\n".join(f"- **{name}**: {covers(topic)}." for topic, name in self.labels.items())
        newsletters = (
            f"Give each the {label} **{self.newsletter_label}** and no other."
            if self.newsletter_label
            else f"They get no {label}."
        )
        exception = (
            f"\n- **{self.labels[self.unstarred]}** mail never gets a {star}, even if it asks for something by a date."
            if self.unstarred
            else ""
        )
        return f"""# Triage policy

This applies to every message in the Inbox. Leave all other mail alone.

## 1. Newsletters

Archive them, read or not. {newsletters} They never get a {star}, whatever they are about or ask for.

A newsletter is a bulletin sent to a list of subscribers, with a link to unsubscribe. An automatic notice about our own
business is not one.

## 2. Everything else

Give each message exactly one {label}. Go by what it is about, not by who sent it.

{topics}

## 3. Deadlines

{star.capitalize()} each message that asks you, its reader, for something by a date. Read the whole message:
the subject may not say so.{due}

- A date alone earns no {star}, such as the sender's or a colleague's own deadline, or a day away.
- Nor does a request with no date.{exception}

## 4. When you finish

Everything but the newsletters must be in the Inbox and **unread**, with a {star} or without. If you open a message,
mark it as unread again. Don't answer or delete anything.
"""


@dataclass(frozen=True)
class Triage:
    """The Inbox, and where each message should end up. `classes` are by label."""

    policy: Policy
    classes: dict[str, list[Mail]]
    newsletters: list[Mail]
    urgent: list[Mail]
    staying: list[Mail]

    def checks(self) -> list[Check]:
        return [
            classified("labels", 0.45, self.classes),
            marked("archive", 0.20, self.newsletters, folder="Archive"),
            marked("stars", 0.25, self.urgent, starred=True),
            Kept(name="unread", weight=0.10, messages=list(self.staying), aspects=["read", "folder"]),
        ]


def fill_inbox(world: World) -> Triage:
    """Build the mailbox, which is the same in every skin."""
    rng = world.rng
    writer = Writer(Cast(world, "ops@sandbox.test" if world.canonical else rng.choice(("ops", "desk", "office", ""))))
    policy = Policy({topic: label_names(topic)[0] for topic in TOPICS[:4]}) if world.canonical else _draw_policy(rng)
    total, requests = (60, 9) if world.canonical else (rng.randint(54, 66), rng.randint(7, 11))
    bulletins, *sizes = _shares(rng, total, len(policy.labels) + 1)
    topics = [topic for topic, size in zip(policy.labels, sizes, strict=True) for _ in range(size)]

    classes: dict[str, list[Mail]] = {name: [] for name in policy.labels.values()}
    urgent = []
    for topic, twist, tagged in _with_twists(rng, topics, requests, policy.unstarred):
        mail = world.add_mail(topical(writer, topic, writer.moment(*DAYS), twist, tagged=tagged))
        classes[policy.labels[topic]].append(mail)
        if twist == "deadlines" and topic != policy.unstarred:
            urgent.append(mail)
    staying = [mail for group in classes.values() for mail in group]
    newsletters = [world.add_mail(writer.newsletter(writer.moment(*DAYS))) for _ in range(bulletins)]
    if policy.newsletter_label:
        classes[policy.newsletter_label] = newsletters

    for name, color in zip(classes, rng.sample(LABEL_COLORS, len(classes)), strict=True):
        world.add_label(name, color)
    lived_in(writer, inbox=0, archived=12, days=(DAYS[1] + 1, 60))
    # Or the newsletters would be just the longest mail.
    staff = {person.email for person in writer.cast.colleagues + writer.cast.outsiders if person.company}
    signed = [mail for mail in staying if mail.letter.author.email in staff]
    for mail in rng.sample(signed, min(len(signed), 3 * bulletins // 2)):
        mail.letter = with_small_print(writer, mail.letter)
    return Triage(policy, classes, newsletters, urgent, staying)


def _draw_policy(rng: Random) -> Policy:
    topics = rng.sample(TOPICS, rng.choice((3, 4, 4, 5)))
    return Policy(
        {topic: rng.choice(label_names(topic)) for topic in topics},
        newsletter_label=rng.choice(("", "", "Newsletters", "Bulletins")),
        unstarred=rng.choice(topics) if rng.random() < 0.4 else "",
    )


def _shares(rng: Random, total: int, parts: int) -> list[int]:
    """Uneven, but so little that giving everything the commonest label doesn't pay."""
    shares = [(total + index) // parts for index in range(parts)]
    order = rng.sample(range(parts), parts)
    for giver, taker in zip(order[::2], order[1::2], strict=False):
        moved = rng.randint(0, 2)
        shares[giver] -= moved
        shares[taker] += moved
    return shares


def _with_twists(rng: Random, topics: Sequence[str], requests: int, unstarred: str) -> list[tuple[str, Twist, bool]]:
    """(topic, twist, whether the subject shows it). Each kind of near miss is as common as the real requests."""
    shuffled = rng.sample(topics, len(topics))
    asking = [topic for topic in shuffled if topic != unstarred][:requests] + [unstarred] * (3 if unstarred else 0)
    for topic in asking:
        shuffled.remove(topic)
    rng.shuffle(shuffled)
    twists: list[Twist] = ["deadlines"] * len(asking)
    twists += ["dates"] * (requests + 2)
    twists += ["favours"] * requests
    twists += ["plain"] * (len(topics) - len(twists))
    pairs = zip(asking + shuffled, twists, strict=True)
    return [(topic, twist, index % 3 == 0) for index, (topic, twist) in enumerate(pairs)]
