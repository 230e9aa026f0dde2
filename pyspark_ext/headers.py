"""Turns headers into names that every table format accepts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import count

from pyspark.sql import DataFrame

from pyspark_ext._frames import require_spark_frame
from pyspark_ext._names import all_names, project, rename_fields, spell
from pyspark_ext._rules import Rules
from pyspark_ext.functions import fix_mojibake, slugify

# The signs that are words. A + or - is one only at the end: `CD4-`, but not `e-mail`.
_AT_END = "(?=[-－−⁻–+＋⁺\\s]*$)"
_SIGN = re.compile(
    "(?P<percent>[%％])|(?P<number>[#＃])"
    "|(?P<le>[≤≦⩽]|[<＜][=＝])|(?P<ge>[≥≧⩾]|[>＞][=＝])|(?P<lt>[<＜])|(?P<gt>[>＞])"
    f"|(?P<plus>[+＋⁺]){_AT_END}|(?P<minus>[-－−⁻–]){_AT_END}"
)

# Hive takes a partition's folder for a hidden one if it starts with _, and reads no row from it.
_CLEAN = re.compile("[a-z][a-z0-9]*(_[a-z0-9]+)*")
_MAX_LENGTH = 128  # Hive's limit for a partition key.

# On the shapes of `_shape`: fecha|Nacimiento, HTTP|Server and 2024|Total, but not URLs or B2B.
_WORD_START = re.compile("(?<=[as])(?=A)|(?<=[A0])(?=A(?:a|s[as]))")


def clean_names(df: DataFrame, *, rules: Rules | None = None) -> DataFrame:
    """Return `df` with lower-case ASCII snake_case names, also for nested fields.

    Mojibake is repaired, and words are spelled as by `slugify`, with `rules`. No value changes,
    and no job runs.

    >>> df = spark.createDataFrame([(1, 2, 3)], ["Nº de teléfono", "% IVA", "fechaNacimiento"])
    >>> clean_names(df).columns
    ['no_de_telefono', 'percent_iva', 'fecha_nacimiento']
    """
    require_spark_frame("clean_names", df)
    repaired = spell(df.sparkSession, all_names(df.schema), lambda name: fix_mojibake(name))
    parts = {name: list(_parts(_space_camel_case(text))) for name, text in repaired.items()}
    every_part = (part for of_name in parts.values() for part, _ in of_name)
    slugs = spell(df.sparkSession, every_part, lambda part: slugify(part, "_", rules))

    def words_of(name: str) -> str:
        return "_".join(filter(None, (slugs[part] or word for part, word in parts[name])))

    return project(df, rename_fields(df.schema, lambda names: _clean(names, words_of)))


def _parts(name: str) -> Iterator[tuple[str, str | None]]:
    """Each sign with the word for it, and the text between them with None."""
    end = 0
    for sign in _SIGN.finditer(name):
        yield name[end : sign.start()], None
        yield sign[0], sign.lastgroup
        end = sign.end()
    yield name[end:], None


def _space_camel_case(name: str) -> str:
    letters = [index for index, char in enumerate(name) if not unicodedata.combining(char)]
    shape = _shape("".join(name[index] for index in letters))
    starts = {letters[match.start()] for match in _WORD_START.finditer(shape)}
    return "".join(f" {char}" if index in starts else char for index, char in enumerate(name))


def _shape(name: str) -> str:
    """A for a capital, a for a small letter but s, and 0 for a digit."""
    shape = ""
    for char in name:
        if char.isupper() or (char == "ß" and shape.endswith("AA")):
            shape += "A"
        elif char.islower() or char == "°":
            shape += "s" if char == "s" else "a"
        else:
            shape += "0" if char.isdecimal() else " "
    return shape


def _clean(names: list[str], words_of: Callable[[str], str]) -> list[str]:
    """The new names for the fields of one struct. The first with each clean name keeps it."""
    keeper: dict[str, int] = {}
    for index, name in enumerate(names):
        if _CLEAN.fullmatch(name) and len(name) <= _MAX_LENGTH:
            keeper.setdefault(name, index)
    taken = set(keeper)

    def new_name(index: int, name: str) -> str:
        # Spark's CSV reader calls an empty header _c0, _c1 and so on.
        words = name if name in keeper else "" if name == f"_c{index}" else words_of(name)
        base = f"x{words}" if words[:1].isdigit() else words or f"column_{index + 1}"
        suffixes = (f"_{number}" if number > 1 else "" for number in count(1))
        choices = (base[: _MAX_LENGTH - len(suffix)].rstrip("_") + suffix for suffix in suffixes)
        free = next(choice for choice in choices if choice not in taken)
        taken.add(free)
        return free

    return [
        name if keeper.get(name) == index else new_name(index, name)
        for index, name in enumerate(names)
    ]
