"""Whole queries over Parquet: every contender on one workload, interleaved."""

from __future__ import annotations

from pathlib import Path

import duckdb
from pyspark.sql import SparkSession

import pyspark_ext
from benchmarks.contenders import DUCKDB, FORMS, OURS, RIVALS, SCANS, register_rivals, share_of
from benchmarks.harness import Work, interleave, plain_builder, require, summed, whole
from benchmarks.workloads import WORK, WORKLOADS

BOOLEAN = ("is_normalized", "ICU isNormalized UDF")


def measure(workload_name: str, half: str, rounds: int) -> dict[str, dict[str, float]]:
    """Nanoseconds a row, and the spread, for each contender."""
    workload = WORKLOADS[workload_name]
    jars = ",".join(map(str, (WORK / "jars").glob("*.jar")))
    spark = pyspark_ext.configure(plain_builder().config("spark.jars", jars)).getOrCreate()
    spark.conf.set("spark.sql.parquet.columnarReaderBatchSize", workload.batch_rows)
    register_rivals(spark)
    _check_the_work_is_done(spark, workload.parquet(half, share_of("Python UDF")))
    duck = duckdb.connect(config={"threads": 1})

    def query(name: str, call: str) -> Work:
        path = str(workload.parquet(half, share_of(name)))
        if name in DUCKDB:
            sql = f"SELECT sum(strlen({call})) FROM read_parquet(?)"
            return whole(lambda: duck.execute(sql, [path]).fetchall())
        size = f"int({call})" if name in BOOLEAN else f"octet_length({call})"
        return summed(spark.read.parquet(path), size)

    calls = {**dict.fromkeys(SCANS, "s"), **OURS, **RIVALS, **DUCKDB}
    timings = interleave({name: query(name, call) for name, call in calls.items()}, rounds)
    return {
        name: {"ns": timing.seconds * 1e9 * share_of(name) / workload.rows, "spread": timing.spread}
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
