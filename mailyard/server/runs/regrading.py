"""The child process of `mailyard.runs.regrade`. It prints a `Regraded` for each episode, as a line of JSON."""

import json
import sys
from collections.abc import Iterator

from mailyard.errors import MailyardError
from mailyard.isolation import set_up_django
from mailyard.runs.reading import SavedRun
from mailyard.runs.regrading import Regraded


def regrade_here(run: SavedRun) -> Iterator[Regraded]:
    """Regrade in this process's database. One episode's fault doesn't keep the others from being checked."""
    from mailyard.server.runs.replay import Replayer, confirm_scores
    from webmail.store.episodes import delete_block

    replayer = Replayer(run)
    for saved in run.episodes():
        try:
            record = run.record(saved.folder)
            episode = replayer.replay(record)
            try:
                result = Regraded(name=saved.name, score=confirm_scores(episode, record, saved))
            finally:
                delete_block(episode)
        except MailyardError as error:
            result = Regraded(name=saved.name, error=str(error))
        yield result


def main(folder: str) -> None:
    set_up_django()
    from django.core.management import call_command

    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    for result in regrade_here(SavedRun(folder)):
        print(json.dumps(result.model_dump()), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
