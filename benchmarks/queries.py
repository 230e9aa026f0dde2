"""Whole queries over Parquet: every contender on one workload, interleaved."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import duckdb
from pyspark.sql import SparkSession

import pyspark_ext
from benchmarks.contenders import DUCKDB, FORMS, OURS, PYTHON_RIVALS, RIVALS, register_rivals
from benchmarks.harness import interleave, plain_builder, require
from benchmarks.workloads import WORK, WORKLOADS

BOOLEAN = ("is_normalized", "ICU isNormalized UDF")

# Slower contenders read this fraction of the rows: still enough to hide a job's start-up.
RIVAL_SHARE = 4
PYTHON_SHARE = 20


def measure(workload_name: str, half: str, rounds: int) -> dict[str, dict[str, float]]:
    """Nanoseconds a row, and the spread, for each contender."""
    workload = WORKLOADS[workload_name]
    jars = ",".join(map(str, (WORK / "jars").glob("*.jar")))
    spark = pyspark_ext.configure(plain_builder().config("spark.jars", jars)).getOrCreate()
    register_rivals(spark)
    _check_the_work_is_done(spark, workload.parquet(half, PYTHON_SHARE))
    duck = duckdb.connect(config={"threads": 1})

    def share(name: str) -> int:
        if name in PYTHON_RIVALS:
            return PYTHON_SHARE
        return RIVAL_SHARE if name in RIVALS or name in DUCKDB else 1

    def query(name: str, call: str) -> Callable[[], object]:
        path = str(workload.parquet(half, share(name)))
        if name in DUCKDB:
            sql = f"SELECT sum(strlen({call})) FROM read_parquet(?)"
            return lambda: duck.execute(sql, [path]).fetchall()
        size = f"int({call})" if name in BOOLEAN else f"octet_length({call})"
        rows = spark.read.parquet(path).coalesce(1)
        # A plan that has run reuses its shuffle and skips the work. Python UDFs bring one in.
        if name in PYTHON_RIVALS:
            return lambda: rows.selectExpr(f"sum({size})").collect()
        total = rows.selectExpr(f"sum({size})")
        plan = total._jdf.queryExecution().executedPlan().toString()
        require("Exchange" not in plan, f"the plan of {name} has a shuffle")
        return total.collect

    calls = {"scan": "s", **OURS, **RIVALS, **DUCKDB}
    timings = interleave({name: query(name, call) for name, call in calls.items()}, rounds)
    return {
        name: {"ns": timing.seconds * 1e9 * share(name) / workload.rows, "spread": timing.spread}
        for name, timing in timings.items()
    }


def _check_the_work_is_done(spark: SparkSession, file: Path) -> None:
    """Each contender changes a row that needs it, and ours agree with ICU on the real rows."""
    calls = {**OURS, **RIVALS}
    probe = "É e\u0301"
    rows = spark.sql("SELECT substr(:s, id + 1) AS s FROM range(1)", args={"s": probe})
    for name, result in zip(calls, rows.selectExpr(*calls.values()).collect()[0]):
        require(result is False if name in BOOLEAN else result != probe, f"{name} did nothing")
    for call in list(DUCKDB.values())[1:]:
        result = duckdb.execute(f"SELECT {call} FROM (SELECT ? AS s)", [probe]).fetchall()[0][0]
        require(result != probe, f"DuckDB's {call} did nothing")
    differs = " OR ".join(f"{OURS[form]} != icu_{form}(s)" for form in FORMS)
    require(spark.read.parquet(str(file)).where(differs).isEmpty(), "a form differs from ICU's")
