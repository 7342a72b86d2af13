"""The real BrowserGym, with the Playwright that it pins. `make test-browsergym` runs these."""

import pytest

from mailyard import ApiError, MailyardError
from mailyard.pages import GmailPage
from tests.examples import run_example

pytest.importorskip("browsergym.core", reason="BrowserGym needs an environment of its own: make test-browsergym")

import gymnasium

from mailyard.adapters import browsergym as adapter


@pytest.fixture
def make(yard, monkeypatch):
    monkeypatch.setenv("MAILYARD_TOKEN", yard.token)
    adapter.use_mailyards_browser()
    made = []

    def make(name, **options):
        options = {"task_kwargs": {"server": yard.url}, "pre_observation_delay": 0} | options
        made.append(gymnasium.make(f"browsergym/mailyard.{name}", **options))
        return made[-1]

    yield make
    for env in made:
        env.close()


def row_of(observation, subject, sender):
    nodes = observation["axtree_object"]["nodes"]
    named = ((node, node.get("name", {}).get("value", "")) for node in nodes if "browsergym_id" in node)
    return next(node["browsergym_id"] for node, name in named if subject in name and sender in name)


def test_each_task_is_registered_on_each_of_its_skins_with_its_budget(yard):
    wanted = {
        f"mailyard.{task.id}.{skin}": task.max_steps
        for task in yard.tasks()
        for skin in task.skins
        if task.id != "blank"
    }

    assert {name: gymnasium.spec(f"browsergym/{name}").max_episode_steps for name in adapter.TASK_IDS} == wanted


def test_progress_is_paid_once_and_damage_takes_it_back(make):
    env = make("easy_reply.gmail")
    observation, _ = env.reset(seed=3)
    episode = env.unwrapped.task.episode
    sender, subject = episode.instruction.split(" is waiting")[0], episode.instruction.split('"')[1]
    other = next(mail for mail in episode.state().messages if mail.folder == "Inbox" and mail.subject != subject)
    assert observation["goal"].startswith(episode.instruction)

    steps = [env.step("noop(0)"), env.step(f"click({row_of(observation, subject, sender)!r})"), env.step("noop(0)")]
    episode.perform("trash", messages=[other.id])
    steps.append(env.step("send_msg_to_user('I only read it.')"))

    assert [step[1] for step in steps] == pytest.approx([0, 0.5, 0, -0.05]), steps[1][0]["last_action_error"]
    assert [step[2] for step in steps] == [False, False, False, True]
    assert steps[-1][4]["task_info"]["score"] == pytest.approx(0.45)
    assert episode.yard.episode(episode.id).answer == "I only read it."


def test_running_out_of_steps_truncates_and_closing_frees_the_episode(make):
    env = make("easy_reply.outlook", max_episode_steps=1)
    with pytest.raises(MailyardError, match="reset"):
        env.unwrapped.task_entrypoint(seed=0).validate(None, [])
    _, info = env.reset()
    episode = env.unwrapped.task.episode

    assert env.step("noop(0)")[1:4] == (0, False, True)
    assert episode.yard.start("easy_reply", info["task_info"]["seed"], "outlook").instruction == episode.instruction
    env.close()
    with pytest.raises(ApiError):
        episode.grade()


@pytest.mark.parametrize("name", ["save-invoices.gmail", "out-of-office.outlook"])
def test_cheating_earns_a_full_score_once(make, name):
    env = make(name).unwrapped
    env.reset(seed=1)

    env.task.cheat(env.page, env.chat.messages)

    first, second = (env.task.validate(env.page, env.chat.messages) for _ in range(2))
    assert (first[:2], second[:2]) == ((1, True), (0, True))
    assert first[3]["success"]


def test_the_manuals_example_cheats_beside_the_users_own_tasks(tmp_path):
    assert run_example("browsergym", tmp_path).splitlines()[-1] == "1.0 True"


def test_the_page_objects_read_stars_with_the_pinned_playwright(make):
    env = make("easy_reply.gmail").unwrapped
    env.reset(seed=0)
    stars = {"Probe A": True, "Probe B": True, "Probe C": False, "Probe D": True}
    for subject, starred in stars.items():
        env.task.episode.place(f"From: a@corp.test\nSubject: {subject}\n\nHello", starred=starred)
    env.page.reload()

    rows = GmailPage(env.page).list.rows()

    assert {row.subject: row.starred for row in rows if row.subject in stars} == stars
