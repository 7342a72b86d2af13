"""SQL that is built once, for the few statements behind every reset, operation and grade.

The ORM takes ten times as long to build such a statement as the database takes to run it. All else uses the ORM.
A `where` is SQL from the source, and any value goes in `params`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import connection, connections, models, transaction
from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)
Names = tuple[str, ...]
"""Fields by their attribute names, such as `folder_id`."""

IN_BLOCK = "id BETWEEN %s AND %s"
"""The `where` for a block's `key_range`."""

_BATCH = 5000
_PLAIN = {models.BooleanField: bool, models.IntegerField: int, models.CharField: str, models.TextField: str}


def select(model: type[M], where: str, params: Sequence[Any], *, defer: Names = (), lock: bool = False) -> list[M]:
    """Rows in the order of their keys. With `lock`, as by `select_for_update`."""
    names = tuple(name for name in _fields(model) if name not in defer)
    alias = connection.alias
    return [model.from_db(alias, names, row) for row in select_values(model, names, where, params, lock=lock)]


def select_keys(model: type[M], keys: Iterable[int], *, defer: Names = ()) -> list[M]:
    return [row for where, batch in _among(keys) for row in select(model, where, batch, defer=defer)]


def select_values(
    model: type[Model], names: Names, where: str, params: Sequence[Any], *, lock: bool = False, last: int = 0
) -> list[list[Any]]:
    """With `last`, only that many, from the highest key down."""
    db = connections["default"]
    start, converters = _reading(model, names)
    order = f"id DESC LIMIT {last:d}" if last else "id"
    locking = " FOR UPDATE" if lock and db.features.has_select_for_update else ""
    params = [db.ops.adapt_datetimefield_value(value) if isinstance(value, datetime) else value for value in params]
    with db.cursor() as cursor:
        cursor.execute(f"{start} WHERE {where} ORDER BY {order}{locking}", params)
        rows = [list(row) for row in cursor.fetchall()]
    for place, convert, column in converters if rows else ():
        for row in rows:
            row[place] = convert(row[place], column, db)
    return rows


def numbers_of(query: QuerySet[Any, Any]) -> list[int]:
    """The one column of a `values_list`. Over a whole mailbox, the ORM's own loop takes as long as the query."""
    try:
        sql, params = query.query.sql_with_params()
    except EmptyResultSet:
        return []
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return [row[0] for row in cursor.fetchall()]


def insert(model: type[Model], rows: Iterable[Mapping[str, Any]], *, or_update: Names = ()) -> None:
    """A field that a row leaves out takes its default. Where a key is taken, only the fields `or_update` are set."""
    fields = _fields(model)
    given = [[row[name] if name in row else field.get_default() for name, field in fields.items()] for row in rows]
    if not given:
        return
    sql = f'INSERT INTO "{model._meta.db_table}" ({_columns(tuple(fields))}) VALUES ({marks(len(fields))})'
    if or_update:
        changes = ", ".join(f"{name} = excluded.{name}" for name in or_update)
        sql += f" ON CONFLICT ({model._meta.pk.column}) DO UPDATE SET {changes}"
    _prepare(list(fields.values()), given)
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.executemany(sql, given)


def update(model: type[Model], keys: Iterable[int], values: Mapping[str, Any]) -> None:
    given = list(values.values())
    _prepare([_fields(model)[name] for name in values], [given])
    changes = ", ".join(f'"{name}" = %s' for name in values)
    for where, batch in _among(keys):
        with connection.cursor() as cursor:
            cursor.execute(f"UPDATE {model._meta.db_table} SET {changes} WHERE {where}", [*given, *batch])


def one_of(numbers: Sequence[int]) -> RawSQL | tuple[()]:
    """The value for an `__in` lookup. Given the list itself, the ORM would inspect each number several times."""
    return RawSQL(marks(len(numbers)), numbers) if numbers else ()


def _among(keys: Iterable[int]) -> list[tuple[str, list[int]]]:
    ordered = sorted(keys)
    batches = (ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH))
    return [(f"id IN ({marks(len(batch))})", batch) for batch in batches]


def _prepare(fields: Sequence[models.Field], rows: Sequence[list[Any]]) -> None:
    db = connections["default"]
    for place, field in enumerate(fields):
        plain = _plain_type(field)
        for row in rows:
            if row[place] is not None and type(row[place]) is not plain:
                row[place] = field.get_db_prep_save(row[place], db)


@cache
def _plain_type(field: models.Field) -> type | None:
    """The type of the values that go to the database as they are."""
    if isinstance(field, models.ForeignKey):
        return _plain_type(field.target_field)
    return next((plain for kind, plain in _PLAIN.items() if isinstance(field, kind)), None)


@cache
def _fields(model: type[Model]) -> dict[str, models.Field]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _reading(model: type[Model], names: Names) -> tuple[str, list[tuple[int, Callable[..., Any], Any]]]:
    columns = [_fields(model)[name].get_col(model._meta.db_table) for name in names]
    converters = [
        (place, convert, column)
        for place, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]
    return f"SELECT {_columns(names)} FROM {model._meta.db_table}", converters


def _columns(names: Names) -> str:
    return ", ".join(f'"{name}"' for name in names)


def marks(count: int) -> str:
    """Placeholders for so many values."""
    return ", ".join(["%s"] * count)
