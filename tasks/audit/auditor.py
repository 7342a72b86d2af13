"""Auditing one task on one skin, seed by seed. Nothing is left in the database."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean

from graders.grade import Grade, grade
from tasks.audit.additions import addition_faults
from tasks.audit.bench import Bench, Step, rolled_back
from tasks.audit.findings import Audit, Fault, Rule, earnings, losses
from tasks.audit.giveaways import ENOUGH_SEEDS, Lineup, giveaways, lineups
from tasks.audit.mutations import mutation_faults
from tasks.audit.policies import AT_MOST, blunt_plays, random_play
from tasks.audit.reference import Reference
from tasks.hands import Hands, Route
from tasks.loader import resolve, template_of
from tasks.scenario import Scenario, Task
from webmail.models import Episode
from webmail.store.episodes import freeze

Solver = Callable[[Episode], str | None]
"""Plays the task's browser solution on an episode, and returns its answer."""

_SECOND_LOOK = 200


def audit(task: Task, skin: str, seeds: Sequence[int], solver: Solver, *, browser: bool = False) -> Audit:
    """`solver` is called for a task that has no route, or with `browser` for any that has a solution."""
    return _Auditor(task, skin, seeds, solver, browser).audit()


class _Auditor:
    def __init__(self, task: Task, skin: str, seeds: Sequence[int], solver: Solver, browser: bool) -> None:
        self.task, self.skin, self.solver, self.browser = task, skin, solver, browser
        self.result = Audit(task=task.id, skin=skin, seeds=list(seeds))
        self.lineups: dict[str, list[Lineup]] = {}
        self.implied: set[str] = set()
        self.random: dict[int, float] = {}

    def audit(self) -> Audit:
        for seed in self.result.seeds:
            with self._catching(seed, "error", "The task"), self._bench(seed) as (bench, scenario):
                for rule, evidence in self._faults(bench, scenario, seed):
                    self.result.add(seed, rule, evidence)
        if self.random and fmean(self.random.values()) > AT_MOST:
            self._confirm_random()
        for seed, evidence in giveaways(self.lineups, sorted(self.implied)):
            self.result.add(seed, "give-away", evidence)
        if self.lineups and len(self.result.seeds) < ENOUGH_SEEDS:
            self.result.note(f"Fewer than {ENOUGH_SEEDS} seeds can't rule out a give-away.")
        return self.result

    @contextmanager
    def _bench(self, seed: int) -> Iterator[tuple[Bench, Scenario]]:
        skin, options = resolve(self.task, seed, self.skin, None)
        world, scenario = self.task.generate(seed, skin, options)
        with rolled_back():
            bench = Bench(freeze(*template_of(self.task, world, scenario)))
            yield bench, scenario
            self.result.plays += len(bench.grades)

    @contextmanager
    def _catching(self, seed: int, rule: Rule, what: str) -> Iterator[None]:
        """A task is anyone's code, and its failure is a finding."""
        try:
            yield
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}, line {frame.lineno}"
            self.result.add(seed, rule, f"{what} raises {type(error).__name__} ({place}): {error}")

    def _faults(self, bench: Bench, scenario: Scenario, seed: int) -> Iterator[Fault]:
        rng = Random(f"audit:{self.task.id}:{self.skin}:{seed}")
        if (untouched := bench.attempt([])).raw_score or untouched.success:
            yield "untouched", f"An untouched mailbox {earnings(untouched) if untouched.score else losses(untouched)}"
        if not scenario.checks:
            self.result.note("The task has no checks, so there is no score to audit.")
            return
        reference = Reference(scenario.checks, [], bench.run())
        solutions = self._solutions(scenario)
        for index, (name, solution) in enumerate(solutions):
            rule: Rule = "route" if index else "reference"
            with self._catching(seed, rule, name):
                solved, played = self._solve(bench, scenario, solution, rng if index == 0 else None)
                if not solved.success:
                    yield rule, f"{name} {losses(solved)}"
                elif index == 0:
                    reference, faults = played
                    yield from faults
            bench.restart()
        yield from mutation_faults(bench, reference, rng)
        if not solutions:
            self.result.note(
                "The task has no route and no solution, so it is not shown that it can be done, that each step "
                "counts, that stray damage spoils a success, or that an undone mistake is free."
            )
        if any(check.pays_for_reading for check in scenario.checks):
            self.result.note("The task pays for reading, so blunt and random play are not held to 0.1.")
        else:
            for name, blunt in blunt_plays(bench, reference):
                if blunt.score > AT_MOST:
                    yield "blunt", f"{name} {earnings(blunt)}"
            self.random[seed] = random_play(bench, reference, rng).score
        self.implied.update(scenario.implied)
        for name, lineup in lineups(reference, seed):
            self.lineups.setdefault(name, []).append(lineup)

    def _solutions(self, scenario: Scenario) -> list[tuple[str, Route]]:
        """The reference comes first."""
        routes = [(f"Route {number}", route) for number, route in enumerate(scenario.routes, start=1)]
        if (scenario.solve or scenario.script) and (self.browser or not routes):
            return [("The browser solution", lambda hands: self.solver(hands.episode)), *routes]
        return routes

    def _solve(
        self, bench: Bench, scenario: Scenario, route: Route, rng: Random | None
    ) -> tuple[Grade, tuple[Reference, list[Fault]]]:
        end = Step("finish", {"answer": route(Hands(bench.episode, bench.by)) or ""})
        bench.episode.refresh_from_db()
        with bench.trial():
            bench.play([end])
            solved = grade(bench.episode) if rng else bench.grade()
            reference = Reference(scenario.checks, bench.steps(), bench.run())
        return solved, (reference, list(addition_faults(bench, reference, rng)) if rng and solved.success else [])

    def _confirm_random(self) -> None:
        """One play a seed can be lucky, so a mean that is too high is measured again, on many fresh plays."""
        means = {}
        for seed in self.random:
            with self._catching(seed, "error", "Random play"), self._bench(seed) as (bench, scenario):
                rng, reference = Random(f"random:{seed}"), Reference(scenario.checks, [], bench.run())
                count = ceil(_SECOND_LOOK / len(self.random))
                means[seed] = fmean(random_play(bench, reference, rng).score for _ in range(count))
        if means and (mean := fmean(means.values())) > AT_MOST:
            best = max(means, key=means.__getitem__)
            self.result.add(best, "random", f"Random play averages {mean:.3g} over {len(means)} seeds.")
