"""The measures by name, and a run of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pydantic import BaseModel

from mailyard.bench import browsing, crowd, holding, large, observing, pages, resets
from mailyard.bench.figures import Figure
from mailyard.bench.machine import Machine
from mailyard.bench.rig import Rig, new_rig
from mailyard.bench.sizes import Sizes
from mailyard.errors import MailyardError

MEASURES: dict[str, Callable[[Rig], Iterator[Figure]]] = {
    "reset": resets.seen_seed,
    "new-seed": resets.new_seed,
    "core": resets.new_seed_of_any_task,
    "fork": resets.fork,
    "grade": resets.grade,
    "html": pages.inbox_html,
    "queries": pages.inbox_queries,
    "load": browsing.usable_page,
    "click": browsing.click,
    "snapshot": observing.snapshot_size,
    "episodes": holding.live_episodes,
    "clients": crowd.many_clients,
    "large": large.large_mailbox,
    "steps": observing.steps,
    "contexts": observing.context_memory,
    "endurance": holding.endless_resets,
}
IN_A_BROWSER = frozenset({"load", "click", "snapshot", "steps", "contexts"})


class Results(BaseModel):
    machine: Machine
    quick: bool
    sizes: Sizes
    figures: list[Figure] = []
    failures: dict[str, str] = {}
    """Why a measure stopped short, by its name."""


def choose(only: Sequence[str], skip: Sequence[str]) -> list[str]:
    for name in (*only, *skip):
        if name not in MEASURES:
            raise MailyardError(f"There is no measure {name!r}. The measures are: {', '.join(MEASURES)}.")
    names = [name for name in MEASURES if name in (only or MEASURES) and name not in skip]
    if not names:
        raise MailyardError("--skip leaves nothing to measure.")
    return names


def measure(names: Sequence[str], results: Results, report: Callable[[str, str, int, int], None]) -> None:
    """Add to `results` figure by figure, so that an interrupted run keeps what it has."""
    for name in names:
        report(name, "starting a server", 0, 1)
        try:
            # A server for each, so that no figure depends on which measures came before it.
            with new_rig(results.sizes, results.machine.workers, partial(report, name)) as rig:
                for figure in MEASURES[name](rig):
                    results.figures.append(figure)
        except MailyardError as error:
            results.failures[name] = str(error)
