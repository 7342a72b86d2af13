"""Sort more than a page of unread mail by a written policy, which differs from seed to seed."""

from collections.abc import Sequence

from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.triage.pile import POLICY_FILE, Triage, fill_inbox
from tasks.world.builder import Mail, World


def _subjects(messages: Sequence[Mail]) -> list[str]:
    return [mail.subject for mail in sorted(messages, key=lambda mail: mail.date, reverse=True)]


@task(
    "policy-triage",
    title="Triage an Inbox by a written policy",
    difficulty=3,
    skins=["gmail", "outlook"],
    tags=["core"],
    max_steps=300,
)
def policy_triage(world: World) -> Scenario:
    triage = fill_inbox(world)
    world.add_file(POLICY_FILE, triage.policy.markdown(world.skin))

    def solve(mail: Client) -> None:
        policy = mail.files.read(POLICY_FILE)
        if missing := [name for name in triage.classes if name not in policy]:
            raise LookupError(f"The policy on screen does not name {', '.join(missing)}.")
        mail.files.close()
        # With the newsletters gone, the rest mostly fits on one page.
        if name := triage.policy.newsletter_label:
            mail.list.label(name, *_subjects(triage.newsletters))
        mail.list.archive(*_subjects(triage.newsletters))
        for name in triage.policy.labels.values():
            mail.list.label(name, *_subjects(triage.classes[name]))
        mail.list.star(*_subjects(triage.urgent))

    return Scenario(
        f"The Inbox of {world.me.email} has piled up. Please work through all of it as {POLICY_FILE} says; "
        "you will find that in Files.",
        triage.checks(),
        solve=solve,
        routes=[lambda hands: _label_by_label(hands, triage), lambda hands: _reading_all(hands, triage)],
        # The policy itself knows a newsletter by its list and its link to unsubscribe.
        implied=["markup"],
    )


def _label_by_label(hands: Hands, triage: Triage) -> None:
    for name, messages in triage.classes.items():
        toolbar.label(hands, name, messages)
    toolbar.star(hands, triage.urgent)
    toolbar.archive(hands, triage.newsletters)


def _reading_all(hands: Hands, triage: Triage) -> None:
    """Everything is read, and unread again at the end. The stars come one by one, before the labels."""
    hands.do("mark_read", messages=triage.staying + triage.newsletters)
    for mail in triage.urgent:
        toolbar.star(hands, [mail], due="next_week")
    if name := triage.policy.newsletter_label:
        toolbar.label_and_archive(hands, name, triage.newsletters)
    else:
        toolbar.archive(hands, triage.newsletters)
    for name in reversed(triage.policy.labels.values()):
        toolbar.label(hands, name, triage.classes[name])
    hands.do("mark_unread", messages=triage.staying)
