"""Whole jobs on files that Spark wrote with its defaults: with our function, and without."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as F

import pyspark_ext
from benchmarks.harness import Figures, Work, interleave, start_spark, whole, written
from benchmarks.rivals import (
    ACCENT_REMOVERS,
    PYTHON_UDF,
    check_each_does_work,
    start_spark_with_rivals,
)
from benchmarks.workloads import FEW, WORK, WORKLOADS, Workload
from pyspark_ext.ml import AccentRemover, UnicodeNormalizer

STRINGS = 8_000_000

RIVAL_STRINGS = 1_000_000
"""Every contender reads this many where a slow one takes part, so fixed costs are the same."""

COLLATED = "s COLLATE UNICODE_CI_AI"


@dataclass(frozen=True)
class Source:
    workload: Workload
    file_format: str

    def read(self, spark: SparkSession, half: str, shape: str, strings: int) -> DataFrame:
        """A column s of strings, arrays of 8 or structs of 2."""
        path = WORK / half / f"{self.workload.name}-{shape}-{strings}.{self.file_format}.d"

        def table() -> pyarrow.Table:
            return pyarrow.table({"s": _shaped(self.workload.sample(half, strings), shape)})

        return saved_by_spark(spark, path, self.file_format, table)


def saved_by_spark(
    spark: SparkSession, path: Path, file_format: str, table: Callable[[], pyarrow.Table]
) -> DataFrame:
    """The table in a file with Spark's defaults, which is written on first use."""
    if not (path / "_SUCCESS").exists():
        pyarrow.parquet.write_table(table(), WORK / "staged.parquet")
        staged = spark.read.parquet(str(WORK / "staged.parquet"))
        staged.write.format(file_format).mode("overwrite").save(str(path))
    return spark.read.format(file_format).load(str(path))


SOURCES = {
    "Parquet, 5,000 values": Source(FEW, "parquet"),
    "Parquet, many values": Source(WORKLOADS["names"], "parquet"),
    "ORC, 5,000 values": Source(FEW, "orc"),
}


def _shaped(texts: pyarrow.Array, shape: str) -> pyarrow.Array:
    if shape == "arrays":
        return pyarrow.ListArray.from_arrays(range(0, len(texts) + 1, 8), texts)
    if shape == "structs":
        middle = len(texts) // 2
        return pyarrow.StructArray.from_arrays([texts[:middle], texts[middle:]], ["a", "b"])
    return texts


def jobs_on_a_key(texts: DataFrame) -> dict[str, Callable[[str], DataFrame]]:
    """Each takes the SQL for the key of s."""
    head = texts.head(5000)
    some = texts.sparkSession.createDataFrame(head)
    # With no function, Parquet would skip a whole dictionary that lacks the part.
    part = "ово" if all("ill" not in row.s for row in head) else "ill"

    def join(key: str) -> DataFrame:
        keys = some.selectExpr(f"{key} AS key").distinct().localCheckpoint()
        return texts.selectExpr(f"{key} AS key").join(F.broadcast(keys), "key")

    return {
        "filter": lambda key: texts.where(f"contains({key}, '{part}')"),
        "GROUP BY": lambda key: texts.groupBy(F.expr(key)).count(),
        "join": join,
    }


def against_no_function(source_name: str, half: str, rounds: int) -> dict[str, Figures]:
    """For each job, nanoseconds a string without our function and with it."""
    spark, source = start_spark(), SOURCES[source_name]
    texts, arrays, structs = (
        source.read(spark, half, shape, STRINGS) for shape in ("strings", "arrays", "structs")
    )
    columns: dict[str, Any] = {"inputCol": "s", "outputCol": "out"}

    def saved(frame: DataFrame) -> Work:
        writer = frame.write.format(source.file_format).mode("overwrite")
        return whole(writer.save, str(WORK / "written"))

    def projected(call: str) -> Work:
        return written(texts.selectExpr(call))

    def lengths(call: str) -> Work:
        return projected(f"sum(octet_length({call}))")

    plain: dict[str, Work] = {
        "projection": projected("s"),
        "lengths": lengths("s"),
        "write": saved(texts),
        "arrays": written(arrays),
        "structs": written(structs),
    }
    # Each title has the plain job that it is compared with, and ours.
    ours: dict[str, tuple[str, Work]] = {
        "`SELECT unaccent(s)`": ("projection", projected("unaccent(s)")),
        "`SELECT match_key(s)`": ("projection", projected("match_key(s)")),
        "`SELECT to_ascii(s, 'de')`": ("projection", projected("to_ascii(s, 'de')")),
        "`SELECT fix_mojibake(s)`": ("projection", projected("fix_mojibake(s)")),
        "`sum(octet_length(unaccent(s)))`": ("lengths", lengths("unaccent(s)")),
    }
    for name, job in jobs_on_a_key(texts).items():
        plain[name] = written(job("s"))
        ours[f"{name} on `search_key(s)`"] = (name, written(job("search_key(s)")))
    ours |= {
        "write `unaccent(s)` to a file": ("write", saved(texts.selectExpr("unaccent(s) AS s"))),
        "`unaccent_columns`, arrays": ("arrays", written(pyspark_ext.unaccent_columns(arrays))),
        "`unaccent_columns`, structs": ("structs", written(pyspark_ext.unaccent_columns(structs))),
        **{
            f"`{type(stage).__name__}`, arrays": (
                "arrays",
                written(stage.transform(arrays).select("out")),
            )
            for stage in (AccentRemover(**columns), UnicodeNormalizer(**columns))
        },
        "`audit`": ("lengths", whole(lambda: pyspark_ext.audit(texts).collect())),
    }
    seconds = interleave({**plain, **{title: work for title, (_, work) in ours.items()}}, rounds)
    return {
        title: {"plain": seconds[name] * 1e9 / STRINGS, "ours": seconds[title] * 1e9 / STRINGS}
        for title, (name, _) in ours.items()
    }


def against_rivals(source_name: str, half: str, rounds: int) -> dict[str, Figures]:
    """For each job and contender, nanoseconds a row on one and the same file."""
    spark = start_spark_with_rivals()
    texts = SOURCES[source_name].read(spark, half, "strings", RIVAL_STRINGS)
    removers = {"ours": "unaccent(s)", **ACCENT_REMOVERS, **PYTHON_UDF}
    check_each_does_work(spark, list(removers.values()))
    work = {
        ("projection", name): written(texts.selectExpr(call))
        for name, call in {"no function": "s", **removers}.items()
    }
    keys = {"no function": "s", "ours": "search_key(s)", "collation": COLLATED}
    for title, job in jobs_on_a_key(texts).items():
        work |= {(title, name): written(job(key)) for name, key in keys.items()}
    # Spark sorts both sides of a join whose condition has COLLATE in it, in spite of the hint.
    others = F.broadcast(texts.selectExpr("s AS t").distinct().limit(5000).localCheckpoint())
    for name, key in keys.items():
        condition = F.expr(key) == F.expr(re.sub(r"\bs\b", "t", key))
        work["join, with the key in ON", name] = written(texts.join(others, condition))
    # A job this short is over before the JIT is done, so the quick ones warm up for longer.
    interleave({key: work[key] for key in work if key[1] in ("no function", "ours")}, 5)
    figures: dict[str, Figures] = {}
    for (title, name), seconds in interleave(work, rounds).items():
        figures.setdefault(title, {})[name] = seconds * 1e9 / RIVAL_STRINGS
    return figures
