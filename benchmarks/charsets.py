"""`repair(df)`, told nothing, on columns that were misread in each charset, beside ftfy."""

from __future__ import annotations

import random
import tempfile
import unicodedata
from collections.abc import Callable

import ftfy

import pyspark_ext
from benchmarks.damage import as_frame, is_sound, misread
from benchmarks.harness import start_spark
from benchmarks.report import table
from benchmarks.workloads import of_countries

WESTERN = of_countries("AT BE BR CH DE DK ES FI FR IS IT MX NL NO PT SE")
CENTRAL = of_countries("CZ HR HU PL RO SI SK")
CHARSETS = {
    "1252": ("cp1252", WESTERN),
    "1250": ("cp1250", CENTRAL),
    "8859-2": ("iso8859-2", CENTRAL),
    "1251": ("cp1251", of_countries("BG BY MK RS RU UA", "Ѐ-џҐґ")),
    "1254": ("cp1254", of_countries("TR")),
    "1257": ("cp1257", of_countries("EE LT LV")),
    "MacRoman": ("mac-roman", WESTERN),
    "437": ("cp437", WESTERN),
    "850": ("cp850", WESTERN),
}
SHARES = {"all": 1.0, "half": 0.5, "one in fifty": 0.02, "none": 0.0}
CASES: dict[str, Callable[[str], str]] = {"as typed": str, "in capitals": str.upper}


def report(half: str) -> str:
    """The percentage of rows that come out right. It starts a Spark session of its own."""
    rows: dict[str, list[str]] = {}

    def add(title: str, results: list[str], wanted: list[str]) -> None:
        right = sum(result == name for result, name in zip(results, wanted)) / len(wanted)
        rows.setdefault(title, []).append("100" if right == 1 else f"{min(right * 100, 99.99):.2f}")

    with start_spark() as spark, tempfile.TemporaryDirectory() as folder:
        for codec, workload in CHARSETS.values():
            names = sorted(set(filter(is_sound, workload.texts(half))))
            rows.setdefault("Names", []).append(f"{len(names):,}")
            for case, change in CASES.items():
                sound = [unicodedata.normalize("NFC", change(name)) for name in names]
                chance = random.Random(0)
                columns = {
                    title: [misread(s, codec) if chance.random() < share else s for s in sound]
                    for title, share in SHARES.items()
                }
                repaired = pyspark_ext.repair(as_frame(spark, folder, columns)).collect()
                for title, results in zip(SHARES, zip(*repaired)):
                    add(f"{case.capitalize()}, {title} damaged", list(results), sound)
                add(
                    f"ftfy, {case}, all damaged",
                    list(map(ftfy.fix_encoding, columns["all"])),
                    sound,
                )
    return table(["Misread as", *CHARSETS], ([title, *cells] for title, cells in rows.items()))
