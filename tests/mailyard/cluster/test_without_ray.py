"""The parts that need no cluster. Nothing here may start Ray."""

import socket

import pytest

from mailyard.cluster.connecting import require_listener, runtime_env
from mailyard.cluster.parcels import Packer, unpack
from mailyard.errors import MailyardError


@pytest.mark.parametrize("address", ["", "local", "127.0.0.1", "127.0.0.1:x", "127.0.0.1:99999", "ray://127.0.0.1:1"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(MailyardError, match="is not the address of a Ray cluster"):
        require_listener(address)


def test_an_address_where_nothing_listens_is_refused():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))

        with pytest.raises(MailyardError, match="No Ray cluster answers at"):
            require_listener(f"127.0.0.1:{silent.getsockname()[1]}")


def test_a_users_agent_travels_with_its_folder_and_without_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old[1]").mkdir()
    (tmp_path / "old[1]" / "results.jsonl").touch()

    sent = runtime_env("mine:play", tmp_path / "out" / "new")

    assert sent == {"working_dir": str(tmp_path.resolve()), "excludes": [r"/old\[1\]/", "/out/new/", "/runs/"]}


def test_only_the_llm_agent_is_sent_the_models_key(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")

    assert runtime_env("llm", tmp_path)["env_vars"]["OPENAI_API_KEY"] == "made-up"
    assert runtime_env("reference", tmp_path) == {}
    assert "env_vars" not in runtime_env("cmd:true", tmp_path)


def test_the_workers_get_the_model_parameters_that_the_run_records(tmp_path, monkeypatch):
    monkeypatch.setenv("MODEL_PARAMETERS", '{"temperature": 0}')

    assert runtime_env("llm", tmp_path)["env_vars"]["MODEL_PARAMETERS"] == '{"temperature": 0}'


def test_shared_files_travel_once_and_an_episode_replaces_an_earlier_try(tmp_path):
    worker, run = tmp_path / "worker", tmp_path / "run"
    packer = Packer(worker)
    unpack({"blobs/a.gz": b"a", "episodes/one/step-002.png": b"old"}, worker, "one")
    unpack(packer.pack(), run, "one")

    unpack({"episodes/one/episode.json": b"new"}, worker, "one")
    again = packer.pack()
    unpack(again, run, "one")

    assert again == {"episodes/one/episode.json": b"new"}
    assert {path.name for path in run.rglob("*.*")} == {"a.gz", "episode.json"}
