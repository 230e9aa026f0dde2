"""Costs other than the rows': start-up, planning, each interface, and growth."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from functools import partial

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

import pyspark_ext
from benchmarks.harness import Figures, in_new_process, interleave, plain_builder, start_spark
from benchmarks.workloads import WORKLOADS
from pyspark_ext.functions import unaccent
from pyspark_ext.ml import AccentRemover


def _summed(frame: DataFrame, column: str = "s") -> Callable[[], object]:
    return frame.select(F.sum(F.octet_length(column))).collect


def _first_query(with_extension: bool) -> float:
    """Seconds from a started session to the first result. `configure` adds nothing earlier."""
    spark = plain_builder().getOrCreate()
    start = time.perf_counter()
    if with_extension:
        pyspark_ext.register(spark)
    function = "unaccent" if with_extension else "trim"
    spark.sql(f"SELECT {function}(concat('São Paulo ', id)) FROM range(1)").collect()
    return time.perf_counter() - start


def start_up() -> Figures:
    added = [
        in_new_process(_first_query, True) - in_new_process(_first_query, False) for _ in range(5)
    ]
    return {"Added to session start and first query, s": statistics.median(added)}


def interfaces(half: str) -> Figures:
    spark = start_spark()
    names = spark.read.parquet(str(WORKLOADS["names"].parquet(half))).coalesce(1)
    remover = AccentRemover(inputCol="s", outputCol="out")
    queries = {
        "SQL": _summed(names.selectExpr("unaccent(s) AS s")),
        "Column function": _summed(names.select(unaccent("s").alias("s"))),
        "unaccent_columns": _summed(pyspark_ext.unaccent_columns(names)),
        "AccentRemover": _summed(remover.transform(names), "out"),
    }
    times = interleave(queries, 9)
    figures = {
        f"{name} / SQL": times[name].seconds / times["SQL"].seconds for name in list(times)[1:]
    }

    def build(function: Callable[[str], Column]) -> object:
        return [function("s") for _ in range(500)]

    wide = spark.range(1).selectExpr(*(f"string(id + {i}) AS c{i}" for i in range(1000)))

    def plan(project: Callable[[], DataFrame]) -> object:
        return project()._jdf.queryExecution().executedPlan()

    for title, ours, theirs in [
        ("Building a column / upper", partial(build, unaccent), partial(build, F.upper)),
        (
            "Planning unaccent_columns on 1,000 columns / upper",
            partial(plan, lambda: pyspark_ext.unaccent_columns(wide)),
            partial(plan, lambda: wide.select([F.upper(c).alias(c) for c in wide.columns])),
        ),
    ]:
        times = interleave({"ours": ours, "upper": theirs}, 5)
        figures[title] = times["ours"].seconds / times["upper"].seconds
    return figures


def growth(half: str) -> Figures:
    spark = start_spark(threads=2)

    def query(workload: str, share: int, call: str, tasks: int = 1) -> Callable[[], object]:
        paths = [str(WORKLOADS[workload].parquet(half, share))] * tasks
        frame = spark.read.parquet(*paths).coalesce(tasks).selectExpr(f"{call} AS s")
        # Planned anew each time, since a plan that has run would reuse its shuffle.
        return lambda: _summed(frame)()

    times = interleave(
        {
            "rows": query("accented", 1, "unaccent(s)"),
            "tenth": query("accented", 10, "unaccent(s)"),
            "short": query("prose", 20, "unaccent(repeat(s, 20))"),
            "long": query("prose", 20, "unaccent(repeat(s, 200))"),
            "scan": query("accented", 1, "s"),
            "two threads": query("accented", 1, "unaccent(s)", tasks=2),
            "two scans": query("accented", 1, "s", tasks=2),
        },
        5,
    )
    seconds = {name: timing.seconds for name, timing in times.items()}
    return {
        "10× the rows, time ratio": seconds["rows"] / seconds["tenth"],
        "10× the length, time ratio": seconds["long"] / seconds["short"],
        "Speed-up on two threads, unaccent": 2 * seconds["rows"] / seconds["two threads"],
        "Speed-up on two threads, bare scan": 2 * seconds["scan"] / seconds["two scans"],
    }
