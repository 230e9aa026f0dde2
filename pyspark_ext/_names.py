"""Renames columns, and fields at any depth."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping

from pyspark.sql import Column, DataFrame, SparkSession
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

from pyspark_ext._columns import column_named

Namer = Callable[[list[str]], list[str]]
"""Gives the new names for the fields of one struct."""

# Where Spark records the lengths of CHAR and VARCHAR, as a type with the old field names in it.
_LENGTH_METADATA = "__CHAR_VARCHAR_TYPE_STRING"


def all_names(data_type: DataType) -> Iterator[str]:
    if isinstance(data_type, StructType):
        for field in data_type:
            yield field.name
            yield from all_names(field.dataType)
    elif isinstance(data_type, ArrayType):
        yield from all_names(data_type.elementType)
    elif isinstance(data_type, MapType):
        yield from all_names(data_type.keyType)
        yield from all_names(data_type.valueType)


def spell(
    spark: SparkSession, texts: Iterable[str], function: Callable[[Column], Column]
) -> dict[str, str]:
    """The optimizer evaluates a projection of VALUES on the driver, so this runs no job."""
    distinct = list(set(texts))
    as_array = F.from_json(F.lit(json.dumps(distinct)), "array<string>")
    row = spark.sql("VALUES (0)").select(F.transform(as_array, function)).collect()[0]
    return dict(zip(distinct, row[0]))


def by_position(names: list[str]) -> list[str]:
    return [f"_{index}" for index in range(len(names))]


def rename_fields(struct: StructType, namer: Namer) -> list[StructField]:
    return [rename(field, name, namer) for field, name in zip(struct, namer(struct.names))]


def rename(field: StructField, name: str, namer: Namer) -> StructField:
    """`namer` names the fields within."""
    return StructField(name, _rename_within(field.dataType, namer), field.nullable, field.metadata)


def _rename_within(data_type: DataType, namer: Namer) -> DataType:
    def within(inner: DataType) -> DataType:
        # Spark casts to no type that has a length.
        is_bounded = isinstance(inner, (CharType, VarcharType))
        return StringType() if is_bounded else _rename_within(inner, namer)

    if isinstance(data_type, StructType):
        named = zip(data_type, namer(data_type.names))
        fields = [
            StructField(name, within(f.dataType), f.nullable, f.metadata) for f, name in named
        ]
        if fields != data_type.fields:
            for field in fields:
                field.nullable |= _is_variant(field.dataType)
        return StructType(fields)
    if isinstance(data_type, ArrayType):
        return ArrayType(within(data_type.elementType), data_type.containsNull)
    if isinstance(data_type, MapType):
        keys, values = within(data_type.keyType), within(data_type.valueType)
        is_relaxed = keys != data_type.keyType and _is_variant(values)
        return MapType(keys, values, data_type.valueContainsNull or is_relaxed)
    return data_type


def _is_variant(data_type: DataType) -> bool:
    """In ANSI mode Spark casts a struct or map only to one whose variants may be NULL."""
    return data_type.typeName() == "variant"


def project(
    df: DataFrame,
    targets: list[StructField],
    rewrites: Mapping[int, Callable[[Column], Column]] | None = None,
) -> DataFrame:
    """`df` under the names in `targets`, with a function applied at some positions."""
    fields, rewrites = df.schema.fields, rewrites or {}
    if not rewrites and [f.dataType for f in fields] == [t.dataType for t in targets]:
        return df.toDF(*(target.name for target in targets))

    # After a join two columns may share a name, and only their positions tell them apart.
    if len({name.casefold() for name in df.columns}) < len(fields):
        df = df.toDF(*by_position(df.columns))

    columns = []
    for index, (source, field, target) in enumerate(zip(df.columns, fields, targets)):
        column, metadata = column_named(source), dict(field.metadata)
        if index in rewrites:
            column = rewrites[index](column)
            metadata.pop(_LENGTH_METADATA, None)
        if target.dataType != field.dataType:
            column = column.cast(target.dataType)
            metadata.pop(_LENGTH_METADATA, None)
        if index in rewrites or target != field or source != field.name:
            column = column.alias(target.name, **({"metadata": metadata} if metadata else {}))
        columns.append(column)
    return df.select(columns)
