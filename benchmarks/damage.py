"""Misreads text on purpose, and hands it to Spark."""

from __future__ import annotations

import re
import tempfile
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pyarrow
import pyarrow.parquet
from pyspark.sql import DataFrame, SparkSession


def misread(text: str, codec: str = "cp1252") -> str:
    """As by a decoder that keeps the bytes which the charset leaves undefined."""
    return text.encode().decode("latin-1").translate(_characters(codec))


@cache
def _characters(codec: str) -> dict[int, str]:
    return {byte: bytes([byte]).decode(codec, "ignore") or chr(byte) for byte in range(256)}


def is_sound(name: str) -> bool:
    """GeoNames has a few names with damage of their own, which a repair rightly changes."""
    is_odd = re.search("[\x80-\xa0\xad\u200b-\u200f]|Ã[\xa1-\xbf]", name)
    return not name.isascii() and not is_odd and unicodedata.is_normalized("NFC", name)


def as_frame(spark: SparkSession, folder: str, columns: Mapping[str, list[str]]) -> DataFrame:
    path = Path(tempfile.mkdtemp(dir=folder)) / "rows.parquet"
    pyarrow.parquet.write_table(pyarrow.table(dict(columns)), path, use_dictionary=False)
    return spark.read.parquet(str(path))
