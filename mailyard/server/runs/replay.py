"""Rebuilding an episode from a run's folder alone: its world, and then the operations of its journal."""

from zoneinfo import ZoneInfo

from django.db import DatabaseError, transaction

from graders.checks.base import Grading
from graders.run import Run
from mailyard.errors import MailyardError
from mailyard.runs.reading import Saved, SavedRun
from mailyard.runs.records import BlobShape, Record, World, blob_path, world_path
from mailyard.server.runs.export import TEMPLATE_FIELDS, grades_by_step
from mailyard.server.runs.hashing import letter_fields, state_hash
from webmail.errors import Refused
from webmail.formats.letter import Letter, Payload
from webmail.mail.triggers.spec import load_triggers
from webmail.models import Content, Episode, Template
from webmail.store.episodes import Seeding, find_template, freeze, start_episode
from webmail.store.perform import perform
from webmail.store.shared import store_payloads


class Diverged(MailyardError):
    """A replay did not arrive where the episode did."""


class Replayer:
    def __init__(self, run: SavedRun) -> None:
        self.run = run
        self._templates: dict[str, Template] = {}

    def template(self, key: str) -> Template:
        """The files are read even if the database has the world, so that the result depends on the folder alone."""
        if key not in self._templates:
            world = self.run.world(key)
            payloads = self._payloads(world.blobs)
            try:
                self._templates[key] = find_template(key) or _freeze(key, world, payloads)
            except (LookupError, TypeError, ValueError, Refused, DatabaseError) as error:
                raise self.run.damaged(
                    world_path(self.run.path, key), f"this Mailyard can't load it ({type(error).__name__}: {error})"
                ) from error
        return self._templates[key]

    def replay(self, record: Record) -> Episode:
        """A new episode in the recorded state. If the replay ends in another, nothing is left of it."""
        template, payloads = self.template(record.world), self._payloads(record.blobs)
        with transaction.atomic():
            store_payloads(payloads)
            episode = start_episode(template)
            for entry in record.journal:
                if entry.cause is None:
                    try:
                        perform(episode, entry.op, entry.args, by=entry.by)
                    except Refused as error:
                        raise Diverged(f"Step {entry.step}, {entry.op}, is refused: {error}") from None
            if (found := state_hash(Run.of(episode))) != record.state_hash:
                raise Diverged(f"The replay ends in another state: {found[:12]}, not {record.state_hash[:12]}.")
        return episode

    def _payloads(self, blobs: dict[str, BlobShape]) -> list[Payload]:
        payloads = {key: Payload(self.run.blob(key), shape.gap_at, shape.gap) for key, shape in blobs.items()}
        for key, payload in payloads.items():
            if payload.hash != key:
                raise self.run.damaged(blob_path(self.run.path, key), "its content doesn't match its name")
        return list(payloads.values())


def confirm_scores(episode: Episode, record: Record, saved: Saved) -> float:
    """The score of a replayed episode, if every score that the folder holds of it is the same."""
    for name in ("task", "skin", "seed") if saved.result else ():
        if (found := getattr(episode.template, name)) != (held := getattr(saved.result, name)):
            raise Diverged(f"Its world has the {name} {found!r}, and results.jsonl has {held!r}.")
    grades = grades_by_step(Run.of(episode))
    final = grades[-1]
    for file, stated in (("episode.json", record.grade), ("results.jsonl", saved.result)):
        for name in ("score", "raw_score", "success") if stated else ():
            if (found := getattr(final, name)) != (held := getattr(stated, name)):
                raise Diverged(f"The replay gives {name} {found}, and {file} has {held}.")
    if len(grades) != len(record.scores):
        raise Diverged(f"The replay gives {len(grades)} scores, and episode.json has {len(record.scores)}.")
    for step, (grade, score) in enumerate(zip(grades, record.scores, strict=True)):
        if grade.raw_score != score:
            raise Diverged(f"After step {step} the replay scores {grade.raw_score}, and episode.json has {score}.")
    return final.score


def _freeze(key: str, world: World, payloads: list[Payload]) -> Template:
    # Whatever this release can't read fails here, where the file can be named.
    Grading.from_json(world.grading)
    load_triggers(world.triggers)
    ZoneInfo(world.zone)
    letters = {old: Letter.from_json(letter) for old, letter in world.letters.items()}
    # A letter's key is a hash of all its fields, so a release that has more fields gives it another.
    keys = {old: Content.key_of(letter) for old, letter in letters.items()}
    tables = {
        table: {
            number: row | {name: keys[row[name]] for name in letter_fields(table) if row.get(name) is not None}
            for number, row in rows.items()
        }
        for table, rows in world.tables.items()
    }
    template = Template(key=key, **{name: getattr(world, name) for name in (*TEMPLATE_FIELDS, "grading", "triggers")})
    return freeze(template, Seeding(tables, list(letters.values()), payloads))
