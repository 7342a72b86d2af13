"""A small sound task for the audit, in which a test can plant one fault."""

import itertools
from dataclasses import dataclass, replace

from graders.checks.marks import marked
from tasks.audit.auditor import audit
from tasks.registry import get_task
from tasks.scenario import Scenario
from tasks.world.builder import Mail, World
from tests.played import ME, STRANGER, TEAMMATE

_ids = itertools.count()


@dataclass
class Inbox:
    """The teammate's messages are the targets, and the stranger's the others."""

    world: World
    targets: list[Mail]
    others: list[Mail]

    def scenario(self, **fields):
        """Archiving the targets, unless `fields` say otherwise."""
        checks = [marked("archived", 1, self.targets, folder="Archive")]
        routes = [lambda hands: self.archive(hands)]
        return Scenario(**{"instruction": "Archive Ann's mail.", "checks": checks, "routes": routes} | fields)

    def archive(self, hands, mail=None):
        hands.do("archive", messages=mail or self.targets)


def fill(world, wanted, size, newest):
    world.set_owner(ME)
    world.add_contact(TEAMMATE)
    ages = list(range(size)) if newest else world.rng.sample(range(size), size)
    mail = [
        world.add_mail(
            world.letter(
                TEAMMATE if index < wanted else STRANGER,
                f"Note {world.rng.randrange(10**6)}",
                "word " * world.rng.randrange(5, 200),
                date=world.ago(hours=1 + age),
            )
        )
        for index, age in enumerate(ages)
    ]
    return Inbox(world, mail[:wanted], mail[wanted:])


def task_of(build=Inbox.scenario, *, wanted=3, size=10, newest=False):
    """A task that is in no registry. `build` takes an `Inbox`."""
    return replace(
        get_task("blank"), id=f"planted-{next(_ids)}", build=lambda world: build(fill(world, wanted, size, newest))
    )


def audited(build=Inbox.scenario, *, seeds=(0,), skin="gmail", solver=None, browser=False, **mailbox):
    return audit(task_of(build, **mailbox), skin, seeds, solver, browser=browser)


def rules(result):
    return {finding.rule for finding in result.findings}


def evidence(result, rule):
    return "\n".join(finding.evidence for finding in result.findings if finding.rule == rule)
