"""Unaccents the names in a schema."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator

from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import (
    ArrayType,
    CharType,
    DataType,
    MapType,
    StringType,
    StructField,
    StructType,
    VarcharType,
)

from pyspark_ext._columns import Rules
from pyspark_ext.functions import unaccent_nested


def unaccent_names(
    df: DataFrame, chosen: set[int], rules: Rules | None, name_key: Callable[[str], str]
) -> list[StructField]:
    """The fields of `df`, with new names for and within those at the chosen positions."""
    fields = df.schema.fields
    names = _all_names(StructType([fields[index] for index in chosen]))
    renamer = _Renamer(_look_up(df.sparkSession, names, rules), name_key)
    renamed = [renamer.field(f) if index in chosen else f for index, f in enumerate(fields)]
    renamer.check_distinct(fields, renamed)
    return renamed


def _all_names(data_type: DataType) -> Iterator[str]:
    if isinstance(data_type, StructType):
        for field in data_type:
            yield field.name
            yield from _all_names(field.dataType)
    elif isinstance(data_type, ArrayType):
        yield from _all_names(data_type.elementType)
    elif isinstance(data_type, MapType):
        yield from _all_names(data_type.valueType)


def _look_up(spark: SparkSession, names: Iterable[str], rules: Rules | None) -> dict[str, str]:
    """The optimizer evaluates a projection of VALUES on the driver, so this runs no job."""
    distinct = list(set(names))
    as_array = F.from_json(F.lit(json.dumps(distinct)), "array<string>")
    row = spark.sql("VALUES (0)").select(unaccent_nested(as_array, rules)).collect()[0]
    return dict(zip(distinct, row[0]))


class _Renamer:
    """Gives fields their new names at every depth, and refuses names that would collide."""

    def __init__(self, new_names: dict[str, str], name_key: Callable[[str], str]) -> None:
        self._new_names = new_names
        self._name_key = name_key

    def field(self, field: StructField) -> StructField:
        name = self._new_names[field.name]
        return StructField(name, self._type(field.dataType), field.nullable, field.metadata)

    def check_distinct(self, before: list[StructField], after: list[StructField]) -> None:
        first_with: dict[str, str] = {}
        for old, new in zip(before, after):
            other = first_with.setdefault(self._name_key(new.name), old.name)
            if self._name_key(other) != self._name_key(old.name):
                raise ValueError(
                    f"The names {other!r} and {old.name!r} would both become {new.name!r}. "
                    "Rename one of them first."
                )

    def _type(self, data_type: DataType) -> DataType:
        if isinstance(data_type, StructType):
            fields = [self.field(field) for field in data_type]
            self.check_distinct(data_type.fields, fields)
            return StructType(fields)
        if isinstance(data_type, ArrayType):
            return ArrayType(self._type(data_type.elementType), data_type.containsNull)
        if isinstance(data_type, MapType):
            values = self._type(data_type.valueType)
            return MapType(data_type.keyType, values, data_type.valueContainsNull)
        return StringType() if isinstance(data_type, (CharType, VarcharType)) else data_type
