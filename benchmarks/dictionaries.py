"""Jobs on Parquet dictionaries and on files where those cannot help: with the rule on and off."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pyspark.sql import DataFrame, SparkSession

from benchmarks.harness import Figures, Work, interleave, start_spark, written
from benchmarks.jobs import STRINGS, Source, jobs_on_a_key
from benchmarks.workloads import FEW, WORKLOADS

SETTING = "spark.sql.unaccent.dictionary.enabled"

FILES = {
    "5,000 accented names": (Source(FEW, "parquet"), STRINGS),
    "5,000 Russian": (
        Source(replace(WORKLOADS["russian"], name="few-russian", distinct=5000), "parquet"),
        STRINGS,
    ),
    "50,000 in all scripts": (
        Source(replace(WORKLOADS["mixed"], name="some-mixed", distinct=50_000), "parquet"),
        STRINGS,
    ),
    "No dictionary": (Source(WORKLOADS["names"], "parquet"), STRINGS),
    "100 rows": (Source(FEW, "parquet"), 100),
}
CALLS = ["unaccent(s)", "slugify(s)", "match_key(fix_mojibake(s))"]


def _with_rule(spark: SparkSession, is_on: bool, work: Work) -> Work:
    def prepare() -> Callable[[], object]:
        spark.conf.set(SETTING, is_on)
        return work()

    return prepare


def on_and_off(file: str, half: str, rounds: int) -> dict[str, Figures]:
    """For each job, its time over that of the job with no function."""
    spark, (source, rows) = start_spark(), FILES[file]
    texts = source.read(spark, half, "strings", rows)
    jobs: dict[str, tuple[Callable[[str], DataFrame], str]]
    jobs = {f"`SELECT {call}`": (texts.selectExpr, call) for call in CALLS}
    for name, job in jobs_on_a_key(texts).items():
        jobs[f"{name} on `search_key(s)`"] = (job, "search_key(s)")
    jobs["sum of lengths of `unaccent(s)`"] = (
        lambda call: texts.selectExpr(f"sum(octet_length({call}))"),
        "unaccent(s)",
    )
    work = {}
    for title, (job, call) in jobs.items():
        work[title, "plain"] = written(job("s"))
        work[title, "on"] = _with_rule(spark, True, written(job(call)))
        work[title, "off"] = _with_rule(spark, False, written(job(call)))
    # A tiny job is all planning, which is slow to warm up.
    seconds = interleave(work, rounds if rows == STRINGS else 8 * rounds)
    return {
        title: {state: seconds[title, state] / seconds[title, "plain"] for state in ("on", "off")}
        for title in jobs
    }
