"""Playing a task's solutions, and taking the first one apart."""

from collections.abc import Callable, Generator, Iterator
from random import Random

from graders.grade import grade
from tasks.audit.additions import addition_faults
from tasks.audit.bench import Bench, Step
from tasks.audit.findings import Fault, failure, losses
from tasks.audit.mutations import mutation_faults
from tasks.audit.reference import Reference
from tasks.hands import Hands, Route
from tasks.scenario import Scenario
from webmail.models import Episode

Solver = Callable[[Episode], str | None]
"""Plays the task's browser solution on an episode, and returns its answer."""


def solutions(scenario: Scenario, solver: Solver, browser: bool) -> list[tuple[str, Route]]:
    """Each with its name, the reference first."""
    routes = [(f"Route {number}", route) for number, route in enumerate(scenario.routes, start=1)]
    if (scenario.solve or scenario.script) and (browser or not routes):
        return [("The browser solution", lambda hands: solver(hands.episode)), *routes]
    return routes


def reference_faults(
    bench: Bench, scenario: Scenario, name: str, route: Route, rng: Random
) -> Generator[Fault, None, Reference | None]:
    """Returns the reference if it is a success. `bench` is untouched before and after."""
    reference = None
    try:
        end = _play(bench, route)
    except Exception as error:
        yield "reference", failure(name, error)
    else:
        with bench.trial():
            bench.play([end])
            # From the tables, as a real episode is graded.
            solved = grade(bench.episode)
            if solved.success:
                reference = Reference(scenario.checks, bench.steps(), bench.run())
        if reference:
            yield from addition_faults(bench, reference, rng)
        else:
            yield "reference", f"{name} {losses(solved)}"
    # A new episode and no rollback, which would take with it the files that the route stored.
    bench.restart()
    if reference:
        yield from mutation_faults(bench, reference, rng)
    return reference


def route_faults(bench: Bench, name: str, route: Route) -> Iterator[Fault]:
    try:
        with bench.trial():
            solved = bench.attempt([_play(bench, route)])
    except Exception as error:
        yield "route", failure(name, error)
    else:
        if not solved.success:
            yield "route", f"{name} {losses(solved)}"


def _play(bench: Bench, route: Route) -> Step:
    """Returns the step that is still to come, `finish`."""
    answer = route(Hands(bench.episode, bench.by))
    bench.episode.refresh_from_db(fields=["step", "entries", "next_number", "now", "finished"])
    return Step("finish", {"answer": answer or ""})
