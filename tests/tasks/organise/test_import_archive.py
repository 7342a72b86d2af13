from random import Random

import pytest

from tasks.organise.import_archive import fill_mailbox
from tasks.world.builder import World
from webmail.models import Message


def scores(played, step=None):
    return [round(check.score, 2) for check in played.grade(step).checks]


def test_each_part_of_the_job_earns_its_check(start):
    played = start("import-archive")
    mine = played.rows(Message).filter(mailbox__kind="primary")

    played.follow()
    opened, imported = played.grade(1), scores(played, 2)
    done, filed = played.grade(), mine.filter(folder__path__startswith="Archive/")
    played.do("move", messages=[m.number for m in filed], folder="Archive/2019")

    assert (opened.raw_score, imported) == (0, [1, 0, 0, 0])
    assert done.success and filed.count() == 1842
    assert scores(played)[1] == 0


@pytest.mark.parametrize("seed", range(30))
def test_every_seed_has_look_alikes_of_the_inbox_copies(seed):
    world = World(Random(seed), seed, "outlook", {"split": ("all", "train", "test")[seed % 3]})

    archive = fill_mailbox(world)

    shared = {letter.subject: letter.author for letter in archive.shared}
    twins = [letter for letter in archive.fresh if letter.subject in shared]
    assert len(twins) == 3 and all(twin.author != shared[twin.subject] for twin in twins)
    assert {letter.date.year for letter in archive.fresh} == set(archive.years)
