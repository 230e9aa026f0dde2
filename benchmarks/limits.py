"""Hostile rows, huge rows and memory, through SQL with a 2 GB heap."""

from __future__ import annotations

import time
from typing import Any

from pyspark.sql import DataFrame, SparkSession

from benchmarks.harness import Figures, require, start_spark

REPAIRS = ["fix_mojibake", "unescape_html", "strip_invisible", "text_findings"]
OURS = {
    **{
        name: f"{name}(s)"
        for name in ["unaccent", "search_key", "match_key", "to_ascii", "slugify", *REPAIRS]
    },
    **{
        form: f"normalize_unicode(s, '{form}')"
        for form in ("NFC", "NFD", "NFKC", "NFKD", "NFKC_CF")
    },
    "is_normalized": "is_normalized(s)",
    "unaccent de": "unaccent(s, 'de')",
    "to_ascii uk": "to_ascii(s, 'uk')",
}

# Each is repeated after an `a`, up to 10 MB.
HOSTILE = {
    "U+0301 U+0327": "\u0301\u0327".encode(),
    "U+0344 U+0327": "\u0344\u0327".encode(),
    "U+0F73": "\u0f73".encode(),
    "U+0301 U+FF9E": "\u0301\uff9e".encode(),
    "marks between U+00AD": "\u0301\u00ad\u0327\u00ad".encode(),
    "marks between ZWJ": "\u0301\u200d\u0327\u200d".encode(),
    "U+16D67": "\U00016d67".encode(),
    "U+1611E": "\U0001611e".encode(),
    "jamo syllables": "\u1100\u1161\u11a8".encode(),
    "jamo vowels": "\u1161".encode(),
    "U+FDFA": "\ufdfa".encode(),
    "small tsu": "っ".encode(),
    "tatweel": "\u0640".encode(),
    "capitals": "Ж".encode(),
    "Ukrainian apostrophes": "я'".encode(),
    "mojibake": "ÃƒÂ£".encode(),
    "mojibake in parts": "SÃ£o é ".encode(),
    "references": b"&amp;&#1&",
    "mixed scripts": "aс".encode(),
    "broken bytes": b"\xe2\x82\xff\xc3",
    "continuation bytes": b"\x80",
}


def _one_row(spark: SparkSession, unit: bytes, size: int) -> DataFrame:
    repeated = f"repeat(CAST(X'{unit.hex()}' AS STRING), int(id) + {size // len(unit)})"
    return spark.range(1).selectExpr(f"concat('a', {repeated}) AS s")


def _run(frame: DataFrame, call: str) -> float:
    start = time.perf_counter()
    frame.selectExpr(f"sum(octet_length(string({call})))").collect()
    return time.perf_counter() - start


def _heap_megabytes(spark: SparkSession) -> float:
    jvm: Any = spark._jvm
    # The pause lets Spark's cleaner drop the broadcasts that the first collection has freed.
    for _ in range(3):
        jvm.System.gc()
        time.sleep(0.5)
    runtime = jvm.Runtime.getRuntime()
    return float(runtime.totalMemory() - runtime.freeMemory()) / 1e6


def hostile_rows() -> Figures:
    spark = start_spark()
    _run(spark.sql("SELECT string(id) AS s FROM range(1)"), "s")
    figures = {}
    for title, unit in HOSTILE.items():
        row = _one_row(spark, unit, 10_000_000)
        seconds = {name: _run(row, call) for name, call in OURS.items()}
        slowest = max(seconds, key=lambda name: seconds[name])
        figures[f"10 MB of {title}: slowest function ({slowest}), s"] = seconds[slowest]
    return figures


def memory() -> Figures:
    spark = start_spark()
    everything = [chr(code) for code in range(0x110000) if not 0xD800 <= code < 0xE000]
    unicode = spark.createDataFrame([("".join(everything),)], ["s"]).localCheckpoint()
    _run(unicode, "upper(s)")
    figures = {}

    def growth(title: str, frame: DataFrame, calls: list[str]) -> None:
        before = _heap_megabytes(spark)
        for call in calls:
            _run(frame, call)
        figures[f"Heap growth {title}, MB"] = _heap_megabytes(spark) - before

    with_rules = [
        "unaccent(s, '{}')",
        "search_key(s, '{}')",
        "match_key(s, ' ', '{}')",
        "to_ascii(s, '{}')",
        "slugify(s, '-', '{}')",
    ]
    languages = [call.format(code) for call in with_rules for code in ("de", "es", "uk")]
    calls = [*OURS.values(), *languages]
    growth(
        "after all of Unicode through every function and form, and three languages", unicode, calls
    )
    ordinary = _one_row(spark, "Łódź, São Paulo, Αθήνα, 서울 and New York. ".encode(), 100_000_000)
    growth("after a 100 MB row through every function", ordinary, list(OURS.values()))

    def distinct_rows(start: int, end: int) -> DataFrame:
        """A number, and a letter with two marks. They are far more than the memo can hold."""
        marks = "".join(map(chr, range(0x300, 0x370)))
        mark = f"substr('{marks}', 1 + int(pmod(hash(id, {{}}), if(id % 100 = 0, 112, 3))), 1)"
        text = f"concat(id, char(97 + id % 26), {mark.format(1)}, {mark.format(2)}) AS s"
        return spark.range(start, end).selectExpr(text)

    growth("over 5 million distinct rows", distinct_rows(0, 5_000_000), ["unaccent(s)"])
    growth("over 45 million more", distinct_rows(5_000_000, 50_000_000), ["unaccent(s)"])
    name = spark.range(1).selectExpr("concat('Łódź é', id) AS s")
    for title, numbers in [("200", range(200)), ("800 more", range(200, 1000))]:
        calls = [f"unaccent(s, map('é', '{number}'))" for number in numbers]
        growth(f"over {title} queries with different rules", name, calls)

    try:
        _run(_one_row(spark, b"a ", 100_000), "slugify(s, repeat('-', 100000))")
        message = ""
    except Exception as error:
        message = str(error)
    require("limit of 2 GiB" in message, "a result past 2 GiB did not give its error")
    return figures
