"""Auditing one task on one skin, seed by seed. Nothing is left in the database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from random import Random
from statistics import fmean

from tasks.audit.bans import is_blind, unbroken
from tasks.audit.bench import Bench, rolled_back
from tasks.audit.findings import Audit, Fault, earnings, failure, losses
from tasks.audit.giveaways import ENOUGH_SEEDS, Lineup, giveaways, lineups
from tasks.audit.policies import AT_MOST, Repertoire, blunt_plays, random_play
from tasks.audit.reference import Reference
from tasks.audit.solving import Solver, reference_faults, route_faults, solutions
from tasks.loader import resolve, template_of
from tasks.scenario import Scenario, Task
from webmail.store.episodes import freeze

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
        self.random: dict[int, tuple[Repertoire, float]] = {}
        self.tried: set[str] = set()
        """The checks that some play has failed, or that havoc has been tried on."""

    def audit(self) -> Audit:
        for seed in self.result.seeds:
            with self._catching(seed), self._bench(seed) as (bench, scenario):
                for rule, evidence in self._faults(bench, scenario, seed):
                    self.result.add(seed, rule, evidence)
        # What pays an untouched mailbox pays random play too, and has been reported.
        pays_anyway = any(finding.rule == "untouched" for finding in self.result.findings)
        if self.random and not pays_anyway and fmean(score for _, score in self.random.values()) > AT_MOST:
            self._confirm_random()
        for seed, evidence in giveaways(self.lineups, sorted(self.implied)):
            self.result.add(seed, "give-away", evidence)
        if self.lineups and len(self.result.seeds) < ENOUGH_SEEDS:
            self.result.note(f"Fewer than {ENOUGH_SEEDS} seeds can't rule out a give-away.")
        return self.result

    @contextmanager
    def _bench(self, seed: int) -> Iterator[tuple[Bench, Scenario]]:
        world, scenario = self.task.generate(seed, *resolve(self.task, seed, self.skin, None))
        with rolled_back():
            bench = Bench(freeze(*template_of(self.task, world, scenario)))
            yield bench, scenario
            self.result.plays += len(bench.grades)

    @contextmanager
    def _catching(self, seed: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.result.add(seed, "error", failure("The task", error))

    def _faults(self, bench: Bench, scenario: Scenario, seed: int) -> Iterator[Fault]:
        rng = Random(f"audit:{self.task.rng_name}:{self.skin}:{seed}")
        if (untouched := bench.attempt([])).raw_score or untouched.success:
            yield "untouched", f"An untouched mailbox {earnings(untouched) if untouched.score else losses(untouched)}"
        if not scenario.checks:
            self.result.note("The task has no checks, so there is no score to audit.")
            return
        reference = None
        if found := solutions(scenario, self.solver, self.browser):
            reference = yield from reference_faults(bench, scenario, *found[0], rng)
            for name, route in found[1:]:
                yield from route_faults(bench, name, route)
        else:
            self.result.note(
                "The task has no route and no solution, so it is not shown that it can be done, that each step "
                "counts, that stray damage spoils a success, or that an undone mistake is free."
            )
        reference = reference or Reference(scenario.checks, [], bench.run())
        yield from self._policy_faults(bench, reference, seed, rng)
        yield from self._ban_faults(bench, reference)
        self.implied.update(scenario.implied)
        for name, lineup in lineups(reference, seed):
            self.lineups.setdefault(name, []).append(lineup)

    def _policy_faults(self, bench: Bench, reference: Reference, seed: int, rng: Random) -> Iterator[Fault]:
        if any(check.pays_for_reading for check in reference.checks):
            self.result.note(f"The task pays for reading, so blunt and random play are not held to {AT_MOST}.")
            return
        repertoire = Repertoire.of(bench, reference)
        for name, blunt in blunt_plays(bench, reference, repertoire):
            if blunt.score > AT_MOST:
                yield "blunt", f"{name} {earnings(blunt)}"
        self.random[seed] = repertoire, random_play(bench, repertoire, rng).score

    def _ban_faults(self, bench: Bench, reference: Reference) -> Iterator[Fault]:
        for check in unbroken(bench, reference, self.tried):
            self.tried.add(check.name)
            if is_blind(check):
                yield "always-passes", f'The check "{check.name}" passes without looking at the episode.'
            else:
                self.result.note(f'No play broke the check "{check.name}", so it is not shown that it can fail.')

    def _confirm_random(self) -> None:
        """One play a seed can be lucky, so a mean that is too high is measured again, on many fresh plays."""
        means = {}
        for seed, (repertoire, _) in self.random.items():
            with self._catching(seed), self._bench(seed) as (bench, _):
                rng, count = Random(f"random:{seed}"), ceil(_SECOND_LOOK / len(self.random))
                means[seed] = fmean(random_play(bench, repertoire, rng).score for _ in range(count))
        if means and (mean := fmean(means.values())) > AT_MOST:
            best = max(means, key=means.__getitem__)
            self.result.add(best, "random", f"Random play averages {mean:.3g} over {len(means)} seeds.")
