"""`unaccent_columns` on tables of many string columns, in Spark's default Parquet."""

from __future__ import annotations

from itertools import cycle

import pyarrow

import pyspark_ext
from benchmarks.harness import Figures, interleave, plain_builder, written
from benchmarks.jobs import saved_by_spark
from benchmarks.workloads import WORK, WORKLOADS

STRINGS = 24_000_000
SCRIPTS = ["accented", "greek", "russian", "vietnamese", "hindi", "korean", "japanese", "ascii"]
SCRIPTS += ["arabic", "decomposed"]

TABLES = {
    **{f"{width} columns": (width, ["names"]) for width in (10, 45, 65, 95, 300)},
    "10 columns, each in another script": (10, SCRIPTS),
}
"""Each has a width, and the workloads that its columns take in turn."""


def against_no_function(title: str, half: str, rounds: int) -> Figures:
    """Nanoseconds a string."""
    width, workloads = TABLES[title]
    rows = STRINGS // width

    def table() -> pyarrow.Table:
        texts = {
            name: WORKLOADS[name].sample(half, STRINGS // len(workloads)) for name in workloads
        }
        columns = (
            texts[name].slice(index // len(workloads) * rows, rows)
            for index, name in zip(range(width), cycle(workloads))
        )
        return pyarrow.table({f"c{index}": column for index, column in enumerate(columns)})

    path = WORK / half / f"wide-{width}-{len(workloads)}.parquet.d"
    # In the usual 2 GB, Spark cannot write 300 such columns.
    spark = pyspark_ext.configure(plain_builder().config("spark.driver.memory", "6g")).getOrCreate()
    frame = saved_by_spark(spark, path, "parquet", table)
    work = {"plain": written(frame), "ours": written(pyspark_ext.unaccent_columns(frame))}
    return {name: seconds * 1e9 / STRINGS for name, seconds in interleave(work, rounds).items()}
