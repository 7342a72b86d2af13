"""Starting, forking and grading an episode."""

from collections.abc import Iterator
from statistics import median

from mailyard.bench.bare import bare_like
from mailyard.bench.figures import Figure, Floor, Stopwatch, require
from mailyard.bench.rig import Rig
from mailyard.bench.wire import Json, inbox_of

WORKED = 50


def seen_seed(rig: Rig) -> Iterator[Figure]:
    wire = rig.wire
    for task, target in (("policy-triage", 5), ("import-archive", 15)):
        first = wire.start(task)
        state, watch = wire.read(first, "state"), Stopwatch()
        episodes = [watch.time(wire.start, task) for _ in rig.each(task, range(rig.sizes.samples))]
        require(len({episode["url"] for episode in (first, *episodes)}) > len(episodes), "A reset gave an old episode.")
        require(wire.read(episodes[-1], "state") == state, f"A reset of {task} gave another mailbox.")
        with bare_like(state) as bare:
            floor = rig.round_trip() + bare.copy()
        yield Figure.of_times(f"reset.{task}", f"Reset to a seen seed: {task}", watch.times, target, floor)


def new_seed(rig: Rig) -> Iterator[Figure]:
    for task, target in (("policy-triage", 60), ("inbox-zero", 150)):
        # Seeds of their own, so that they are new whichever measure came first.
        times, floor = _new_seeds(rig, task, 1_000_000, rig.sizes.samples)
        yield Figure.of_times(f"new-seed.{task}", f"Reset to a new seed: {task}", times, target, floor)


def new_seed_of_any_task(rig: Rig) -> Iterator[Figure]:
    tasks = [task["id"] for task in rig.wire.api("GET", "tasks") if "core" in task["tags"]]
    measured = {task: _new_seeds(rig, task, 2_000_000, rig.sizes.slow_samples) for task in tasks}
    slowest = max(tasks, key=lambda task: median(measured[task][0]))
    times, floor = measured[slowest]
    label = "Reset to a new seed: the slowest core task"
    yield Figure.of_times("core.slowest", label, times, 500, floor, f"{slowest}, of {len(tasks)} tasks")


def fork(rig: Rig) -> Iterator[Figure]:
    wire, watch = rig.wire, Stopwatch()
    source = _worked_on(rig)
    forks = [watch.time(wire.fork, source) for _ in rig.each("inbox-zero", range(rig.sizes.samples))]
    state = wire.read(source, "state")
    require(forks[-1]["id"] != source["id"] and wire.read(forks[-1], "state") == state, "A fork is no true copy.")
    with bare_like(state) as bare:
        floor = rig.round_trip() + bare.copy()
    yield Figure.of_times("fork.inbox-zero", f"Fork of inbox-zero after {WORKED} operations", watch.times, 10, floor)


def grade(rig: Rig) -> Iterator[Figure]:
    wire, watch = rig.wire, Stopwatch()
    untouched, episode = wire.read(wire.start("inbox-zero"), "grade"), _worked_on(rig)
    state = wire.read(episode, "state")
    wire.read(episode, "grade")
    for message in rig.each("inbox-zero", inbox_of(state)[: rig.sizes.samples]):
        # As in training, the mailbox has changed since its last grade.
        wire.perform(episode, "archive", {"messages": [message]})
        graded = watch.time(wire.read, episode, "grade")
        require(graded["checks"] and graded != untouched, "A grade took no notice of the work done.")
    with bare_like(state) as bare:
        floor = rig.round_trip() + bare.read()
    label = f"Grade of inbox-zero after {WORKED} operations or more"
    yield Figure.of_times("grade.inbox-zero", label, watch.times, 30, floor)


def _new_seeds(rig: Rig, task: str, first: int, count: int) -> tuple[list[float], Floor]:
    wire, watch = rig.wire, Stopwatch()
    # A process reads a task's text banks once.
    before = wire.read(wire.start(task, first), "state")
    episodes = [watch.time(wire.start, task, first + n) for n in rig.each(task, range(1, count + 1))]
    state = wire.read(episodes[-1], "state")
    require(state != before, f"A new seed of {task} gave the same mailbox.")
    with bare_like(state) as bare:
        return watch.times, rig.round_trip() + bare.store() + bare.copy()


def _worked_on(rig: Rig) -> Json:
    episode = rig.wire.start("inbox-zero")
    for message in inbox_of(rig.wire.read(episode, "state"))[:WORKED]:
        rig.wire.perform(episode, "archive", {"messages": [message]})
    return episode
