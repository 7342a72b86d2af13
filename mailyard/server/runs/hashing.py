"""A hash of an episode's state that is the same in every block, database and later release.

A value that equals its field's default is left out, and so is an empty table. Adding either changes no hash.
"""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any

from graders.run import Run
from mailyard.runs.records import digest
from webmail.models import Content
from webmail.store.rows import Row, Tables, encode, fields_of, state_models


def state_hash(run: Run) -> str:
    tables = run.after.tables
    run.letters.load(letter_keys(tables))
    state = {}
    for table, rows in tables.items():
        defaults = _defaults(table)
        for number, row in rows.items():
            kept = {name: value for name, value in row.items() if value != defaults[name]}
            # A letter's key is a hash of all its fields, so it would change with a new one.
            letters = {name: _plain(run.letters[row[name]]) for name in letter_fields(table) if row[name] is not None}
            state[f"{table} {number}"] = kept | letters
    return digest([state, run.now.astimezone(UTC).isoformat(), run.episode.finished, run.answer])


@cache
def letter_fields(table: str) -> list[str]:
    return [name for name, field in fields_of(state_models()[table]).items() if field.related_model is Content]


def letter_keys(tables: Tables) -> Iterable[int]:
    keys = (row[name] for table, rows in tables.items() for name in letter_fields(table) for row in rows.values())
    return (key for key in keys if key is not None)


@cache
def _defaults(table: str) -> Row:
    model = state_models()[table]
    return {name: encode(model, name, field.get_default()) for name, field in fields_of(model).items()}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        values = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _plain(item) for field, item in values if item != field.default}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.isoformat() if isinstance(value, datetime) else value
