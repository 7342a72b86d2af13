"""Workdays: several skills' jobs in one mailbox and one brief, so that a task's length is a dial."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from pydantic import Field

from graders.checks.base import Check
from tasks.hands import Hands, Route
from tasks.registry import SKINS, task
from tasks.scenario import Options, Scenario, Solution
from tasks.skills.jobs import JOBS, Job
from tasks.world.builder import World
from tasks.world.desk import Desk

SHORTEST, LONGEST = 3, 8


class WorkdayOptions(Options):
    length: int | None = Field(None, ge=SHORTEST, le=LONGEST, strict=True, description="How many jobs")


@task(
    "workday",
    title="Work through a list of 3 to 8 jobs",
    difficulty=4,
    skins=SKINS,
    tags=["workday"],
    max_steps=200,
    options=WorkdayOptions,
)
def workday(world: World) -> Scenario:
    return day_of(world, draw_jobs(world))


def draw_jobs(world: World) -> list[Job]:
    """At one seed, a longer day has the jobs of a shorter one and then more."""
    length = world.rng.randint(SHORTEST, LONGEST)
    jobs = [JOBS[name] for name in world.rng.sample(sorted(JOBS), len(JOBS))]
    return [job for job in jobs if world.skin in job.skins][: world.options.get("length") or length]


def day_of(world: World, jobs: Sequence[Job]) -> Scenario:
    desk = Desk(world)
    opening = desk.writer.draw("workday", "openings")
    parts = {job.id: job.set_at(desk) for job in jobs}
    desk.fill()
    scenarios = list(parts.values())
    items = [f"{n}. {part.instruction.strip()}" for n, part in enumerate(scenarios, start=1)]
    return Scenario(
        "\n\n".join([opening, *items]),
        _checks(parts),
        allowed=[allow for part in scenarios for allow in part.allowed],
        solve=_in_turn([part.solve for part in scenarios if part.solve]),
        routes=[
            _chain([part.routes[0] for part in scenarios]),
            _chain([part.routes[-1] for part in reversed(scenarios)]),
        ],
        implied=sorted({hint for part in scenarios for hint in part.implied}),
    )


def _checks(parts: Mapping[str, Scenario]) -> list[Check]:
    """Keep checks earn with the whole day's progress, so every job gets the same weight of do checks. Then k jobs
    of n earn exactly k/n."""
    work = {name: sum(check.weight for check in part.checks if check.kind == "do") for name, part in parts.items()}
    mean = fmean(work.values())
    return [
        check.model_copy(
            update={
                "name": f"{number}. {name}: {check.name}",
                "weight": check.weight * (mean / work[name] if check.kind == "do" else 1) / len(parts),
            }
        )
        for number, (name, part) in enumerate(parts.items(), start=1)
        for check in part.checks
    ]


def _chain(routes: Sequence[Route]) -> Route:
    def route(hands: Hands) -> None:
        for each in routes:
            each(hands)

    return route


def _in_turn(solutions: Sequence[Solution]) -> Solution:
    def solve(mail: Any) -> None:
        home = mail.page.url
        for solution in solutions:
            solution(mail)
            mail.settle()
            # Each job's solution begins where an episode does.
            mail.page.goto(home)
            mail.settle()

    return solve
