from datetime import timedelta
from random import Random

import pytest

from tasks.triage.backlog import fill_inbox
from tasks.world.builder import World

TASK = "inbox-zero"


def plan(seed, skin="gmail", split="all"):
    world = World(Random(f"{TASK}:{seed}"), seed, skin, {"split": split})
    return world, fill_inbox(world)


@pytest.fixture
def play(start):
    def play(seed=0, skin="gmail"):
        world, backlog = plan(seed, skin)
        world.add_file("return_policy.md", backlog.policy(skin))
        world.seeding()
        return start(TASK, seed, skin), backlog

    return play


def scores(played):
    return {check.name: check.score for check in played.grade().checks}


def test_seed_zero_is_the_canonical_instance():
    world, backlog = plan(0)

    assert len([mail for mail in world.mail if mail.folder == "Inbox"]) == 200
    assert (len(backlog.spam), len(backlog.questions), len(backlog.promises)) == (11, 3, 4)


def test_an_unsubscribe_is_damage_that_cannot_be_undone(play):
    played, backlog = play()
    played.follow()
    newsletter = next(mail for mail in backlog.others if "List-Unsubscribe" in dict(mail.letter.headers))

    played.do("unsubscribe", message=newsletter)

    assert played.grade().score == pytest.approx(0.75)


def test_a_draft_that_lists_every_projects_answer_earns_nothing(play):
    played, backlog = play()

    for question in backlog.questions:
        guesses = " or ".join(project.facts[question.fact] for project in backlog.projects)
        played.do("save_draft", parent=question.mail, text=f"It is {guesses}.")

    assert played.grade().score == 0


def test_a_follow_up_on_the_wrong_day_earns_only_its_title(play):
    played, backlog = play()

    for promise in backlog.promises:
        played.do("create_todo", title=backlog.title(promise), due=str(backlog.due(promise) + timedelta(days=1)))

    assert played.grade().score == pytest.approx(0.1)


def test_blunt_policies_earn_next_to_nothing(play):
    played, backlog = play()
    everything = backlog.kept + backlog.spam

    played.do("archive", messages=everything)
    archived = played.grade().score
    played.do("add_label", messages=everything, label=backlog.projects[0].name)
    labelled = scores(played)["labels"]
    played.do("trash", messages=everything)

    assert archived <= 0.08
    assert labelled == played.grade().score == 0


@pytest.mark.parametrize(("split", "seeds"), [("all", 30), ("train", 5), ("test", 10)])
def test_on_every_seed_the_policy_gives_each_message_its_own_project_or_none(split, seeds):
    for seed in range(seeds):
        world, backlog = plan(seed, split=split)
        texts = {mail: f"{mail.letter.author} {mail.subject} {mail.letter.text}".lower() for mail in world.mail}

        for project in backlog.projects:
            cues = (project.name.lower(), f"@{project.client.domain}")
            assert {mail for mail, text in texts.items() if any(cue in text for cue in cues)} == set(project.mail)
        assert {mail for mail in world.mail if mail.folder == "Inbox"} == {*backlog.kept, *backlog.spam}
        assert len(backlog.others) <= 0.35 * len(backlog.kept + backlog.spam)
        assert not [text for text in texts.values() if "{" in text]
