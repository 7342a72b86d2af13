"""An episode as the data of a run's folder."""

import json
import re
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.db.models.functions import Length

from graders.checks.base import Grading
from graders.grade import Grade, grade_run
from graders.run import Run, played
from graders.state import Letters, State
from mailyard.runs import records
from mailyard.server.journal import lines_of
from mailyard.server.runs.hashing import letter_keys, state_hash
from mailyard.server.runs.log import log_of
from mailyard.server.runs.trail import views_of
from webmail.models import Blob, Episode, Template
from webmail.store.rows import read_tables
from webmail.store.work import WORLD

TEMPLATE_FIELDS = ("task", "version", "seed", "skin", "options", "instruction", "now", "zone")

_HASH = re.compile(r'"([0-9a-f]{64})"')
_BATCH = 5000


def export_episode(episode: Episode) -> records.Record:
    run = Run.of(episode)
    grades = grades_by_step(run)
    world, in_world = _identify(run.episode.template.key)
    named = _blobs_named_in([entry.args for entry in run.journal])
    return records.Record(
        format=records.FORMAT,
        instruction=run.episode.template.instruction,
        world=world,
        blobs={key: shape for key, shape in named.items() if key not in in_world},
        journal=[
            records.Entry(
                step=entry.step,
                op=entry.op,
                args=entry.args,
                by=entry.by,
                cause=entry.cause,
                at=entry.at.astimezone(episode.tz).isoformat(),
                summary=arguments,
            )
            for entry, _, arguments in lines_of(run.episode, run.journal)
        ],
        scores=[grade.raw_score for grade in grades],
        state_hash=state_hash(run),
        grade=grades[-1].model_dump(),
        answer=run.episode.answer,
        views=views_of(episode),
        log=log_of(episode),
    )


def export_world(template: Template) -> dict[str, Any]:
    tables, letters = read_tables(template), Letters()
    keys = sorted(set(letter_keys(tables)))
    letters.load(keys)
    parts = {
        "grading": template.grading,
        "triggers": template.triggers,
        "tables": {table: rows for table, rows in tables.items() if rows},
        "letters": {key: letters[key].to_json() for key in keys},
    }
    copied = {name: getattr(template, name) for name in TEMPLATE_FIELDS}
    world = records.World(**copied, **parts, blobs=_blobs_named_in(parts))
    return world.model_dump(mode="json")


def grades_by_step(run: Run) -> list[Grade]:
    """The grade at the start and after each operation, from one pass over the journal."""
    grading = Grading.from_json(run.episode.template.grading)
    before = after = State(run.start)
    steps = {step: list(entries) for step, entries in groupby(run.journal, lambda entry: entry.step)}
    grades, count = [], 0
    for step in range(run.episode.step + 1):
        entries = steps.get(step, [])
        count += len(entries)
        if changing := [entry for entry in entries if entry.changes]:
            after = State(played(after.tables, changing))
        if by_world := [entry for entry in changing if entry.by == WORLD]:
            before = State(played(before.tables, by_world))
        grades.append(grade_run(Run(run.episode, before, after, run.journal[:count], run.letters), grading))
    return grades


@lru_cache(maxsize=1024)
def _identify(template_key: str) -> tuple[str, frozenset[str]]:
    """The key of a template's world, and its blobs."""
    world = export_world(Template.objects.get(key=template_key))
    return records.digest(world), frozenset(world["blobs"])


def _blobs_named_in(value: Any) -> dict[str, records.BlobShape]:
    # By the look of the value and not the name of its field, so that no new operation or check can be missed.
    keys, shapes = sorted(set(_HASH.findall(json.dumps(value)))), {}
    for start in range(0, len(keys), _BATCH):
        blobs = Blob.objects.filter(pk__in=keys[start : start + _BATCH]).order_by("pk")
        for key, size, gap_at, stored in blobs.values_list("pk", "size", "gap_at", Length("data")):
            shapes[key] = records.BlobShape(gap_at=gap_at, gap=size - stored)
    return shapes
