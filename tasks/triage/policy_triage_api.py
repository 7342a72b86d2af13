"""`policy-triage` through the Gmail API alone. The gap between the two scores is what the page costs an agent."""

from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Api, Scenario
from tasks.triage.pile import POLICY_FILE, Triage, fill_inbox
from tasks.world.builder import World

INTERFACE = "gmail_api"


@task(
    "policy-triage-api",
    title="Triage an Inbox by a written policy, through the Gmail API",
    difficulty=2,
    tags=["core", "api"],
    max_steps=300,
    same_world_as="policy-triage",
)
def policy_triage_api(world: World) -> Scenario:
    triage = fill_inbox(world)
    policy = triage.policy.markdown(world.skin)
    world.add_file(POLICY_FILE, policy)

    def script(api: Api) -> None:
        # Google's client is an extra, which starting and grading this task can do without.
        from tasks.scripts import triage as solution

        labels = {mail.subject: name for name, group in triage.classes.items() for mail in group}
        solution.triage(solution.connect(api.url, api.token), labels, {mail.subject for mail in triage.urgent})

    return Scenario(
        f"The Inbox of {world.me.email} has piled up. Please work through all of it as the policy below says.\n\n"
        "Use the Gmail API alone: changes made in the page or in any other way don't count. You were given its URL "
        "and token with this task (`api_url` and `api_token`, or `MAILYARD_API_URL` and `MAILYARD_API_TOKEN`). "
        "Paths such as `gmail/v1/users/me/messages` go after that URL, and the token is a bearer token.\n\n"
        f"{policy}",
        triage.checks(),
        interface=INTERFACE,
        script=script,
        routes=[lambda hands: _in_batches(hands, triage), lambda hands: _one_by_one(hands, triage)],
        # The policy itself knows a newsletter by its list and its link to unsubscribe.
        implied=["markup"],
    )


def _in_batches(hands: Hands, triage: Triage) -> None:
    for name, messages in triage.classes.items():
        hands.do("relabel", by=INTERFACE, messages=messages, add_labels=[name])
    hands.do("relabel", by=INTERFACE, messages=triage.urgent, starred=True)
    hands.do("relabel", by=INTERFACE, messages=triage.newsletters, leave=["Inbox"])


def _one_by_one(hands: Hands, triage: Triage) -> None:
    """A call for each message, which makes all of its changes."""
    for mail in triage.newsletters + triage.staying:
        labels = [name for name, messages in triage.classes.items() if mail in messages]
        leave = ["Inbox"] if mail in triage.newsletters else []
        hands.do(
            "relabel", by=INTERFACE, messages=[mail], add_labels=labels, leave=leave, starred=mail in triage.urgent
        )
