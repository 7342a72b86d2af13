import pytest

from mailyard.cli import main


@pytest.fixture
def evaluate(yard, tmp_path, monkeypatch):
    """Runs `mailyard eval` in a user's project, which has its own `tasks` and its own Django settings."""
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks" / "mine.py").write_text("NAME = 'mine'")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "their.settings")
    monkeypatch.setenv("MAILYARD_TOKEN", yard.token)
    return lambda agent, *flags: main(["eval", "--agent", agent, "--server", yard.url, "--out", "out", *flags])
