"""The Gymnasium environment, with the real library."""

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from mailyard import MailyardError
from tests.endpoint import solve_easy_reply
from tests.examples import run_example

NAME = "mailyard.adapters.gymnasium:Mailyard-v0"


@pytest.fixture
def settings_of_env(yard):
    return {"task": "easy_reply", "skin": "gmail", "server": yard.url, "token": yard.token}


@pytest.mark.heavy
@pytest.mark.filterwarnings("error::UserWarning")
def test_it_passes_check_env(settings_of_env):
    with gymnasium.make(NAME, observation="both", **settings_of_env) as env:
        check_env(env.unwrapped)


@pytest.mark.heavy
@pytest.mark.parametrize(("reward", "skin", "earned"), [("step", "gmail", [0.5, 0.5]), ("final", "outlook", [1])])
def test_a_solved_task_terminates_at_done_and_its_rewards_add_up_to_1(settings_of_env, reward, skin, earned):
    with gymnasium.make(NAME, reward=reward, **settings_of_env | {"skin": skin}) as env:
        seen, _ = env.reset(seed=0)
        rewards, terminated = [], False
        while not terminated:
            action = solve_easy_reply(seen["instruction"], seen["tree"], len(rewards))
            seen, paid, terminated, truncated, info = env.step(action)
            rewards.append(paid)
            assert (seen["error"], truncated) == ("", False)

    assert [paid for paid in rewards if paid] == earned
    assert info == {"score": 1, "raw_score": 1, "success": True}


@pytest.mark.heavy
def test_running_out_of_steps_truncates_and_a_vector_starts_again(settings_of_env):
    envs = gymnasium.vector.SyncVectorEnv([lambda: gymnasium.make(NAME, max_steps=1, **settings_of_env)] * 2)
    try:
        envs.reset(seed=0)
        seen, _, terminated, truncated, _ = envs.step(("Click it.", '{"action": "done"}'))
        with pytest.raises(gymnasium.error.ResetNeeded):
            envs.envs[0].step('{"action": "wait"}')
        again, *_ = envs.step(envs.action_space.sample())
    finally:
        envs.close()

    assert (list(terminated), list(truncated)) == ([False, True], [True, False])
    assert seen["error"] == ("The reply holds no JSON object.", "")
    assert again["instruction"] != seen["instruction"]


@pytest.mark.parametrize("wrong", [{"observation": "html"}, {"reward": "dense"}, {"max_steps": 0}])
def test_a_bad_argument_is_named(wrong):
    with pytest.raises(MailyardError, match=next(iter(wrong))):
        gymnasium.make(NAME, task="easy_reply", **wrong)


@pytest.mark.heavy
def test_the_example_earns_half(tmp_path):
    assert run_example("gymnasium", tmp_path).splitlines()[-2:] == ["0.5 False False", "0.0 True False"]
