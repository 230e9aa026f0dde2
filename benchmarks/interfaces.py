"""Costs other than the rows': start-up, planning, each interface, and growth."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

import pyspark_ext
from benchmarks.harness import (
    Figures,
    Work,
    in_new_process,
    interleave,
    plain_builder,
    start_spark,
    summed,
    whole,
)
from benchmarks.workloads import WORKLOADS
from pyspark_ext.functions import unaccent
from pyspark_ext.ml import AccentRemover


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
    names = spark.read.parquet(str(WORKLOADS["names"].parquet(half, 4)))
    remover = AccentRemover(inputCol="s", outputCol="out")
    queries = {
        "SQL": summed(names.selectExpr("unaccent(s) AS s")),
        "Column function": summed(names.select(unaccent("s").alias("s"))),
        "unaccent_columns": summed(pyspark_ext.unaccent_columns(names)),
        "AccentRemover": summed(remover.transform(names), "octet_length(out)"),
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
        ("Building a column / upper", whole(build, unaccent), whole(build, F.upper)),
        (
            "Planning unaccent_columns on 1,000 columns / upper",
            whole(plan, lambda: pyspark_ext.unaccent_columns(wide)),
            whole(plan, lambda: wide.select([F.upper(c).alias(c) for c in wide.columns])),
        ),
    ]:
        times = interleave({"ours": ours, "upper": theirs}, 5)
        figures[title] = times["ours"].seconds / times["upper"].seconds
    return figures


def layouts(half: str) -> Figures:
    """Rows that do not lie side by side in a column vector, where the kernel must copy them."""
    spark = start_spark()
    work = {}
    for name in ("names", "accented"):
        path = str(WORKLOADS[name].parquet(half, 4))
        for layout, frame in {
            "from a Parquet dictionary": spark.read.parquet(str(WORKLOADS[name].dictionary(half))),
            "as rows from an earlier stage": spark.read.parquet(path).coalesce(1),
        }.items():
            work[f"{name} {layout}", "scan"] = summed(frame)
            work[f"{name} {layout}", "ours"] = summed(frame, "octet_length(unaccent(s))")
    times = interleave(work, 9)
    return {
        f"unaccent / scan, {title}": times[title, "ours"].seconds / times[title, "scan"].seconds
        for title, _ in work
    }


def growth(half: str) -> Figures:
    spark = start_spark(threads=2)

    def query(workload: str, share: int, call: str, tasks: int = 1) -> Work:
        paths = [str(WORKLOADS[workload].parquet(half, share))] * tasks
        return summed(spark.read.parquet(*paths).selectExpr(f"{call} AS s"))

    times = interleave(
        {
            "rows": query("accented", 1, "unaccent(s)"),
            "tenth": query("accented", 10, "unaccent(s)"),
            "short": query("prose", 80, "unaccent(repeat(s, 20))"),
            "long": query("prose", 80, "unaccent(repeat(s, 200))"),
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
