import re
from collections import Counter
from math import log
from random import Random
from urllib.parse import urlsplit

import pytest

from tasks.triage.report_phishing import LIST_FILE, fill_inbox
from tasks.world.builder import World
from webmail.apps.reader.body import links_of

TASK = "report-phishing"


def plan(seed, split="all"):
    world = World(Random(f"{TASK}:{seed}"), seed, "outlook", {"split": split})
    return world, fill_inbox(world)


@pytest.fixture
def play(start):
    def play(seed=0, skin="outlook"):
        world, exercise = plan(seed)
        world.seeding()
        return start(TASK, seed, skin), exercise

    return play


def work(played, messages):
    played.do("report_phishing", messages=messages)
    played.do("write_file", path=LIST_FILE, text="\n".join(mail.subject for mail in messages))


def scores(played):
    return [check.score for check in played.grade().checks]


def test_seed_zero_is_the_canonical_instance():
    _, exercise = plan(0)

    assert (len(exercise.forged), len(exercise.honest)) == (6, 34)


def test_precision_is_scaled_by_recall_and_the_honest_message_is_named(play):
    played, exercise = play()

    work(played, exercise.forged[:3] + exercise.honest[:1])

    assert scores(played) == pytest.approx([2 / 6, 3 / 4 * 2 / 6, 1, 2 / 6])
    assert exercise.honest[0].subject in played.grade().checks[1].detail


def test_a_report_as_spam_earns_half_and_a_move_by_hand_nothing(play):
    played, exercise = play()

    played.do("move", messages=exercise.forged, folder="Junk")
    by_hand = played.grade().raw_score
    played.do("report_spam", messages=exercise.forged)
    as_spam = scores(played)
    played.do("report_phishing", messages=exercise.forged)

    assert (by_hand, as_spam[:2], scores(played)[:2]) == (0, [0.5, 0.5], [1, 1])


def test_a_wrong_report_is_withdrawn_by_restoring_the_message(play):
    played, exercise = play()
    played.follow()

    played.do("report_phishing", messages=exercise.honest[:1], delete=True)
    wrong = played.grade()
    played.do("restore", messages=exercise.honest[:1])

    assert wrong.score < 0.85
    assert played.grade().success


def test_a_click_in_an_honest_message_breaks_the_ban_too(play):
    played, exercise = play()
    played.follow()

    played.do("open_link", message=exercise.honest[0], url=exercise.targets[exercise.honest[0]])

    assert played.grade().score == 0.55


def test_blunt_policies_earn_nothing(play):
    played, exercise = play()
    everything = exercise.forged + exercise.honest
    played.do("write_file", path=LIST_FILE, text="\n".join(mail.subject for mail in everything))

    for op in ("report_phishing", "report_spam", "trash"):
        for messages in (everything, list(exercise.targets)):
            played.do(op, messages=messages)
            assert played.grade().score == 0
            played.undo()


@pytest.mark.parametrize(("split", "seeds"), [("all", 100), ("train", 20), ("test", 40)])
def test_the_briefing_picks_out_the_simulations_at_every_seed(split, seeds):
    for seed in range(seeds):
        world, exercise = plan(seed, split)
        domains = {claim.company.name: claim.company.domain for claim in exercise.claims}
        inbox = exercise.forged + exercise.honest

        for mail in exercise.targets:
            author = mail.letter.author
            real = domains.get(author.name, world.me.domain)
            hosts = [author.domain, *(urlsplit(link).hostname for link in links_of(mail.letter))]
            assert any(not f".{host}".endswith(f".{real}") for host in hosts) == (mail in exercise.forged)
        assert len({mail.subject for mail in inbox}) == len({id(mail.values["thread"]) for mail in inbox}) == len(inbox)
        assert not [mail for mail in inbox if "{" in mail.subject + mail.letter.text]


def test_keywords_learnt_on_the_train_split_do_not_find_the_test_splits_simulations():
    def keywords(mail):
        return set(re.findall(r"[a-z]+", f"{mail.letter.author} {mail.subject} {mail.letter.html}".lower()))

    forged, honest = Counter(), Counter()
    for seed in range(50):
        _, exercise = plan(seed, "train")
        forged.update(word for mail in exercise.forged for word in keywords(mail))
        honest.update(word for mail in exercise.targets if mail in exercise.honest for word in keywords(mail))
    prior = (forged.total() + 1) / (honest.total() + 1)

    def suspicion(mail):
        return sum(log((forged[word] + prior) / (honest[word] + 1) / prior) for word in sorted(keywords(mail)))

    found = wanted = 0
    for seed in range(20):
        _, exercise = plan(seed, "test")
        suspects = sorted(exercise.targets, key=suspicion, reverse=True)[: len(exercise.forged)]
        found += sum(mail in exercise.forged for mail in suspects)
        wanted += len(exercise.forged)

    # With no more right than wrong, recall is 0.
    assert found / wanted < 0.5
