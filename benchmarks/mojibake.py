"""`fix_mojibake` beside ftfy's `fix_encoding`: what they repair, what they harm, and how fast."""

from __future__ import annotations

import random
import tempfile
import time
from collections.abc import Callable
from functools import partial

import ftfy
from pyspark.sql import DataFrame, SparkSession

from benchmarks.damage import as_frame, is_sound, misread
from benchmarks.harness import interleave, require, start_spark, summed
from benchmarks.report import table
from benchmarks.workloads import WORKLOADS, Workload, prose_in_every_language

SIGNS = ["”", "“", "»", "…", "’s", "®", "™", "–", "\xa0"]
MAX_ROWS = 20_000
TIMED_BYTES = 60_000_000


def _texts(workload: Workload, half: str) -> list[str]:
    """The distinct rows of one half that damage would change."""
    return sorted(set(filter(is_sound, workload.texts(half))))


def _sample(texts: list[str]) -> list[str]:
    return random.Random(0).sample(texts, min(len(texts), MAX_ROWS))


def _read(spark: SparkSession, folder: str, texts: list[str]) -> DataFrame:
    return as_frame(spark, folder, {"s": texts})


def _accuracy(read: Callable[[list[str]], DataFrame], texts: dict[str, list[str]]) -> str:
    def right(given: list[str], wanted: list[str]) -> list[int]:
        ours = [row[0] for row in read(given).selectExpr("fix_mojibake(s)").collect()]
        results = [ours, map(ftfy.fix_encoding, given)]
        return [sum(a == b for a, b in zip(result, wanted)) for result in results]

    def row(name: str, sound: list[str]) -> list[str]:
        repaired = [f"{n / len(sound):.2%}" for n in right(list(map(misread, sound)), sound)]
        changed = [f"{len(sound) - n:,}" for n in right(sound, sound)]
        return [name, f"{len(sound):,}", *repaired, *changed]

    header = ["Text", "Rows", "Repaired", "by ftfy", "Sound rows changed", "by ftfy"]
    return table(header, (row(name, _sample(rows)) for name, rows in texts.items()))


def _speed(read: Callable[[list[str]], DataFrame], texts: dict[str, list[str]]) -> str:
    def own_costs(rows: list[str], size: int, *numbers: str) -> list[float]:
        """Nanoseconds a row, less those of the scan."""
        count = size * len(rows) // sum(len(row.encode()) for row in rows)
        frame = read(random.Random(0).choices(rows, k=count))
        work = {number: summed(frame, number) for number in ["octet_length(s)", *numbers]}
        scan, *others = interleave(work, rounds=3).values()
        return [(seconds - scan) / count * 1e9 for seconds in others]

    def row(name: str, sound: list[str]) -> list[str]:
        fix = "octet_length(fix_mojibake(s))"
        damaged = list(map(misread, _sample(sound)))
        on_sound = own_costs(sound, TIMED_BYTES, fix, "int(is_normalized(s))")
        (on_damaged,) = own_costs(damaged, TIMED_BYTES // 3, fix)
        start = time.perf_counter()
        changes = sum(ftfy.fix_encoding(text) != text for text in damaged[:5000])
        rival = (time.perf_counter() - start) / len(damaged[:5000]) * 1e9
        require(changes > 0, "ftfy was timed on text that it leaves alone")
        costs = [f"{ns:,.0f}" for ns in [*on_sound, on_damaged, rival]]
        return [name, *costs, f"{rival / on_damaged:.0f}×"]

    header = ["ns a row", "Sound", "`is_normalized`", "Damaged", "ftfy", "ftfy over ours"]
    return table(header, (row(name, rows) for name, rows in texts.items()))


def report(half: str) -> str:
    """Two Markdown tables. It starts a Spark session of its own."""
    latin, every_script, prose = (_texts(WORKLOADS[n], half) for n in ("names", "mixed", "prose"))
    accent_last = [name for name in every_script if "À" <= name[-1] <= "ÿ"]
    accuracy_texts = {
        "Latin place names": latin,
        "The same in capitals": [name for name in map(str.upper, latin) if not name.isascii()],
        "Names in all scripts": every_script,
        "Prose in 42 languages": _texts(Workload("", prose_in_every_language), half),
        "A final accent, then a sign": [name + sign for name in accent_last for sign in SIGNS],
        "A final capital accent, then a sign": [
            name.upper() + sign for name in accent_last for sign in SIGNS
        ],
    }
    speed_texts = {
        "Latin place names": latin,
        "Russian": _texts(WORKLOADS["russian"], half),
        "Prose": prose,
    }
    with start_spark() as spark, tempfile.TemporaryDirectory() as folder:
        read = partial(_read, spark, folder)
        speed = _speed(read, speed_texts)
        return f"{_accuracy(read, accuracy_texts)}\n\n{speed}"
