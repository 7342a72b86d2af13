"""Loading a run into this server's database, for the admin."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from django.db import IntegrityError, transaction

from mailyard.errors import MailyardError
from mailyard.runs.reading import Saved, SavedRun
from mailyard.runs.records import digest
from mailyard.server.models import Origin
from mailyard.server.runs.log import restore_log
from mailyard.server.runs.replay import Diverged, Replayer, confirm_scores
from mailyard.server.runs.trail import restore_views
from mailyard.server.scores import grade_and_remember
from webmail.errors import Refused
from webmail.store.registry import require_storable


class Opened(NamedTuple):
    name: str
    outcome: Literal["loaded", "present", "failed"]
    problem: str = ""


def open_run(run: SavedRun) -> Iterator[Opened]:
    """Each episode is loaded whole or not at all, and only once."""
    replayer = Replayer(run)
    for saved in run.episodes():
        try:
            yield _open(replayer, saved)
        except (MailyardError, Refused) as error:
            yield Opened(saved.name, "failed", str(error))


def _open(replayer: Replayer, saved: Saved) -> Opened:
    run, record = replayer.run.name, replayer.run.record(saved.folder)
    require_storable([run, saved.name, record.views])
    key = digest([run, saved.name, record.model_dump(exclude_defaults=True)])
    origins = Origin.objects.filter(key=key)
    if origins.exists():
        return Opened(saved.name, "present")
    # Outside the transaction, so that the world stays for the other episodes if this one fails.
    replayer.template(record.world)
    try:
        with transaction.atomic():
            episode = replayer.replay(record)
            Origin.objects.create(episode=episode, key=key, run=run, name=saved.name)
            restore_views(episode, record.views)
            restore_log(episode, record.log)
    except IntegrityError:
        if origins.exists():
            return Opened(saved.name, "present")
        raise
    grade_and_remember(episode)
    try:
        confirm_scores(episode, record, saved)
    except Diverged as error:
        # The state is right, and a score that has changed is the very thing that one would want to look at.
        return Opened(saved.name, "loaded", str(error))
    return Opened(saved.name, "loaded")
