"""Says what is wrong with the text in a table."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from pyspark_ext._columns import call
from pyspark_ext._frames import choose, require_spark_frame
from pyspark_ext._names import by_position
from pyspark_ext._paths import text_paths

_REPORT = (
    "array<struct<`column` string, `rows` long, `nulls` long, `finding` string, `count` long, "
    "`example` string, `use` string>>"
)


def audit(df: DataFrame, columns: Iterable[str] | str | None = None) -> DataFrame:
    """Count the `text_findings` of each string column and nested string field, in one pass.

    The result has a row for each column and finding, with an example and the call to use. A
    column of plain ASCII has one row, whose finding is `none`. `columns` limits the audit to the
    named top-level columns.

    >>> df = spark.createDataFrame([("KrakĂłw",), ("Lima",)], ["city"])
    >>> tuple(audit(df).first())
    ('city', 2, 0, 'mojibake', 1, 'KrakĂłw', "fix_mojibake(str, 'windows-1250')")
    """
    require_spark_frame("audit", df)
    report = F.from_json(F.lit(json.dumps(report_lines(df, columns))), _REPORT)
    # `createDataFrame` would start Python workers, which takes longer than a small audit.
    return df.sparkSession.sql("VALUES (0)").select(F.inline(report))


def report_lines(df: DataFrame, columns: Iterable[str] | str | None) -> list[dict[str, Any]]:
    if df.isStreaming:
        raise ValueError("A stream cannot be audited. Audit a sample, and give `repair` that.")
    chosen, names = choose(df, columns), by_position(df.columns)
    paths_by_name = {
        name: paths
        for index, (name, field) in enumerate(zip(names, df.schema))
        if index in chosen and (paths := list(text_paths(field.dataType, field.name, keys=True)))
    }
    if not paths_by_name:
        return []
    every_path = [path for paths in paths_by_name.values() for path in paths]
    counted = df.toDF(*names).select(call("_audit_text", F.struct(*paths_by_name))).collect()[0][0]
    return [{"column": every_path[line.field], **line.asDict()} for line in counted]
