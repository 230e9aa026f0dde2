"""Turns Python arguments into a call of one of the SQL functions."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Optional, Union

from pyspark.sql import Column, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import CharType, DataType, StringType, VarcharType
from pyspark.sql.utils import is_remote

from pyspark_ext.session import register

ColumnOrName = Union[Column, str]
RulesMap = Union[Mapping[str, Optional[str]], Mapping[int, Union[int, str, None]]]
Rules = Union[str, RulesMap, Column]


def call(name: str, *arguments: Column | str) -> Column:
    """A str argument is a literal."""
    for argument in arguments:
        if not isinstance(argument, (Column, str)) and not _is_connect_column(argument):
            raise TypeError(f"{name} takes a str or a Column, not {type(argument).__name__}.")
    if is_remote():
        return F.call_function(name, *map(F.lit, arguments))
    # The Scala functions need no name look-up, so they work on any of the context's sessions, and
    # beside a UDF of the same name.
    method = _jvm_method("sparkunaccent.functions", name)
    return Column(method(*(value if isinstance(value, str) else value._jc for value in arguments)))


def to_column(column: ColumnOrName) -> Column:
    if not isinstance(column, str):
        return column
    if is_remote():
        return F.col(column)
    # F.col would look its JVM method up anew, which doubles the cost of building a column.
    return Column(_jvm_method("org.apache.spark.sql.functions", "col")(column))


def column_named(name: str) -> Column:
    """The column with exactly this name, dots and backticks included."""
    return to_column("`" + name.replace("`", "``") + "`")


def is_text(data_type: DataType) -> bool:
    return isinstance(data_type, (StringType, CharType, VarcharType))


def rules_arguments(rules: Rules | None) -> list[Column | str]:
    """No argument for None, because a NULL would make the result NULL."""
    if rules is None:
        return []
    if isinstance(rules, Mapping):
        return [F.create_map(*(F.lit(text) for pair in plain_map(rules).items() for text in pair))]
    return [rules]


def plain_map(rules: RulesMap) -> dict[str, str]:
    """A dict or a `str.maketrans` table as strings alone, with "" where it has None."""

    def text(item: object) -> str:
        if isinstance(item, str):
            return item
        if isinstance(item, int) and not isinstance(item, bool):
            return chr(item)
        raise TypeError(f"rules holds {item!r}, where a character or a code point is needed.")

    result = {text(key): "" if value is None else text(value) for key, value in rules.items()}
    if len(result) < len(rules):
        raise ValueError("rules has one key both as a character and as a code point.")
    return result


def _is_connect_column(value: object) -> bool:
    # On Spark 3.5 it is not a subclass of Column.
    return type(value).__module__ == "pyspark.sql.connect.column"


def _jvm_method(class_name: str, name: str) -> Any:
    from pyspark import SparkContext

    return _register_and_find(SparkContext._active_spark_context, class_name, name)


# The context is in the key because a new one needs the jar again.
@lru_cache(maxsize=16)
def _register_and_find(context: Any, class_name: str, name: str) -> Any:
    jvm: Any = register(SparkSession.active())._jvm
    return getattr(getattr(jvm, class_name), name)
