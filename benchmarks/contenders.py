"""Our functions, and what each is compared with."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from typing import Any

import pandas
from pyspark.sql import SparkSession
from pyspark.sql.functions import udf
from pyspark.sql.pandas.functions import pandas_udf
from unidecode import unidecode

FORMS = ["NFC", "NFD", "NFKC", "NFKD", "NFKC_CF"]

OURS = {
    "unaccent": "unaccent(s)",
    "unaccent_de": "unaccent(s, 'de')",
    **{form: f"normalize_unicode(s, '{form}')" for form in FORMS},
    "is_normalized": "is_normalized(s)",
    "search_key": "search_key(s)",
    "to_ascii": "to_ascii(s)",
    "slugify": "slugify(s)",
}


def _translate() -> str:
    """Every accented Latin letter up to U+024F, the Vietnamese ones, and loose accents."""
    letters = map(chr, [*range(0xC0, 0x250), *range(0x1EA0, 0x1EFA)])
    bases = {letter: unicodedata.normalize("NFD", letter)[0] for letter in letters}
    table = {letter: base for letter, base in bases.items() if base.isascii()}
    accents = "".join(map(chr, range(0x300, 0x370)))
    return f"translate(s, '{''.join(table)}{accents}', '{''.join(table.values())}')"


ACCENT_REMOVERS = {
    "stripAccents UDF": "strip_accents(s)",
    "NFKD and regex UDF": "nfkd_regex(s)",
    "NFKD UDF, regexp_replace": r"regexp_replace(jdk_NFKD(s), '\\p{M}+', '')",
    "translate": _translate(),
    "Python UDF": "python_unidecode(s)",
    "Arrow UDF": "arrow_unidecode(s)",
}
PYTHON_RIVALS = ["Python UDF", "Arrow UDF"]

# Not a recipe in common use, but the fastest UDF that we could write.
HAND_TUNED = "ICU NFD and loop UDF"

RIVALS = {
    **ACCENT_REMOVERS,
    HAND_TUNED: "nfd_loop(s)",
    **{f"JDK {form} UDF": f"jdk_{form}(s)" for form in FORMS[:4]},
    **{f"ICU {form} UDF": f"icu_{form}(s)" for form in FORMS},
    "ICU isNormalized UDF": "icu_is_nfc(s)",
    "ICU key UDF": "icu_key(s)",
    "AnyAscii UDF": "anyascii(s)",
    "AnyAscii slug UDF": "anyascii_slug(s)",
}

RIVALS_OF = {
    "unaccent": list(ACCENT_REMOVERS),
    "unaccent_de": list(ACCENT_REMOVERS),
    **{form: [name for name in RIVALS if name.endswith(f" {form} UDF")] for form in FORMS},
    "is_normalized": ["ICU isNormalized UDF"],
    "search_key": ["ICU key UDF"],
    "to_ascii": ["AnyAscii UDF", *PYTHON_RIVALS],
    "slugify": ["AnyAscii slug UDF"],
}

DUCKDB = {
    "DuckDB scan": "s",
    "DuckDB strip_accents": "strip_accents(s)",
    "DuckDB nfc_normalize": "nfc_normalize(s)",
}


SCANS = {"scan": 1, "scan of a quarter": 4, "scan of a sixteenth": 16}


def share_of(name: str) -> int:
    """A contender reads one in this many rows. Where whole queries are compared, each takes so
    long that a job's start-up is a few percent of it."""
    if name in SCANS:
        return SCANS[name]
    if name == "unaccent":
        return 1
    if name in [*OURS, "translate", "NFKD and regex UDF"]:
        return 4
    return 80 if name in PYTHON_RIVALS else 16


def scan_of(name: str) -> str:
    """The scan to subtract for a contender's own cost: of the same rows, so start-up cancels."""
    if name in DUCKDB:
        return "DuckDB scan"
    return min(SCANS, key=lambda scan: abs(SCANS[scan] - share_of(name)))


def register_rivals(spark: SparkSession) -> None:
    jvm: Any = spark._jvm
    jvm.sparkunaccent.benchmarks.Rivals.register(spark._jsparkSession)

    def by_batch(batches: Iterator[pandas.Series]) -> Iterator[pandas.Series]:
        for batch in batches:
            yield batch.map(unidecode)

    as_pandas_udf: Any = pandas_udf
    spark.udf.register("python_unidecode", udf(lambda s: unidecode(s), useArrow=False))
    spark.udf.register("arrow_unidecode", as_pandas_udf(by_batch, "string"))
