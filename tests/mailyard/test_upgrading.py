import json
import sqlite3
from contextlib import closing

import httpx
import pytest

import mailyard
from tests.released import DATABASE, FOLDER, account_of


@pytest.mark.parametrize("release", sorted({"0.1.0", *(path.stem for path in FOLDER.glob("*.sql"))}))
def test_the_database_of_a_release_opens_whole_and_its_episodes_go_on(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript("PRAGMA synchronous=OFF;" + (FOLDER / f"{release}.sql").read_text(encoding="utf-8"))
    accounts = json.loads((FOLDER / f"{release}.json").read_text(encoding="utf-8"))

    with mailyard.serve(data=tmp_path, idle_time="never") as yard:
        going, finished = episodes = [yard.episode(account["id"]) for account in accounts]

        assert [account_of(episode) for episode in episodes] == accounts
        assert all("Figures" in httpx.get(episode.url, trust_env=False).text for episode in episodes)
        # A fork of a finished episode is a replay of its journal.
        assert account_of(finished.fork())["state"] == accounts[1]["state"]
        going.perform("undo", step=going.journal()[-1].step)
        assert going.state().todos == []
