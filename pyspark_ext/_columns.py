"""Turns Python arguments into a call of one of the SQL functions."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Union

from pyspark.sql import Column, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import CharType, DataType, StringType, VarcharType
from pyspark.sql.utils import is_remote

from pyspark_ext.session import is_connect, load_extension

ColumnOrName = Union[Column, str]


def call(name: str, *arguments: Column | str) -> Column:
    """A str argument is a literal."""
    for argument in arguments:
        if not isinstance(argument, (Column, str)) and not is_connect(argument):
            raise TypeError(f"{name} takes a str or a Column, not {type(argument).__name__}.")
    if is_remote():
        return F.call_function(name, *map(F.lit, arguments))
    # The Scala functions need no name look-up, so they work on any of the context's sessions, and
    # beside a UDF of the same name.
    method = jvm_method("sparkunaccent.functions", name)
    return Column(method(*(value if isinstance(value, str) else value._jc for value in arguments)))


def to_column(column: ColumnOrName) -> Column:
    if not isinstance(column, str):
        return column
    if is_remote():
        return F.col(column)
    # F.col would look its JVM method up anew, which doubles the cost of building a column.
    return Column(jvm_method("org.apache.spark.sql.functions", "col")(column))


def column_named(name: str) -> Column:
    """The column with exactly this name, dots and backticks included."""
    return to_column("`" + name.replace("`", "``") + "`")


def is_text(data_type: DataType) -> bool:
    return isinstance(data_type, (StringType, CharType, VarcharType))


def jvm_method(class_name: str, name: str) -> Any:
    """A static method on the driver of a classic session, which gets the jar if it lacks it."""
    from pyspark import SparkContext

    return _find_method(SparkContext._active_spark_context, class_name, name)


@lru_cache(maxsize=64)
def _find_method(context: Any, class_name: str, name: str) -> Any:
    return getattr(getattr(_jvm_with_jar(context), class_name), name)


# The context is the key because a new one needs the jar again.
@lru_cache(maxsize=1)
def _jvm_with_jar(context: Any) -> Any:
    """Registers no SQL name, since that could hide a function of the user's."""
    spark = SparkSession.active()
    load_extension(spark).sendJar(spark._jsparkSession)
    return spark._jvm
