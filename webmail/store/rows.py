"""Owned rows as JSON that is the same in every block: numbers for keys, ISO text for times.

Worlds, the journal and the graders' snapshots all use this one form.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import cache
from typing import Any, NamedTuple

from django.apps import apps
from django.db import models

from webmail.models import Block, Entry, Owned, number_of
from webmail.store.statements import IN_BLOCK, insert, select_values

Row = dict[str, Any]
Tables = dict[str, dict[int, Row]]


class Change(NamedTuple):
    """`before` is None for a new row and `after` for a deleted one; an update holds only the fields it changed."""

    table: str
    number: int
    before: Row | None
    after: Row | None


@cache
def owned_models() -> dict[str, type[Owned]]:
    found = apps.get_app_config("webmail").get_models()
    return {table_of(model): model for model in found if issubclass(model, Owned)}


def state_models() -> dict[str, type[Owned]]:
    return {table: model for table, model in owned_models().items() if model is not Entry}


def table_of(model: type[Owned]) -> str:
    return model.__name__.lower()


@cache
def fields_of(model: type[Owned]) -> dict[str, models.Field]:
    return {field.name: field for field in model._meta.fields if not field.primary_key}


@cache
def links_of(model: type[Owned]) -> dict[str, type[Owned]]:
    """The foreign keys that stay inside the block, with the models that they lead to."""
    targets = {name: field.related_model for name, field in fields_of(model).items()}
    return {name: to for name, to in targets.items() if isinstance(to, type) and issubclass(to, Owned)}


def encode(model: type[Owned], name: str, value: Any) -> Any:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat()
    if isinstance(value, date):
        return value.isoformat()
    return number_of(value) if value is not None and name in links_of(model) else value


def row_of(instance: Owned, names: Iterable[str] | None = None) -> Row:
    model = type(instance)
    fields = fields_of(model)
    names = fields if names is None else names
    return {name: encode(model, name, getattr(instance, fields[name].attname)) for name in names}


def decode(model: type[Owned], block: Block, row: Row) -> dict[str, Any]:
    """The row's values as the ORM takes them, by attribute name."""
    fields, links = fields_of(model), links_of(model)
    values = {}
    for name, value in row.items():
        field = fields[name]
        if value is not None and name in links:
            value += block.base
        elif isinstance(value, str) and isinstance(field, models.DateField):
            value = (datetime if isinstance(field, models.DateTimeField) else date).fromisoformat(value)
        values[field.attname] = value
    return values


def read_tables(block: Block) -> Tables:
    """The whole state of an episode or template, in the order of its numbers."""
    tables: Tables = {}
    for table, model in state_models().items():
        fields = fields_of(model)
        coded = [
            name for name, field in fields.items() if name in links_of(model) or isinstance(field, models.DateField)
        ]
        rows = tables[table] = {}
        names = ("id", *(field.attname for field in fields.values()))
        for key, *values in select_values(model, names, IN_BLOCK, block.key_range):
            row = rows[number_of(key)] = dict(zip(fields, values, strict=True))
            for name in coded:
                if row[name] is not None:
                    row[name] = encode(model, name, row[name])
    return tables


def write_tables(block: Block, tables: Tables) -> None:
    """Insert rows into an empty block. A field that a row leaves out takes its default."""
    for table, rows in tables.items():
        model = state_models()[table]
        insert(model, ({"id": block.base + number, **decode(model, block, row)} for number, row in rows.items()))


def apply_changes(tables: Tables, changes: Iterable[Change]) -> None:
    """Play changes onto tables in memory. Rows are replaced, never edited, so tables may share them."""
    for table, number, before, after in changes:
        rows = tables[table]
        if after is None:
            rows.pop(number, None)
        elif before is None:
            rows[number] = after
        elif number in rows:
            rows[number] = rows[number] | after
