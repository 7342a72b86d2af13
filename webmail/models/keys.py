"""Key blocks.

An episode or template owns a block of 64-bit keys, so copying it shifts every key and foreign key by a constant,
and finding its rows is a range scan of the primary key. A row's offset in the block is its `number`: the only id
that URLs, JSON and the journal hold, and the same in every run.
"""

from collections.abc import Iterable
from typing import Any, ClassVar, Self

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

BLOCK_SIZE = 1 << 32


def number_of(key: int) -> int:
    return key % BLOCK_SIZE


def key_range_of(key: int) -> tuple[int, int]:
    """The first and last key of the block that holds `key`."""
    base = key - number_of(key)
    return base, base + BLOCK_SIZE - 1


class Block(models.Model):
    next_number = models.PositiveIntegerField(default=1)

    class Meta:
        abstract = True

    @property
    def base(self) -> int:
        raise NotImplementedError

    @property
    def key_range(self) -> tuple[int, int]:
        return key_range_of(self.base)


class KeyField(models.BigIntegerField):
    def db_type(self, connection: BaseDatabaseWrapper) -> str | None:
        # Only a key declared as "integer" is SQLite's row id, which spares each table an index.
        return "integer" if connection.vendor == "sqlite" else super().db_type(connection)


class Owned(models.Model):
    """A row that belongs to one block."""

    id = KeyField(primary_key=True)

    unique_name: ClassVar[tuple[str, ...]] = ()
    """Fields whose values, ignoring case, no two rows of a block may share. Operations see to it."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        raise TypeError(f"A {self._meta.verbose_name} changes only through an operation, which journals the change.")

    @property
    def number(self) -> int:
        return number_of(self.pk)

    @classmethod
    def of(cls, block: Block) -> models.QuerySet[Self]:
        return cls._default_manager.filter(pk__range=block.key_range)

    @classmethod
    def numbered(cls, block: Block, numbers: Iterable[int]) -> models.QuerySet[Self]:
        return cls._default_manager.filter(pk__in=[block.base + n for n in numbers if 0 < n < BLOCK_SIZE])
