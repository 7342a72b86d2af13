from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from mailyard.server.turns import Turns

LONG = 600


def test_no_turn_begins_inside_another():
    turns, log, start = Turns(LONG), [], Barrier(4)

    def work(name):
        start.wait()
        for _ in range(200):
            with turns.take():
                log.append(name)
                # Asking the system for something lets the other threads run, as a SQL statement does.
                Path().stat()
                log.append(name)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, "abcd"))

    assert len(log) == 1600
    assert log[::2] == log[1::2]


def test_a_long_request_holds_up_no_other():
    turns, all_inside = Turns(0.001), Barrier(3, timeout=LONG)

    def work(_):
        with turns.take():
            return all_inside.wait()

    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(work, range(3))) == [0, 1, 2]


def test_a_fault_ends_the_turn():
    turns = Turns(LONG)
    with pytest.raises(KeyError), turns.take():
        raise KeyError

    with pytest.raises(ValueError, match="its turn"), turns.take():
        raise ValueError("The next had its turn.")
