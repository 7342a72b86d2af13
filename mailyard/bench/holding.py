"""What a server holds: with many live episodes, and after very many resets."""

from collections.abc import Iterator
from statistics import median

from mailyard.bench.bare import bare_like
from mailyard.bench.crowd import Case, play_round, prepare_cases
from mailyard.bench.figures import KIB, MIB, Figure, Stopwatch, require
from mailyard.bench.pages import ROWS, require_rows
from mailyard.bench.rig import Rig

_EPISODES_A_SEED = 50
_LEVEL_PERCENT = 5


def live_episodes(rig: Rig) -> Iterator[Figure]:
    wire, count = rig.wire, rig.sizes.episodes
    cases = prepare_cases(rig, max(1, count // _EPISODES_A_SEED))
    alone = _round_times(rig, cases)
    idle, empty = rig.worker_bytes(), rig.database_bytes()
    episodes = []
    for number in rig.each("starting", range(count)):
        case = cases[number % len(cases)]
        episodes.append(wire.start("policy-triage", case.seed, case.skin))
        require_rows(wire.page(episodes[-1]), ROWS)
        wire.perform(episodes[-1], "archive", {"messages": [case.message]})
    each = (rig.database_bytes() - empty) / count
    crowded = _round_times(rig, cases)
    require(len(wire.read(episodes[0], "journal")) == 1, "The oldest live episode has lost its journal.")
    with bare_like(wire.read(episodes[0], "state")) as bare:
        least = bare.bytes_of_a_copy()
    live = f"{count:,} live episodes"
    yield Figure(
        name="episodes.memory",
        label=f"{live}: memory of a worker",
        value=rig.worker_bytes() / MIB,
        unit="MiB",
        target=300,
        floor=idle / MIB,
        floor_is="with no episode",
    )
    yield Figure(
        name="episodes.database",
        label=f"{live}: database for each",
        value=each / KIB,
        unit="KiB",
        samples=count,
        target=100,
        floor=least / KIB,
        floor_is="as many bare rows",
    )
    yield Figure(
        name="episodes.latency",
        label=f"{live}: latency over that of one",
        value=median(crowded) / median(alone),
        unit="times",
        samples=len(crowded),
        target=1.5,
        note=f"a round takes {median(crowded):.1f} ms, against {median(alone):.1f} ms",
    )


def endless_resets(rig: Rig) -> Iterator[Figure]:
    wire, count = rig.wire, rig.sizes.resets
    memory, disk = [], []
    for number in rig.each("resetting", range(count)):
        episode = wire.start("policy-triage", 3_000_000 + number)
        wire.delete(episode)
        if number % max(1, count // 200) == 0 or number == count - 1:
            memory.append(rig.worker_bytes() / MIB)
            disk.append(rig.disk_bytes() / MIB)
    for name, sizes in (("memory", memory), ("database", disk)):
        # Peaks, because what is collected now and then rises and falls.
        halfway, end = max(sizes[: len(sizes) // 2]), max(sizes)
        yield Figure(
            name=f"endurance.{name}",
            label=f"{count:,} new seeds, each deleted: growth of {name} in the second half",
            value=(end / halfway - 1) * 100,
            unit="%",
            samples=len(sizes),
            target=_LEVEL_PERCENT,
            note=f"{sizes[0]:,.0f} MiB at first, {halfway:,.0f} by halfway, {end:,.0f} by the end",
        )


def _round_times(rig: Rig, cases: list[Case]) -> list[float]:
    # One case, so that the median doesn't fall between the two skins.
    watch = Stopwatch()
    for case in cases[:2]:
        play_round(rig.wire, case)
    for _ in rig.each("timing", range(rig.sizes.samples)):
        watch.time(play_round, rig.wire, cases[0])
    return watch.times
