"""Freezing templates, and starting, forking and deleting episodes: one statement a table."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from itertools import compress

from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from webmail.errors import Refused
from webmail.formats.letter import Letter, Payload
from webmail.models import Block, Content, Entry, Episode, Owned, Template
from webmail.store.perform import lock, perform
from webmail.store.quotas import require_room_for_episode
from webmail.store.rows import Tables, fields_of, links_of, owned_models, state_models, write_tables
from webmail.store.shared import store_contents, store_payloads
from webmail.store.statements import IN_BLOCK, select


@dataclass(frozen=True)
class Seeding:
    """A starting state as plain data. A row names its letter by `Content.key_of`, and its blob by hash."""

    tables: Tables
    letters: list[Letter]
    payloads: list[Payload]


def find_template(key: str) -> Template | None:
    """A stored template, marked as in use so that the collector leaves it until its episode has started."""
    template, now = next(iter(select(Template, '"key" = %s', [key], defer=("grading",))), None), timezone.now()
    if template is None or now - template.used_at < timedelta(seconds=10):
        return template
    return template if Template.objects.filter(pk=template.pk).update(used_at=now) else None


def freeze(template: Template, seeding: Seeding) -> Template:
    """Store an unsaved template with its rows. If another worker stored its key first, return that one."""
    contents = [Content.from_letter(letter) for letter in seeding.letters]
    template.next_number = 1 + max((number for rows in seeding.tables.values() for number in rows), default=0)
    try:
        with transaction.atomic():
            template.save()
            store_payloads(seeding.payloads, loose=False)
            store_contents(contents, loose=False)
            write_tables(template, seeding.tables)
    except IntegrityError:
        if winner := find_template(template.key):
            return winner
        raise
    return template


@transaction.atomic
def start_episode(template: Template) -> Episode:
    episode = _new_episode(
        template=template,
        skin=template.skin,
        zone=template.zone,
        now=template.now,
        next_number=template.next_number,
        fired=dict.fromkeys(trigger["name"] for trigger in template.triggers),
    )
    _copy(template, episode, list(state_models().values()))
    return episode


@transaction.atomic
def fork_episode(source: Episode, step: int | None = None) -> Episode:
    """A new episode in the state of `source`, now or after its first `step` operations. A fork is never finished."""
    source = lock(source)
    if step is not None and not 0 <= step <= source.step:
        raise Refused(f"There is no step {step}: this episode has steps 0 to {source.step}.")
    [template] = select(Template, "id = %s", [source.template_id], defer=("grading",))
    if step in (None, source.step) and not source.finished:
        kept = ("skin", "zone", "now", "next_number", "step", "entries", "fired")
        fork = _new_episode(template=template, **{name: getattr(source, name) for name in kept})
        _copy(source, fork, list(owned_models().values()))
        return fork
    fork = start_episode(template)
    last = min(source.step if step is None else step, source.step - source.finished)
    for entry in Entry.of(source).filter(cause=None, step__lte=last).order_by("pk").defer("changes"):
        perform(fork, entry.op, entry.args, by=entry.by)
    return fork


@transaction.atomic
def delete_block(block: Episode | Template) -> None:
    """Free an episode, or a template that has none."""
    if isinstance(block, Episode):
        block = lock(block)
    with connection.cursor() as cursor:
        for model in _filled(block, list(owned_models().values())):
            cursor.execute(f"DELETE FROM {model._meta.db_table} WHERE {IN_BLOCK}", block.key_range)
        if isinstance(block, Episode):
            for sql in _delete_episode_sql():
                cursor.execute(sql, [block.pk])
        else:
            block.delete()


@cache
def _delete_episode_sql() -> list[str]:
    """What `Episode.delete` would run. All that refers to an episode goes with it, and has no dependants of its own."""
    keys = [*(link.field for link in Episode._meta.related_objects), Episode._meta.pk]
    return [f"DELETE FROM {key.model._meta.db_table} WHERE {key.column} = %s" for key in keys]


def _new_episode(**values: object) -> Episode:
    episode = Episode.objects.create(**values)
    # Ids are never used twice, so nothing needs counting until that many have been given out.
    if episode.pk > settings.MAX_EPISODES:
        require_room_for_episode(Episode.objects.count() - 1)
    return episode


def _filled(block: Block, models: list[type[Owned]]) -> list[type[Owned]]:
    """Most of a block's tables are empty, and one question is quicker than a statement for each."""
    questions = ", ".join(f"EXISTS (SELECT 1 FROM {model._meta.db_table} WHERE {IN_BLOCK})" for model in models)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {questions}", block.key_range * len(models))
        return list(compress(models, cursor.fetchone()))


def _copy(source: Block, target: Block, models: list[type[Owned]]) -> None:
    with connection.cursor() as cursor:
        for model in _filled(source, models):
            shifts = [target.base - source.base] * (1 + len(links_of(model)))
            cursor.execute(_copy_sql(model), [*shifts, *source.key_range])


@cache
def _copy_sql(model: type[Owned]) -> str:
    columns = {name: connection.ops.quote_name(str(field.column)) for name, field in fields_of(model).items()}
    values = [f"{column} + %s" if name in links_of(model) else column for name, column in columns.items()]
    table = model._meta.db_table
    return (
        f"INSERT INTO {table} (id, {', '.join(columns.values())}) "
        f"SELECT id + %s, {', '.join(values)} FROM {table} WHERE {IN_BLOCK}"
    )
