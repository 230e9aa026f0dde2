"""Says what is wrong with the text in a table."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from pyspark.sql import Column, DataFrame, Row
from pyspark.sql import functions as F

from pyspark_ext._frames import choose, require_spark_frame
from pyspark_ext._values import text_values
from pyspark_ext.functions import fix_mojibake, is_normalized, to_ascii, unaccent

_SCHEMA = (
    "column string, rows long, nulls long, finding string, count long, example string, use string"
)

# Characters as regular expressions spell them, both in Java and in Python.
_INVISIBLE = (
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\xa0\xad\u061c\u115f\u1160\u1680\u180e\u2000-\u200b\u200e\u200f"
    "\u2028-\u202f\u205f-\u206f\u2800\u3000\u3164\ufeff\uffa0\ufff9-\ufffb]"
)
# Persian, the scripts of India and emoji are spelled with these, so they count only after ASCII.
_JOINER = "[\u200c\u200d\U000e0020-\U000e007f]"
_NOT_ASCII = "[^\x00-\x7f]"
_OUT_OF_PLACE = f"{_INVISIBLE}|(?<!{_NOT_ASCII}){_JOINER}"

_EXAMPLE_LENGTH = 20  # What `show` prints of a value.
_RADIX = 0x110000


@dataclass(frozen=True)
class _Finding:
    name: str
    remedy: str
    near: str
    """Finds the place to quote from a long value."""


_FINDINGS = [
    _Finding("broken", "the right encoding", "\ufffd|ï¿½"),
    _Finding("mojibake", "fix_mojibake", "[Â-ô][\x80-\xbfŒœŠšŸŽžƒˆ˜\u2013-\u2122]"),
    _Finding("invisible", "match_key", _OUT_OF_PLACE),
    _Finding("not_nfc", "normalize_unicode", "[\\p{M}\u1100-\u11ff\u2126-\u212b\uf900-\ufaff]"),
    _Finding("accents", "unaccent", "[\\p{Mn}À-ÖØ-öø-ɏḀ-ῼΆ-ΐΪ-ΰϊ-ώЁёﬀ-ﬆ]"),
    _Finding("not_ascii", "to_ascii", _NOT_ASCII),
]
# Each value is counted once under one of these or under not_ascii, and under any other findings.
_NOT_ASCII_CODE, _ASCII_CODE, _NULL_CODE = range(len(_FINDINGS) - 1, len(_FINDINGS) + 2)


def audit(df: DataFrame, columns: Iterable[str] | str | None = None) -> DataFrame:
    """Count what is wrong with each string column and nested string field, in one pass.

    The result has a row for each column and finding, with an example and the function to use. A
    column of plain ASCII has one row, whose finding is `none`. `columns` limits the audit to the
    named top-level columns.

    >>> df = spark.createDataFrame([("SÃ£o Paulo",), ("Lima",)], ["city"])
    >>> tuple(audit(df).first())
    ('city', 2, 0, 'mojibake', 1, 'SÃ£o Paulo', 'fix_mojibake')
    """
    require_spark_frame("audit", df)
    paths, values = text_values(df, choose(df, columns))
    groups: dict[int, dict[int, Row]] = defaultdict(dict)
    for group in _count(_classify(values)).collect() if paths else []:
        groups[group.field][group.code] = group
    report = [line for index, path in enumerate(paths) for line in _report(path, groups[index])]
    return df.sparkSession.createDataFrame(report, _SCHEMA)


def _classify(values: DataFrame) -> DataFrame:
    """A row for each value and each code that it is counted under."""
    value, repaired, plain, in_ascii = map(F.col, ["value", "repaired", "plain", "in_ascii"])
    values = values.withColumn("repaired", fix_mojibake(value))
    values = values.withColumns({"plain": unaccent(repaired), "in_ascii": to_ascii(repaired)})

    # Regular expressions are slow, so each runs only where our own functions have seen a sign.
    holds = {
        "broken": in_ascii.contains("?") & repaired.rlike("\ufffd"),
        "mojibake": repaired != value,
        "invisible": (unaccent(repaired, _marking_rules()) != plain)
        & repaired.rlike(_OUT_OF_PLACE),
        "not_nfc": ~is_normalized(value),
        "accents": (repaired == value) & (plain != value),
    }
    kind = F.when(value.isNull(), _NULL_CODE).when(in_ascii == value, _ASCII_CODE)
    codes = [F.when(holds[f.name], code) for code, f in enumerate(_FINDINGS[:_NOT_ASCII_CODE])]
    code = F.explode(F.array(kind.otherwise(_NOT_ASCII_CODE), *codes)).alias("code")
    return values.select("field", value, code).where(F.col("code").isNotNull())


@cache
def _marking_rules() -> dict[str, str]:
    """Rules under which `unaccent` gives another result if the text has an invisible character."""
    every = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x10000), *range(0xE0000, 0xE0080)]))
    found = re.findall(f"{_INVISIBLE}|{_JOINER}", every)
    return {unicodedata.normalize("NFC", char): "?" for char in found}


def _count(classified: DataFrame) -> DataFrame:
    """By field and code: the count, then an example's length and code points, three to a number.

    An aggregate that keeps a string makes Spark sort all of the data. With numbers it uses a hash
    table, and each `first` is computed for the same one value of its group.
    """
    lead_ins = [_lead_in(finding.near) for finding in _FINDINGS]
    lead_in = F.get(F.array(*lead_ins), F.least(F.col("code"), F.lit(_NOT_ASCII_CODE)))
    excerpt = F.regexp_replace("value", lead_in, "…")
    length = F.least(F.length(excerpt), F.lit(_EXAMPLE_LENGTH + 1))
    code_points = [F.ascii(F.substring(excerpt, i + 1, 1)) for i in range(_EXAMPLE_LENGTH)]
    numbers = [length, *code_points]
    packed = [
        F.first(low + middle.cast("long") * _RADIX + high.cast("long") * _RADIX**2)
        for low, middle, high in zip(numbers[::3], numbers[1::3], numbers[2::3])
    ]
    return classified.groupBy("field", "code").agg(F.count("*").alias("size"), *packed)


def _lead_in(near: str) -> Column:
    """Matches the start of a long value, up to a few characters before the finding."""
    is_near = f".{{0,8}}(?:{near})"
    return F.lit(f"(?s)^(?=.{{{_EXAMPLE_LENGTH + 1}}})(?!{is_near}).+?(?={is_near})")


def _report(path: str, groups: dict[int, Row]) -> list[tuple[object, ...]]:
    def size(code: int) -> int:
        return int(groups[code].size) if code in groups else 0

    head = (path, size(_NOT_ASCII_CODE) + size(_ASCII_CODE) + size(_NULL_CODE), size(_NULL_CODE))
    found: list[tuple[object, ...]] = [
        (*head, finding.name, size(code), _example(groups[code], finding), finding.remedy)
        for code, finding in enumerate(_FINDINGS)
        if code in groups
    ]
    return found or [(*head, "none", 0, "", "")]


def _example(group: Row, finding: _Finding) -> str:
    """What cannot be seen is written as an escape, as in Python."""
    length, *code_points = (
        number // _RADIX**place % _RADIX for number in group[3:] for place in range(3)
    )
    text = "".join(map(chr, code_points[: min(length, _EXAMPLE_LENGTH)]))
    if length > _EXAMPLE_LENGTH:
        text = text[:-1] + "…"

    def is_hidden(char: str) -> bool:
        is_loose_mark = finding.name == "not_nfc" and unicodedata.combining(char) > 0
        return is_loose_mark or not char.isprintable() or bool(re.match(_INVISIBLE, char))

    return "".join(ascii(char)[1:-1] if is_hidden(char) else char for char in text)
