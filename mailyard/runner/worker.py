"""A process with one browser that plays episodes, so that no crash of an agent can end the run.

It reads an `Assignment` a line, and writes an `Outcome` a line: one when it is ready, whose answer is the browser's
version, then for each assignment one when the page has opened and, unless that failed, one when the agent has stopped.
"""

import json
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, Error, sync_playwright

from mailyard.browser import launch_options, let_finish, new_context, open_mailbox
from mailyard.errors import HarnessError, MailyardError
from mailyard.runner import functions
from mailyard.runner.setup import Setup
from mailyard.runner.turn import Assignment, Outcome, describe


class Runner:
    """The pipes to the runner, moved out of reach of the agent's `print` and `input`."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), encoding="utf-8")
        self._replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._assignments: queue.SimpleQueue[Assignment | None] = queue.SimpleQueue()
        self.waiting = False
        threading.Thread(target=self._listen, daemon=True).start()

    def receive(self) -> Assignment | None:
        return self._assignments.get()

    def send(self, outcome: Outcome) -> None:
        print(outcome.model_dump_json(), file=self._replies, flush=True)

    def _listen(self) -> None:
        for line in self._requests:
            self.waiting = True
            self._assignments.put(Assignment.model_validate_json(line))
        if self.waiting:
            # The runner left in the middle of an episode. Playwright closes the browser when we are gone.
            os._exit(1)
        self._assignments.put(None)


def main(name: str, setup: Setup) -> None:
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    runner = Runner()
    try:
        player = functions.load(name)
        options = launch_options(headed=setup.headed)
    except MailyardError as error:
        return runner.send(Outcome(stop="harness_error", error=str(error)))
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(**options)
        except Error as error:
            reason = f"The browser {options['executable_path']} did not start. {error.message}"
            return runner.send(Outcome(stop="harness_error", error=reason))
        runner.send(Outcome(answer=browser.version))
        while assignment := runner.receive():
            with _output_to(assignment.log):
                try:
                    if not browser.is_connected():
                        browser = playwright.chromium.launch(**options)
                    outcome = _play(browser, player, assignment, setup, runner)
                except (Error, MailyardError) as error:
                    traceback.print_exc()
                    outcome = Outcome(stop="harness_error", error=describe(error))
            runner.waiting = False
            runner.send(outcome)


def _play(browser: Browser, player: functions.Player, assignment: Assignment, setup: Setup, runner: Runner) -> Outcome:
    context = new_context(browser, {"width": setup.viewport.width, "height": setup.viewport.height})
    try:
        page = context.new_page()
        open_mailbox(page, assignment.url)
        runner.send(Outcome())
        try:
            outcome = Outcome() if assignment.look_only else _outcome_of(player(page, assignment))
        except HarnessError as error:
            traceback.print_exc()
            return Outcome(stop="harness_error", error=str(error) or describe(error))
        except (Exception, SystemExit) as error:
            if not browser.is_connected():
                raise MailyardError("The browser closed during the episode.") from error
            traceback.print_exc()
            outcome = Outcome(stop="agent_error", error=describe(error))
        for tab in context.pages:
            let_finish(tab)
        # The agent may have closed its page. The runner then asks for a picture of a new one.
        with suppress(Error):
            page.screenshot(path=assignment.final, animations="disabled")
        return outcome
    finally:
        with suppress(Error):
            context.close()


def _outcome_of(returned: object) -> Outcome:
    if isinstance(returned, Outcome):
        return returned
    if isinstance(returned, str | None):
        return Outcome(answer=returned)
    return Outcome(answer=json.dumps(returned, default=str, ensure_ascii=False))


@contextmanager
def _output_to(path: Path) -> Iterator[None]:
    def point_at(descriptor: int) -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        os.dup2(descriptor, 1)
        os.dup2(descriptor, 2)

    terminal = os.dup(2)
    with path.open("ab") as log:
        point_at(log.fileno())
    try:
        yield
    finally:
        point_at(terminal)
        os.close(terminal)


if __name__ == "__main__":
    main(sys.argv[1], Setup.model_validate_json(sys.argv[2]))
