"""Whole queries over Parquet: every contender on one workload, interleaved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

import duckdb
from pyspark.sql import SparkSession

import pyspark_ext
from benchmarks.contenders import DUCKDB, FORMS, OURS, PYTHON_RIVALS, RIVALS, register_rivals
from benchmarks.harness import interleave, plain_builder, require
from benchmarks.workloads import FILES, WORK, WORKLOADS

BOOLEAN = ("is_normalized", "ICU isNormalized UDF")


def measure(workload_name: str, half: str, rounds: int) -> dict[str, dict[str, float]]:
    """Nanoseconds a row, and the spread, for each contender."""
    workload = WORKLOADS[workload_name]
    files = sorted(workload.folder(half).glob("*.parquet"))
    jars = ",".join(map(str, (WORK / "jars").glob("*.jar")))
    spark = pyspark_ext.configure(plain_builder().config("spark.jars", jars)).getOrCreate()
    register_rivals(spark)
    _check_the_work_is_done(spark, files[0])
    duck = duckdb.connect(config={"threads": 1})

    # Slower contenders read fewer files, but still run for long enough to hide a query's start-up.
    shares = {name: 1 if name in PYTHON_RIVALS else FILES // 2 for name in RIVALS}
    for count in {FILES, *shares.values()}:
        frame = spark.read.parquet(*map(str, files[:count])).coalesce(1)
        frame.createOrReplaceTempView(f"files{count}")

    def in_spark(name: str, call: str) -> object:
        size = f"int({call})" if name in BOOLEAN else f"octet_length({call})"
        return spark.sql(f"SELECT sum({size}) FROM files{shares.get(name, FILES)}").collect()[0][0]

    def in_duckdb(call: str) -> object:
        paths = [str(path) for path in files[: FILES // 2]]
        return duck.execute(f"SELECT sum(strlen({call})) FROM read_parquet(?)", [paths]).fetchall()

    work: dict[str, Callable[[], object]] = {
        name: partial(in_spark, name, call)
        for name, call in {"scan": "s", **OURS, **RIVALS}.items()
    }
    work |= {name: partial(in_duckdb, call) for name, call in DUCKDB.items()}
    shares |= dict.fromkeys(DUCKDB, FILES // 2)
    return {
        name: {
            "ns": timing.seconds * 1e9 / (workload.rows * shares.get(name, FILES) / FILES),
            "spread": timing.spread,
        }
        for name, timing in interleave(work, rounds).items()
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
