"""Mends what an audit has found."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from pyspark.sql import Column, DataFrame

from pyspark_ext._columns import call
from pyspark_ext._frames import name_key_of, require_spark_frame
from pyspark_ext._names import project
from pyspark_ext._paths import text_paths
from pyspark_ext.auditing import report_lines

_STEP_FOR_FINDING = {
    "html_entities": "unescape_html",
    "mojibake": "fix_mojibake",
    "invisible": "strip_invisible",
    "not_nfc": "normalize_unicode",
}
_REPORT_COLUMNS = ["column", "finding", "use"]


def repair(df: DataFrame, report: DataFrame | None = None) -> DataFrame:
    """Return `df` without HTML references, mojibake and invisible characters, and in NFC.

    Each string field, at any depth, gets only the repairs that its audit calls for. `report` is a
    result of `audit`, which may be filtered or come from a sample. Without it, `df` is audited.

    >>> df = spark.createDataFrame([("KrakĂłw", ["Caf&eacute;"])], ["city", "tags"])
    >>> repair(df).first()
    Row(city='Kraków', tags=['Café'])
    """
    require_spark_frame("repair", df)
    name_key = name_key_of(df)
    steps: dict[str, list[str]] = defaultdict(list)
    for line in report_lines(df, None) if report is None else _lines_that_fit(df, report):
        if step := _STEP_FOR_FINDING.get(line["finding"]):
            # `use` has the charset, and the steps for what the damage was hiding.
            use = line["use"] or ""
            steps[name_key(line["column"])].append(use if step in use else step)

    rewrites = {}
    for index, field in enumerate(df.schema):
        paths = text_paths(field.dataType, field.name, keys=False)
        plan = [", ".join(steps[name_key(path)]).replace(";", ",") for path in paths]
        if any(plan):
            rewrites[index] = _following(";".join(plan))
    return project(df, df.schema.fields, rewrites) if rewrites else df


def _following(plan: str) -> Callable[[Column], Column]:
    return lambda column: call("_repair_text", column, plan)


def _lines_that_fit(df: DataFrame, report: DataFrame) -> list[dict[str, Any]]:
    require_spark_frame("repair's report", report)
    if not set(_REPORT_COLUMNS) <= set(report.columns):
        raise ValueError(
            f"A report has the columns {_REPORT_COLUMNS}, as `audit` gives them. "
            f"This one has {report.columns}."
        )
    lines = [line.asDict() for line in report.select(_REPORT_COLUMNS).collect()]
    paths = [path for f in df.schema for path in text_paths(f.dataType, f.name, keys=True)]
    name_key = name_key_of(df)
    known = set(map(name_key, paths))
    unknown = {str(line["column"]) for line in lines if name_key(str(line["column"])) not in known}
    if unknown:
        raise ValueError(
            f"The report does not fit the DataFrame, which has no string field {sorted(unknown)}. "
            f"It has {paths}."
        )
    return lines
