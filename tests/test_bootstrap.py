import pytest

from scripts import bootstrap


@pytest.mark.parametrize(
    ("works_after", "tried", "installed"),
    [
        ([], [], True),
        (["download"], ["download"], True),
        (["download", "apt"], ["download", "apt"], True),
        (None, ["download", "apt"], False),
    ],
)
def test_a_browser_is_found_then_downloaded_then_taken_from_debian(monkeypatch, works_after, tried, installed):
    steps = []
    monkeypatch.delenv("MAILYARD_BROWSER", raising=False)
    monkeypatch.setattr(bootstrap, "browser_starts", lambda **_: steps == works_after)
    monkeypatch.setattr(bootstrap, "succeeds", lambda *_, **__: steps.append("download") or True)
    monkeypatch.setattr(bootstrap, "apt_install", lambda *_: steps.append("apt") or True)

    assert bootstrap.install_browser() is installed
    assert steps == tried
