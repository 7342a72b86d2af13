"""One order of text on every database, so that an episode's pages are the same wherever it is served."""

from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.models import Lookup, TextField, lookups

_OTHERWISE_COLLATED = """
    SELECT attrelid::regclass::text, quote_ident(attname), format_type(atttypid, atttypmod) FROM pg_attribute
    WHERE attrelid = to_regclass(%s) AND NOT attisdropped AND attcollation NOT IN (0, '"C"'::regcollation)
"""


def collate_as_sqlite(app_config: AppConfig, using: str, **signal: Any) -> None:
    """PostgreSQL sorts text and changes its case by the server's language. Its collation "C" does both as SQLite does.

    A migration can't say this, because SQLite has no collation of that name.
    """
    connection = connections[using]
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        for model in app_config.get_models():
            cursor.execute(_OTHERWISE_COLLATED, [model._meta.db_table])
            for table, column, kind in cursor.fetchall():
                cursor.execute(f'ALTER TABLE {table} ALTER COLUMN {column} TYPE {kind} COLLATE "C"')


class _Caseless(Lookup):
    """The value must change its case by the column's rules, or "é" would not match even itself."""

    def process_rhs(self, compiler: Any, connection: Any) -> Any:
        sql, parameters = super().process_rhs(compiler, connection)
        return f'{sql} COLLATE "C"' if connection.vendor == "postgresql" else sql, parameters


for _lookup in (lookups.IExact, lookups.IContains, lookups.IStartsWith, lookups.IEndsWith):
    TextField.register_lookup(type(_lookup.__name__, (_Caseless, _lookup), {}))
