from random import Random

import pytest

from tasks.audit.giveaways import Lineup, Traits, giveaways


def found(rng, wanted, pick=lambda rng, mail, wanted: rng.sample(mail, wanted), size=16, seeds=20):
    """What the audit says of mailboxes in which `pick` chooses the targets."""
    lineups = []
    for seed in range(seeds):
        first = rng.randrange(20, 50)
        marks = rng.sample(range(size), size)
        mail = [Traits(first - place, place, rng.randrange(10**4), marks[place], False) for place in range(size)]
        targets = pick(rng, mail, wanted)
        lineups.append(Lineup(seed, [each._replace(is_target=each in targets) for each in mail]))
    return "\n".join(evidence for _, evidence in giveaways({"the job": lineups}, implied=()))


@pytest.mark.parametrize("wanted", [1, 4])
@pytest.mark.parametrize(
    ("pick", "guess"),
    [
        (lambda rng, mail, n: mail[:n], "the newest"),
        (lambda rng, mail, n: mail[-n:], "the oldest"),
        (lambda rng, mail, n: mail[5 : 5 + n], "the places"),
        (lambda rng, mail, n: sorted(mail, key=lambda each: each.length)[:n], "the shortest"),
        (lambda rng, mail, n: sorted(mail, key=lambda each: each.length)[-n:], "the longest"),
        (lambda rng, mail, n: [each for each in mail if each.markup < n], "the HTML tags"),
    ],
)
def test_each_give_away_is_found_in_twenty_seeds(pick, guess, wanted):
    assert f"picking {guess}" in found(Random(0), wanted, pick)


def test_a_give_away_need_not_be_perfect():
    assert "the newest" in found(Random(0), 8, lambda rng, mail, n: rng.sample(mail[:9], n))


@pytest.mark.parametrize("wanted", [1, 2, 6, 14])
def test_targets_drawn_at_random_raise_no_alarm(wanted):
    assert not any(found(Random(task), wanted) for task in range(40))


@pytest.mark.parametrize("wanted", [1, 3])
def test_recent_targets_among_as_many_recent_near_misses_raise_no_alarm(wanted):
    assert not any(found(Random(task), wanted, lambda rng, mail, n: rng.sample(mail[: 2 * n], n)) for task in range(65))


def test_a_few_seeds_of_one_target_prove_nothing():
    assert not found(Random(0), 1, lambda rng, mail, n: mail[:n], seeds=4)
