"""What a function itself costs: its query's time, less a scan of the same file.

The files have no dictionary, and their rows are spliced, so that few repeat.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import duckdb
from pyspark.sql import SparkSession

from benchmarks.harness import Figures, Work, interleave, require, summed, whole
from benchmarks.rivals import (
    ACCENT_REMOVERS,
    check_each_does_work,
    jvm_rivals,
    start_spark_with_rivals,
)
from benchmarks.romanization import COUNTRIES
from benchmarks.workloads import WORKLOADS, Workload, of_countries

DUCKDB = "DuckDB"
RIVALS_SHARE = 8
"""Rivals read one in this many rows. A job's fixed cost is in their scan too, and cancels."""

Query = Callable[[str], Work]


@dataclass(frozen=True)
class Contest:
    workload: Workload
    ours: str
    rival: str
    rival_name: str
    rivals_share: int = RIVALS_SHARE


LANGUAGES = {code: country for code, country in COUNTRIES.items() if country.rules}
CONTESTS = [
    Contest(WORKLOADS["decomposed"], "normalize_unicode(s)", "icu_NFC(s)", "ICU"),
    Contest(WORKLOADS["mixed"], "normalize_unicode(s, 'NFKC')", "icu_NFKC(s)", "ICU"),
    Contest(WORKLOADS["mixed"], "is_normalized(s)", "icu_is_nfc(s)", "ICU"),
    Contest(WORKLOADS["names"], "search_key(s)", "icu_key(s)", "ICU"),
    Contest(WORKLOADS["names"], "match_key(s)", "icu_match_key(s)", "ICU"),
    Contest(WORKLOADS["mixed"], "match_key(s)", "icu_match_key(s)", "ICU"),
    Contest(WORKLOADS["mixed"], "to_ascii(s)", "anyascii(s)", "AnyAscii"),
    Contest(WORKLOADS["names"], "slugify(s)", "anyascii_slug(s)", "AnyAscii"),
    *(
        Contest(
            of_countries(country.iso_code, country.letters),
            f"to_ascii(s, '{code}')",
            f"cldr_{code}(s)",
            "ICU transliterator",
            rivals_share=80,
        )
        for code, country in LANGUAGES.items()
    ),
]


def _spark_query(spark: SparkSession, workload: Workload, half: str, rows: int) -> Query:
    texts = spark.read.parquet(str(workload.parquet(half, rows)))

    def query(call: str) -> Work:
        is_test = texts.selectExpr(call).dtypes[0][1] == "boolean"
        return summed(texts, f"int({call})" if is_test else f"octet_length({call})")

    return query


def _duckdb_query(workload: Workload, half: str, rows: int) -> Query:
    engine, path = duckdb.connect(config={"threads": 1}), str(workload.parquet(half, rows))

    def query(call: str) -> Work:
        sql = f"SELECT sum(strlen({call})) FROM read_parquet(?)"
        return whole(lambda: engine.execute(sql, [path]).fetchall())

    return query


def _measure(groups: list[tuple[Query, int, dict[str, str]]], rounds: int) -> Figures:
    """A group is a file, its rows, and calls by name. Gives ns a row: own, and of `NAME scan`."""
    work = {
        (index, call): query(call)
        for index, (query, _, calls) in enumerate(groups)
        for call in ["s", *calls.values()]
    }
    seconds = interleave(work, rounds)
    figures = {}
    for index, (_, rows, calls) in enumerate(groups):
        for name, call in calls.items():
            figures[f"{name} scan"] = seconds[index, "s"] * 1e9 / rows
            figures[name] = (seconds[index, call] - seconds[index, "s"]) * 1e9 / rows
    return figures


def of_unaccent(workload_name: str, half: str, rounds: int) -> Figures:
    spark, workload = start_spark_with_rivals(), WORKLOADS[workload_name]
    spark.conf.set("spark.sql.parquet.columnarReaderBatchSize", workload.batch_rows)
    check_each_does_work(spark, ["unaccent(s)", *ACCENT_REMOVERS.values()])
    require(duckdb.sql("SELECT strip_accents('é')").fetchall() == [("e",)], "DuckDB did nothing")
    spliced, rows, fewer = workload.spliced(), workload.rows, workload.rows // RIVALS_SHARE
    return _measure(
        [
            (_spark_query(spark, spliced, half, rows), rows, {"ours": "unaccent(s)"}),
            (_spark_query(spark, spliced, half, fewer), fewer, ACCENT_REMOVERS),
            (_duckdb_query(spliced, half, fewer), fewer, {DUCKDB: "strip_accents(s)"}),
        ],
        rounds,
    )


def of_other_functions(half: str, rounds: int) -> list[Figures]:
    """For each of `CONTESTS`."""
    spark = start_spark_with_rivals()
    for code, country in LANGUAGES.items():
        name, transform = f"cldr_{code}", country.cldr_transform
        jvm_rivals(spark).registerTransform(spark._jsparkSession, name, transform)
    check_each_does_work(spark, [call for c in CONTESTS for call in (c.ours, c.rival)])

    def measure(contest: Contest) -> Figures:
        spliced, rows = contest.workload.spliced(), contest.workload.rows
        fewer = rows // contest.rivals_share
        ours = (_spark_query(spark, spliced, half, rows), rows, {"ours": contest.ours})
        rival = (_spark_query(spark, spliced, half, fewer), fewer, {"rival": contest.rival})
        return _measure([ours, rival], rounds)

    return [measure(contest) for contest in CONTESTS]
