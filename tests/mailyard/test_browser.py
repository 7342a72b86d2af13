import sys

import pytest

from mailyard import MailyardError, browser


@pytest.fixture
def machine(monkeypatch):
    """`machine(own, on_path)` stands for what is installed."""

    def machine(own, on_path):
        monkeypatch.delenv("MAILYARD_BROWSER", raising=False)
        monkeypatch.setattr(browser, "_playwrights_own", lambda: own)
        monkeypatch.setattr(browser.shutil, "which", on_path.get)

    return machine


def test_the_named_browser_comes_first(monkeypatch):
    monkeypatch.setenv("MAILYARD_BROWSER", sys.executable)

    assert browser.launch_options()["executable_path"] == sys.executable


def test_a_named_browser_that_is_missing_is_not_replaced_by_another(monkeypatch, tmp_path):
    monkeypatch.setenv("MAILYARD_BROWSER", str(tmp_path / "chrome"))

    with pytest.raises(MailyardError, match="MAILYARD_BROWSER"):
        browser.find()


@pytest.mark.parametrize(("own", "found"), [("/own/chrome", "/own/chrome"), (None, "/bin/google-chrome")])
def test_playwrights_own_comes_before_one_on_the_path(machine, own, found):
    machine(own, {"google-chrome": "/bin/google-chrome"})

    assert browser.find() == found


def test_with_no_browser_the_message_says_what_to_install(machine):
    machine(None, {})

    with pytest.raises(MailyardError, match="playwright install chromium"):
        browser.find()
