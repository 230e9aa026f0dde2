"""Unaccents whole DataFrames."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable

from pyspark.sql import Column, DataFrame
from pyspark.sql.types import ArrayType, DataType, MapType, StructType

from pyspark_ext._columns import Rules, column_named, is_text, rules_arguments
from pyspark_ext._names import unaccent_names
from pyspark_ext.functions import unaccent, unaccent_nested

# Where Spark records the length of CHAR and VARCHAR. It no longer holds once ß has become ss.
_LENGTH_METADATA = "__CHAR_VARCHAR_TYPE_STRING"


def unaccent_columns(
    df: DataFrame,
    columns: Iterable[str] | str | None = None,
    *,
    rules: Rules | None = None,
    names: bool = False,
) -> DataFrame:
    """Return `df` with every string unaccented, also inside structs, arrays and map values.

    `columns` limits this to the named top-level columns. `names=True` also unaccents the names of
    those columns and of their fields. Order, types, NULLs, nullability and metadata stay.

    >>> df = spark.createDataFrame([("Łódź", ["crème"], 1)], ["città", "tags", "n"])
    >>> unaccent_columns(df, names=True).first()
    Row(citta='Lodz', tags=['creme'], n=1)
    """
    fields = df.schema.fields
    is_case_sensitive = df.sparkSession.conf.get("spark.sql.caseSensitive", "false")
    name_key = str if str(is_case_sensitive).lower() == "true" else str.lower
    chosen = _choose(df.columns, columns, name_key)
    shared_rules = next(iter(rules_arguments(rules)), None)

    targets = unaccent_names(df, chosen, shared_rules, name_key) if names else fields

    # After a join two columns may share a name, and only their positions tell them apart.
    if len({name_key(field.name) for field in fields}) < len(fields):
        df = df.toDF(*(f"_{index}" for index in range(len(fields))))

    def project(index: int, source: str) -> Column:
        field, target = fields[index], targets[index]
        column, metadata = column_named(source), dict(field.metadata)
        if index in chosen and _holds_text(field.dataType):
            function = unaccent if is_text(field.dataType) else unaccent_nested
            column = function(column, shared_rules)
            metadata.pop(_LENGTH_METADATA, None)
        elif target == field and source == field.name:
            return column
        if target.dataType != field.dataType:
            column = column.cast(target.dataType)
        return (
            column.alias(target.name, metadata=metadata) if metadata else column.alias(target.name)
        )

    return df.select([project(index, source) for index, source in enumerate(df.columns)])


def _choose(
    available: list[str], wanted: Iterable[str] | str | None, name_key: Callable[[str], str]
) -> set[int]:
    """The positions of the wanted columns. A header may spell é as two code points."""
    if wanted is None:
        return set(range(len(available)))
    wanted = [wanted] if isinstance(wanted, str) else list(wanted)

    def key(name: str) -> str:
        return name_key(unicodedata.normalize("NFC", name))

    available_keys = [key(name) for name in available]
    unknown = [name for name in wanted if key(name) not in available_keys]
    if unknown:
        raise ValueError(f"Unknown columns {unknown}. The DataFrame has {available}.")
    wanted_keys = set(map(key, wanted))
    return {index for index, found in enumerate(available_keys) if found in wanted_keys}


def _holds_text(data_type: DataType) -> bool:
    if isinstance(data_type, StructType):
        return any(_holds_text(field.dataType) for field in data_type)
    if isinstance(data_type, ArrayType):
        return _holds_text(data_type.elementType)
    if isinstance(data_type, MapType):
        return _holds_text(data_type.valueType)
    return is_text(data_type)
