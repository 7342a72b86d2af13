"""Many clients at once."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from threading import Event
from time import perf_counter, process_time

from mailyard.bench.figures import Figure, require
from mailyard.bench.pages import ROWS, require_rows
from mailyard.bench.rig import SKINS, Rig
from mailyard.bench.wire import Wire, inbox_of
from mailyard.errors import MailyardError

REQUESTS_A_ROUND = 6
_SEEDS = 4


@dataclass(frozen=True)
class Case:
    """A mailbox that the server has built before, and a message in its Inbox."""

    seed: int
    skin: str
    message: int


@dataclass
class _Load:
    finished: list[int] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    seconds: float = 0
    own_cpu_seconds: float = 0

    @property
    def rate(self) -> float:
        return len(self.finished) * REQUESTS_A_ROUND / self.seconds


def prepare_cases(rig: Rig, seeds: int) -> list[Case]:
    """Those whose Inbox fills a page, even when a conversation has left it."""
    cases: list[Case] = []
    seed = 0
    while len(cases) < seeds * len(SKINS):
        for skin in SKINS:
            episode = rig.wire.start("policy-triage", seed, skin)
            state = rig.wire.read(episode, "state")
            rig.wire.delete(episode)
            if len({message["thread"] for message in state["messages"] if message["folder"] == "Inbox"}) > ROWS:
                cases.append(Case(seed, skin, inbox_of(state)[-1]))
        seed += 1
        require(seed < 100 * seeds, "Too few seeds of policy-triage fill a page.")
    return cases


def play_round(wire: Wire, case: Case) -> None:
    """A short episode from start to end: a reset, two operations, two pages and a delete."""
    episode, messages = wire.start("policy-triage", case.seed, case.skin), {"messages": [case.message]}
    before = wire.page(episode)
    wire.perform(episode, "star", messages)
    step = wire.perform(episode, "archive", messages)["step"]
    after = wire.page(episode)
    wire.delete(episode)
    require(step == 2, f"An episode counts {step} operations in place of 2.")
    require(before != after, "The Inbox is unchanged after a message was archived.")
    require_rows(after, ROWS)


def many_clients(rig: Rig) -> Iterator[Figure]:
    cases, clients = prepare_cases(rig, _SEEDS), rig.sizes.clients

    def play(wire: Wire, number: int) -> None:
        play_round(wire, cases[number % len(cases)])

    def ask_health(wire: Wire, number: int) -> None:
        for _ in range(REQUESTS_A_ROUND):
            wire.get("/health")

    # Each thread of each worker has a connection to open and caches to fill.
    warm, load = _run(rig, "warming", play, 1), _run(rig, "mixed requests", play, rig.sizes.rounds)
    floor = _run(rig, "/health", ask_health, rig.sizes.rounds)
    errors = warm.errors + load.errors + floor.errors
    share = load.own_cpu_seconds / load.seconds / (os.cpu_count() or 1)
    yield Figure(
        name="clients.rate",
        label=f"{clients} clients at once",
        value=load.rate,
        unit="requests/s",
        samples=len(load.finished) * REQUESTS_A_ROUND,
        target=200,
        bound="least",
        floor=floor.rate,
        floor_is=f"/health from {clients} clients",
        note=f"the clients took {share:.1%} of the CPU",
    )
    label, first = f"{clients} clients at once: errors", errors[0] if errors else ""
    yield Figure(name="clients.errors", label=label, value=len(errors), unit="errors", target=0, note=first)


def _run(rig: Rig, doing: str, play: Callable[[Wire, int], None], rounds: int) -> _Load:
    load, clients, stop = _Load(), rig.sizes.clients, Event()
    start, cpu = perf_counter(), process_time()
    with ThreadPoolExecutor(clients) as pool:
        client = partial(_client, rig, play, load, stop)
        running = [pool.submit(client, range(first, first + rounds)) for first in range(clients)]
        try:
            while wait(running, timeout=0.25).not_done:
                rig.report(doing, len(load.finished), clients * rounds)
        finally:
            stop.set()
        for future in running:
            future.result()
    load.seconds, load.own_cpu_seconds = perf_counter() - start, process_time() - cpu
    return load


def _client(rig: Rig, play: Callable[[Wire, int], None], load: _Load, stop: Event, numbers: range) -> None:
    with closing(Wire(rig.url, rig.token)) as wire:
        for number in numbers:
            if stop.is_set():
                return
            try:
                play(wire, number)
                load.finished.append(number)
            except MailyardError as error:
                load.errors.append(str(error))
