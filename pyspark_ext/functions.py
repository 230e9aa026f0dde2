"""The SQL functions as column functions. They need no set-up call on a classic session.

As in `pyspark.sql.functions`, the first argument is a Column or a column's name, and any other
string is a literal. `rules` is a language code, a dict, or a table from `str.maketrans`.
"""

from __future__ import annotations

from pyspark.sql import Column

from pyspark_ext._columns import ColumnOrName, call, to_column
from pyspark_ext._rules import Rules, rules_arguments

__all__ = [
    "fix_mojibake",
    "is_normalized",
    "match_key",
    "normalize_unicode",
    "search_key",
    "slugify",
    "strip_invisible",
    "text_findings",
    "to_ascii",
    "unaccent",
    "unaccent_nested",
    "unaccent_version",
    "unescape_html",
    "unicode_version",
]


def unaccent(col: ColumnOrName, rules: Rules | None = None) -> Column:
    """The text without accents, in its own script.

    >>> df = spark.createDataFrame([("Łódź-Müller",)], ["name"])
    >>> df.select(unaccent("name")).first()[0]
    'Lodz-Muller'
    >>> df.select(unaccent("name", "de")).first()[0]
    'Lodz-Mueller'
    >>> df.select(unaccent("name", str.maketrans("ó", "u", "-"))).first()[0]
    'LudzMuller'
    """
    return call("unaccent", to_column(col), *rules_arguments(rules))


def normalize_unicode(col: ColumnOrName, form: Column | str = "NFC") -> Column:
    """The text in NFC, NFD, NFKC, NFKD or NFKC_CF.

    >>> df = spark.createDataFrame([("ﬁ²",)], ["text"])
    >>> df.select(normalize_unicode("text", "NFKC")).first()[0]
    'fi2'
    """
    return call("normalize_unicode", to_column(col), form)


def is_normalized(col: ColumnOrName, form: Column | str = "NFC") -> Column:
    """Whether `normalize_unicode` would leave the bytes as they are.

    >>> df = spark.createDataFrame([("é",)], ["text"])
    >>> tuple(df.select(is_normalized("text"), is_normalized("text", "NFD")).first())
    (True, False)
    """
    return call("is_normalized", to_column(col), form)


def search_key(col: ColumnOrName, rules: Rules | None = None) -> Column:
    """A key that ignores accents, case, width and typography. `rules` see folded text.

    >>> df = spark.createDataFrame([("O’BRIÉN",)], ["name"])
    >>> df.select(search_key("name")).first()[0]
    "o'brien"
    """
    return call("search_key", to_column(col), *rules_arguments(rules))


def match_key(
    col: ColumnOrName, separator: Column | str = " ", rules: Rules | None = None
) -> Column:
    """The words of the `search_key`, joined by `separator`: spacing and punctuation do not count.

    >>> df = spark.createDataFrame([(" García-López,  J.",)], ["name"])
    >>> tuple(df.select(match_key("name"), match_key("name", "")).first())
    ('garcia lopez j', 'garcialopezj')
    """
    return call("match_key", to_column(col), separator, *rules_arguments(rules))


def to_ascii(col: ColumnOrName, rules: Rules | None = None) -> Column:
    """An ASCII transliteration of any script.

    >>> df = spark.createDataFrame([("Москва",)], ["city"])
    >>> df.select(to_ascii("city")).first()[0]
    'Moskva'
    """
    return call("to_ascii", to_column(col), *rules_arguments(rules))


def slugify(col: ColumnOrName, separator: Column | str = "-", rules: Rules | None = None) -> Column:
    """Lower-case ASCII words, joined by `separator`.

    >>> df = spark.createDataFrame([("Côte d’Ivoire!",)], ["name"])
    >>> tuple(df.select(slugify("name"), slugify("name", "_")).first())
    ('cote-divoire', 'cote_divoire')
    """
    return call("slugify", to_column(col), separator, *rules_arguments(rules))


def fix_mojibake(col: ColumnOrName, charset: Column | str | None = None) -> Column:
    """The text as it was before its UTF-8 was read in `charset`, or else as Windows-1252.

    >>> df = spark.createDataFrame([("José / SÃ£o Paulo", "KrakĂłw")], ["a", "b"])
    >>> tuple(df.select(fix_mojibake("a"), fix_mojibake("b", "windows-1250")).first())
    ('José / São Paulo', 'Kraków')
    """
    return call("fix_mojibake", to_column(col), *([] if charset is None else [charset]))


def unescape_html(col: ColumnOrName) -> Column:
    """The text with HTML's character references decoded.

    >>> df = spark.createDataFrame([("Lud&#228;scher &amp; R&D",)], ["text"])
    >>> df.select(unescape_html("text")).first()[0]
    'Ludäscher & R&D'
    """
    return call("unescape_html", to_column(col))


def strip_invisible(col: ColumnOrName) -> Column:
    """The text without characters that cannot be seen. Odd spaces become ordinary ones.

    >>> df = spark.createDataFrame([("\\ufeffLos\\xa0Ángeles",)], ["text"])
    >>> df.select(strip_invisible("text")).first()[0]
    'Los Ángeles'
    """
    return call("strip_invisible", to_column(col))


def text_findings(col: ColumnOrName) -> Column:
    """What is wrong with the text, as an array of names. It is empty for clean ASCII.

    >>> df = spark.createDataFrame([("SÃ£o",)], ["text"])
    >>> df.select(text_findings("text")).first()[0]
    ['mojibake', 'not_ascii']
    """
    return call("text_findings", to_column(col))


def unaccent_nested(col: ColumnOrName, rules: Rules | None = None) -> Column:
    """A struct, array or map with every string in it unaccented, but for map keys.

    >>> df = spark.createDataFrame([({"clé": ["Łódź", None]},)], ["cities"])
    >>> df.select(unaccent_nested("cities")).first()[0]
    {'clé': ['Lodz', None]}
    """
    return call("unaccent_nested", to_column(col), *rules_arguments(rules))


def unicode_version() -> Column:
    """The Unicode version that the results follow.

    >>> spark.range(1).select(unicode_version()).first()[0]
    '18.0.0'
    """
    return call("unicode_version")


def unaccent_version() -> Column:
    """The release of this library on the JVM, to record beside stored keys.

    >>> spark.range(1).select(unaccent_version()).dtypes
    [('unaccent_version()', 'string')]
    """
    return call("unaccent_version")
